//! The multisample fragment operations.

use crate::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Multisample {
    coverage: f32,
    invert: bool,
}

impl Default for Multisample {
    fn default() -> Self {
        Self { coverage: 1.0, invert: false }
    }
}

impl Topic for Multisample {
    queries! { |gl|
        GL_SAMPLE_COVERAGE_VALUE => gl.multisample.coverage,
        GL_SAMPLE_COVERAGE_INVERT => gl.multisample.invert,
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::MULTISAMPLE, |gl| &mut gl.multisample);
    }
}

impl Context {
    /// `glSampleCoverage`
    pub fn sample_coverage(&mut self, value: f32, invert: bool) -> Result {
        self.set(Dirty::FRAGMENT, |gl| &mut gl.multisample, Multisample { coverage: saturate(value), invert })
    }

    pub(crate) fn multisample_snapshot(&self) -> ferrogl_raster::Multisample {
        let Multisample { coverage, invert } = self.multisample;
        ferrogl_raster::Multisample {
            mask: None,
            alpha_to_coverage: self.enabled(Capability::SampleAlphaToCoverage),
            alpha_to_one: self.enabled(Capability::SampleAlphaToOne),
            coverage: self.enabled(Capability::SampleCoverage).then_some((coverage, invert)),
        }
    }
}

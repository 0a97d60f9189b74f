//! The multisample fragment operations.

use crate::prelude::*;
use ferrogl_raster::{SAMPLE_OFFSETS, SAMPLES, SUBPIXEL_BITS};

#[derive(Clone, Copy, PartialEq)]
struct Coverage {
    value: f32,
    invert: bool,
}

pub(crate) struct Multisample {
    coverage: Coverage,
    mask: u32,
}

impl Default for Multisample {
    fn default() -> Self {
        Self { coverage: Coverage { value: 1.0, invert: false }, mask: !0 }
    }
}

fn check_mask_word(index: usize) -> Result {
    ensure!(index == 0, InvalidValue, "the sample mask has one word, so {index} is no index of it");
    Ok(())
}

impl Topic for Multisample {
    queries! { |gl|
        GL_SAMPLE_COVERAGE_VALUE => gl.multisample.coverage.value,
        GL_SAMPLE_COVERAGE_INVERT => gl.multisample.coverage.invert,
        GL_MAX_SAMPLE_MASK_WORDS => 1,
    }

    fn query_at(gl: &Context, name: u32, index: usize) -> Option<Result<Value>> {
        (name == GL_SAMPLE_MASK_VALUE).then(|| check_mask_word(index).map(|()| gl.multisample.mask.into()))
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::MULTISAMPLE, |gl| &mut gl.multisample.coverage);
    }
}

impl Context {
    /// `glSampleCoverage`
    pub fn sample_coverage(&mut self, value: f32, invert: bool) -> Result {
        self.set(Dirty::FRAGMENT, |gl| &mut gl.multisample.coverage, Coverage { value: saturate(value), invert })
    }

    /// `glSampleMaski`. It counts while [`Capability::SampleMask`] is on.
    pub fn sample_mask(&mut self, word: usize, mask: u32) -> Result {
        check_mask_word(word)?;
        self.set(Dirty::FRAGMENT, |gl| &mut gl.multisample.mask, mask)
    }

    /// `glGetMultisamplefv`: where a sample of the draw framebuffer lies in its pixel, from 0 to 1.
    pub fn get_sample_position(&self, index: usize) -> Result<[f32; 2]> {
        let samples = if self.get(GL_SAMPLES)?.booleans().all(|has_any| has_any) { SAMPLES } else { 0 };
        ensure!(index < samples, InvalidValue, "{index} is not one of the framebuffer's {samples} samples");
        Ok(SAMPLE_OFFSETS[index].map(|offset| 0.5 + offset as f32 / (1 << SUBPIXEL_BITS) as f32))
    }

    pub(crate) fn multisample_snapshot(&self) -> ferrogl_raster::Multisample {
        let Coverage { value, invert } = self.multisample.coverage;
        ferrogl_raster::Multisample {
            mask: self.enabled(Capability::SampleMask).then_some(self.multisample.mask as u8),
            alpha_to_coverage: self.enabled(Capability::SampleAlphaToCoverage),
            alpha_to_one: self.enabled(Capability::SampleAlphaToOne),
            coverage: self.enabled(Capability::SampleCoverage).then_some((value, invert)),
        }
    }
}

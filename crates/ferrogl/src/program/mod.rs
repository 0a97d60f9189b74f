//! Shaders, programs and their uniforms, assembly programs, and transform feedback.
//!
//! It hands text to `ferrogl-glsl`, and the IR that comes back to the renderer. It may use buffers and the objects'
//! names, and knows nothing of fixed function. `draw` gives a program the state that it reads.

mod assembly;
mod binary;
mod block;
mod code;
mod executable;
mod feedback;
mod link;
mod object;
mod prepared;
mod reflect;
mod shader;
mod typed;
mod types;
mod uniform;

pub(crate) use assembly::{Assembled, AssemblyPrograms, SharedAssemblyPrograms};
pub use assembly::{AssemblyTarget, ParameterSet};
pub use binary::PROGRAM_BINARY_FORMAT;
pub(crate) use code::Code;
pub(crate) use executable::Executable;
pub use feedback::CaptureMode;
pub(crate) use feedback::{Recording, TransformFeedback};
pub(crate) use object::SharedPrograms;
pub(crate) use prepared::Prepared;
pub use reflect::ActiveVariable;
pub use shader::{PrecisionFormat, ShaderType};
pub use typed::{UniformForm, UniformValue};

use crate::Profile;
use crate::prelude::*;
use ferrogl_glsl::{self as glsl, limits};
use std::sync::Arc;

#[derive(Default)]
pub(crate) struct Programs {
    pub current: Option<link::Current>,
}

impl Programs {
    #[inline]
    fn in_use(&self) -> Result<&Arc<Executable>> {
        let executable = self.current.as_ref().map(|current| &current.executable);
        executable.ok_or_else(|| gl_error!(InvalidOperation, "no program is in use"))
    }
}

/// The components of a vector, in which some limits are counted.
const VECTOR: u32 = 4;

impl Topic for Programs {
    queries! { |gl|
        GL_CURRENT_PROGRAM => gl.program.current.as_ref().map_or(0, |current| current.name),
        GL_SHADER_COMPILER => true,
        GL_NUM_SHADER_BINARY_FORMATS => 0,
        GL_SHADER_BINARY_FORMATS => [0u32; 0],
        GL_NUM_PROGRAM_BINARY_FORMATS => 1,
        GL_PROGRAM_BINARY_FORMATS => PROGRAM_BINARY_FORMAT,
        GL_MAX_VERTEX_UNIFORM_COMPONENTS | GL_MAX_GEOMETRY_UNIFORM_COMPONENTS | GL_MAX_FRAGMENT_UNIFORM_COMPONENTS =>
            limits::UNIFORM_COMPONENTS,
        GL_MAX_VERTEX_UNIFORM_VECTORS | GL_MAX_FRAGMENT_UNIFORM_VECTORS => limits::UNIFORM_COMPONENTS / VECTOR,
        GL_MAX_VARYING_COMPONENTS | GL_MAX_VERTEX_OUTPUT_COMPONENTS | GL_MAX_GEOMETRY_INPUT_COMPONENTS
            | GL_MAX_GEOMETRY_OUTPUT_COMPONENTS | GL_MAX_FRAGMENT_INPUT_COMPONENTS => limits::VARYING_COMPONENTS,
        GL_MAX_VARYING_VECTORS => limits::VARYING_COMPONENTS / VECTOR,
        GL_MAX_VERTEX_UNIFORM_BLOCKS | GL_MAX_GEOMETRY_UNIFORM_BLOCKS | GL_MAX_FRAGMENT_UNIFORM_BLOCKS =>
            limits::UNIFORM_BLOCKS,
        GL_MAX_COMBINED_UNIFORM_BLOCKS => glsl::Stage::ALL.len() as u32 * limits::UNIFORM_BLOCKS,
        GL_MAX_UNIFORM_BLOCK_SIZE => limits::UNIFORM_BLOCK_BYTES,
        GL_MAX_COMBINED_VERTEX_UNIFORM_COMPONENTS | GL_MAX_COMBINED_GEOMETRY_UNIFORM_COMPONENTS
            | GL_MAX_COMBINED_FRAGMENT_UNIFORM_COMPONENTS =>
            limits::UNIFORM_COMPONENTS + limits::UNIFORM_BLOCKS * limits::UNIFORM_BLOCK_BYTES / executable::WORD as u32,
        GL_MAX_TEXTURE_IMAGE_UNITS | GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS | GL_MAX_GEOMETRY_TEXTURE_IMAGE_UNITS =>
            limits::TEXTURE_IMAGE_UNITS,
        GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS => limits::COMBINED_TEXTURE_IMAGE_UNITS,
        GL_MAX_TEXTURE_COORDS => limits::TEXTURE_COORDS,
        GL_MIN_PROGRAM_TEXEL_OFFSET => limits::MIN_TEXEL_OFFSET,
        GL_MAX_PROGRAM_TEXEL_OFFSET => limits::MAX_TEXEL_OFFSET,
        GL_MAX_GEOMETRY_OUTPUT_VERTICES => limits::GEOMETRY_OUTPUT_VERTICES,
        GL_MAX_GEOMETRY_TOTAL_OUTPUT_COMPONENTS => limits::GEOMETRY_TOTAL_OUTPUT_COMPONENTS,
    }
}

impl Context {
    fn has_geometry_shaders(&self) -> bool {
        !self.api().is_es() && self.api().is_at_least(3, 2)
    }

    /// The languages that this context compiles.
    fn language_options(&self) -> glsl::Options {
        let offers = |name: &str| self.extensions().any(|extension| extension.to_bytes() == name.as_bytes());
        let newest = self.api().shading_language().unwrap_or(0) as u16;
        let es_on_desktop = [("GL_ARB_ES3_compatibility", 300), ("GL_ARB_ES2_compatibility", 100)];
        let newest_es = es_on_desktop.into_iter().find(|(name, _)| offers(name)).map_or(0, |(_, version)| version);
        let (profile, newest, newest_es) = match self.api().profile {
            Profile::Compatibility => (glsl::Profile::Compatibility, newest, newest_es),
            Profile::Core => (glsl::Profile::Core, newest, newest_es),
            Profile::Es => (glsl::Profile::Es, 0, newest),
        };
        glsl::Options { profile, newest, newest_es, extensions: glsl::Extensions::offered(offers) }
    }
}

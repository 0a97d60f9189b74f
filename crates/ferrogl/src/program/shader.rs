//! A shader's source, and compiling it.

use super::object::Compiled;
use crate::prelude::*;
use ferrogl_glsl::{self as glsl, Stage};
use std::sync::Arc;

gl_enum! {
    /// The stage that a shader runs in.
    pub enum ShaderType as Stage: "a kind of shader" {
        Vertex = GL_VERTEX_SHADER,
        Geometry = GL_GEOMETRY_SHADER,
        Fragment = GL_FRAGMENT_SHADER,
    }
}

/// What `glGetShaderPrecisionFormat` reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PrecisionFormat {
    /// The base-2 logarithms of the magnitudes of the least and the greatest value.
    pub range: [i32; 2],
    /// The bits of a float's fraction; 0 for integers.
    pub precision: i32,
}

/// The room that C needs for a text, which is none for an empty one.
pub(super) fn length_with_nul(text: impl AsRef<[u8]>) -> usize {
    let length = text.as_ref().len();
    length + usize::from(length > 0)
}

impl Context {
    /// `glShaderSource`, with the strings joined.
    pub fn shader_source(&mut self, shader: u32, source: impl AsRef<[u8]>) -> Result {
        let source = Arc::new(try_copied(source.as_ref())?);
        self.shader_objects()?.shader(shader)?.source = Some(source);
        Ok(())
    }

    /// `glGetShaderSource`
    pub fn get_shader_source(&self, shader: u32) -> Result<Vec<u8>> {
        try_copied(self.shader_objects()?.shader(shader)?.source.as_ref().map_or(&[], |source| source.as_slice()))
    }

    /// `glCompileShader`. A fault in the text is no error: see `GL_COMPILE_STATUS` and the log.
    pub fn compile_shader(&mut self, shader: u32) -> Result {
        let (kind, source) = self.shader_objects()?.shader(shader).map(|it| (it.kind, it.source.clone()))?;
        ferrogl_raster::check_room()?;
        let outcome = match source {
            Some(source) => self.compile_text(kind, source),
            None => Err("error: the shader has no source\n".to_owned()),
        };
        if let Err(log) = &outcome {
            self.warn(|_| format!("{kind} {shader} does not compile:\n{}", log.trim_end()));
        }
        let mut objects = self.shader_objects()?;
        let object = objects.shader(shader)?;
        (object.log, object.compiled) = match outcome {
            Ok(compiled) => (compiled.shader.log().to_owned(), Some(compiled)),
            Err(log) => (log, None),
        };
        Ok(())
    }

    /// The error is the log.
    pub(super) fn compile_text(&self, kind: ShaderType, source: Arc<Vec<u8>>) -> Result<Arc<Compiled>, String> {
        let shader = glsl::compile(kind.to_raster(), &source, &self.language_options())?;
        Ok(Arc::new(Compiled { kind, shader, source }))
    }

    /// `glGetShaderiv`
    pub fn get_shader(&self, shader: u32, name: u32) -> Result<Value> {
        let mut objects = self.shader_objects()?;
        let is_deleted = objects.is_deleted(shader);
        let object = objects.shader(shader)?;
        Ok(match name {
            GL_SHADER_TYPE => object.kind.into(),
            GL_DELETE_STATUS => is_deleted.into(),
            GL_COMPILE_STATUS => object.compiled.is_some().into(),
            GL_INFO_LOG_LENGTH => length_with_nul(&object.log).into(),
            GL_SHADER_SOURCE_LENGTH => object.source.as_ref().map_or(0, |source| source.len() + 1).into(),
            _ => return Err(Error::bad_enum(name, "a shader parameter")),
        })
    }

    /// `glGetShaderInfoLog`
    pub fn get_shader_info_log(&self, shader: u32) -> Result<String> {
        Ok(self.shader_objects()?.shader(shader)?.log.clone())
    }

    /// `glGetShaderPrecisionFormat`, for `GL_LOW_FLOAT` to `GL_HIGH_INT`. Every precision is computed as `highp`.
    pub fn get_shader_precision_format(&self, kind: ShaderType, precision: u32) -> Result<PrecisionFormat> {
        self.outside_begin()?;
        ensure!(kind != ShaderType::Geometry, InvalidEnum, "{kind} has no precision formats");
        match precision {
            GL_LOW_FLOAT | GL_MEDIUM_FLOAT | GL_HIGH_FLOAT => Ok(PrecisionFormat { range: [127, 127], precision: 23 }),
            GL_LOW_INT | GL_MEDIUM_INT | GL_HIGH_INT => Ok(PrecisionFormat { range: [31, 30], precision: 0 }),
            _ => Err(Error::bad_enum(precision, "a precision")),
        }
    }
}

//! Texture coordinate generation.

use crate::prelude::*;
use ferrogl_raster as raster;

gl_enum! {
    /// One of the four texture coordinates.
    pub enum TexCoord: "GL_S, GL_T, GL_R or GL_Q" {
        S = GL_S,
        T = GL_T,
        R = GL_R,
        Q = GL_Q,
    }
}

gl_enum! {
    /// The function that generates a texture coordinate.
    pub enum TexGenMode: "a texture generation mode" {
        ObjectLinear = GL_OBJECT_LINEAR,
        EyeLinear = GL_EYE_LINEAR,
        SphereMap = GL_SPHERE_MAP,
        NormalMap = GL_NORMAL_MAP,
        ReflectionMap = GL_REFLECTION_MAP,
    }
}

/// A parameter of [`Context::tex_gen`], with its value.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum TexGenParam {
    /// `GL_TEXTURE_GEN_MODE`
    Mode(TexGenMode),
    /// `GL_OBJECT_PLANE`
    ObjectPlane([f32; 4]),
    /// `GL_EYE_PLANE`. It is multiplied by the inverse of the modelview matrix at the time of the call.
    EyePlane([f32; 4]),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Generator {
    mode: TexGenMode,
    pub object_plane: [f32; 4],
    pub eye_plane: [f32; 4],
}

#[derive(Clone)]
pub(crate) struct TexGen {
    pub units: [[Generator; 4]; MAX_TEXTURE_UNITS],
}

impl Default for TexGen {
    fn default() -> Self {
        Self::with_mode(TexGenMode::EyeLinear)
    }
}

impl TexGen {
    pub fn with_mode(mode: TexGenMode) -> Self {
        let planes = [[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0; 4], [0.0; 4]];
        let unit = planes.map(|plane| Generator { mode, object_plane: plane, eye_plane: plane });
        Self { units: [unit; MAX_TEXTURE_UNITS] }
    }
}

impl Topic for TexGen {
    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::TEXTURE, |gl| &mut gl.texgen);
    }
}

impl Context {
    /// `glTexGen`, on the active texture unit.
    pub fn tex_gen(&mut self, coord: TexCoord, param: TexGenParam) -> Result {
        self.listed(move |gl| {
            let generator = &mut gl.texgen.units[gl.fixed_unit()?][coord as usize];
            let old = *generator;
            match param {
                TexGenParam::Mode(mode) => {
                    let (last, allowed) = match mode {
                        TexGenMode::SphereMap => (TexCoord::T, "GL_S and GL_T"),
                        TexGenMode::NormalMap | TexGenMode::ReflectionMap => (TexCoord::R, "GL_S, GL_T and GL_R"),
                        TexGenMode::ObjectLinear | TexGenMode::EyeLinear => (TexCoord::Q, ""),
                    };
                    ensure!(coord <= last, InvalidEnum, "{mode} works only for {allowed}");
                    generator.mode = mode;
                }
                TexGenParam::ObjectPlane(plane) => generator.object_plane = plane,
                TexGenParam::EyePlane(plane) => generator.eye_plane = gl.matrix.modelview.top.transform_plane(plane),
            }
            if *generator != old {
                gl.dirty |= Dirty::TEX_COORDS;
            }
            Ok(())
        })
    }

    /// `glGetTexGen`. `name` is `GL_TEXTURE_GEN_MODE`, `GL_OBJECT_PLANE` or `GL_EYE_PLANE`.
    pub fn get_tex_gen(&self, coord: TexCoord, name: u32) -> Result<Value> {
        self.outside_begin()?;
        let generator = &self.texgen.units[self.fixed_unit()?][coord as usize];
        match name {
            GL_TEXTURE_GEN_MODE => Ok(generator.mode.into()),
            GL_OBJECT_PLANE => Ok(generator.object_plane.into()),
            GL_EYE_PLANE => Ok(generator.eye_plane.into()),
            _ => Err(Error::bad_enum(name, "a texture generation parameter")),
        }
    }

    pub(crate) fn texgen_snapshot(&self, unit: usize) -> [Option<raster::TexGen>; 4] {
        const SWITCHES: [Capability; 4] =
            [Capability::TextureGenS, Capability::TextureGenT, Capability::TextureGenR, Capability::TextureGenQ];
        std::array::from_fn(|coord| {
            let generator = &self.texgen.units[unit][coord];
            self.enabled_on_unit(SWITCHES[coord], unit).then_some(match generator.mode {
                TexGenMode::ObjectLinear => raster::TexGen::ObjectLinear(generator.object_plane),
                TexGenMode::EyeLinear => raster::TexGen::EyeLinear(generator.eye_plane),
                TexGenMode::SphereMap => raster::TexGen::SphereMap,
                TexGenMode::NormalMap => raster::TexGen::NormalMap,
                TexGenMode::ReflectionMap => raster::TexGen::ReflectionMap,
            })
        })
    }
}

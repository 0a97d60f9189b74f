//! Hints. They are stored and change nothing: every path is the nicest one.

use crate::prelude::*;

gl_enum! {
    /// What [`Context::hint`] is about.
    pub enum HintTarget: "a hint target" {
        PerspectiveCorrection = GL_PERSPECTIVE_CORRECTION_HINT,
        PointSmooth = GL_POINT_SMOOTH_HINT,
        LineSmooth = GL_LINE_SMOOTH_HINT,
        PolygonSmooth = GL_POLYGON_SMOOTH_HINT,
        Fog = GL_FOG_HINT,
        GenerateMipmap = GL_GENERATE_MIPMAP_HINT,
        TextureCompression = GL_TEXTURE_COMPRESSION_HINT,
        FragmentShaderDerivative = GL_FRAGMENT_SHADER_DERIVATIVE_HINT,
    }
}

gl_enum! {
    /// What a hint asks for. The picture is the same with each.
    #[derive(Default)]
    pub enum HintMode: "GL_FASTEST, GL_NICEST or GL_DONT_CARE" {
        #[default]
        DontCare = GL_DONT_CARE,
        Fastest = GL_FASTEST,
        Nicest = GL_NICEST,
    }
}

#[derive(Clone, Default)]
pub(crate) struct Hints([HintMode; HintTarget::ALL.len()]);

impl Topic for Hints {
    fn query(gl: &Context, name: u32) -> Option<Value> {
        HintTarget::find(name).map(|target| gl.hint.0[target as usize].into())
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::HINT, |gl| &mut gl.hint);
    }
}

impl Context {
    /// `glHint`
    pub fn hint(&mut self, target: HintTarget, mode: HintMode) -> Result {
        self.set(Dirty::NONE, move |gl| &mut gl.hint.0[target as usize], mode)
    }
}

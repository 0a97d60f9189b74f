//! `glEnable`: every capability is one bit, and one row of a table.

use crate::prelude::*;

macro_rules! capabilities {
    ($($variant:ident = $constant:ident, $group:ident, $($dirty:ident)|+;)+) => {
        gl_enum! {
            /// What [`Context::enable`] switches on.
            pub enum Capability: "a capability" { $($variant = $constant),+ }
        }

        impl Capability {
            /// The group that saves it, besides `Attrib::ENABLE`.
            fn group(self) -> Attrib {
                match self {
                    $(Self::$variant => Attrib::$group),+
                }
            }

            fn dirty(self) -> Dirty {
                match self {
                    $(Self::$variant => $(Dirty::$dirty)|+),+
                }
            }
        }
    };
}

// Those that each texture unit has for itself come first.
capabilities! {
    Texture1D = GL_TEXTURE_1D, TEXTURE, TEXTURE;
    Texture2D = GL_TEXTURE_2D, TEXTURE, TEXTURE;
    Texture3D = GL_TEXTURE_3D, TEXTURE, TEXTURE;
    TextureCubeMap = GL_TEXTURE_CUBE_MAP, TEXTURE, TEXTURE;
    TextureRectangle = GL_TEXTURE_RECTANGLE_ARB, TEXTURE, TEXTURE;
    TextureGenS = GL_TEXTURE_GEN_S, TEXTURE, TEX_COORDS;
    TextureGenT = GL_TEXTURE_GEN_T, TEXTURE, TEX_COORDS;
    TextureGenR = GL_TEXTURE_GEN_R, TEXTURE, TEX_COORDS;
    TextureGenQ = GL_TEXTURE_GEN_Q, TEXTURE, TEX_COORDS;
    SharedTexturePalette = GL_SHARED_TEXTURE_PALETTE_EXT, TEXTURE, TEXTURE;
    TextureCubeMapSeamless = GL_TEXTURE_CUBE_MAP_SEAMLESS, ENABLE, TEXTURE;
    ClipPlane0 = GL_CLIP_PLANE0, TRANSFORM, VERTEX;
    ClipPlane1 = GL_CLIP_PLANE1, TRANSFORM, VERTEX;
    ClipPlane2 = GL_CLIP_PLANE2, TRANSFORM, VERTEX;
    ClipPlane3 = GL_CLIP_PLANE3, TRANSFORM, VERTEX;
    ClipPlane4 = GL_CLIP_PLANE4, TRANSFORM, VERTEX;
    ClipPlane5 = GL_CLIP_PLANE5, TRANSFORM, VERTEX;
    ClipPlane6 = GL_CLIP_PLANE6, TRANSFORM, VERTEX;
    ClipPlane7 = GL_CLIP_PLANE7, TRANSFORM, VERTEX;
    DepthClamp = GL_DEPTH_CLAMP, TRANSFORM, RASTER;
    Normalize = GL_NORMALIZE, TRANSFORM, VERTEX;
    RescaleNormal = GL_RESCALE_NORMAL, TRANSFORM, VERTEX;
    Lighting = GL_LIGHTING, LIGHTING, LIGHTING | FRAGMENT;
    Light0 = GL_LIGHT0, LIGHTING, LIGHTING;
    Light1 = GL_LIGHT1, LIGHTING, LIGHTING;
    Light2 = GL_LIGHT2, LIGHTING, LIGHTING;
    Light3 = GL_LIGHT3, LIGHTING, LIGHTING;
    Light4 = GL_LIGHT4, LIGHTING, LIGHTING;
    Light5 = GL_LIGHT5, LIGHTING, LIGHTING;
    Light6 = GL_LIGHT6, LIGHTING, LIGHTING;
    Light7 = GL_LIGHT7, LIGHTING, LIGHTING;
    ColorMaterial = GL_COLOR_MATERIAL, LIGHTING, LIGHTING;
    PointSmooth = GL_POINT_SMOOTH, POINT, RASTER;
    PointSprite = GL_POINT_SPRITE_ARB, POINT, RASTER;
    LineSmooth = GL_LINE_SMOOTH, LINE, RASTER;
    LineStipple = GL_LINE_STIPPLE, LINE, RASTER;
    CullFace = GL_CULL_FACE, POLYGON, RASTER;
    PolygonSmooth = GL_POLYGON_SMOOTH, POLYGON, RASTER;
    PolygonStipple = GL_POLYGON_STIPPLE, POLYGON, RASTER;
    PolygonOffsetPoint = GL_POLYGON_OFFSET_POINT, POLYGON, RASTER;
    PolygonOffsetLine = GL_POLYGON_OFFSET_LINE, POLYGON, RASTER;
    PolygonOffsetFill = GL_POLYGON_OFFSET_FILL, POLYGON, RASTER;
    Multisample = GL_MULTISAMPLE, MULTISAMPLE, RASTER | FRAGMENT;
    SampleAlphaToCoverage = GL_SAMPLE_ALPHA_TO_COVERAGE, MULTISAMPLE, FRAGMENT;
    SampleAlphaToOne = GL_SAMPLE_ALPHA_TO_ONE, MULTISAMPLE, FRAGMENT;
    SampleCoverage = GL_SAMPLE_COVERAGE, MULTISAMPLE, FRAGMENT;
    Fog = GL_FOG, FOG, FRAGMENT;
    ColorSum = GL_COLOR_SUM, FOG, FRAGMENT;
    ScissorTest = GL_SCISSOR_TEST, SCISSOR, RASTER;
    StencilTest = GL_STENCIL_TEST, STENCIL_BUFFER, FRAGMENT;
    StencilTestTwoSide = GL_STENCIL_TEST_TWO_SIDE_EXT, STENCIL_BUFFER, FRAGMENT;
    DepthTest = GL_DEPTH_TEST, DEPTH_BUFFER, FRAGMENT;
    AlphaTest = GL_ALPHA_TEST, COLOR_BUFFER, FRAGMENT;
    Blend = GL_BLEND, COLOR_BUFFER, FRAGMENT;
    Dither = GL_DITHER, COLOR_BUFFER, FRAGMENT;
    IndexLogicOp = GL_INDEX_LOGIC_OP, COLOR_BUFFER, FRAGMENT;
    ColorLogicOp = GL_COLOR_LOGIC_OP, COLOR_BUFFER, FRAGMENT;
    ColorTable = GL_COLOR_TABLE, PIXEL_MODE, NONE;
    PostConvolutionColorTable = GL_POST_CONVOLUTION_COLOR_TABLE, PIXEL_MODE, NONE;
    PostColorMatrixColorTable = GL_POST_COLOR_MATRIX_COLOR_TABLE, PIXEL_MODE, NONE;
    Convolution1D = GL_CONVOLUTION_1D, PIXEL_MODE, NONE;
    Convolution2D = GL_CONVOLUTION_2D, PIXEL_MODE, NONE;
    Separable2D = GL_SEPARABLE_2D, PIXEL_MODE, NONE;
    Histogram = GL_HISTOGRAM, PIXEL_MODE, NONE;
    Minmax = GL_MINMAX, PIXEL_MODE, NONE;
    AutoNormal = GL_AUTO_NORMAL, EVAL, NONE;
    Map1Color4 = GL_MAP1_COLOR_4, EVAL, NONE;
    Map1Index = GL_MAP1_INDEX, EVAL, NONE;
    Map1Normal = GL_MAP1_NORMAL, EVAL, NONE;
    Map1TextureCoord1 = GL_MAP1_TEXTURE_COORD_1, EVAL, NONE;
    Map1TextureCoord2 = GL_MAP1_TEXTURE_COORD_2, EVAL, NONE;
    Map1TextureCoord3 = GL_MAP1_TEXTURE_COORD_3, EVAL, NONE;
    Map1TextureCoord4 = GL_MAP1_TEXTURE_COORD_4, EVAL, NONE;
    Map1Vertex3 = GL_MAP1_VERTEX_3, EVAL, NONE;
    Map1Vertex4 = GL_MAP1_VERTEX_4, EVAL, NONE;
    Map2Color4 = GL_MAP2_COLOR_4, EVAL, NONE;
    Map2Index = GL_MAP2_INDEX, EVAL, NONE;
    Map2Normal = GL_MAP2_NORMAL, EVAL, NONE;
    Map2TextureCoord1 = GL_MAP2_TEXTURE_COORD_1, EVAL, NONE;
    Map2TextureCoord2 = GL_MAP2_TEXTURE_COORD_2, EVAL, NONE;
    Map2TextureCoord3 = GL_MAP2_TEXTURE_COORD_3, EVAL, NONE;
    Map2TextureCoord4 = GL_MAP2_TEXTURE_COORD_4, EVAL, NONE;
    Map2Vertex3 = GL_MAP2_VERTEX_3, EVAL, NONE;
    Map2Vertex4 = GL_MAP2_VERTEX_4, EVAL, NONE;
    DebugOutput = GL_DEBUG_OUTPUT, NONE, NONE;
    DebugOutputSynchronous = GL_DEBUG_OUTPUT_SYNCHRONOUS, NONE, NONE;
}

impl Capability {
    /// `GL_LIGHT0 + index`
    pub(crate) fn light(index: usize) -> Self {
        Self::ALL[Self::Light0 as usize + index]
    }

    /// `GL_CLIP_PLANE0 + index`
    pub(crate) fn clip_plane(index: usize) -> Self {
        Self::ALL[Self::ClipPlane0 as usize + index]
    }

    fn is_per_unit(self) -> bool {
        self <= Self::TextureGenQ
    }

    fn bit(self) -> u128 {
        1 << self as u32
    }
}

#[derive(Clone)]
pub(crate) struct Enables {
    global: u128,
    units: [u16; MAX_TEXTURE_UNITS],
}

impl Default for Enables {
    fn default() -> Self {
        Self { global: Capability::Dither.bit() | Capability::Multisample.bit(), units: [0; MAX_TEXTURE_UNITS] }
    }
}

impl Topic for Enables {
    fn query(gl: &Context, name: u32) -> Option<Value> {
        Capability::find(name).map(|capability| gl.enabled(capability).into())
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        let is_saved = |group| group != Attrib::NONE && saved.groups.intersects(group | Attrib::ENABLE);
        let mask: u128 = Capability::ALL.iter().filter(|each| is_saved(each.group())).map(|each| each.bit()).sum();
        let old = gl.enables.clone();
        saved.on_pop(move |gl| {
            gl.enables.global = gl.enables.global & !mask | old.global & mask;
            if mask & Capability::Texture2D.bit() != 0 {
                gl.enables.units = old.units;
            }
        });
    }
}

impl Context {
    /// `glEnable`
    pub fn enable(&mut self, capability: Capability) -> Result {
        self.listed_anywhere(move |gl| gl.switch(capability, true))
    }

    /// `glDisable`
    pub fn disable(&mut self, capability: Capability) -> Result {
        self.listed_anywhere(move |gl| gl.switch(capability, false))
    }

    /// `glIsEnabled`
    pub fn is_enabled(&self, capability: Capability) -> Result<bool> {
        self.outside_begin()?;
        Ok(self.enabled(capability))
    }

    /// Whether a capability is on; on the active unit, if each unit has its own.
    #[inline]
    pub(crate) fn enabled(&self, capability: Capability) -> bool {
        if capability.is_per_unit() {
            self.enabled_on_unit(capability, self.active_unit())
        } else {
            self.enables.global & capability.bit() != 0
        }
    }

    #[inline]
    pub(crate) fn enabled_on_unit(&self, capability: Capability, unit: usize) -> bool {
        self.enables.units[unit] & capability.bit() as u16 != 0
    }

    fn switch(&mut self, capability: Capability, on: bool) -> Result {
        self.outside_begin()?;
        if self.enabled(capability) == on {
            return Ok(());
        }
        self.flush_vertices();
        if capability == Capability::ColorMaterial {
            self.settle_color_material();
        }
        if capability.is_per_unit() {
            self.enables.units[self.active_unit()] ^= capability.bit() as u16;
        } else {
            self.enables.global ^= capability.bit();
        }
        self.dirty |= capability.dirty();
        Ok(())
    }

    /// Starts a new context as a debug context does: with `GL_DEBUG_OUTPUT` on.
    #[doc(hidden)]
    pub fn set_debug_context(&mut self) {
        self.enables.global |= Capability::DebugOutput.bit();
    }
}

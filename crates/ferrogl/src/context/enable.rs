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
    FramebufferSrgb = GL_FRAMEBUFFER_SRGB, COLOR_BUFFER, FRAGMENT;
    SampleMask = GL_SAMPLE_MASK, NONE, FRAGMENT;
    RasterizerDiscard = GL_RASTERIZER_DISCARD, NONE, RASTER;
    PrimitiveRestart = GL_PRIMITIVE_RESTART, NONE, NONE;
    PrimitiveRestartFixedIndex = GL_PRIMITIVE_RESTART_FIXED_INDEX, NONE, NONE;
    ProgramPointSize = GL_PROGRAM_POINT_SIZE, ENABLE, RASTER;
    VertexProgramTwoSide = GL_VERTEX_PROGRAM_TWO_SIDE, ENABLE, VERTEX;
    VertexProgram = GL_VERTEX_PROGRAM_ARB, ENABLE, PROGRAM;
    FragmentProgram = GL_FRAGMENT_PROGRAM_ARB, ENABLE, PROGRAM;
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
    /// A bit for each draw buffer that blends. [`Capability::Blend`] mirrors the first.
    blended: u8,
}

impl Default for Enables {
    fn default() -> Self {
        Self {
            global: Capability::Dither.bit() | Capability::Multisample.bit(),
            units: [0; MAX_TEXTURE_UNITS],
            blended: 0,
        }
    }
}

impl Topic for Enables {
    fn query(gl: &Context, name: u32) -> Option<Value> {
        let name = if name == GL_TEXTURE_GEN_STR_OES { GL_TEXTURE_GEN_S } else { name };
        Capability::find(name).filter(|capability| gl.has_capability(*capability)).map(|it| gl.enabled(it).into())
    }

    fn query_at(gl: &Context, name: u32, index: usize) -> Option<Result<Value>> {
        (name == GL_BLEND).then(|| gl.is_enabled_at(Capability::Blend, index).map(Value::from))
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
            if mask & Capability::Blend.bit() != 0 {
                gl.enables.blended = old.blended;
            }
        });
    }
}

fn indexed_bit(capability: Capability, index: usize) -> Result<u8> {
    ensure!(capability == Capability::Blend, InvalidEnum, "{capability} has no index");
    Ok(1 << draw_buffer_index(index)?)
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
        self.check_capability(capability)?;
        Ok(self.enabled(capability))
    }

    /// `glEnablei`. Only [`Capability::Blend`] has an index, which is that of a draw buffer.
    pub fn enable_at(&mut self, capability: Capability, index: usize) -> Result {
        self.listed(move |gl| gl.set_blended(gl.enables.blended | indexed_bit(capability, index)?))
    }

    /// `glDisablei`
    pub fn disable_at(&mut self, capability: Capability, index: usize) -> Result {
        self.listed(move |gl| gl.set_blended(gl.enables.blended & !indexed_bit(capability, index)?))
    }

    /// `glIsEnabledi`
    pub fn is_enabled_at(&self, capability: Capability, index: usize) -> Result<bool> {
        self.outside_begin()?;
        Ok(self.enables.blended & indexed_bit(capability, index)? != 0)
    }

    /// A bit for each draw buffer that blends.
    pub(crate) fn blended_slots(&self) -> u8 {
        self.enables.blended
    }

    fn set_blended(&mut self, slots: u8) -> Result {
        if self.enables.blended != slots {
            self.flush_vertices();
            self.enables.blended = slots;
            self.store_enable(Capability::Blend, slots & 1 != 0);
            self.dirty |= Dirty::FRAGMENT;
        }
        Ok(())
    }

    /// A bit for each clip plane or clip distance that is on.
    pub(crate) fn enabled_clip_planes(&self) -> u8 {
        (self.enables.global >> Capability::ClipPlane0 as u32) as u8
    }

    /// The constants of the texture targets outlive fixed function, but not as capabilities.
    fn has_capability(&self, capability: Capability) -> bool {
        !capability.is_per_unit() || self.api().has_fixed_function()
    }

    #[inline]
    fn check_capability(&self, capability: Capability) -> Result {
        self.outside_begin()?;
        ensure!(self.has_capability(capability), InvalidEnum, "{capability} is no capability in {}", self.api());
        Ok(())
    }

    /// The active texture unit, for state that only the units of fixed function have.
    #[inline]
    pub(crate) fn fixed_unit(&self) -> Result<usize> {
        let unit = self.active_unit();
        let exists = unit < MAX_TEXTURE_UNITS;
        ensure!(exists, InvalidOperation, "texture unit {unit} is active, but fixed function has {MAX_TEXTURE_UNITS}");
        Ok(unit)
    }

    /// Sets the bit of a capability that the units share, and does nothing else.
    pub(crate) fn store_enable(&mut self, capability: Capability, on: bool) {
        self.enables.global = self.enables.global & !capability.bit() | if on { capability.bit() } else { 0 };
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
        self.enables.units.get(unit).is_some_and(|bits| bits & capability.bit() as u16 != 0)
    }

    fn switch(&mut self, capability: Capability, on: bool) -> Result {
        self.check_capability(capability)?;
        if capability == Capability::Blend {
            return self.set_blended(if on { u8::MAX } else { 0 });
        }
        if self.enabled(capability) == on {
            return Ok(());
        }
        self.flush_vertices();
        if capability == Capability::ColorMaterial {
            self.settle_color_material();
        }
        if capability.is_per_unit() {
            self.enables.units[self.fixed_unit()?] ^= capability.bit() as u16;
        } else {
            self.enables.global ^= capability.bit();
        }
        self.dirty |= capability.dirty();
        Ok(())
    }

    /// Starts a new context as a debug context does: with `GL_DEBUG_OUTPUT` on.
    pub(crate) fn set_debug_context(&mut self) {
        self.enables.global |= Capability::DebugOutput.bit();
    }
}

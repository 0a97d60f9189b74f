//! The state of a draw as a whole. Each `Default` is OpenGL's initial state.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use super::shader::{Bound, FragmentShader, VertexShader};
use crate::sampler::TextureUnit;
use crate::state::{
    Blend, Compare, DRAW_BUFFERS, DepthTest, Fog, IDENTITY, LogicOp, Material, Matrix, Multisample, RasterState,
    Stencil, UNITS, VertexState,
};

/// All that a draw depends on. What changes between most draws is held by value. The rest is shared:
/// make a new `Arc` only when its contents change.
#[derive(Clone, Debug)]
pub struct DrawState {
    pub modelview: Matrix,
    /// Front, then back.
    pub materials: [Material; 2],
    pub vertex: Arc<VertexState>,
    pub raster: Arc<RasterState>,
    pub fragment: Arc<FragmentState>,
    /// Takes the place of transformation, lighting and coordinate generation.
    pub vertex_shader: Option<Bound<VertexShader>>,
    /// Takes the place of texturing, the colour sum and fog.
    pub fragment_shader: Option<Bound<FragmentShader>>,
}

impl DrawState {
    /// Whether back faces have colours of their own.
    pub(crate) fn is_two_sided(&self) -> bool {
        match self.vertex_shader {
            Some(_) => self.vertex.shader_two_sided,
            None => self.vertex.lighting.as_ref().is_some_and(|lighting| lighting.two_sided),
        }
    }

    /// Whether the two differ only in what is held by value.
    pub(crate) fn shares_all(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.vertex, &other.vertex)
            && Arc::ptr_eq(&self.raster, &other.raster)
            && Arc::ptr_eq(&self.fragment, &other.fragment)
            && self.vertex_shader == other.vertex_shader
            && self.fragment_shader == other.fragment_shader
    }
}

impl Default for DrawState {
    fn default() -> Self {
        Self {
            modelview: IDENTITY,
            materials: Default::default(),
            vertex: Arc::default(),
            raster: Arc::default(),
            fragment: Arc::default(),
            vertex_shader: None,
            fragment_shader: None,
        }
    }
}

/// Tests for which the target has no surface are skipped.
#[derive(Clone, Debug)]
pub struct FragmentState {
    pub units: [Option<TextureUnit>; UNITS],
    /// Add the secondary colour. Set it under lighting with a separate specular colour too.
    pub color_sum: bool,
    pub fog: Option<Fog>,
    /// Colour-index mode: the low 8 bits of the index are stored as red. Only fog, the stencil and depth tests,
    /// the logic operation and the write mask apply.
    pub indexed: bool,
    pub multisample: Multisample,
    pub alpha_test: Option<(Compare, f32)>,
    /// For front-facing polygons and all other primitives, then for back-facing polygons.
    pub stencil: Option<[Stencil; 2]>,
    pub depth: Option<DepthTest>,
    /// Counts the samples that pass the depth test. It is up to date after `Renderer::finish`.
    pub passed: Option<Arc<AtomicU64>>,
    pub blend: Option<Blend>,
    /// Takes the place of blending.
    pub logic_op: Option<LogicOp>,
    pub dither: bool,
    /// A bit for each draw buffer that `blend` does not apply to.
    pub unblended_slots: u8,
    /// For each draw buffer, the bits of red, green, blue and alpha that are written.
    pub write_masks: [[u8; 4]; DRAW_BUFFERS],
    /// A bit for each draw buffer whose colours are encoded on the sRGB curve, and decoded for blending.
    pub srgb_slots: u8,
    /// Colours are clamped to [0, 1] even where the surface could hold more.
    pub clamps_colors: bool,
}

impl Default for FragmentState {
    fn default() -> Self {
        Self {
            units: Default::default(),
            color_sum: false,
            fog: None,
            indexed: false,
            multisample: Multisample::default(),
            alpha_test: None,
            stencil: None,
            depth: None,
            passed: None,
            blend: None,
            logic_op: None,
            dither: true,
            unblended_slots: 0,
            write_masks: [[0xff; 4]; DRAW_BUFFERS],
            srgb_slots: 0,
            clamps_colors: true,
        }
    }
}

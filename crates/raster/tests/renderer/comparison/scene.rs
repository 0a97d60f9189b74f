//! What both renderers are given.

use std::sync::Arc;

use ferrogl_raster::{
    Clear, DrawState, Image, IndexWidth, Run, SurfaceFormat, Texture, TextureUnit, Vec4, WindowVertex,
};

/// The texture units that scenes use.
pub const UNITS: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Canvas {
    pub size: [u32; 2],
    pub multisampled: bool,
    pub color: SurfaceFormat,
    pub depth: Option<SurfaceFormat>,
    pub stencil: bool,
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Vertex {
    pub position: Vec4,
    pub normal: [f32; 3],
    pub color: Vec4,
    pub secondary_color: [f32; 3],
    pub fog_coord: f32,
    pub tex_coords: [Vec4; UNITS],
}

#[derive(Clone, Debug)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    /// What the runs count. `None` stands for every vertex in turn.
    pub indices: Option<(Vec<u32>, IndexWidth)>,
    pub runs: Vec<Run>,
    /// It comes in a buffer and with its bounds, as a display list's does.
    pub is_baked: bool,
}

#[derive(Clone, Debug)]
pub enum Step {
    Clear(Clear),
    Draw(DrawState, Arc<Mesh>),
    /// The reference does not draw these.
    Pixels {
        state: DrawState,
        at: WindowVertex,
        zoom: [f32; 2],
        image: Arc<Image>,
        is_bitmap: bool,
    },
    Flush,
}

impl Step {
    /// The same step, with textures that no renderer has sampled yet.
    pub fn with_new_textures(&self) -> Self {
        let mut step = self.clone();
        if let Self::Draw(state, _) = &mut step {
            for TextureUnit { texture, .. } in Arc::make_mut(&mut state.fragment).units.iter_mut().flatten() {
                *texture = Arc::new(Texture::new(texture.kind(), texture.images().to_vec(), *texture.sampler()));
            }
        }
        step
    }
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub canvas: Canvas,
    pub steps: Vec<Step>,
}

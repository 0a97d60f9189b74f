//! Draws scenes with the renderer under test.

use std::mem::offset_of;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use ferrogl_raster::*;

use super::scene::{self, Canvas, Mesh, Step, Vertex};

/// Every SIMD level that this CPU offers, each on 1, 2 and 7 threads.
pub fn all_settings() -> impl Iterator<Item = Settings> {
    let on_threads = |simd| [1, 2, 7].map(|threads| Settings { threads: NonZeroUsize::new(threads).unwrap(), simd });
    SimdLevel::offered().flat_map(on_threads)
}

/// The mean colour of each pixel and the depth and stencil value of its first sample, in rows from the bottom.
#[derive(PartialEq)]
pub struct Picture {
    pub colors: Vec<[u16; 4]>,
    pub depths: Vec<f32>,
    pub stencils: Vec<u8>,
    /// The samples that were counted.
    pub passed: u64,
}

pub struct Fast {
    pub renderer: Renderer,
    pub target: Target,
    counter: Arc<std::sync::atomic::AtomicU64>,
}

impl Fast {
    pub fn new(canvas: &Canvas, settings: Settings) -> Self {
        let surface = |format| Surface::new(format, canvas.size, canvas.multisampled).unwrap();
        let target = Target {
            colors: vec![surface(canvas.color).into()],
            depth: canvas.depth.map(surface),
            stencil: canvas.stencil.then(|| surface(SurfaceFormat::Stencil)),
        };
        let mut renderer = Renderer::new(settings);
        assert_eq!(renderer.settings(), settings);
        renderer.set_target(&target);
        Self { renderer, target, counter: Arc::default() }
    }

    pub fn run(&mut self, step: &Step) {
        match step {
            Step::Clear(clear) => self.renderer.clear(clear),
            Step::Draw(state, mesh) => self.draw(&self.with_own_counter(state), mesh),
            Step::Pixels { state, at, zoom, image, is_bitmap } => {
                let [width, height, _] = image.size();
                let bitmap = PixelSource::Bitmap { width, height, bits: bytemuck::cast_slice(image.words()) };
                let source = if *is_bitmap { bitmap } else { PixelSource::Image(Arc::clone(image)) };
                let state = &self.with_own_counter(state);
                self.renderer.draw_pixels(PixelDraw { state, vertex: at, zoom: *zoom, source });
            }
            Step::Flush => self.renderer.flush(),
        }
    }

    fn with_own_counter(&self, state: &DrawState) -> DrawState {
        let mut state = state.clone();
        if state.fragment.passed.is_some() {
            Arc::make_mut(&mut state.fragment).passed = Some(Arc::clone(&self.counter));
        }
        state
    }

    fn draw(&mut self, state: &DrawState, mesh: &Mesh) {
        let vertices = Arc::new(bytemuck::cast_slice(&mesh.vertices).to_vec());
        let (indices, width) = mesh.indices.as_ref().map_or((&[][..], 0), |(all, width)| (all, *width as usize));
        let indices = Arc::new(indices.iter().flat_map(|index| index.to_le_bytes().into_iter().take(width)).collect());
        let bytes = |buffer, offset| match mesh.is_baked {
            true => Bytes::Shared(buffer, offset),
            false => Bytes::Borrowed(Bytes::Shared(buffer, offset).as_slice()),
        };
        let fields = [
            (Attribute::Position, offset_of!(Vertex, position), 4),
            (Attribute::Normal, offset_of!(Vertex, normal), 3),
            (Attribute::Color, offset_of!(Vertex, color), 4),
            (Attribute::SecondaryColor, offset_of!(Vertex, secondary_color), 3),
            (Attribute::FogCoord, offset_of!(Vertex, fog_coord), 1),
        ];
        let unit = |unit: usize| (Attribute::TexCoord(unit as u8), offset_of!(Vertex, tex_coords) + 16 * unit, 4);
        let array = |(attribute, offset, count)| {
            let (bytes, format) = (bytes(&vertices, offset), ArrayFormat::floats(count));
            (attribute, Array { bytes, stride: size_of::<Vertex>(), divisor: 0, format })
        };
        let mut arrays: Vec<_> = fields.into_iter().chain((0..scene::UNITS).map(unit)).map(array).collect();

        // As a program would, give a colour that never changes as the current one, and leave out a w of 1.
        let color = mesh.vertices[0].color;
        if mesh.vertices.iter().all(|vertex| vertex.color == color) {
            arrays.retain(|(attribute, _)| *attribute != Attribute::Color);
        }
        let has_no_w = mesh.vertices.iter().all(|vertex| vertex.position[3] == 1.0);
        arrays[0].1.format.components -= u8::from(has_no_w);
        let corner = |pick: fn(f32, f32) -> f32| {
            [0, 1, 2].map(|axis| mesh.vertices.iter().map(|vertex| vertex.position[axis]).reduce(pick).unwrap())
        };
        self.renderer.draw(&Draw {
            state,
            arrays: &arrays,
            current: &Current { color, ..Current::default() },
            indices: mesh.indices.as_ref().map(|&(_, width)| Indices::new(bytes(&indices, 0), width)),
            runs: &mesh.runs,
            instances: 1,
            first_vertex_id: 0,
            layer: None,
            bounds: (mesh.is_baked && has_no_w).then(|| [corner(f32::min), corner(f32::max)]),
        });
    }

    pub fn picture(&mut self) -> Picture {
        let Target { colors, depth, stencil } = self.target.clone();
        Picture {
            colors: self.read(colors.first().map(|color| &color.surface), Layout::Rgba16),
            depths: self.read(depth.as_ref(), Layout::Depth),
            stencils: self.read(stencil.as_ref(), Layout::Stencil),
            passed: self.counter.load(Ordering::Relaxed),
        }
    }

    fn read<T: bytemuck::Pod>(&mut self, surface: Option<&Arc<Surface>>, layout: Layout) -> Vec<T> {
        let Some(surface) = surface else { return Vec::new() };
        let [width, height] = surface.size();
        let mut pixels = vec![T::zeroed(); (width * height) as usize];
        let rows = Rows { layout, stride: width as usize * size_of::<T>(), top_down: false };
        self.renderer.read(surface, Rect { x: 0, y: 0, width, height }, rows, bytemuck::cast_slice_mut(&mut pixels));
        pixels
    }
}

pub fn render(canvas: &Canvas, steps: &[Step], settings: Settings) -> Picture {
    let mut fast = Fast::new(canvas, settings);
    steps.iter().for_each(|step| fast.run(step));
    fast.picture()
}

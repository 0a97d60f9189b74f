//! Scenes whose pictures can be said outright.

use std::collections::BTreeSet;
use std::sync::Arc;

use ferrogl_raster::*;

use crate::comparison::fast::{Fast, all_settings};
use crate::comparison::generate::{self, Scale, Theme};
use crate::comparison::render_everywhere;
use crate::comparison::scene::{Canvas, Mesh, Step, Vertex};

const SIDE: u32 = 96;

fn canvas(multisampled: bool) -> Canvas {
    let (color, depth) = (SurfaceFormat::Color { bits: [8; 4] }, Some(SurfaceFormat::Depth { bits: Some(24) }));
    Canvas { size: [SIDE; 2], multisampled, color, depth, stencil: false }
}

fn draw(fragment: FragmentState, mode: Mode, vertices: Vec<Vertex>) -> Step {
    let raster = RasterState { viewport: Rect { x: 0, y: 0, width: SIDE, height: SIDE }, ..RasterState::default() };
    let state = DrawState { raster: Arc::new(raster), fragment: Arc::new(fragment), ..DrawState::default() };
    let runs = vec![Run { mode, first: 0, count: vertices.len() as u32 }];
    Step::Draw(state, Arc::new(Mesh { vertices, indices: None, runs, is_baked: false }))
}

/// Squares that fill the canvas, `count` to a side. `vertex` gets x and y from -1 to 1.
fn squares(count: u32, vertex: impl Fn(f32, f32) -> Vertex) -> Vec<Vertex> {
    let corners =
        (0..count * count).flat_map(|n| [[0, 0], [1, 0], [1, 1], [0, 1]].map(|[x, y]| [n % count + x, n / count + y]));
    corners.map(|at| at.map(|v| v as f32 / count as f32 * 2.0 - 1.0)).map(|[x, y]| vertex(x, y)).collect()
}

fn gray([x, y, z]: [f32; 3], level: f32) -> Vertex {
    Vertex { position: [x, y, z, 1.0], color: [level; 4], ..Vertex::default() }
}

/// Every value of red, in 8 bits.
fn reds(canvas: &Canvas, steps: &[Step]) -> Vec<u16> {
    let picture = render_everywhere(canvas, steps).unwrap();
    picture.colors.iter().map(|color| color[0] / 257).collect::<BTreeSet<_>>().into_iter().collect()
}

const FIVE_LEVELS: [u16; 5] = [0, 64, 128, 191, 255];

#[test]
fn a_slanted_edge_resolves_to_five_levels() {
    for scale in [1.0, 0.2] {
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, -0.77]].map(|[x, y]| gray([x * scale, y * scale, 0.0], 1.0));
        assert_eq!(
            reds(&canvas(true), &[draw(FragmentState::default(), Mode::Triangles, corners.into())]),
            FIVE_LEVELS
        );
    }
}

#[test]
fn the_line_where_triangles_cut_through_each_other_resolves_to_five_levels() {
    let depth = Some(DepthTest { compare: Compare::Less, write: true });
    for count in [1, 16] {
        let sheet = |tilt: f32, level: f32| {
            let vertices = squares(count, |x, y| gray([x, y, tilt * (y + 0.115 * x)], level));
            draw(FragmentState { depth, ..FragmentState::default() }, Mode::Quads, vertices)
        };
        assert_eq!(reds(&canvas(true), &[sheet(0.5, 0.0), sheet(-0.5, 1.0)]), FIVE_LEVELS);
    }
}

#[test]
fn a_stencil_mask_is_the_same_whether_or_not_colours_are_written_with_it() {
    let face = |compare, pass| {
        let keep = StencilOp::Keep;
        Some(
            [Stencil {
                compare,
                reference: 0x35,
                read_mask: 0x0f,
                write_mask: 0x0f,
                fail: keep,
                depth_fail: keep,
                pass,
            }; 2],
        )
    };
    for multisampled in [false, true] {
        let picture = |mask: u8| {
            let stencil = face(Compare::Always, StencilOp::Replace);
            let marking =
                FragmentState { stencil, write_masks: [[mask, mask, mask, 0]; _], ..FragmentState::default() };
            let testing = FragmentState { stencil: face(Compare::Equal, StencilOp::Keep), ..FragmentState::default() };
            // It covers the first tile, and parts of the others.
            let slanted = squares(16, |x, y| gray([x - 0.2 + 0.115 * y, y * 0.9 - 0.2, 0.0], 0.0));
            let white = squares(1, |x, y| gray([x, y, 0.0], 1.0));
            let steps = [draw(marking, Mode::Quads, slanted), draw(testing, Mode::Quads, white)];
            render_everywhere(&Canvas { stencil: true, ..canvas(multisampled) }, &steps).unwrap()
        };
        assert_eq!(picture(0).stencils.into_iter().collect::<BTreeSet<_>>(), [0, 5].into());
        assert!(picture(0) == picture(0xff));
    }
}

/// Black and white levels in turn, whose base has `side` texels along each of its axes.
fn solid_levels(kind: TextureKind, format: TexelFormat, side: u32, border: bool) -> Vec<Arc<Image>> {
    let (axes, faces) = match kind {
        TextureKind::Line => (1, 1),
        TextureKind::Volume => (3, 1),
        TextureKind::Cube { .. } => (2, 6),
        _ => (2, 1),
    };
    let white = if format == TexelFormat::Depth { 1f32.to_bits() } else { u32::MAX };
    let image = |level: u32| {
        let size = [0, 1, 2].map(|axis| if axis < axes { (side >> level) + 2 * u32::from(border) } else { 1 });
        let mut image = Image::new(format, size, border).unwrap();
        image.words_mut().fill(white * (level % 2));
        Arc::new(image)
    };
    (0..=side.ilog2()).flat_map(|level| vec![image(level); faces]).collect()
}

fn showing(texture: Texture) -> FragmentState {
    let arguments = [Argument { source: Source::Texture(0), alpha: false, invert: false }; 4];
    let replace = Combine { function: CombineFunction::Replace, arguments, scale_log2: 0 };
    let combiner = Some(Combiner { rgb: replace, alpha: replace, constant: [0.0; 4] });
    let mut state = FragmentState::default();
    state.units[0] = Some(TextureUnit { texture: Arc::new(texture), lod_bias: 0.0, combiner });
    state
}

#[test]
fn solid_mip_levels_blend_evenly_halfway_between_them() {
    use TextureKind::*;
    let mut variants = (0..).map(|n| ([Filter::Linear, Filter::Nearest][n % 2], n % 5 == 4, n % 7 == 6));
    for kind in [Line, Plane, Volume, Cube { seamless: false }, Cube { seamless: true }] {
        for format in [TexelFormat::Rgba8, TexelFormat::Rgba16, TexelFormat::Depth] {
            for (count, lod, q) in [(1, 0.5, 1.0), (1, 1.5, 2.0), (12, 0.5, 2.0), (12, 1.5, 1.0), (48, 1.5, 1.0)] {
                let (minify, border, multisampled) = variants.next().unwrap();
                // A cube's face spans the canvas at most, so it needs more texels than the canvas has pixels.
                let (side, is_cube) = if matches!(kind, Cube { .. }) { (512, true) } else { (16, false) };
                // Magnifying with the same filter keeps a level of detail of ½ on the side of minification.
                let sampler = Sampler { minify, magnify: minify, ..Sampler::default() };
                let texture = Texture::new(kind, solid_levels(kind, format, side, border), sampler);
                let scale = libm::exp2f(lod) * SIDE as f32 / side as f32 * if is_cube { q } else { q / 2.0 };
                let vertex = |x, y| Vertex { tex_coords: [[x * scale, y * scale, q, q]; 3], ..gray([x, y, 0.0], 1.0) };
                let found = reds(&canvas(multisampled), &[draw(showing(texture), Mode::Quads, squares(count, vertex))]);
                let is_even = found.iter().all(|red| (126..=129).contains(red));
                assert!(is_even, "{kind:?} {format:?} {minify:?}, {count} squares a side, at {lod}: {found:?}");
            }
        }
    }
}

#[test]
fn a_depth_surface_samples_like_a_copy_of_its_depths() {
    for (seed, settings) in (0..18).zip(all_settings().collect::<Vec<_>>().into_iter().cycle()) {
        let scene = generate::scene(Theme::Overdraw, Scale::Full, seed, 0..3);
        let source = Canvas { multisampled: false, depth: canvas(false).depth, ..scene.canvas };
        let [mut lazy, mut read] = [0; 2].map(|_| Fast::new(&source, settings));
        let surface = lazy.target.depth.clone().unwrap();
        lazy.renderer.set_target(&Target { depth: Some(Arc::clone(&surface)), ..Target::default() });
        read.renderer.set_target(&Target { depth: read.target.depth.clone(), ..Target::default() });
        for step in &scene.steps {
            lazy.run(step);
            read.run(step);
        }
        let tiled = lazy.renderer.surface_image(&surface).unwrap();
        // The image must not follow its surface.
        lazy.renderer.clear(&Clear { depth: Some(0.0), ..Clear::default() });
        lazy.renderer.finish();
        let mut copy = Image::new(TexelFormat::Depth, [source.size[0], source.size[1], 1], false).unwrap();
        copy.words_mut().copy_from_slice(bytemuck::cast_slice(&read.picture().depths));

        let compare = (seed % 3 != 0).then_some(Compare::LessEqual);
        let filter = if seed % 4 == 0 { Filter::Nearest } else { Filter::Linear };
        let sampler = Sampler { magnify: filter, minify: filter, mipmap: None, compare, ..Sampler::default() };
        let [found, expected] = [tiled, copy].map(|image| {
            let texture = Texture::new(TextureKind::Plane, vec![Arc::new(image)], sampler);
            let vertex = |x, y| Vertex { tex_coords: [[x, y, 0.6 + 0.4 * x, 1.0]; 3], ..gray([x, y, 0.0], 1.0) };
            render_everywhere(&canvas(false), &[draw(showing(texture), Mode::Quads, squares(2, vertex))]).unwrap()
        });
        assert!(found == expected, "seed {seed}");
    }
}

use std::sync::Arc;

use ferrogl_simd::{I32, Kernel, Lanes, Simd, dispatch};

use crate::memory::Deferred;
use crate::*;

const SIZE: [u32; 2] = [530, 500];

struct Random(u64);

impl Random {
    fn below(&mut self, bound: u32) -> u32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as u32 % bound
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    fn within(&mut self, reach: f32) -> f32 {
        (self.below(1 << 20) as f32 / (1 << 19) as f32 - 1.0) * reach
    }

    fn rect(&mut self) -> Rect {
        let [x, y] = [0; 2].map(|_| self.below(100) as i32 - 30);
        Rect { x, y, width: 400 + self.below(200), height: 400 + self.below(200) }
    }
}

fn draw_triangles(renderer: &mut Renderer, count: u32, radius: f32, random: &mut Random) {
    use Compare::*;
    let mut raster = RasterState { viewport: random.rect(), depth_range: [0.1, 0.9], ..RasterState::default() };
    (raster.scissor, raster.depth_clamp) = (Some(random.rect()).filter(|_| random.below(4) == 0), random.below(4) == 0);
    raster.polygon.offset = PolygonOffset { fill: random.below(2) == 0, factor: 1.5, units: 4.0, ..Default::default() };
    let depth =
        DepthTest { compare: random.pick(&[Less, Less, GreaterEqual, Always, NotEqual]), write: random.below(8) != 0 };
    let fragment = FragmentState { depth: Some(depth), ..FragmentState::default() };
    let state = DrawState { raster: Arc::new(raster), fragment: Arc::new(fragment), ..DrawState::default() };
    let mut triangle = || {
        let center = [0; 3].map(|_| random.within(1.0));
        [0; 3].map(|_| center.map(|v| v + random.within(radius)))
    };
    let corners: Vec<_> = (0..count).flat_map(|_| triangle()).collect();
    let bytes = Bytes::Borrowed(bytemuck::cast_slice(&corners));
    renderer.draw(&Draw {
        state: &state,
        arrays: &[(Attribute::Position, Array { bytes, stride: 12, divisor: 0, format: ArrayFormat::floats(3) })],
        current: &Current::default(),
        indices: None,
        runs: &[Run { mode: Mode::Triangles, first: 0, count: 3 * count }],
        bounds: None,
        instances: 1,
        first_vertex_id: 0,
        layer: None,
    });
}

fn target(size: [u32; 2], bits: Option<u8>, has_color: bool) -> Target {
    let surface = |format| Surface::new(format, size, false).unwrap();
    let colors = has_color.then(|| surface(SurfaceFormat::Color { bits: [8; 4] }).into());
    Target { colors: colors.into_iter().collect(), depth: Some(surface(SurfaceFormat::Depth { bits })), stencil: None }
}

fn start(renderer: &mut Renderer, target: &Target) -> Arc<Surface> {
    renderer.set_target(target);
    renderer.clear(&Clear { scissor: None, colors: [None; _], depth: Some(0.7), stencil: None });
    target.depth.clone().unwrap()
}

/// A colour buffer makes the drawing eager.
fn scene(renderer: &mut Renderer, seed: u64, has_color: bool) -> Arc<Surface> {
    let random = &mut Random(seed);
    let depths = start(renderer, &target(SIZE, random.pick(&[Some(16), Some(24), None]), has_color));
    for _ in 0..4 {
        let (count, radius) = random.pick(&[(2, 3.0), (20, 0.4), (200, 0.08), (800, 0.02)]);
        draw_triangles(renderer, count, radius, random);
    }
    depths
}

fn read(renderer: &mut Renderer, depths: &Arc<Surface>) -> Vec<u32> {
    let [width, height] = depths.size();
    let (mut words, stride) = (vec![0; (width * height) as usize], 4 * width as usize);
    let rows = Rows { layout: Layout::Depth, stride, top_down: false };
    renderer.read(depths, Rect { x: 0, y: 0, width, height }, rows, bytemuck::cast_slice_mut(&mut words));
    words
}

struct Probe<'a>(&'a Deferred, [Lanes<i32>; 2]);

impl Kernel for Probe<'_> {
    type Output = [Lanes<u32>; 4];
    fn run<S: Simd>(self) -> Self::Output {
        self.0.corners::<S>(self.1.each_ref().map(I32::load), u16::MAX).map(I32::lanes)
    }
}

#[test]
fn depths_that_were_put_off_have_the_bits_of_drawn_ones() {
    for (seed, simd) in (0..30).zip(SimdLevel::offered().collect::<Vec<_>>().into_iter().cycle()) {
        let renderer = &mut Renderer::new(Settings { simd, ..Settings::default() });
        let [eager, lazy] = [true, false].map(|has_color| scene(renderer, seed, has_color));
        let (expected, image) = (read(renderer, &eager), renderer.surface_image(&lazy).unwrap());
        assert!(expected.iter().any(|&depth| depth != expected[0]));
        let deferred = image.layers[0].deferred().expect("the drawing is put off");
        assert!(read(renderer, &lazy) == expected, "seed {seed}");

        // The picture outlives the surface's pixels. Its tiles are sketched at first, and drawn later.
        start(renderer, &Target { depth: Some(lazy), ..Target::default() });
        renderer.finish();
        let random = &mut Random(seed);
        for _ in 0..3000 {
            let (corner, spread) = (SIZE.map(|side| random.below(side)), random.pick(&[4, 40, 500]));
            let at = [0, 1]
                .map(|axis| Lanes([0; 16].map(|_| ((corner[axis] + random.below(spread)) % (SIZE[axis] - 1)) as i32)));
            for (corner, found) in (0..).zip(dispatch(simd, Probe(deferred, at))) {
                for (lane, found) in found.0.into_iter().enumerate() {
                    let (x, y) = (at[0].0[lane] as u32 + corner % 2, at[1].0[lane] as u32 + corner / 2);
                    assert_eq!(found, expected[(y * SIZE[0] + x) as usize], "seed {seed}, at ({x}, {y})");
                }
            }
        }
    }
}

#[test]
fn triangles_that_outweigh_the_surface_are_drawn_at_once() {
    let renderer = &mut Renderer::new(Settings::default());
    let depths = start(renderer, &target(SIZE, None, false));
    draw_triangles(renderer, 60_000, 0.02, &mut Random(1));
    assert!(renderer.surface_image(&depths).unwrap().layers[0].deferred().is_none());
}

#[test]
fn a_shadow_map_keeps_no_earlier_picture_alive() {
    let renderer = &mut Renderer::new(Settings::default());
    let target = target(SIZE, None, false);
    let depths = start(renderer, &target);
    let image = Arc::new(renderer.surface_image(&depths).unwrap());
    let texture = Arc::new(Texture::new(TextureKind::Plane, vec![Arc::clone(&image)], Sampler::default()));
    let mut fragment = FragmentState::default();
    fragment.units[0] = Some(TextureUnit { texture, lod_bias: 0.0, combiner: None });
    start(renderer, &target);
    let state = DrawState { fragment: Arc::new(fragment), ..DrawState::default() };
    let source = PixelSource::Bitmap { width: 8, height: 1, bits: &[0xff] };
    renderer.draw_pixels(PixelDraw { state: &state, vertex: &WindowVertex::default(), zoom: [1.0; 2], source });
    drop(state);
    assert!(renderer.surface_image(&depths).unwrap().layers[0].deferred().is_some());
    assert_eq!(Arc::strong_count(&image), 1);
}

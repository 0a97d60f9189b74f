//! Makes scenes from seeds.

mod fragment;
mod geometry;
mod mesh;
mod texture;

use std::sync::Arc;

use ferrogl_raster::*;

use super::random::Random;
use super::scene::{Canvas, Mesh, Scene, Step};

/// What a scene dwells on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Theme {
    /// Triangles of all sizes, lit and clipped, over several tiles.
    Geometry,
    /// Points and lines.
    Strokes,
    Textures,
    /// Fog, the tests, blending and masks.
    Fragments,
    /// Layers of opaque draws under the depth test, which a renderer may skip or reorder.
    Overdraw,
    /// More tiny triangles than one task takes.
    Crowd,
    Mixed,
    /// Also state whose pixels the reference does not know.
    Unspecified,
}

impl Theme {
    /// Whether to switch on a state that belongs to `theme`.
    fn wants(self, theme: Self, random: &mut Random) -> bool {
        match self {
            _ if self == theme => random.flag(),
            _ if theme == Self::Unspecified => false,
            Self::Mixed | Self::Unspecified => random.one_in(3),
            _ => random.one_in(16),
        }
    }
}

/// How much work a scene is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    Full,
    /// About a hundred pixels, a few primitives and small textures, for fuzzing.
    Tiny,
}

/// A step for each seed, so that a change in one of them leaves most of the scene as it was.
pub fn scene(theme: Theme, scale: Scale, seed: u64, step_seeds: impl IntoIterator<Item = u64>) -> Scene {
    let random = &mut Random(seed);
    let canvas = canvas(theme, scale, random);
    let mut state = geometry::state(theme, &canvas, random);
    state.fragment = fragment::state(theme, scale, &state, random);
    let mut steps = vec![Step::Clear(Clear {
        scissor: None,
        colors: [Some(color_clear([0xff; 4], random)); _],
        depth: Some(random.pick(&[1.0, 1.0, 0.6])),
        stencil: Some((random.pick(&[0, 1, 0xff]), 0xff)),
    })];
    let mut last_mesh: Option<Arc<Mesh>> = None;
    for (number, step_seed) in (1..).zip(step_seeds) {
        let random = &mut Random(Random(seed ^ number << 32).bits() ^ step_seed);
        if random.one_in(3) {
            state = geometry::state(theme, &canvas, random);
            state.fragment = fragment::state(theme, scale, &state, random);
            last_mesh = None;
        } else if !random.one_in(3) {
            state.fragment = fragment::state(theme, scale, &state, random);
        }
        steps.push(match (random.below(16), &last_mesh) {
            (0, _) => Step::Flush,
            (1, _) => Step::Clear(clear(&canvas, random)),
            // A second pass over the same vertices.
            (2..5, Some(mesh)) => Step::Draw(state.clone(), Arc::clone(mesh)),
            (5..8, _) if theme == Theme::Unspecified => pixels(scale, &canvas, &state, random),
            _ => {
                Step::Draw(state.clone(), last_mesh.insert(Arc::new(mesh::mesh(theme, scale, &state, random))).clone())
            }
        });
    }
    Scene { canvas, steps }
}

fn canvas(theme: Theme, scale: Scale, random: &mut Random) -> Canvas {
    let multisampled = random.one_in(3);
    let longest = if theme == Theme::Textures || multisampled { 80 } else { 150 };
    let color = match random.below(10) {
        0 => SurfaceFormat::Color { bits: [8, 8, 8, 0] },
        1 => SurfaceFormat::Color { bits: random.pick(&[[5, 6, 5, 0], [4; 4], [5, 5, 5, 1]]) },
        2 => SurfaceFormat::DeepColor { alpha: random.flag() },
        _ => SurfaceFormat::Color { bits: [8; 4] },
    };
    let depth = SurfaceFormat::Depth { bits: random.pick(&[Some(24), Some(24), Some(16), None]) };
    Canvas {
        size: match scale {
            Scale::Full => [0; 2].map(|_| (longest - random.below(longest * 2 / 3)) as u32),
            // The long ones cross from one tile to the next.
            Scale::Tiny => random.pick(&[[6, 5], [9, 7], [5, 10], [8, 8], [7, 6], [10, 5], [67, 2], [2, 66]]),
        },
        multisampled,
        color,
        depth: (!random.one_in(8)).then_some(depth),
        stencil: !random.one_in(4),
    }
}

/// It covers much of the canvas, and may stick out.
fn rectangle(canvas: &Canvas, random: &mut Random) -> Rect {
    let [x, y] = canvas.size.map(|side| random.below(side as usize / 2) as i32 - side as i32 / 6);
    let [width, height] = canvas.size.map(|side| side / 2 + random.below(side as usize * 2 / 3) as u32);
    Rect { x, y, width, height }
}

fn write_mask(random: &mut Random) -> [u8; 4] {
    [0; 4].map(|_| random.pick(&[0, 0xff]))
}

fn color_clear(mask: [u8; 4], random: &mut Random) -> ColorClear {
    ColorClear { value: ColorValue::Float(random.array(0.0, 1.0)), mask, srgb: false }
}

fn clear(canvas: &Canvas, random: &mut Random) -> Clear {
    let mask = if random.flag() { [0xff; 4] } else { write_mask(random) };
    Clear {
        scissor: random.flag().then(|| rectangle(canvas, random)),
        colors: [random.flag().then(|| color_clear(mask, random)); _],
        depth: random.flag().then(|| random.between(0.3, 1.0)),
        stencil: random.flag().then(|| (random.bits() as u8, random.pick(&[0xff, 0x0f]))),
    }
}

fn pixels(scale: Scale, canvas: &Canvas, state: &DrawState, random: &mut Random) -> Step {
    let [x, y] = canvas.size.map(|side| random.between(-10.0, side as f32));
    let position = [x, y, random.between(0.0, 1.0), 1.0];
    let longest = if scale == Scale::Tiny { 12 } else { 70 };
    let size = [1 + random.below(longest) as u32, 1 + random.below(longest) as u32, 1];
    Step::Pixels {
        state: state.clone(),
        at: WindowVertex { position, color: random.array(0.0, 1.0), ..WindowVertex::default() },
        zoom: if random.flag() { [1.0; 2] } else { random.array(-3.0, 3.0) },
        image: texture::image(texture::format(random), size, false, random),
        is_bitmap: random.flag(),
    }
}

//! How the attributes of the visible primitives change across the window.
//!
//! An attribute is `start + slopes · place`, and so is exact where it is constant.

use ferrogl_simd::{Quad, each};

use super::batch::PRIMITIVES;
use super::layout::{POINT_COORD_ROW, RowSet};
use super::pipeline::{Pipeline, Shading};
use super::primitive::Primitive;
use crate::state::{Class, Vec4};

/// The first rows of a primitive in the table. This one has its origin and perspective.
pub const ORIGIN: usize = 0;
/// Its depth and that one's slopes, then all ones for a back face.
pub const DEPTH: usize = 1;
/// The weights of its second and third corner.
pub const WEIGHTS: usize = 2;

const MAX_ROWS: usize = POINT_COORD_ROW as usize + 1;
pub const MAX_STRIDE: usize = 3 * MAX_ROWS;

/// What holds for one row of attributes in all the primitives. Stages use it to skip work, never to change a result.
#[derive(Clone, Copy, Default)]
pub struct Summary {
    /// Where the row's start and two slopes lie among a primitive's rows of the table.
    pub at: usize,
    /// The attributes that change within some primitive.
    pub varies: [bool; 4],
    /// The attributes that have one value everywhere.
    pub common: [Option<f32>; 4],
}

pub struct Gradients {
    /// For each primitive, its first rows, then three rows for each row of its vertices.
    /// `MAX_STRIDE` rows can be read from any primitive's first.
    pub table: Vec<Vec4>,
    pub stride: usize,
    summaries: [Summary; MAX_ROWS],
    pub has_perspective: bool,
    /// Whether the table has `DEPTH`, and `WEIGHTS`.
    pub has_depth: bool,
    pub has_weights: bool,
}

impl Default for Gradients {
    fn default() -> Self {
        let summaries = [Summary::default(); MAX_ROWS];
        Self { table: Vec::new(), stride: 0, summaries, has_perspective: false, has_depth: false, has_weights: false }
    }
}

/// The primitives that get gradients, and the rows of their vertices.
#[derive(Clone, Copy)]
pub struct Visible<'a> {
    pub rows: &'a [Vec4],
    pub primitives: &'a [Primitive; PRIMITIVES],
    pub numbers: &'a [u16],
}

impl<'a> Visible<'a> {
    #[inline(always)]
    fn iter(self) -> impl Iterator<Item = &'a Primitive> {
        self.numbers.iter().map(move |&number| &self.primitives[usize::from(number) % PRIMITIVES])
    }
}

impl Gradients {
    pub fn summary(&self, row: u32) -> Summary {
        self.summaries[row as usize]
    }

    #[inline(always)]
    pub fn prepare(&mut self, pipeline: &Pipeline, class: Class, rows: RowSet, visible: Visible<'_>) {
        let (layout, shader) =
            (&pipeline.layout, if let Shading::Shader(ready) = &pipeline.shading { Some(ready) } else { None });
        self.has_weights =
            pipeline.by_samples && class == Class::Polygon && shader.is_some_and(|ready| ready.reads_centroids());
        self.has_depth = pipeline.tests_late(class) || shader.is_some_and(|ready| ready.reads_depth_or_side());
        let first_rows = 1 + if self.has_weights { WEIGHTS } else { usize::from(self.has_depth) };
        self.stride = first_rows + 3 * rows.len();
        self.table.resize(self.table.len().max(self.stride * visible.numbers.len() + MAX_STRIDE), [0.0; 4]);
        self.prepare_first_rows(visible, first_rows);

        // Fixed function has its colours scaled to 16 bits here, once.
        let color_scale = if shader.is_some() || pipeline.fragment.indexed { 1.0 } else { 65535.0 };
        for (row, at) in rows.iter().zip((first_rows..).step_by(3)) {
            let corners = if layout.flat.contains(row) { [2; 3] } else { [0, 1, 2] };
            self.summaries[row as usize] = if layout.is_color(row) {
                self.prepare_row(visible, at, |primitive, k| {
                    let row = primitive.vertices[corners[k] % 4] + row + layout.to_back * primitive.back();
                    Quad(visible.rows[row as usize]) * Quad::splat(color_scale)
                })
            } else if row == POINT_COORD_ROW || class == Class::Point && layout.sprite.contains(row) {
                self.prepare_sprite_row(visible, at, pipeline.sprite_from_bottom)
            } else if layout.flat.contains(row) {
                self.prepare_flat_row(visible, at, row)
            } else if row != layout.coverage || pipeline.is_smooth(class) {
                self.prepare_row(visible, at, |primitive, k| Quad(visible.rows[(primitive.vertices[k] + row) as usize]))
            } else {
                continue;
            };
        }
    }

    #[inline(always)]
    fn prepare_first_rows(&mut self, visible: Visible<'_>, count: usize) {
        const BOTH_SIGNS: u64 = 1 << 31 | 1 << 63;
        let mut perspective = 0;
        for (primitive, out) in visible.iter().zip(self.table.chunks_exact_mut(self.stride)) {
            let planes = &primitive.planes;
            out[ORIGIN] = bytemuck::cast([planes.origin, planes.perspective]);
            perspective |= bytemuck::cast::<_, u64>(planes.perspective);
            if count > DEPTH {
                let [x, y] = planes.depth_slope;
                out[DEPTH] = [planes.depth, x, y, f32::from_bits(primitive.back().wrapping_neg())];
            }
            if count > WEIGHTS {
                out[WEIGHTS] = bytemuck::cast(planes.weights);
            }
        }
        self.has_perspective = perspective & !BOTH_SIGNS != 0;
    }

    /// `value` gives the row of one of a primitive's corners.
    #[inline(always)]
    fn prepare_row(&mut self, visible: Visible<'_>, at: usize, value: impl Fn(&Primitive, usize) -> Quad) -> Summary {
        let reference = visible.iter().next().map(|primitive| value(primitive, 0)).unwrap_or_default();
        let (mut within, mut between) = (Quad::default(), Quad::default());
        for (primitive, out) in visible.iter().zip(self.table.chunks_exact_mut(self.stride)) {
            let start = value(primitive, 0);
            let rises = each!(2, |k| value(primitive, k + 1) - start);
            let weights = &primitive.planes.weights;
            let [x, y] = each!(2, |a| rises[0] * Quad::splat(weights[0][a]) + rises[1] * Quad::splat(weights[1][a]));
            out[at..at + 3].copy_from_slice(&[start.0, x.0, y.0]);
            (within, between) = (within | rises[0] | rises[1], between | (start - reference));
        }
        let varies = each!(4, |c| within.0[c] != 0.0);
        Summary { at, varies, common: each!(4, |c| (!varies[c] && between.0[c] == 0.0).then_some(reference.0[c])) }
    }

    /// It may hold integers, so no arithmetic touches it.
    fn prepare_flat_row(&mut self, visible: Visible<'_>, at: usize, row: u32) -> Summary {
        for (primitive, out) in visible.iter().zip(self.table.chunks_exact_mut(self.stride)) {
            out[at] = visible.rows[(primitive.vertices[2] + row) as usize];
        }
        Summary { at, ..Summary::default() }
    }

    fn prepare_sprite_row(&mut self, visible: Visible<'_>, at: usize, from_bottom: bool) -> Summary {
        for (primitive, out) in visible.iter().zip(self.table.chunks_exact_mut(self.stride)) {
            let step = primitive.planes.weights[0][0];
            let upwards = if from_bottom { step } else { -step };
            out[at..at + 3].copy_from_slice(&[[0.5, 0.5, 0.0, 1.0], [step, 0.0, 0.0, 0.0], [0.0, upwards, 0.0, 0.0]]);
        }
        Summary { at, varies: [true, true, false, false], common: [None, None, Some(0.0), Some(1.0)] }
    }
}

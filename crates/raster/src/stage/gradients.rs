//! How the attributes of the visible primitives change across the window.
//!
//! An attribute is `start + slopes · place`, and so is exact where it is constant.

use ferrogl_simd::math::round;
use ferrogl_simd::{Quad, each};

use crate::stage::primitive::Primitive;
use crate::stage::program::{Program, VertexLayout};
use crate::state::Vec4;
use crate::tile::PRIMITIVES;

pub const MAX_STRIDE: usize = 3 * VertexLayout::MAX_ROWS;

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

#[derive(Default)]
pub struct Gradients {
    /// For each primitive, its origin and perspective, then three rows for each row of its vertices.
    /// `MAX_STRIDE` rows can be read from any primitive's first.
    pub table: Vec<Vec4>,
    pub stride: usize,
    summaries: [Summary; VertexLayout::MAX_ROWS],
    pub has_perspective: bool,
    pub smooth: bool,
    pub common_color: Option<[u16; 4]>,
}

impl Gradients {
    pub fn summary(&self, row: u32) -> Summary {
        self.summaries[row as usize]
    }

    #[inline(always)]
    pub fn prepare(
        &mut self,
        rows: &[Vec4],
        program: &Program,
        smooth: bool,
        primitives: &[Primitive; PRIMITIVES],
        visible: &[u16],
    ) {
        let layout = &program.layout;
        let last_color = layout.color.max(layout.secondary);
        let primitives = visible.iter().map(|&number| &primitives[usize::from(number) % PRIMITIVES]);
        let stride = 1 + 3 * (layout.rows - layout.to_back - 1) as usize;
        (self.stride, self.smooth) = (stride, smooth);
        self.table.resize(self.table.len().max(stride * visible.len() + MAX_STRIDE), [0.0; 4]);

        let mut perspective = 0;
        for (primitive, out) in primitives.clone().zip(self.table.chunks_exact_mut(stride)) {
            out[0] = bytemuck::cast([primitive.planes.origin, primitive.planes.perspective]);
            perspective |= bytemuck::cast::<_, u64>(primitive.planes.perspective);
        }
        self.has_perspective = perspective & !(1 << 31 | 1 << 63) != 0;

        let used = (1..last_color + 1).chain(last_color + layout.to_back + 1..layout.rows);
        for (row, at) in used.zip((1..).step_by(3)).filter(|&(row, _)| smooth || row != layout.coverage) {
            let is_color = row <= last_color;
            // Colours are scaled to 16 bits here, once.
            let scale = Quad::splat(if is_color && !program.fragment.indexed { 65535.0 } else { 1.0 });
            let to_back = if is_color { layout.to_back } else { 0 };
            let corners = if is_color && program.flat { [2; 3] } else { [0, 1, 2] };
            let value = |primitive: &Primitive, k: usize| {
                Quad(rows[(primitive.vertices[corners[k] % 4] + row + to_back * primitive.back()) as usize]) * scale
            };
            let reference = primitives.clone().next().map(|primitive| value(primitive, 0)).unwrap_or_default();
            let (mut within, mut between) = (Quad::default(), Quad::default());
            for (primitive, out) in primitives.clone().zip(self.table.chunks_exact_mut(stride)) {
                let start = value(primitive, 0);
                let rises = each!(2, |k| value(primitive, k + 1) - start);
                let weights = &primitive.planes.weights;
                let [x, y] =
                    each!(2, |a| rises[0] * Quad::splat(weights[0][a]) + rises[1] * Quad::splat(weights[1][a]));
                out[at..at + 3].copy_from_slice(&[start.0, x.0, y.0]);
                (within, between) = (within | rises[0] | rises[1], between | (start - reference));
            }
            let varies = each!(4, |c| within.0[c] != 0.0);
            let common = each!(4, |c| (!varies[c] && between.0[c] == 0.0).then_some(reference.0[c]));
            self.summaries[row as usize] = Summary { at, varies, common };
        }
        self.common_color = match self.summary(layout.color).common {
            _ if layout.color == 0 => Some([0; 4]),
            [Some(r), Some(g), Some(b), Some(a)] if !program.fragment.indexed => {
                Some(each!(4, |c| round([r, g, b, a][c]).clamp(0, 65535) as u16))
            }
            _ => None,
        };
    }
}

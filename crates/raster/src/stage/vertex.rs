//! The seam of the vertex stage.
//!
//! Positions come first and alone, so that culling spares the other work for the vertices that it drops.

use ferrogl_simd::{F32, Quad, Simd, each, prefetch_to_write};

use super::layout::VertexLayout;
use super::position::{Positions, Viewport};
use crate::state::Vec4;

/// Works on one list of vertices.
pub trait VertexStage<S: Simd> {
    /// Replaces `positions` with those of all vertices.
    fn positions(&mut self, viewport: &Viewport, positions: &mut Positions);

    /// Fills the rows of the vertices that are left, one vertex after another.
    fn varyings(&mut self, left: &VerticesLeft<'_>, rows: &mut [Vec4]);
}

/// Which sides of a vertex some primitive shows.
#[derive(Clone, Copy, Default)]
pub struct Sides(pub [bool; 2]);

impl Sides {
    pub const BOTH: Self = Self([true; 2]);

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0[0] | self.0[1]
    }
}

/// The vertices that culling has left.
pub struct VerticesLeft<'a> {
    pub layout: &'a VertexLayout,
    /// Their places in the list of all.
    pub used: &'a [u32],
    /// For all vertices.
    pub positions: &'a Positions,
    pub sides: &'a [Sides],
}

impl VerticesLeft<'_> {
    pub fn shade<S: Simd>(&self, stage: &mut dyn VertexStage<S>, rows: &mut [Vec4]) {
        let Self { layout, used, positions, .. } = *self;
        if layout.rows == 1 {
            return rows.iter_mut().zip(used).for_each(|(row, &vertex)| *row = positions.window[vertex as usize]);
        }
        stage.varyings(self, rows);
        if layout.clip_w != 0 {
            for (rows, &vertex) in rows.chunks_exact_mut(layout.rows as usize).zip(used) {
                let w = Quad::splat(positions.clip(vertex)[3]);
                rows[layout.clip_w as usize] = w.0;
                layout.linear.iter().for_each(|row| rows[row as usize] = (Quad(rows[row as usize]) * w).0);
            }
        }
    }
}

/// Stores vectors into the rows of up to sixteen vertices.
pub struct RowWriter<'a> {
    rows: &'a mut [Vec4],
    stride: usize,
    clamps_colors: bool,
}

impl<'a> RowWriter<'a> {
    /// Stores the positions of `vertices`.
    #[inline(always)]
    pub fn new(rows: &'a mut [Vec4], left: &VerticesLeft<'_>, vertices: &[u32], clamps_colors: bool) -> Self {
        let stride = left.layout.rows as usize;
        // A chunk has left the cache since it was last used. The next group's rows load while this one is shaded.
        (rows.len()..2 * rows.len()).step_by(4).for_each(|first_of_line| prefetch_to_write(rows, first_of_line));
        for (rows, &vertex) in rows.chunks_exact_mut(stride).zip(vertices) {
            rows[0] = left.positions.window[vertex as usize];
        }
        Self { rows, stride, clamps_colors }
    }

    #[inline(always)]
    pub fn color<S: Simd>(&mut self, row: u32, color: [F32<S>; 4]) {
        self.row(row, if self.clamps_colors { each!(4, |c| color[c].clamp(0.0, 1.0)) } else { color });
    }

    #[inline(always)]
    pub fn row<S: Simd>(&mut self, row: u32, columns: [F32<S>; 4]) {
        let values = F32::to_rows(columns);
        let rows = &mut self.rows[row as usize..];
        for (lane, value) in values.iter().enumerate() {
            let Some(row) = rows.get_mut(lane * self.stride) else { break };
            *row = *value;
        }
    }
}

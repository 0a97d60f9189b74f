//! Gives primitives their flat values. The tiles read those from the last corner alone.

use super::assemble::Assembly;
use super::bin::Chunk;
use crate::stage::layout::VertexLayout;

/// What is the same all over one primitive.
#[derive(Clone, Copy)]
pub struct FlatValues {
    /// Where the rows of the provoking vertex start.
    provoking: u32,
    id: Option<u32>,
}

impl FlatValues {
    /// `rows` has the first row of each vertex.
    #[inline(always)]
    pub fn of(assembly: &Assembly, primitive: usize, rows: &[u32]) -> Self {
        let last_corner = || assembly.corners[(primitive + 1) * assembly.corners_each - 1];
        let provoking = assembly.provoking.get(primitive).copied().unwrap_or_else(last_corner);
        Self { provoking: rows[provoking as usize], id: assembly.ids.get(primitive).copied() }
    }

    /// Rows like those from `own` on, but with these values. Other primitives share a vertex, so a change needs a copy.
    #[inline(always)]
    pub fn apply(self, chunk: &mut Chunk, layout: &VertexLayout, own: u32) -> u32 {
        let bits = |row: u32| bytemuck::cast::<_, u128>(chunk.rows[row as usize]);
        let is_alike = || layout.flat.iter().all(|row| bits(own + row) == bits(self.provoking + row));
        if self.id.is_none() && (own == self.provoking || is_alike()) {
            return own;
        }
        let copy = chunk.copy_rows(own, layout.rows);
        for row in layout.flat.iter() {
            chunk.rows[(copy + row) as usize] = chunk.rows[(self.provoking + row) as usize];
        }
        if let Some(id) = self.id {
            chunk.rows[(copy + layout.primitive_id) as usize] = bytemuck::cast([id; 4]);
        }
        copy
    }
}

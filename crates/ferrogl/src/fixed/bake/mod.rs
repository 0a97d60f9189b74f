//! Gathers the geometry of a display list, so that a stretch of vertex calls becomes one [`Block`].

mod block;
mod pack;

use crate::Primitive;
use crate::context::command::Listable;
use crate::fixed::immediate::batch::Batch;
use crate::prelude::*;
use crate::vertex::{Slot, Slots};
use block::{Block, Piece};
use ferrogl_raster::{Vec4, with_default_float_mode};

/// A block is closed at the first chance after this many vertices. One outside the view is skipped as a whole.
const BLOCK_VERTICES: usize = 16384;

#[derive(Default)]
pub(crate) struct Baker {
    batch: Batch,
    pieces: Vec<Piece>,
    /// The attributes that the list has set since its last other command.
    known: Slots,
    /// For each of those, how many vertices came first, and so take the value that is current when the list is called.
    inherited: [usize; Slot::ARRAYS],
    /// The values come from arrays, and do not become current.
    is_from_arrays: bool,
}

impl Topic for Baker {}

impl Baker {
    /// The piece that a vertex would join.
    fn open_piece(&mut self) -> Option<&mut Piece> {
        self.pieces.last_mut().filter(|piece| !piece.ends)
    }

    fn start_piece(&mut self, mode: Option<Primitive>, is_one_command: bool) -> Result {
        self.pieces.try_reserve(1)?;
        self.pieces.push(Piece { mode, count: 0, ends: false, is_cut: false, is_one_command });
        Ok(())
    }

    /// Vertices and `glEnd` may belong to a `glBegin` outside the list.
    fn continued_piece(&mut self) -> Result<&mut Piece> {
        if self.open_piece().is_none() {
            self.start_piece(None, false)?;
        }
        let last = self.pieces.len() - 1;
        Ok(&mut self.pieces[last])
    }
}

impl Context {
    /// Records the geometry gathered so far. Called before any other command is recorded, and by `glEndList`.
    pub(super) fn flush_baked(&mut self) -> Result {
        let outcome = self.close_block();
        self.bake.known = Slots::NONE;
        outcome
    }

    fn close_block(&mut self) -> Result {
        let baker = &mut self.bake;
        if baker.pieces.is_empty() && (baker.known == Slots::NONE || baker.is_from_arrays) {
            return Ok(());
        }
        let block = with_default_float_mode(|| Block::new(baker));
        baker.batch.clear();
        baker.pieces.clear();
        baker.inherited.fill(0);
        let block = block?;
        self.record(move |gl| block.call(gl))
    }

    /// Closes the block between two primitives, if that is where the list is. Says whether it was.
    fn try_cut_block(&mut self) -> Result<bool> {
        let Some(piece) = self.bake.open_piece() else {
            self.close_block()?;
            return Ok(true);
        };
        let Piece { mode: Some(mode), count, is_one_command, .. } = *piece else { return Ok(false) };
        if count == 0 {
            self.bake.pieces.pop();
        } else if mode.can_end_after(count) {
            (piece.ends, piece.is_cut) = (true, true);
        } else {
            return Ok(false);
        }
        self.close_block()?;
        self.bake.start_piece(Some(mode), is_one_command)?;
        Ok(true)
    }

    fn bake_attribute(&mut self, slot: Slot, value: Vec4) -> Result {
        if !self.bake.known.has(slot) {
            if self.bake.batch.len() > 0 && !self.try_cut_block()? {
                self.bake.inherited[slot.index()] = self.bake.batch.len();
            }
            self.bake.known.set(slot, true);
        }
        self.bake.batch.set(slot, value)
    }

    fn bake_vertex(&mut self, position: Vec4) -> Result {
        if self.bake.batch.len() >= BLOCK_VERTICES {
            self.try_cut_block()?;
        }
        self.bake.continued_piece()?;
        self.bake.batch.push(position)?;
        self.bake.continued_piece()?.count += 1;
        Ok(())
    }

    fn bake_end(&mut self) -> Result {
        self.bake.continued_piece()?.ends = true;
        Ok(())
    }

    pub(crate) fn compile_attribute(&mut self, slot: Slot, value: Vec4) -> Result {
        self.add_to_list(|gl| gl.bake_attribute(slot, value)).and(self.execute_too(|gl| gl.attribute(slot, value)))
    }

    /// Whether the open list has a `glBegin` that it has not ended.
    pub(crate) fn is_compiling_block(&mut self) -> bool {
        self.bake.open_piece().is_some_and(|piece| piece.mode.is_some())
    }

    pub(crate) fn compile_vertex(&mut self, position: Vec4) -> Result {
        self.add_to_list(|gl| gl.bake_vertex(position)).and(self.execute_too(|gl| gl.emit(position)))
    }

    #[inline(never)]
    pub(crate) fn compile_begin(&mut self, mode: Primitive) -> Result {
        self.add_to_list(|gl| gl.bake.start_piece(Some(mode), false)).and(self.execute_too(|gl| gl.begin(mode)))
    }

    #[inline(never)]
    pub(crate) fn compile_end(&mut self) -> Result {
        self.add_to_list(Self::bake_end).and(self.execute_too(Self::end))
    }

    /// A material that follows `glBegin` at once is recorded before it, which leaves the primitive whole.
    #[inline(never)]
    pub(crate) fn compile_material(&mut self, command: impl Listable) -> Result {
        let begun = self.bake.pieces.pop_if(|piece| piece.mode.is_some() && piece.count == 0 && !piece.ends);
        let is_moved = begun.is_some();
        let outcome = self.compile(move |gl| {
            if is_moved {
                gl.keep_materials_for_begin();
            }
            command(gl)
        });
        self.bake.pieces.extend(begun);
        outcome
    }

    pub(crate) fn bake_polygon(&mut self, corners: &[Vec4]) -> Result {
        self.add_to_list(|gl| {
            gl.bake.start_piece(Some(Primitive::Polygon), true)?;
            corners.iter().try_for_each(|&corner| gl.bake_vertex(corner))?;
            gl.bake_end()
        })
    }

    /// Records a draw from arrays, given the attributes of its vertices, each vertex's position last.
    pub(crate) fn bake_arrays(
        &mut self,
        mode: Primitive,
        mut attributes: impl Iterator<Item = (Slot, Vec4)>,
    ) -> Result {
        self.add_to_list(|gl| {
            gl.flush_baked()?;
            gl.bake.start_piece(Some(mode), true)?;
            gl.bake.is_from_arrays = true;
            attributes.try_for_each(|(slot, value)| match slot {
                Slot::POSITION => gl.bake_vertex(value),
                _ => gl.bake_attribute(slot, value),
            })?;
            gl.bake_end()?;
            gl.flush_baked()?;
            gl.bake.is_from_arrays = false;
            Ok(())
        })
    }
}

//! Vertices gathered one call at a time.
//!
//! A vertex stores only its position. An attribute's column catches up when its value is about to change, so the
//! attributes that a program leaves alone cost nothing, and no vertex format has to be known beforehand.

use crate::prelude::*;
use crate::vertex::{PADDING, Slot, Slots, Values, initial_values};
use ferrogl_raster::Vec4;

/// The room that an empty column keeps. Only a block that cannot be split needs more.
const KEPT_VERTICES: usize = 1 << 16;

pub(crate) struct Batch {
    pub values: Values,
    columns: [Vec<Vec4>; Slot::COUNT],
    /// The columns that are not empty.
    used: Slots,
}

impl Default for Batch {
    fn default() -> Self {
        Self { values: initial_values(), columns: [const { Vec::new() }; _], used: Slots::NONE }
    }
}

impl Batch {
    #[inline]
    pub fn len(&self) -> usize {
        self.column(Slot::POSITION).len()
    }

    #[inline]
    pub fn column(&self, slot: Slot) -> &[Vec4] {
        &self.columns[slot.index()]
    }

    /// Fails when it would have to allocate.
    #[inline(always)]
    pub fn try_push(&mut self, position: Vec4) -> bool {
        let positions = &mut self.columns[Slot::POSITION.index()];
        let has_room = positions.len() < positions.capacity();
        if has_room {
            positions.push(position);
        }
        has_room
    }

    pub fn push(&mut self, position: Vec4) -> Result {
        self.columns[Slot::POSITION.index()].try_reserve(1)?;
        self.try_push(position);
        Ok(())
    }

    /// Fails when the column is more than one vertex behind, or would have to allocate.
    #[inline(always)]
    pub fn try_set(&mut self, slot: Slot, value: Vec4) -> bool {
        let count = self.len();
        let column = &mut self.columns[slot.index()];
        if column.len() != count {
            if column.is_empty() || column.len() + 1 != count || column.len() >= column.capacity() {
                return false;
            }
            column.push(self.values[slot.index()]);
        }
        self.values[slot.index()] = value;
        true
    }

    #[inline]
    pub fn set(&mut self, slot: Slot, value: Vec4) -> Result {
        if !self.try_set(slot, value) {
            self.fill(slot)?;
            self.values[slot.index()] = value;
        }
        Ok(())
    }

    /// Sets an attribute whose current value is kept elsewhere.
    pub fn change(&mut self, slot: Slot, old: Vec4, new: Vec4) -> Result {
        self.values[slot.index()] = old;
        self.set(slot, new)
    }

    /// Brings a column to its full length.
    #[inline(never)]
    pub fn fill(&mut self, slot: Slot) -> Result {
        let count = self.len();
        let column = &mut self.columns[slot.index()];
        column.try_reserve(count - column.len())?;
        column.resize(count, self.values[slot.index()]);
        self.used.set(slot, true);
        Ok(())
    }

    /// Brings the columns in use to their full length, and returns them. The position is one.
    pub fn complete(&mut self) -> Result<Slots> {
        self.used.set(Slot::POSITION, true);
        for slot in self.used {
            if self.column(slot).len() != self.len() {
                self.fill(slot)?;
            }
        }
        Ok(self.used)
    }

    /// Changes a vertex's value in a complete column, and returns the old one.
    pub fn replace(&mut self, slot: Slot, vertex: usize, value: Vec4) -> Vec4 {
        std::mem::replace(&mut self.columns[slot.index()][vertex], value)
    }

    /// Keeps only these vertices of a complete batch. They must be in rising order.
    pub fn retain(&mut self, vertices: &[usize]) {
        for slot in self.used {
            let column = &mut self.columns[slot.index()];
            for (to, &from) in vertices.iter().enumerate() {
                column[to] = column[from];
            }
            column.truncate(vertices.len());
        }
    }

    pub fn clear(&mut self) {
        self.used.set(Slot::POSITION, true);
        for slot in std::mem::take(&mut self.used) {
            self.columns[slot.index()].clear();
            self.columns[slot.index()].shrink_to(KEPT_VERTICES);
        }
    }
}

/// What the renderer can skip in a column.
pub(crate) struct Summary {
    /// The value of all vertices, if they agree.
    pub constant: Option<Vec4>,
    /// The components after these are padding.
    pub components: u8,
}

impl Summary {
    pub fn of(column: &[Vec4]) -> Self {
        let first = column.first().copied().unwrap_or(PADDING);
        let mut varying = [0; 4];
        for value in column {
            varying = std::array::from_fn(|index| varying[index] | (value[index].to_bits() ^ first[index].to_bits()));
        }
        let is_needed = |index: usize| varying[index] != 0 || first[index].to_bits() != PADDING[index].to_bits();
        let components = (1..4).rfind(|&index| is_needed(index)).unwrap_or(0) as u8 + 1;
        Self { constant: (varying == [0; 4]).then_some(first), components }
    }
}

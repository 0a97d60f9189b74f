//! Copies a draw's vertices one by one, in the order in which it uses them.
//!
//! A few indices into a large array then cost only what they touch. And as the copies of consecutive draws follow one
//! another, small draws with one state become one draw, which fills the lanes of the vertex stage.

use super::{Held, HeldArray, HeldDraw, Task};
use crate::geometry::Draw;
use crate::geometry::indices::append_indices;
use crate::memory::grow;
use crate::state::{Array, Part, Piece};

/// Each attribute starts at a multiple of this, so that it is copied and fetched with one load.
const SLOT: usize = 16;

fn width(array: &Array<'_>) -> usize {
    array.format.size().next_multiple_of(SLOT)
}

impl Task {
    /// The draw has one instance, and its arrays hold all the elements that the piece names.
    pub fn push_gathered(&mut self, draw: &Draw<'_>, piece: &Piece) -> HeldDraw {
        let stride = draw.arrays.iter().map(|(_, array)| width(array)).sum();
        let (first_part, first_array, start) = (self.parts.len(), self.arrays.len(), self.bytes.len());
        self.numbers.clear();
        for part in &piece.parts {
            let (elements, mut part) = (part.elements(), part.clone());
            part.run.first = part.run.first.wrapping_sub(elements.start).wrapping_add(self.numbers.len() as u32);
            self.parts.push(part);
            match draw.indices {
                Some(indices) => append_indices(indices, elements, &mut self.numbers),
                None => self.numbers.extend(elements),
            }
        }

        let end = start + self.numbers.len() * stride;
        grow(&mut self.bytes, end - start);
        self.bytes.resize(end, 0);
        let mut place = start;
        for (attribute, array) in draw.arrays {
            let (source, size) = (array.bytes.as_slice(), array.format.size());
            for (&number, out) in self.numbers.iter().zip(self.bytes[place..].chunks_mut(stride)) {
                let element = &source[number.wrapping_add_signed(draw.base_vertex()) as usize * array.stride..];
                match element.first_chunk::<SLOT>() {
                    Some(slot) if size <= SLOT => out[..SLOT].copy_from_slice(slot),
                    _ => out[..size].copy_from_slice(&element[..size]),
                }
            }
            let bytes = Held::Copied(place..end);
            self.arrays.push(HeldArray { attribute: *attribute, bytes, stride, divisor: 0, format: array.format });
            place += width(array);
        }
        let (arrays, parts) = (first_array..self.arrays.len(), first_part..self.parts.len());
        HeldDraw { is_gathered: true, bounds: None, ..HeldDraw::new(draw, piece, arrays, parts) }
    }

    /// Makes the task's last draw take in the next, whose arrays and parts are the last ones. Both must have the same
    /// shared state. False if they differ in more than their primitives.
    pub(super) fn merge(&mut self, next: &HeldDraw) -> bool {
        let Some(last) = self.draws.last_mut() else { return false };
        let (before, after) = self.arrays.split_at_mut(next.arrays.start);
        let before = &mut before[last.arrays.clone()];
        let is_alike = |(a, b): (&HeldArray, &HeldArray)| {
            let shares_bytes = matches!(a.bytes, Held::Shared(..)) && a.bytes == b.bytes;
            (a.attribute, a.stride, a.divisor, a.format) == (b.attribute, b.stride, b.divisor, b.format)
                && (next.is_gathered || shares_bytes)
        };
        let mode = |part: &Part| part.run.mode;
        let may_merge = last.is_small
            && last.is_gathered == next.is_gathered
            && before.len() == after.len()
            && before.iter().zip(&*after).all(is_alike)
            && mode(&self.parts[last.parts.start]) == mode(&self.parts[next.parts.start])
            && last.has_values_of(next);
        if !may_merge {
            return false;
        }
        if let (Some(HeldArray { bytes: Held::Copied(own), stride, .. }), true) = (before.first(), next.is_gathered) {
            let (earlier, end) = ((own.len() / stride) as u32, self.bytes.len());
            self.parts[next.parts.clone()]
                .iter_mut()
                .for_each(|part| part.run.first = part.run.first.wrapping_add(earlier));
            for array in before {
                if let Held::Copied(bytes) = &mut array.bytes {
                    bytes.end = end;
                }
            }
        }
        last.parts.end = next.parts.end;
        self.arrays.truncate(next.arrays.start);
        true
    }
}

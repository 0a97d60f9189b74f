//! An array is variables, a chain of selections, a table of constants or memory: the cheapest that its indices allow.

use std::ops::Range;

use super::Resolver;
use crate::Array;
use crate::ir::{Op, Operand};
use crate::ssa::{Memory, Node};

/// Up to this length, comparing an index with every place beats going through memory.
const MOST_SELECTED_WORDS: usize = 8;
/// A loop carries an array up to this length in variables, in case its indices turn out to be constant.
const MOST_CARRIED_WORDS: usize = 64;

impl Resolver<'_> {
    pub(super) fn load_element(&mut self, array: Array, index: Operand) -> Operand {
        let slots = self.slots(array);
        if self.in_memory[array.index()].is_none() {
            if let Some(index) = index.constant() {
                return slots.clone().nth(index as usize).map_or(Operand::ZERO, |slot| self.current[slot]);
            }
            if slots.len() <= MOST_SELECTED_WORDS {
                return (0..)
                    .zip(slots)
                    .fold(Operand::ZERO, |rest, (place, slot)| self.select_at(index, place, self.current[slot], rest));
            }
            self.work += slots.len() / 8;
            if let Some(table) = self.current[slots].iter().map(|word| word.constant()).collect() {
                let tables = &mut self.graph.tables;
                let known = tables.iter().rev().take(8).position(|recent| *recent == table);
                if known.is_none() {
                    self.work += Vec::len(&table);
                    tables.push(table);
                }
                let table = tables.len() - 1 - known.unwrap_or(0);
                return self.push(Node::Read(Memory::Table(table as u32), index));
            }
        }
        let memory = self.move_to_memory(array);
        self.push(Node::Read(memory, index))
    }

    pub(super) fn store_element(&mut self, array: Array, index: Operand, value: Operand) {
        let slots = self.slots(array);
        match (self.in_memory[array.index()], index.constant()) {
            (None, Some(index)) => {
                if let Some(slot) = slots.clone().nth(index as usize) {
                    self.store(slot, value);
                }
            }
            (None, None) if slots.len() <= MOST_SELECTED_WORDS => {
                for (place, slot) in (0..).zip(slots) {
                    let chosen = self.select_at(index, place, value, self.current[slot]);
                    self.store(slot, chosen);
                }
            }
            _ => {
                let memory = self.move_to_memory(array);
                self.push(Node::Write { memory, index, value });
            }
        }
    }

    /// The slots that a store in a loop's body may change. `index` is as the function has it.
    pub(super) fn slots_at_stake(&mut self, array: Array, index: Operand) -> Range<usize> {
        let slots = self.slots(array);
        if index.constant().is_none() && slots.len() > MOST_CARRIED_WORDS {
            self.move_to_memory(array);
        }
        match (self.in_memory[array.index()], index.constant()) {
            (Some(_), _) => 0..0,
            (None, Some(index)) => slots.clone().nth(index as usize).map_or(0..0, |slot| slot..slot + 1),
            (None, None) => slots,
        }
    }

    fn slots(&self, array: Array) -> Range<usize> {
        let first = self.first_slots[array.index()];
        first..first + self.function.arrays[array.index()] as usize
    }

    fn select_at(&mut self, index: Operand, place: u32, there: Operand, elsewhere: Operand) -> Operand {
        let is_there = self.compute(Op::Equal, [index, Operand::Constant(place), Operand::ZERO]);
        self.compute(Op::Select, [is_there, there, elsewhere])
    }

    fn move_to_memory(&mut self, array: Array) -> Memory {
        *self.in_memory[array.index()].get_or_insert_with(|| {
            let (start, words) = (self.graph.array_words, self.function.arrays[array.index()]);
            self.graph.array_words += words;
            Memory::Array { start, words }
        })
    }
}

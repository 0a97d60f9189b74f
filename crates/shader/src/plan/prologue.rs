//! The work that depends on uniforms alone. It runs once a draw, a scalar at a time.

use super::Place;
use crate::Blocks;
use crate::ir::Op;

/// The constants are the literals, and then one word for each entry.
#[derive(Default)]
pub struct Prologue {
    literals: Vec<u32>,
    entries: Vec<Entry>,
    words: usize,
}

/// Operands and indices are positions of earlier constants.
enum Entry {
    /// Neighbouring words of a block, such as a matrix.
    Load {
        block: u8,
        first: u32,
        count: u32,
    },
    LoadAt {
        block: u8,
        index: u32,
    },
    Compute(Op, [u32; 3]),
}

impl Prologue {
    pub(super) fn new(literals: Vec<u32>) -> Self {
        Self { words: literals.len(), literals, entries: Vec::new() }
    }

    /// How many constants it leaves.
    pub fn words(&self) -> usize {
        self.words
    }

    pub fn run(&self, blocks: &dyn Blocks, constants: &mut Vec<u32>) {
        constants.clear();
        constants.resize(self.words, 0);
        constants[..self.literals.len()].copy_from_slice(&self.literals);
        let mut at = self.literals.len();
        for entry in &self.entries {
            let (block, first, count) = match *entry {
                Entry::Load { block, first, count } => (block, first, count as usize),
                Entry::LoadAt { block, index } => (block, constants[index as usize], 1),
                Entry::Compute(op, operands) => {
                    constants[at] = op.evaluate(operands.map(|operand| constants[operand as usize]));
                    at += 1;
                    continue;
                }
            };
            let words = blocks.block(block).as_chunks().0.get(first as usize..).unwrap_or_default();
            for (constant, word) in constants[at..at + count].iter_mut().zip(words) {
                *constant = u32::from_ne_bytes(*word);
            }
            at += count;
        }
    }

    pub(super) fn load(&mut self, block: u8, word: u32) -> Place {
        match self.entries.last_mut() {
            Some(Entry::Load { block: same, first, count })
                if *same == block && first.checked_add(*count) == Some(word) =>
            {
                *count += 1;
            }
            _ => self.entries.push(Entry::Load { block, first: word, count: 1 }),
        }
        self.next_place()
    }

    pub(super) fn load_at(&mut self, block: u8, index: u32) -> Place {
        self.entries.push(Entry::LoadAt { block, index });
        self.next_place()
    }

    pub(super) fn compute(&mut self, op: Op, operands: [u32; 3]) -> Place {
        self.entries.push(Entry::Compute(op, operands));
        self.next_place()
    }

    fn next_place(&mut self) -> Place {
        self.words += 1;
        Place::Constant(self.words as u32 - 1)
    }
}

//! The work that depends on uniforms alone. It runs once a draw, a scalar at a time.

use super::Place;
use crate::Blocks;
use crate::ir::Op;
use crate::masked::Side;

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
    Measure {
        side: Side,
        level: u32,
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
        constants.reserve(self.words);
        constants.extend_from_slice(&self.literals);
        let words_from =
            |block, first: u32| blocks.block(block).as_chunks().0.get(first as usize..).unwrap_or_default();
        for entry in &self.entries {
            let constant = |position: u32| constants[position as usize];
            let word = match *entry {
                Entry::Load { block, first, count } => {
                    let end = constants.len() + count as usize;
                    constants.extend(
                        words_from(block, first).iter().take(count as usize).map(|word| u32::from_ne_bytes(*word)),
                    );
                    constants.resize(end, 0);
                    continue;
                }
                Entry::LoadAt { block, index } => {
                    words_from(block, constant(index)).first().map_or(0, |word| u32::from_ne_bytes(*word))
                }
                Entry::Measure { side, level } => {
                    blocks.texture_side(side.sampler, side.shape, constant(level), side.axis)
                }
                Entry::Compute(op, operands) => op.evaluate(operands.map(constant)),
            };
            constants.push(word);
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

    pub(super) fn measure(&mut self, side: Side, level: u32) -> Place {
        self.entries.push(Entry::Measure { side, level });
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

//! Collects statements. An operation is made only once, outside every loop that it does not depend on, and once a draw
//! if it depends on uniforms alone.

use std::collections::HashMap;

use super::{Flow, Origin, Program, Register, Statement};
use crate::ir::{Op, Operand};

/// The level of what is the same for a whole draw. The function's body is level 1, and each loop adds one.
const UNIFORM: usize = 0;

/// The code inside an `If` or a `Loop`. What it computes serves no later code, since it may have been skipped.
#[derive(Clone, Copy)]
pub struct Region(usize);

#[derive(Default)]
struct Level {
    code: Vec<Statement>,
    /// Those that are open in it, outermost first.
    regions: Vec<Region>,
}

struct Position {
    level: usize,
    region: Region,
}

pub struct Numbering {
    registers: Vec<Register>,
    /// For each register.
    positions: Vec<Position>,
    known: HashMap<Origin, u32>,
    levels: Vec<Level>,
    /// For each region.
    is_open: Vec<bool>,
}

impl Numbering {
    pub fn new() -> Self {
        let outermost = || Level { code: Vec::new(), regions: vec![Region(0)] };
        let (registers, positions, known) = Default::default();
        Self { registers, positions, known, levels: vec![outermost(), outermost()], is_open: vec![true] }
    }

    pub fn finish(mut self, may_discard: Operand) -> Program {
        Program { code: std::mem::take(&mut self.innermost().code), registers: self.registers, may_discard }
    }

    pub fn origin(&self, operand: Operand) -> Option<Origin> {
        operand.result().map(|register| self.registers[register].origin)
    }

    pub fn is_uniform(&self, operand: Operand) -> bool {
        self.level_of(operand) == UNIFORM
    }

    /// How many regions there have been. While it stays the same, nothing can be skipped.
    pub fn region_count(&self) -> usize {
        self.is_open.len()
    }

    /// Whether the statement that made this register has surely run.
    pub fn is_available(&self, operand: Operand) -> bool {
        operand.result().is_none_or(|register| self.is_open[self.positions[register].region.0])
    }

    /// The register with this origin, which is no cell.
    pub fn value(&mut self, origin: Origin) -> Operand {
        if let Some(known) = self.known.get(&origin).map(|&register| Operand::Result(register))
            && self.is_available(known)
        {
            return known;
        }
        let level = match origin {
            Origin::Uniform { .. } | Origin::TextureSide { .. } => UNIFORM,
            Origin::Computed(_, operands) => operands.iter().map(|&of| self.level_of(of)).fold(UNIFORM, usize::max),
            _ => UNIFORM + 1,
        };
        self.known.insert(origin, self.registers.len() as u32);
        let target = self.register(origin, level);
        match origin {
            Origin::Computed(op, operands) if level != UNIFORM => {
                self.levels[level].code.push(Statement::Compute { op, target, operands });
            }
            _ => self.positions.last_mut().expect("it has just been added").region = Region(0),
        }
        target
    }

    /// A register for statements to write.
    pub fn cell(&mut self, origin: Origin) -> Operand {
        self.register(origin, self.levels.len() - 1)
    }

    /// A register that the next loop changes.
    pub fn loop_cell(&mut self, first: Operand) -> Operand {
        let cell = self.new_cell(first);
        self.positions.last_mut().expect("it has just been added").level += 1;
        cell
    }

    pub fn new_cell(&mut self, value: Operand) -> Operand {
        let cell = self.cell(Origin::Cell);
        self.set(cell, value);
        cell
    }

    pub fn set(&mut self, cell: Operand, value: Operand) {
        self.merge(cell, Operand::TRUE, value);
    }

    /// Sets the lanes of the mask.
    pub fn merge(&mut self, cell: Operand, mask: Operand, value: Operand) {
        match (mask, value) {
            (Operand::FALSE, _) => {}
            (Operand::TRUE, _) => self.assign(cell, Op::Copy, [value, Operand::ZERO, Operand::ZERO]),
            (_, Operand::TRUE) => self.assign(cell, Op::Or, [cell, mask, Operand::ZERO]),
            _ => self.assign(cell, Op::Select, [mask, value, cell]),
        }
    }

    /// A statement that stays where it is.
    pub fn assign(&mut self, target: Operand, op: Op, operands: [Operand; 3]) {
        self.push(Statement::Compute { op, target, operands });
    }

    pub fn push(&mut self, statement: Statement) {
        self.innermost().code.push(statement);
    }

    /// The last few of this loop or function, latest first.
    pub fn recent_statements(&mut self) -> impl Iterator<Item = &mut Statement> {
        self.innermost().code.iter_mut().rev().take(64)
    }

    pub fn begin_if(&mut self, mask: Operand) {
        self.push(Statement::Flow(Flow::If(mask)));
        self.open_region();
    }

    pub fn end_if(&mut self) {
        self.close_region(Flow::EndIf);
    }

    pub fn begin_loop(&mut self) {
        self.levels.push(Level { code: vec![Statement::Flow(Flow::Loop)], regions: Vec::new() });
        self.open_region();
    }

    pub fn end_loop(&mut self) {
        self.close_region(Flow::Repeat);
        let mut body = self.levels.pop().expect("a loop has begun").code;
        self.innermost().code.append(&mut body);
    }

    fn open_region(&mut self) {
        let region = Region(self.is_open.len());
        self.is_open.push(true);
        self.innermost().regions.push(region);
    }

    fn close_region(&mut self, end: Flow<Operand>) {
        let region = self.innermost().regions.pop().expect("a region has begun");
        self.is_open[region.0] = false;
        self.push(Statement::Flow(end));
    }

    fn innermost(&mut self) -> &mut Level {
        self.levels.last_mut().expect("the function's body is always there")
    }

    fn level_of(&self, operand: Operand) -> usize {
        operand.result().map_or(UNIFORM, |register| self.positions[register].level.min(self.levels.len() - 1))
    }

    fn register(&mut self, origin: Origin, level: usize) -> Operand {
        let region = *self.levels[level].regions.last().expect("each level is a region");
        self.positions.push(Position { level, region });
        self.registers.push(Register { origin, is_uniform: level == UNIFORM, is_needed: false });
        Operand::Result(self.registers.len() as u32 - 1)
    }
}

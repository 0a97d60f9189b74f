//! Gives every value a place in memory. Two values share one if they are never alive together.

use std::ops::Range;

use super::Prologue;
use crate::Input;
use crate::ir::Operand;
use crate::masked::{Flow, Origin, Program, Statement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A word of what the prologue leaves, the same for all lanes.
    Constant(u32),
    Input(u32),
    Output(u32),
    /// A plane of the scratch memory, for a value that passes between steps.
    Plane(u32),
    /// For a value that stays in one kernel. It holds only the vectors that the kernel works on at a time.
    Local(u32),
}

pub struct Layout {
    pub prologue: Prologue,
    /// Sorted. `Place::Input` counts in it.
    pub inputs: Vec<Input>,
    pub planes: usize,
    pub locals: usize,
    /// For each register.
    places: Vec<Place>,
    lives: Vec<Life>,
    /// Sorted. They are the first constants.
    literals: Vec<u32>,
}

/// Positions of statements.
#[derive(Clone, Copy)]
struct Life {
    first: usize,
    last: usize,
}

/// Numbers that are handed out and taken back.
#[derive(Default)]
struct Pool {
    free: Vec<u32>,
    size: u32,
}

impl Pool {
    fn take(&mut self) -> u32 {
        self.free.pop().unwrap_or_else(|| {
            self.size += 1;
            self.size - 1
        })
    }
}

impl Layout {
    pub fn new(program: &Program, partners: &[usize], kernels: &[Range<usize>]) -> Self {
        let needed = || program.registers.iter().enumerate().filter(|(_, register)| register.is_needed);
        let input = |origin| if let Origin::Input(input) = origin { Some(input) } else { None };
        let mut inputs: Vec<_> = needed().filter_map(|(_, register)| input(register.origin)).collect();
        inputs.sort_unstable();
        let literals = literals(program);
        let mut layout = Self {
            prologue: Prologue::new(literals.clone()),
            inputs,
            planes: 0,
            locals: 0,
            places: vec![Place::Constant(0); program.registers.len()],
            lives: lives(program, partners),
            literals,
        };
        for (index, register) in needed() {
            layout.places[index] = match register.origin {
                Origin::Input(input) => Place::Input(layout.inputs.partition_point(|&other| other < input) as u32),
                Origin::Output(plane) => {
                    layout.lives[index].last = usize::MAX;
                    Place::Output(plane)
                }
                Origin::Uniform { block, word } => match word {
                    Operand::Constant(word) => layout.prologue.load(block, word),
                    Operand::Result(_) => layout.prologue.load_at(block, layout.constant(word)),
                },
                Origin::TextureSide { side, level } => layout.prologue.measure(side, layout.constant(level)),
                Origin::Computed(op, operands) if register.is_uniform => {
                    layout.prologue.compute(op, operands.map(|operand| layout.constant(operand)))
                }
                _ => continue,
            };
        }
        layout.share_scratch(program, kernels);
        layout
    }

    pub fn place(&self, operand: Operand) -> Place {
        match operand {
            Operand::Result(register) => self.places[register as usize],
            Operand::Constant(bits) => Place::Constant(self.literals.partition_point(|&other| other < bits) as u32),
        }
    }

    /// No statement after this position reads the register, not even in a later turn of a loop.
    pub fn last_use(&self, register: usize) -> usize {
        self.lives[register].last
    }

    pub fn registers(&self) -> usize {
        self.places.len()
    }

    /// The position of a uniform operand among the constants.
    pub fn constant(&self, operand: Operand) -> u32 {
        let Place::Constant(index) = self.place(operand) else { unreachable!("uniform work has uniform operands") };
        index
    }

    /// A statement's results never share a place with what it reads.
    fn share_scratch(&mut self, program: &Program, kernels: &[Range<usize>]) {
        let (mut planes, mut locals) = (Pool::default(), Pool::default());
        let mut by_end: Vec<usize> = (0..self.lives.len()).filter(|&index| self.lives[index].first != UNUSED).collect();
        by_end.sort_unstable_by_key(|&register| (self.lives[register].last, register));
        let mut by_end = by_end.into_iter().peekable();
        let mut kernels = kernels.iter().peekable();
        for (at, statement) in program.code.iter().enumerate() {
            kernels.next_if(|kernel| kernel.end <= at);
            for register in statement.writes() {
                let life = self.lives[register];
                if life.first == at && !matches!(self.places[register], Place::Output(_)) {
                    let is_local = kernels.peek().is_some_and(|kernel| kernel.start <= at && life.last < kernel.end);
                    self.places[register] =
                        if is_local { Place::Local(locals.take()) } else { Place::Plane(planes.take()) };
                }
            }
            while let Some(register) = by_end.next_if(|&register| self.lives[register].last == at) {
                match self.places[register] {
                    Place::Plane(plane) => planes.free.push(plane),
                    Place::Local(local) => locals.free.push(local),
                    _ => {}
                }
            }
        }
        (self.planes, self.locals) = (planes.size as usize, locals.size as usize);
    }
}

/// The start of the life of a register that no statement writes.
const UNUSED: usize = usize::MAX;

/// What is made before a loop and used in it lives to the loop's end.
fn lives(program: &Program, partners: &[usize]) -> Vec<Life> {
    let mut lives = vec![Life { first: UNUSED, last: 0 }; program.registers.len()];
    let mut loops = Vec::new();
    for (at, statement) in program.code.iter().enumerate() {
        match statement.flow() {
            Some(Flow::Loop) => loops.push(at),
            Some(Flow::Repeat) => drop(loops.pop()),
            _ => {}
        }
        for register in statement.writes() {
            lives[register].first = lives[register].first.min(at);
        }
        for register in statement.reads().chain(statement.writes()) {
            let life = &mut lives[register];
            let outermost = loops.get(loops.partition_point(|&start| start < life.first));
            life.last = life.last.max(outermost.map_or(at, |&start| partners[start]));
        }
    }
    lives
}

fn literals(program: &Program) -> Vec<u32> {
    let mut operands = vec![Operand::ZERO, program.may_discard];
    for register in program.registers.iter().filter(|register| register.is_needed && register.is_uniform) {
        match register.origin {
            Origin::Computed(_, of) => operands.extend(of),
            Origin::TextureSide { level, .. } => operands.push(level),
            _ => {}
        }
    }
    operands.extend(program.code.iter().flat_map(Statement::operands).filter(|operand| operand.constant() > Some(0)));
    let mut literals: Vec<_> = operands.into_iter().filter_map(Operand::constant).collect();
    literals.sort_unstable();
    literals.dedup();
    literals
}

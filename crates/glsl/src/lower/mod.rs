//! A joined stage to a function of the IR. It runs the steps with the IR's values in place of numbers.
//!
//! That inlines every call, splits every value into scalars, and skips the arm that a constant condition rules out.

mod flow;
mod place;
mod storage;
mod texture;

use std::collections::{BTreeSet, HashMap};

use ferrogl_shader::{Builder, Error, Function, Value};

use crate::builtin::functions::Intrinsic;
use crate::builtin::operators::{self, Typed};
use crate::code::joined::Joined;
use crate::code::step::{Op, Step, Then};
use crate::room::Room;
use crate::text::token::Mark;
use crate::types::Type;
use crate::{Sampler, SamplerType, Scalar, Stages, State, limits};
use flow::{Construct, Frame};
use place::Place;
use storage::Storage;

/// The most memory that an operation takes, while lists grow.
const ROOM_FOR_AN_OPERATION: usize = 128;

/// What the stages of a program turn out to use.
#[derive(Default)]
pub struct Used {
    pub state: Vec<State>,
    rows: HashMap<State, u32>,
    pub samplers: Vec<Sampler>,
    /// By the numbers of the IR's blocks.
    pub blocks: HashMap<u8, Stages>,
}

enum Operand {
    Value(Typed),
    Place(Place),
}

struct Lowerer<'a> {
    joined: &'a Joined<'a>,
    used: &'a mut Used,
    ir: Builder,
    /// Those of the globals come first, in their order.
    storages: Vec<Option<Storage>>,
    /// For each unit and each of its variables, the index of its storage.
    storage_of: Vec<Vec<usize>>,
    /// The words of the invocation's own variables.
    private_words: usize,
    /// The words of the default block that have been read as samplers. One that is chosen at run time is among them.
    samplers: HashMap<SamplerType, BTreeSet<u32>>,
    /// Those that a value can be, where it came straight from an index.
    indexed_samplers: HashMap<Value, BTreeSet<u32>>,
    operands: Vec<Operand>,
    frame: Frame<'a>,
    callers: Vec<Frame<'a>>,
    constructs: Vec<Construct>,
    work: usize,
    room: Room,
}

pub fn lower(joined: &Joined, used: &mut Used) -> Result<Function, Error> {
    let mut storages = Vec::new();
    storages.resize_with(joined.globals.len(), || None);
    let mut own_storage = || {
        storages.push(None);
        storages.len() - 1
    };
    let storage_of = (joined.global_of.iter())
        .map(|globals| globals.iter().map(|global| global.unwrap_or_else(&mut own_storage)).collect())
        .collect();
    let mut lowerer = Lowerer {
        joined,
        used,
        ir: Builder::new(),
        storages,
        storage_of,
        private_words: 0,
        samplers: HashMap::new(),
        indexed_samplers: HashMap::new(),
        operands: Vec::new(),
        frame: Frame::outside(0, &[]),
        callers: Vec::new(),
        constructs: Vec::new(),
        work: 0,
        room: Room::default(),
    };
    lowerer.add_globals()?;
    for (index, unit) in joined.units.iter().enumerate() {
        lowerer.frame = Frame::outside(index, &unit.initializers);
        lowerer.run()?;
    }
    lowerer.call(joined.main);
    lowerer.run()?;
    lowerer.ir.finish()
}

impl Lowerer<'_> {
    fn run(&mut self) -> Result<(), Error> {
        while let Some(step) = self.frame.steps.get(self.frame.next) {
            self.frame.next += 1;
            self.step(step);
            // After a return or a skipped arm, the step that is complete is not the one that just ran.
            let done = self.frame.next.checked_sub(1).and_then(|last| self.frame.steps.get(last));
            if let Some(done) = done.filter(|done| done.then != Then::Keep) {
                let mut value = self.pop_value();
                if done.then == Then::LoadAsFloat {
                    value.convert(&mut self.ir, value.ty.with_scalar(Scalar::Float));
                }
                self.operands.push(Operand::Value(value));
            }
            self.work += 1;
            self.check()?;
        }
        Ok(())
    }

    fn check(&mut self) -> Result<(), Error> {
        if !self.room.covers(self.ir.operations() * ROOM_FOR_AN_OPERATION + self.work * size_of::<Value>()) {
            return Err(Error::OutOfMemory);
        }
        if self.private_words > limits::VARIABLE_BYTES / size_of::<u32>() {
            return Err(Error::ArraysTooLarge);
        }
        if self.work > limits::WORK { Err(Error::TooManyOperations) } else { self.ir.check() }
    }

    fn pop(&mut self) -> Operand {
        self.operands.pop().expect("the checker gives each step its operands")
    }

    fn pop_value(&mut self) -> Typed {
        let operand = self.pop();
        self.value_of(operand)
    }

    fn value_of(&mut self, operand: Operand) -> Typed {
        match operand {
            Operand::Value(value) => value,
            Operand::Place(place) => self.load(&place),
        }
    }

    fn pop_values(&mut self, count: usize) -> Vec<Typed> {
        let mut values: Vec<_> = (0..count).map(|_| self.pop_value()).collect();
        values.reverse();
        values
    }

    fn pop_scalar(&mut self) -> Value {
        self.pop_value().words[0]
    }

    fn pop_place(&mut self) -> Place {
        match self.pop() {
            Operand::Value(value) => Place::of_value(value),
            Operand::Place(place) => place,
        }
    }

    fn push(&mut self, ty: Type, words: Vec<Value>) {
        self.work += words.len();
        self.operands.push(Operand::Value(Typed { ty, words }));
    }

    fn step(&mut self, Step { op, ty, .. }: &Step) {
        let ty = *ty;
        match *op {
            Op::Nothing => {}
            Op::Constant(ref words) => self.push(ty, words.to_vec()),
            Op::Variable(_) | Op::Member(_) | Op::Field(_) | Op::Swizzle(_) | Op::Index => {
                let place = self.place(op, ty);
                self.operands.push(Operand::Place(place));
            }
            Op::Pure(pure, count) => {
                let operands = self.pop_values(count);
                let words = pure.evaluate(&mut self.ir, ty, &operands);
                if words.iter().any(|word| word.constant().is_some()) {
                    self.work += pure.cost(&operands);
                }
                self.push(ty, words);
            }
            Op::Intrinsic(intrinsic, count) => {
                let words = self.intrinsic(intrinsic, count, ty);
                self.push(ty, words);
            }
            Op::Assign(operator) => {
                let (mut value, place) = (self.pop_value(), self.pop_place());
                if let Some(operator) = operator {
                    let old = self.load(&place);
                    value.words = operators::binary(&mut self.ir, operator, &old, &value);
                }
                self.store(&place, &value.words);
                self.push(ty, value.words);
            }
            Op::Count { operator, gives_old } => {
                let place = self.pop_place();
                let old = self.load(&place);
                let one = Typed { ty: Type::INT, words: vec![self.ir.convert(1, old.words[0].ty())] };
                let new = operators::binary(&mut self.ir, operator, &old, &one);
                self.store(&place, &new);
                self.push(ty, if gives_old { old.words } else { new });
            }
            Op::Sequence => _ = self.operands.swap_remove(self.operands.len() - 2),
            Op::Drop => _ = self.pop(),
            Op::Declare { variable, initialized } => {
                let words = initialized.then(|| self.pop_value().words);
                self.declare(variable, words);
            }
            _ => self.flow(op, ty),
        }
    }

    fn intrinsic(&mut self, intrinsic: Intrinsic, count: usize, result: Type) -> Vec<Value> {
        match intrinsic {
            Intrinsic::Texture(lookup) => {
                let arguments = self.pop_values(count);
                return self.texture(lookup, &arguments, result);
            }
            Intrinsic::Modf => {
                let (place, value) = (self.pop_place(), self.pop_value());
                let wholes: Vec<_> = value.words.iter().map(|&word| self.ir.trunc(word)).collect();
                self.store(&place, &wholes);
                return value.words.iter().zip(wholes).map(|(&word, whole)| self.ir.sub(word, whole)).collect();
            }
            Intrinsic::Transform => {
                let factors = self.pop_values(count);
                return operators::binary(&mut self.ir, Mark::Star, &factors[0], &factors[1]);
            }
            Intrinsic::EmitVertex => self.ir.emit_vertex(),
            Intrinsic::EndPrimitive => self.ir.end_primitive(),
        }
        Vec::new()
    }
}

//! How front ends make a `Function`. Everything beyond the primitive operations is spelled out here, once.

mod arithmetic;
mod flow;
mod half;
mod integer;
mod math;

use std::collections::BTreeMap;

use crate::ir::{Instruction, Op, Operand};
use crate::{Array, Error, Function, Input, MAX_ARRAY_BYTES, MAX_OPERATIONS, Output, TextureOp, Type, Value, Variable};

/// Operations on constants give constants, with the bits that they would have at run time.
///
/// Past a limit the builder keeps no more code, and `check` and `finish` say why.
#[derive(Default)]
pub struct Builder {
    function: Function,
    open: Vec<flow::Construct>,
    /// For each variable.
    last_stores: Vec<Option<LastStore>>,
    /// Counts the places where paths join. What was stored before one is not known after it.
    joins: u32,
    outputs: BTreeMap<Output, Variable>,
    array_words: usize,
    error: Option<Error>,
}

#[derive(Clone, Copy)]
struct LastStore {
    value: Operand,
    joins: u32,
}

impl Builder {
    pub fn new() -> Self {
        Self::default()
    }

    /// How many instructions there are so far.
    pub fn operations(&self) -> usize {
        self.function.code.len()
    }

    pub fn check(&self) -> Result<(), Error> {
        self.error.map_or(Ok(()), Err)
    }

    pub fn finish(mut self) -> Result<Function, Error> {
        self.check()?;
        assert!(self.open.is_empty(), "a construct has no end");
        let written = |(_, variable): &(Output, Variable)| self.last_stores[variable.index()].is_some();
        self.function.outputs = self.outputs.into_iter().filter(written).collect();
        Ok(self.function)
    }

    pub fn variable(&mut self, ty: Type) -> Variable {
        self.function.variables.push(ty);
        self.last_stores.push(None);
        if self.last_stores.len() > MAX_OPERATIONS {
            self.error.get_or_insert(Error::TooManyOperations);
        }
        Variable(self.last_stores.len() as u32 - 1)
    }

    pub fn load(&mut self, variable: Variable) -> Value {
        let operand = match self.last_stores[variable.index()] {
            Some(store) if store.joins == self.joins => store.value,
            _ => self.push(Instruction::Load(variable)),
        };
        Value { ty: self.function.variables[variable.index()], operand }
    }

    pub fn store(&mut self, variable: Variable, value: impl Into<Value>) {
        let value = value.into().operand;
        self.last_stores[variable.index()] = Some(LastStore { value, joins: self.joins });
        self.push(Instruction::Store(variable, value));
    }

    /// An array whose indices all turn out to be constant costs no more than variables.
    pub fn array(&mut self, words: u32) -> Array {
        self.array_words = self.array_words.saturating_add(words as usize);
        if self.array_words > MAX_ARRAY_BYTES / size_of::<u32>() {
            self.error.get_or_insert(Error::ArraysTooLarge);
        }
        self.function.arrays.push(words);
        Array(self.function.arrays.len() as u32 - 1)
    }

    /// `ty` is the type that was stored. A stray index gives zero.
    pub fn load_element(&mut self, array: Array, index: impl Into<Value>, ty: Type) -> Value {
        let operand = self.push(Instruction::LoadElement { array, index: index.into().operand });
        Value { ty, operand }
    }

    /// With a stray index, nothing is stored.
    pub fn store_element(&mut self, array: Array, index: impl Into<Value>, value: impl Into<Value>) {
        self.push(Instruction::StoreElement { array, index: index.into().operand, value: value.into().operand });
    }

    /// A word of a uniform block, or zero past its end. As a boolean, any word but zero is true.
    pub fn uniform(&mut self, block: u8, word: impl Into<Value>, ty: Type) -> Value {
        let value = Value { ty, operand: self.push(Instruction::Uniform { block, word: word.into().operand }) };
        if ty == Type::Bool { self.convert(value.retyped(Type::Uint), ty) } else { value }
    }

    pub fn input(&mut self, input: Input, ty: Type) -> Value {
        Value { ty, operand: self.push(Instruction::Input(input)) }
    }

    /// The variable whose value goes out at the end, or with each emitted vertex. Asking again gives the same one.
    pub fn output(&mut self, output: Output, ty: Type) -> Variable {
        let variable = self.outputs.get(&output).copied().unwrap_or_else(|| self.variable(ty));
        self.outputs.insert(output, variable);
        variable
    }

    /// Four results of type `ty`. The optimiser sets `op.channels`.
    pub fn texture(&mut self, op: TextureOp, arguments: &[Value], ty: Type) -> [Value; 4] {
        self.push(Instruction::Texture(op, arguments.iter().map(|argument| argument.operand).collect()));
        [0, 1, 2, 3].map(|channel| Value { ty, operand: self.push(Instruction::Channel(channel)) })
    }

    pub fn discard(&mut self) {
        self.push(Instruction::Discard);
    }

    pub fn emit_vertex(&mut self) {
        self.push(Instruction::EmitVertex);
    }

    pub fn end_primitive(&mut self) {
        self.push(Instruction::EndPrimitive);
    }

    fn push(&mut self, instruction: Instruction) -> Operand {
        let position = self.operations();
        if position == MAX_OPERATIONS {
            self.error.get_or_insert(Error::TooManyOperations);
        }
        if self.error.is_none() && self.function.code.try_reserve(1).is_err() {
            self.error = Some(Error::OutOfMemory);
        }
        if self.error.is_none() {
            self.function.code.push(instruction);
        }
        Operand::Result(position as u32)
    }

    fn compute(&mut self, op: Op, operands: [Operand; 3], ty: Type) -> Value {
        Value { ty, operand: op.fold(operands).unwrap_or_else(|| self.push(Instruction::Compute(op, operands))) }
    }

    fn unary(&mut self, op: Op, a: impl Into<Value>, ty: Type) -> Value {
        self.compute(op, [a.into().operand, Operand::ZERO, Operand::ZERO], ty)
    }

    /// The result has the type of `a`.
    fn binary(&mut self, op: Op, a: impl Into<Value>, b: impl Into<Value>) -> Value {
        let a = a.into();
        self.compute(op, [a.operand, b.into().operand, Operand::ZERO], a.ty)
    }
}

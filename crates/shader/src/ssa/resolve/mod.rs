//! Walks a function once, keeping the value that each variable has at this point.

mod arrays;
mod flow;

use super::scopes::{Scope, scopes};
use super::{Graph, Memory, Node};
use crate::error::check_room;
use crate::ir::{Instruction, Op, Operand};
use crate::{Error, Function, MAX_LOOP_TURNS, MAX_OPERATIONS, Type, Variable};

/// Bounds the time and the memory that a function takes, where they grow faster than its length.
const MOST_WORK: usize = 32 * MAX_OPERATIONS;
const LARGEST_GRAPH: usize = 4 * MAX_OPERATIONS;
/// For each unit of `Graph::size`, with room for a vector to move as it grows.
const BYTES_A_NODE: usize = 4 * size_of::<Node>();

/// `outputs` are the variables that go out, with `None` for a zero.
pub fn resolve(function: &Function, outputs: &[Option<Variable>]) -> Result<Graph, Error> {
    check_room((function.code.len() + function.variables.len()) * BYTES_A_NODE)?;
    let scopes = scopes(function);
    let mut in_memory = vec![None; function.arrays.len()];
    // Arrays are variables until an index says otherwise. Then the walk is repeated, since it knew too much.
    let mut work = 0;
    loop {
        let mut resolver = Resolver::new(function, outputs, &scopes, in_memory.clone(), work);
        resolver.walk()?;
        if resolver.in_memory == in_memory {
            return Ok(resolver.graph);
        }
        (in_memory, work) = (resolver.in_memory, resolver.work);
    }
}

/// A slot is a variable, or a word of an array that is not in memory.
struct Resolver<'a> {
    function: &'a Function,
    outputs: &'a [Option<Variable>],
    /// For each variable.
    scopes: &'a [Scope],
    /// For each array.
    first_slots: Vec<usize>,
    in_memory: Vec<Option<Memory>>,
    /// For each instruction, its latest result.
    results: Vec<Operand>,
    /// For each slot.
    current: Vec<Operand>,
    /// For each slot, how many constructs had begun at its last store.
    stored_at: Vec<usize>,
    open: Vec<flow::Open>,
    is_reachable: bool,
    /// Turns that loops may still take without counting them.
    free_turns: usize,
    work: usize,
    /// There is memory for a graph of this size.
    checked_size: usize,
    graph: Graph,
}

impl<'a> Resolver<'a> {
    fn new(
        function: &'a Function,
        outputs: &'a [Option<Variable>],
        scopes: &'a [Scope],
        in_memory: Vec<Option<Memory>>,
        work: usize,
    ) -> Self {
        let mut slots = function.variables.len();
        let mut first_slots = Vec::new();
        let mut graph = Graph::default();
        for (&words, memory) in function.arrays.iter().zip(&in_memory) {
            first_slots.push(slots);
            slots += words as usize;
            graph.array_words += if memory.is_some() { words } else { 0 };
        }
        Self {
            function,
            outputs,
            scopes,
            first_slots,
            in_memory,
            results: vec![Operand::ZERO; function.code.len()],
            current: vec![Operand::ZERO; slots],
            stored_at: vec![0; slots],
            open: Vec::new(),
            is_reachable: true,
            free_turns: MAX_LOOP_TURNS as usize,
            work,
            checked_size: 0,
            graph,
        }
    }

    fn walk(&mut self) -> Result<(), Error> {
        let code = &self.function.code;
        let mut at = 0;
        while let Some(instruction) = code.get(at) {
            self.work += 1;
            match *instruction {
                Instruction::Block { end } => self.begin_block(at..end as usize),
                Instruction::Loop { end } => self.begin_loop(at..end as usize),
                Instruction::Exit { label, condition } => self.exit_label(label, self.operand(condition)),
                Instruction::End => at = self.end().unwrap_or(at),
                _ => self.results[at] = self.straight(instruction, at),
            }
            if self.work > MOST_WORK || self.graph.size > LARGEST_GRAPH {
                return Err(Error::FlowTooComplex);
            }
            if self.graph.size + code.len() > self.checked_size {
                self.checked_size = 2 * (self.graph.size + code.len());
                check_room(self.checked_size * BYTES_A_NODE)?;
            }
            at = self.open.last().filter(|_| !self.is_reachable).map_or(at + 1, |innermost| innermost.span.end);
        }
        if !code.contains(&Instruction::EmitVertex) {
            self.hand_over_outputs(false);
        }
        Ok(())
    }

    /// An instruction that is no control flow. If it has no result, the result means nothing.
    fn straight(&mut self, instruction: &Instruction, at: usize) -> Operand {
        match *instruction {
            Instruction::Compute(op, operands) => self.compute(op, operands.map(|operand| self.operand(operand))),
            Instruction::Input(input) => self.push(Node::Input(input)),
            Instruction::Uniform { block, word } => self.push(Node::Read(Memory::Block(block), self.operand(word))),
            Instruction::Load(variable) => self.current[variable.index()],
            Instruction::Store(variable, value) => self.store(variable.index(), self.operand(value)),
            Instruction::LoadElement { array, index } => self.load_element(array, self.operand(index)),
            Instruction::StoreElement { array, index, value } => {
                self.store_element(array, self.operand(index), self.operand(value));
                Operand::ZERO
            }
            Instruction::Texture(op, ref arguments) => {
                self.push(Node::Texture(op, arguments.iter().map(|&argument| self.operand(argument)).collect()))
            }
            Instruction::Channel(channel) => {
                self.push(Node::Channel { texture: self.results[at - 1 - usize::from(channel)], channel })
            }
            Instruction::Discard => self.push(Node::Discard),
            Instruction::EmitVertex => self.hand_over_outputs(true),
            Instruction::EndPrimitive => self.push(Node::EndPrimitive),
            _ => Operand::ZERO,
        }
    }

    fn hand_over_outputs(&mut self, emits: bool) -> Operand {
        let values = self.outputs.iter().map(|variable| {
            let Some(variable) = variable else { return Operand::ZERO };
            let value = self.current[variable.index()];
            let is_float = self.function.variables[variable.index()] == Type::Float;
            if is_float { self.compute(Op::Canonical, [value, Operand::ZERO, Operand::ZERO]) } else { value }
        });
        let values = values.collect();
        self.graph.size += self.outputs.len();
        self.push(Node::Outputs { values, emits })
    }

    fn operand(&self, operand: Operand) -> Operand {
        operand.result().map_or(operand, |at| self.results[at])
    }

    fn scope(&self, slot: usize) -> Scope {
        self.scopes.get(slot).copied().unwrap_or(Scope::EVERYWHERE)
    }

    fn compute(&mut self, op: Op, operands: [Operand; 3]) -> Operand {
        op.fold(operands).unwrap_or_else(|| self.push(Node::Compute(op, operands)))
    }

    fn push(&mut self, node: Node) -> Operand {
        self.graph.size += 1;
        self.graph.nodes.push(node);
        Operand::Result(self.graph.nodes.len() as u32 - 1)
    }
}

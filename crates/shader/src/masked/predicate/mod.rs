//! Walks the graph once, keeping the mask of the lanes that have come this far.

mod flow;

use std::collections::HashMap;

use super::numbering::Numbering;
use super::{Call, Origin, Program, Service, Side, Statement};
use crate::ir::{Op, Operand};
use crate::ssa::{Graph, Memory, Node, needed_nodes};
use crate::{MAX_LOOP_TURNS, TextureAccess, TextureOp};

/// How far the conditions of a discard are followed in search of uniforms.
const BOUND_DEPTH: usize = 6;

pub fn predicate(graph: &Graph) -> Program {
    let needed = needed_nodes(graph);
    let mut code = Numbering::new();
    let entry = code.cell(Origin::Cell);
    let lanes = Call { service: Service::Lanes, mask: Operand::TRUE, arguments: Vec::new(), results: vec![entry] };
    code.push(Statement::Call(Box::new(lanes)));
    let has = |is_it: fn(&Node) -> bool| graph.nodes.iter().zip(&needed).any(|(node, &needed)| needed && is_it(node));
    let counts_turns = has(|node| matches!(node, Node::Overdue));
    let mut predicator = Predicator {
        graph,
        costs: costs(graph, &needed),
        values: vec![Operand::ZERO; graph.nodes.len()],
        turns_left: counts_turns.then(|| code.new_cell(Operand::Constant(MAX_LOOP_TURNS))),
        discarded: has(|node| matches!(node, Node::Discard)).then(|| code.new_cell(Operand::FALSE)),
        emits: has(|node| matches!(node, Node::EndPrimitive))
            || !has(|node| matches!(node, Node::Outputs { emits: false, .. })),
        may_discard: Operand::FALSE,
        needed: &needed,
        code,
        entry,
        active: flow::Mask::of(entry),
        open: Vec::new(),
        outermost_ifs: 0,
        outputs: Vec::new(),
        samples: HashMap::new(),
    };
    for at in (0..graph.nodes.len()).filter(|&at| needed[at]) {
        predicator.translate(at);
    }
    (0..predicator.outermost_ifs).for_each(|_| predicator.code.end_if());
    if let Some(turns_left) = predicator.turns_left {
        let overdue = predicator.has_no_turns(turns_left);
        predicator.call(Service::ReportOverdue, overdue, Vec::new(), 0);
    }
    if let Some(discarded) = predicator.discarded {
        predicator.call(Service::Discard, discarded, Vec::new(), 0);
    }
    let mut program = predicator.code.finish(predicator.may_discard);
    program.prune();
    program
}

struct Predicator<'a> {
    graph: &'a Graph,
    needed: &'a [bool],
    /// For each node, the cost of all those before it.
    costs: Vec<usize>,
    /// For each node. A texture has its first channel here, and the others in the next registers.
    values: Vec<Operand>,
    code: Numbering,
    /// The lanes that run.
    entry: Operand,
    active: flow::Mask,
    open: Vec<flow::Open>,
    /// The `If`s that end with the function.
    outermost_ifs: usize,
    /// It makes primitives, which a discard does not undo.
    emits: bool,
    turns_left: Option<Operand>,
    /// Collects the lanes that are discarded, so that one call at the end serves every discard.
    discarded: Option<Operand>,
    /// See `Program::may_discard`.
    may_discard: Operand,
    outputs: Vec<Operand>,
    samples: HashMap<(TextureOp, Vec<Operand>), Sample>,
}

#[derive(Clone, Copy)]
struct Sample {
    mask: Operand,
    first_channel: Operand,
}

/// Roughly in instructions. Work on uniforms is free, because it is done once a draw.
fn costs(graph: &Graph, needed: &[bool]) -> Vec<usize> {
    let mut varies = Vec::with_capacity(needed.len());
    let mut total = 0;
    let cost_before = |(node, &is_needed): (&Node, &bool)| {
        let mut does_vary = match node {
            Node::Texture(op, _) => op.access != TextureAccess::Size,
            _ => !matches!(node, Node::Compute(..) | Node::Channel { .. } | Node::Read(Memory::Block(_), _)),
        };
        if !does_vary {
            node.for_each_operand(|operand| does_vary |= operand.result().is_some_and(|at| varies[at]));
        }
        varies.push(does_vary);
        let before = total;
        total += match node {
            _ if !is_needed || !does_vary => 0,
            Node::Compute(Op::FloatDiv | Op::Sqrt, _) => 8,
            Node::Compute(..) | Node::Joined { .. } => 1,
            Node::Read(..) | Node::Write { .. } => 8,
            Node::Texture(..) | Node::Outputs { .. } => 64,
            Node::Begin(construct) if graph.constructs[*construct].is_loop => 64,
            _ => 0,
        };
        before
    };
    graph.nodes.iter().zip(needed).map(cost_before).collect()
}

impl Predicator<'_> {
    fn translate(&mut self, at: usize) {
        self.values[at] = match self.graph.nodes[at] {
            Node::Compute(op, operands) => self.code.compute(op, operands.map(|operand| self.value(operand))),
            Node::Input(input) => self.code.value(Origin::Input(input)),
            Node::Read(memory, index) => self.read(memory, self.value(index)),
            Node::Texture(op, ref arguments) => self.texture(op, arguments),
            Node::Channel { texture, channel } => {
                Operand::Result(self.value(texture).result().expect("a texture is called") as u32 + u32::from(channel))
            }
            Node::Overdue => self.count_turn(),
            Node::Write { memory, index, value } => {
                return self.effect(Service::Write(memory), vec![self.value(index), self.value(value)]);
            }
            Node::Discard => return self.discard(),
            Node::Outputs { ref values, emits } => return self.hand_over(values, emits),
            Node::EndPrimitive => return self.effect(Service::EndPrimitive, Vec::new()),
            Node::Begin(construct) => return self.begin(construct),
            Node::Exit { construct, condition } => return self.exit(construct, self.value(condition), at),
            Node::End => return self.end(),
            // Their constructs give them their values.
            Node::Joined { .. } | Node::Carried { .. } => return,
        };
    }

    fn value(&self, operand: Operand) -> Operand {
        operand.result().map_or(operand, |at| self.values[at])
    }

    /// Gives the first result. The others are in the next registers.
    fn call(&mut self, service: Service, mask: Operand, arguments: Vec<Operand>, results: usize) -> Option<Operand> {
        let results: Vec<_> = (0..results).map(|_| self.code.cell(Origin::Cell)).collect();
        let first = results.first().copied();
        self.code.push(Statement::Call(Box::new(Call { service, mask, arguments, results })));
        first
    }

    /// A call never serves a lane that does not run, so its mask need not say which do.
    fn call_mask(&mut self) -> Operand {
        let mut mask = self.active;
        if mask.base == self.entry {
            mask.base = Operand::TRUE;
        }
        mask.whole(&mut self.code)
    }

    fn effect(&mut self, service: Service, arguments: Vec<Operand>) {
        let mask = self.call_mask();
        self.call(service, mask, arguments, 0);
    }

    fn read(&mut self, memory: Memory, index: Operand) -> Operand {
        if let (Memory::Block(block), true) = (memory, self.code.is_uniform(index)) {
            return self.code.value(Origin::Uniform { block, word: index });
        }
        // The words of a vector or a matrix share an index, and one call reads them all.
        let (index, offset) = self.code.with_constant(index, Op::Add).unwrap_or((index, 0));
        let result = self.code.cell(Origin::Cell);
        let mut earlier = self.code.recent_statements();
        if let Some(Statement::Call(call)) = earlier.find(|statement| !matches!(statement, Statement::Compute { .. }))
            && let Service::Read(known, offsets) = &mut call.service
            && (*known, call.arguments[0]) == (memory, index)
        {
            offsets.push(offset);
            call.results.push(result);
            return result;
        }
        drop(earlier);
        let (service, mask) = (Service::Read(memory, vec![offset]), Operand::TRUE);
        self.code.push(Statement::Call(Box::new(Call {
            service,
            mask,
            arguments: vec![index],
            results: vec![result],
        })));
        result
    }

    fn texture(&mut self, op: TextureOp, arguments: &[Operand]) -> Operand {
        let mask = self.call_mask();
        let key = (op, arguments.iter().map(|&argument| self.value(argument)).collect::<Vec<_>>());
        let level = key.1.first().copied().unwrap_or(Operand::ZERO);
        if op.access == TextureAccess::Size && self.code.is_uniform(level) {
            let sides = [0, 1, 2, 3].map(|axis| Side { sampler: op.sampler, shape: op.shape, axis });
            return sides.map(|side| self.code.value(Origin::TextureSide { side, level }))[0];
        }
        if let Some(earlier) = self.samples.get(&key)
            && [mask, Operand::TRUE].contains(&earlier.mask)
            && self.code.is_available(earlier.first_channel)
        {
            return earlier.first_channel;
        }
        let as_plane = |&argument| if self.code.is_uniform(argument) { self.code.new_cell(argument) } else { argument };
        let planes = key.1.iter().map(as_plane).collect();
        let first_channel = self.call(Service::Texture(op), mask, planes, 4).expect("it has four results");
        self.samples.insert(key, Sample { mask, first_channel });
        first_channel
    }

    fn discard(&mut self) {
        let discarded = self.discarded.expect("it is made for any function that discards");
        let mask = self.call_mask();
        self.code.merge(discarded, mask, Operand::TRUE);
        if let Some(innermost) = self.open.last_mut() {
            innermost.discards = true;
        }

        // Leaving out the tests of constructs further out only makes the answer more cautious.
        let mut is_possible = self.code.uniform_bound(mask, true, BOUND_DEPTH);
        for open in self.open.iter().rev().take(BOUND_DEPTH) {
            is_possible = self.code.and(is_possible, open.tested_gates);
        }
        self.may_discard = self.code.binary(Op::Or, self.may_discard, is_possible);
    }

    fn hand_over(&mut self, values: &[Operand], emits: bool) {
        for (plane, &value) in values.iter().enumerate() {
            if plane == self.outputs.len() {
                self.outputs.push(self.code.cell(Origin::Output(plane as u32)));
            }
            self.code.set(self.outputs[plane], self.value(value));
        }
        if emits {
            self.effect(Service::EmitVertex, Vec::new());
        }
    }

    fn count_turn(&mut self) -> Operand {
        let turns_left = self.turns_left.expect("it is made for any function that counts");
        // True is minus one.
        let mask = self.active.whole(&mut self.code);
        self.code.assign(turns_left, Op::Add, [turns_left, mask, Operand::ZERO]);
        let overdue = self.has_no_turns(turns_left);
        if let Some(discarded) = self.discarded {
            self.code.merge(overdue, discarded, Operand::TRUE);
        }
        overdue
    }

    fn has_no_turns(&mut self, turns_left: Operand) -> Operand {
        let overdue = self.code.cell(Origin::Cell);
        self.code.assign(overdue, Op::Greater, [Operand::ZERO, turns_left, Operand::ZERO]);
        overdue
    }
}

//! Blocks and loops: which slots change in each, and how their values meet where paths join.

use std::ops::Range;

use super::Resolver;
use crate::Label;
use crate::ir::{Instruction, Op, Operand};
use crate::ssa::trips::{Surroundings, counts_through_uniforms, most_turns};
use crate::ssa::{Construct, Node};

/// The nodes that unrolling may add to a function.
const MOST_GROWTH: usize = 16 << 10;
/// A loop is unrolled into at most this many instructions...
const MOST_UNROLLED: usize = 640;
/// ...or this many, if that may make indices constant.
const MOST_UNROLLED_WITH_INDICES: usize = 4096;

/// Shaders count their lights in a uniform, and most scenes have few.
const MOST_PEELED_TURNS: usize = 4;

/// A construct that the walk is in.
pub struct Open {
    /// The positions of its first instruction and of its `End`.
    pub span: Range<usize>,
    construct: usize,
    kind: Kind,
    /// The slots that have changed in it and are read after it.
    changes: Vec<Change>,
    /// For each exit so far, the values of the changes that there were by then.
    exit_values: Vec<Vec<Operand>>,
    is_left_from_a_loop: bool,
    /// The depth of the innermost loop that is not unrolled, this one included.
    loop_depth: Option<usize>,
    /// How often an invocation may run its body. `None` where turns are counted.
    most_runs: Option<usize>,
}

enum Kind {
    Block,
    Unrolled,
    /// Its first turns are unrolled, and a loop inside it takes the rest.
    Peeled {
        turns: usize,
        /// The graph's size when this turn began.
        size_before: usize,
    },
    /// The same, once that loop has begun.
    AroundTheRest,
    Loop {
        carried_slots: Vec<usize>,
        /// It counts its turns, and no exit has taken that test on yet.
        lacks_guard: bool,
    },
}

struct Change {
    slot: usize,
    entry: Operand,
}

impl Resolver<'_> {
    pub(super) fn store(&mut self, slot: usize, value: Operand) -> Operand {
        let (scope, entry) = (self.scope(slot), self.current[slot]);
        for open in self.open.iter_mut().rev() {
            let is_noted = open.construct < self.stored_at[slot];
            if is_noted || !scope.begins_before(open.span.start) || scope.last_read <= open.span.end {
                break;
            }
            open.changes.push(Change { slot, entry });
            self.work += 1;
        }
        self.stored_at[slot] = self.graph.constructs.len();
        self.current[slot] = value;
        value
    }

    pub(super) fn begin_block(&mut self, span: Range<usize>) {
        self.begin(span, Kind::Block, self.most_runs());
    }

    pub(super) fn begin_loop(&mut self, span: Range<usize>) {
        let body = span.start + 1..span.end;
        self.work += body.len();
        let around = Surroundings { code: &self.function.code, results: &self.results, variables: &self.current };
        // Past half of the allowance, knowing the turns is not worth more work.
        let can_try = self.work < super::MOST_WORK / 2;
        let turns = can_try.then(|| most_turns(around, body.clone(), &mut self.work)).flatten();
        match turns {
            Some(turns) if self.is_worth_unrolling(&span, turns) => self.begin(span, Kind::Unrolled, self.most_runs()),
            None if can_try && self.may_grow(&span, body.len()) && counts_through_uniforms(around, body) => {
                self.begin(span, Kind::Peeled { turns: 1, size_before: self.graph.size }, self.most_runs());
            }
            _ => self.begin_real_loop(span, turns),
        }
    }

    fn begin_real_loop(&mut self, span: Range<usize>, turns: Option<usize>) {
        let body = span.start + 1..span.end;
        let runs = self.most_runs().zip(turns).map(|(runs, turns)| runs.saturating_mul(turns + 1));
        let runs = runs.filter(|&runs| runs <= self.free_turns);
        self.free_turns -= runs.unwrap_or(0);

        let mut slots = Vec::new();
        for instruction in &self.function.code[body] {
            match *instruction {
                Instruction::Store(variable, _) => slots.push(variable.index()),
                Instruction::StoreElement { array, index, .. } => slots.extend(self.slots_at_stake(array, index)),
                _ => {}
            }
        }
        self.work += slots.len();
        slots.retain(|&slot| self.scope(slot).begins_before(span.start) && self.scope(slot).last_read > span.start);
        slots.sort_unstable();
        slots.dedup();

        self.begin(span, Kind::Loop { carried_slots: slots.clone(), lacks_guard: runs.is_none() }, runs);
        let first_node = self.graph.nodes.len();
        for slot in slots {
            let first = self.current[slot];
            let carried = self.push(Node::Carried { first, next: first });
            self.store(slot, carried);
        }
        self.graph.constructs.last_mut().expect("it has just begun").carried = first_node..self.graph.nodes.len();
    }

    pub(super) fn exit_label(&mut self, label: Label, condition: Operand) {
        self.exit(self.open.partition_point(|open| open.span.start <= label.index()) - 1, condition);
    }

    /// Gives the position after which the walk goes on, if that is not the `End`.
    pub(super) fn end(&mut self) -> Option<usize> {
        let depth = self.open.len() - 1;
        if self.is_reachable {
            match self.open[depth].kind {
                Kind::Block | Kind::AroundTheRest => self.exit(depth, Operand::TRUE),
                Kind::Peeled { turns, size_before } => return Some(self.peel_again(turns, size_before)),
                Kind::Unrolled => return Some(self.open[depth].span.start),
                Kind::Loop { .. } => self.exit(depth, Operand::FALSE),
            }
        }
        let open = self.open.pop().expect("the builder pairs each end with a beginning");
        if let (Kind::Loop { carried_slots, .. }, true) = (&open.kind, self.is_reachable) {
            for (at, &slot) in self.graph.constructs[open.construct].carried.clone().zip(carried_slots) {
                if let Node::Carried { next, .. } = &mut self.graph.nodes[at] {
                    *next = self.current[slot];
                }
            }
        }
        let end = self.graph.nodes.len();
        self.push(Node::End);
        self.is_reachable = !open.exit_values.is_empty();
        if self.is_reachable {
            self.join(&open);
        }
        let construct = &mut self.graph.constructs[open.construct];
        (construct.end, construct.joined) = (end, end + 1..self.graph.nodes.len());
        // What is around the rest of a peeled loop ends at the same `End`.
        self.open.last().filter(|around| around.span == open.span).map(|around| around.span.end - 1)
    }

    /// Gives the position of the loop's start.
    fn peel_again(&mut self, turns: usize, size_before: usize) -> usize {
        let depth = self.open.len() - 1;
        let span = self.open[depth].span.clone();
        if turns < MOST_PEELED_TURNS && self.may_grow(&span, self.graph.size - size_before) {
            self.open[depth].kind = Kind::Peeled { turns: turns + 1, size_before: self.graph.size };
        } else {
            self.open[depth].kind = Kind::AroundTheRest;
            self.begin_real_loop(span.clone(), None);
        }
        span.start
    }

    fn may_grow(&self, span: &Range<usize>, nodes: usize) -> bool {
        self.work < super::MOST_WORK / 2 && self.graph.size + nodes <= span.start + MOST_GROWTH
    }

    fn most_runs(&self) -> Option<usize> {
        self.open.last().map_or(Some(1), |open| open.most_runs)
    }

    fn is_worth_unrolling(&self, span: &Range<usize>, turns: usize) -> bool {
        let body = &self.function.code[span.start + 1..span.end];
        let has_indices = body.iter().any(|instruction| match instruction {
            Instruction::Uniform { word: index, .. }
            | Instruction::LoadElement { index, .. }
            | Instruction::StoreElement { index, .. } => index.constant().is_none(),
            _ => false,
        });
        let size = turns * body.len();
        size <= if has_indices { MOST_UNROLLED_WITH_INDICES } else { MOST_UNROLLED } && self.may_grow(span, size)
    }

    fn begin(&mut self, span: Range<usize>, kind: Kind, most_runs: Option<usize>) {
        let (construct, is_loop) = (self.graph.constructs.len(), matches!(kind, Kind::Loop { .. }));
        self.graph.constructs.push(Construct { is_loop, begin: self.graph.nodes.len(), ..Construct::default() });
        self.push(Node::Begin(construct));
        let loop_depth =
            if is_loop { Some(self.open.len()) } else { self.open.last().and_then(|open| open.loop_depth) };
        let (changes, exit_values) = Default::default();
        self.open.push(Open {
            span,
            construct,
            kind,
            changes,
            exit_values,
            is_left_from_a_loop: false,
            loop_depth,
            most_runs,
        });
    }

    fn exit(&mut self, depth: usize, mut condition: Operand) {
        // Every turn passes an exit that no other construct holds, so the first such one also tests the turns.
        if depth + 1 == self.open.len()
            && let Kind::Loop { lacks_guard, .. } = &mut self.open[depth].kind
            && std::mem::take(lacks_guard)
        {
            let overdue = self.push(Node::Overdue);
            condition = self.compute(Op::Or, [condition, overdue, Operand::ZERO]);
        }
        if condition == Operand::FALSE {
            return;
        }
        let leaves_a_loop = self.open.last().is_some_and(|innermost| innermost.loop_depth >= Some(depth));
        let open = &mut self.open[depth];
        open.is_left_from_a_loop |= leaves_a_loop;
        open.exit_values.push(open.changes.iter().map(|change| self.current[change.slot]).collect());
        self.graph.size += open.changes.len();
        let construct = open.construct;
        self.graph.constructs[construct].exits.push(self.graph.nodes.len());
        self.push(Node::Exit { construct, condition });
        self.is_reachable = condition != Operand::TRUE;
    }

    fn join(&mut self, open: &Open) {
        let begin = self.graph.constructs[open.construct].begin;
        // Each exit has counted the changes before it.
        let uncounted = open.exit_values.iter().map(|values| open.changes.len() - values.len());
        self.graph.size = uncounted.fold(self.graph.size, usize::saturating_add);
        if self.graph.size > super::LARGEST_GRAPH {
            return;
        }
        for (index, &Change { slot, entry }) in open.changes.iter().enumerate() {
            let values = open.exit_values.iter().map(|values| values.get(index).copied().unwrap_or(entry));
            let values: Box<[Operand]> = values.collect();
            // Lanes leave a loop in different turns, so even one value must be caught as they do.
            let is_from_a_loop = open.is_left_from_a_loop && values[0].result() > Some(begin);
            let agree = values.iter().all(|&value| value == values[0]) && !is_from_a_loop;
            self.current[slot] = if agree { values[0] } else { self.push(Node::Joined { entry, values }) };
        }
    }
}

//! Exits narrow the mask, and the end of a construct takes its lanes back, each with the values that it left with.
//!
//! Short branches become selections. Around longer ones goes an `If`, and then values meet in cells. Both forms are
//! made as the walk goes, and pruning drops the one that is not used.

use std::ops::Range;

use super::Predicator;
use crate::ir::{Op, Operand};
use crate::masked::numbering::Numbering;
use crate::masked::{Flow, Origin, Statement};
use crate::ssa::Node;

/// The least costs that are worth a branch to skip. One on uniforms is always predicted.
const WORTH_A_UNIFORM_BRANCH: usize = 6;
const WORTH_A_BRANCH: usize = 20;
/// In a loop, this many merges for one exit are skipped in the turns where no lane takes it.
const MERGES_WORTH_A_BRANCH: usize = 5;

/// The lanes that are in all three parts.
#[derive(Clone, Copy)]
pub struct Mask {
    /// As it was at the last branch, or at the start of the innermost construct.
    pub base: Operand,
    /// The conditions since then that differ between lanes.
    path: Operand,
    /// The conditions on uniforms that no branch has tested.
    gate: Operand,
    /// Lanes may have left since a branch last found that there are some.
    may_be_empty: bool,
}

impl Mask {
    pub fn of(base: Operand) -> Self {
        Self { base, path: Operand::TRUE, gate: Operand::TRUE, may_be_empty: false }
    }

    pub fn whole(self, code: &mut Numbering) -> Operand {
        let conditions = code.and(self.path, self.gate);
        code.and(self.base, conditions)
    }

    fn untested(base: Operand) -> Self {
        Self { may_be_empty: true, ..Self::of(base) }
    }

    fn and(self, condition: Operand, code: &mut Numbering) -> Self {
        if code.is_uniform(condition) {
            Self { gate: code.and(self.gate, condition), ..self }
        } else {
            Self { path: code.and(self.path, condition), may_be_empty: true, ..self }
        }
    }

    fn rebased(self, code: &mut Numbering) -> Self {
        Self { base: code.and(self.base, self.path), path: Operand::TRUE, ..self }
    }
}

/// A construct that the walk is in.
pub struct Open {
    construct: usize,
    /// The mask before it, and the same with its path in its base.
    outside: Mask,
    entry: Mask,
    regions_before: usize,
    /// The `If`s that end with it.
    ifs: usize,
    /// It holds a discard.
    pub discards: bool,
    /// It is a loop, or in one.
    repeats: bool,
    /// The conditions on uniforms that its `If`s have tested.
    pub tested_gates: Operand,
    /// The lanes that took each exit so far.
    exits: Vec<Mask>,
    /// An exit so far may have been skipped, or comes in each turn of a loop.
    needs_cells: bool,
    /// Collects the lanes that reach its end.
    arrivals: Operand,
    /// The depth of the outermost construct that an exit inside it goes to.
    outermost_exit: usize,
    joined: Vec<Join>,
    /// In a loop, the lanes that start a turn.
    turning: Option<Operand>,
}

/// A `Joined` node that is needed. Until its construct ends, its value is its cell.
struct Join {
    at: usize,
    /// What the cell is known to hold for the lanes that are still in the construct.
    held: Option<Operand>,
    /// Every exit of its loop sets it. So lanes that stay may be set too, which saves picking out those that leave.
    is_eager: bool,
}

impl Predicator<'_> {
    pub(super) fn begin(&mut self, index: usize) {
        let construct = &self.graph.constructs[index];
        let (outside, regions_before) = (self.active, self.code.region_count());
        let entry = outside.rebased(&mut self.code);
        self.active = entry;
        let joined = self.needed_among(&construct.joined).into_iter().map(|at| {
            let (entry, values) = self.joined_values(at);
            self.values[at] = self.code.new_cell(self.value(entry));
            let is_eager = construct.is_loop && !values.contains(&entry);
            Join { at, held: (!is_eager).then(|| self.value(entry)), is_eager }
        });
        let joined = joined.collect();
        let arrivals = self.code.new_cell(Operand::FALSE);
        let turning = construct.is_loop.then(|| {
            for at in self.needed_among(&construct.carried) {
                self.values[at] = self.code.loop_cell(self.carried_values(at).0);
            }
            let first = entry.whole(&mut self.code);
            let turning = self.code.loop_cell(first);
            self.code.begin_loop();
            self.active = Mask::untested(turning);
            turning
        });
        self.open.push(Open {
            construct: index,
            outside,
            entry,
            regions_before,
            ifs: 0,
            discards: false,
            repeats: construct.is_loop || self.open.last().is_some_and(|around| around.repeats),
            tested_gates: Operand::TRUE,
            exits: Vec::new(),
            needs_cells: false,
            arrivals,
            outermost_exit: self.open.len(),
            joined,
            turning,
        });
    }

    pub(super) fn exit(&mut self, construct: usize, condition: Operand, at: usize) {
        let depth = self.open.partition_point(|open| open.construct < construct);
        let taken = self.active.and(condition, &mut self.code);
        self.take_values_along(depth, taken, condition == Operand::TRUE);

        let innermost = self.open.last_mut().expect("an exit is inside its construct");
        innermost.outermost_exit = innermost.outermost_exit.min(depth);
        let stays = self.code.not(condition);
        self.active = self.active.and(stays, &mut self.code);
        self.skip_if_worthwhile(at);
    }

    pub(super) fn end(&mut self) {
        let open = self.open.pop().expect("each end has a beginning");
        let construct = &self.graph.constructs[open.construct];
        (0..open.ifs).for_each(|_| self.code.end_if());
        if let Some(turning) = open.turning {
            self.turn_again(turning, &construct.carried);
        }
        if !open.needs_cells {
            self.select_joined(&open);
        }

        let depth = self.open.len();
        self.active = match open.exits[..] {
            _ if open.outermost_exit == depth => open.outside,
            _ if open.needs_cells => Mask::untested(open.arrivals),
            [only] => only,
            _ => Mask::untested(open.exits.iter().fold(Operand::FALSE, |earlier, exit| {
                let lanes = exit.whole(&mut self.code);
                self.code.binary(Op::Or, earlier, lanes)
            })),
        };
        if let Some(around) = self.open.last_mut() {
            around.outermost_exit = around.outermost_exit.min(open.outermost_exit);
            around.discards |= open.discards;
            self.skip_if_worthwhile(construct.joined.end);
        }
        if open.discards {
            self.skip_if_all_discarded(construct.joined.end);
        }
    }

    /// Lets the code from a node to the end of the innermost construct, or of the function, be skipped. The mask stays
    /// as it is, because a discarded lane still serves its neighbours' derivatives.
    fn skip_if_all_discarded(&mut self, from: usize) {
        let end = self.open.last().map_or(self.costs.len() - 1, |open| self.graph.constructs[open.construct].end);
        let is_worthwhile = self.costs[end] - self.costs[from] >= WORTH_A_BRANCH;
        if let Some(discarded) = self.discarded.filter(|_| is_worthwhile && !self.emits)
            && !self.open.last().is_some_and(|open| open.repeats)
        {
            let kept = self.code.cell(Origin::Cell);
            self.code.assign(kept, Op::AndNot, [discarded, self.entry, Operand::ZERO]);
            self.code.begin_if(kept);
            *self.open.last_mut().map_or(&mut self.outermost_ifs, |open| &mut open.ifs) += 1;
        }
    }

    /// Sets the cells of the construct at a depth, for the lanes that take an exit to it.
    fn take_values_along(&mut self, depth: usize, taken: Mask, is_certain: bool) {
        let (present, lanes) = (self.active.whole(&mut self.code), taken.whole(&mut self.code));
        let open = &self.open[depth];
        // While no lanes have parted, all of them take the exit or none does.
        let are_together = taken.base == open.entry.base && taken.path == Operand::TRUE;
        let leaving = if are_together { taken.gate } else { lanes };
        let changed = open.joined.iter().enumerate().filter_map(|(index, join)| {
            let value = self.value(self.joined_values(join.at).1[open.exits.len()]);
            (Some(value) != join.held).then_some((index, value))
        });
        let changed: Vec<_> = changed.collect();

        let is_in_every_turn = depth + 1 == self.open.len();
        let open = &mut self.open[depth];
        open.needs_cells |= self.code.region_count() != open.regions_before;
        open.exits.push(taken);
        let is_rare = open.turning.is_some() && changed.len() >= MERGES_WORTH_A_BRANCH && !is_certain;
        if is_rare {
            self.code.begin_if(lanes);
        }
        for (index, value) in changed {
            let join = &mut open.joined[index];
            if join.is_eager && is_in_every_turn && !is_rare {
                self.code.merge(self.values[join.at], present, value);
                join.held = Some(value);
            } else {
                self.code.merge(self.values[join.at], leaving, value);
            }
        }
        self.code.merge(open.arrivals, lanes, Operand::TRUE);
        if is_rare {
            self.code.end_if();
        }
    }

    /// Without cells: the first exit that a lane took gives its values.
    fn select_joined(&mut self, open: &Open) {
        let conditions = open.exits.iter().map(|&exit| {
            let base = if exit.base == open.entry.base { Operand::TRUE } else { exit.base };
            Mask { base, ..exit }.whole(&mut self.code)
        });
        let conditions: Vec<_> = conditions.collect();
        for &Join { at, .. } in &open.joined {
            let (&last, earlier) = self.joined_values(at).1.split_last().expect("a join has an exit");
            self.values[at] = earlier.iter().zip(&conditions).rfold(self.value(last), |later, (&value, &taken)| {
                self.code.compute(Op::Select, [taken, self.value(value), later])
            });
        }
    }

    /// Lanes that have left go on computing. Only what they took along at their exit counts.
    fn turn_again(&mut self, turning: Operand, carried: &Range<usize>) {
        self.leave_loop_if_empty();
        let mut moves = vec![(turning, self.active.base)];
        moves.extend(self.needed_among(carried).into_iter().map(|at| (self.values[at], self.carried_values(at).1)));
        moves.retain(|(cell, next)| cell != next);
        let mut cells: Vec<_> = moves.iter().map(|&(cell, _)| cell).collect();
        cells.sort_unstable();
        for (_, next) in &mut moves {
            if cells.binary_search(next).is_ok() {
                *next = self.code.new_cell(*next);
            }
        }
        for (cell, next) in moves {
            self.code.set(cell, next);
        }
        self.code.end_loop();
    }

    fn leave_loop_if_empty(&mut self) {
        if self.active.may_be_empty || self.active.gate != Operand::TRUE {
            let lanes = self.active.whole(&mut self.code);
            self.code.push(Statement::Flow(Flow::While(lanes)));
            self.active = Mask::of(lanes);
        }
    }

    /// Lets the code from a node to the end of the innermost construct be skipped.
    fn skip_if_worthwhile(&mut self, from: usize) {
        let open = self.open.last_mut().expect("the walk is in a construct");
        let cost = self.costs[self.graph.constructs[open.construct].end] - self.costs[from];
        if open.turning.is_some() {
            if cost >= WORTH_A_BRANCH {
                self.leave_loop_if_empty();
            }
            return;
        }
        if self.active.gate != Operand::TRUE && cost >= WORTH_A_UNIFORM_BRANCH {
            self.code.begin_if(self.active.gate);
            open.tested_gates = self.code.and(open.tested_gates, self.active.gate);
            self.active.gate = Operand::TRUE;
            open.ifs += 1;
        }
        if self.active.may_be_empty && cost >= WORTH_A_BRANCH {
            self.active = Mask::of(self.active.whole(&mut self.code));
            self.code.begin_if(self.active.base);
            open.ifs += 1;
        }
    }

    fn needed_among(&self, nodes: &Range<usize>) -> Vec<usize> {
        nodes.clone().filter(|&at| self.needed[at]).collect()
    }
}

impl<'a> Predicator<'a> {
    /// The graph's operands: the value before the construct, and one for each exit.
    fn joined_values(&self, at: usize) -> (Operand, &'a [Operand]) {
        let Node::Joined { entry, values } = &self.graph.nodes[at] else { unreachable!("a construct lists its joins") };
        (*entry, values)
    }

    /// The value for the first turn, and the one for the next.
    fn carried_values(&self, at: usize) -> (Operand, Operand) {
        let Node::Carried { first, next } = self.graph.nodes[at] else { unreachable!("a loop lists what it carries") };
        (self.value(first), self.value(next))
    }
}

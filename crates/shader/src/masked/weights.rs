//! Skips costly work whose result is only multiplied by uniforms, in the draws where those are zero.
//!
//! Programs turn a highlight, a fog or a layer off by a weight of zero. This is the one step of the optimiser that can
//! change bits: the product is then +0, where computing it might have given -0 or NaN.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Flow, Origin, Program, Register, Statement};
use crate::ir::{Op, Operand};

/// The least cost that is worth a branch and the loss of freedom in ordering.
const WORTH_SKIPPING: usize = 32;
/// The components of a vector.
const MOST_PRODUCTS: usize = 4;

/// The positions of the weighted products that a value serves, sorted, and filled up with `NO_PRODUCT`.
type Products = [u32; MOST_PRODUCTS];
const NO_PRODUCT: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq)]
enum Demand {
    Only(Products),
    Always,
}

fn positions(products: Products) -> impl Iterator<Item = usize> {
    products.into_iter().take_while(|&at| at != NO_PRODUCT).map(|at| at as usize)
}

impl Demand {
    const NONE: Self = Self::Only([NO_PRODUCT; MOST_PRODUCTS]);

    fn with(self, product: usize) -> Self {
        match self {
            Self::Only(products) if products.contains(&(product as u32)) => self,
            Self::Only([a, b, c, NO_PRODUCT]) => {
                let mut products = [a, b, c, product as u32];
                products.sort_unstable();
                Self::Only(products)
            }
            _ => Self::Always,
        }
    }

    fn or(self, other: Self) -> Self {
        if let Self::Only(products) = other { positions(products).fold(self, Self::with) } else { other }
    }
}

impl Program {
    pub fn skip_weightless_work(&mut self) {
        let demands = self.demands();
        let gates = self.gates(&demands);
        let mut waiting = BTreeMap::<usize, Vec<Statement>>::new();
        for (at, statement) in std::mem::take(&mut self.code).into_iter().enumerate() {
            let gate = match demands[at] {
                Demand::Only(products) => {
                    let mut of_products = positions(products).map(|product| gates[product]);
                    of_products.next().flatten().filter(|&first| of_products.all(|other| other == Some(first)))
                }
                Demand::Always => gates[at],
            };
            let Some(gate) = gate else {
                self.code.push(statement);
                continue;
            };
            if let (Demand::Always, Statement::Compute { target, .. }) = (demands[at], &statement) {
                self.code.push(Statement::Compute { op: Op::Copy, target: *target, operands: [Operand::ZERO; 3] });
                statement.writes().for_each(|product| self.registers[product].origin = Origin::Cell);
            }
            waiting.entry(gate).or_default().push(statement);
            if let Some(body) = waiting.remove(&at) {
                self.push_gate(body);
            }
        }
    }

    /// For each statement. One that serves only products can move down to the last of them.
    fn demands(&self) -> Vec<Demand> {
        let mut demands = vec![Demand::Always; self.code.len()];
        let mut of_registers = vec![Demand::NONE; self.registers.len()];
        let mut next_writes = vec![usize::MAX; self.registers.len()];
        let mut barrier = self.code.len();
        for (at, statement) in self.code.iter().enumerate().rev() {
            let mut passed_on = Demand::Always;
            if !matches!(statement, Statement::Compute { .. }) {
                barrier = at;
            } else if let Some(target) = statement.writes().next()
                && matches!(self.registers[target].origin, Origin::Computed(..))
                && statement.reads().all(|operand| next_writes[operand] >= barrier)
            {
                match of_registers[target] {
                    Demand::Only(products) if positions(products).all(|product| product < barrier) => {
                        (demands[at], passed_on) = (of_registers[target], of_registers[target]);
                    }
                    _ if self.weight(statement).is_some() => passed_on = Demand::NONE.with(at),
                    _ => {}
                }
            }
            statement.writes().for_each(|target| next_writes[target] = at);
            statement.reads().for_each(|operand| of_registers[operand] = of_registers[operand].or(passed_on));
        }
        demands
    }

    /// For each product that is worth skipping, the position of the last one that is skipped with it.
    fn gates(&self, demands: &[Demand]) -> Vec<Option<usize>> {
        let mut costs = BTreeMap::<Products, usize>::new();
        let mut first_reads = vec![usize::MAX; self.registers.len()];
        for (at, statement) in self.code.iter().enumerate().rev() {
            if let Demand::Only(products) = demands[at] {
                *costs.entry(products).or_default() += statement.cost();
            }
            statement.reads().for_each(|operand| first_reads[operand] = at);
        }
        let mut candidates: Vec<_> = costs.into_iter().filter(|&(_, cost)| cost >= WORTH_SKIPPING).collect();
        candidates.sort_by_key(|&(_, cost)| Reverse(cost));
        let mut gates = vec![None; self.code.len()];
        for (products, _) in candidates {
            let last = positions(products).last();
            let can_wait = |at: usize| self.code[at].writes().all(|product| Some(first_reads[product]) > last);
            if positions(products).all(|at| gates[at].is_none() && can_wait(at)) {
                positions(products).for_each(|at| gates[at] = last);
            }
        }
        gates
    }

    fn weight(&self, statement: &Statement) -> Option<Operand> {
        let mut uniforms = statement.reads().filter(|&operand| self.registers[operand].is_uniform);
        let weight = uniforms.next().filter(|_| matches!(statement, Statement::Compute { op: Op::FloatMul, .. }))?;
        Some(Operand::Result(weight as u32))
    }

    /// The products of the body are cells by now.
    fn push_gate(&mut self, body: Vec<Statement>) {
        let is_product =
            |statement: &&Statement| statement.writes().all(|target| self.registers[target].origin == Origin::Cell);
        let weights: Vec<_> = body.iter().filter(is_product).filter_map(|product| self.weight(product)).collect();
        let bits = weights.into_iter().fold(Operand::ZERO, |bits, weight| self.uniform(Op::Or, bits, weight));
        let magnitude = self.uniform(Op::And, bits, Operand::Constant(i32::MAX as u32));
        let has_weight = self.uniform(Op::Greater, magnitude, Operand::ZERO);
        self.code.push(Statement::Flow(Flow::If(has_weight)));
        self.code.extend(body);
        self.code.push(Statement::Flow(Flow::EndIf));
    }

    fn uniform(&mut self, op: Op, a: Operand, b: Operand) -> Operand {
        let origin = Origin::Computed(op, [a, b, Operand::ZERO]);
        self.registers.push(Register { origin, is_uniform: true, is_needed: true });
        Operand::Result(self.registers.len() as u32 - 1)
    }
}

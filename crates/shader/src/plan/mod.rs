//! Cuts a program into kernels and calls.
//!
//! A kernel is arithmetic, with the branches and loops that hold nothing else. It runs on a few vectors at a time, so
//! that its values stay in registers and its branches are often skipped. A call runs once for the whole batch, so that
//! setting it up costs little. No kernel calls anything, which keeps the machine code simple.

mod frame;
mod layout;
mod prologue;

use std::ops::Range;

pub use frame::{Address, Frame, MOST_GROUPED, PLANE_STRIDE, Space};
pub use layout::{Layout, Place};
pub use prologue::Prologue;

use crate::masked::{Call, Flow, Program, Statement, partners};

#[derive(Debug)]
pub enum Step {
    /// By its place in `Cut::kernels`.
    Kernel(usize),
    /// Finds the lanes of a mask, for the calls that follow.
    Serve(Place),
    Call(Call<Place>),
    /// A branch or a loop that holds a call.
    Flow(Flow<Place>),
}

/// A program with its kernels marked and its values placed: all that a back end needs.
pub struct Cut<'a> {
    pub code: &'a [Statement],
    /// See [`partners`].
    pub partners: Vec<usize>,
    pub kernels: Vec<Range<usize>>,
    pub layout: Layout,
}

/// What a batch goes through.
pub struct Plan {
    pub steps: Vec<Step>,
    /// For each step. See [`partners`].
    pub partners: Vec<usize>,
    pub planes: usize,
    pub locals: usize,
}

impl<'a> Cut<'a> {
    pub fn new(program: &'a Program) -> Self {
        let code = &program.code[..];
        let partners = partners(code.iter().map(Statement::flow));
        let mut calls_before = vec![0];
        for (at, statement) in code.iter().enumerate() {
            calls_before.push(calls_before[at] + u32::from(matches!(statement, Statement::Call(_))));
        }
        let mut kernels: Vec<Range<usize>> = Vec::new();
        let mut at = 0;
        while let Some(statement) = code.get(at) {
            let end = match statement {
                Statement::Compute { .. } => Some(at + 1),
                Statement::Flow(Flow::If(_) | Flow::Loop) if calls_before[partners[at]] == calls_before[at] => {
                    Some(partners[at] + 1)
                }
                _ => None,
            };
            match (end, kernels.last_mut()) {
                (Some(end), Some(kernel)) if kernel.end == at => kernel.end = end,
                (Some(end), _) => kernels.push(at..end),
                (None, _) => {}
            }
            at = end.unwrap_or(at + 1);
        }
        let layout = Layout::new(program, &partners, &kernels);
        Self { code, partners, kernels, layout }
    }

    pub fn plan(&self) -> Plan {
        let place = |operand| self.layout.place(operand);
        let mut steps = Vec::new();
        let mut kernels = self.kernels.iter().enumerate().peekable();
        let (mut at, mut served) = (0, None);
        while let Some(statement) = self.code.get(at) {
            let kernel = kernels.next_if(|(_, kernel)| kernel.start == at);
            let end = kernel.map_or(at + 1, |(_, kernel)| kernel.end);
            match statement {
                Statement::Call(call) if call.service.has_mask() && served.replace(call.mask) != Some(call.mask) => {
                    steps.push(Step::Serve(place(call.mask)));
                }
                Statement::Flow(_) if kernel.is_none() => served = None,
                _ => {}
            }
            let mut writes = self.code[at..end].iter().flat_map(Statement::writes);
            served.take_if(|mask| writes.any(|register| mask.result() == Some(register)));
            at = end;
            steps.push(match (kernel, statement) {
                (Some((index, _)), _) => Step::Kernel(index),
                (None, Statement::Flow(flow)) => Step::Flow(flow.map(place)),
                (None, Statement::Call(call)) => Step::Call(Call {
                    service: call.service.clone(),
                    mask: place(call.mask),
                    arguments: call.arguments.iter().copied().map(place).collect(),
                    results: call.results.iter().copied().map(place).collect(),
                }),
                (None, Statement::Compute { .. }) => unreachable!("all arithmetic is in kernels"),
            });
        }
        let partners = partners(steps.iter().map(|step| if let Step::Flow(flow) = step { Some(*flow) } else { None }));
        Plan { steps, partners, planes: self.layout.planes, locals: self.layout.locals }
    }
}

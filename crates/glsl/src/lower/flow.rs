//! Branches, loops, switches and inlined calls.

use ferrogl_shader::{Label, Value, Variable};

use super::place::Place;
use super::{Lowerer, Operand};
use crate::code::joined::Definition;
use crate::code::step::{Op, Step};
use crate::code::{Direction, VariableId};
use crate::types::Type;

/// Steps that are being run: a function's, or the initializers.
pub struct Frame<'a> {
    pub unit: usize,
    pub steps: &'a [Step],
    pub next: usize,
    call: Option<Call>,
}

impl<'a> Frame<'a> {
    pub fn outside(unit: usize, steps: &'a [Step]) -> Self {
        Frame { unit, steps, next: 0, call: None }
    }
}

struct Call {
    label: Label,
    result: Type,
    /// They hold the result once a return has had to jump.
    variables: Option<Vec<Variable>>,
    /// The parameters that are copied out, and where to.
    outputs: Vec<(VariableId, Place)>,
    /// How many constructs its callers have open.
    outer_constructs: usize,
    outer_in_ir: usize,
}

pub struct Construct {
    kind: Kind,
    /// How many of the constructs up to this one are more than a branch with a constant condition.
    in_ir: usize,
    /// The innermost targets.
    breaks: Option<Label>,
    continues: Option<Label>,
}

enum Kind {
    /// Its condition is constant, so only one arm is lowered.
    Settled,
    /// If it gives a value, that goes through variables, which its first arm makes.
    Branch { gives_value: bool, variables: Vec<Variable> },
    /// A loop or its body.
    Plain,
    /// Each label opens a branch for the lanes that came in there or before. Those that broke have gone.
    Switch { selector: Value, matches_none: Value, entered: Option<Value> },
}

impl Lowerer<'_> {
    fn in_ir(&self) -> usize {
        self.constructs.last().map_or(0, |construct| construct.in_ir)
    }

    pub(super) fn is_in_loop(&self) -> bool {
        self.constructs.last().is_some_and(|construct| construct.continues.is_some())
    }

    fn open(&mut self, kind: Kind, breaks: Option<Label>, continues: Option<Label>) {
        let outer = self.constructs.last();
        self.constructs.push(Construct {
            in_ir: self.in_ir() + usize::from(!matches!(kind, Kind::Settled)),
            kind,
            breaks: breaks.or(outer.and_then(|outer| outer.breaks)),
            continues: continues.or(outer.and_then(|outer| outer.continues)),
        });
    }

    fn innermost(&mut self) -> &mut Construct {
        self.constructs.last_mut().expect("the checker nests the steps")
    }

    /// Stores a value for use after its block has ended. The first one makes the variables.
    pub(super) fn keep(&mut self, variables: &mut Vec<Variable>, words: &[Value]) {
        if variables.is_empty() {
            variables.extend(words.iter().map(|word| self.ir.variable(word.ty())));
        }
        variables.iter().zip(words).for_each(|(&variable, &word)| self.ir.store(variable, word));
    }

    pub(super) fn kept(&mut self, variables: &[Variable]) -> Vec<Value> {
        variables.iter().map(|&variable| self.ir.load(variable)).collect()
    }

    pub(super) fn flow(&mut self, op: &Op, ty: Type) {
        match *op {
            Op::If { negated, skip } => self.begin_branch(negated, skip, ty != Type::VOID),
            Op::Else { skip } => self.second_arm(skip),
            Op::EndIf => self.end_branch(ty),
            Op::Loop => {
                let label = self.ir.begin_loop();
                self.open(Kind::Plain, Some(label), Some(label));
            }
            Op::Body => {
                let label = self.ir.begin_block();
                self.open(Kind::Plain, None, Some(label));
            }
            Op::End => {
                self.constructs.pop();
                self.ir.end();
            }
            Op::While => {
                let holds = self.pop_scalar();
                let fails = self.ir.not(holds);
                self.innermost().breaks.into_iter().for_each(|label| self.ir.exit_if(fails, label));
            }
            Op::Break => self.innermost().breaks.into_iter().for_each(|label| self.ir.exit(label)),
            Op::Continue => self.innermost().continues.into_iter().for_each(|label| self.ir.exit(label)),
            Op::Switch(ref labels) => self.begin_switch(labels),
            Op::Case(label) => self.case(label),
            Op::EndSwitch => {
                if let Some(Construct { kind: Kind::Switch { entered: Some(_), .. }, .. }) = self.constructs.pop() {
                    self.ir.end();
                }
                self.ir.end();
            }
            Op::Discard => self.ir.discard(),
            Op::Call(function) => {
                self.call(self.joined.definitions[self.frame.unit][function].expect("the linker found each callee"));
            }
            Op::Return { given } => self.return_from_call(given),
            _ => unreachable!("the other steps do not change the flow"),
        }
    }

    fn begin_branch(&mut self, negated: bool, skip: usize, gives_value: bool) {
        let given = self.pop_scalar();
        let condition = if negated { self.ir.not(given) } else { given };
        match condition.constant() {
            None => {
                self.ir.begin_if(condition);
                self.open(Kind::Branch { gives_value, variables: Vec::new() }, None, None);
            }
            Some(0) => {
                self.frame.next = skip + 1;
                if matches!(self.frame.steps[skip].op, Op::Else { .. }) {
                    self.open(Kind::Settled, None, None);
                }
            }
            Some(_) => self.open(Kind::Settled, None, None),
        }
    }

    fn second_arm(&mut self, skip: usize) {
        let Kind::Branch { gives_value, .. } = self.innermost().kind else {
            self.constructs.pop();
            self.frame.next = skip + 1;
            return;
        };
        if gives_value {
            let (value, mut variables) = (self.pop_value(), Vec::new());
            self.keep(&mut variables, &value.words);
            self.innermost().kind = Kind::Branch { gives_value, variables };
        }
        self.ir.begin_else();
    }

    fn end_branch(&mut self, ty: Type) {
        match self.constructs.pop().map(|construct| construct.kind) {
            Some(Kind::Branch { gives_value: true, mut variables }) => {
                let value = self.pop_value();
                self.keep(&mut variables, &value.words);
                self.ir.end();
                let words = self.kept(&variables);
                self.push(ty, words);
            }
            Some(Kind::Branch { .. }) => self.ir.end(),
            _ => {}
        }
    }

    fn begin_switch(&mut self, labels: &[u32]) {
        let selector = self.pop_scalar();
        self.work += labels.len();
        let matches_none = labels.iter().fold(Value::bool(true), |so_far, &label| {
            let differs = self.ir.not_equal(selector, label);
            self.ir.and(so_far, differs)
        });
        let label = self.ir.begin_block();
        self.open(Kind::Switch { selector, matches_none, entered: None }, Some(label), None);
    }

    fn case(&mut self, label: Option<u32>) {
        let Kind::Switch { selector, matches_none, entered } = self.innermost().kind else { return };
        if entered.is_some() {
            self.ir.end();
        }
        // Nothing falls through a statement that jumps, which spares this branch the lanes of all before it.
        let before = &self.frame.steps[self.frame.next - 2].op;
        let falling = entered.filter(|_| !matches!(before, Op::Break | Op::Continue | Op::Return { .. }));
        let enters = label.map_or(matches_none, |label| self.ir.equal(selector, label));
        let entered = falling.map_or(enters, |falling| self.ir.or(falling, enters));
        self.ir.begin_if(entered);
        self.innermost().kind = Kind::Switch { selector, matches_none, entered: Some(entered) };
    }

    pub(super) fn call(&mut self, callee: Definition) {
        let (function, body) = self.joined.function(callee);
        let arguments = self.operands.split_off(self.operands.len() - function.parameters.len());
        let caller = std::mem::replace(&mut self.frame, Frame::outside(callee.unit, &body.steps));
        self.callers.push(caller);
        let mut outputs = Vec::new();
        for ((variable, parameter), argument) in (body.first_parameter..).zip(&function.parameters).zip(arguments) {
            let words = match argument {
                Operand::Place(place) if parameter.direction != Direction::In => {
                    let words = (parameter.direction == Direction::InOut).then(|| self.load(&place).words);
                    outputs.push((variable, place));
                    words
                }
                argument => Some(self.value_of(argument).words),
            };
            self.declare(variable, words);
        }
        self.frame.call = Some(Call {
            label: self.ir.begin_block(),
            result: function.result,
            variables: None,
            outputs,
            outer_constructs: self.constructs.len(),
            outer_in_ir: self.in_ir(),
        });
    }

    /// A function that ends with no value gives zeros.
    fn return_from_call(&mut self, given: bool) {
        let Some(mut call) = self.frame.call.take() else { return };
        let mut words = if given { self.pop_value().words } else { self.zeros(call.result) };
        if self.in_ir() > call.outer_in_ir {
            self.keep(call.variables.get_or_insert_default(), &words);
            self.ir.exit(call.label);
            self.frame.call = Some(call);
            return;
        }
        // Every lane that is left gets here, so the rest of the function never runs.
        self.constructs.truncate(call.outer_constructs);
        if let Some(variables) = &mut call.variables {
            self.keep(variables, &words);
        }
        self.ir.end();
        if let Some(variables) = &call.variables {
            words = self.kept(variables);
        }
        for (parameter, place) in call.outputs {
            let source = self.variable(parameter);
            let mut value = self.load(&source);
            value.convert(&mut self.ir, place.ty);
            self.store(&place, &value.words);
        }
        self.frame = self.callers.pop().expect("a call has a caller");
        self.push(call.result, words);
    }
}

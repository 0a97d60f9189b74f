//! A listing of the optimised program, for people and for tests.

use std::fmt::{self, Display, Formatter};

use super::{Flow, Origin, Program, Statement};
use crate::ir::spaced;

impl Display for Program {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, register) in self.registers.iter().enumerate().filter(|(_, register)| register.is_needed) {
            match register.origin {
                Origin::Input(input) => writeln!(f, "input %{index} = {input:?}")?,
                Origin::Output(plane) => writeln!(f, "output %{index} = plane {plane}")?,
                Origin::Uniform { block, word } => writeln!(f, "uniform %{index} = block{block}[{word}]")?,
                Origin::TextureSide { side, level } => writeln!(f, "uniform %{index} = {side:?} {level}")?,
                Origin::Computed(op, operands) if register.is_uniform => {
                    writeln!(f, "uniform %{index} = {op:?}{}", spaced(&operands[..op.arity()]))?;
                }
                _ => {}
            }
        }
        let mut depth = 0;
        for statement in &self.code {
            depth -= usize::from(matches!(statement, Statement::Flow(Flow::EndIf | Flow::Repeat)));
            f.write_str(&"  ".repeat(depth))?;
            depth += usize::from(matches!(statement, Statement::Flow(Flow::If(_) | Flow::Loop)));
            match statement {
                Statement::Compute { op, target, operands } => {
                    writeln!(f, "{target} = {op:?}{}", spaced(&operands[..op.arity()]))
                }
                Statement::Flow(Flow::If(mask)) => writeln!(f, "if any {mask}"),
                Statement::Flow(Flow::Loop) => writeln!(f, "loop"),
                Statement::Flow(Flow::While(mask)) => writeln!(f, "while any {mask}"),
                Statement::Flow(Flow::EndIf | Flow::Repeat) => writeln!(f, "end"),
                Statement::Call(call) => {
                    let (arguments, results) = (spaced(&call.arguments), spaced(&call.results));
                    writeln!(f, "{:?}{arguments} where {} ->{results}", call.service, call.mask)
                }
            }?;
        }
        Ok(())
    }
}

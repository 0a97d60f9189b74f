//! Runs the unoptimised IR for one invocation, exactly as its documentation says.

use super::harness::{Case, Trace, texel};
use crate::ir::{Instruction, Op, Operand};
use crate::{Function, Output, Type};

/// `on_odd_product` hears of each product with a factor of zero that is not +0.
pub fn invoke(
    function: &Function,
    wanted: &[Output],
    case: &Case,
    lane: usize,
    on_odd_product: &mut dyn FnMut(),
) -> Trace {
    let code = function.code();
    let mut results = vec![0; code.len()];
    let mut variables = vec![0; function.variables().len()];
    let mut arrays: Vec<_> = function.arrays().iter().map(|&words| vec![0; words as usize]).collect();
    let mut loop_starts = vec![None; code.len()];
    let mut texels = [0; 4];
    let mut trace = Trace::default();
    let mut is_discarded = false;
    let outputs = |variables: &[u32]| {
        let value = |wanted: &Output| {
            let (_, variable) = function.outputs().iter().find(|(output, _)| output == wanted)?;
            let op = if function.variables()[variable.index()] == Type::Float { Op::Canonical } else { Op::Copy };
            Some(op.evaluate([variables[variable.index()], 0, 0]))
        };
        wanted.iter().map(|wanted| value(wanted).unwrap_or(0)).collect()
    };

    let mut at = 0;
    while let Some(instruction) = code.get(at) {
        let value = |operand: Operand| operand.constant().unwrap_or_else(|| results[operand.result().unwrap()]);
        let (mut result, mut next) = (0, at + 1);
        match *instruction {
            Instruction::Compute(op, operands) => {
                let operands = operands.map(value);
                result = op.evaluate(operands);
                if op == Op::FloatMul && result != 0 && operands[..2].iter().any(|bits| bits << 1 == 0) {
                    on_odd_product();
                }
            }
            Instruction::Input(input) => result = case.word(lane, input),
            Instruction::Uniform { block: 0, word } => result = *case.uniforms.get(value(word) as usize).unwrap_or(&0),
            Instruction::Load(variable) => result = variables[variable.index()],
            Instruction::Store(variable, stored) => variables[variable.index()] = value(stored),
            Instruction::LoadElement { array, index } => {
                result = *arrays[array.index()].get(value(index) as usize).unwrap_or(&0);
            }
            Instruction::StoreElement { array, index, value: stored } => {
                if let Some(word) = arrays[array.index()].get_mut(value(index) as usize) {
                    *word = value(stored);
                }
            }
            Instruction::Texture(ref op, ref arguments) => {
                texels = [0, 1, 2, 3].map(|channel| texel(op.sampler, arguments.iter().copied().map(value), channel));
            }
            Instruction::Channel(channel) => result = texels[usize::from(channel)],
            Instruction::Discard => is_discarded = true,
            Instruction::EmitVertex => trace.emitted.push(Some(outputs(&variables))),
            Instruction::EndPrimitive => trace.emitted.push(None),
            Instruction::Loop { end } => loop_starts[end as usize] = Some(at),
            Instruction::Exit { label, condition } if value(condition) != 0 => {
                let (Instruction::Block { end } | Instruction::Loop { end }) = code[label.index()] else {
                    panic!("an exit has no construct");
                };
                next = end as usize + 1;
            }
            Instruction::End => next = loop_starts[at].unwrap_or(next),
            Instruction::Uniform { .. }
            | Instruction::Block { .. }
            | Instruction::Exit { .. }
            | Instruction::Nothing => {}
        }
        results[at] = result;
        at = next;
    }
    if !is_discarded && !code.contains(&Instruction::EmitVertex) {
        trace.outputs = outputs(&variables);
    }
    trace
}

//! Which instructions of a lowered stage can matter. A few rules of linking count only those.

use ferrogl_shader::Function;
use ferrogl_shader::ir::{Instruction, Operand};

/// The instructions that an output or a branch may depend on. A load depends on every store to its variable.
pub fn live_instructions(function: &Function) -> Vec<&Instruction> {
    let (code, first_array) = (function.code(), function.variables().len());
    // The stores to each variable, and then to each array.
    let mut stores = vec![Vec::new(); first_array + function.arrays().len()];
    let mut pending = Vec::new();
    for (position, instruction) in code.iter().enumerate() {
        match instruction {
            Instruction::Store(variable, _) => stores[variable.index()].push(position),
            Instruction::StoreElement { array, .. } => stores[first_array + array.index()].push(position),
            Instruction::Exit { .. } => pending.push(position),
            _ => {}
        }
    }
    function.outputs().iter().for_each(|(_, variable)| pending.append(&mut stores[variable.index()]));
    let (mut seen, mut live) = (vec![false; code.len()], Vec::new());
    while let Some(position) = pending.pop() {
        if std::mem::replace(&mut seen[position], true) {
            continue;
        }
        live.push(&code[position]);
        match code[position] {
            Instruction::Load(variable) => pending.append(&mut stores[variable.index()]),
            Instruction::LoadElement { array, .. } => pending.append(&mut stores[first_array + array.index()]),
            Instruction::Channel(channel) => pending.push(position - 1 - usize::from(channel)),
            _ => {}
        }
        let operands: &[Operand] = match &code[position] {
            Instruction::Compute(_, operands) => operands,
            Instruction::Texture(_, arguments) => arguments,
            Instruction::StoreElement { index, value, .. } => &[*index, *value],
            Instruction::Uniform { word: operand, .. }
            | Instruction::Store(_, operand)
            | Instruction::LoadElement { index: operand, .. }
            | Instruction::Exit { condition: operand, .. } => &[*operand],
            _ => &[],
        };
        pending.extend(operands.iter().filter_map(|operand| operand.result()));
    }
    live
}

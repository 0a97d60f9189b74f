//! A listing for people and for tests.

use std::fmt::{self, Display, Formatter};

use super::{Function, Instruction, Operand};

impl Display for Operand {
    /// Constants have no type, so the bits choose the likelier reading.
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Result(position) => write!(f, "%{position}"),
            Self::Constant(bits) if (bits as i32).unsigned_abs() <= 1 << 21 => write!(f, "{}", bits as i32),
            Self::Constant(bits) if f32::from_bits(bits).is_normal() => write!(f, "{:?}", f32::from_bits(bits)),
            Self::Constant(bits) => write!(f, "{bits:#x}"),
        }
    }
}

/// Each item after a space.
pub(crate) fn spaced(items: &[impl Display]) -> impl Display {
    fmt::from_fn(move |f| items.iter().try_for_each(|item| write!(f, " {item}")))
}

impl Display for Function {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut depth = 0;
        for (at, instruction) in self.code.iter().enumerate().filter(|(_, found)| **found != Instruction::Nothing) {
            depth -= usize::from(*instruction == Instruction::End);
            f.write_str(&"  ".repeat(depth))?;
            depth += usize::from(matches!(instruction, Instruction::Block { .. } | Instruction::Loop { .. }));
            match instruction {
                Instruction::Compute(op, operands) => writeln!(f, "%{at} = {op:?}{}", spaced(&operands[..op.arity()])),
                Instruction::Input(input) => writeln!(f, "%{at} = {input:?}"),
                Instruction::Uniform { block, word } => writeln!(f, "%{at} = block{block}[{word}]"),
                Instruction::Load(variable) => writeln!(f, "%{at} = v{}", variable.0),
                Instruction::Store(variable, value) => writeln!(f, "v{} = {value}", variable.0),
                Instruction::LoadElement { array, index } => writeln!(f, "%{at} = array{}[{index}]", array.0),
                Instruction::StoreElement { array, index, value } => writeln!(f, "array{}[{index}] = {value}", array.0),
                Instruction::Texture(op, arguments) => writeln!(f, "{op:?}{}", spaced(arguments)),
                Instruction::Channel(channel) => writeln!(f, "%{at} = channel {channel}"),
                Instruction::Block { .. } => writeln!(f, "block @{at}"),
                Instruction::Loop { .. } => writeln!(f, "loop @{at}"),
                Instruction::Exit { label, condition: Operand::TRUE } => writeln!(f, "exit @{}", label.0),
                Instruction::Exit { label, condition } => writeln!(f, "exit @{} if {condition}", label.0),
                Instruction::End => writeln!(f, "end"),
                other => writeln!(f, "{other:?}"),
            }?;
        }
        self.outputs.iter().try_for_each(|(output, variable)| writeln!(f, "{output:?} = v{}", variable.0))
    }
}

//! Where each variable matters. Outside that stretch, no branch needs to carry it.

use crate::Function;
use crate::ir::Instruction;

/// Positions in the function's code.
#[derive(Clone, Copy)]
pub struct Scope {
    /// A store that comes before every load, on every path. `None` if the first zero may be read.
    born: Option<usize>,
    /// No load comes after this, in this turn of a loop or in a later one.
    pub last_read: usize,
}

impl Scope {
    pub const EVERYWHERE: Self = Self { born: None, last_read: usize::MAX };

    pub fn begins_before(self, position: usize) -> bool {
        self.born.is_none_or(|born| born < position)
    }
}

pub fn scopes(function: &Function) -> Vec<Scope> {
    let mut scopes = vec![Scope { born: None, last_read: 0 }; function.variables.len()];
    // For each variable, the end of the construct that holds its first use.
    let mut first_ends = vec![None; scopes.len()];
    let mut ends = vec![usize::MAX];
    for (at, instruction) in function.code.iter().enumerate() {
        match *instruction {
            Instruction::Block { end } | Instruction::Loop { end } => ends.push(end as usize),
            Instruction::End => drop(ends.pop()),
            Instruction::Load(variable) | Instruction::Store(variable, _) => {
                let scope = &mut scopes[variable.index()];
                match first_ends[variable.index()] {
                    None => {
                        first_ends[variable.index()] = ends.last().copied();
                        scope.born = matches!(instruction, Instruction::Store(..)).then_some(at);
                    }
                    Some(end) if end < at => scope.born = None,
                    Some(_) => {}
                }
            }
            _ => {}
        }
    }

    let mut loops = Vec::new();
    for (at, instruction) in function.code.iter().enumerate() {
        match *instruction {
            Instruction::Loop { end } => loops.push(at..end as usize),
            Instruction::End => drop(loops.pop_if(|innermost| innermost.end == at)),
            Instruction::Load(variable) => {
                let scope = &mut scopes[variable.index()];
                let around_birth = loops.partition_point(|turning| !scope.begins_before(turning.start));
                scope.last_read = loops.get(around_birth).map_or(at, |turning| turning.end);
            }
            _ => {}
        }
    }
    for (_, variable) in &function.outputs {
        scopes[variable.index()] = Scope::EVERYWHERE;
    }
    scopes
}

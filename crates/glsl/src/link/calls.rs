//! Finds each function's definition, refuses recursion, and marks the globals that `main` can get to.

use std::collections::HashMap;

use super::{Result, ensure};
use crate::Stage;
use crate::code::joined::{Definition, Joined};
use crate::code::step::{Op, Step};
use crate::code::{Function, Unit};

/// The definitions of each unit's functions, and that of `main`.
pub fn resolve(stage: Stage, units: &[&Unit]) -> Result<(Vec<Vec<Option<Definition>>>, Definition)> {
    let key = |unit: &Unit, function: &Function| {
        let types = function.parameters.iter().map(|parameter| unit.structs.identity(parameter.ty));
        (function.name.clone(), types.collect::<Vec<_>>())
    };
    let mut defined = HashMap::new();
    for (unit, &owner) in units.iter().enumerate() {
        for (function, found) in owner.functions.iter().enumerate().filter(|(_, found)| found.body.is_some()) {
            let is_new = defined.insert(key(owner, found), Definition { unit, function }).is_none();
            ensure!(is_new, "two {} shaders define `{}`", stage.name(), found.name);
        }
    }
    let find = |unit: &Unit, function: &Function| {
        let Some(&definition) = defined.get(&key(unit, function)) else { return Ok(None) };
        let owner = units[definition.unit];
        let other = &owner.functions[definition.function];
        let is_same = owner.structs.identity(other.result) == unit.structs.identity(function.result)
            && function.parameters.iter().zip(&other.parameters).all(|(a, b)| a.direction == b.direction);
        ensure!(is_same, "the prototype of `{}` differs from its definition", function.name);
        Ok(Some(definition))
    };
    let definitions = units.iter().map(|unit| unit.functions.iter().map(|function| find(unit, function)).collect());
    let main = defined.get(&("main".into(), Vec::new()));
    Ok((
        definitions.collect::<Result<_>>()?,
        *main.ok_or_else(|| format!("the {} shader has no `main`", stage.name()))?,
    ))
}

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Never,
    Running,
    Done,
}

/// Steps that a walk has yet to look at.
struct Pending<'a> {
    unit: usize,
    /// The initializers have none.
    function: Option<usize>,
    steps: &'a [Step],
}

pub fn mark_active(joined: &mut Joined) -> Result<()> {
    let units = joined.units.clone();
    let mut visits: Vec<_> = units.iter().map(|unit| vec![Visit::Never; unit.functions.len()]).collect();
    for (unit, owner) in units.iter().enumerate() {
        walk(joined, &mut visits, Pending { unit, function: None, steps: &owner.initializers }, true)?;
    }
    let all = units.iter().enumerate().flat_map(|(unit, owner)| {
        let defined = owner.functions.iter().enumerate().filter(|(_, found)| found.body.is_some());
        defined.map(move |(function, _)| Definition { unit, function })
    });
    // Recursion is an error even in a function that nothing calls.
    for root in [joined.main].into_iter().chain(all) {
        if let Some(pending) = enter(joined, &mut visits, root)? {
            walk(joined, &mut visits, pending, root == joined.main)?;
        }
    }
    Ok(())
}

fn enter<'a>(joined: &Joined<'a>, visits: &mut [Vec<Visit>], callee: Definition) -> Result<Option<Pending<'a>>> {
    let ((function, body), visit) = (joined.function(callee), &mut visits[callee.unit][callee.function]);
    ensure!(*visit != Visit::Running, "`{}` calls itself, and GLSL has no recursion", function.name);
    if *visit == Visit::Done {
        return Ok(None);
    }
    *visit = Visit::Running;
    Ok(Some(Pending { unit: callee.unit, function: Some(callee.function), steps: &body.steps }))
}

fn walk<'a>(joined: &mut Joined<'a>, visits: &mut [Vec<Visit>], root: Pending<'a>, is_active: bool) -> Result<()> {
    let mut stack = vec![root];
    while let Some(Pending { unit, function, steps }) = stack.last_mut() {
        match steps.split_off_first().map(|step| &step.op) {
            None => {
                function.iter().for_each(|&function| visits[*unit][function] = Visit::Done);
                stack.pop();
            }
            Some(&(Op::Variable(variable) | Op::Member(variable) | Op::Declare { variable, .. })) => {
                joined.global_of[*unit][variable]
                    .into_iter()
                    .for_each(|global| joined.globals[global].active |= is_active);
            }
            Some(&Op::Call(callee)) => match joined.definitions[*unit][callee] {
                Some(definition) => stack.extend(enter(joined, visits, definition)?),
                None => {
                    ensure!(!is_active, "`{}` is called, but not defined", joined.units[*unit].functions[callee].name)
                }
            },
            Some(_) => {}
        }
    }
    Ok(())
}

//! Finds the outputs that transform feedback records.

use std::collections::HashSet;

use super::varyings::Numbering;
use super::{Result, ensure};
use crate::code::Class;
use crate::code::joined::{Global, Joined};
use crate::types::{Base, Type};
use crate::{Captured, LinkOptions, limits};

pub fn capture(joined: &mut Joined, options: &LinkOptions, numbering: &mut Numbering) -> Result<Vec<Captured>> {
    let (mut captured, mut seen) = (Vec::new(), HashSet::new());
    for name in &options.captured {
        let mut outputs = joined.globals.iter_mut().filter(|global| global.variable.class == Class::Output);
        let found = outputs.find_map(|global| part(global, name).map(|part| (global, part)));
        let Some((global, (offset, ty @ Type { base: Base::Value(value_type), .. }))) = found else {
            return Err(format!("the {} shader has no output `{name}` to record", joined.stage.name()));
        };
        let outputs = numbering.outputs(global)?[offset as usize..][..ty.words() as usize].to_vec();
        ensure!(outputs.iter().all(|&output| seen.insert(output)), "`{name}` is recorded twice");
        if options.separate_buffers {
            let (components, buffers) = (limits::FEEDBACK_SEPARATE_COMPONENTS, limits::FEEDBACK_SEPARATE_ATTRIBUTES);
            ensure!(
                ty.words() <= components,
                "`{name}` is past the limit of {components} components in a separate buffer"
            );
            ensure!(captured.len() < buffers as usize, "`{name}` is past the limit of {buffers} separate buffers");
        } else {
            let limit = limits::FEEDBACK_INTERLEAVED_COMPONENTS;
            ensure!(seen.len() <= limit as usize, "`{name}` is past the limit of {limit} recorded components");
        }
        captured.push(Captured { name: name.clone(), value_type, size: ty.array_size().unwrap_or(1), outputs });
    }
    Ok(captured)
}

/// Splits `[3]` from the start of a path, if the index is below `count`.
fn subscript(path: &str, count: u32) -> Option<(u32, &str)> {
    let (digits, rest) = path.strip_prefix('[')?.split_once(']')?;
    let index = digits.parse().ok().filter(|&index| index < count && digits.as_bytes()[0].is_ascii_digit())?;
    Some((index, rest))
}

/// The first word and the type of the part of `global` that a path such as `Block[1].light.color` names.
fn part(global: &Global, mut path: &str) -> Option<(u32, Type)> {
    let (mut offset, mut ty) = (0, global.ty);
    if let Some(block) = global.block().filter(|block| block.instance.is_some()) {
        path = path.strip_prefix(&*block.name)?;
        if let Some(count) = global.instances {
            let (index, rest) = subscript(path, count)?;
            (offset, path) = (index * ty.words(), rest);
        }
        path = path.strip_prefix('.')?;
    }
    path = path.strip_prefix(&*global.variable.name)?;
    while !path.is_empty() {
        if let Some(count) = ty.array_size() {
            let (index, rest) = subscript(path, count)?;
            ty = ty.element();
            (offset, path) = (offset + index * ty.words(), rest);
        } else {
            let rest = path.strip_prefix('.')?;
            let (name, rest) = rest.split_at(rest.find(['.', '[']).unwrap_or(rest.len()));
            let field = global.unit.structs.fields(ty).iter().find(|field| *field.name == *name)?;
            (offset, ty, path) = (offset + field.offset, field.ty, rest);
        }
    }
    Some((offset, ty))
}

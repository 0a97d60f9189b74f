//! Joins the units of one stage: their globals, their blocks and their layouts.

use std::collections::HashMap;

use super::{Result, calls, ensure};
use crate::builtin::variables::{BuiltIn, PER_VERTEX};
use crate::code::joined::{Global, Home, Joined};
use crate::code::{Block, Class, Unit, Uses, Variable};
use crate::parse::syntax::{Conventions, Interpolation, Primitives};
use crate::types::Length;
use crate::{GeometryLayout, Stage, limits};

pub fn join<'a>(stage: Stage, units: Vec<&'a Unit>) -> Result<Joined<'a>> {
    let (definitions, main) = calls::resolve(stage, &units)?;
    let geometry = (stage == Stage::Geometry).then(|| geometry_layout(&units)).transpose()?;
    let conventions = conventions(&units)?;
    let lengths = join_blocks(&units, geometry)?;
    let (mut globals, mut global_of) = (Vec::<Global>::new(), Vec::new());
    let mut by_name = HashMap::new();
    for &unit in &units {
        let mut indices = vec![None; unit.variables.len()];
        for (id, variable) in unit.variables.iter().enumerate().filter(|(_, variable)| variable.class != Class::Local) {
            let block = variable.block.map(|block| &unit.blocks[block]);
            let scope = block.filter(|block| block.instance.is_some()).map(|block| (block.class, &*block.name));
            // The tables of constants have no names, and are not shared.
            let index = match &*variable.name {
                "" => globals.len(),
                name => *by_name.entry((scope, name)).or_insert(globals.len()),
            };
            if let Some(global) = globals.get_mut(index) {
                merge(global, unit, variable)?;
            } else {
                let instances = block.and_then(|block| lengths[&(block.class, &*block.name)]);
                let Variable { ty, least_length, qualifiers, uses, ref initial, .. } = *variable;
                let (initial, home) = (initial.as_ref(), Home::Private);
                globals.push(Global {
                    unit,
                    variable,
                    ty,
                    instances,
                    least_length,
                    qualifiers,
                    initial,
                    uses,
                    active: false,
                    home,
                });
            }
            indices[id] = Some(index);
        }
        global_of.push(indices);
    }
    for global in &mut globals {
        settle_length(global, geometry)?;
        // Programs set and read a uniform that has a first value, whether it is used or not.
        global.active = global.variable.class == Class::Uniform && global.initial.is_some();
    }
    let mut joined = Joined { stage, units, globals, global_of, definitions, main, geometry, conventions };
    calls::mark_active(&mut joined)?;
    check_rivals(&joined)?;
    check_per_vertex(&joined)?;
    Ok(joined)
}

/// Both, if they agree or one is missing.
fn either<T: PartialEq>(first: Option<T>, second: Option<T>, what: impl std::fmt::Display) -> Result<Option<T>> {
    ensure!(first.is_none() || second.is_none() || first == second, "two shaders disagree about {what}");
    Ok(first.or(second))
}

fn merge<'a>(global: &mut Global<'a>, unit: &'a Unit, variable: &'a Variable) -> Result<()> {
    let (name, given, first) = (&variable.name, variable.qualifiers, global.variable);
    let block = variable.block.map(|block| &unit.blocks[block].name);
    let is_in_same_block = block == global.block().map(|block| &block.name);
    ensure!(first.class == variable.class && is_in_same_block, "two shaders declare `{name}` in different ways");
    let is_same = global.unit.structs.identity(global.ty.element()) == unit.structs.identity(variable.ty.element());
    ensure!(is_same && global.ty.is_array() == variable.ty.is_array(), "two shaders give `{name}` different types");
    if let Some(size) = either(global.ty.array_size(), variable.ty.array_size(), format_args!("the size of `{name}`"))?
    {
        global.ty.length = Length::Sized(size);
    }
    let are_constant = global.initial.is_some() && variable.initial.is_some();
    ensure!(are_constant || !(global.uses.initialized && variable.uses.initialized), "two shaders initialize `{name}`");
    global.initial = either(global.initial, variable.initial.as_ref(), format_args!("the value of `{name}`"))?;
    let (qualifiers, what) = (&mut global.qualifiers, format_args!("the qualifiers of `{name}`"));
    qualifiers.layout.location = either(qualifiers.layout.location, given.layout.location, what)?;
    qualifiers.layout.index = either(qualifiers.layout.index, given.layout.index, what)?;
    qualifiers.interpolation = either(qualifiers.interpolation, given.interpolation, what)?;
    let agree = (qualifiers.centroid, qualifiers.invariant) == (given.centroid, given.invariant);
    ensure!(agree || variable.built_in.is_some(), "two shaders disagree about {what}");
    global.least_length = global.least_length.max(variable.least_length);
    let (old, new) = (global.uses, variable.uses);
    global.uses = Uses {
        named: old.named | new.named,
        initialized: old.initialized | new.initialized,
        written: old.written | new.written,
        indexed: old.indexed | new.indexed,
        whole: old.whole | new.whole,
    };
    Ok(())
}

fn settle_length(global: &mut Global, geometry: Option<GeometryLayout>) -> Result<()> {
    let (Variable { name, class, block, .. }, least_length) = (global.variable, global.least_length);
    if let Some(layout) = geometry.filter(|_| *class == Class::Input && block.is_none() && global.ty.is_array()) {
        let corners = layout.input.corners();
        ensure!(global.ty.array_size().is_none_or(|size| size == corners), "`{name}` must have {corners} vertices");
        global.ty.length = Length::Sized(corners);
    }
    global.ty = global.ty.at_least(least_length);
    ensure!(global.ty.array_size().is_none_or(|size| size >= least_length), "`{name}` is indexed past its size");
    let limit = limits::VARIABLE_BYTES;
    let fits = global.words() as usize <= limit / size_of::<u32>() || *class == Class::Uniform;
    ensure!(fits, "`{name}` is past the limit of {limit} bytes of variables");
    Ok(())
}

/// Whether two declarations of a block have the same members. The sizes of arrays are compared once they are settled.
pub fn have_same_members((first_unit, first): (&Unit, &Block), (second_unit, second): (&Unit, &Block)) -> bool {
    let traits = |unit: &Unit, member: usize| {
        let Variable { name, ty, qualifiers, .. } = &unit.variables[member];
        let interpolation = qualifiers.interpolation.unwrap_or(Interpolation::Smooth);
        let row_major = qualifiers.layout.row_major == Some(true) && unit.structs.contents(*ty).matrix;
        (name.clone(), unit.structs.identity(ty.element()), interpolation, qualifiers.centroid, row_major)
    };
    let members = second.members.iter().map(|&member| traits(second_unit, member));
    first.packing == second.packing && first.members.iter().map(|&member| traits(first_unit, member)).eq(members)
}

/// The length of each block that is an array.
type BlockLengths<'a> = HashMap<(Class, &'a str), Option<u32>>;

fn join_blocks<'a>(units: &[&'a Unit], geometry: Option<GeometryLayout>) -> Result<BlockLengths<'a>> {
    let all = || units.iter().flat_map(|&unit| unit.blocks.iter().map(move |block| (unit, block)));
    let (mut firsts, mut sizes) = (HashMap::new(), HashMap::<_, (Option<u32>, u32)>::new());
    for (unit, block) in all() {
        let (name, key) = (&block.name, (block.class, &*block.name));
        let (first_unit, first) = *firsts.entry(key).or_insert((unit, block));
        let names_agree = match block.class {
            Class::Uniform => first.instance.is_some() == block.instance.is_some(),
            _ => first.instance == block.instance,
        };
        let is_same = names_agree
            && (first.length == Length::NotArray) == (block.length == Length::NotArray)
            && (first.implicit && block.implicit || have_same_members((first_unit, first), (unit, block)));
        ensure!(is_same, "two shaders declare the block `{name}` in different ways");
        let corners = geometry.filter(|_| block.class == Class::Input).map(|layout| layout.input.corners());
        let given = if let Length::Sized(size) = block.length { Some(size) } else { None };
        let (size, least) = sizes.entry(key).or_insert((corners, 1));
        (*size, *least) = (either(*size, given, format_args!("the size of `{name}`"))?, block.least_length.max(*least));
        ensure!(size.is_none_or(|size| size >= *least), "the block `{name}` is indexed past its size");
    }
    let length = |(key, (size, least)): (_, (Option<u32>, u32))| {
        (key, (firsts[&key].1.length != Length::NotArray).then_some(size.unwrap_or(least)))
    };
    Ok(sizes.into_iter().map(length).collect())
}

fn geometry_layout(units: &[&Unit]) -> Result<GeometryLayout> {
    let mut all = Primitives::default();
    for Unit { primitives, .. } in units {
        all.input = either(all.input, primitives.input, "the input primitive")?;
        all.output = either(all.output, primitives.output, "the output primitive")?;
        all.max_vertices = either(all.max_vertices, primitives.max_vertices, "`max_vertices`")?;
    }
    Ok(GeometryLayout {
        input: all.input.ok_or("the geometry shader declares no input primitive")?,
        output: all.output.ok_or("the geometry shader declares no output primitive")?,
        max_vertices: all.max_vertices.ok_or("the geometry shader declares no `max_vertices`")?,
    })
}

/// If one unit declares `gl_FragCoord`, all that use it do so in the same way.
fn conventions(units: &[&Unit]) -> Result<Conventions> {
    let reads = |unit: &Unit| unit.variables.iter().any(|variable| variable.built_in == Some(BuiltIn::FragCoord));
    let mut all = units.iter().filter(|unit| reads(unit)).map(|unit| unit.conventions);
    let first = all.next().flatten();
    ensure!(all.all(|other| other == first), "two shaders declare `gl_FragCoord` in different ways");
    Ok(first.unwrap_or_default())
}

fn check_rivals(joined: &Joined) -> Result<()> {
    let written = joined.globals.iter().filter(|global| global.variable.class == Class::Output && global.uses.written);
    let written = written.map(|global| global.variable);
    for first in written.clone().filter(|variable| variable.built_in.is_some()) {
        if let Some(second) =
            written.clone().find(|other| BuiltIn::are_rivals(first.built_in, other.built_in, joined.stage))
        {
            return Err(format!("a stage cannot write both `{}` and `{}`", first.name, second.name));
        }
    }
    Ok(())
}

/// If one unit declares the output `gl_PerVertex`, all that use it do.
fn check_per_vertex(joined: &Joined) -> Result<()> {
    let is_member = |variable: &&Variable| {
        variable.class == Class::Output && PER_VERTEX.iter().any(|row| Some(row.built_in) == variable.built_in)
    };
    let mut declared =
        joined.globals.iter().map(|global| global.variable).filter(is_member).map(|member| member.block.is_some());
    let first = declared.next();
    ensure!(
        declared.all(|other| Some(other) == first),
        "only some of the {} shaders declare `gl_PerVertex`",
        joined.stage.name()
    );
    Ok(())
}

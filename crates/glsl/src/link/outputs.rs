//! The locations of a fragment shader's outputs.

use ferrogl_shader::Output;

use super::{Locations, Result, ensure, is_bound_as};
use crate::code::Class;
use crate::code::joined::{Global, Home, Joined};
use crate::{FragmentOutput, LinkOptions, limits};

pub fn place(joined: &mut Joined, options: &LinkOptions) -> Result<Vec<FragmentOutput>> {
    let es = joined.units[0].language.es;
    let is_declared = |global: &Global| global.variable.class == Class::Output && global.variable.built_in.is_none();
    let given = |global: &Global| {
        let layout = global.qualifiers.layout;
        let bound =
            options.frag_data_bindings.iter().rfind(|binding| is_bound_as(&binding.name, &global.variable.name));
        let stated = layout.location.map(|location| (location, layout.index.unwrap_or(0)));
        stated.or(bound.map(|binding| (binding.location, binding.index)))
    };
    let mut declared: Vec<_> = joined.globals.iter_mut().filter(|global| is_declared(global)).collect();
    let is_alone = declared.len() == 1;
    declared.sort_by_cached_key(|global| given(global).is_none());
    // For each source of blending.
    let mut taken = [Locations::default(); 2];
    let mut outputs = Vec::new();
    for global in declared {
        let (name, array_size, given) = (&global.variable.name, global.ty.array_size(), given(global));
        ensure!(given.is_some() || is_alone || !es, "`{name}` needs a location, since it is not the only output");
        let count = array_size.unwrap_or(1);
        let first_free = || (taken[0].first_free(count, limits::DRAW_BUFFERS).unwrap_or(u32::MAX), 0);
        let (location, index) = given.unwrap_or_else(first_free);
        let limit = if index == 0 { limits::DRAW_BUFFERS } else { limits::DUAL_SOURCE_DRAW_BUFFERS };
        ensure!(location.saturating_add(count) <= limit, "`{name}` is past the limit of {limit} draw buffers");
        let (taken, run) = (&mut taken[usize::from(index > 0)], Locations::run(location, count));
        ensure!(!taken.meets(run), "`{name}` shares its location with another output");
        taken.add(run);
        let rows = global.ty.element().words();
        let output = |word: u32| match ((word % rows) as u8, index) {
            (component, 0) => Output::Color { slot: (location + word / rows) as u8, component },
            (component, _) => Output::SecondColor(component),
        };
        global.home = Home::Outputs((0..global.words()).map(output).collect());
        outputs.push(FragmentOutput { name: name.to_string(), array_size, location, index });
    }
    Ok(outputs)
}

//! The locations of a vertex shader's inputs.

use std::cmp::Reverse;

use ferrogl_shader::{Attribute, Input};

use super::{Locations, Result, ensure, is_bound_as};
use crate::builtin::variables::BuiltIn;
use crate::code::Class;
use crate::code::joined::{Global, Home, Joined};
use crate::limits::ATTRIBUTES;
use crate::types::Base;
use crate::{ActiveAttribute, LinkOptions};

fn rows(global: &Global) -> u32 {
    global.ty.element().numeric().map_or(1, |numeric| numeric.rows.into())
}

/// Each column of each element takes one.
fn location_count(global: &Global) -> u32 {
    global.words() / rows(global)
}

fn given_location(global: &Global, options: &LinkOptions) -> Option<u32> {
    let bound = || options.attribute_bindings.iter().rfind(|(bound, _)| is_bound_as(bound, &global.variable.name));
    global.qualifiers.layout.location.or_else(|| bound().map(|&(_, location)| location))
}

/// Even attributes that are not active count.
fn refuse_aliases(joined: &Joined, options: &LinkOptions) -> Result<()> {
    let mut taken = Locations::default();
    for global in joined.globals.iter().filter(|global| global.variable.class == Class::Input) {
        if let Some(first) = given_location(global, options).filter(|&first| first < ATTRIBUTES) {
            let run = Locations::run(first, location_count(global).min(ATTRIBUTES));
            ensure!(!taken.meets(run), "`{}` shares its location with another attribute", global.variable.name);
            taken.add(run);
        }
    }
    Ok(())
}

pub fn place(joined: &mut Joined, options: &LinkOptions) -> Result<Vec<ActiveAttribute>> {
    if joined.units[0].language.is_es_300() {
        refuse_aliases(joined, options)?;
    }
    let inputs = joined.globals.iter_mut().filter(|global| global.variable.class == Class::Input && global.active);
    let mut inputs: Vec<_> = inputs.map(|global| (global, None)).collect();
    let (mut taken, mut unplaced) = (Locations::default(), Vec::new());
    for (global, location) in &mut inputs {
        let (name, count) = (&*global.variable.name, location_count(global));

        match global.variable.built_in {
            Some(BuiltIn::Attribute(Attribute::Generic(_))) => taken.add(Locations::run(0, 1)),
            Some(_) => {}
            None => match given_location(global, options) {
                Some(first) => {
                    ensure!(
                        first.saturating_add(count) <= ATTRIBUTES,
                        "`{name}` is past the limit of {ATTRIBUTES} attributes"
                    );

                    taken.add(Locations::run(first, count));
                    *location = Some(first);
                }
                None => unplaced.push((count, name, location)),
            },
        }
    }
    // Declaration order is what programs that forget to bind expect. Only if that leaves gaps do the widest go first.
    if place_all(&mut unplaced, taken).is_err() {
        unplaced.sort_by_key(|&(count, ..)| Reverse(count));
        place_all(&mut unplaced, taken)?;
    }
    let mut attributes = Vec::new();
    for (global, location) in inputs {
        if let Some(first) = location {
            let rows = rows(global);
            let input = |word: u32| Input::Attribute {
                attribute: Attribute::Generic((first + word / rows) as u8),
                component: (word % rows) as u8,
            };
            global.home = Home::Inputs((0..global.words()).map(input).collect());
        }
        if let Base::Value(value_type) = global.ty.base {
            let (name, array_size) = (global.variable.name.to_string(), global.ty.array_size());
            attributes.push(ActiveAttribute { name, value_type, array_size, location });
        }
    }
    Ok(attributes)
}

fn place_all(unplaced: &mut [(u32, &str, &mut Option<u32>)], mut taken: Locations) -> Result<()> {
    for (count, name, location) in unplaced {
        let first = taken.first_free(*count, ATTRIBUTES);
        let first = first.ok_or_else(|| format!("`{name}` is past the limit of {ATTRIBUTES} attributes"))?;
        taken.add(Locations::run(first, *count));
        **location = Some(first);
    }
    Ok(())
}

//! Evaluates the attributes of fixed function at the pixels of a batch, with perspective.

use ferrogl_simd::{F32, Simd, each, kernel};

use super::combine::{PRIMARY, SECONDARY};
use super::fragment::FixedFragments;
use crate::sampler::{BoundTexture, Channel, Coordinates, Footprint, MajorAxis};
use crate::stage::gradients::{ORIGIN, Summary};
use crate::stage::locate::{Batch, Owner, Place, Row, for_each_vector};

pub fn run<S: Simd>(stage: &mut FixedFragments<'_>, batch: &Batch<'_>) {
    let (layout, state, registers) = (&stage.pipeline.layout, &*stage.pipeline.fragment, &mut *stage.registers);
    let Batch { gradients, places, .. } = *batch;
    macro_rules! for_row {
        ($row:expr, |$slot:ident, $values:ident| $body:expr) => {{
            let at = gradients.summary($row).at;
            kernel!(
                S,
                for_each_vector!(batch.owners, |$slot, owner| {
                    let $values = Row::<S>::new(owner, at, &places[$slot]);
                    $body
                })
            )
        }};
    }
    if state.indexed && layout.color != 0 {
        for_row!(layout.color, |slot, row| registers.index[slot] = row.value(0).lanes());
    } else if !stage.has_one_color {
        color::<S>(batch, gradients.summary(layout.color), registers.color_mut(PRIMARY));
    }
    if layout.secondary != 0 {
        color::<S>(batch, gradients.summary(layout.secondary), registers.color_mut(SECONDARY));
    }
    if state.fog.is_some() && layout.distances != 0 {
        for_row!(layout.distances, |slot, row| registers.fog[slot] = row.value(0).max(row.value(1)).lanes());
    }
    for (unit, to) in stage.texturing.textures.iter().zip(registers.coordinates.iter_mut()) {
        let (sampler, row) = (&unit.texture, layout.tex_coords[unit.unit]);
        let Summary { at, common, .. } = gradients.summary(row);
        match (common[3] == Some(1.0) && !sampler.is_cube, sampler.footprint, sampler.coordinates_used()) {
            (true, Footprint::Unused, 1) => for_row!(row, |slot, row| to.at[0][slot] = row.value(0).lanes()),
            (true, Footprint::Unused, 2) => {
                for_row!(row, |slot, row| each!(2, |c| to.at[c][slot] = row.value(c).lanes()))
            }
            (true, Footprint::Unused, _) => {
                for_row!(row, |slot, row| each!(3, |c| to.at[c][slot] = row.value(c).lanes()))
            }
            (true, Footprint::Isotropic, 1 | 2) => {
                kernel!(
                    S,
                    for_each_vector!(batch.owners, |slot, owner| plain_coordinates::<S>(
                        sampler,
                        owner,
                        at,
                        &places[slot],
                        to,
                        slot
                    ))
                );
            }
            _ => kernel!(
                S,
                for_each_vector!(batch.owners, |slot, owner| any_coordinates::<S>(
                    sampler,
                    owner,
                    at,
                    &places[slot],
                    to,
                    slot
                ))
            ),
        }
    }
}

const ALL_BUT_ALPHA: [bool; 4] = [true, true, true, false];

#[inline(never)]
fn color<S: Simd>(batch: &Batch<'_>, Summary { at, varies, .. }: Summary, out: &mut [Channel; 4]) {
    let places = batch.places;
    macro_rules! evaluate {
        ($varying:expr) => {
            kernel!(
                S,
                for_each_vector!(batch.owners, |slot, owner| {
                    let row = Row::<S>::new(owner, at, &places[slot]);
                    each!(4, |c| out[c][slot] =
                        if $varying[c] { row.value(c) } else { row.start[c] }.round().narrow().lanes())
                })
            )
        };
    }
    match varies {
        [false, false, false, false] => evaluate!([false; 4]),
        [.., false] => evaluate!(ALL_BUT_ALPHA),
        _ => evaluate!([true; 4]),
    }
}

/// Where q is 1, and the footprint is round and depends on s and t at most.
#[inline(always)]
fn plain_coordinates<S: Simd>(
    sampler: &BoundTexture,
    owner: impl Owner,
    at: usize,
    place: &Place,
    to: &mut Coordinates,
    slot: usize,
) {
    let (row, [_, _, x, y]) = (Row::<S>::new(owner, at, place), owner.row(ORIGIN));
    each!(2, |c| to.at[c][slot] = row.value(c).lanes());
    let [s, t] = each!(2, |c| row.derivatives(c, [x, y]));
    let [x, y] = each!(2, |axis| {
        let [s, t] = [s[axis] * sampler.texels_a_unit[0], t[axis] * sampler.texels_a_unit[1]];
        s * s + t * t
    });
    let w = F32::load(&place.w);
    to.footprints.squared_scale[slot] = (x.max(y) * (w * w)).lanes();
}

#[inline(always)]
fn any_coordinates<S: Simd>(
    sampler: &BoundTexture,
    owner: impl Owner,
    at: usize,
    place: &Place,
    to: &mut Coordinates,
    slot: usize,
) {
    let row = Row::<S>::new(owner, at, place);
    let given = each!(3, |c| row.value(c));
    // A cube map divides by its major coordinate, much as other textures divide by q.
    let major = MajorAxis::of(given);
    let scale = F32::splat(1.0) / if sampler.is_cube { major.pick(given) } else { row.value(3) };
    let divided = each!(3, |c| given[c] * scale);
    each!(3, |c| to.at[c][slot] = if sampler.is_cube { given[c] } else { divided[c] }.lanes());
    if sampler.footprint == Footprint::Unused {
        return;
    }
    let [_, _, x, y] = owner.row(ORIGIN);
    let changes = each!(3, |c| row.derivatives(c, [x, y]));
    let divisor_changes = if sampler.is_cube {
        each!(2, |axis| major.pick(each!(3, |c| changes[c][axis])))
    } else {
        row.derivatives(3, [x, y])
    };
    let factor = F32::load(&place.w) * scale;
    let steps = each!(2, |axis| each!(3, |c| changes[c][axis] - divided[c] * divisor_changes[axis]));
    to.footprints.set(slot, sampler, steps, factor, major.pick(given));
}

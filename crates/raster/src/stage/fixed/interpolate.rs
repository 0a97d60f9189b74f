//! Evaluates attributes at the pixels of a batch, with perspective.
//!
//! A vector of one primitive broadcasts its gradients, and a shared one gathers them. The arithmetic is the same.

use bytemuck::Zeroable;
use ferrogl_simd::{F32, HalfLanes, I32, Indices, Lanes, Simd, U16, each, kernel};

use crate::sampler::{BoundTexture, Channel, Coordinates, Footprint, MajorAxis};
use crate::stage::fixed::combine::{PRIMARY, SECONDARY};
use crate::stage::gradients::{Gradients, MAX_STRIDE, Summary};
use crate::stage::program::Program;
use crate::state::BATCH;
use crate::tile::canvas::Grid;
use crate::tile::entries::Entry;
use crate::tile::shade::Fragments;

/// The source of a vector's rows of the gradient table.
trait Owner: Copy {
    fn row<S: Simd>(self, row: usize) -> [F32<S>; 4];
}

#[derive(Clone, Copy)]
struct One<'a>(&'a [[f32; 4]; MAX_STRIDE]);

impl Owner for One<'_> {
    #[inline(always)]
    fn row<S: Simd>(self, row: usize) -> [F32<S>; 4] {
        let row = &self.0[row.min(MAX_STRIDE - 1)];
        each!(4, |c| F32::splat(row[c]))
    }
}

#[derive(Clone, Copy)]
struct Many<'a>(&'a [f32], &'a Indices);

impl Owner for Many<'_> {
    #[inline(always)]
    fn row<S: Simd>(self, row: usize) -> [F32<S>; 4] {
        self.1.rows(&self.0[4 * row..])
    }
}

/// One row of attributes over one vector.
struct Row<S: Simd> {
    start: [F32<S>; 4],
    slopes: [[F32<S>; 4]; 2],
    place: [F32<S>; 2],
}

impl<S: Simd> Row<S> {
    #[inline(always)]
    fn new(owner: impl Owner, at: usize, place: &Place) -> Self {
        Self {
            slopes: [owner.row(at + 2), owner.row(at + 1)],
            start: owner.row(at),
            place: each!(2, |a| F32::load(&place.offset[a])),
        }
    }

    #[inline(always)]
    fn rise(&self, c: usize) -> F32<S> {
        self.place[0] * self.slopes[1][c] + self.place[1] * self.slopes[0][c]
    }

    #[inline(always)]
    fn value(&self, c: usize) -> F32<S> {
        self.rise(c) + self.start[c]
    }

    /// By window x and y, and still to be multiplied by w.
    #[inline(always)]
    fn derivatives(&self, c: usize, perspective: [F32<S>; 2]) -> [F32<S>; 2] {
        each!(2, |axis| self.slopes[1 - axis][c] - self.rise(c) * perspective[axis])
    }
}

/// Where a vector's pixels lie in their primitives.
#[derive(Clone, Copy, Zeroable)]
struct Place {
    /// From the primitive's origin, times `w`.
    offset: [Lanes<f32>; 2],
    /// Clip w, relative to the origin's.
    w: Lanes<f32>,
}

#[derive(Zeroable)]
pub struct Interpolator {
    places: [Place; BATCH],
    owners: [Indices; BATCH],
}

/// The vectors of a batch, by how they get their gradients.
#[derive(Clone, Copy)]
struct Batch<'a> {
    gradients: &'a Gradients,
    slots: &'a [Entry],
    rows: &'a [One<'a>; BATCH],
    owners: &'a [Indices; BATCH],
    /// A bit for each vector.
    single: u32,
    shared: u32,
}

macro_rules! for_each_vector {
    ($batch:expr, |$slot:ident, $owner:ident| $body:expr) => {{
        let Batch { gradients, rows, owners, mut single, mut shared, .. } = $batch;
        let table = &gradients.table[..];
        while single != 0 {
            let $slot = single.trailing_zeros() as usize % BATCH;
            single &= single - 1;
            let $owner = rows[$slot];
            $body;
        }
        while shared != 0 {
            let $slot = shared.trailing_zeros() as usize % BATCH;
            shared &= shared - 1;
            let $owner = Many(table.as_flattened(), &owners[$slot]);
            $body;
        }
    }};
}

impl Interpolator {
    /// `owners` is `None` if no vector is shared.
    pub fn run<S: Simd>(
        &mut self,
        grid: &Grid,
        program: &Program,
        gradients: &Gradients,
        slots: &[Entry],
        owners: Option<&[HalfLanes; BATCH]>,
        fragments: &mut Fragments,
    ) {
        let (layout, state) = (&program.layout, &*program.fragment);
        if gradients.common_color.is_some() && gradients.stride <= 4 && !gradients.smooth {
            return;
        }
        let mut shared = 0;
        if let Some(owners) = owners {
            shared = slots.iter().rev().fold(0, |bits, slot| bits << 1 | u32::from(slot.tag & Entry::SHARED != 0));
            kernel!(S, {
                let (stride, mut left) = (4 * gradients.stride, shared);
                while left != 0 {
                    let slot = left.trailing_zeros() as usize % BATCH;
                    left &= left - 1;
                    let starts = U16::<S>::load(&owners[slot]).widen().dot_halves(I32::splat(stride as i32));
                    self.owners[slot] = Indices::new(starts, 4 * gradients.table.len() - stride);
                }
            });
        }
        let rows_of = |primitive: usize| {
            One(gradients.table[primitive * gradients.stride..].first_chunk().expect("the table is padded"))
        };
        let mut rows = [rows_of(0); BATCH];
        rows.iter_mut().zip(slots).for_each(|(rows, slot)| *rows = rows_of(slot.primitive()));
        let single = !shared & !u32::MAX.unbounded_shl(slots.len() as u32);
        let batch = Batch { gradients, slots, rows: &rows, owners: &self.owners, single, shared };
        let places = &mut self.places;
        kernel!(S, locate::<S>(batch, grid, places));
        let places = &*places;

        macro_rules! for_row {
            ($row:expr, |$slot:ident, $values:ident| $body:expr) => {{
                let at = gradients.summary($row).at;
                kernel!(
                    S,
                    for_each_vector!(batch, |$slot, owner| {
                        let $values = Row::<S>::new(owner, at, &places[$slot]);
                        $body
                    })
                )
            }};
        }
        if state.indexed && layout.color != 0 {
            for_row!(layout.color, |slot, row| fragments.index[slot] = row.value(0).lanes());
        } else if gradients.common_color.is_none() {
            color::<S>(batch, places, gradients.summary(layout.color), fragments.color_mut(PRIMARY));
        }
        if layout.secondary != 0 {
            color::<S>(batch, places, gradients.summary(layout.secondary), fragments.color_mut(SECONDARY));
        }
        if state.fog.is_some() && layout.distances != 0 {
            for_row!(layout.distances, |slot, row| fragments.fog[slot] = row.value(0).max(row.value(1)).lanes());
        }
        if gradients.smooth {
            for_row!(layout.coverage, |slot, row| {
                let scale = F32::splat(1.0) / row.value(3);
                fragments.distances[slot] = each!(3, |c| (row.value(c) * scale).lanes());
            });
        }
        for (unit, to) in program.samplers.iter().zip(fragments.coordinates.iter_mut()) {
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
                        for_each_vector!(batch, |slot, owner| plain_coordinates::<S>(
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
                    for_each_vector!(batch, |slot, owner| any_coordinates::<S>(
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
}

#[inline(always)]
fn locate<S: Simd>(batch: Batch<'_>, grid: &Grid, places: &mut [Place; BATCH]) {
    let has_perspective = batch.gradients.has_perspective;
    for_each_vector!(batch, |slot, owner| {
        let [origin_x, origin_y, perspective_x, perspective_y] = owner.row::<S>(0);
        let [x, y] = grid.offsets(batch.slots[slot].block(), [origin_x, origin_y]);
        places[slot] = if has_perspective {
            let w = F32::splat(1.0) / (x * perspective_x + 1.0 + y * perspective_y);
            Place { offset: [(x * w).lanes(), (y * w).lanes()], w: w.lanes() }
        } else {
            Place { offset: [x.lanes(), y.lanes()], w: F32::<S>::splat(1.0).lanes() }
        };
    });
}

#[inline(never)]
fn color<S: Simd>(
    batch: Batch<'_>,
    places: &[Place; BATCH],
    Summary { at, varies, .. }: Summary,
    out: &mut [Channel; 4],
) {
    macro_rules! evaluate {
        ($varying:expr) => {
            kernel!(
                S,
                for_each_vector!(batch, |slot, owner| {
                    let row = Row::<S>::new(owner, at, &places[slot]);
                    each!(4, |c| out[c][slot] =
                        if $varying[c] { row.value(c) } else { row.start[c] }.round().narrow().lanes())
                })
            )
        };
    }
    match varies {
        [false, false, false, false] => evaluate!([false; 4]),
        [.., false] => evaluate!([true, true, true, false]),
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
    let (row, [_, _, x, y]) = (Row::<S>::new(owner, at, place), owner.row(0));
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
    let [_, _, x, y] = owner.row(0);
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

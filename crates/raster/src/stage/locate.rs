//! Finds where the pixels of a batch lie in their primitives, so that a stage can evaluate its attributes there.
//!
//! A vector of one primitive broadcasts its gradients, and a shared one gathers them. The arithmetic is the same.

use bytemuck::Zeroable;
use ferrogl_simd::{F32, HalfLanes, I32, Indices, Lanes, Simd, U16, each, kernel};

use super::batch::{Entry, Grid};
use super::gradients::{DEPTH, Gradients, MAX_STRIDE, ORIGIN, WEIGHTS};
use super::pipeline::{Pipeline, PlacedImage};
use super::primitive::{SAMPLE_OFFSETS, TO_PIXELS};
use crate::state::{BATCH, Class};

/// The source of a vector's rows of the gradient table.
pub trait Owner: Copy {
    fn row<S: Simd>(self, row: usize) -> [F32<S>; 4];
}

#[derive(Clone, Copy)]
pub struct One<'a>(&'a [[f32; 4]; MAX_STRIDE]);

impl Owner for One<'_> {
    #[inline(always)]
    fn row<S: Simd>(self, row: usize) -> [F32<S>; 4] {
        let row = &self.0[row.min(MAX_STRIDE - 1)];
        each!(4, |c| F32::splat(row[c]))
    }
}

#[derive(Clone, Copy)]
pub struct Many<'a>(pub &'a [f32], pub &'a Indices);

impl Owner for Many<'_> {
    #[inline(always)]
    fn row<S: Simd>(self, row: usize) -> [F32<S>; 4] {
        self.1.rows(&self.0[4 * row..])
    }
}

/// One row of attributes over one vector.
pub struct Row<S: Simd> {
    pub start: [F32<S>; 4],
    slopes: [[F32<S>; 4]; 2],
    place: [F32<S>; 2],
}

impl<S: Simd> Row<S> {
    #[inline(always)]
    pub fn new(owner: impl Owner, at: usize, place: &Place) -> Self {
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
    pub fn value(&self, c: usize) -> F32<S> {
        self.rise(c) + self.start[c]
    }

    /// By window x and y, and still to be multiplied by w.
    #[inline(always)]
    pub fn derivatives(&self, c: usize, perspective: [F32<S>; 2]) -> [F32<S>; 2] {
        each!(2, |axis| self.slopes[1 - axis][c] - self.rise(c) * perspective[axis])
    }
}

/// Where a vector's pixels lie in their primitives.
#[derive(Clone, Copy, Zeroable)]
pub struct Place {
    /// From the primitive's origin, times `w`.
    offset: [Lanes<f32>; 2],
    /// Clip w, relative to the origin's.
    pub w: Lanes<f32>,
}

impl Place {
    #[inline(always)]
    fn in_perspective<S: Simd>([x, y]: [F32<S>; 2], perspective: [F32<S>; 2]) -> Self {
        let w = F32::splat(1.0) / (x * perspective[0] + 1.0 + y * perspective[1]);
        Self { offset: [(x * w).lanes(), (y * w).lanes()], w: w.lanes() }
    }
}

/// The depth and the side of each lane's primitive.
#[derive(Zeroable)]
pub struct Depths {
    pub at_centers: [Lanes<f32>; BATCH],
    /// Only when rasterising by samples.
    pub slopes: [[Lanes<f32>; 2]; BATCH],
    /// The lanes of back faces.
    pub back: [u16; BATCH],
}

/// The vectors of a batch, by how they get their gradients.
pub struct Owners<'a> {
    pub table: &'a [f32],
    pub rows: [One<'a>; BATCH],
    pub starts: &'a [Indices; BATCH],
    /// A bit for each vector.
    pub single: u32,
    pub shared: u32,
}

/// Runs the body for each vector of some `Owners`, with its number and an `Owner`.
macro_rules! for_each_vector {
    ($owners:expr, |$slot:ident, $owner:ident| $body:expr) => {{
        let $crate::stage::locate::Owners { table, ref rows, starts, mut single, mut shared } = $owners;
        while single != 0 {
            let $slot = single.trailing_zeros() as usize % $crate::state::BATCH;
            single &= single - 1;
            let $owner = rows[$slot];
            $body;
        }
        while shared != 0 {
            let $slot = shared.trailing_zeros() as usize % $crate::state::BATCH;
            shared &= shared - 1;
            let $owner = $crate::stage::locate::Many(table, &starts[$slot]);
            $body;
        }
    }};
}
pub(super) use for_each_vector;

/// A batch whose pixels have been located.
pub struct Batch<'a> {
    pub grid: &'a Grid,
    pub gradients: &'a Gradients,
    pub slots: &'a [Entry],
    pub owners: Owners<'a>,
    /// Of the pixels' centres, and of points in the pixels that the primitives cover.
    pub places: &'a [Place; BATCH],
    pub centroids: &'a [Place; BATCH],
    /// Only if the gradients have depths.
    pub depths: &'a Depths,
}

#[derive(Zeroable)]
pub struct Locator {
    places: [Place; BATCH],
    centroids: [Place; BATCH],
    /// For a shared vector, where each lane's primitive starts in the table.
    starts: [Indices; BATCH],
    pub depths: Depths,
    /// The share of each pixel that a smooth primitive covers.
    pub coverage: [Lanes<f32>; BATCH],
}

impl Locator {
    /// `lane_owners` has each lane's primitive for the shared vectors, and is `None` if there are none.
    #[inline(always)]
    pub fn locate<'a, S: Simd>(
        &'a mut self,
        grid: &'a Grid,
        pipeline: &Pipeline,
        class: Class,
        gradients: &'a Gradients,
        slots: &'a [Entry],
        lane_owners: Option<&[HalfLanes; BATCH]>,
    ) -> Batch<'a> {
        let Self { places, centroids, starts, depths, coverage } = self;
        let mut shared = 0;
        if let Some(lane_owners) = lane_owners {
            shared = slots.iter().rev().fold(0, |bits, slot| bits << 1 | u32::from(slot.tag & Entry::SHARED != 0));
            kernel!(S, {
                let (stride, mut left) = (4 * gradients.stride, shared);
                while left != 0 {
                    let slot = left.trailing_zeros() as usize % BATCH;
                    left &= left - 1;
                    let first = U16::<S>::load(&lane_owners[slot]).widen().dot_halves(I32::splat(stride as i32));
                    starts[slot] = Indices::new(first, 4 * gradients.table.len() - stride);
                }
            });
        }
        let rows_of = |primitive: usize| {
            One(gradients.table[primitive * gradients.stride..].first_chunk().expect("the table is padded"))
        };
        let mut rows = [rows_of(0); BATCH];
        rows.iter_mut().zip(slots).for_each(|(rows, slot)| *rows = rows_of(slot.primitive()));
        let single = !shared & !u32::MAX.unbounded_shl(slots.len() as u32);
        let owners = Owners { table: gradients.table.as_flattened(), rows, starts, single, shared };

        let has_perspective = gradients.has_perspective;
        kernel!(
            S,
            for_each_vector!(owners, |slot, owner| {
                let [origin_x, origin_y, perspective_x, perspective_y] = owner.row::<S>(ORIGIN);
                let [x, y] = grid.offsets(slots[slot].block(), [origin_x, origin_y]);
                places[slot] = if has_perspective {
                    Place::in_perspective([x, y], [perspective_x, perspective_y])
                } else {
                    Place { offset: [x.lanes(), y.lanes()], w: F32::<S>::splat(1.0).lanes() }
                };
            })
        );
        if gradients.has_depth {
            kernel!(S, depths.find::<S>(&owners, grid, pipeline, slots));
        }
        if gradients.has_weights {
            kernel!(
                S,
                for_each_vector!(owners, |slot, owner| centroids[slot] =
                    centroid::<S>(owner, grid, slots[slot].block()))
            );
        }
        if pipeline.is_smooth(class) {
            let at = gradients.summary(pipeline.layout.coverage).at;
            kernel!(
                S,
                for_each_vector!(owners, |slot, owner| {
                    let row = Row::<S>::new(owner, at, &places[slot]);
                    let scale = F32::splat(1.0) / row.value(3);
                    coverage[slot] = covered_share(pipeline, class, each!(3, |c| row.value(c) * scale)).lanes();
                })
            );
        }
        let centroids = if gradients.has_weights { &*centroids } else { &*places };
        Batch { grid, gradients, slots, owners, places, centroids, depths }
    }
}

impl Depths {
    /// The arithmetic is that of the early depth test, so both find the same depths.
    #[inline(always)]
    fn find<S: Simd>(&mut self, owners: &Owners<'_>, grid: &Grid, pipeline: &Pipeline, slots: &[Entry]) {
        let image = pipeline.depth_image();
        for_each_vector!(*owners, |slot, owner| {
            let ([origin_x, origin_y, ..], [depth, slope_x, slope_y, back]) =
                (owner.row::<S>(ORIGIN), owner.row::<S>(DEPTH));
            let block = slots[slot].block();
            let [x, y] = grid.offsets(block, [origin_x, origin_y]);
            self.at_centers[slot] = match image {
                Some(placed) => I32::<S>::gather(placed.image.texels(), image_index(placed, grid, block)).lanes(),
                None => (x * slope_x + depth + y * slope_y).lanes(),
            };
            self.back[slot] = back.bits().signs();
            if pipeline.by_samples {
                self.slopes[slot] = [slope_x.lanes(), slope_y.lanes()];
            }
        });
    }
}

/// The pixel's centre if the triangle covers that, or else the sample that lies deepest in it.
///
/// The samples of the slot would not do: those that other primitives hide are missing, and only sometimes.
#[inline(always)]
fn centroid<S: Simd>(owner: impl Owner, grid: &Grid, block: u8) -> Place {
    let ([origin_x, origin_y, perspective_x, perspective_y], weights) =
        (owner.row::<S>(ORIGIN), owner.row::<S>(WEIGHTS));
    let center = grid.offsets(block, [origin_x, origin_y]);
    macro_rules! least_share {
        ($at:expr) => {{
            let [x, y] = $at;
            let (second, third) = (x * weights[0] + y * weights[1], x * weights[2] + y * weights[3]);
            second.min(third).min(x * perspective_x + 1.0 + y * perspective_y - second - third)
        }};
    }
    let (mut best, mut best_share) = (center, least_share!(center));
    let is_outside = best_share.less(F32::splat(0.0));
    for offset in SAMPLE_OFFSETS {
        let at = each!(2, |axis| center[axis] + offset[axis] as f32 * TO_PIXELS);
        let share = least_share!(at);
        let is_better = is_outside & best_share.less(share);
        best = each!(2, |axis| is_better.select_float(at[axis], best[axis]));
        best_share = share.max(best_share);
    }
    Place::in_perspective(best, [perspective_x, perspective_y])
}

/// From the three distances that a smooth primitive carries.
#[inline(always)]
fn covered_share<S: Simd>(pipeline: &Pipeline, class: Class, [a, b, c]: [F32<S>; 3]) -> F32<S> {
    #[inline(always)]
    fn inside<S: Simd>(distance: F32<S>) -> F32<S> {
        (distance + 0.5).clamp(0.0, 1.0)
    }
    let half_width = pipeline.line_width * 0.5;
    match class {
        Class::Line => {
            (inside(a + half_width) - inside(a - half_width)) * (inside(b) + inside(c) - 1.0).clamp(0.0, 1.0)
        }
        Class::Point => inside(c - (a * a + b * b).sqrt()) * (c + c).clamp(0.0, 1.0),
        _ => inside(a) * inside(b) * inside(c),
    }
}

/// The image's pixel under each lane of a block.
#[inline(always)]
pub fn image_index<S: Simd>(placed: &PlacedImage, grid: &Grid, block: u8) -> I32<S> {
    let offsets = grid.offsets(block, each!(2, |axis| F32::<S>::splat(placed.corner[axis] - 0.5)));
    let size = placed.image.size();
    let [x, y] = each!(2, |axis| {
        let at = offsets[axis] / placed.zoom[axis];
        // Either way round, a pixel of the image owns its lower edge in the window.
        let pixel = if placed.zoom[axis] < 0.0 { -(-at).floor() - 1.0 } else { at.floor() };
        pixel.clamp(0.0, size[axis] as f32 - 1.0).round()
    });
    y.dot_halves(I32::splat(size[0] as i32)) + x
}

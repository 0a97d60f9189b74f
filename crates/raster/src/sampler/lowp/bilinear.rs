//! The fast ways of linear filtering, for images of bytes.
//!
//! The pixels of a block usually read RGBA texels that lie close together. Those are loaded as a window, and shuffled into
//! place. Otherwise each lane loads its own pairs. One loop finds addresses and another filters, so loads need not wait.

use ferrogl_simd::{F32, HalfLanes, I32, Indices, Simd, Twin, U16, WINDOW_ROWS, Window, each, kernel, prefetch};

use super::Job;
use super::filter::{self, FRACTION};
use super::texels::{Color, Filtered, Format};
use crate::memory::{Image, PADDING};
use crate::sampler::plan::Read;
use crate::sampler::{BoundTexture, Channel};
use crate::state::Wrap;

/// The rows of a window that can start a pair of rows.
const BAND: u16 = WINDOW_ROWS as u16 - 1;

#[derive(Clone, Copy, Default, PartialEq)]
enum Route {
    #[default]
    Window,
    /// The window runs over an edge of a repeating image.
    WrappedWindow,
    Pairs,
    /// Some right neighbours are at the other end of their rows.
    Singles,
    /// The border shows.
    General,
}

/// Where one read reads.
#[derive(Clone, Copy, Default)]
pub struct Addresses {
    /// Of the next texel along each axis.
    shares: [HalfLanes; 3],
    route: Route,
    /// The window's first texel, and each lane's from there.
    corner: [i32; 3],
    within: [HalfLanes; 3],
    /// Without a window: the texels in each row that it touches, and the lanes at the end of a row.
    rows: [Indices; 4],
    seam: u16,
}

const fn has_windows<S: Simd, F: Format>() -> bool {
    S::WINDOW_COLUMNS != 0 && F::CHANNELS == 4
}

/// For the reads whose addresses are found before any is filtered.
pub type Scratch = [Addresses; 8];

/// The image must be in rows, and have no border.
pub fn run<S: Simd, F: Format, const AXES: usize>(job: Job<'_>, scratch: &mut Scratch, out: &mut [Channel; 4]) {
    kernel!(S, {
        for reads in job.reads.chunks(scratch.len()) {
            for (read, addresses) in reads.iter().zip(&mut *scratch) {
                addresses.find::<S, F, AXES>(job, read);
            }
            for (read, addresses) in reads.iter().zip(&*scratch) {
                if addresses.route == Route::General {
                    filter::run::<S, F, AXES>(Job { reads: std::slice::from_ref(read), ..job }, out);
                } else {
                    filter::store::<S, F>(addresses.filter::<S, F, AXES>(job.image), read, out);
                }
            }
        }
    });
}

impl Addresses {
    #[inline(always)]
    fn find<S: Simd, F: Format, const AXES: usize>(&mut self, Job { bound, image, at, .. }: Job<'_>, read: &Read) {
        let grid = &image.grid;
        // From the first texel's centre. Only a repeating axis gets below 0, by up to half a texel.
        let mut fixed = [I32::splat(0); 3];
        for axis in 0..AXES {
            let scaled = F32::<S>::load(&at[axis][read.vector()]) * grid.scales[axis] - F::CENTERS[axis];
            let wrap = bound.wrap[axis];
            fixed[axis] = if wrap == Wrap::Repeat {
                scaled
            } else {
                // At the last centre the next texel has no weight, so it may be any.
                let clamped = scaled.clamp(0.0, grid.last_center[axis]);
                let has_border = matches!(wrap, Wrap::Clamp | Wrap::ClampToBorder);
                if has_border && !clamped.bits().equal(scaled.bits()).signs() & read.lanes != 0 {
                    self.route = Route::General;
                    return;
                }
                clamped
            }
            .round();
            self.shares[axis] = fixed[axis].split()[0].lanes();
        }
        if !has_windows::<S, F>() || !self.find_window::<S, AXES>(bound, image, read.lanes, fixed) {
            self.find_rows::<S, F, AXES>(bound, image, read.lanes, fixed);
        }
    }

    #[inline(always)]
    fn find_window<S: Simd, const AXES: usize>(
        &mut self,
        bound: &BoundTexture,
        image: &Image,
        lanes: u16,
        fixed: [I32<S>; 3],
    ) -> bool {
        let columns = (S::WINDOW_COLUMNS * if AXES == 1 { WINDOW_ROWS } else { 1 }) as u16;
        let bands = if S::WINDOW_COLUMNS == 8 && AXES == 2 { 3 } else { 1 };
        let reach = [columns - 2, BAND * bands - 1, 1];
        let (active, sides) = (U16::<S>::mask(lanes), &image.grid.sides);
        let (mut excess, mut wraps) = (U16::splat(0), false);
        for axis in 0..AXES {
            let raised = fixed[axis].split()[1] + 1;
            let least = (raised | !active).least();
            let within = (raised - least) & active;
            excess = excess | within.saturating_sub(U16::splat(reach[axis]));
            (self.corner[axis], self.within[axis]) = (i32::from(least) - 1, within.lanes());
            let is_near_edge = (least == 0) | (i32::from(least) + i32::from(reach[axis]) >= sides[axis]);
            wraps |= is_near_edge & (bound.wrap[axis] == Wrap::Repeat);
        }
        self.route = if wraps { Route::WrappedWindow } else { Route::Window };
        if AXES == 3 {
            let start = self.start::<AXES>(image) as usize;
            for slice in 0..3 {
                for row in 0..3 {
                    prefetch(&image.padded, start.wrapping_add((slice * image.grid.slice + row * sides[0]) as usize));
                }
            }
        }
        excess.zeros() == u16::MAX && !(wraps && (AXES == 1 || sides[0] < i32::from(columns)))
    }

    #[inline(always)]
    fn find_rows<S: Simd, F: Format, const AXES: usize>(
        &mut self,
        bound: &BoundTexture,
        image: &Image,
        lanes: u16,
        fixed: [I32<S>; 3],
    ) {
        let grid = &image.grid;
        // The texel before and the texel after, along each axis.
        let mut texels = each!(3, |axis| [fixed[axis] >> FRACTION, (fixed[axis] >> FRACTION) + 1]);
        self.seam = 0;
        for (axis, texels) in texels.iter_mut().enumerate().take(AXES) {
            if bound.wrap[axis] == Wrap::Repeat {
                let last = I32::splat(grid.sides[axis] - 1);
                let before = texels[0].min_unsigned(last);
                *texels = [before, (before + 1) & !before.equal(last)];
                if axis == 0 {
                    self.seam = before.equal(last).signs() & lanes;
                }
            }
        }
        self.route = if self.seam == 0 { Route::Pairs } else { Route::Singles };
        let [x, y, z] = texels;
        let rows = each!(2, |next| if AXES > 1 { y[next].dot_halves(I32::splat(grid.sides[0])) + x[0] } else { x[0] });
        let slices = each!(2, |next| z[next] * grid.slice);
        for row in 0..1 << (AXES - 1) {
            let index = if AXES > 2 { rows[row % 2] + slices[row / 2] } else { rows[row % 2] };
            self.rows[row] = Indices::new(index, (size_of_val(image.texels()) - size_of::<[u32; 4]>()) / F::CHANNELS);
        }
    }

    #[inline(always)]
    fn filter<S: Simd, F: Format, const AXES: usize>(&self, image: &Image) -> Color<S> {
        let has_windows = has_windows::<S, F>();
        match self.route {
            Route::Window if has_windows => self.filter_windows::<S, AXES, false>(image),
            Route::WrappedWindow if has_windows && AXES > 1 => self.filter_windows::<S, AXES, true>(image),
            _ => self.filter_rows::<S, F, AXES>(image),
        }
        .color()
    }

    #[inline(always)]
    fn share<S: Simd>(&self, axis: usize) -> U16<S> {
        U16::load(&self.shares[axis])
    }

    /// Of the window's corner, in the padded words.
    #[inline(always)]
    fn start<const AXES: usize>(&self, image: &Image) -> i32 {
        let strides = [1, image.grid.sides[0], image.grid.slice];
        (0..AXES).fold(PADDING as i32, |start, axis| start + self.corner[axis] * strides[axis])
    }

    /// The window that starts this many rows and slices from the corner. What lies outside the image holds anything.
    #[inline(always)]
    fn window<S: Simd, const AXES: usize, const WRAPS: bool>(&self, image: &Image, up: i32, back: i32) -> Window<S> {
        let (words, grid) = (&image.padded[..], &image.grid);
        let last = words.len().checked_sub(PADDING).expect("images are padded");
        let run = |start: i32| words[(start as u32 as usize).min(last)..].first_chunk().expect("it is before the last");
        let width = grid.sides[0];
        if !WRAPS {
            let stride = if AXES == 1 { S::WINDOW_COLUMNS as i32 } else { width };
            let start = self.start::<AXES>(image) + up * stride + back * grid.slice;
            return Window::new(each!(4, |row| run(start + row as i32 * stride)));
        }
        // A clamped axis gives no weight to a texel past its end, so wrapping it does no harm.
        let wrapped = |axis: usize, step: i32| {
            let (texel, side) = (self.corner[axis] + step, grid.sides[axis]);
            texel + (texel >> 31 & side) - ((side - 1 - texel) >> 31 & side)
        };
        let (x, slice) = (wrapped(0, 0), if AXES > 2 { wrapped(2, back) * grid.slice } else { 0 });
        let starts = each!(4, |row| PADDING as i32 + slice + wrapped(1, up + row as i32) * width + x);
        let [own, round] = each!(2, |lap| Window::new(each!(4, |row| run(starts[row] - lap as i32 * width))));
        own.spliced(width - x, round)
    }

    #[inline(always)]
    fn filter_windows<S: Simd, const AXES: usize, const WRAPS: bool>(&self, image: &Image) -> Filtered<S> {
        let near = self.filter_slice::<S, AXES, WRAPS>(image, 0);
        if AXES < 3 {
            return near;
        }
        let (mut near, mut far) = (near, self.filter_slice::<S, AXES, WRAPS>(image, 1));
        let is_deeper = U16::<S>::load(&self.within[2]);
        if is_deeper.zeros() != u16::MAX {
            let (mask, farthest) =
                (Twin::both(U16::splat(0) - is_deeper), self.filter_slice::<S, AXES, WRAPS>(image, 2));
            near.0 = each!(2, |i| mask.select(far.0[i], near.0[i]));
            far.0 = each!(2, |i| mask.select(farthest.0[i], far.0[i]));
        }
        near.mix(far, self.share(2))
    }

    #[inline(always)]
    fn filter_slice<S: Simd, const AXES: usize, const WRAPS: bool>(&self, image: &Image, slice: i32) -> Filtered<S> {
        let (window, columns) = (self.window::<S, AXES, WRAPS>(image, 0, slice), S::WINDOW_COLUMNS as u16);
        let [x, y] = each!(2, |axis| U16::<S>::load(&self.within[axis]));
        if AXES == 1 {
            return Filtered::of_pairs(window.signed_pairs(x), self.share(0));
        }
        let index = y * columns + x;
        let mut rows = each!(2, |next| window.signed_pairs(index + next as u16 * columns));
        for band in 1..if S::WINDOW_COLUMNS == 8 && AXES == 2 { 3 } else { 1 } {
            let lanes = !y.saturating_sub(U16::splat(BAND * band - 1)).zeros();
            if lanes == 0 {
                break;
            }
            let (window, mask) =
                (self.window::<S, AXES, WRAPS>(image, (BAND * band).into(), slice), Twin::both(U16::mask(lanes)));
            for (next, row) in rows.iter_mut().enumerate() {
                let pairs = window.signed_pairs(index - BAND * band * columns + next as u16 * columns);
                *row = each!(2, |i| mask.select(pairs[i], row[i]));
            }
        }
        let [lower, upper] = each!(2, |next| Filtered::of_pairs(rows[next], self.share(0)));
        lower.mix(upper, self.share(1))
    }

    #[inline(always)]
    fn filter_rows<S: Simd, F: Format, const AXES: usize>(&self, image: &Image) -> Filtered<S> {
        let mut color = self.filter_row::<S, F>(image, 0);
        if AXES > 1 {
            color = color.mix(self.filter_row::<S, F>(image, 1), self.share(1));
        }
        if AXES > 2 {
            color = color.mix(
                self.filter_row::<S, F>(image, 2).mix(self.filter_row::<S, F>(image, 3), self.share(1)),
                self.share(2),
            );
        }
        color
    }

    #[inline(always)]
    fn filter_row<S: Simd, F: Format>(&self, image: &Image, row: usize) -> Filtered<S> {
        let left = &self.rows[row];
        let pairs = match self.route {
            Route::Pairs if F::CHANNELS == 4 => left.texel_pairs(image.texels()),
            Route::Pairs => [left.rows::<S>(bytemuck::cast_slice::<_, u8>(image.texels()))[0].bits().split()[0]; 4],
            _ => {
                let right = left.vector::<S>() + 1 - (I32::mask(self.seam) & image.grid.sides[0]);
                U16::texel_pairs(F::load(image, left.vector())[0], F::load(image, right)[0])
            }
        };
        Filtered::of_pairs(Filtered::signed(pairs), self.share(0))
    }
}

//! The fastest way of bilinear filtering: from a copy of the image in which one load gets all four texels.
//!
//! The copy has a frame of the texels that wrapping, the border or the next face of a cube would give, so its edges
//! need no care. It is twice the image's size, and is made only once sampling has taken about as long as making it.

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use ferrogl_simd::{F32, HalfLanes, I32, Indices, LANES, Simd, Twin, U16, each, kernel, prefetch};

use super::filter::{self, FRACTION, Outputs};
use super::texels::{Filtered, Format, Rgba8};
use crate::memory::{Image, TexelFormat, TexelGrid};
use crate::sampler::plan::Read;
use crate::sampler::{BoundTexture, Plane};
use crate::state::{BATCH, Filter, Sampler, TextureKind, Wrap};

/// Large flat images are seldom read across an edge, and the copy would only thin out the cache.
const MOST_FLAT_TEXELS: usize = 1 << 18;
const MOST_VOLUME_TEXELS: usize = 1 << 22;
/// A copy of up to this size stays in the cache without prefetching.
const CACHED_PAIRS: usize = 1 << 15;
/// Reads whose addresses are found before any is filtered, so that loads need not wait.
const GROUP: usize = 16;

/// Each channel of a texel and of its right neighbour, as two signed bytes.
type Pair = [u16; 4];

struct Quads {
    /// In columns, so that the pair above comes next.
    pairs: Vec<Pair>,
    /// From a column, and from a slice, to the next.
    column: i32,
    slice: i32,
    /// Of the first texel inside the frame.
    first: i32,
    scales: [f32; 3],
}

/// The copies of a texture's images. Threads never wait for one: a fork could leave it half made.
pub struct QuadCache(Box<[LazyCopy]>);

struct LazyCopy {
    /// The reads that are left until the copy is made. It wraps round below zero.
    patience: Option<AtomicUsize>,
    quads: OnceLock<Quads>,
}

#[derive(Clone, Copy, Default)]
pub struct Addresses {
    pairs: Indices,
    shares: [HalfLanes; 3],
}

pub type Scratch = [Addresses; GROUP];

impl fmt::Debug for QuadCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "QuadCache({} made)", self.0.iter().filter(|copy| copy.quads.get().is_some()).count())
    }
}

impl QuadCache {
    pub fn new(kind: TextureKind, images: &[Arc<Image>], sampler: &Sampler) -> Self {
        let (axes, most_texels) = match kind {
            TextureKind::Volume => (3, MOST_VOLUME_TEXELS),
            TextureKind::Plane | TextureKind::Rectangle | TextureKind::Cube { .. } => (2, MOST_FLAT_TEXELS),
            _ => return Self(Box::default()),
        };
        let stays_in_frame = !sampler.wrap[..axes].contains(&Wrap::ClampToBorder);
        let copy = |image: &Arc<Image>| {
            let texels: usize = image.size().iter().map(|&side| side as usize).product();
            let suits = stays_in_frame && image.format() == TexelFormat::Rgba8 && (1..=most_texels).contains(&texels);
            // Most pictures of surfaces are sampled once and replaced.
            let passes = if image.is_tiled() { 4 } else { 1 };
            LazyCopy { patience: suits.then(|| (passes * texels / LANES + GROUP).into()), quads: OnceLock::new() }
        };
        Self(images.iter().map(copy).collect())
    }

    /// Filters the first reads, as far as they are linear and their images have copies. Returns the others.
    pub fn run<'a, S: Simd, const AXES: usize>(
        &self,
        mut reads: &'a [Read],
        at: &[Plane; 3],
        scratch: &mut Scratch,
        out: &mut Outputs<'_>,
    ) -> &'a [Read] {
        kernel!(
            S,
            loop {
                let (mut found, mut count) = ([None; GROUP], 0);
                for ((read, addresses), found) in reads.iter().zip(&mut *scratch).zip(&mut found) {
                    let quads = self.0.get(usize::from(read.image)).and_then(|copy| copy.quads.get());
                    let Some(quads) = quads.filter(|_| read.filter == Filter::Linear) else { break };
                    quads.find::<S, AXES>(at, usize::from(read.vector) % BATCH, addresses);
                    (*found, count) = (Some(quads), count + 1);
                }
                let done;
                (done, reads) = reads.split_at(count);
                for ((read, addresses), &quads) in done.iter().zip(&*scratch).zip(&found) {
                    let Some(quads) = quads else { break };
                    let mut color = addresses.filter::<S>(&quads.pairs);
                    if AXES == 3 {
                        // Loading the indices again is cheaper than keeping sixteen of them on the stack.
                        let behind = std::hint::black_box(addresses).filter(&quads.pairs[quads.slice as usize..]);
                        color = color.mix(behind, U16::load(&addresses.shares[2]));
                    }
                    filter::store::<S, Rgba8>(color.color(), read, out);
                }
                if count < GROUP || reads.is_empty() {
                    break reads;
                }
            }
        )
    }

    /// Counts reads that took another way, and makes the copies that have become worth it.
    pub fn note<S: Simd, const AXES: usize>(&self, bound: &BoundTexture, reads: &[Read]) {
        let mut images = reads.iter().filter(|read| read.filter == Filter::Linear).map(|read| read.image);
        // The first two stand for all: they are the two levels of one vector.
        for number in [images.next(), images.next()].into_iter().flatten() {
            let Some(LazyCopy { patience: Some(patience), quads }) = self.0.get(usize::from(number)) else { continue };
            let share = reads.len().div_ceil(2);
            if quads.get().is_none() && (1..=share).contains(&patience.fetch_sub(share, Ordering::Relaxed)) {
                Quads::new::<S, AXES>(bound, number).map(|made| quads.set(made));
            }
        }
    }
}

impl Addresses {
    #[inline(always)]
    fn filter<S: Simd>(&self, slice: &[Pair]) -> Filtered<S> {
        let (rows, across) = (self.pairs.short_rows::<S>(slice), U16::load(&self.shares[0]));
        let [lower, upper] = each!(2, |row| Filtered::of_pairs(Twin::of_color(rows[row]), across));
        lower.mix(upper, U16::load(&self.shares[1]))
    }
}

impl Quads {
    #[inline(never)]
    fn new<S: Simd, const AXES: usize>(bound: &BoundTexture, number: u8) -> Option<Self> {
        let TexelGrid { sides: [width, height, depth], scales, .. } = bound.texture.images[usize::from(number)].grid;
        let (column, slices) = (height + 2, if AXES == 3 { -1..depth + 1 } else { 0..1 });
        let slice = column * (width + 1);
        let mut pairs: Vec<Pair> = bytemuck::try_zeroed_vec(slice as usize * slices.len()).ok()?;
        let first = column + 1 - slices.start * slice;
        kernel!(S, {
            for (z, pairs) in slices.zip(pairs.chunks_exact_mut(slice as usize)) {
                for bottom in (0..column).step_by(LANES) {
                    let y = (I32::<S>::lane_numbers() + (bottom - 1)).min(I32::splat(height));
                    let mut left = I32::splat(0);
                    for x in -1..=width {
                        let right = filter::wrapped_texels::<S, AXES>(bound, number, [I32::splat(x), y, I32::splat(z)]);
                        if x >= 0 {
                            let out = &mut pairs[(x * column + bottom) as usize..((x + 1) * column) as usize];
                            store_pairs(left, right, out);
                        }
                        left = right;
                    }
                }
            }
        });
        Some(Self { pairs, column, slice, first, scales })
    }

    #[inline(always)]
    fn find<S: Simd, const AXES: usize>(&self, at: &[Plane; 3], vector: usize, addresses: &mut Addresses) {
        let mut fixed = [I32::splat(0); 3];
        for axis in 0..AXES {
            fixed[axis] = (F32::<S>::load(&at[axis][vector]) * self.scales[axis] - Rgba8::CENTERS[axis]).round();
            addresses.shares[axis] = fixed[axis].split()[0].lanes();
        }
        let mut index =
            (fixed[0] >> FRACTION).dot_halves(I32::splat(self.column)) + (fixed[1] >> FRACTION) + self.first;
        if AXES == 3 {
            index = index + (fixed[2] >> FRACTION) * self.slice;
        }
        let reach = if AXES == 3 { self.slice as usize + 2 } else { 2 };
        addresses.pairs = Indices::new(index, self.pairs.len() - reach);
        if self.pairs.len() > CACHED_PAIRS {
            let corners = addresses.pairs.in_memory();
            for slice in 0..AXES - 1 {
                each!(4, |corner| prefetch(
                    &self.pairs,
                    corners.get([0, 3, 12, 15][corner]) + slice * self.slice as usize
                ));
            }
        }
    }
}

/// As many as there is room for.
#[inline(always)]
fn store_pairs<S: Simd>(left: I32<S>, right: I32<S>, out: &mut [Pair]) {
    let [red, green, blue, alpha] = Twin::channels(Filtered::signed(U16::texel_pairs(left, right)));
    let [low, high] = [red.join(green).lanes::<u32>(), blue.join(alpha).lanes()];
    for (pair, (low, high)) in out.iter_mut().zip(low.0.into_iter().zip(high.0)) {
        *pair = bytemuck::cast([low, high]);
    }
}

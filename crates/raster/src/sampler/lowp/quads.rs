//! The fastest way of bilinear filtering: from a copy of the image in which one load gets all four texels.
//!
//! The copy has a frame of the texels that wrapping, the border or the next face of a cube would give, so its edges
//! need no care. It is two to four times the image's size, and is made only once sampling has taken about as long as making it.

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use ferrogl_simd::{F32, HalfLanes, I32, Indices, LANES, Simd, Twin, U16, each, kernel, prefetch};

use super::Job;
use super::filter::{self, FRACTION};
use super::texels::{Filtered, Format};
use crate::memory::{Image, TexelGrid};
use crate::sampler::{Channel, Plane};
use crate::state::{Sampler, TextureKind, Wrap};

/// Large flat images are seldom read across an edge, and the copy would only thin out the cache.
const MOST_FLAT_BYTES: usize = 2 << 20;
const MOST_VOLUME_BYTES: usize = 32 << 20;
/// A copy of up to this size stays in the cache without prefetching.
const CACHED_BYTES: usize = 256 << 10;
/// Reads whose addresses are found before any is filtered, so that loads need not wait.
const GROUP: usize = 16;

/// A channel of a texel and of its right neighbour, as two signed bytes.
type Pair = u16;

/// The pairs that a copy has for each texel: its four channels, or its one channel in its own slice and in the next.
const fn pairs_a_texel(channels: usize) -> usize {
    if channels == 1 { 2 } else { 4 }
}

pub struct Quads {
    /// In columns, so that the texel above comes next.
    pairs: Vec<Pair>,
    /// In texels: from a column, and from a slice, to the next.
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
        let (axes, most_bytes) = match kind {
            TextureKind::Volume => (3, MOST_VOLUME_BYTES),
            TextureKind::Plane | TextureKind::Rectangle | TextureKind::Cube { .. } => (2, MOST_FLAT_BYTES),
            _ => return Self(Box::default()),
        };
        let stays_in_frame = !sampler.wrap[..axes].contains(&Wrap::ClampToBorder);
        let copy = |image: &Arc<Image>| {
            let texels: usize = image.size().iter().map(|&side| side as usize).product();
            let bytes = texels * pairs_a_texel(image.format().bytes()) * size_of::<Pair>();
            let suits = stays_in_frame && (1..=most_bytes).contains(&bytes);
            // Most pictures of surfaces are sampled once and replaced.
            let passes = if image.is_tiled() { 4 } else { 1 };
            LazyCopy { patience: suits.then(|| (passes * texels / LANES + GROUP).into()), quads: OnceLock::new() }
        };
        Self(images.iter().map(copy).collect())
    }

    /// The copy of the job's image. If there is none, this counts the job's reads, and makes it once that is worth it.
    pub(super) fn get<S: Simd, F: Format, const AXES: usize>(&self, job: Job<'_>) -> Option<&Quads> {
        let LazyCopy { patience, quads } = self.0.get(job.number)?;
        let reads = job.reads.len();
        if quads.get().is_none() && (1..=reads).contains(&patience.as_ref()?.fetch_sub(reads, Ordering::Relaxed)) {
            Quads::new::<S, F, AXES>(job).map(|made| quads.set(made));
        }
        quads.get()
    }
}

impl Addresses {
    #[inline(always)]
    fn filter<S: Simd>(&self, slice: &[[Pair; 4]]) -> Filtered<S> {
        let (rows, across) = (self.pairs.short_rows::<S>(slice), U16::load(&self.shares[0]));
        let [lower, upper] = each!(2, |row| Filtered::of_pairs(Twin::of_color(rows[row]), across));
        lower.mix(upper, U16::load(&self.shares[1]))
    }

    /// One load has all eight texels of a volume of one channel.
    #[inline(always)]
    fn filter_red<S: Simd>(&self, texels: &[[Pair; 2]]) -> Filtered<S> {
        let (rows, [across, up, back]) = (self.pairs.rows::<S>(texels), each!(3, |axis| U16::load(&self.shares[axis])));
        let [lower, upper] = each!(2, |row| {
            let [near, far] = rows[row].bits().split();
            Filtered::of_pairs(Twin::of_color([near, far, near, far]), across)
        });
        let [near, far, ..] = Twin::channels(lower.mix(upper, up).0);
        Filtered([Twin::both(near); 2]).mix(Filtered([Twin::both(far); 2]), back)
    }
}

impl Quads {
    #[inline(never)]
    fn new<S: Simd, F: Format, const AXES: usize>(job: Job<'_>) -> Option<Self> {
        let TexelGrid { sides: [width, height, depth], scales, .. } = job.image.grid;
        let (column, slices) = (height + 2, if AXES == 3 { -1..depth + 1 } else { 0..1 });
        let slice = column * (width + 1);
        let size = pairs_a_texel(F::CHANNELS);
        // Loads take sixteen bytes, even from the last texel.
        let mut pairs: Vec<Pair> = bytemuck::try_zeroed_vec((slice as usize * slices.len() + 4) * size).ok()?;
        let first = column + 1 - slices.start * slice;
        kernel!(S, {
            for (z, pairs) in slices.zip(pairs.chunks_exact_mut(slice as usize * size)) {
                for bottom in (0..column).step_by(LANES) {
                    let y = (I32::<S>::lane_numbers() + (bottom - 1)).min(I32::splat(height));
                    let mut left = I32::splat(0);
                    for x in -1..=width {
                        let mut right = filter::wrapped_texels::<S, F, AXES>(job, [I32::splat(x), y, I32::splat(z)]);
                        if F::CHANNELS == 1 {
                            let behind = [I32::splat(x), y, I32::splat(depth.min(z + 1))];
                            right = right & 0xff | filter::wrapped_texels::<S, F, AXES>(job, behind) << 8;
                        }
                        if x >= 0 {
                            let texels = (x * column + bottom) as usize..((x + 1) * column) as usize;
                            store_pairs(left, right, size, &mut pairs[texels.start * size..texels.end * size]);
                        }
                        left = right;
                    }
                }
            }
        });
        Some(Self { pairs, column, slice, first, scales })
    }

    pub(super) fn run<S: Simd, F: Format, const AXES: usize>(
        &self,
        job: Job<'_>,
        scratch: &mut Scratch,
        out: &mut [Channel; 4],
    ) {
        kernel!(S, {
            let near = self.pairs.as_chunks().0;
            let far = &near[if AXES == 3 && F::CHANNELS > 1 { self.slice as usize } else { 0 }..];
            for reads in job.reads.chunks(GROUP) {
                for (read, addresses) in reads.iter().zip(&mut *scratch) {
                    self.find::<S, F, AXES>(job.at, read.vector(), addresses);
                }
                for (read, addresses) in reads.iter().zip(&*scratch) {
                    let mut color = match F::CHANNELS {
                        1 => addresses.filter_red::<S>(self.pairs.as_chunks().0),
                        _ => addresses.filter::<S>(near),
                    };
                    if AXES == 3 && F::CHANNELS > 1 {
                        // Loading the indices again is cheaper than keeping sixteen of them on the stack.
                        color = color.mix(std::hint::black_box(addresses).filter(far), U16::load(&addresses.shares[2]));
                    }
                    filter::store::<S, F>(color.color(), read, out);
                }
            }
        });
    }

    #[inline(always)]
    fn find<S: Simd, F: Format, const AXES: usize>(&self, at: &[Plane; 3], vector: usize, addresses: &mut Addresses) {
        let mut fixed = [I32::splat(0); 3];
        for axis in 0..AXES {
            fixed[axis] = (F32::<S>::load(&at[axis][vector]) * self.scales[axis] - F::CENTERS[axis]).round();
            addresses.shares[axis] = fixed[axis].split()[0].lanes();
        }
        let mut index =
            (fixed[0] >> FRACTION).dot_halves(I32::splat(self.column)) + (fixed[1] >> FRACTION) + self.first;
        if AXES == 3 {
            index = index + (fixed[2] >> FRACTION) * self.slice;
        }
        let (size, slices) = (pairs_a_texel(F::CHANNELS), if AXES == 3 && F::CHANNELS > 1 { 2 } else { 1 });
        addresses.pairs = Indices::new(index, self.pairs.len() / size - (slices - 1) * self.slice as usize - 4);
        if size_of_val(&self.pairs[..]) > CACHED_BYTES {
            let corners = addresses.pairs.in_memory();
            for slice in 0..slices {
                for lane in [0, 3, 12, 15] {
                    prefetch(&self.pairs, (corners.get(lane) + slice * self.slice as usize) * size);
                }
            }
        }
    }
}

/// The first `size` channels of as many texels as there is room for.
#[inline(always)]
fn store_pairs<S: Simd>(left: I32<S>, right: I32<S>, size: usize, out: &mut [Pair]) {
    let [red, green, blue, alpha] = Twin::channels(Filtered::signed(U16::texel_pairs(left, right)));
    let [low, high] = [red.join(green).lanes::<u32>(), blue.join(alpha).lanes()];
    for (pairs, (low, high)) in out.chunks_exact_mut(size).zip(low.0.into_iter().zip(high.0)) {
        pairs.copy_from_slice(&bytemuck::cast::<_, [Pair; 4]>([low, high])[..size]);
    }
}

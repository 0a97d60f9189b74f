//! Sampling in 16 bits a channel, of RGBA of 8 and 16 bits, of one channel of 8 bits, and of depths.
//!
//! `filter` is the general way. `quads` and `bilinear` are faster ways to the same bits for 8-bit colour, and `pictures`
//! for what was drawn.

mod bilinear;
mod filter;
mod pictures;
mod quads;
mod texels;

use ferrogl_simd::math::to_color;
use ferrogl_simd::{F32, Lanes, Simd, Twin, U16, each, kernel};

pub use self::quads::QuadCache;
use self::texels::{Depth, Format, Red8, Rgba8, Rgba16};
use super::plan::{Plan, Read};
use super::{BoundTexture, Channel, Floats, Lookup, Plane, Texture, cube};
use crate::memory::{Image, Packing, TexelFormat};
use crate::state::{BATCH, Filter, TextureKind, Wrap};

#[derive(Default)]
pub struct Scratch {
    plan: Plan,
    /// s, t and r, where an image runs from 0 to 1. For depths, the reference takes the place of r.
    at: [Plane; 3],
    faces: Channel,
    coarser: [Channel; 4],
    addresses: Addresses,
}

#[derive(Default)]
struct Addresses {
    pairs: bilinear::Scratch,
    quads: quads::Scratch,
}

/// The reads of one image with one filter.
#[derive(Clone, Copy)]
struct Job<'a> {
    bound: &'a BoundTexture,
    image: &'a Image,
    /// Of the image, among the texture's.
    number: usize,
    filter: Filter,
    reads: &'a [Read],
    at: &'a [Plane; 3],
}

impl Job<'_> {
    fn run<S: Simd>(self, addresses: &mut Addresses, out: &mut [Channel; 4]) {
        match (self.bound.format, self.bound.axes()) {
            (TexelFormat::Rgba8, 1) => self.run_on_bytes::<S, Rgba8, 1>(addresses, out),
            (TexelFormat::Rgba8, 2) => self.run_on_bytes::<S, Rgba8, 2>(addresses, out),
            (TexelFormat::Rgba8, _) => self.run_on_bytes::<S, Rgba8, 3>(addresses, out),
            (TexelFormat::Rgba16, 1) => self.run_plainly::<S, Rgba16, 1>(out),
            (TexelFormat::Rgba16, 2) => self.run_plainly::<S, Rgba16, 2>(out),
            (TexelFormat::Rgba16, _) => self.run_plainly::<S, Rgba16, 3>(out),
            (TexelFormat::Depth, 1) => self.run_plainly::<S, Depth, 1>(out),
            (TexelFormat::Depth, _) => self.run_plainly::<S, Depth, 2>(out),
            (TexelFormat::Packed(_), 1) => self.run_on_bytes::<S, Red8, 1>(addresses, out),
            (TexelFormat::Packed(_), 2) => self.run_on_bytes::<S, Red8, 2>(addresses, out),
            (TexelFormat::Packed(_), _) => self.run_on_bytes::<S, Red8, 3>(addresses, out),
        }
    }

    fn run_on_bytes<S: Simd, F: Format, const AXES: usize>(self, addresses: &mut Addresses, out: &mut [Channel; 4]) {
        let (is_linear, image) = (self.filter == Filter::Linear, self.image);
        // With fewer bytes to mix, a copy would save little.
        if const { AXES == 3 || AXES == 2 && F::CHANNELS == 4 }
            && is_linear
            && let Some(quads) = self.bound.texture.quads.get::<S, F, AXES>(self)
        {
            quads.run::<S, F, AXES>(self, &mut addresses.quads, out);
        } else if is_linear && !image.has_border() && !image.is_tiled() {
            bilinear::run::<S, F, AXES>(self, &mut addresses.pairs, out);
        } else {
            self.run_plainly::<S, F, AXES>(out);
        }
    }

    fn run_plainly<S: Simd, F: Format, const AXES: usize>(self, out: &mut [Channel; 4]) {
        match self.image.layers.first() {
            Some(picture) if const { AXES == 2 } => pictures::run::<S, F>(self, picture, out),
            _ => filter::run::<S, F, AXES>(self, out),
        }
    }
}

pub fn knows(texture: &Texture, format: TexelFormat) -> bool {
    use TextureKind::*;
    match format {
        TexelFormat::Packed(packing) if packing != Packing::RED8 => false,
        _ => match texture.kind {
            Plane | Rectangle | Cube { .. } => true,
            Line | Volume => !texture.images.iter().any(|image| image.is_tiled()),
            _ => false,
        },
    }
}

/// A depth, or the result of comparing with it, goes to the first channel alone.
#[inline(never)]
pub fn sample<S: Simd>(bound: &BoundTexture, lookup: &Lookup<'_>, scratch: &mut Scratch, out: &mut [Channel; 4]) {
    let (Scratch { plan, at, faces, coarser, addresses }, count) = (scratch, lookup.lanes.len().min(BATCH));
    kernel!(S, {
        if bound.is_cube {
            cube::project::<S>(lookup.at, at, faces);
        }
        for (axis, plane) in at.iter_mut().enumerate().take(bound.axes()) {
            normalize::<S>(bound, axis, (!bound.is_cube).then_some(lookup.at[axis]), &mut plane[..count]);
        }
        plan.make::<S>(bound, lookup, faces);
    });
    if let Some(references) = lookup.references {
        at[2][..count].copy_from_slice(&references[..count]);
    }
    for group in plan.groups() {
        let Some(image) = bound.texture.images.get(group.image) else { continue };
        let job = Job { bound, image, number: group.image, filter: group.filter, reads: group.reads, at };
        job.run::<S>(addresses, if group.coarser { coarser } else { out });
    }
    if plan.mixes() {
        kernel!(S, {
            for (vector, share) in plan.coarser_shares() {
                let share = Twin::both(U16::<S>::load(share));
                let [from, to] =
                    each!(2, |level| Twin::of_color(each!(4, |c| U16::load(&[&*out, &*coarser][level][c][vector]))));
                let mixed = Twin::channels(each!(2, |i| from[i].mix(to[i], share)));
                each!(4, |c| out[c][vector] = mixed[c].lanes());
            }
        });
    }
    let failed = to_color(bound.texture.sampler.compare_fail);
    if lookup.references.is_some() && failed != 0 {
        kernel!(S, {
            for passed in &mut out[0][..count] {
                *passed =
                    U16::<S>::splat(failed).saturating_add(U16::splat(!failed).modulate(U16::load(passed))).lanes();
            }
        });
    }
}

/// Makes the image run from 0 to 1, and wraps as far as that does not depend on the level.
/// Without `given`, the coordinates are in `plane` already.
#[inline(always)]
fn normalize<S: Simd>(bound: &BoundTexture, axis: usize, mut given: Option<Floats<'_>>, plane: &mut [Lanes<f32>]) {
    macro_rules! map {
        (|$v:ident| $result:expr) => {
            for vector in 0..plane.len() {
                let $v = F32::<S>::load(&given.unwrap_or(plane)[vector]);
                plane[vector] = $result.lanes();
            }
        };
    }
    if bound.texture.kind == TextureKind::Rectangle {
        let side = bound.texture.images[0].grid.sides[axis] as f32;
        map!(|texels| {
            // Rounded up where it must be, so that the edge of a texel stays in that texel.
            let share = texels / side;
            (share.bits() - (share * side).less(texels)).as_float()
        });
        given = None;
    }
    match bound.wrap[axis] {
        Wrap::Repeat => map!(|v| (v - v.floor()).max(F32::splat(0.0))),
        Wrap::Clamp | Wrap::ClampToEdge => map!(|v| v.clamp(0.0, 1.0)),
        Wrap::ClampToBorder => map!(|v| v.clamp(-0.75, 1.75)),
        Wrap::MirroredRepeat => map!(|v| {
            // In the mirrored half a texel owns its other edge, so the coordinate is the float just below.
            let within = v - (v * 0.5).floor() * 2.0;
            let mirrored = ((F32::splat(2.0) - within).bits() - 1).as_float();
            within.less(F32::splat(1.0)).select_float(within, mirrored).clamp(0.0, 1.0)
        }),
    }
}

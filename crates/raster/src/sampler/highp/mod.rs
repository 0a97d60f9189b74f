//! Sampling in floats. It knows every format, kind of texture, border and offset.
//!
//! The reads of one image go through three stages, each a short loop that has chosen its case beforehand: `taps` finds
//! the texels along each axis, `load` gets their words, and `filter` decodes and mixes each channel that is wanted.
//! `fetch` has its own first stage. Integers pass through as bits, since they are never mixed.

mod fetch;
mod filter;
mod load;
mod taps;

use bytemuck::{Zeroable, zeroed_box};
use ferrogl_simd::{F32, Lanes, Simd, U16, each, kernel, set_bits};

pub use self::fetch::{Fetch, fetch};
use self::filter::Mixing;
pub use self::filter::mix;
use self::load::{Source, Texels};
use self::taps::{Axis, Taps};
use super::plan::{Group, Plan};
use super::{BoundTexture, Channel, Lookup, cube};
use crate::memory::Image;
use crate::state::{Filter, TextureKind, Wrap};

/// The reads that go through a stage together. More would not fit the first cache.
const STRIDE: usize = 16;

/// One value for each lane of those reads.
type Plane<T> = [Lanes<T>; STRIDE];

/// Red, green, blue and alpha of a batch.
type Results = [super::Plane; 4];

pub struct Scratch {
    plan: Box<Plan>,
    stages: Box<Stages>,
    planes: Box<Planes>,
}

#[derive(Zeroable)]
struct Stages {
    taps: [Taps; 3],
    texels: Texels,
}

#[derive(Zeroable)]
struct Planes {
    /// s and t on a cube's face.
    on_faces: [super::Plane; 3],
    faces: Channel,
    coarser: Results,
}

impl Default for Scratch {
    fn default() -> Self {
        Self { plan: Box::default(), stages: zeroed_box(), planes: zeroed_box() }
    }
}

/// The numbers of the channels that have a bit.
fn wanted(channels: u8) -> impl Iterator<Item = usize> {
    set_bits(u16::from(channels & 0b1111)).map(|channel| channel % 4)
}

/// `channels` has a bit for each channel that is wanted. The others, and those that the texels lack, stay as they are.
#[inline(never)]
pub fn sample<S: Simd>(
    bound: &BoundTexture,
    lookup: &Lookup<'_>,
    channels: u8,
    scratch: &mut Scratch,
    out: &mut Results,
) {
    let (plan, Planes { on_faces, faces, coarser }) = (&mut *scratch.plan, &mut *scratch.planes);
    kernel!(S, {
        if bound.is_cube {
            cube::project::<S>(lookup.at, on_faces, faces);
        }
        plan.make::<S>(bound, lookup, faces);
    });
    let at = if bound.is_cube { on_faces.each_ref().map(|plane| &plane[..]) } else { lookup.at };
    let lookup = &Lookup { at, ..*lookup };
    for group in plan.groups() {
        let Some(image) = bound.texture.images.get(group.image) else { continue };
        for reads in group.reads.chunks(STRIDE) {
            let out = if group.coarser { &mut *coarser } else { &mut *out };
            scratch.stages.run::<S>(bound, lookup, image, Group { reads, ..group }, channels, out);
        }
    }
    if plan.mixes() {
        kernel!(S, {
            for (vector, share) in plan.coarser_shares() {
                let share = U16::<S>::load(share).widen().to_float() * (1.0 / 65536.0);
                for channel in wanted(channels) {
                    let [from, to] = each!(2, |level| F32::load(&[&*out, &*coarser][level][channel][vector]));
                    out[channel][vector] = mix(from, to, share).lanes();
                }
            }
        });
    }
}

impl Stages {
    fn run<S: Simd>(
        &mut self,
        bound: &BoundTexture,
        lookup: &Lookup<'_>,
        image: &Image,
        group: Group<'_>,
        channels: u8,
        out: &mut Results,
    ) {
        let (Self { taps, texels }, reads) = (self, group.reads);
        // A last axis of one texel has nothing to mix, unless the border shows. Colour maps are such planes.
        let last = bound.axes() - 1;
        let is_flat =
            last > 0 && image.size()[last] == 1 && !matches!(bound.wrap[last], Wrap::Clamp | Wrap::ClampToBorder);
        let own_axes = bound.axes() - usize::from(is_flat);
        let has_layers = bound.texture.is_array();
        let axes = if has_layers { bound.axes() + 1 } else { own_axes };
        for (number, taps) in taps.iter_mut().enumerate() {
            taps.restart();
            if number < own_axes {
                let side = image.grid.sides[number];
                let axis = Axis {
                    side,
                    has_border: image.has_border(),
                    wrap: bound.wrap[number],
                    scale: if bound.texture.kind == TextureKind::Rectangle { 1.0 } else { side as f32 },
                    offset: lookup.offset[number].into(),
                };
                taps.find::<S>(axis, group.filter, lookup.at[number], reads);
            } else if has_layers && number == bound.axes() {
                taps.find_layers::<S>(image.size()[number], lookup.layers, reads);
            } else if number < axes {
                taps.set_to_zero(reads.len());
            }
        }
        // A pass over a whole picture often asks for linear filtering, and then reads only the centres of texels.
        let is_centered = || image.is_tiled() && !taps[..own_axes].iter().any(|taps| taps.has_shares::<S>(reads));
        let mixed_axes = if group.filter == Filter::Linear && !is_centered() { own_axes } else { 0 };
        let source = Source { bound, image, reads, taps, axes, mixed_axes };
        texels.load::<S>(source);
        if taps.iter().any(|taps| taps.leaving != 0) {
            texels.fill_outside::<S>(source, group.image);
        }
        let mixing = Mixing { bound, reads, taps, axes: mixed_axes };
        for channel in wanted(channels) {
            if let Some(field) = bound.codec.fields[channel] {
                filter::run::<S>(mixing, texels, field, lookup.references, &mut out[channel]);
            }
        }
    }
}

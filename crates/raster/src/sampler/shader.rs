//! Serves a shader's operations on textures, in any stage.

use bytemuck::cast_slice;
use ferrogl_shader::{Lod, TextureAccess, TextureOp, TextureShape};
use ferrogl_simd::{F32, I32, Lanes, Simd, U16, each, kernel};

use super::highp::{self, Fetch};
use super::{BoundTexture, Channel, Floats, Footprint, Footprints, Lookup, MajorAxis, Plane, Scratch};
use crate::memory::{Field, Packing};
use crate::state::{Swizzle, TextureKind};

/// Where a texel's channels are, before the swizzle.
enum Found<'a> {
    Shorts(&'a [Channel; 4]),
    Words(&'a [Plane; 4]),
}

/// Does what `Host::texture` asks. An incomplete texture is `None`, and gives (0, 0, 0, 1).
/// Lanes that do not take part get zeros, so that nothing depends on the way that was taken. So do those that fetch a
/// texel that does not exist.
pub fn serve<S: Simd>(
    textures: &[Option<BoundTexture>],
    op: &TextureOp,
    arguments: &[&[Lanes<u32>]],
    lanes: &[u16],
    results: [&mut [Lanes<u32>]; 4],
    scratch: &mut Scratch,
) {
    use Swizzle::{One, Zero};
    let bound = textures.get(usize::from(op.sampler)).and_then(Option::as_ref);
    let Some(bound) = bound.filter(|bound| addresses(op.shape, bound.texture.kind)) else {
        let swizzle = [Zero, Zero, Zero, One];
        return kernel!(S, deliver::<S>(&Found::Words(&scratch.floats), swizzle, 1f32.to_bits(), op, lanes, results));
    };
    let is_moved = op.scalar && bound.swizzle == [Zero, Zero, Zero, Swizzle::Red];
    let mut swizzle = if is_moved { [Swizzle::Red; 4] } else { bound.swizzle };
    let read_by = |result: usize| if op.channels >> result & 1 != 0 { 1 << swizzle[result] as u8 } else { 0 };
    let channels = (0..4).map(read_by).fold(0, |all, one| all | one) & 0b1111;
    let mut arguments = arguments.iter().copied();
    let is_array =
        matches!(op.shape, TextureShape::LineArray | TextureShape::PlaneArray | TextureShape::MultisampleArray);
    let existing;
    let mut lanes = lanes;
    let found = match op.access {
        TextureAccess::Sample(lod) => {
            bound.sample::<S>(op, lod, &mut arguments.map(cast_slice), lanes, channels, scratch)
        }
        TextureAccess::Fetch => {
            let count = bound.dimensions + usize::from(is_array);
            let at = each!(3, |axis| if axis < count { arguments.next() } else { None });
            let fetch = Fetch { lanes, at, level: arguments.next(), offset: op.offset };
            existing = highp::fetch::<S>(bound, &fetch, channels, &mut scratch.filters.highp, &mut scratch.floats);
            lanes = &existing[..lanes.len()];
            Found::Words(&scratch.floats)
        }
        TextureAccess::Size => {
            bound.sizes(arguments.next(), lanes.len(), &mut scratch.floats);
            swizzle = Swizzle::IDENTITY;
            Found::Words(&scratch.floats)
        }
    };
    kernel!(S, deliver::<S>(&found, swizzle, bound.codec.absent[3], op, lanes, results));
}

/// One result of `TextureAccess::Size`, for a level that all lanes share.
pub fn side(texture: Option<&BoundTexture>, shape: TextureShape, level: u32, axis: u8) -> u32 {
    texture.filter(|bound| addresses(shape, bound.texture.kind)).map_or(0, |bound| bound.side(axis.into(), level))
}

fn addresses(shape: TextureShape, kind: TextureKind) -> bool {
    match shape {
        TextureShape::Line => kind == TextureKind::Line,
        TextureShape::Plane => kind == TextureKind::Plane,
        TextureShape::Rectangle => kind == TextureKind::Rectangle,
        TextureShape::Volume => kind == TextureKind::Volume,
        TextureShape::Cube => matches!(kind, TextureKind::Cube { .. }),
        TextureShape::LineArray => kind == TextureKind::LineArray,
        TextureShape::PlaneArray => kind == TextureKind::PlaneArray,
        TextureShape::Buffer => kind == TextureKind::Buffer,
        TextureShape::Multisample | TextureShape::MultisampleArray => kind == TextureKind::Multisample,
    }
}

/// `one` has the bits of the constant 1.
#[inline(always)]
fn deliver<S: Simd>(
    found: &Found<'_>,
    swizzle: [Swizzle; 4],
    one: u32,
    op: &TextureOp,
    lanes: &[u16],
    mut results: [&mut [Lanes<u32>]; 4],
) {
    // Most vectors of most batches are full, and then need no mask.
    let partial = lanes.iter().rev().fold(0u32, |vectors, &lanes| vectors << 1 | u32::from(lanes != u16::MAX));
    for (number, (result, choice)) in results.iter_mut().zip(swizzle).enumerate() {
        if op.channels >> number & 1 == 0 {
            *result = &mut [];
            continue;
        }
        let result = &mut result[..lanes.len()];
        match (choice, found) {
            (Swizzle::Zero | Swizzle::One, _) => {
                let constant = I32::<S>::splat(if choice == Swizzle::One { one as i32 } else { 0 });
                result.fill(constant.lanes());
            }
            (_, Found::Words(planes)) => result.copy_from_slice(&cast_slice(&planes[choice as usize])[..lanes.len()]),
            (_, Found::Shorts(channels)) => {
                for (result, short) in result.iter_mut().zip(&channels[choice as usize]) {
                    *result = Field::SHORT.normalize(U16::<S>::load(short).widen().to_float()).bits().lanes();
                }
            }
        }
    }
    let mut left = partial;
    while left != 0 {
        let vector = left.trailing_zeros() as usize;
        left &= left - 1;
        let mask = I32::<S>::mask(lanes[vector]);
        each!(4, |number| if let Some(result) = results[number].get_mut(vector) {
            *result = (I32::load(result) & mask).lanes();
        });
    }
}

impl BoundTexture {
    /// Whether the operation's result depends on the other pixels of each 2×2 quad.
    pub(crate) fn needs_quads(&self, op: &TextureOp) -> bool {
        matches!(op.access, TextureAccess::Sample(Lod::Implicit | Lod::Bias)) && self.footprint != Footprint::Unused
    }

    fn sample<'a, 'b, S: Simd>(
        &self,
        op: &TextureOp,
        lod: Lod,
        arguments: &mut impl Iterator<Item = Floats<'b>>,
        lanes: &[u16],
        channels: u8,
        scratch: &'a mut Scratch,
    ) -> Found<'a> {
        let Scratch { filters, footprints, references, shorts, floats } = scratch;
        let mut take =
            |is_given: bool| if is_given { &arguments.next().expect("it is given")[..lanes.len()] } else { &[] };
        let at = each!(3, |axis| take(axis < self.dimensions));
        let (layers, given_references) = (take(self.texture.is_array()), take(op.shadow));
        let has_footprints = lod != Lod::Explicit && self.footprint != Footprint::Unused;
        if has_footprints {
            let gradients =
                (lod == Lod::Gradients).then(|| each!(2, |_by| each!(3, |axis| take(axis < self.dimensions))));
            kernel!(S, self.measure::<S>(at, gradients, footprints));
        }
        let lookup = Lookup {
            lanes,
            at,
            layers,
            references: if op.shadow { self.round_references::<S>(given_references, references) } else { None },
            footprints: has_footprints.then_some(&**footprints),
            biases: matches!(lod, Lod::Bias | Lod::Explicit).then(|| take(true)),
            offset: op.offset,
        };
        // Deeper texels would lose bits in 16.
        let fits_shorts =
            matches!(self.format.packing(), Packing::RGBA8 | Packing::RED8) || lookup.references.is_some();
        if self.suits_lowp && fits_shorts && op.offset == [0; 3] {
            self.sample_shorts::<S>(&lookup, filters, shorts);
            Found::Shorts(shorts)
        } else {
            self.sample_floats::<S>(&lookup, channels, filters, floats);
            Found::Words(floats)
        }
    }

    /// From the derivatives by x and by y, or else from the differences within each quad.
    #[inline(always)]
    fn measure<S: Simd>(
        &self,
        at: [Floats<'_>; 3],
        gradients: Option<[[Floats<'_>; 3]; 2]>,
        footprints: &mut Footprints,
    ) {
        let (zero, one) = (F32::<S>::splat(0.0), F32::splat(1.0));
        for vector in 0..at[0].len() {
            let changes = each!(3, |c| match gradients {
                _ if c >= self.dimensions => [zero; 2],
                Some(gradients) => each!(2, |by| F32::load(&gradients[by][c][vector])),
                None => quad_differences(F32::load(&at[c][vector])),
            });
            let steps = each!(2, |by| each!(3, |c| changes[c][by]));
            if self.is_cube {
                let direction = each!(3, |c| F32::load(&at[c][vector]));
                let axis = MajorAxis::of(direction);
                let major = axis.pick(direction);
                let scale = one / major;
                let steps = each!(2, |by| each!(3, |c| steps[by][c] - direction[c] * scale * axis.pick(steps[by])));
                footprints.set(vector, self, steps, scale, major);
            } else {
                footprints.set(vector, self, steps, one, one);
            }
        }
    }
}

/// The change by x and by y within each quad, as a shader's own derivatives are.
#[inline(always)]
fn quad_differences<S: Simd>(values: F32<S>) -> [F32<S>; 2] {
    let Lanes(values) = values.lanes();
    each!(2, |by| {
        let step = [1, 4][by];
        let [earlier, later] = each!(2, |next| {
            F32::<S>::load(&bytemuck::cast(each!(4, |y| each!(4, |x| values[(4 * y + x) & !step | (next * step)]))))
        });
        later - earlier
    })
}

//! From a coordinate to the texels that a filter reads along one axis.

use ferrogl_simd::{F32, I32, Simd, each};

use crate::memory::Image;
use crate::sampler::{BoundTexture, Lookup};
use crate::state::{TextureKind, Wrap};

/// The greatest float below 1. Times any side, it is still less than the side.
const BELOW_ONE: f32 = 1.0 - f32::EPSILON / 2.0;

#[derive(Clone, Copy)]
pub struct Taps<S: Simd> {
    /// The texel before the coordinate and the one after it, or the nearest twice. -1 and the side are in the border.
    pub texels: [I32<S>; 2],
    /// Of the second. Where it is 0, that texel may lie outside the image.
    pub share: F32<S>,
}

impl<S: Simd> Taps<S> {
    /// For a filter that mixes `CORNERS` texels. The axis after a texture's last has its layer.
    #[inline(always)]
    pub fn find<const CORNERS: usize>(
        bound: &BoundTexture,
        lookup: &Lookup<'_>,
        image: &Image,
        axis: usize,
        vector: usize,
    ) -> Self {
        let (zero, is_linear) = (F32::splat(0.0), CORNERS > 1);
        if axis == bound.axes() && bound.texture.is_array() {
            let last = image.size()[axis].saturating_sub(1) as f32;
            let layer = (F32::load(&lookup.layers[vector]) + 0.5).clamp(0.0, last).floor().round();
            return Self { texels: [layer; 2], share: zero };
        }
        if axis >= if is_linear { CORNERS.ilog2() as usize } else { bound.axes() } {
            return Self { texels: [I32::splat(0); 2], share: zero };
        }
        let (side, wrap, offset) = (image.grid.sides[axis], bound.wrap[axis], i32::from(lookup.offset[axis]));
        let (given, length) = (F32::<S>::load(&lookup.at[axis][vector]), side as f32);
        let place = match wrap {
            Wrap::Repeat => (given - given.floor()).clamp(0.0, BELOW_ONE) * length,
            Wrap::MirroredRepeat => (given - (given * 0.5).floor() * 2.0).clamp(0.0, 2.0 * BELOW_ONE) * length,
            _ => {
                let margin = match wrap {
                    Wrap::ClampToBorder => 0.5,
                    Wrap::Clamp if is_linear => 0.0,
                    _ => -0.5,
                };
                let scale = if bound.texture.kind == TextureKind::Rectangle { 1.0 } else { length };
                (given * scale).clamp(-margin - offset as f32, length + margin - offset as f32)
            }
        };
        let from_center = if is_linear { place - 0.5 } else { place };
        let first = from_center.floor();
        let unwrapped = each!(2, |next| first.round() + (offset + i32::from(is_linear) * next as i32));
        let texels = match wrap {
            Wrap::Repeat if offset == 0 => {
                [unwrapped[0] + (unwrapped[0] >> 31 & side), unwrapped[1] & I32::splat(side).greater(unwrapped[1])]
            }
            Wrap::Repeat => each!(2, |next| modulo(unwrapped[next], side)),
            Wrap::MirroredRepeat => each!(2, |next| {
                let within = modulo(unwrapped[next], 2 * side);
                within.min(I32::splat(2 * side - 1) - within)
            }),
            _ => unwrapped,
        };
        Self { texels, share: from_center - first }
    }
}

/// For values within a few periods of 0.
#[inline(always)]
fn modulo<S: Simd>(value: I32<S>, period: i32) -> I32<S> {
    let (value, period) = (value.to_float(), period as f32);
    (value - ((value + 0.5) * (1.0 / period)).floor() * period).round()
}

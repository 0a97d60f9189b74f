//! A texture as a draw uses it: its state digested, and the choice between the two precisions.

use std::sync::Arc;

use ferrogl_simd::math::clamp;
use ferrogl_simd::{F32, I32, Simd, U16, each, kernel};

use super::plan::LodRules;
use super::{Channel, Coordinates, Filters, Floats, Footprint, Lookup, Plane, Scratch, Texture, highp, lowp};
use crate::memory::{Codec, Number, Packing, TexelFormat};
use crate::state::{BATCH, Comparison, DepthMode, DepthRounding, MAX_ANISOTROPY, Sampler, Swizzle, TextureKind, Wrap};

const MOST_LEVELS: usize = 16;

/// A texture and a bias of its level of detail, ready for sampling.
#[derive(Clone)]
pub struct BoundTexture {
    pub(super) texture: Arc<Texture>,
    pub(crate) footprint: Footprint,
    /// The coordinates that address texels. A cube map has three, and its faces two.
    pub(crate) dimensions: usize,
    pub(crate) is_cube: bool,
    /// Texels of the base level for a unit of each coordinate.
    pub(crate) texels_a_unit: [f32; 3],
    pub(super) max_probes: f32,
    pub(super) levels: usize,
    pub(super) lod_rules: LodRules,
    pub(super) wrap: [Wrap; 3],
    pub(super) format: TexelFormat,
    pub(super) texel_bytes: usize,
    pub(super) codec: Codec,
    pub(super) compare: Option<Comparison>,
    /// With the depth mode in it, and with constants for the channels that the texels lack.
    pub(super) swizzle: [Swizzle; 4],
    /// The border colour, as the words of a texel.
    pub(super) border: [u32; 4],
    pub(super) suits_lowp: bool,
}

impl std::fmt::Debug for BoundTexture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.texture.fmt(f)
    }
}

impl PartialEq for BoundTexture {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.texture, &other.texture) && self.lod_rules == other.lod_rules
    }
}

impl BoundTexture {
    /// `lod_bias` is the unit's and the texture's, added. `None` if the texture has no image.
    pub fn new(texture: Arc<Texture>, lod_bias: f32) -> Option<Self> {
        let (kind, sampler, format) = (texture.kind, &texture.sampler, texture.format()?);
        let is_cube = matches!(kind, TextureKind::Cube { .. });
        let all_levels = texture.images.len() / if is_cube { 6 } else { 1 };
        if is_cube && all_levels == 0 {
            return None;
        }
        let levels = if sampler.mipmap.is_some() { all_levels.clamp(1, MOST_LEVELS) } else { 1 };
        let dimensions = match kind {
            TextureKind::Line | TextureKind::LineArray | TextureKind::Buffer => 1,
            TextureKind::Volume | TextureKind::Cube { .. } => 3,
            _ => 2,
        };
        let mut packing = format.packing();
        if sampler.decode_srgb && packing.number == Number::Unorm && packing.bits.iter().all(|&bits| bits <= 8) {
            packing = Packing { number: Number::Srgb, ..packing };
        }
        let may_probe = dimensions > 1 && sampler.mipmap.is_some() && !packing.number.is_integer();
        let sides = texture.images.first().map_or([1; 3], |base| base.grid.sides);
        Some(Self {
            footprint: if may_probe && sampler.max_anisotropy > 1.0 {
                Footprint::Anisotropic
            } else if levels > 1 || sampler.minify != sampler.magnify {
                Footprint::Isotropic
            } else {
                Footprint::Unused
            },
            dimensions,
            is_cube,
            texels_a_unit: match kind {
                TextureKind::Rectangle => [1.0; 3],
                TextureKind::Cube { .. } => [sides[0] as f32 * 0.5; 3],
                _ => each!(3, |axis| if axis < dimensions { sides[axis] as f32 } else { 0.0 }),
            },
            max_probes: sampler.max_anisotropy.min(MAX_ANISOTROPY),
            levels,
            lod_rules: LodRules::new(sampler, lod_bias),
            wrap: if texture.is_seamless() { [Wrap::Clamp; 3] } else { sampler.wrap },
            format,
            texel_bytes: packing.bytes(),
            codec: packing.codec(),
            compare: sampler.compare.filter(|_| format == TexelFormat::Depth).map(Comparison::from),
            swizzle: swizzle(sampler, format),
            border: border(sampler, format, packing),
            suits_lowp: lowp::knows(&texture, format) && packing.number != Number::Srgb,
            texture,
        })
    }

    /// The coordinates that fixed function must give, of s, t and r.
    pub(crate) fn coordinates_used(&self) -> usize {
        if self.compare.is_some() { 3 } else { self.dimensions }
    }

    /// Of one image, not counting layers.
    pub(super) fn axes(&self) -> usize {
        if self.is_cube { 2 } else { self.dimensions }
    }

    /// Samples for fixed function. `lanes` are the fragments that matter, for each vector of the batch.
    pub(crate) fn sample_colors<S: Simd>(
        &self,
        coordinates: &Coordinates,
        lanes: &[u16],
        scratch: &mut Scratch,
        out: &mut [Channel; 4],
    ) {
        let Scratch { filters, references, floats, .. } = scratch;
        let at = coordinates.at.each_ref().map(|plane| &plane[..lanes.len()]);
        let lookup = Lookup {
            lanes,
            at,
            layers: at[self.dimensions.min(2)],
            references: self.round_references::<S>(at[2], references),
            footprints: Some(&coordinates.footprints),
            biases: None,
            offset: [0; 3],
        };
        if self.suits_lowp {
            self.sample_shorts::<S>(&lookup, filters, out);
        } else {
            self.sample_floats::<S>(&lookup, 0b1111, filters, floats);
            kernel!(S, {
                for (channel, plane) in out.iter_mut().zip(&**floats) {
                    for (short, float) in channel.iter_mut().zip(&plane[..lanes.len()]) {
                        *short = F32::<S>::load(float).clamp(0.0, 1.0).to_color().lanes();
                    }
                }
            });
        }
        if self.swizzle != Swizzle::IDENTITY {
            kernel!(S, {
                for (vector, _) in lanes.iter().enumerate().take(BATCH) {
                    let [red, green, blue, alpha] = each!(4, |c| U16::<S>::load(&out[c][vector]));
                    let choices = [red, green, blue, alpha, U16::splat(0), U16::splat(u16::MAX)];
                    each!(4, |c| out[c][vector] = choices[self.swizzle[c] as usize].lanes());
                }
            });
        }
    }

    /// The texture must suit `lowp`, and the lookup have no offset.
    pub(super) fn sample_shorts<S: Simd>(&self, lookup: &Lookup<'_>, filters: &mut Filters, out: &mut [Channel; 4]) {
        let Filters { lowp, probes, .. } = filters;
        self.probe::<S, _>(lookup, probes, out, |lookup, out| lowp::sample::<S>(self, lookup, lowp, out));
    }

    /// `channels` has a bit for each channel of the texels that is wanted.
    pub(super) fn sample_floats<S: Simd>(
        &self,
        lookup: &Lookup<'_>,
        channels: u8,
        filters: &mut Filters,
        out: &mut [Plane; 4],
    ) {
        let Filters { highp, probes, .. } = filters;
        self.probe::<S, _>(lookup, probes, out, |lookup, out| highp::sample::<S>(self, lookup, channels, highp, out));
    }

    /// `None` unless the texture compares. A reference below 0 becomes the integer -1, which is less than any depth.
    pub(super) fn round_references<'a, S: Simd>(&self, given: Floats<'_>, rounded: &'a mut Plane) -> Option<&'a Plane> {
        self.compare?;
        let bits = self.texture.sampler.depth_bits;
        let rounding = DepthRounding::new(bits);
        kernel!(S, {
            for (rounded, given) in rounded.iter_mut().zip(given) {
                let (given, zero) = (F32::<S>::load(given), F32::splat(0.0));
                *rounded = match bits {
                    Some(_) => rounding.apply(given.clamp(0.0, 1.0)).lanes(),
                    None => I32::lanes(given.max(zero).bits() | given.less(zero)),
                };
            }
        });
        Some(rounded)
    }
}

fn border(sampler: &Sampler, format: TexelFormat, packing: Packing) -> [u32; 4] {
    let mut texel = [0; 4];
    if format == TexelFormat::Depth {
        texel[0] = clamp(sampler.border_color[0], 0.0, 1.0).to_bits();
    } else if sampler.wrap.iter().any(|wrap| matches!(wrap, Wrap::Clamp | Wrap::ClampToBorder)) {
        let values =
            if packing.number.is_integer() { sampler.integer_border } else { sampler.border_color.map(f32::to_bits) };
        if values != [0; 4] {
            packing.pack(&[values], bytemuck::bytes_of_mut(&mut texel));
        }
    }
    texel
}

/// Filters leave a depth in the red channel.
fn swizzle(sampler: &Sampler, format: TexelFormat) -> [Swizzle; 4] {
    use Swizzle::{One, Red, Zero};
    let (bits, absent) = (format.packing().bits, [Zero, Zero, Zero, One]);
    let texel = match sampler.depth_mode {
        _ if format != TexelFormat::Depth => each!(4, |c| if bits[c] > 0 { Swizzle::IDENTITY[c] } else { absent[c] }),
        DepthMode::Luminance => [Red, Red, Red, One],
        DepthMode::Intensity => [Red; 4],
        DepthMode::Alpha => [Zero, Zero, Zero, Red],
        DepthMode::Red => [Red, Zero, Zero, One],
    };
    sampler.swizzle.map(|choice| texel.get(choice as usize).copied().unwrap_or(choice))
}

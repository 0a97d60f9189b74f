//! Decodes one channel of the texels that some reads have loaded, and mixes it.

use ferrogl_simd::{F32, I32, Simd, each, kernel};

use super::STRIDE;
use super::load::Texels;
use super::taps::Taps;
use crate::memory::{Field, Number, with_known_field};
use crate::sampler::plan::Read;
use crate::sampler::{BoundTexture, Plane};

/// Some reads, and the number of axes along which they mix two texels.
#[derive(Clone, Copy)]
pub struct Mixing<'a> {
    pub bound: &'a BoundTexture,
    pub reads: &'a [Read],
    pub taps: &'a [Taps; 3],
    pub axes: usize,
}

/// Where `to` has no share it may be anything, even NaN.
#[inline(always)]
pub fn mix<S: Simd>(from: F32<S>, to: F32<S>, share: F32<S>) -> F32<S> {
    // Subtracting a zero keeps even the sign of a zero.
    from - ((from - to) * share).keep(F32::splat(0.0).less(share))
}

/// With `references`, the texels are depths to compare them with.
pub fn run<S: Simd>(mixing: Mixing<'_>, texels: &Texels, field: Field, references: Option<&Plane>, out: &mut Plane) {
    match mixing.axes {
        0 => run_for::<S, 1>(mixing, texels, field, references, out),
        1 => run_for::<S, 2>(mixing, texels, field, references, out),
        2 => run_for::<S, 4>(mixing, texels, field, references, out),
        _ => run_for::<S, 8>(mixing, texels, field, references, out),
    }
}

fn run_for<S: Simd, const CORNERS: usize>(
    mixing: Mixing<'_>,
    texels: &Texels,
    field: Field,
    references: Option<&Plane>,
    out: &mut Plane,
) {
    match references {
        Some(_) if CORNERS <= 4 => kernel!(S, filter::<S, CORNERS>(mixing, texels, Field::FLOAT, references, out)),
        _ => with_known_field!(S, field, filter::<S, CORNERS>(mixing, texels, field, None, out)),
    }
}

#[inline(always)]
fn filter<S: Simd, const CORNERS: usize>(
    mixing: Mixing<'_>,
    texels: &Texels,
    field: Field,
    references: Option<&Plane>,
    out: &mut Plane,
) {
    let second = if CORNERS > 1 { field.moved_up(texels.pitch) } else { field };
    let (first_words, second_words) = (texels.rows(field.word), texels.rows(second.word));
    let comparison = references.zip(mixing.bound.compare);
    let failed = F32::splat(mixing.bound.texture.sampler.compare_fail);
    // Steps mix as well as values do, and only the result needs scaling.
    let mixes_steps = field.number == Number::Unorm;
    for (number, read) in mixing.reads.iter().enumerate().take(STRIDE) {
        macro_rules! value {
            ($field:ident, $words:expr) => {{
                let word = I32::<S>::load(&$words[number]);
                match comparison {
                    Some((references, comparison)) => comparison
                        .passes(I32::load(&references[read.vector()]), word & i32::MAX)
                        .select_float(F32::splat(1.0), failed),
                    None if mixes_steps => $field.unsigned(word).to_float(),
                    None => $field.decode(word).as_float(),
                }
            }};
        }
        macro_rules! along {
            ($axis:literal, |$next:ident| $value:expr) => {
                if CORNERS > 1 << $axis {
                    let ([from, to], share) = (each!(2, |$next| $value), mixing.taps[$axis].share(number));
                    if field.number == Number::Float { mix(from, to, share) } else { from + (to - from) * share }
                } else {
                    each!(1, |$next| $value)[0]
                }
            };
        }
        let mixed = along!(2, |z| along!(1, |y| along!(0, |x| match x {
            0 => value!(field, first_words[2 * z + y]),
            _ => value!(second, second_words[2 * z + y]),
        })));
        let (value, place) = (if mixes_steps { field.normalize(mixed) } else { mixed }, &mut out[read.vector()]);
        *place = if read.merges { I32::mask(read.lanes).select_float(value, F32::load(place)) } else { value }.lanes();
    }
}

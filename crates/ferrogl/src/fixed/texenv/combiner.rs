//! Writes every environment, the five classic modes too, as the renderer's combiner.

use super::{Channel, CombineFunc, CombineSource, Environment, TexEnvMode};
use crate::context::number::saturate;
use crate::format::Base;
use ferrogl_raster::{Argument, Combine, CombineFunction, Combiner, Source};
use std::array::from_fn;

const UNUSED: Argument = Argument { source: Source::Zero, alpha: false, invert: false };

impl Environment {
    /// The combiner of a unit whose texture has the format `base`, or else the number of a unit that it reads and
    /// that has no texture.
    pub fn combiner(&self, unit: usize, base: Base, has_texture: &[bool]) -> Result<Combiner, u8> {
        let own = Source::Texture(unit as u8);
        if !matches!(self.mode, TexEnvMode::Combine | TexEnvMode::Combine4) {
            let (rgb, alpha) = classic(self.mode, base, own);
            return Ok(Combiner { rgb, alpha, constant: self.color.map(saturate) });
        }
        let mut rgb = self.rgb.combine(self.mode, own);
        let alpha = match rgb.function {
            CombineFunction::Dot3Rgba => Channel { scale_log2: self.alpha.scale_log2, ..self.rgb },
            _ => self.alpha,
        };
        let alpha = alpha.combine(self.mode, own);
        if rgb.function == CombineFunction::Dot3Rgba && rgb.scale_log2 != alpha.scale_log2 {
            // Alpha has its own scale, so it needs a dot product of its own.
            rgb.function = CombineFunction::Dot3Rgb;
        }
        for argument in rgb.arguments.iter().chain(&alpha.arguments) {
            match argument.source {
                Source::Texture(unit) if !has_texture[usize::from(unit)] => return Err(unit),
                _ => {}
            }
        }
        Ok(Combiner { rgb, alpha, constant: self.color.map(saturate) })
    }
}

impl Channel {
    fn combine(&self, mode: TexEnvMode, own: Source) -> Combine {
        use CombineFunction::*;
        let (function, count) = match self.function {
            CombineFunc::Add if mode == TexEnvMode::Combine4 => (AddProducts, 4),
            CombineFunc::AddSigned if mode == TexEnvMode::Combine4 => (AddProductsSigned, 4),
            CombineFunc::Replace => (Replace, 1),
            CombineFunc::Modulate => (Modulate, 2),
            CombineFunc::Add => (Add, 2),
            CombineFunc::AddSigned => (AddSigned, 2),
            CombineFunc::Subtract => (Subtract, 2),
            CombineFunc::Dot3Rgb | CombineFunc::Dot3RgbUnscaled => (Dot3Rgb, 2),
            CombineFunc::Dot3Rgba | CombineFunc::Dot3RgbaUnscaled => (Dot3Rgba, 2),
            CombineFunc::Interpolate => (Interpolate, 3),
            CombineFunc::ModulateAdd => (ModulateAdd, 3),
            CombineFunc::ModulateSignedAdd => (ModulateSignedAdd, 3),
            CombineFunc::ModulateSubtract => (ModulateSubtract, 3),
        };
        let argument = |number: usize| {
            let (source, operand) = (self.sources[number], self.operands[number]);
            Argument {
                source: match source {
                    CombineSource::Texture => own,
                    CombineSource::Constant => Source::Constant,
                    CombineSource::PrimaryColor => Source::Primary,
                    CombineSource::Previous => Source::Previous,
                    CombineSource::Zero | CombineSource::One => Source::Zero,
                    numbered => Source::Texture(numbered as u8),
                },
                alpha: operand.takes_alpha(),
                invert: operand.inverts() != (source == CombineSource::One),
            }
        };
        let is_unscaled = matches!(self.function, CombineFunc::Dot3RgbUnscaled | CombineFunc::Dot3RgbaUnscaled);
        Combine {
            function,
            arguments: from_fn(|number| if number < count { argument(number) } else { UNUSED }),
            scale_log2: if is_unscaled { 0 } else { self.scale_log2 },
        }
    }
}

/// Tables 3.22 and 3.23, for colour and for alpha. Where `GL_DECAL` is undefined, the fragment stays as it is.
fn classic(mode: TexEnvMode, base: Base, texture: Source) -> (Combine, Combine) {
    use CombineFunction::{Add, Interpolate, Modulate, Replace};
    let [previous, texel, constant] = [Source::Previous, texture, Source::Constant].map(color_of);
    let rgb = match (mode, base) {
        (TexEnvMode::Replace, _) | (TexEnvMode::Decal, Base::Rgb) if base.has_color() => combine(Replace, &[texel]),
        (TexEnvMode::Decal, Base::Rgba) => combine(Interpolate, &[texel, previous, alpha_of(texture)]),
        (TexEnvMode::Decal, _) | (_, Base::Alpha) => combine(Replace, &[previous]),
        (TexEnvMode::Blend, _) => combine(Interpolate, &[constant, previous, texel]),
        (TexEnvMode::Add, _) => combine(Add, &[texel, previous]),
        _ => combine(Modulate, &[texel, previous]),
    };
    let [previous, texel, constant] = [Source::Previous, texture, Source::Constant].map(alpha_of);
    let alpha = match (mode, base) {
        _ if mode == TexEnvMode::Decal || !base.has_alpha() => combine(Replace, &[previous]),
        (TexEnvMode::Replace, _) => combine(Replace, &[texel]),
        (TexEnvMode::Blend, Base::Intensity) => combine(Interpolate, &[constant, previous, texel]),
        (TexEnvMode::Add, Base::Intensity) => combine(Add, &[texel, previous]),
        _ => combine(Modulate, &[texel, previous]),
    };
    (rgb, alpha)
}

fn combine(function: CombineFunction, arguments: &[Argument]) -> Combine {
    Combine { function, arguments: from_fn(|number| arguments.get(number).copied().unwrap_or(UNUSED)), scale_log2: 0 }
}

fn color_of(source: Source) -> Argument {
    Argument { source, alpha: false, invert: false }
}

fn alpha_of(source: Source) -> Argument {
    Argument { source, alpha: true, invert: false }
}

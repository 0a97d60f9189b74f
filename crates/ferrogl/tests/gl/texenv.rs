use crate::picture::{RED, canvas};
use crate::support::{Random, assert_fails};
use crate::textured::*;
use ferrogl::consts::*;
use ferrogl::*;
use std::array::from_fn;

type Color = [f64; 4];

fn solid(gl: &mut Context, unit: usize, format: InternalFormat, texel: [u8; 4]) -> Result {
    gl.active_texture(unit)?;
    gl.bind_texture(PLANE, unit as u32 + 1)?;
    show(gl, format, [1, 1], Pixels::rgba8(&[texel]))
}

fn set_env(gl: &mut Context, params: &[TexEnvParam]) -> Result {
    params.iter().try_for_each(|param| gl.tex_env(*param))
}

/// Tables 3.22 and 3.23.
fn classic(mode: TexEnvMode, format: InternalFormat, fragment: Color, texel: Color, constant: Color) -> Color {
    use InternalFormat::{Alpha, Intensity, Luminance, Rgb};
    from_fn(|c| {
        let (f, s, k) = (fragment[c], texel[c], constant[c]);
        let is_absent = if c == 3 { matches!(format, Luminance | Rgb) } else { format == Alpha };
        match mode {
            _ if is_absent => f,
            TexEnvMode::Replace => s,
            TexEnvMode::Decal if c == 3 => f,
            TexEnvMode::Decal => f * (1.0 - texel[3]) + s * texel[3],
            TexEnvMode::Blend if c < 3 || format == Intensity => f * (1.0 - s) + k * s,
            TexEnvMode::Add if c < 3 || format == Intensity => (f + s).min(1.0),
            _ => f * s,
        }
    })
}

#[test]
fn classic_modes_follow_the_tables() -> Result {
    let (mut gl, mut random) = (canvas(1, 1)?, Random(1));
    for mode in [TexEnvMode::Replace, TexEnvMode::Modulate, TexEnvMode::Decal, TexEnvMode::Blend, TexEnvMode::Add] {
        let formats = if mode == TexEnvMode::Decal { &BASE_FORMATS[4..] } else { &BASE_FORMATS };
        for &format in formats.repeat(8).iter() {
            let [fragment, texel, constant] = random_texels(&mut random, 3)[..] else { unreachable!() };
            solid(&mut gl, 0, format, texel)?;
            set_env(&mut gl, &[TexEnvParam::Mode(mode), TexEnvParam::Color(constant.map(Number::normalized))])?;
            gl.color(fragment)?;
            let texel = source_color(format, unit_color(texel));
            let expected = classic(mode, format, unit_color(fragment), texel, unit_color(constant));
            let found = drawn(&mut gl)?[0];
            assert!(is_near(found, expected, 1.0), "{mode} {format}: {found:?}, not {expected:?}");
        }
    }
    Ok(())
}

#[derive(Clone, Copy, Debug)]
struct Half {
    function: CombineFunc,
    arguments: [(CombineSource, CombineOperand); 4],
    scale: f32,
}

impl Half {
    fn random(random: &mut Random, units: usize, is_alpha: bool) -> Self {
        let functions = &CombineFunc::ALL[..CombineFunc::ALL.len() - if is_alpha { 4 } else { 0 }];
        let sources = [&CombineSource::ALL[..units], &CombineSource::ALL[8..]].concat();
        let operands = &CombineOperand::ALL[if is_alpha { 2 } else { 0 }..];
        Self {
            function: random.pick(functions),
            arguments: from_fn(|_| (random.pick(&sources), random.pick(operands))),
            scale: random.pick(&[1.0, 1.0, 2.0, 4.0]),
        }
    }

    /// Tables 3.24 to 3.26, and those of the extensions.
    fn evaluate(&self, mode: TexEnvMode, source: impl Fn(CombineSource) -> Color) -> Color {
        let [a, b, c, d] = self.arguments.map(|(name, operand)| match (source(name), operand) {
            (color, CombineOperand::Color) => color,
            (color, CombineOperand::OneMinusColor) => color.map(|value| 1.0 - value),
            (color, CombineOperand::Alpha) => [color[3]; 4],
            (color, _) => [1.0 - color[3]; 4],
        });
        let dot: f64 = (0..3).map(|i| 4.0 * (a[i] - 0.5) * (b[i] - 0.5)).sum();
        let is_unscaled = matches!(self.function, CombineFunc::Dot3RgbUnscaled | CombineFunc::Dot3RgbaUnscaled);
        from_fn(|i| {
            let sum = if mode == TexEnvMode::Combine4 { a[i] * b[i] + c[i] * d[i] } else { a[i] + b[i] };
            let value = match self.function {
                CombineFunc::Replace => a[i],
                CombineFunc::Modulate => a[i] * b[i],
                CombineFunc::Add => sum,
                CombineFunc::AddSigned => sum - 0.5,
                CombineFunc::Interpolate => a[i] * c[i] + b[i] * (1.0 - c[i]),
                CombineFunc::Subtract => a[i] - b[i],
                CombineFunc::ModulateAdd => a[i] * c[i] + b[i],
                CombineFunc::ModulateSignedAdd => a[i] * c[i] + b[i] - 0.5,
                CombineFunc::ModulateSubtract => a[i] * c[i] - b[i],
                _ => dot,
            };
            (value * if is_unscaled { 1.0 } else { f64::from(self.scale) }).clamp(0.0, 1.0)
        })
    }
}

#[test]
fn random_combiners_follow_the_formulas() -> Result {
    let (mut gl, mut random) = (canvas(1, 1)?, Random(2));
    for round in 0..1500 {
        let units = 1 + round / 500;
        let primary = random_texels(&mut random, 1)[0];
        gl.color(primary)?;
        let mut textures = Vec::new();
        for (unit, texel) in random_texels(&mut random, units).into_iter().enumerate() {
            let format = random.pick(&BASE_FORMATS);
            solid(&mut gl, unit, format, texel)?;
            textures.push(source_color(format, unit_color(texel)));
        }
        let (mut previous, mut stages) = (unit_color(primary), Vec::new());
        for unit in 0..units {
            let mode = random.pick(&[TexEnvMode::Combine, TexEnvMode::Combine4]);
            let (rgb, alpha) = (Half::random(&mut random, units, false), Half::random(&mut random, units, true));
            let constant = random_texels(&mut random, 1)[0];
            gl.active_texture(unit)?;
            use TexEnvParam::*;
            set_env(&mut gl, &[Mode(mode), Color(constant.map(Number::normalized))])?;
            set_env(&mut gl, &[CombineRgb(rgb.function), CombineAlpha(alpha.function)])?;
            set_env(&mut gl, &[RgbScale(rgb.scale), AlphaScale(alpha.scale)])?;
            for (n, (rgb, alpha)) in rgb.arguments.into_iter().zip(alpha.arguments).enumerate() {
                set_env(
                    &mut gl,
                    &[SourceRgb(n, rgb.0), OperandRgb(n, rgb.1), SourceAlpha(n, alpha.0), OperandAlpha(n, alpha.1)],
                )?;
            }
            let source = |name| match name {
                CombineSource::Texture => textures[unit],
                CombineSource::Constant => unit_color(constant),
                CombineSource::PrimaryColor => unit_color(primary),
                CombineSource::Previous => previous,
                CombineSource::Zero => [0.0; 4],
                CombineSource::One => [1.0; 4],
                numbered => textures[numbered as usize],
            };
            let mut result = rgb.evaluate(mode, source);
            let is_all_dot = matches!(rgb.function, CombineFunc::Dot3Rgba | CombineFunc::Dot3RgbaUnscaled);
            result[3] = Half { scale: alpha.scale, ..if is_all_dot { rgb } else { alpha } }.evaluate(mode, source)[3];
            previous = result;
            stages.push((mode, rgb, alpha));
        }
        let found = drawn(&mut gl)?[0];
        assert!(is_near(found, previous, 2.0), "round {round}: {found:?}, not {previous:?}, from {stages:?}");
    }
    Ok(())
}

#[test]
fn dot3_rgba_writes_alpha() -> Result {
    let mut gl = canvas(1, 1)?;
    solid(&mut gl, 0, InternalFormat::Rgba, [0, 191, 0, 255])?;
    use TexEnvParam::*;
    set_env(&mut gl, &[Mode(TexEnvMode::Combine), CombineRgb(CombineFunc::Dot3Rgba), Color([0.5, 1.0, 0.5, 0.0])])?;
    gl.tex_env(SourceRgb(1, CombineSource::Constant))?;
    assert!(is_near(drawn(&mut gl)?[0], [0.5; 4], 2.0));
    gl.tex_env(AlphaScale(2.0))?;
    assert!(is_near(drawn(&mut gl)?[0], [0.5, 0.5, 0.5, 1.0], 2.0));
    set_env(&mut gl, &[RgbScale(2.0), AlphaScale(1.0)])?;
    assert!(is_near(drawn(&mut gl)?[0], [1.0, 1.0, 1.0, 0.5], 2.0));
    Ok(())
}

#[test]
fn a_decal_keeps_the_alpha_of_the_fragment() -> Result {
    let mut gl = canvas(1, 1)?;
    solid(&mut gl, 0, InternalFormat::Rgba, [255, 0, 0, 128])?;
    gl.tex_env(TexEnvParam::Mode(TexEnvMode::Decal))?;
    gl.color([0.0, 0.0, 1.0, 0.25])?;
    assert!(is_near(drawn(&mut gl)?[0], [0.5, 0.0, 0.5, 0.25], 2.0));
    Ok(())
}

#[test]
fn a_format_without_alpha_is_opaque_before_it_has_pixels() -> Result {
    use InternalFormat::*;
    let mut gl = canvas(1, 1)?;
    for format in [Rgb, Rgb16, Luminance, Luminance16, Srgb8, RgbDxt1] {
        show(&mut gl, format, [1, 1], NO_PIXELS)?;
        gl.tex_env(TexEnvParam::Mode(TexEnvMode::Combine))?;
        assert_eq!(drawn(&mut gl)?, [[0, 0, 0, 255]], "{format}");
        assert_eq!(texels(&mut gl, IMAGE, 0)?, [[0, 0, 0, 255]], "{format}");
    }
    Ok(())
}

#[test]
fn a_unit_that_reads_a_missing_texture_is_skipped() -> Result {
    let mut gl = canvas(1, 1)?;
    solid(&mut gl, 0, InternalFormat::Rgba, [0, 255, 0, 255])?;
    gl.color(RED)?;
    use TexEnvParam::*;
    set_env(
        &mut gl,
        &[Mode(TexEnvMode::Combine), CombineRgb(CombineFunc::Replace), SourceRgb(1, CombineSource::Texture5)],
    )?;
    assert_eq!(drawn(&mut gl)?, [[0, 255, 0, 255]], "an argument that the function ignores does no harm");
    gl.tex_env(CombineRgb(CombineFunc::Add))?;
    assert_eq!(drawn(&mut gl)?, [RED]);
    Ok(())
}

#[test]
fn every_unit_has_the_initial_state_and_gets_it_back() -> Result {
    let initial = [
        (GL_TEXTURE_ENV_MODE, GL_MODULATE),
        (GL_TEXTURE_ENV_COLOR, 0),
        (GL_COMBINE_RGB, GL_MODULATE),
        (GL_COMBINE_ALPHA, GL_MODULATE),
        (GL_RGB_SCALE, 1),
        (GL_ALPHA_SCALE, 1),
    ];
    let sources = [GL_TEXTURE, GL_PREVIOUS, GL_CONSTANT, GL_ZERO];
    let arguments = [
        (GL_SOURCE0_RGB, sources),
        (GL_SOURCE0_ALPHA, sources),
        (GL_OPERAND0_RGB, [GL_SRC_COLOR, GL_SRC_COLOR, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_COLOR]),
        (GL_OPERAND0_ALPHA, [GL_SRC_ALPHA, GL_SRC_ALPHA, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA]),
    ];
    let mut gl = Context::new();
    for unit in 0..8 {
        gl.active_texture(unit)?;
        gl.push_attrib(Attrib::TEXTURE | Attrib::POINT)?;
        use TexEnvParam::*;
        set_env(
            &mut gl,
            &[
                Mode(TexEnvMode::Add),
                RgbScale(4.0),
                SourceAlpha(3, CombineSource::One),
                LodBias(2.0),
                CoordReplace(true),
            ],
        )?;
        assert_eq!(first(gl.get_tex_env(TexEnvTarget::Environment, GL_RGB_SCALE)), 4);
        assert_eq!(first(gl.get_tex_env(TexEnvTarget::PointSprite, GL_COORD_REPLACE_ARB)), 1);
        gl.pop_attrib()?;
        for (name, value) in arguments.into_iter().flat_map(|(name, values)| (name..).zip(values)).chain(initial) {
            assert_eq!(
                first(gl.get_tex_env(TexEnvTarget::Environment, name)),
                value as i32,
                "{}",
                internal::EnumName(name)
            );
        }
        assert_eq!(first(gl.get_tex_env(TexEnvTarget::FilterControl, GL_TEXTURE_LOD_BIAS)), 0);
        assert_eq!(first(gl.get_tex_env(TexEnvTarget::PointSprite, GL_COORD_REPLACE_ARB)), 0);
    }
    Ok(())
}

#[test]
fn bad_parameters_are_refused() {
    let mut gl = Context::new();
    assert_fails(gl.tex_env(TexEnvParam::RgbScale(3.0)), ErrorCode::InvalidValue);
    assert_fails(gl.tex_env(TexEnvParam::AlphaScale(f32::NAN)), ErrorCode::InvalidValue);
    assert_fails(gl.tex_env(TexEnvParam::CombineAlpha(CombineFunc::Dot3Rgb)), ErrorCode::InvalidEnum);
    assert_fails(gl.tex_env(TexEnvParam::OperandAlpha(0, CombineOperand::Color)), ErrorCode::InvalidEnum);
    assert_fails(gl.tex_env(TexEnvParam::SourceRgb(4, CombineSource::Zero)), ErrorCode::InvalidEnum);
    assert_fails(gl.get_tex_env(TexEnvTarget::FilterControl, GL_TEXTURE_ENV_MODE), ErrorCode::InvalidEnum);
    assert_fails(gl.active_texture(48), ErrorCode::InvalidEnum);
}

//! What each kind of internal format keeps of the pixels that it is given.

use super::*;

/// The value of a float with five bits of exponent and no sign.
fn small_float(bits: u32, mantissa_bits: u32) -> f32 {
    let (exponent, fraction) =
        ((bits >> mantissa_bits) as i32, (bits % (1 << mantissa_bits)) as f32 / (1 << mantissa_bits) as f32);
    if exponent == 0 { libm::scalbnf(fraction, -14) } else { libm::scalbnf(1.0 + fraction, exponent - 15) }
}

#[test]
fn each_format_rounds_and_clamps_as_its_numbers_do() -> Result {
    let mut gl = float_context()?;
    let given = [2.5, -0.3, 1.0 / 3.0, 70000.0];
    for (format, kept) in [
        (Format::Rgba32F, given),
        (Format::Rg32F, [2.5, -0.3, 0.0, 1.0]),
        (Format::Rgb16F, [2.5, -1229.0 / 4096.0, 1365.0 / 4096.0, 1.0]),
        (Format::R11FG11FB10F, [2.5, 0.0, 43.0 / 128.0, 1.0]),
        (Format::Rgb9E5, [2.5, 0.0, 43.0 / 128.0, 1.0]),
        (Format::Rgba8Snorm, [1.0, -38.0 / 127.0, 42.0 / 127.0, 1.0]),
        (Format::Rg16Snorm, [1.0, -9830.0 / 32767.0, 0.0, 1.0]),
        (Format::Rgb10A2, [1.0, 0.0, 341.0 / 1023.0, 1.0]),
        (Format::R8, [1.0, 0.0, 0.0, 1.0]),
        (Format::Alpha32F, [0.0, 0.0, 0.0, 70000.0]),
    ] {
        show(&mut gl, format, [1, 1], float_pixels(&[given]))?;
        assert_eq!(float_texels(&mut gl, 0)?, [kept], "{format}");
        assert_eq!(evaluate(&mut gl, "sampler2D", "texture(t, vec2(0.5))")?, kept, "{format}");
    }
    for (format, sampled) in [(Format::Luminance16F, [2.5, 2.5, 2.5, 1.0]), (Format::Intensity32F, [2.5; 4])] {
        show(&mut gl, format, [1, 1], float_pixels(&[given]))?;
        assert_eq!(float_texels(&mut gl, 0)?, [[2.5, 0.0, 0.0, 1.0]], "{format}");
        assert_eq!(evaluate(&mut gl, "sampler2D", "texture(t, vec2(0.5))")?, sampled, "{format}");
    }
    Ok(())
}

#[test]
fn every_finite_small_float_comes_and_goes_exactly() -> Result {
    let mut gl = context(1, 1)?;
    let halves: Vec<u16> = (0..0x7c00).chain(0x8000..0xfc00).collect();
    let pixels = Pixels::new(PixelFormat::Green, PixelType::HalfFloat, &halves);
    gl.tex_image(IMAGE, 0, Format::Rg32F, [0x400, 62], false, pixels)?;
    let value = |half: u16| small_float(u32::from(half) % 0x8000, 10) * if half < 0x8000 { 1.0 } else { -1.0 };
    assert!(float_texels(&mut gl, 0)?.into_iter().eq(halves.iter().map(|&half| [0.0, value(half), 0.0, 1.0])));
    assert!(texels_as::<u16>(&mut gl, IMAGE, 0, PixelFormat::Green, PixelType::HalfFloat)? == halves);

    let words: Vec<u32> = (0..31 << 6).map(|field| field | field << 11 | field >> 1 << 22).collect();
    let kind = PixelType::UnsignedInt10F11F11FRev;
    gl.tex_image(IMAGE, 0, Format::Rgb32F, [31 << 6, 1], false, Pixels::new(PixelFormat::Rgb, kind, &words))?;
    let color = |field| [small_float(field, 6), small_float(field, 6), small_float(field >> 1, 5), 1.0];
    assert!(float_texels(&mut gl, 0)?.into_iter().eq((0..31 << 6).map(color)));
    assert!(texels_as::<u32>(&mut gl, IMAGE, 0, PixelFormat::Rgb, kind)? == words);
    Ok(())
}

#[test]
fn shared_exponents_follow_the_formula() -> Result {
    let (mut gl, mut random) = (context(1, 1)?, Random(3));
    let words: Vec<u32> = (0..500).map(|_| random.bits() as u32).collect();
    gl.tex_image(
        IMAGE,
        0,
        Format::Rgb9E5,
        [500, 1],
        false,
        Pixels::new(PixelFormat::Rgb, PixelType::UnsignedInt5999Rev, &words),
    )?;
    let channel = |word: u32, place: u32| libm::scalbnf((word >> (9 * place) & 511) as f32, (word >> 27) as i32 - 24);
    let expected = words.iter().map(|&word| [channel(word, 0), channel(word, 1), channel(word, 2), 1.0]);
    assert!(float_texels(&mut gl, 0)?.into_iter().eq(expected));
    Ok(())
}

#[test]
fn integers_keep_their_bits_or_stop_at_the_ends() -> Result {
    let mut gl = float_context()?;
    let given = [[-200_i32, 300, i32::MIN, 5]];
    let pixels = Pixels::new(PixelFormat::RgbaInteger, PixelType::Int, &given);
    for (format, kept) in [
        (Format::Rgba32I, given[0]),
        (Format::Rgba8I, [-128, 127, -128, 5]),
        (Format::Rgb16Ui, [0, 300, 0, 1]),
        (Format::Rgb10A2Ui, [0, 300, 0, 3]),
        (Format::R16I, [-200, 0, 0, 1]),
    ] {
        show(&mut gl, format, [1, 1], pixels)?;
        assert_eq!(
            texels_as::<[i32; 4]>(&mut gl, IMAGE, 0, PixelFormat::RgbaInteger, PixelType::Int)?,
            [kept],
            "{format}"
        );
    }
    assert_eq!(evaluate(&mut gl, "isampler2D", "texture(t, vec2(0.5))")?, [-200.0, 0.0, 0.0, 1.0]);
    gl.tex_parameter(PLANE, TexParam::MagFilter(Filter::Linear))?;
    assert_eq!(evaluate(&mut gl, "isampler2D", "texture(t, vec2(0.5)).rgb, 1")?, [0.0, 0.0, 0.0, 1.0]);
    assert_fails(float_texels(&mut gl, 0), InvalidOperation);
    assert_fails(gl.generate_mipmap(PLANE), InvalidOperation);
    assert_fails(gl.tex_image(IMAGE, 0, Format::Rgba8, [1, 1], false, pixels), InvalidOperation);
    assert_fails(gl.tex_image(IMAGE, 0, Format::Rgba8I, [1, 1], false, NO_PIXELS), InvalidOperation);
    Ok(())
}

#[test]
fn depths_have_the_bits_of_their_format_however_they_arrive() -> Result {
    let mut gl = context(2, 2)?;
    let sixteen_bits = 21845.0 / 65535.0;
    let read =
        |gl: &mut Context, level| texels_as::<f32>(gl, IMAGE, level, PixelFormat::DepthComponent, PixelType::Float);
    let depths = Pixels::new(PixelFormat::DepthComponent, PixelType::Float, &[0.33334_f32, 0.33334, 0.33334, 0.33335]);
    gl.tex_image(IMAGE, 0, Format::Depth16, [2, 2], false, depths)?;
    assert_eq!(read(&mut gl, 0)?, [sixteen_bits, sixteen_bits, sixteen_bits, 21846.0 / 65535.0]);
    gl.generate_mipmap(PLANE)?;
    assert_eq!(read(&mut gl, 1)?, [sixteen_bits]);
    gl.clear_depth(0.33334)?;
    gl.clear(ClearMask::DEPTH)?;
    gl.copy_tex_image(IMAGE, 0, Format::Depth16, [0, 0], [1, 1], false)?;
    assert_eq!(read(&mut gl, 0)?, [sixteen_bits]);
    gl.tex_image(IMAGE, 0, Format::Depth32F, [1, 1], false, depths)?;
    assert_eq!(read(&mut gl, 0)?, [0.33334]);
    Ok(())
}

#[test]
fn a_generic_format_that_stays_uncompressed_reports_its_base_and_is_still_decoded() -> Result {
    let mut gl = float_context()?;
    for (format, reported) in [
        (Format::CompressedIntensity, GL_INTENSITY),
        (Format::CompressedRg, GL_RG),
        (Format::CompressedSluminanceAlpha, GL_LUMINANCE_ALPHA),
        (Format::CompressedSluminance, GL_LUMINANCE),
    ] {
        show(&mut gl, format, [1, 1], Pixels::rgba8(&[[128; 4]]))?;
        assert_eq!(level_value(&gl, IMAGE, 0, GL_TEXTURE_INTERNAL_FORMAT) as u32, reported);
        assert_eq!(level_value(&gl, IMAGE, 0, GL_TEXTURE_COMPRESSED), 0);
    }
    gl.bind_texture(PLANE, 1)?;
    gl.tex_image(IMAGE, 0, Format::CompressedRg, [1, 1], false, NO_PIXELS)?;
    gl.framebuffer_texture(BOTH, AttachmentPoint::Color1, IMAGE, 1, 0, 0)?;
    assert_eq!(gl.check_framebuffer_status(BOTH)?, FramebufferStatus::IncompleteAttachment);
    gl.delete_textures(&[1])?;
    let red = |gl: &mut Context| evaluate(gl, "sampler2D", "texture(t, vec2(0.5))").map(|color| f64::from(color[0]));
    assert!((red(&mut gl)? - linear(128.0 / 255.0)).abs() < 1e-4);
    gl.tex_parameter(PLANE, TexParam::SrgbDecode(SrgbDecode::Skip))?;
    assert!((red(&mut gl)? - 128.0 / 255.0).abs() < 1e-6);
    Ok(())
}

#[test]
fn srgb_mipmaps_average_light() -> Result {
    let mut gl = context(1, 1)?;
    gl.tex_image(IMAGE, 0, Format::Srgb8Alpha8, [2, 1], false, Pixels::rgba8(&[BLANK, [255, 255, 255, 254]]))?;
    gl.generate_mipmap(PLANE)?;
    assert_eq!(texels(&mut gl, IMAGE, 1)?, [[188, 188, 188, 127]]);
    Ok(())
}

#[test]
fn every_format_takes_pixels_and_reports_what_it_has() -> Result {
    let mut gl = context(5, 3)?;
    let sizes = [GL_TEXTURE_RED_SIZE, GL_TEXTURE_GREEN_SIZE, GL_TEXTURE_BLUE_SIZE, GL_TEXTURE_ALPHA_SIZE];
    let mut accepted = 0;
    for &format in Format::ALL {
        let name = format.to_string();
        let name = name.trim_end_matches("_EXT");
        let is_integer = name.ends_with('I');
        let source = if is_integer { PixelFormat::RgbaInteger } else { PixelFormat::Rgba };
        let one = if is_integer { 1 } else { u32::MAX };
        if gl
            .tex_image(IMAGE, 0, format, [5, 3], false, Pixels::new(source, PixelType::UnsignedInt, &[one; 60]))
            .is_err()
        {
            let is_other = ["DEPTH", "INDEX", "PALETTE", "ETC1", "BGRA"].iter().any(|word| name.contains(word));
            assert!(is_other, "{format} is refused");
            continue;
        }
        let mut has = sizes.map(|size| level_value(&gl, IMAGE, 0, size) > 0);
        has[0] |= [GL_TEXTURE_LUMINANCE_SIZE, GL_TEXTURE_INTENSITY_SIZE]
            .iter()
            .any(|&size| level_value(&gl, IMAGE, 0, size) > 0);
        has[3] = true;
        for texel in texels_as::<[u8; 4]>(&mut gl, IMAGE, 0, source, PixelType::UnsignedByte)? {
            assert_eq!(texel, has.map(|has| if has { one as u8 } else { 0 }), "{format}");
        }
        accepted += 1;
    }
    assert!(accepted > 180, "{accepted}");
    Ok(())
}

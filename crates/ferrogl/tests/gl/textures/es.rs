//! Where OpenGL ES has rules of its own.

use super::*;

fn es(major: u8, minor: u8) -> Result<Context> {
    context_of(Api::new(Profile::Es, major, minor), 3, 1)
}

#[test]
fn a_format_takes_only_its_own_pixels() -> Result {
    use {PixelFormat as From, PixelType as Kind};
    for (major, format, source, kind, error) in [
        (2, Format::Rgb, From::Rgb, Kind::UnsignedShort565, None),
        (2, Format::Rgb, From::Rgba, Kind::UnsignedByte, Some(InvalidOperation)),
        (2, Format::Rgba8, From::Rgba, Kind::UnsignedByte, Some(InvalidValue)),
        (2, Format::Luminance, From::Luminance, Kind::HalfFloatOes, None),
        (2, Format::Bgra, From::Bgra, Kind::UnsignedByte, None),
        (2, Format::Rgb, From::Bgr, Kind::UnsignedByte, Some(InvalidEnum)),
        (3, Format::Rgba8, From::Rgba, Kind::UnsignedByte, None),
        (3, Format::Rgba8, From::Rgba, Kind::Float, Some(InvalidOperation)),
        (3, Format::R16Ui, From::RedInteger, Kind::UnsignedByte, Some(InvalidOperation)),
        (3, Format::Rgba16, From::Rgba, Kind::UnsignedShort, Some(InvalidValue)),
    ] {
        let outcome = es(major, 0)?.tex_image(IMAGE, 0, format, [2, 2], false, absent(source, kind));
        assert_eq!(outcome.err().map(|error| error.code()), error, "{format} from {source} and {kind}");
    }
    assert_fails(es(2, 0)?.tex_image(IMAGE, 0, Format::Rgba, [3, 3], true, NO_PIXELS), InvalidValue);
    Ok(())
}

#[test]
fn the_type_makes_an_unsized_format_one_of_floats() -> Result {
    let mut gl = es(2, 0)?;
    gl.tex_image(IMAGE, 0, Format::Rgba, [1, 1], false, float_pixels(&[[2.5, -3.0, 1e-6, 7e4]]))?;
    assert_eq!(float_texels(&mut gl, 0)?, [[2.5, -3.0, 1e-6, 7e4]]);
    Ok(())
}

#[test]
fn reads_and_copies_convert_almost_nothing() -> Result {
    let mut gl = es(3, 0)?;
    assert_eq!(colors(&mut gl)?, [BLANK; 3]);
    assert_fails(float_pixel(&mut gl), InvalidOperation);
    assert_fails(depths(&mut gl), InvalidEnum);
    gl.copy_tex_image(IMAGE, 0, Format::Luminance, [0, 0], [1, 1], false)?;
    assert_fails(gl.copy_tex_image(IMAGE, 0, Format::Rgba16F, [0, 0], [1, 1], false), InvalidOperation);
    Ok(())
}

#[test]
fn a_buffer_can_be_read_in_its_own_form() -> Result {
    let mut gl = es(3, 0)?;
    let drawable = canvas_with(1, 1, |config| config.color = ColorFormat::Rgb565)?.drawable().unwrap().clone();
    gl.bind_drawables(Some((&drawable, &drawable)));
    gl.clear_color([1.0, 0.0, 1.0, 1.0])?;
    gl.clear(ClearMask::COLOR)?;
    let preferred = [GL_IMPLEMENTATION_COLOR_READ_FORMAT, GL_IMPLEMENTATION_COLOR_READ_TYPE];
    assert_eq!(preferred.map(|name| integers(&gl, name)[0] as u32), [GL_RGB, GL_UNSIGNED_SHORT_5_6_5]);
    assert_eq!(read_as::<u16>(&mut gl, PixelFormat::Rgb, PixelType::UnsignedShort565)?, [0xf81f]);
    Ok(())
}

#[test]
fn each_version_has_its_own_rules_of_completeness() -> Result {
    use FramebufferStatus::*;
    for (major, depth_side, stencil, status) in [
        (2, 2, false, IncompleteDimensions),
        (3, 2, false, Complete),
        (2, 1, true, Complete),
        (3, 1, true, Unsupported),
    ] {
        let mut gl = es(major, 0)?;
        gl.bind_framebuffer(BOTH, 1)?;
        let images = [
            (AttachmentPoint::Color0, Format::Rgba4, 1),
            (AttachmentPoint::Depth, Format::Depth16, depth_side),
            (AttachmentPoint::Stencil, Format::Stencil8, 1),
        ];
        for (name, (point, format, side)) in (1..).zip(images).take(2 + usize::from(stencil)) {
            gl.bind_renderbuffer(name)?;
            gl.renderbuffer_storage(format, [side; 2], 0)?;
            gl.framebuffer_renderbuffer(BOTH, point, name)?;
        }
        assert_eq!(gl.check_framebuffer_status(BOTH)?, status);
        assert_fails(gl.renderbuffer_storage(Format::Rgba, [1, 1], 0), InvalidEnum);
        assert_fails(gl.draw_buffers(&[ColorBufferName::Attachment1]), InvalidOperation);
    }
    Ok(())
}

#[test]
fn one_palette_serves_all_levels() -> Result {
    let mut gl = es(1, 1)?;
    let mut palette = [0_u16; 16];
    (palette[1], palette[2], palette[15]) = (0xf800, 0x07e0, 0x001f);
    let bytes = [bytemuck::cast_slice(&palette), &[0x12, 0xf0, 0x20][..]].concat();
    gl.paletted_tex_image(IMAGE, 1, [3, 1], Blocks::new(Format::Palette4Rgb565, &bytes))?;
    assert_eq!([texels(&mut gl, IMAGE, 0)?, texels(&mut gl, IMAGE, 1)?], [vec![RED, GREEN, BLUE], vec![GREEN]]);
    assert_fails(gl.paletted_tex_image(IMAGE, 0, [3, 1], Blocks::new(Format::Palette4Rgb565, &bytes)), InvalidValue);
    assert_fails(gl.paletted_tex_image(IMAGE, 2, [3, 1], Blocks::new(Format::Palette4Rgb565, &bytes)), InvalidValue);
    Ok(())
}

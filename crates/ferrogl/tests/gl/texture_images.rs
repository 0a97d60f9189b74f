use crate::picture::{BLANK, BLUE, GREEN, RED, canvas};
use crate::support::{Random, assert_fails};
use crate::textured::*;
use ferrogl::ErrorCode::*;
use ferrogl::InternalFormat as Format;
use ferrogl::consts::*;
use ferrogl::*;

#[test]
fn each_format_keeps_its_own_components() -> Result {
    let (mut gl, color) = (Context::new(), [10, 70, 130, 200]);
    let names = [GL_TEXTURE_RED_SIZE, GL_TEXTURE_ALPHA_SIZE, GL_TEXTURE_LUMINANCE_SIZE, GL_TEXTURE_INTENSITY_SIZE];
    let rows = [
        ([Format::Alpha4, Format::Alpha16, Format::Alpha], [0, 0, 0, 200], [0, 1, 0, 0]),
        ([Format::OneComponent, Format::Luminance12, Format::Sluminance8], [10, 0, 0, 255], [0, 0, 1, 0]),
        ([Format::TwoComponents, Format::Luminance16Alpha16, Format::SluminanceAlpha], [10, 0, 0, 200], [0, 1, 1, 0]),
        ([Format::Intensity4, Format::Intensity16, Format::Intensity], [10, 0, 0, 255], [0, 0, 0, 1]),
        ([Format::R3G3B2, Format::Rgb10, Format::Srgb8], [10, 70, 130, 255], [1, 0, 0, 0]),
        ([Format::FourComponents, Format::Rgba16, Format::Srgb8Alpha8], color, [1, 1, 0, 0]),
    ];
    for (formats, expected, present) in rows {
        for format in formats {
            gl.tex_image(IMAGE, 0, format, [1, 1], false, Pixels::rgba8(&[color]))?;
            assert_eq!(texels(&mut gl, IMAGE, 0)?, [expected], "{format}");
            assert_eq!(names.map(|name| level_value(&gl, IMAGE, 0, name).signum()), present, "{format}");
            assert_eq!(level_value(&gl, IMAGE, 0, GL_TEXTURE_INTERNAL_FORMAT), format.to_gl() as i32);
        }
    }
    Ok(())
}

#[test]
fn deep_srgb_and_depth_stencil_texels_come_back_exactly() -> Result {
    let mut gl = Context::new();
    let codes: Vec<[u8; 4]> = (0..=255).map(|code| [code; 4]).collect();
    gl.tex_image(IMAGE, 0, Format::Srgb8Alpha8, [16, 16], false, Pixels::rgba8(&codes))?;
    assert_eq!(texels(&mut gl, IMAGE, 0)?, codes);
    let (deep, kind) = ([[1_u16, 258, 40000, 65534]], PixelType::UnsignedShort);
    gl.tex_image(IMAGE, 0, Format::Rgba16, [1, 1], false, Pixels::new(PixelFormat::Rgba, kind, &deep))?;
    assert_eq!(texels_as::<[u16; 4]>(&mut gl, IMAGE, 0, PixelFormat::Rgba, kind)?, deep);
    let (packed, kind) = ([0x1234_5678_u32, 0xffff_fe01], PixelType::UnsignedInt248);
    gl.tex_image(
        IMAGE,
        0,
        Format::Depth24Stencil8,
        [2, 1],
        false,
        Pixels::new(PixelFormat::DepthStencil, kind, &packed),
    )?;
    assert_eq!(texels_as::<u32>(&mut gl, IMAGE, 0, PixelFormat::DepthStencil, kind)?, packed);
    assert_fails(texels(&mut gl, IMAGE, 0), InvalidOperation);
    Ok(())
}

#[test]
fn sub_images_reach_into_the_border() -> Result {
    let (mut gl, volume) = (Context::new(), ImageTarget::Texture3D);
    gl.tex_image(volume, 0, Format::Rgba, [3, 4, 5], true, Pixels::rgba8(&[BLANK; 60]))?;
    gl.tex_sub_image(volume, 0, [-1, 2, 2], [1, 1, 2], Pixels::rgba8(&[RED, GREEN]))?;
    let mut expected = [BLANK; 60];
    (expected[3 * 12 + 9], expected[4 * 12 + 9]) = (RED, GREEN);
    for offset in [[-2, 0, 0], [2, 0, 0], [0, 3, 0], [0, 0, 4], [i32::MAX, 0, 0]] {
        assert_fails(gl.tex_sub_image(volume, 0, offset, [1, 1, 1], Pixels::rgba8(&[BLUE])), InvalidValue);
    }
    assert_fails(gl.tex_sub_image(volume, 1, [0; 3], [1; 3], NO_PIXELS), InvalidOperation);
    assert_eq!(texels(&mut gl, volume, 0)?, expected);
    assert_eq!([GL_TEXTURE_DEPTH, GL_TEXTURE_BORDER].map(|name| level_value(&gl, volume, 0, name)), [5, 1]);
    Ok(())
}

#[test]
fn a_refused_image_leaves_the_old_one() -> Result {
    let mut gl = Context::new();
    gl.tex_image(IMAGE, 0, Format::Rgba, [1, 1], false, Pixels::rgba8(&[RED]))?;
    let rows = [
        (ImageTarget::Texture1D, 0, Format::Rgba, [1, 1], false, NO_PIXELS, InvalidEnum),
        (IMAGE, 15, Format::Rgba, [1, 1], false, NO_PIXELS, InvalidValue),
        (IMAGE, 0, Format::Rgba, [16385, 1], false, NO_PIXELS, InvalidValue),
        (IMAGE, 0, Format::Rgba, [u32::MAX; 2], false, NO_PIXELS, InvalidValue),
        (IMAGE, 0, Format::Rgba, [3, 1], true, NO_PIXELS, InvalidValue),
        (IMAGE, 0, Format::Stencil8, [1, 1], false, NO_PIXELS, InvalidValue),
        (IMAGE, 0, Format::Rgba16, [16384; 2], false, NO_PIXELS, OutOfMemory),
        (IMAGE, 0, Format::Depth, [1, 1], false, NO_PIXELS, InvalidOperation),
        (IMAGE, 0, Format::Rgba, [1, 1], false, NO_DEPTHS, InvalidOperation),
        (IMAGE, 0, Format::Rgba, [2, 2], false, Pixels::rgba8(&[GREEN; 3]), InvalidOperation),
        (ImageTarget::PositiveY, 0, Format::Rgba, [2, 1], false, NO_PIXELS, InvalidValue),
        (ImageTarget::Rectangle, 1, Format::Rgba, [1, 1], false, NO_PIXELS, InvalidValue),
        (ImageTarget::Rectangle, 0, Format::Rgba, [3, 3], true, NO_PIXELS, InvalidValue),
    ];
    for (target, level, format, size, border, pixels, code) in rows {
        let error = gl.tex_image(target, level, format, size, border, pixels).unwrap_err();
        assert_eq!(error.code(), code, "{error}");
    }
    assert_fails(gl.tex_image(ImageTarget::Texture3D, 0, Format::Depth, [1; 3], false, NO_DEPTHS), InvalidOperation);
    assert_eq!(texels(&mut gl, IMAGE, 0)?, [RED]);
    Ok(())
}

#[test]
fn proxies_report_what_fits_even_inside_a_list() -> Result {
    let (mut gl, proxy) = (Context::new(), ImageTarget::Proxy3D);
    let state =
        |gl: &Context| [GL_TEXTURE_WIDTH, GL_TEXTURE_INTERNAL_FORMAT].map(|name| level_value(gl, proxy, 0, name));
    assert_eq!(state(&gl), [0, GL_RGBA as i32]);
    gl.new_list(1, ListMode::Compile)?;
    for (size, fits) in [([2048, 2048, 64], true), ([2048, 2048, 65], false), ([8; 3], true), ([2049, 1, 1], false)] {
        gl.tex_image(proxy, 0, Format::Rgba8, size, false, NO_PIXELS)?;
        assert_eq!(state(&gl), if fits { [size[0] as i32, GL_RGBA8 as i32] } else { [0, 0] }, "{size:?}");
    }
    assert_eq!(level_value(&gl, ImageTarget::Texture3D, 0, GL_TEXTURE_WIDTH), 0);
    Ok(())
}

#[test]
fn a_list_unpacks_when_compiled_and_transfers_when_called() -> Result {
    let mut gl = Context::new();
    gl.pixel_store(PixelStoreMode::UnpackSkipPixels, 1)?;
    gl.new_list(1, ListMode::Compile)?;
    gl.tex_image(IMAGE, 0, Format::Rgba, [1, 1], false, Pixels::rgba8(&[RED, GREEN]))?;
    gl.end_list()?;
    assert_eq!(level_value(&gl, IMAGE, 0, GL_TEXTURE_WIDTH), 0);
    gl.pixel_store(PixelStoreMode::UnpackSkipPixels, 0)?;
    gl.pixel_transfer(TransferMode::BlueBias, 0.2)?;
    gl.call_list(1)?;
    assert_eq!(texels(&mut gl, IMAGE, 0)?, [[0, 255, 51, 255]]);
    Ok(())
}

#[test]
fn copies_take_what_lies_inside_the_read_buffer() -> Result {
    let mut gl = canvas(2, 2)?;
    gl.draw_pixels(2, 2, Pixels::rgba8(&[RED, GREEN, BLUE, [51, 1, 2, 102]]))?;
    for format in [Format::Rgba, Format::Rgba16, Format::Srgb8Alpha8] {
        gl.tex_image(IMAGE, 0, format, [3, 2], false, Pixels::rgba8(&[[7; 4]; 6]))?;
        gl.copy_tex_sub_image(IMAGE, 0, [1, 0], [-1, 0], [2, 2])?;
        assert_eq!(texels(&mut gl, IMAGE, 0)?, [[7; 4], [7; 4], RED, [7; 4], [7; 4], BLUE], "{format}");
    }
    gl.pixel_transfer(TransferMode::RedScale, 2.0)?;
    gl.copy_tex_image(ImageTarget::Texture1D, 0, Format::LuminanceAlpha, [0, 1], [2], false)?;
    assert_eq!(texels(&mut gl, ImageTarget::Texture1D, 0)?, [[0, 0, 0, 255], [102, 0, 0, 102]]);
    assert_fails(gl.copy_tex_image(IMAGE, 0, Format::ThreeComponents, [0, 0], [1, 1], false), InvalidEnum);
    assert_fails(gl.copy_tex_image(ImageTarget::Proxy2D, 0, Format::Rgb, [0, 0], [1, 1], false), InvalidEnum);
    Ok(())
}

#[test]
fn each_mipmap_texel_is_the_mean_of_its_box() -> Result {
    let (mut gl, mut random, volume) = (Context::new(), Random(5), ImageTarget::Texture3D);
    for size in [[8, 4, 1], [7, 5, 1], [6, 1, 3], [4, 4, 4], [1, 9, 2]] {
        for format in [Format::Rgba, Format::Rgba16] {
            let source = random_texels(&mut random, size.iter().product());
            gl.tex_image(volume, 0, format, size.map(|side| side as u32), false, Pixels::rgba8(&source))?;
            gl.generate_mipmap(TextureTarget::Texture3D)?;
            let half = size.map(|side| (side / 2).max(1));
            let place = |index: usize, [w, h, _]: [usize; 3]| [index % w, index / w % h, index / (w * h)];
            for (index, found) in texels(&mut gl, volume, 1)?.into_iter().enumerate() {
                let share = |from: usize, axis: usize| {
                    let span = size[axis] as f64 / half[axis] as f64;
                    let (start, texel) = (place(index, half)[axis] as f64 * span, place(from, size)[axis] as f64);
                    ((start + span).min(texel + 1.0) - start.max(texel)).max(0.0) / span
                };
                let weighted = |from: usize, c: usize| {
                    unit_color(source[from])[c] * share(from, 0) * share(from, 1) * share(from, 2)
                };
                let mean = std::array::from_fn(|c| (0..source.len()).map(|from| weighted(from, c)).sum());
                assert!(is_near(found, mean, 0.51), "{size:?} {format}, texel {index}");
            }
            let last = size.iter().max().unwrap().ilog2();
            assert_eq!(texels(&mut gl, volume, last)?.len(), 1);
        }
    }
    Ok(())
}

#[test]
fn automatic_mipmaps_follow_the_base_level_and_keep_the_border() -> Result {
    let (mut gl, line) = (Context::new(), ImageTarget::Texture1D);
    set_all(
        &mut gl,
        TextureTarget::Texture1D,
        &[TexParam::GenerateMipmap(true), TexParam::BaseLevel(1), TexParam::MaxLevel(2)],
    )?;
    gl.tex_image(line, 1, Format::Rgba, [6], true, Pixels::rgba8(&[RED, BLANK, BLANK, BLUE, BLUE, GREEN]))?;
    gl.tex_sub_image(line, 1, [0], [1], Pixels::rgba8(&[[100; 4]]))?;
    assert_eq!(texels(&mut gl, line, 2)?, [RED, [50; 4], BLUE, GREEN]);
    assert_eq!([0, 3].map(|level| level_value(&gl, line, level, GL_TEXTURE_WIDTH)), [0, 0]);
    gl.tex_image(ImageTarget::PositiveX, 0, Format::Rgba, [2, 2], false, NO_PIXELS)?;
    assert_fails(gl.generate_mipmap(TextureTarget::CubeMap), InvalidOperation);
    Ok(())
}

#[test]
fn s3tc_blocks_decode_as_the_extension_says() -> Result {
    let mut gl = Context::new();
    // Each colour block has the codes 0, 1, 2 and 3 in its first row.
    let (four, three) = ([0x00, 0xf8, 0x1f, 0x00, 0xe4, 0, 0, 0], [0x1f, 0x00, 0x00, 0xf8, 0xe4, 0, 0, 0]);
    let thirds = |[a, b, c, d]: [u8; 4]| [[0, 0, 255, a], [255, 0, 0, b], [85, 0, 170, c], [170, 0, 85, d]];
    let rows = [
        (Format::RgbaDxt1, four.to_vec(), [RED, BLUE, [170, 0, 85, 255], [85, 0, 170, 255]]),
        (Format::RgbaDxt1, three.to_vec(), [BLUE, RED, [128, 0, 128, 255], BLANK]),
        (Format::RgbDxt1, three.to_vec(), [BLUE, RED, [128, 0, 128, 255], [0, 0, 0, 255]]),
        (Format::RgbaDxt3, [[0x10, 0xf8, 0, 0, 0, 0, 0, 0], three].concat(), thirds([0, 17, 136, 255])),
        // The alpha codes are 1, 2, 6 and 7.
        (Format::RgbaDxt5, [[210, 70, 0x91, 0x0f, 0, 0, 0, 0], three].concat(), thirds([70, 190, 110, 90])),
        (Format::SrgbAlphaDxt5, [[50, 100, 0x91, 0x0f, 0, 0, 0, 0], three].concat(), thirds([100, 60, 0, 255])),
    ];
    for (format, block, expected) in rows {
        gl.compressed_tex_image(IMAGE, 0, [4, 1], false, Blocks::new(format, &block))?;
        assert_eq!(texels(&mut gl, IMAGE, 0)?, expected, "{format}");
        let mut stored = vec![0; level_value(&gl, IMAGE, 0, GL_TEXTURE_COMPRESSED_IMAGE_SIZE) as usize];
        gl.get_compressed_tex_image(IMAGE, 0, PixelDataMut::Memory(&mut stored))?;
        assert_eq!(stored, block);
    }
    Ok(())
}

/// Section 3.8.1.
#[test]
fn an_image_with_a_border_stays_uncompressed() -> Result {
    let (mut gl, format) = (Context::new(), Format::RgbaDxt5);
    gl.tex_image(IMAGE, 0, format, [6, 6], true, Pixels::rgba8(&[[1, 2, 3, 4]; 36]))?;
    assert_eq!(level_value(&gl, IMAGE, 0, GL_TEXTURE_INTERNAL_FORMAT), GL_RGBA as i32);
    assert_eq!(texels(&mut gl, IMAGE, 0)?, [[1, 2, 3, 4]; 36]);
    let refused = gl.compressed_tex_image(IMAGE, 0, [6, 6], true, Blocks::new(format, &[0; 64]));
    assert_fails(refused, InvalidOperation);
    Ok(())
}

#[test]
fn s3tc_encodes_gradients_and_holes() -> Result {
    let mut gl = Context::new();
    let source: Vec<[u8; 4]> = (0..70).map(|i| (i % 10 * 25, i / 10)).map(|(x, y)| [x, 255 - x, 90, 40 * y]).collect();
    for format in [Format::RgbaDxt1, Format::RgbaDxt3, Format::CompressedRgba] {
        gl.tex_image(IMAGE, 0, format, [10, 7], false, Pixels::rgba8(&source))?;
        for (found, &[r, g, b, a]) in texels(&mut gl, IMAGE, 0)?.into_iter().zip(&source) {
            let (expected, steps) = match format {
                Format::RgbaDxt1 => (if a < 128 { BLANK } else { [r, g, b, 255] }, 17.0),
                _ => ([r, g, b, a], 9.0),
            };
            assert!(is_near(found, unit_color(expected), steps), "{format}: {found:?}, not {expected:?}");
        }
    }
    assert_eq!(level_value(&gl, IMAGE, 0, GL_TEXTURE_INTERNAL_FORMAT), GL_COMPRESSED_RGBA_S3TC_DXT5_EXT as i32);
    gl.tex_sub_image(IMAGE, 0, [8, 4], [2, 3], Pixels::rgba8(&[GREEN; 6]))?;
    assert_eq!(texels(&mut gl, IMAGE, 0)?[68..], [GREEN; 2]);
    assert_fails(gl.tex_sub_image(IMAGE, 0, [2, 0], [4, 4], NO_PIXELS), InvalidOperation);
    let blocks = |format, len| Blocks { format, len, data: PixelData::Absent };
    assert_fails(gl.compressed_tex_sub_image(IMAGE, 0, [0, 0], [4, 4], blocks(Format::RgbaDxt3, 16)), InvalidOperation);
    assert_fails(gl.compressed_tex_image(IMAGE, 0, [4, 4], false, blocks(Format::RgbDxt1, 16)), InvalidValue);
    assert_fails(gl.compressed_tex_image(IMAGE, 0, [4, 4], false, blocks(Format::CompressedRgb, 8)), InvalidEnum);
    Ok(())
}

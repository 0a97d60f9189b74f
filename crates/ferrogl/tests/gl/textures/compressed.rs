//! RGTC, ETC2 and EAC. The blocks are worked out from the formulas of their specifications.

use super::*;

fn upload(gl: &mut Context, format: Format, block: &[u8]) -> Result {
    gl.compressed_tex_image(IMAGE, 0, [4, 4], false, Blocks::new(format, block))
}

#[test]
fn rgtc_has_eight_steps_or_six_and_the_extremes() -> Result {
    let mut gl = context(1, 1)?;
    // The codes 0 to 7, twice.
    let block = |first: u8, second: u8| [first, second, 0x88, 0xc6, 0xfa, 0x88, 0xc6, 0xfa];
    let reds = |gl: &mut Context| {
        texels(gl, IMAGE, 0).map(|texels| texels[..8].iter().map(|texel| texel[0]).collect::<Vec<_>>())
    };
    upload(&mut gl, Format::RedRgtc, &block(140, 70))?;
    assert_eq!(reds(&mut gl)?, [140, 70, 130, 120, 110, 100, 90, 80]);
    upload(&mut gl, Format::RedRgtc, &block(50, 100))?;
    assert_eq!(reds(&mut gl)?, [50, 100, 60, 70, 80, 90, 0, 255]);
    upload(&mut gl, Format::SignedRgRgtc, &[block(-25_i8 as u8, 25), block(0, 0)].concat())?;
    let expected = [-25.0, 25.0, -15.0, -5.0, 5.0, 15.0, -127.0, 127.0].map(|level| level / 127.0);
    assert!(float_texels(&mut gl, 0)?.iter().zip(expected).all(|(texel, red)| texel[0] == red));
    Ok(())
}

#[test]
fn etc_halves_add_their_steps_down_each_column() -> Result {
    let mut gl = context(1, 1)?;
    // Colours of four bits side by side, tables 0 and 7, and the codes 0 to 3 down the first and the last column.
    upload(&mut gl, Format::RgbEtc2, &[0x48, 0x48, 0x48, 0x1c, 0xc0, 0x0c, 0xa0, 0x0a])?;
    let grays: Vec<_> = texels(&mut gl, IMAGE, 0)?.iter().map(|texel| texel[0]).collect();
    let (left, right) = (0x44, 0x88);
    let columns =
        [[left + 2, left + 8, left - 2, left - 8], [left + 2; 4], [right + 47; 4], [right + 47, 255, right - 47, 0]];
    assert_eq!(grays, (0..16).map(|at| columns[at % 4][at / 4]).collect::<Vec<_>>());
    Ok(())
}

#[test]
fn eac_widens_eleven_bits() -> Result {
    let mut gl = context(1, 1)?;
    // Base 100, multiplier 2, table 0, and the code 7, whose offset is 14.
    upload(&mut gl, Format::R11Eac, &[100, 0x20, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff])?;
    let level: u16 = 100 * 8 + 4 + 14 * 2 * 8;
    assert_eq!(
        texels_as::<u16>(&mut gl, IMAGE, 0, PixelFormat::Red, PixelType::UnsignedShort)?,
        [level << 5 | level >> 6; 16]
    );
    Ok(())
}

#[test]
fn every_codec_encodes_the_layers_of_an_array_and_gives_their_blocks_back() -> Result {
    let mut gl = context(1, 1)?;
    let (target, size) = (ImageTarget::Array2D, [6, 5, 3]);
    let given: Vec<_> = (0..90).map(|at| 40 + at / 30 * 60 + at % 6 * 2).map(|gray| [gray, gray, gray, 255]).collect();
    let is_blocks =
        |format: &&Format| ["S3TC", "RGTC", "ETC2", "EAC"].iter().any(|name| format.to_string().contains(name));
    for &format in Format::ALL.iter().filter(is_blocks) {
        gl.tex_image(target, 0, format, size, false, Pixels::rgba8(&given))?;
        let decoded = texels(&mut gl, target, 0)?;
        assert!(decoded.iter().zip(&given).all(|(found, given)| found[0].abs_diff(given[0]) <= 8), "{format}");
        let mut blocks = vec![0; level_value(&gl, target, 0, GL_TEXTURE_COMPRESSED_IMAGE_SIZE) as usize];
        gl.get_compressed_tex_image(target, 0, PixelDataMut::Memory(&mut blocks))?;
        let last_layer = &blocks[blocks.len() / 3 * 2..];
        gl.compressed_tex_sub_image(target, 0, [0, 0, 0], [6, 5, 1], Blocks::new(format, last_layer))?;
        assert_eq!(texels(&mut gl, target, 0)?, [&decoded[60..], &decoded[30..]].concat(), "{format}");
        assert_fails(gl.tex_image(ImageTarget::Texture3D, 0, format, size, false, NO_PIXELS), InvalidOperation);
    }
    Ok(())
}

use crate::picture::*;
use crate::support::*;
use ferrogl::consts::*;
use ferrogl::internal::ContextInternals;
use ferrogl::*;

#[test]
fn each_mode_has_its_own_value_and_is_saved() -> Result {
    let mut gl = Context::new();
    gl.push_attrib(Attrib::PIXEL_MODE)?;
    for &mode in TransferMode::ALL {
        let is_scale = mode.to_string().ends_with("SCALE");
        assert_eq!(floats(&gl, mode.to_gl()), [f32::from(is_scale)], "{mode}");
        gl.pixel_transfer(mode, f64::from(!is_scale))?;
        assert_eq!(floats(&gl, mode.to_gl()), [f32::from(!is_scale)], "{mode}");
    }
    gl.pop_attrib()?;
    assert_eq!(floats(&gl, GL_POST_COLOR_MATRIX_BLUE_SCALE), [1.0]);
    Ok(())
}

#[test]
fn colours_are_scaled_biased_clamped_and_mapped() -> Result {
    let mut gl = deep_canvas(3, 1)?;
    let image = [[0.1; 4], [0.3; 4], [0.9; 4]];
    gl.pixel_transfer(TransferMode::GreenScale, 2.0)?;
    gl.pixel_transfer(TransferMode::GreenBias, -0.3)?;
    let scaled = [[0.1, 0.0, 0.1, 0.1], [0.3; 4], [0.9, 1.0, 0.9, 0.9]];
    assert_colors(&transferred(&mut gl, float_pixels(&image))?, &scaled);

    gl.pixel_map(PixelMap::GreenToGreen, &[0.7, 0.2, 5.0])?;
    gl.pixel_transfer(TransferMode::MapColor, 1.0)?;
    assert_colors(&transferred(&mut gl, float_pixels(&image))?, &[0.7, 0.2, 1.0].map(|g| [0.0, g, 0.0, 0.0]));
    Ok(())
}

#[test]
fn indices_are_shifted_offset_and_masked_but_not_scaled() -> Result {
    let mut gl = deep_canvas(3, 1)?;
    gl.pixel_map(PixelMap::IndexToRed, &[0.0, 0.25, 0.5, 0.75])?;
    gl.pixel_transfer(TransferMode::IndexShift, -1.0)?;
    gl.pixel_transfer(TransferMode::IndexOffset, 1.0)?;
    gl.pixel_transfer(TransferMode::RedScale, 0.0)?;
    let found = transferred(&mut gl, Pixels::new(PixelFormat::ColorIndex, PixelType::Byte, &[1i8, 13, -6]))?;
    assert_colors(&found, &[0.25, 0.75, 0.5].map(|red| [red, 0.0, 0.0, 0.0]));
    Ok(())
}

#[test]
fn depths_and_stencil_indices_are_transferred_when_read() -> Result {
    let mut gl = canvas(1, 1)?;
    gl.clear_stencil(3)?;
    gl.clear(ClearMask::STENCIL)?;
    gl.pixel_transfer(TransferMode::DepthScale, 0.5)?;
    gl.pixel_transfer(TransferMode::DepthBias, 0.25)?;
    gl.pixel_transfer(TransferMode::IndexShift, 2.0)?;
    gl.pixel_transfer(TransferMode::IndexOffset, 1.0)?;
    assert_eq!((depths(&mut gl)?, stencils(&mut gl)?), (vec![0.75], vec![13]));
    gl.pixel_map(PixelMap::StencilToStencil, &[10.0, 20.4])?;
    gl.pixel_transfer(TransferMode::MapStencil, 1.0)?;
    gl.pixel_transfer(TransferMode::IndexShift, 1000.0)?;
    assert_eq!(stencils(&mut gl)?, [20]);
    Ok(())
}

#[test]
fn maps_check_their_size_and_convert_integers() -> Result {
    let mut gl = Context::new();
    assert_fails(gl.pixel_map(PixelMap::IndexToAlpha, &[0.0; 3]), ErrorCode::InvalidValue);
    assert_fails(gl.pixel_map(PixelMap::RedToRed, &[]), ErrorCode::InvalidValue);
    assert_eq!(gl.get_pixel_map(PixelMap::IndexToAlpha)?, [0.0]);
    let shorts = bytemuck::cast_slice(&[0xffffu16, 0]);
    for (map, entry) in [(PixelMap::IndexToIndex, 65535.0), (PixelMap::BlueToBlue, 1.0)] {
        gl.unpack_pixel_map(map, 2, PixelType::UnsignedShort, PixelData::Memory(shorts))?;
        assert_eq!(gl.get_pixel_map(map)?, [entry, 0.0]);
        let mut found = [1; 4];
        gl.pack_pixel_map(map, PixelType::UnsignedShort, PixelDataMut::Memory(&mut found))?;
        assert_eq!(found, shorts);
    }
    assert_eq!([GL_PIXEL_MAP_B_TO_B_SIZE, GL_PIXEL_MAP_G_TO_G_SIZE].map(|name| integers(&gl, name)[0]), [2, 1]);
    Ok(())
}

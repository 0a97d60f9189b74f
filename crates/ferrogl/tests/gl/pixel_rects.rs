use crate::picture::*;
use crate::support::*;
use ferrogl::consts::*;
use ferrogl::*;

fn stencil_pixels(indices: &[u8]) -> Pixels<'_> {
    Pixels::new(PixelFormat::StencilIndex, PixelType::UnsignedByte, indices)
}

/// The rows from the bottom, with `#` where something was drawn.
fn coverage(gl: &mut Context) -> Result<Vec<String>> {
    let width = gl.drawable().unwrap().size()[0] as usize;
    let mark = |color: &[u8; 4]| if *color == BLANK { '.' } else { '#' };
    Ok(colors(gl)?.chunks(width).map(|row| row.iter().map(mark).collect()).collect())
}

#[test]
fn pixel_storage_applies_to_bitmaps() -> Result {
    let mut gl = Context::offscreen(Config::default(), 8, 2)?;
    gl.bitmap(8, 2, [0.0; 2], [0.0; 2], PixelData::Memory(&[0xFF, 0, 0, 0, 0x0F, 0, 0, 0]))?;
    assert_eq!(coverage(&mut gl)?, ["########", "....####"]);

    gl.clear(ClearMask::COLOR)?;
    gl.pixel_store(PixelStoreMode::UnpackLsbFirst, 1)?;
    gl.pixel_store(PixelStoreMode::UnpackSkipPixels, 6)?;
    gl.bitmap(5, 1, [0.0; 2], [0.0; 2], PixelData::Memory(&[0b0111_1111, 0b1111_1011]))?;
    assert_eq!(coverage(&mut gl)?, ["#.##....", "........"]);
    Ok(())
}

#[test]
fn bitmaps_hang_from_their_origin_and_advance_the_raster_position() -> Result {
    let mut gl = canvas(8, 2)?;
    move_to(&mut gl, 1.5, 0.99999)?;
    for _ in 0..2 {
        gl.bitmap(2, 1, [1.0, 0.0], [3.5, 0.0], PixelData::Memory(&[0xFF]))?;
    }
    gl.bitmap(0, 0, [0.0; 2], [-20.0, 0.0], PixelData::Absent)?;
    assert_eq!(coverage(&mut gl)?, ["........", "##..##.."]);
    assert_eq!(floats(&gl, GL_CURRENT_RASTER_POSITION)[0], -11.5);
    Ok(())
}

#[test]
fn nothing_is_drawn_at_an_invalid_raster_position() -> Result {
    let mut gl = canvas(1, 1)?;
    gl.raster_pos([2.0, 0.0])?;
    gl.bitmap(1, 1, [0.0; 2], [0.0; 2], PixelData::Memory(&[0xFF]))?;
    gl.draw_pixels(1, 1, Pixels::rgba8(&[RED]))?;
    gl.draw_pixels(1, 1, stencil_pixels(&[1]))?;
    assert_eq!((colors(&mut gl)?, stencils(&mut gl)?), (vec![BLANK], vec![0]));
    Ok(())
}

#[test]
fn a_list_keeps_the_pixels_and_storage_modes_but_not_the_transfer_modes() -> Result {
    let mut gl = canvas(1, 1)?;
    gl.pixel_store(PixelStoreMode::UnpackSkipPixels, 1)?;
    gl.new_list(1, ListMode::Compile)?;
    gl.draw_pixels(1, 1, Pixels::rgba8(&[RED, GREEN]))?;
    gl.end_list()?;
    assert_eq!(colors(&mut gl)?, [BLANK]);
    gl.pixel_store(PixelStoreMode::UnpackSkipPixels, 0)?;
    gl.pixel_transfer(TransferMode::BlueBias, 1.0)?;
    gl.call_list(1)?;
    gl.pixel_transfer(TransferMode::BlueBias, 0.0)?;
    assert_eq!(colors(&mut gl)?, [[0, 255, 255, 255]]);
    Ok(())
}

#[test]
fn zoom_covers_the_pixels_whose_centres_lie_in_each_cell() -> Result {
    let mut random = Random(4);
    let indices: Vec<u8> = (1..=12).collect();
    for _ in 0..60 {
        let mut gl = canvas(12, 12)?;
        let mut eighths = |low: i32, high: i32| (low + random.below((high - low) as usize) as i32) as f32 / 8.0;
        let (corner, zoom) = ([eighths(-8, 100), eighths(-8, 100)], [eighths(-24, 24), eighths(-24, 24)]);
        move_to(&mut gl, corner[0], corner[1])?;
        gl.pixel_zoom(zoom[0], zoom[1])?;
        gl.draw_pixels(4, 3, stencil_pixels(&indices))?;
        gl.draw_pixels(4, 3, Pixels::new(PixelFormat::Red, PixelType::UnsignedByte, &indices))?;
        let cell = |axis: usize, pixel: usize, cells: usize| {
            (0..cells).find(|&n| {
                let [a, b] = [n, n + 1].map(|edge| corner[axis] + zoom[axis] * edge as f32);
                (a.min(b)..a.max(b)).contains(&(pixel as f32 + 0.5))
            })
        };
        let expected = (0..144).map(|at| cell(0, at % 12, 4).zip(cell(1, at / 12, 3)));
        let expected: Vec<u8> = expected.map(|cell| cell.map_or(0, |(x, y)| indices[4 * y + x])).collect();
        assert_eq!(stencils(&mut gl)?, expected, "{corner:?} {zoom:?}");
        assert_eq!(read_as::<u8>(&mut gl, PixelFormat::Red, PixelType::UnsignedByte)?, expected, "{corner:?} {zoom:?}");
    }
    Ok(())
}

#[test]
fn wild_zooms_and_positions_are_harmless() -> Result {
    let mut gl = canvas(4, 4)?;
    for value in [f32::NAN, f32::INFINITY, -f32::MAX, 1e-40, 0.0, 3e9] {
        for (zoom, position) in [(value, 1.0), (1.0, value), (value, value)] {
            gl.pixel_zoom(zoom, zoom)?;
            move_to(&mut gl, position, position)?;
            gl.draw_pixels(1, 1, Pixels::rgba8(&[RED]))?;
            gl.draw_pixels(1, 1, stencil_pixels(&[1]))?;
            gl.bitmap(1, 1, [value; 2], [value; 2], PixelData::Memory(&[0xFF]))?;
            gl.copy_pixels(i32::MIN, i32::MIN, u32::MAX, u32::MAX, CopyType::Color)?;
            gl.finish()?;
        }
    }
    gl.clear(ClearMask::COLOR)?;
    assert_eq!(colors(&mut gl)?, [BLANK; 16]);
    Ok(())
}

#[test]
fn an_image_wider_than_any_surface_is_drawn_in_full() -> Result {
    let mut gl = canvas(2, 1)?;
    let mut row = vec![RED; 40000];
    row[32767..32769].copy_from_slice(&[GREEN, BLUE]);
    move_to(&mut gl, -32767.0, 0.0)?;
    gl.draw_pixels(40000, 1, Pixels::rgba8(&row))?;
    assert_eq!(colors(&mut gl)?, [GREEN, BLUE]);
    Ok(())
}

#[test]
fn depth_pixels_are_fragments_of_the_raster_colour() -> Result {
    let mut gl = canvas(2, 1)?;
    gl.clear_depth(0.5)?;
    gl.clear(ClearMask::DEPTH)?;
    gl.enable(Capability::DepthTest)?;
    gl.draw_pixels(2, 1, Pixels::new(PixelFormat::DepthComponent, PixelType::Float, &[-3.0f32, 0.75]))?;
    assert_eq!((colors(&mut gl)?, depths(&mut gl)?), (vec![WHITE, BLANK], vec![0.0, depth_of_24_bits(0.5)]));
    Ok(())
}

#[test]
fn depth_stencil_pixels_obey_only_the_scissor_and_the_masks() -> Result {
    let mut gl = canvas(3, 1)?;
    let (format, kind) = (PixelFormat::DepthStencil, PixelType::UnsignedInt248);
    gl.enable(Capability::DepthTest)?;
    gl.depth_func(CompareFunc::Never)?;
    scissor_to(&mut gl, 0, 0, 2, 1)?;
    gl.draw_pixels(3, 1, Pixels::new(format, kind, &[0x1234_5678u32, 0xfedc_ba98, 0]))?;
    gl.depth_mask(false)?;
    gl.stencil_mask(0x0f)?;
    gl.draw_pixels(1, 1, Pixels::new(format, kind, &[0xa5u32]))?;
    assert_eq!(read_as::<u32>(&mut gl, format, kind)?, [0x1234_5675, 0xfedc_ba98, 0xffff_ff00]);
    assert_eq!(colors(&mut gl)?, [BLANK; 3]);
    Ok(())
}

#[test]
fn overlapping_copies_read_everything_first() -> Result {
    let mut gl = canvas(4, 1)?;
    gl.draw_pixels(3, 1, Pixels::rgba8(&[RED, GREEN, BLUE]))?;
    gl.draw_pixels(3, 1, stencil_pixels(&[1, 2, 3]))?;
    for what in [CopyType::Color, CopyType::Stencil] {
        gl.copy_pixels(-1, 0, 4, 1, what)?;
    }
    assert_eq!((colors(&mut gl)?, stencils(&mut gl)?), (vec![RED, RED, GREEN, BLUE], vec![1, 1, 2, 3]));
    Ok(())
}

#[test]
fn reads_spare_what_lies_outside_and_can_be_inverted() -> Result {
    let mut gl = canvas(1, 2)?;
    gl.draw_pixels(1, 2, Pixels::rgba8(&[RED, GREEN]))?;
    gl.pixel_store(PixelStoreMode::PackInvert, 1)?;
    // The first is read directly, the second through pixel transfer.
    for alpha_bias in [0.0, 1.0] {
        gl.pixel_transfer(TransferMode::AlphaBias, alpha_bias)?;
        let mut found = [WHITE; 6];
        gl.read_pixels(-1, -1, 2, 3, PixelsMut::rgba8(&mut found))?;
        gl.read_pixels(i32::MAX, i32::MIN, 2, 3, PixelsMut::rgba8(&mut found))?;
        assert_eq!(found, [WHITE, GREEN, WHITE, RED, WHITE, WHITE]);
    }
    Ok(())
}

#[test]
fn stencil_reads_as_a_bitmap_keep_the_other_bits() -> Result {
    let mut gl = canvas(3, 1)?;
    gl.draw_pixels(3, 1, stencil_pixels(&[2, 3, 4]))?;
    gl.pixel_store(PixelStoreMode::PackSkipPixels, 6)?;
    let mut bits = [0xffu8; 2];
    gl.read_pixels(0, 0, 3, 1, PixelsMut::new(PixelFormat::StencilIndex, PixelType::Bitmap, &mut bits))?;
    assert_eq!(bits, [0b1111_1101, 0b0111_1111]);
    Ok(())
}

#[test]
fn missing_buffers_are_errors() -> Result {
    let mut gl = canvas_with(1, 1, |config| (config.depth_bits, config.stencil_bits) = (0, 0))?;
    for format in [PixelFormat::DepthComponent, PixelFormat::StencilIndex] {
        assert_fails(gl.draw_pixels(1, 1, Pixels::new(format, PixelType::Byte, &[0u8])), ErrorCode::InvalidOperation);
        assert_fails(read_as::<u8>(&mut gl, format, PixelType::Byte), ErrorCode::InvalidOperation);
    }
    assert_fails(gl.copy_pixels(0, 0, 1, 1, CopyType::Depth), ErrorCode::InvalidOperation);
    assert_fails(read_as::<u8>(&mut gl, PixelFormat::ColorIndex, PixelType::Byte), ErrorCode::InvalidOperation);
    gl.read_buffer(ColorBufferName::None)?;
    assert_fails(colors(&mut gl), ErrorCode::InvalidOperation);
    Ok(())
}

#[test]
fn a_buffer_of_indices_takes_and_gives_indices() -> Result {
    let mut gl = canvas_with(3, 1, |config| config.color = ColorFormat::Index8)?;
    let indices = |gl: &mut Context| read_as::<u16>(gl, PixelFormat::ColorIndex, PixelType::UnsignedShort);
    gl.clear_index(258.0)?;
    gl.clear(ClearMask::COLOR)?;
    gl.draw_pixels(1, 1, Pixels::new(PixelFormat::ColorIndex, PixelType::Int, &[0x1c9]))?;
    move_to(&mut gl, 1.0, 0.0)?;
    gl.pixel_transfer(TransferMode::IndexOffset, 3.0)?;
    gl.copy_pixels(0, 0, 1, 1, CopyType::Color)?;
    gl.pixel_transfer(TransferMode::IndexOffset, 0.0)?;
    assert_eq!(indices(&mut gl)?, [0xc9, 0xcc, 2]);

    gl.pixel_map(PixelMap::IndexToGreen, &[0.0, 1.0])?;
    assert_eq!(colors(&mut gl)?, [[0, 255, 0, 0], BLANK, BLANK]);
    assert_fails(gl.draw_pixels(1, 1, Pixels::rgba8(&[RED])), ErrorCode::InvalidOperation);
    Ok(())
}

//! Pixel rectangles, and the modes and maps that they go through.

use super::*;
use crate::gl::pixel_data::{destination, destination_bytes, encoding, source, source_bytes};
use ferrogl::internal::Extent;
use ferrogl::{PixelData, PixelFormat, PixelStoreMode, PixelType, Pixels};

/// The types of `glPixelMap`'s forms.
pub trait MapEntry {
    const KIND: PixelType;
}

impl MapEntry for f32 {
    const KIND: PixelType = PixelType::Float;
}

impl MapEntry for u32 {
    const KIND: PixelType = PixelType::UnsignedInt;
}

impl MapEntry for u16 {
    const KIND: PixelType = PixelType::UnsignedShort;
}

pub unsafe fn bitmap(
    gl: &mut Context,
    width: i32,
    height: i32,
    xorig: f32,
    yorig: f32,
    xmove: f32,
    ymove: f32,
    bitmap: *const u8,
) -> Result {
    let (width, height) = (side("the width", width)?, side("the height", height)?);
    // SAFETY: the pointer leads to an image of this size, as the unpack modes lay it out.
    let pixels = unsafe { source(gl, GL_COLOR_INDEX, GL_BITMAP, Extent::of(width, height), bitmap.cast()) }?;
    gl.bitmap(width, height, [xorig, yorig], [xmove, ymove], pixels.data)
}

pub fn copy_pixels(gl: &mut Context, x: i32, y: i32, width: i32, height: i32, data_type: u32) -> Result {
    gl.copy_pixels(x, y, side("the width", width)?, side("the height", height)?, data_type.try_into()?)
}

pub unsafe fn draw_pixels(
    gl: &mut Context,
    width: i32,
    height: i32,
    format: u32,
    data_type: u32,
    pixels: *const c_void,
) -> Result {
    let (width, height) = (side("the width", width)?, side("the height", height)?);
    if let Some(format) = PixelFormat::find(format).filter(|format| format.is_integer()) {
        // That is the error to report, whatever the type.
        return gl.draw_pixels(width, height, Pixels { format, kind: data_type.try_into()?, data: PixelData::Absent });
    }
    // SAFETY: the pointer leads to an image of this size, as the unpack modes lay it out.
    let pixels = unsafe { source(gl, format, data_type, Extent::of(width, height), pixels) }?;
    gl.draw_pixels(width, height, pixels)
}

pub unsafe fn get_pixel_map<T: MapEntry>(gl: &mut Context, map: u32, values: *mut T) -> Result {
    let map = map.try_into()?;
    let len = gl.get_pixel_map(map)?.len() * size_of::<T>();
    // SAFETY: the array has room for all entries of the map.
    let data = unsafe { destination_bytes(gl, len, values.cast()) }?;
    gl.pack_pixel_map(map, T::KIND, data)
}

pub unsafe fn pixel_map<T: MapEntry>(gl: &mut Context, map: u32, mapsize: i32, values: *const T) -> Result {
    let (map, entries) = (map.try_into()?, size("the size", mapsize)?);
    // SAFETY: the array holds `mapsize` entries.
    let data = unsafe { source_bytes(gl, entries.saturating_mul(size_of::<T>()), values.cast()) }?;
    gl.unpack_pixel_map(map, entries, T::KIND, data)
}

pub fn pixel_store(gl: &mut Context, pname: u32, params: Params) -> Result {
    let mode = PixelStoreMode::try_from(pname)?;
    let value = if mode.is_flag() { params.boolean()?.into() } else { side("the value", params.int()?)? };
    gl.pixel_store(mode, value)
}

pub fn pixel_transfer(gl: &mut Context, pname: u32, params: Params) -> Result {
    gl.pixel_transfer(pname.try_into()?, params.doubles::<1>()?[0])
}

pub fn pixel_zoom(gl: &mut Context, xfactor: f32, yfactor: f32) -> Result {
    gl.pixel_zoom(xfactor, yfactor)
}

pub unsafe fn read_pixels(
    gl: &mut Context,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    format: u32,
    data_type: u32,
    pixels: *mut c_void,
) -> Result {
    let (width, height) = (side("the width", width)?, side("the height", height)?);
    let extent = gl.read_extent(encoding(format, data_type)?.0, Extent::of(width, height));
    // SAFETY: the memory has room for an image of this size, as the pack modes lay it out.
    let pixels = unsafe { destination(gl, format, data_type, extent, pixels) }?;
    gl.read_pixels(x, y, width, height, pixels)?;
    crate::winsys::after_flush(gl);
    crate::winsys::note_read();
    Ok(())
}

pub unsafe fn polygon_stipple(gl: &mut Context, mask: *const u8) -> Result {
    // SAFETY: the pointer leads to an image of this size, as the unpack modes lay it out.
    let pixels = unsafe { source(gl, GL_COLOR_INDEX, GL_BITMAP, Extent::two(32, 32), mask.cast()) }?;
    gl.polygon_stipple(pixels.data)
}

pub unsafe fn get_polygon_stipple(gl: &mut Context, mask: *mut u8) -> Result {
    // SAFETY: the memory has room for an image of this size, as the pack modes lay it out.
    let pixels = unsafe { destination(gl, GL_COLOR_INDEX, GL_BITMAP, Extent::two(32, 32), mask.cast()) }?;
    gl.get_polygon_stipple(pixels.data)
}

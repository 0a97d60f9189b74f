//! Display lists of glyphs, for the calls that make them from a native font.

use ferrogl::{ClientAttrib, ListMode, PixelData, PixelStoreMode};

use super::Gl;

/// The arguments of a `glBitmap` call. Rows go up, are padded to a byte, and start at the most significant bit.
pub struct Glyph {
    pub size: [u32; 2],
    pub origin: [f32; 2],
    pub advance: f32,
    pub bits: Vec<u8>,
}

/// Makes `list` draw the glyph, or nothing. The program's pixel storage modes neither apply nor change.
pub fn define_glyph(gl: &mut Gl, list: u32, glyph: Option<&Glyph>) -> ferrogl::Result {
    use PixelStoreMode::*;
    gl.push_client_attrib(ClientAttrib::PIXEL_STORE)?;
    let mut define = || {
        let tight = [
            (UnpackAlignment, 1),
            (UnpackLsbFirst, 0),
            (UnpackRowLength, 0),
            (UnpackSkipPixels, 0),
            (UnpackSkipRows, 0),
        ];
        tight.into_iter().try_for_each(|(mode, value)| gl.pixel_store(mode, value))?;
        gl.new_list(list, ListMode::Compile)?;
        let recorded = glyph.map_or(Ok(()), |Glyph { size, origin, advance, bits }| {
            gl.bitmap(size[0], size[1], *origin, [*advance, 0.0], PixelData::Memory(bits))
        });
        gl.end_list().and(recorded)
    };
    define().and(gl.pop_client_attrib())
}

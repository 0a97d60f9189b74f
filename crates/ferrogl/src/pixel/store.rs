//! `glPixelStore`

use super::Storage;
use crate::prelude::*;

gl_enum! {
    /// A mode of [`Context::pixel_store`]. Pack modes apply to pixels that leave the GL, unpack modes to those that
    /// enter it.
    pub enum PixelStoreMode: "a pixel storage mode" {
        PackSwapBytes = GL_PACK_SWAP_BYTES,
        PackLsbFirst = GL_PACK_LSB_FIRST,
        PackRowLength = GL_PACK_ROW_LENGTH,
        PackImageHeight = GL_PACK_IMAGE_HEIGHT,
        PackSkipPixels = GL_PACK_SKIP_PIXELS,
        PackSkipRows = GL_PACK_SKIP_ROWS,
        PackSkipImages = GL_PACK_SKIP_IMAGES,
        PackAlignment = GL_PACK_ALIGNMENT,
        PackInvert = GL_PACK_INVERT_MESA,
        UnpackSwapBytes = GL_UNPACK_SWAP_BYTES,
        UnpackLsbFirst = GL_UNPACK_LSB_FIRST,
        UnpackRowLength = GL_UNPACK_ROW_LENGTH,
        UnpackImageHeight = GL_UNPACK_IMAGE_HEIGHT,
        UnpackSkipPixels = GL_UNPACK_SKIP_PIXELS,
        UnpackSkipRows = GL_UNPACK_SKIP_ROWS,
        UnpackSkipImages = GL_UNPACK_SKIP_IMAGES,
        UnpackAlignment = GL_UNPACK_ALIGNMENT,
    }
}

impl PixelStoreMode {
    /// Whether the mode is only on or off.
    pub(crate) fn is_flag(self) -> bool {
        use PixelStoreMode::*;
        matches!(self, PackSwapBytes | PackLsbFirst | PackInvert | UnpackSwapBytes | UnpackLsbFirst)
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct PixelStore {
    pub pack: Storage,
    pub unpack: Storage,
}

impl Topic for PixelStore {
    queries! { |gl|
        GL_PACK_SWAP_BYTES => gl.pixel_store.pack.swap_bytes,
        GL_PACK_LSB_FIRST => gl.pixel_store.pack.lsb_first,
        GL_PACK_ROW_LENGTH => gl.pixel_store.pack.row_length,
        GL_PACK_IMAGE_HEIGHT => gl.pixel_store.pack.image_height,
        GL_PACK_SKIP_PIXELS => gl.pixel_store.pack.skip_pixels,
        GL_PACK_SKIP_ROWS => gl.pixel_store.pack.skip_rows,
        GL_PACK_SKIP_IMAGES => gl.pixel_store.pack.skip_images,
        GL_PACK_ALIGNMENT => gl.pixel_store.pack.alignment,
        GL_PACK_INVERT_MESA => gl.pixel_store.pack.invert,
        GL_UNPACK_SWAP_BYTES => gl.pixel_store.unpack.swap_bytes,
        GL_UNPACK_LSB_FIRST => gl.pixel_store.unpack.lsb_first,
        GL_UNPACK_ROW_LENGTH => gl.pixel_store.unpack.row_length,
        GL_UNPACK_IMAGE_HEIGHT => gl.pixel_store.unpack.image_height,
        GL_UNPACK_SKIP_PIXELS => gl.pixel_store.unpack.skip_pixels,
        GL_UNPACK_SKIP_ROWS => gl.pixel_store.unpack.skip_rows,
        GL_UNPACK_SKIP_IMAGES => gl.pixel_store.unpack.skip_images,
        GL_UNPACK_ALIGNMENT => gl.pixel_store.unpack.alignment,
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        if saved.client_groups.intersects(ClientAttrib::PIXEL_STORE) {
            let modes = gl.pixel_store;
            saved.on_pop(move |gl| gl.pixel_store = modes);
        }
    }
}

impl Context {
    /// `glPixelStore`. A flag is on unless `value` is 0.
    pub fn pixel_store(&mut self, mode: PixelStoreMode, value: u32) -> Result {
        use PixelStoreMode::*;
        self.outside_begin()?;
        let storage = if mode < UnpackSwapBytes { &mut self.pixel_store.pack } else { &mut self.pixel_store.unpack };
        match mode {
            PackSwapBytes | UnpackSwapBytes => storage.swap_bytes = value != 0,
            PackLsbFirst | UnpackLsbFirst => storage.lsb_first = value != 0,
            PackInvert => storage.invert = value != 0,
            PackRowLength | UnpackRowLength => storage.row_length = value,
            PackImageHeight | UnpackImageHeight => storage.image_height = value,
            PackSkipPixels | UnpackSkipPixels => storage.skip_pixels = value,
            PackSkipRows | UnpackSkipRows => storage.skip_rows = value,
            PackSkipImages | UnpackSkipImages => storage.skip_images = value,
            PackAlignment | UnpackAlignment => {
                ensure!(matches!(value, 1 | 2 | 4 | 8), InvalidValue, "{mode} is {value}, but must be 1, 2, 4 or 8");
                storage.alignment = value;
            }
        }
        Ok(())
    }
}

//! Device-independent bitmaps: how pixels pass between us and GDI.

use std::ptr::null_mut;

use windows_sys::Win32::Graphics::Gdi::*;

use crate::winsys::Failure;

/// `BITMAPINFO` with room for a whole colour table. Rows go up, as OpenGL's do.
#[repr(C)]
pub struct Info {
    header: BITMAPINFOHEADER,
    /// As 0xRRGGBB.
    pub colors: [u32; 256],
}

impl Info {
    pub fn new([width, height]: [u32; 2], bits: u16) -> Self {
        let header = BITMAPINFOHEADER {
            biSize: size_of::<BITMAPINFOHEADER>() as u32,
            biWidth: width as i32,
            biHeight: height as i32,
            biPlanes: 1,
            biBitCount: bits,
            ..Default::default()
        };
        Self { header, colors: [0; 256] }
    }

    pub fn stride(&self) -> usize {
        (self.header.biWidth as usize * usize::from(self.header.biBitCount)).div_ceil(32) * 4
    }

    pub fn length(&self) -> usize {
        self.stride() * self.header.biHeight as usize
    }

    /// Puts a picture at the top left of `dc`.
    pub fn draw(&self, dc: HDC, pixels: &[u8]) -> Result<(), Failure> {
        let (width, height, pixels) =
            (self.header.biWidth as u32, self.header.biHeight as u32, &pixels[..self.length()]);
        let (bits, info) = (pixels.as_ptr().cast(), (&raw const *self).cast());
        in_pixels(dc, |dc| {
            // A window that is covered or minimised takes no rows, which is no failure.
            // SAFETY: `pixels` has the size that the header states.
            unsafe { SetDIBitsToDevice(dc, 0, 0, width, height, 0, 0, 0, height, bits, info, DIB_RGB_COLORS) };
        })
    }
}

/// A bitmap of our own that GDI can draw on.
pub struct Scratch {
    pub dc: HDC,
    bitmap: HBITMAP,
    bits: *mut u8,
    length: usize,
}

impl Scratch {
    pub fn new(info: &Info) -> Result<Self, Failure> {
        let mut bits = null_mut();
        // SAFETY: `info` is a whole `BITMAPINFO`.
        unsafe {
            let dc = CreateCompatibleDC(null_mut());
            let bitmap = CreateDIBSection(dc, (&raw const *info).cast(), DIB_RGB_COLORS, &mut bits, null_mut(), 0);
            let scratch = Self { dc, bitmap, bits: bits.cast(), length: info.length() };
            if bits.is_null() || SelectObject(dc, bitmap).is_null() { Err(Failure::NoRoom) } else { Ok(scratch) }
        }
    }

    pub fn pixels(&mut self) -> &mut [u8] {
        // SAFETY: the bitmap has that many bytes, and after the flush GDI has no work left on them.
        unsafe {
            GdiFlush();
            std::slice::from_raw_parts_mut(self.bits, self.length)
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // SAFETY: both are ours.
        unsafe {
            DeleteDC(self.dc);
            DeleteObject(self.bitmap);
        }
    }
}

/// The bitmap that a memory DC draws on.
pub fn selected_bitmap(dc: HDC) -> Result<BITMAP, Failure> {
    let mut bitmap = BITMAP::default();
    // SAFETY: `bitmap` has the size that we state.
    let size = unsafe {
        GetObjectW(GetCurrentObject(dc, OBJ_BITMAP as u32), size_of_val(&bitmap) as i32, (&raw mut bitmap).cast())
    };
    if size == 0 { Err(Failure::Lost) } else { Ok(bitmap) }
}

/// What colour indices stand for on `dc`: the colour table of its bitmap, or else its palette. Between bitmaps with
/// equal tables, GDI copies indices as they are.
pub fn index_colors(dc: HDC) -> [u32; 256] {
    let (mut table, mut palette) = ([0; 256], [PALETTEENTRY::default(); 256]);
    // SAFETY: each array has room for 256 entries of four bytes.
    unsafe {
        if GetDIBColorTable(dc, 0, 256, table.as_mut_ptr().cast()) > 0 {
            return table;
        }
        GetPaletteEntries(GetCurrentObject(dc, OBJ_PAL as u32), 0, 256, palette.as_mut_ptr());
    }
    palette.map(|entry| u32::from_be_bytes([0, entry.peRed, entry.peGreen, entry.peBlue]))
}

/// Runs `work` with `dc` in units of pixels from its top left, whatever coordinates the program has chosen.
pub fn in_pixels(dc: HDC, work: impl FnOnce(HDC)) -> Result<(), Failure> {
    // SAFETY: GDI checks its handles, and takes null for results that are not wanted.
    unsafe {
        let saved = Some(SaveDC(dc)).filter(|&saved| saved != 0).ok_or(Failure::Lost)?;
        SetMapMode(dc, MM_TEXT);
        ModifyWorldTransform(dc, null_mut(), MWT_IDENTITY);
        SetWindowOrgEx(dc, 0, 0, null_mut());
        SetViewportOrgEx(dc, 0, 0, null_mut());
        work(dc);
        RestoreDC(dc, saved);
        GdiFlush();
    }
    Ok(())
}

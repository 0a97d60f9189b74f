//! `wglUseFontBitmaps`. GDI draws each character, which works for every kind of font.

use windows_sys::Win32::Graphics::Gdi::*;

use super::canvas::check_dc;
use super::dib::{Info, Scratch};
use super::*;
use crate::winsys::{Gl, Glyph};

/// What the codes of characters mean.
#[derive(Clone, Copy, PartialEq)]
pub enum Codes {
    /// Bytes in the font's code page.
    Ansi,
    Unicode,
}

/// Has `define` make a list for each character of a range.
pub fn define_lists(
    [first, count, first_list]: [u32; 3],
    mut define: impl FnMut(&mut Gl, u32, u32) -> Result,
) -> Result {
    ensure(first.checked_add(count).is_some_and(|end| end <= 1 << 16), ERROR_INVALID_PARAMETER)?;
    let define_all =
        |gl: &mut Gl| (0..count).try_for_each(|index| define(gl, first + index, first_list.wrapping_add(index)));
    winsys::with_gl(define_all).unwrap_or(Err(Error(ERROR_INVALID_HANDLE)))
}

impl From<ferrogl::Error> for Error {
    fn from(error: ferrogl::Error) -> Self {
        let is_memory = error.code() == ferrogl::ErrorCode::OutOfMemory;
        Self(if is_memory { ERROR_NOT_ENOUGH_MEMORY } else { ERROR_INVALID_OPERATION })
    }
}

/// Draws characters of one font, white on black, with room for what sticks out of their cells.
struct Printer {
    page: Scratch,
    stride: usize,
    size: [u32; 2],
    /// The start of the base line, from the bottom left.
    pen: [i32; 2],
}

impl Printer {
    fn new(dc: HDC) -> Result<Self> {
        let mut metrics = TEXTMETRICW::default();
        // SAFETY: `metrics` is writable.
        ensure(unsafe { GetTextMetricsW(dc, &mut metrics) } != 0, ERROR_INVALID_HANDLE)?;
        let margin = metrics.tmHeight / 2 + 1;
        let size = [metrics.tmMaxCharWidth, metrics.tmHeight].map(|side| side.saturating_add(2 * margin) as u32);
        ensure(size.iter().all(|&side| side <= winsys::configs::MAX_SIDE as u32), ERROR_NOT_ENOUGH_MEMORY)?;
        let mut info = Info::new(size, 1);
        info.colors[1] = 0xff_ffff;
        let page = Scratch::new(&info)?;
        // SAFETY: GDI checks its handles.
        unsafe {
            SelectObject(page.dc, GetCurrentObject(dc, OBJ_FONT as u32));
            SetTextColor(page.dc, 0xff_ffff);
            SetBkMode(page.dc, TRANSPARENT as i32);
            SetTextAlign(page.dc, TA_LEFT | TA_BASELINE);
        }
        Ok(Self { page, stride: info.stride(), size, pen: [margin, margin + metrics.tmDescent] })
    }

    fn glyph(&mut self, codes: Codes, code: u32) -> Option<Glyph> {
        self.page.pixels().fill(0);
        let (dc, x, y, mut advance) = (self.page.dc, self.pen[0], self.size[1] as i32 - self.pen[1], 0);
        // SAFETY: each call reads one character or writes one width.
        let is_drawn = unsafe {
            match codes {
                Codes::Ansi => {
                    TextOutA(dc, x, y, &u8::try_from(code).ok()?, 1) & GetCharWidth32A(dc, code, code, &mut advance)
                }
                Codes::Unicode => TextOutW(dc, x, y, &(code as u16), 1) & GetCharWidth32W(dc, code, code, &mut advance),
            }
        };
        (is_drawn != 0).then(|| self.cropped(advance as f32))
    }

    /// The rows and the whole bytes that have ink.
    fn cropped(&mut self, advance: f32) -> Glyph {
        let (stride, pixels) = (self.stride, &*self.page.pixels());
        let inked = || (0..pixels.len()).filter(|&at| pixels[at] != 0);
        let span = |of: &dyn Fn(usize) -> usize| {
            inked().map(of).min().unwrap_or(0)..inked().map(of).max().map_or(0, |last| last + 1)
        };
        let (bytes, rows) = (span(&|at| at % stride), span(&|at| at / stride));
        Glyph {
            size: [8 * bytes.len() as u32, rows.len() as u32],
            origin: [self.pen[0] as f32 - 8.0 * bytes.start as f32, self.pen[1] as f32 - rows.start as f32],
            advance,
            bits: rows.flat_map(|row| &pixels[row * stride..][bytes.clone()]).copied().collect(),
        }
    }
}

fn use_bitmaps(dc: HDC, codes: Codes, range: [u32; 3]) -> Result {
    check_dc(dc)?;
    let mut printer = Printer::new(dc)?;
    define_lists(range, |gl, code, list| Ok(winsys::define_glyph(gl, list, printer.glyph(codes, code).as_ref())?))
}

#[unsafe(no_mangle)]
pub extern "system" fn wglUseFontBitmapsA(dc: HDC, first: u32, count: u32, first_list: u32) -> BOOL {
    succeeds(|| use_bitmaps(dc, Codes::Ansi, [first, count, first_list]))
}

#[unsafe(no_mangle)]
pub extern "system" fn wglUseFontBitmapsW(dc: HDC, first: u32, count: u32, first_list: u32) -> BOOL {
    succeeds(|| use_bitmaps(dc, Codes::Unicode, [first, count, first_list]))
}

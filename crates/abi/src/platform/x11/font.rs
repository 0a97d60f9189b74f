//! Turns the glyphs of an X font into bitmaps.

use std::ffi::c_int;
use std::ptr::{self, NonNull};

use super::Display;
use super::ffi::{CharMetrics, FontInfo, XY_PIXMAP, Xid};
use crate::winsys::Glyph;

/// Glyphs are drawn side by side on a strip of about this width, so that many share one round trip.
const STRIP_WIDTH: c_int = 4096;

pub struct Font<'a> {
    display: &'a Display,
    info: NonNull<FontInfo>,
}

impl<'a> Font<'a> {
    pub fn query(display: &'a Display, id: Xid) -> Option<Self> {
        // SAFETY: the display is open. Xlib answers a bad id with null, and raises no error.
        let info = NonNull::new(unsafe { (display.xlib.XQueryFont)(display.handle(), id) })?;
        Some(Self { display, info })
    }

    fn info(&self) -> &FontInfo {
        // SAFETY: it is freed only in `drop`.
        unsafe { self.info.as_ref() }
    }

    fn metrics(&self, code: u16) -> Option<CharMetrics> {
        let info = self.info();
        let (row, column) =
            if info.max_row == 0 { (0, code.into()) } else { (u32::from(code >> 8), u32::from(code & 255)) };
        if !(info.min_row..=info.max_row).contains(&row) || !(info.min_column..=info.max_column).contains(&column) {
            return None;
        }
        let index = (row - info.min_row) * (info.max_column - info.min_column + 1) + column - info.min_column;
        // SAFETY: where there is a table, it has an entry for each row and column in range.
        let entry = (!info.per_char.is_null()).then(|| unsafe { *info.per_char.add(index as usize) });
        let metrics = entry.unwrap_or(info.max_bounds);
        (metrics != CharMetrics::default()).then_some(metrics)
    }

    /// Calls `each` for those of the codes that the font has.
    pub fn glyphs(&self, codes: impl Iterator<Item = u16>, mut each: impl FnMut(u16, Glyph)) {
        let (least, most) = (self.info().min_bounds, self.info().max_bounds);
        let cell = [
            (c_int::from(most.right_bearing) - c_int::from(least.left_bearing)).max(1),
            (c_int::from(most.ascent) + c_int::from(most.descent)).max(1),
        ];
        let present: Vec<_> = codes.filter_map(|code| Some((code, self.metrics(code)?))).collect();
        for strip in present.chunks((STRIP_WIDTH / cell[0]).max(1) as usize) {
            self.draw_strip(strip, cell, &mut each);
        }
    }

    fn draw_strip(&self, strip: &[(u16, CharMetrics)], cell: [c_int; 2], each: &mut impl FnMut(u16, Glyph)) {
        let (x, display) = (self.display.xlib, self.display.handle());
        let (width, height) = (cell[0] as u32 * strip.len() as u32, cell[1] as u32);
        let lefts = (0..).step_by(cell[0] as usize);
        // SAFETY: the display is open, and each resource is made here before it is used.
        let image = unsafe {
            let pixmap = (x.XCreatePixmap)(display, (x.XDefaultRootWindow)(display), width, height, 1);
            let pen = (x.XCreateGC)(display, pixmap, 0, ptr::null_mut());
            (x.XFillRectangle)(display, pixmap, pen, 0, 0, width, height);
            (x.XSetForeground)(display, pen, 1);
            (x.XSetFont)(display, pen, self.info().id);
            for (left, (code, metrics)) in lefts.clone().zip(strip) {
                let start = left - c_int::from(metrics.left_bearing);
                (x.XDrawString16)(display, pixmap, pen, start, metrics.ascent.into(), &code.to_be_bytes(), 1);
            }
            let image = (x.XGetImage)(display, pixmap, 0, 0, width, height, 1, XY_PIXMAP);
            (x.XFreeGC)(display, pen);
            (x.XFreePixmap)(display, pixmap);
            image
        };
        if image.is_null() {
            return;
        }
        for (left, &(code, metrics)) in lefts.zip(strip) {
            let columns = (c_int::from(metrics.right_bearing) - c_int::from(metrics.left_bearing)).clamp(0, cell[0]);
            let rows = (c_int::from(metrics.ascent) + c_int::from(metrics.descent)).clamp(0, cell[1]);
            // SAFETY: the clamps keep the position inside the glyph's cell of the image.
            let is_set = |column, row| column < columns && unsafe { (x.XGetPixel)(image, left + column, row) } != 0;
            let byte = |first: c_int, row| {
                (first..first + 8).fold(0, |byte, column| byte << 1 | u8::from(is_set(column, row)))
            };
            let bits =
                (0..rows).rev().flat_map(|row| (0..columns).step_by(8).map(move |first| byte(first, row))).collect();
            let origin = [-f32::from(metrics.left_bearing), f32::from(metrics.descent)];
            each(code, Glyph { size: [columns as u32, rows as u32], origin, advance: metrics.width.into(), bits });
        }
        // SAFETY: the image is ours, and is not used again.
        unsafe { (x.XDestroyImage)(image) };
    }
}

impl Drop for Font<'_> {
    fn drop(&mut self) {
        // SAFETY: this frees what `XQueryFont` returned, and leaves the font loaded.
        unsafe { (self.display.xlib.XFreeFontInfo)(ptr::null_mut(), self.info.as_ptr(), 1) };
    }
}

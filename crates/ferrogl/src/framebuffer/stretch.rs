//! Resamples an area of one surface into another.

use crate::Filter;
use crate::prelude::*;
use bytemuck::{Pod, cast_slice, cast_slice_mut};
use ferrogl_raster::{Layout, Rect, Renderer, Rows, Surface, SurfaceFormat};
use std::array::from_fn;
use std::ops::Range;
use std::sync::Arc;

/// Positions between pixels are in these parts of one.
const PARTS: u32 = 256;

/// The pixels that a blit writes along one axis, and where each one's centre lies in the source.
pub(super) struct Span {
    start: i32,
    /// In `PARTS` of a pixel, all inside the source.
    centers: Vec<u32>,
    source_len: u32,
}

/// The two source pixels that one pixel mixes along an axis, and the second one's share in `PARTS`.
type Tap = (usize, usize, u32);

impl Span {
    /// `None` if nothing is written. Pixels that would come from outside the source are left out.
    pub fn new(from: [i32; 2], source_len: u32, to: [i32; 2], writable: Range<i64>) -> Result<Option<Self>> {
        let ([from_start, from_end], [to_start, to_end]) = (from.map(i64::from), to.map(i64::from));
        let pixels = to_start.min(to_end).max(writable.start)..to_start.max(to_end).min(writable.end);
        let scale = (from_end - from_start) as f64;
        let center =
            |pixel: i64| from_start as f64 + ((pixel - to_start) as f64 + 0.5) * scale / (to_end - to_start) as f64;
        let mut inside =
            pixels.filter(|&pixel| scale != 0.0 && (0.0..f64::from(source_len)).contains(&center(pixel))).peekable();
        let Some(&start) = inside.peek() else { return Ok(None) };
        let centers = try_collected(inside.map(|pixel| (center(pixel) * f64::from(PARTS)) as u32))?;
        Ok(Some(Self { start: start as i32, centers, source_len }))
    }

    pub fn area(columns: &Self, rows: &Self) -> Rect {
        Rect { x: columns.start, y: rows.start, width: columns.centers.len() as u32, height: rows.centers.len() as u32 }
    }

    /// The source pixels that are needed, and the taps counted from the first of them.
    fn taps(&self, filter: Filter) -> Result<(Range<usize>, Vec<Tap>)> {
        let tap = |&center: &u32| match filter {
            Filter::Nearest => ((center / PARTS) as usize, (center / PARTS) as usize, 0),
            Filter::Linear => {
                let edge = center.saturating_sub(PARTS / 2);
                ((edge / PARTS) as usize, (edge / PARTS + 1).min(self.source_len - 1) as usize, edge % PARTS)
            }
        };
        let taps = self.centers.iter().map(tap);
        let first = taps.clone().map(|tap| tap.0).min().unwrap_or(0);
        let last = taps.clone().map(|tap| tap.1).max().unwrap_or(0);
        Ok((first..last + 1, try_collected(taps.map(|(low, high, share)| (low - first, high - first, share)))?))
    }
}

struct Blit<'a> {
    renderer: &'a mut Renderer,
    from: &'a Arc<Surface>,
    to: &'a Arc<Surface>,
    columns: &'a Span,
    rows: &'a Span,
    filter: Filter,
}

pub(super) fn stretch(
    renderer: &mut Renderer,
    from: &Arc<Surface>,
    to: &Arc<Surface>,
    columns: &Span,
    rows: &Span,
    filter: Filter,
) -> Result {
    let blit = Blit { renderer, from, to, columns, rows, filter };
    match from.format() {
        SurfaceFormat::Color { .. } => blit.run(Layout::Rgba8, mix_bytes),
        SurfaceFormat::DeepColor { .. } | SurfaceFormat::Packed(_) => blit.run(Layout::Rgba16, mix_shorts),
        SurfaceFormat::Depth { .. } => blit.run(Layout::Depth, |nearest: f32, _, _| nearest),
        SurfaceFormat::Stencil => blit.run(Layout::Stencil, |nearest: u8, _, _| nearest),
    }
}

impl Blit<'_> {
    fn run<T: Pod>(self, layout: Layout, mix: impl Fn(T, T, u32) -> T) -> Result {
        let ((xs, columns), (ys, rows)) = (self.columns.taps(self.filter)?, self.rows.taps(self.filter)?);
        let packed = |width: usize| Rows { layout, stride: width * size_of::<T>(), top_down: false };
        let mut source: Vec<T> = try_image(xs.len() * ys.len())?;
        let mut result: Vec<T> = try_image(columns.len() * rows.len())?;
        let needed = Rect { x: xs.start as i32, y: ys.start as i32, width: xs.len() as u32, height: ys.len() as u32 };
        self.renderer.read(self.from, needed, packed(xs.len()), cast_slice_mut(&mut source));
        let mut mixed: Vec<T> = try_image(xs.len())?;
        for (row, &(low, high, share)) in result.chunks_exact_mut(columns.len()).zip(&rows) {
            let [low, high] = [low, high].map(|y| &source[y * xs.len()..][..xs.len()]);
            if self.filter == Filter::Nearest {
                row.iter_mut().zip(&columns).for_each(|(pixel, tap)| *pixel = low[tap.0]);
                continue;
            }
            mixed.iter_mut().zip(low.iter().zip(high)).for_each(|(pixel, (&a, &b))| *pixel = mix(a, b, share));
            row.iter_mut().zip(&columns).for_each(|(pixel, &(a, b, share))| *pixel = mix(mixed[a], mixed[b], share));
        }
        self.renderer.write(self.to, Span::area(self.columns, self.rows), packed(columns.len()), cast_slice(&result));
        Ok(())
    }
}

/// Works on two channels in each half of a word.
fn mix_bytes(a: u32, b: u32, share: u32) -> u32 {
    const LOW: u32 = 0x00ff_00ff;
    let mix = |shift: u32| ((a >> shift & LOW) * (PARTS - share) + (b >> shift & LOW) * share + 0x0080_0080) >> 8 & LOW;
    mix(0) | mix(8) << 8
}

fn mix_shorts(a: [u16; 4], b: [u16; 4], share: u32) -> [u16; 4] {
    from_fn(|c| ((u32::from(a[c]) * (PARTS - share) + u32::from(b[c]) * share + PARTS / 2) / PARTS) as u16)
}

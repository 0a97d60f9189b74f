//! Moves pixels between surfaces and plain memory, a tile at a time. It may use `state`, `memory` and
//! `sampler`.

mod blit;
mod compare;
mod convert;
mod copy;
mod resolve;
mod shared_rows;

use ferrogl_simd::{I32, LANES, Lanes, Simd, each, kernel};

pub use self::blit::Blit;
pub(crate) use self::blit::Blitter;
pub(crate) use self::compare::holds;
use self::convert::{Reader, Writer, swap_red_and_blue};
pub(crate) use self::copy::copy_tile;
use self::resolve::with_resolved;
use self::shared_rows::TileRows;
pub use self::shared_rows::{Presentation, Presenter, SharedRows};
use crate::memory::{Block, PLANE, Packing, Pixels, Surface, TILE_BLOCKS, TILE_SIDE, Value, locate, tile_pixels};
use crate::state::{Bounds, Rect, SAMPLES};

/// The form of a pixel in a caller's memory. Any two colours convert, but integers only to integers as signed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Bytes in this order.
    Rgba8,
    Bgra8,
    Rgb8,
    Bgr8,
    /// Four native `u16`.
    Rgba16,
    /// Four native `f32`.
    RgbaFloat,
    Packed(Packing),
    /// A native `f32`.
    Depth,
    /// One byte.
    Stencil,
}

/// How a rectangle's pixels lie in a slice of bytes, which needs no alignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rows {
    pub layout: Layout,
    /// Bytes from one row to the next.
    pub stride: usize,
    /// The first row is the top one.
    pub top_down: bool,
}

/// A rectangle of a surface, and its place in some bytes.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    area: Rect,
    rows: Rows,
    /// The part of the area that lies in the surface.
    pub pixels: Bounds,
    /// `None` for all samples of each pixel.
    sample: Option<usize>,
}

impl Placement {
    /// `None` unless the layout suits the surface, and the rows fit into `length` bytes without overlapping.
    pub fn new(surface: &Surface, area: Rect, rows: Rows, length: usize) -> Option<Self> {
        let suits = rows.layout.suits(surface.format());
        let row = (area.width as usize).checked_mul(rows.layout.bytes())?;
        let needed = (area.height as usize).checked_sub(1)?.checked_mul(rows.stride)?.checked_add(row)?;
        let pixels = surface.bounds().intersect(area.into());
        (suits && needed <= length && (row <= rows.stride || area.height == 1) && !pixels.is_empty()).then_some(Self {
            area,
            rows,
            pixels,
            sample: None,
        })
    }

    pub fn of_sample(self, surface: &Surface, sample: u8) -> Self {
        Self { sample: surface.is_multisampled().then_some(usize::from(sample) % SAMPLES), ..self }
    }

    /// The bytes of a row of some of the pixels.
    fn bytes_of(&self, pixels: Bounds, y: i32) -> std::ops::Range<usize> {
        let from_bottom = y.abs_diff(self.area.y) as usize;
        let row = if self.rows.top_down { self.area.height as usize - 1 - from_bottom } else { from_bottom };
        let start = row * self.rows.stride + pixels.min[0].abs_diff(self.area.x) as usize * self.rows.layout.bytes();
        start..start + pixels.side(0) * self.rows.layout.bytes()
    }
}

/// Up to one row of a tile, from its first pixel that is moved.
type Row = [Pixels; TILE_SIDE as usize / LANES];

/// Sixteen pixels of the row `y`, from the four blocks that start with the block `first` of that row.
#[inline(always)]
fn sixteen_pixels<S: Simd>(plane: &[Block], first: usize, y: i32) -> I32<S> {
    let (row, lane) = locate([0, y]);
    let blocks = &plane[row..][..TILE_BLOCKS];
    I32::from_quarters(each!(4, |i| blocks[(first + i) % TILE_BLOCKS].0.as_chunks().0[lane / 4 % 4]))
}

pub(crate) fn read_tile<S: Simd>(surface: &Surface, at: [i32; 2], out: &SharedRows<'_>) {
    let (layout, sample) = (out.placement.rows.layout, out.placement.sample);
    let Some(mut out) = out.claim(at) else { return };
    let (view, format, pixels) = (surface.view(at), surface.format(), out.pixels);
    let is_word_for_word = layout.bytes() == 4 && layout.packing() == format.packing();
    let mut read_rows = |blocks: &[Block], uniform: Option<Value>| {
        if is_word_for_word && pixels.side(0) == TILE_SIDE as usize {
            kernel!(S, copy_words::<S>(blocks, uniform, layout.has_blue_first(), &mut out));
        } else {
            let reader = Reader::new(format, layout);
            kernel!(S, convert_rows::<S>(blocks, uniform, format.words(), &reader, &mut out));
        }
    };
    match view.uniform() {
        Some(value) => read_rows(&[], Some(value)),
        None => with_resolved::<S>(&view, pixels, sample, |blocks| read_rows(blocks, None)),
    }
}

/// The usual read: whole rows of a tile, four bytes a pixel.
#[inline(always)]
fn copy_words<S: Simd>(blocks: &[Block], uniform: Option<Value>, swaps: bool, out: &mut TileRows<'_>) {
    const ROWS_AHEAD: i32 = 6;
    out.pixels.range(1).take(ROWS_AHEAD as usize).for_each(|y| out.prefetch(y));
    for y in out.pixels.range(1) {
        out.prefetch(y + ROWS_AHEAD);
        let row: &mut [u8; 256] = out.row(y).first_chunk_mut().expect("the row is a tile wide");
        let mut pixels = match uniform {
            Some([value, ..]) => [I32::<S>::splat(value as i32); 4],
            None => each!(4, |part| sixteen_pixels(blocks, 4 * part, y)),
        };
        if swaps {
            pixels = each!(4, |part| swap_red_and_blue(pixels[part]));
        }
        *row = bytemuck::cast(each!(4, |part| pixels[part].lanes::<u32>()));
    }
}

#[inline(always)]
fn convert_rows<S: Simd>(
    blocks: &[Block],
    uniform: Option<Value>,
    words: usize,
    reader: &Reader,
    out: &mut TileRows<'_>,
) {
    let (first_column, mut row) = (out.pixels.min[0].rem_euclid(TILE_SIDE) as usize, Row::default());
    for y in out.pixels.range(1) {
        for word in 0..words.min(4) {
            let mut line = match uniform {
                Some(value) => [Lanes([value[word]; LANES]); 4],
                None => each!(4, |part| sixteen_pixels::<S>(&blocks[word * PLANE..], 4 * part, y).lanes()),
            };
            if first_column > 0 {
                bytemuck::cast_slice_mut::<_, u32>(&mut line).copy_within(first_column.., 0);
            }
            each!(4, |part| row[part][word] = line[part]);
        }
        reader.convert::<S>(&mut row, out.row(y));
    }
}

pub(crate) fn write_tile<S: Simd>(surface: &Surface, at: [i32; 2], placement: &Placement, bytes: &[u8]) {
    let (format, pixels) = (surface.format(), placement.pixels.intersect(tile_pixels(at)));
    let mut guard = surface.tile(at);
    if pixels == guard.extent && placement.sample.is_none() {
        guard.forget_contents();
    }
    let (tile, words) = (guard.materialize(), format.words());
    let (writer, mut row) = (Writer::new(placement.rows.layout, format), Row::default());
    for y in pixels.range(1) {
        writer.convert::<S>(&bytes[placement.bytes_of(pixels, y)], &mut row);
        let mut column = 0;
        while column < pixels.side(0) {
            let (block, lane) = locate([pixels.min[0] + column as i32, y]);
            let count = if lane % 4 == 0 && column % 4 == 0 && column + 4 <= pixels.side(0) { 4 } else { 1 };
            if placement.sample.is_some() && format.shares_samples() {
                tile.split_block(block as u8, words);
            }
            let all = 0..tile.stored_samples(block as u8, format, surface.is_multisampled());
            for sample in placement.sample.map_or(all, |sample| sample..sample + 1) {
                for (word, source) in row[column / LANES].iter().enumerate().take(words) {
                    let (from, to) = (
                        &source.0[column % LANES..],
                        &mut tile.blocks[(sample * words + word) * PLANE + block].0[lane..],
                    );
                    if count == 4 { to[..4].copy_from_slice(&from[..4]) } else { to[0] = from[0] }
                }
            }
            column += count;
        }
    }
}

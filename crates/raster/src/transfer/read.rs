//! From a tile to a caller's rows.

use ferrogl_simd::{I32, LANES, Lanes, Simd, each, kernel};

use super::Row;
use super::convert::{Reader, drop_fourth_bytes, swap_red_and_blue};
use super::resolve::with_resolved;
use super::shared_rows::{SharedRows, TileRows};
use crate::memory::{Block, PLANE, Surface, TILE_BLOCKS, TILE_SIDE, Value, locate};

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
    let needs_no_recoding = layout.packing() == format.packing();
    let is_word_for_word = needs_no_recoding && layout.bytes() == 4;
    let mut read_rows = |blocks: &[Block], uniform: Option<Value>| {
        if is_word_for_word && pixels.side(0) == TILE_SIDE as usize {
            kernel!(S, copy_words::<S, 4>(blocks, uniform, layout.has_blue_first(), &mut out));
        } else if needs_no_recoding && layout.bytes() == 3 && pixels.side(0) == TILE_SIDE as usize {
            kernel!(S, copy_words::<S, 3>(blocks, uniform, layout.has_blue_first(), &mut out));
        } else if is_word_for_word && pixels.side(0) < LANES {
            copy_few_words(blocks, uniform, layout.has_blue_first(), &mut out);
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

/// The usual read: whole rows of a tile, and the first bytes of each pixel's word.
#[inline(always)]
fn copy_words<S: Simd, const BYTES: usize>(
    blocks: &[Block],
    uniform: Option<Value>,
    swaps: bool,
    out: &mut TileRows<'_>,
) {
    const ROWS_AHEAD: i32 = 6;
    out.pixels.range(1).take(ROWS_AHEAD as usize).for_each(|y| out.prefetch(y));
    for y in out.pixels.range(1) {
        out.prefetch(y + ROWS_AHEAD);
        let row = &mut out.row(y)[..BYTES * TILE_SIDE as usize];
        let mut pixels = match uniform {
            Some([value, ..]) => [I32::<S>::splat(value as i32); 4],
            None => each!(4, |part| sixteen_pixels(blocks, 4 * part, y)),
        };
        if swaps {
            pixels = each!(4, |part| swap_red_and_blue(pixels[part]));
        }
        let words = each!(4, |part| pixels[part].lanes::<u32>());
        if BYTES == 3 { drop_fourth_bytes(&words, row) } else { row.copy_from_slice(bytemuck::bytes_of(&words)) }
    }
}

/// For picking and the like, where setting a conversion up would take longer than the read.
fn copy_few_words(blocks: &[Block], uniform: Option<Value>, swaps: bool, out: &mut TileRows<'_>) {
    for y in out.pixels.range(1) {
        for (x, bytes) in out.pixels.range(0).zip(out.row(y).as_chunks_mut().0) {
            let (block, lane) = locate([x, y]);
            let word = uniform.map_or_else(|| blocks[block].0[lane], |value| value[0]);
            *bytes = if swaps { word.swap_bytes().rotate_right(8) } else { word }.to_le_bytes();
        }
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

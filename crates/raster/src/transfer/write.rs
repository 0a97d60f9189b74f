//! From a caller's rows to a tile.

use bytemuck::{cast_slice_mut, pod_read_unaligned};
use ferrogl_simd::{I32, LANES, Lanes, Simd, each, kernel};

use super::convert::{Writer, swap_red_and_blue};
use super::{Placement, Row};
use crate::memory::{PLANE, Surface, SurfaceFormat, TILE_BLOCKS, TILE_SIDE, TileGuard, blocks_in, tile_pixels};
use crate::state::Bounds;

pub(crate) fn write_tile<S: Simd>(surface: &Surface, at: [i32; 2], placement: &Placement, bytes: &[u8]) {
    let (format, layout) = (surface.format(), placement.rows.layout);
    let (mut guard, pixels) = (surface.tile(at), placement.pixels.intersect(tile_pixels(at)));
    if pixels == guard.extent && placement.sample.is_none() {
        guard.forget_contents();
    }
    let is_word_for_word = matches!(format, SurfaceFormat::Color { .. }) && !format.is_shallow();
    let is_word_for_word = is_word_for_word && layout.bytes() == 4 && layout.packing() == format.packing();
    if is_word_for_word && pixels == tile_pixels(at) && placement.sample.is_none() {
        kernel!(S, copy_words::<S>(&mut guard, placement, bytes));
    } else {
        convert_rows::<S>(&mut guard, pixels, placement, bytes);
    }
}

/// The usual write: a whole tile, four bytes a pixel.
#[inline(always)]
fn copy_words<S: Simd>(guard: &mut TileGuard<'_>, placement: &Placement, bytes: &[u8]) {
    let (pixels, swaps) = (guard.extent, placement.rows.layout.has_blue_first());
    let constant_bits = guard.surface.format().initial()[0] as i32;
    for (blocks, y) in guard.tile.blocks.chunks_exact_mut(TILE_BLOCKS).zip(pixels.range(1).step_by(4)) {
        let rows =
            each!(4, |row| &bytes[placement.bytes_of(pixels, y + row as i32)].as_chunks::<16>().0[..TILE_BLOCKS]);
        for (column, block) in blocks.iter_mut().enumerate() {
            let words = I32::<S>::from_quarters(each!(4, |row| pod_read_unaligned(&rows[row][column])));
            *block = (if swaps { swap_red_and_blue(words) } else { words } | constant_bits).lanes();
        }
    }
}

/// Converts the rows of one row of blocks, and then stores those blocks.
fn convert_rows<S: Simd>(guard: &mut TileGuard<'_>, pixels: Bounds, placement: &Placement, bytes: &[u8]) {
    let (format, multisampled, origin) = (guard.surface.format(), guard.surface.is_multisampled(), guard.extent.min);
    let (tile, words, area) = (guard.materialize(), format.words(), pixels.relative_to(origin));
    let (writer, mut row) = (Writer::new(placement.rows.layout, format), Row::default());
    // For each word, four whole rows of the tile.
    let mut band = [[[Lanes::<u32>::default(); TILE_SIDE as usize / LANES]; 4]; 4];
    for bottom in area.cells(2).range(1).map(|block| 4 * block) {
        let part = area.intersect(Bounds { min: [0, bottom], max: [TILE_SIDE, bottom + 3] });
        for y in part.range(1) {
            writer.convert::<S>(&bytes[placement.bytes_of(pixels, origin[1] + y)], &mut row);
            for (word, lines) in band.iter_mut().enumerate().take(words) {
                let line = &mut lines[y as usize % 4];
                *line = each!(4, |sixteen| row[sixteen][word]);
                if area.min[0] > 0 {
                    cast_slice_mut::<_, u32>(line).copy_within(..area.side(0), area.min[0] as usize);
                }
            }
        }
        kernel!(S, {
            for (block, lanes) in blocks_in(part) {
                if placement.sample.is_some() && format.shares_samples() {
                    tile.split_block(block, words);
                }
                let (column, all) =
                    (usize::from(block) % TILE_BLOCKS, 0..tile.stored_samples(block, format, multisampled));
                for (word, lines) in band.iter().enumerate().take(words) {
                    let new = I32::<S>::from_quarters(each!(4, |y| lines[y][column / 4].0.as_chunks().0[column % 4]));
                    for sample in placement.sample.map_or(all.clone(), |sample| sample..sample + 1) {
                        let place = &mut tile.blocks[(sample * words + word) * PLANE + usize::from(block)];
                        *place = I32::mask(lanes).select(new, I32::load(place)).lanes();
                    }
                }
            }
        });
    }
}

//! Clears. One of a whole tile only sets its uniform value.

use super::canvas::{Canvas, lines_within, pixels_in};
use crate::memory::{PLANE, SurfaceFormat, TILE_BLOCKS, TileGuard, Value};
use crate::state::{Bounds, Clear, round_depth};

pub fn clear(canvas: &mut Canvas<'_>, clear: &Clear) {
    let area = canvas.pixels().scissored(clear.scissor);
    if let Some((color, mask)) = clear.color {
        for tile in &mut canvas.colors {
            fill(tile, area, tile.surface.format().encode_color(color), mask);
        }
    }
    if let (Some(depth), Some(tile)) = (clear.depth, &mut canvas.depth) {
        let SurfaceFormat::Depth { bits } = tile.surface.format() else { return };
        fill(tile, area, [round_depth(depth, bits).to_bits(), 0], [0xff; 4]);
    }
    if let (Some((value, mask)), Some(tile)) = (clear.stencil, &mut canvas.stencil) {
        fill(tile, area, [value.into(), 0], [mask; 4]);
    }
}

fn fill(guard: &mut TileGuard<'_>, area: Bounds, value: Value, mask: [u8; 4]) {
    let format = guard.surface.format();
    let writable = format.writable(mask);
    let merge = |old: u32, word: usize| old & !writable[word] | value[word] & writable[word];
    let area = area.intersect(guard.extent);
    let known = guard.tile.uniform.or((writable == format.writable([0xff; 4])).then(|| format.initial()));
    if let Some(old) = known.filter(|_| area == guard.extent) {
        guard.tile.uniform = Some([merge(old[0], 0), merge(old[1], 1)]);
    } else if !area.is_empty() {
        let area = area.relative_to(guard.extent.min);
        let samples = guard.surface.samples();
        let tile = guard.materialize();
        let blocks = area.cells(2);
        for block in
            (0..blocks.area()).map(|number| blocks.point(number)).map(|[x, y]| y as usize * TILE_BLOCKS + x as usize)
        {
            let pixels = pixels_in(lines_within(area), block as u8);
            let samples = if format.shares_samples() && !tile.split.contains(block as u8) { 1 } else { samples };
            for plane in 0..samples * format.words() {
                for (lane, word) in tile.blocks[plane * PLANE + block].0.iter_mut().enumerate() {
                    *word = if pixels >> lane & 1 != 0 { merge(*word, plane % format.words()) } else { *word };
                }
            }
        }
    }
}

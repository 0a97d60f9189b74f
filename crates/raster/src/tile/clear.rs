//! Clears. One of a whole tile only sets its uniform value.

use ferrogl_simd::Simd;

use super::canvas::Canvas;
use crate::memory::SurfaceFormat;
use crate::state::{Clear, ColorClear, round_depth};

pub fn clear<S: Simd>(canvas: &mut Canvas<'_>, clear: &Clear) {
    let area = canvas.pixels().scissored(clear.scissor);
    for (tile, target) in canvas.colors.iter_mut().zip(canvas.color_targets) {
        if let Some(ColorClear { value, mask, srgb }) = clear.colors[usize::from(target.slot)]
            && let Some(value) = tile.surface.format().encode_color::<S>(value, srgb)
        {
            tile.fill::<S>(area, value, mask);
        }
    }
    if let (Some(depth), Some(tile)) = (clear.depth, &mut canvas.depth)
        && let SurfaceFormat::Depth { bits } = tile.surface.format()
    {
        tile.fill::<S>(area, [round_depth(depth, bits).to_bits(), 0, 0, 0], [0xff; 4]);
    }
    if let (Some((value, mask)), Some(tile)) = (clear.stencil, &mut canvas.stencil) {
        tile.fill::<S>(area, [value.into(), 0, 0, 0], [mask; 4]);
    }
}

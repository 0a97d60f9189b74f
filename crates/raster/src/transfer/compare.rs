//! Finds the tiles that a caller's memory would not change.

use std::cell::Cell;

use ferrogl_simd::Simd;

use super::{Placement, Rows, SharedRows, read_tile};
use crate::memory::{Surface, tile_pixels, with_scratch};

/// Whether reading the tile's share of the placement would leave the bytes as they are.
pub(crate) fn holds<S: Simd>(surface: &Surface, at: [i32; 2], placement: &Placement, bytes: &[u8]) -> bool {
    #[derive(Default)]
    struct ReadBack(Vec<u8>);

    thread_local!(static READ_BACK: Cell<Option<Box<ReadBack>>> = const { Cell::new(None) });
    let (pixels, layout) = (placement.pixels.intersect(tile_pixels(at)), placement.rows.layout);
    let rows = Rows { layout, stride: pixels.side(0) * layout.bytes(), top_down: false };
    with_scratch(&READ_BACK, |ReadBack(read)| {
        read.resize(rows.stride * pixels.side(1), 0);
        let Some(packed) = Placement::new(surface, pixels.into(), rows, read.len()) else { return false };
        read_tile::<S>(surface, at, &SharedRows::new(read, packed));
        pixels.range(1).zip(read.chunks_exact(rows.stride)).all(|(y, row)| bytes[placement.bytes_of(pixels, y)] == *row)
    })
}

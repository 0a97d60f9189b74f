//! Keeps the two forms of a compressed image alike: its blocks, and the decoded texels that samplers read.

use super::region::Region;
use super::shape::Shape;
use super::texels::Texels;
use crate::format::{BLOCK_SIDE, Block, Codec};
use crate::prelude::*;
use ferrogl_raster::Renderer;
use std::array::from_fn;
use std::ops::Range;
use std::sync::Arc;

/// Where one block lies.
struct Place {
    corner: [usize; 3],
    /// Among the image's blocks.
    bytes: Range<usize>,
}

/// The blocks of an aligned region, in the order in which programs give them.
fn places(shape: Shape, codec: Codec, region: Region) -> impl Iterator<Item = Place> {
    let [columns, rows] = [shape.extent.width, shape.extent.height].map(|side| side.div_ceil(BLOCK_SIDE));
    let place = move |corner @ [x, y, z]: [usize; 3]| {
        let start = ((z * rows + y / BLOCK_SIDE) * columns + x / BLOCK_SIDE) * codec.block_bytes();
        Place { corner, bytes: start..start + codec.block_bytes() }
    };
    let starts = move |axis: usize| region.range(axis).step_by(BLOCK_SIDE);
    region.range(2).flat_map(move |z| starts(1).flat_map(move |y| starts(0).map(move |x| place([x, y, z]))))
}

/// Stores those texels of a block that lie inside the image.
fn scatter(shape: &Shape, size: usize, [left, bottom, z]: [usize; 3], block: &Block, image: &mut [u8]) {
    let width = BLOCK_SIDE.min(shape.extent.width - left);
    for (y, texels) in (bottom..shape.extent.height).zip(block.chunks_exact(BLOCK_SIDE)) {
        let row = &mut image[shape.index([left, y, z]) * size..][..width * size];
        if size == 4 {
            row.copy_from_slice(texels[..width].as_flattened());
        } else {
            row.chunks_exact_mut(size).zip(texels).for_each(|(to, from)| to.copy_from_slice(&from[..size]));
        }
    }
}

/// A block that reaches past the image's edge repeats the last texels.
fn gather(shape: &Shape, size: usize, [left, bottom, z]: [usize; 3], image: &[u8]) -> Block {
    from_fn(|number| {
        let x = (left + number % BLOCK_SIDE).min(shape.extent.width - 1);
        let y = (bottom + number / BLOCK_SIDE).min(shape.extent.height - 1);
        let mut texel = [0; 4];
        texel[..size].copy_from_slice(&image[shape.index([x, y, z]) * size..][..size]);
        texel
    })
}

impl Texels {
    /// Stores and decodes the blocks of an aligned region.
    pub(super) fn write_blocks(&mut self, renderer: &mut Renderer, region: Region, blocks: &[u8]) -> Result {
        let (shape, size) = (self.shape, self.shape.texel_bytes());
        let Some(codec) = shape.format.codec() else { return Ok(()) };
        let given = || places(shape, codec, region).zip(blocks.chunks_exact(codec.block_bytes()));
        let image = self.unshare(renderer, region)?;
        given().for_each(|(place, block)| scatter(&shape, size, place.corner, &codec.decode(block), image));
        given().for_each(|(place, block)| self.extra[place.bytes].copy_from_slice(block));
        Ok(())
    }

    /// If the format is compressed, encodes an aligned region that was just written, and keeps only what that holds.
    pub(super) fn compress(&mut self, region: Region) {
        let (shape, size) = (self.shape, self.shape.texel_bytes());
        let Some((codec, image)) = shape.format.codec().zip(Arc::get_mut(&mut self.image)) else { return };
        for Place { corner, bytes } in places(shape, codec, region) {
            let block = &mut self.extra[bytes];
            codec.encode(&gather(&shape, size, corner, image.bytes()), block);
            scatter(&shape, size, corner, &codec.decode(block), image.bytes_mut());
        }
    }
}

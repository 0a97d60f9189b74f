//! Drops the triangles that face away, have no area or miss every sample, before their vertices are shaded.

use super::fetch::padded;
use super::position::{CLIPPED, Positions, outside};
use crate::RasterState;
use crate::bin::{Chunk, ItemKind};
use crate::primitive::{PIXEL, SAMPLE_REACH, SMALL_EXTENT, SUBPIXEL_SHIFT};
use crate::program::{Program, VertexLayout};
use crate::simd::{F32, I32, LANES, Simd, each};
use crate::surface::TILE_SHIFT;

#[derive(Clone, Copy)]
pub struct Survivor {
    pub corners: [u32; 3],
    pub tiles: u32,
    pub triangle: u32,
    /// `Shape` if it is large or needs clipping.
    pub kind: ItemKind,
}

#[derive(Default)]
pub struct Culling {
    /// Only grows.
    survivors: Vec<Survivor>,
    survivor_count: usize,
    /// For each vertex, whether its front and its back are seen.
    pub sides: Vec<[bool; 2]>,
}

/// Whether a polygon whose window-space area is positive shows its back.
pub fn positive_area_is_back(raster: &RasterState) -> bool {
    raster.polygon.front_is_clockwise != raster.upper_left_origin
}

impl Culling {
    pub fn survivors(&self) -> &[Survivor] {
        &self.survivors[..self.survivor_count]
    }

    pub fn keep_all(&mut self, vertices: usize) {
        self.sides.clear();
        self.sides.resize(vertices, [true; 2]);
    }

    #[inline(always)]
    pub fn cull<S: Simd>(
        &mut self,
        triangles: &[[u32; 3]],
        positions: &Positions,
        raster: &RasterState,
        program: &Program,
    ) {
        let nobody = Survivor { corners: [0; 3], tiles: 0, triangle: 0, kind: ItemKind::Shape };
        self.survivors.resize(self.survivors.len().max(triangles.len()), nobody);
        let (survivors, mut count) = (&mut self.survivors[..], 0);
        self.sides.clear();
        self.sides.resize(positions.window.len(), [false; 2]);
        let (window, sides) = (&positions.window[..], &mut self.sides[..]);
        let all = |set: bool| if set { u16::MAX } else { 0 };
        let cull = raster.polygon.cull;
        let reach = if program.by_samples { SAMPLE_REACH } else { 0 };
        let view = program.viewport;

        for (group, some) in triangles.chunks(LANES).enumerate() {
            let last_group;
            let corners = match some.first_chunk::<LANES>() {
                Some(corners) => corners,
                None => {
                    last_group = padded(some);
                    &last_group
                }
            };
            let at = each!(3, |k| {
                let [x, y, ..] = F32::<S>::from_rows(|lane| window[corners[lane][k] as usize]);
                [x.bits(), y.bits()]
            });
            let least = each!(2, |axis| at[0][axis].min(at[1][axis]).min(at[2][axis]));
            let greatest = each!(2, |axis| at[0][axis].max(at[1][axis]).max(at[2][axis]));
            let first = each!(2, |a| ((least[a] + (PIXEL - 1 - reach)) >> SUBPIXEL_SHIFT).max(I32::splat(view.min[a])));
            let last = each!(2, |a| ((greatest[a] + reach) >> SUBPIXEL_SHIFT).min(I32::splat(view.max[a])));
            let misses = ((last[0] - first[0]) | (last[1] - first[1])).signs();

            let [b, c] = each!(2, |k| each!(2, |axis| at[k + 1][axis] - at[0][axis]));
            // Rounding cannot turn the sign round. Where it hides the difference, that fits into 32 bits.
            let rough = (b[0].to_float() * c[1].to_float() - b[1].to_float() * c[0].to_float()).bits();
            let area = (rough << 1).equal(I32::splat(0)).select(b[0] * c[1] - b[1] * c[0], rough);
            let back = !area.signs() ^ all(!positive_area_is_back(raster));
            let culled = area.equal(I32::splat(0)).signs() | back & all(cull.back) | !back & all(cull.front);

            let clipped = least[0].equal(I32::splat(CLIPPED)).signs();
            let extent = (greatest[0] - least[0]).max(greatest[1] - least[1]);
            let small = (extent - SMALL_EXTENT).signs();
            let [left, bottom, right, top] = each!(4, |i| [first[0], first[1], last[0], last[1]][i] >> TILE_SHIFT);
            let tiles = (left | bottom << 8 | right << 16 | top << 24).lanes::<u32>();

            let mut left_over = (clipped | !(misses | culled)) & (u32::MAX >> (32 - some.len())) as u16;
            let unusual = clipped | !small;
            while left_over != 0 {
                let lane = left_over.trailing_zeros() as usize % LANES;
                left_over &= left_over - 1;
                let (corners, side) = (corners[lane], usize::from(back >> lane & 1));
                let mut kind = [ItemKind::FrontTriangle, ItemKind::BackTriangle][side];
                if unusual >> lane & 1 != 0 {
                    kind = ItemKind::Shape;
                    if clipped >> lane & 1 != 0 {
                        let common = corners.iter().fold(u32::MAX, |common, &v| common & positions.outcode(v));
                        if common & !(1 << outside::GUARD) != 0 {
                            continue;
                        }
                        each!(3, |k| sides[corners[k] as usize] = [true; 2]);
                    }
                }
                each!(3, |k| sides[corners[k] as usize][side] = true);
                survivors[count] =
                    Survivor { corners, tiles: tiles.0[lane], triangle: (group * LANES + lane) as u32, kind };
                count += 1;
            }
        }
        self.survivor_count = count;
    }

    /// Lists the vertices in use, and gives each its rows in the chunk.
    pub fn place_vertices(&self, chunk: &mut Chunk, layout: &VertexLayout, rows: &mut Vec<u32>, used: &mut Vec<u32>) {
        rows.resize(self.sides.len(), 0);
        used.resize(self.sides.len(), 0);
        let start = chunk.allocate_rows(0);
        let mut count = 0;
        for (vertex, (sides, row)) in self.sides.iter().zip(rows).enumerate() {
            *row = start + count * layout.rows;
            used[count as usize] = vertex as u32;
            count += u32::from(sides[0] | sides[1]);
        }
        used.truncate(count as usize);
        chunk.allocate_rows(used.len() * layout.rows as usize);
    }
}

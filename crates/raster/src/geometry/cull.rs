//! Drops the triangles that face away, have no area or miss every sample, before their vertices are shaded.

use ferrogl_simd::{F32, I32, LANES, Simd, each, set_bits};

use super::assemble::Assembly;
use super::bin::Chunk;
use crate::memory::TILE_SHIFT;
use crate::stage::fetch::padded;
use crate::stage::layout::VertexLayout;
use crate::stage::pipeline::Pipeline;
use crate::stage::position::{CLIPPED, Positions, outside};
use crate::stage::primitive::{PIXEL, SAMPLE_REACH, SMALL_EXTENT, SUBPIXEL_SHIFT};
use crate::stage::vertex::Sides;
use crate::state::{RasterState, Vec4};

/// What is left of sixteen triangles, with a bit for each.
#[derive(Clone, Copy)]
pub struct Survivors {
    pub kept: u16,
    pub back: u16,
    /// Large, or in need of clipping.
    pub unusual: u16,
    pub tiles: [u32; LANES],
}

#[derive(Default)]
pub struct Culling {
    pub groups: Vec<Survivors>,
    /// For each vertex.
    pub sides: Vec<Sides>,
}

/// Whether a polygon whose window-space area is positive shows its back.
pub fn positive_area_is_back(raster: &RasterState) -> bool {
    raster.polygon.front_is_clockwise != raster.upper_left_origin
}

impl Culling {
    /// Keeps the vertices of the primitives that do not lie wholly outside one plane. False if there is none.
    #[inline(always)]
    pub fn keep_inside(&mut self, assembly: &Assembly, positions: &Positions) -> bool {
        let outcodes = positions.outcodes();
        let keeps_all = !assembly.provoking.is_empty() || outcodes.iter().fold(0, |any, outcode| any | outcode) == 0;
        self.sides.clear();
        self.sides.resize(assembly.vertices.numbers.len(), if keeps_all { Sides::BOTH } else { Sides::default() });
        keeps_all
            || match assembly.corners_each {
                3 => self.mark_inside::<3>(&assembly.corners, outcodes),
                2 => self.mark_inside::<2>(&assembly.corners, outcodes),
                _ => self.mark_inside::<1>(&assembly.corners, outcodes),
            }
    }

    #[inline(always)]
    fn mark_inside<const CORNERS: usize>(&mut self, corners: &[u32], outcodes: &[u32]) -> bool {
        let mut keeps_any = false;
        for primitive in corners.as_chunks::<CORNERS>().0 {
            if primitive.iter().fold(!(1 << outside::GUARD), |common, &vertex| common & outcodes[vertex as usize]) == 0
            {
                primitive.iter().for_each(|&vertex| self.sides[vertex as usize] = Sides::BOTH);
                keeps_any = true;
            }
        }
        keeps_any
    }

    #[inline(always)]
    pub fn cull<S: Simd>(
        &mut self,
        triangles: &[[u32; 3]],
        positions: &Positions,
        raster: &RasterState,
        pipeline: &Pipeline,
    ) {
        self.groups.clear();
        self.sides.clear();
        self.sides.resize(positions.window.len(), Sides::default());
        let (window, sides) = (&positions.window[..], &mut self.sides[..]);
        let all = |set: bool| if set { u16::MAX } else { 0 };
        let cull = raster.polygon.cull;
        let reach = if pipeline.by_samples { SAMPLE_REACH } else { 0 };
        let view = pipeline.viewport;

        for some in triangles.chunks(LANES) {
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

            let mut kept = (clipped | !(misses | culled)) & (u32::MAX >> (32 - some.len())) as u16;
            for lane in set_bits(kept & clipped) {
                let common = corners[lane].iter().fold(u32::MAX, |common, &v| common & positions.outcode(v));
                if common & !(1 << outside::GUARD) == 0 {
                    each!(3, |k| sides[corners[lane][k] as usize] = Sides::BOTH);
                } else {
                    kept ^= 1 << lane;
                }
            }
            for lane in set_bits(kept) {
                let (corners, side) = (corners[lane], usize::from(back >> lane & 1));
                each!(3, |k| sides[corners[k] as usize].0[side] = true);
            }
            self.groups.push(Survivors { kept, back, unusual: clipped | !small, tiles: tiles.0 });
        }
    }

    /// Half a quad takes its flat values from a vertex that is not among its corners.
    pub fn keep_provoking(&mut self, provoking: &[u32]) {
        for (group, vertices) in self.groups.iter().zip(provoking.chunks(LANES)) {
            for lane in set_bits(group.kept) {
                let sides = &mut self.sides[vertices[lane] as usize];
                if group.unusual >> lane & 1 != 0 {
                    *sides = Sides::BOTH;
                } else {
                    sides.0[usize::from(group.back >> lane & 1)] = true;
                }
            }
        }
    }

    /// Lists the vertices in use, and gives each its rows in the chunk. Returns all those rows.
    #[inline(always)]
    pub fn place_vertices<'a>(
        &self,
        chunk: &'a mut Chunk,
        layout: &VertexLayout,
        rows: &mut Vec<u32>,
        used: &mut Vec<u32>,
    ) -> &'a mut [Vec4] {
        rows.resize(self.sides.len(), 0);
        used.resize(self.sides.len(), 0);
        let start = chunk.allocate_rows(0);
        let mut count = 0;
        for (vertex, (sides, row)) in self.sides.iter().zip(rows).enumerate() {
            *row = start + count * layout.rows;
            used[count as usize] = vertex as u32;
            count += u32::from(sides.any());
        }
        used.truncate(count as usize);
        let total = used.len() * layout.rows as usize;
        chunk.allocate_rows(total);
        &mut chunk.rows[start as usize..][..total]
    }
}

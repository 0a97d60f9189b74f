//! Lists the triangles of a tile that holds only depths, in place of drawing them.

use bytemuck::{Zeroable, zeroed_box};
use ferrogl_simd::{LANES, Simd, each, kernel};

use super::shapes::TileEdge;
use super::small::Group;
use crate::geometry::bin::{Chunk, Item};
use crate::memory::{Facet, Sketch, SketchEdge, tile_pixels};
use crate::stage::pipeline::Pipeline;
use crate::stage::primitive::{Pattern, Planes, Primitive, SUBPIXEL_SHIFT};
use crate::state::{Bounds, Class, round_depth};

/// More facets than this would take more memory than the tile's pixels.
const MOST_FACETS: usize = 176;

pub struct Sketcher {
    small: Box<Group>,
    primitives: Box<[Primitive; LANES]>,
    facets: Vec<Facet>,
}

impl Default for Sketcher {
    fn default() -> Self {
        Self { small: zeroed_box(), primitives: Box::new(Zeroable::zeroed()), facets: Vec::new() }
    }
}

impl Sketcher {
    /// Of chunks whose pipelines do nothing but test depths of `bits`. `None` if the tile has to be drawn.
    pub fn sketch<S: Simd>(&mut self, chunks: &[Chunk], tile: [i32; 2], bits: Option<u8>) -> Option<Sketch> {
        let (pixels, mut cleared, mut is_possible) = (tile_pixels(tile), 0, false);
        self.facets.clear();
        for chunk in chunks.iter().filter(|chunk| chunk.tiles.contains(tile)) {
            chunk.stretches_in(tile, |stretch| {
                for items in chunk.items(stretch).chunk_by(|a, b| a.is_like(b)) {
                    if !items[0].is_clear() {
                        is_possible = is_possible && self.add::<S>(chunk, items, pixels);
                        continue;
                    }
                    for clear in items.iter().map(|item| &chunk.clears[item.data[0] as usize]) {
                        let Some(depth) = clear.depth else { continue };
                        self.facets.clear();
                        cleared = round_depth(depth, bits).to_bits();
                        is_possible = pixels.scissored(clear.scissor) == pixels || clear.scissor.is_none();
                    }
                }
            });
        }
        is_possible.then(|| Sketch { cleared, facets: self.facets.clone() })
    }

    /// The items have one pipeline and class. False if they cannot be sketched.
    fn add<S: Simd>(&mut self, chunk: &Chunk, items: &[Item], tile: Bounds) -> bool {
        let pipeline = &chunk.pipelines[usize::from(items[0].pipeline())];
        if items[0].class() != Class::Polygon || self.facets.len() + items.len() > MOST_FACETS {
            return false;
        }
        if items.iter().any(Item::is_small) {
            let Self { small, primitives, .. } = self;
            kernel!(S, small.set_up_triangles::<S>(tile.min, chunk, pipeline, items, primitives));
        }
        for (lane, item) in items.iter().enumerate() {
            if item.is_small() {
                self.add_small(pipeline, lane, tile);
                continue;
            }
            let shape = &chunk.shapes[item.data[0] as usize];
            let bounds = shape.bounds.intersect(tile);
            if !matches!(shape.pattern, Pattern::Solid) {
                return false;
            } else if !bounds.is_empty()
                && let [Some(a), Some(b), Some(c)] = each!(3, |k| TileEdge::<1>::new(&shape.edges[k], tile.min, bounds))
            {
                let edges = [a, b, c].map(|edge| SketchEdge { step: edge.step, constant: edge.constants[0] });
                let edges = Some(edges).filter(|edges| edges.iter().any(|edge| edge.step != [0; 2]));
                self.facets.extend(facet(pipeline, &shape.primitive.planes, bounds.relative_to(tile.min), edges));
            }
        }
        true
    }

    fn add_small(&mut self, pipeline: &Pipeline, lane: usize, tile: Bounds) {
        let halves = |word: i32| [i32::from(word as i16), word >> 16];
        let [min, max] = each!(2, |end| halves(self.small.bounds[end].0[lane]).map(|v| v >> SUBPIXEL_SHIFT));
        let bounds = Bounds { min, max }.intersect(pipeline.viewport.relative_to(tile.min));
        let edges = each!(3, |k| SketchEdge {
            step: halves(self.small.steps[k].0[lane]),
            constant: self.small.constants[0][k].0[lane] >> SUBPIXEL_SHIFT,
        });
        self.facets.extend(facet(pipeline, &self.primitives[lane].planes, bounds, Some(edges)));
    }
}

/// `None` if it changes no depth.
fn facet(pipeline: &Pipeline, planes: &Planes<f32>, bounds: Bounds, edges: Option<[SketchEdge; 3]>) -> Option<Facet> {
    let Planes { origin, depth, depth_slope: slope, .. } = *planes;
    let comparison = pipeline.depth_test.filter(|_| pipeline.writes_depth)?;
    Some(Facet { bounds, edges, origin, depth, slope, limits: pipeline.depth_limits, comparison })
}

//! Evaluators: the maps that define curves and surfaces.

mod bezier;
mod mesh;

pub use mesh::MeshMode;

use crate::prelude::*;
use crate::vertex::{Slot, initial_values};
use bezier::{Axis, MAX_EVAL_ORDER, Patch};
use mesh::Grid;
use std::sync::Arc;

gl_enum! {
    /// What a map of one or of two parameters evaluates.
    pub enum MapTarget: "an evaluator map" {
        Map1Color4 = GL_MAP1_COLOR_4,
        Map1Index = GL_MAP1_INDEX,
        Map1Normal = GL_MAP1_NORMAL,
        Map1TextureCoord1 = GL_MAP1_TEXTURE_COORD_1,
        Map1TextureCoord2 = GL_MAP1_TEXTURE_COORD_2,
        Map1TextureCoord3 = GL_MAP1_TEXTURE_COORD_3,
        Map1TextureCoord4 = GL_MAP1_TEXTURE_COORD_4,
        Map1Vertex3 = GL_MAP1_VERTEX_3,
        Map1Vertex4 = GL_MAP1_VERTEX_4,
        Map2Color4 = GL_MAP2_COLOR_4,
        Map2Index = GL_MAP2_INDEX,
        Map2Normal = GL_MAP2_NORMAL,
        Map2TextureCoord1 = GL_MAP2_TEXTURE_COORD_1,
        Map2TextureCoord2 = GL_MAP2_TEXTURE_COORD_2,
        Map2TextureCoord3 = GL_MAP2_TEXTURE_COORD_3,
        Map2TextureCoord4 = GL_MAP2_TEXTURE_COORD_4,
        Map2Vertex3 = GL_MAP2_VERTEX_3,
        Map2Vertex4 = GL_MAP2_VERTEX_4,
    }
}

/// The attribute and the components of the maps of each dimension, in the order of [`MapTarget`].
const KINDS: [(Slot, usize); 9] = [
    (Slot::COLOR, 4),
    (Slot::INDEX, 1),
    (Slot::NORMAL, 3),
    (Slot::tex_coord(0), 1),
    (Slot::tex_coord(0), 2),
    (Slot::tex_coord(0), 3),
    (Slot::tex_coord(0), 4),
    (Slot::POSITION, 3),
    (Slot::POSITION, 4),
];

impl MapTarget {
    /// The numbers in each control point.
    pub fn components(self) -> usize {
        KINDS[self as usize % KINDS.len()].1
    }

    fn slot(self) -> Slot {
        KINDS[self as usize % KINDS.len()].0
    }

    fn dimensions(self) -> usize {
        1 + self as usize / KINDS.len()
    }

    /// The two enums list the maps in the same order.
    fn capability(self) -> Capability {
        Capability::ALL[Capability::Map1Color4 as usize + self as usize]
    }
}

pub(crate) struct Evaluators {
    maps: [Arc<Patch>; 2 * KINDS.len()],
    /// The grid of curves, then the two of surfaces.
    grids: [Grid; 3],
}

impl Default for Evaluators {
    fn default() -> Self {
        let constant = |(slot, components): (Slot, usize)| {
            let points = initial_values()[slot.index()][..components].to_vec();
            Arc::new(Patch { u: Axis::CONSTANT, v: Axis::CONSTANT, components, points })
        };
        let maps = std::array::from_fn(|index| constant(KINDS[index % KINDS.len()]));
        Self { maps, grids: [Grid { segments: 1, range: [0.0, 1.0] }; 3] }
    }
}

impl Topic for Evaluators {
    queries! { |gl|
        GL_MAX_EVAL_ORDER => MAX_EVAL_ORDER,
        GL_MAP1_GRID_DOMAIN => gl.eval.grids[0].range,
        GL_MAP1_GRID_SEGMENTS => gl.eval.grids[0].segments,
        GL_MAP2_GRID_DOMAIN => [gl.eval.grids[1].range, gl.eval.grids[2].range],
        GL_MAP2_GRID_SEGMENTS => [gl.eval.grids[1].segments, gl.eval.grids[2].segments],
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::EVAL, |gl| &mut gl.eval.grids);
    }
}

impl Context {
    /// `glMap1`. `points` holds the control points one after another.
    pub fn map1(&mut self, target: MapTarget, range: [f32; 2], points: &[f32]) -> Result {
        let u = Axis { range, order: points.len() / target.components() };
        self.map(target, 1, [u, Axis::CONSTANT], points)
    }

    /// `glMap2`, with the ranges and orders of u and v. In `points`, v varies fastest.
    pub fn map2(&mut self, target: MapTarget, ranges: [[f32; 2]; 2], orders: [usize; 2], points: &[f32]) -> Result {
        self.map(target, 2, [0, 1].map(|axis| Axis { range: ranges[axis], order: orders[axis] }), points)
    }

    fn map(&mut self, target: MapTarget, dimensions: usize, [u, v]: [Axis; 2], points: &[f32]) -> Result {
        ensure!(target.dimensions() == dimensions, InvalidEnum, "{target} is not a map for glMap{dimensions}");
        for Axis { range: [start, end], order } in [u, v] {
            check_map_order(order)?;
            ensure!(start != end, InvalidValue, "a parameter's range starts and ends at {start}");
        }
        let components = target.components();
        let (given, wanted) = (points.len(), u.order * v.order * components);
        ensure!(given == wanted, InvalidValue, "the control points are {given} numbers, but must be {wanted}");
        let patch = Arc::new(Patch { u, v, components, points: points.to_vec() });
        self.listed(move |gl| {
            ensure!(gl.active_unit() == 0, InvalidOperation, "the active texture unit must be GL_TEXTURE0");
            gl.eval.maps[target as usize] = patch.clone();
            Ok(())
        })
    }

    /// `glGetMap`. `name` is `GL_COEFF`, `GL_ORDER` or `GL_DOMAIN`.
    pub fn get_map(&self, target: MapTarget, name: u32) -> Result<Value> {
        self.outside_begin()?;
        let patch = &self.eval.maps[target as usize];
        let axes = [patch.u, patch.v].into_iter().take(target.dimensions());
        match name {
            GL_COEFF => Ok(patch.points.iter().copied().collect()),
            GL_ORDER => Ok(axes.map(|axis| axis.order).collect()),
            GL_DOMAIN => Ok(axes.map(|axis| axis.range).collect()),
            _ => Err(Error::bad_enum(name, "GL_COEFF, GL_ORDER or GL_DOMAIN")),
        }
    }
}

/// Lets a binding check the order before it reads that many control points.
pub fn check_map_order(order: usize) -> Result<usize> {
    ensure!(
        (1..=MAX_EVAL_ORDER).contains(&order),
        InvalidValue,
        "an order is {order}, but must be from 1 to {MAX_EVAL_ORDER}"
    );
    Ok(order)
}

//! Turns the enabled maps into vertices: one at a time, or a whole grid.

use super::{KINDS, MapTarget};
use crate::Primitive;
use crate::prelude::*;
use crate::vertex::{Slot, Slots, padded};
use arrayvec::ArrayVec;
use std::ops::RangeInclusive;

gl_enum! {
    /// How the points of a grid are joined.
    pub enum MeshMode: "GL_POINT, GL_LINE or GL_FILL" {
        Point = GL_POINT,
        Line = GL_LINE,
        Fill = GL_FILL,
    }
}

#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub segments: i32,
    pub range: [f32; 2],
}

impl Grid {
    fn new(segments: i32, range: [f32; 2]) -> Result<Self> {
        ensure!(segments > 0, InvalidValue, "the grid has {segments} segments, but must have 1 or more");
        Ok(Self { segments, range })
    }

    /// The ends are exact, so that neighbouring patches meet.
    fn at(self, index: i32) -> f32 {
        let [start, end] = self.range;
        if index == self.segments { end } else { index as f32 * ((end - start) / self.segments as f32) + start }
    }
}

/// The enabled maps of one dimension. Of two for the same attribute, that with more components counts.
struct Maps {
    vertex: MapTarget,
    others: ArrayVec<MapTarget, { KINDS.len() }>,
    has_auto_normal: bool,
}

impl Context {
    /// `glMapGrid1`
    pub fn map_grid1(&mut self, segments: i32, range: [f32; 2]) -> Result {
        self.listed(move |gl| {
            gl.eval.grids[0] = Grid::new(segments, range)?;
            Ok(())
        })
    }

    /// `glMapGrid2`, with the segments and ranges of u and v.
    pub fn map_grid2(&mut self, segments: [i32; 2], ranges: [[f32; 2]; 2]) -> Result {
        self.listed(move |gl| {
            let grids = [Grid::new(segments[0], ranges[0])?, Grid::new(segments[1], ranges[1])?];
            gl.eval.grids[1..].copy_from_slice(&grids);
            Ok(())
        })
    }

    /// `glEvalCoord1`
    pub fn eval_coord1(&mut self, u: f32) -> Result {
        self.listed_anywhere(move |gl| gl.enabled_maps(1).map_or(Ok(()), |maps| gl.evaluate(&maps, [u, 0.0])))
    }

    /// `glEvalCoord2`
    pub fn eval_coord2(&mut self, u: f32, v: f32) -> Result {
        self.listed_anywhere(move |gl| gl.enabled_maps(2).map_or(Ok(()), |maps| gl.evaluate(&maps, [u, v])))
    }

    /// `glEvalPoint1`
    pub fn eval_point1(&mut self, i: i32) -> Result {
        self.listed_anywhere(move |gl| gl.eval_coord1(gl.eval.grids[0].at(i)))
    }

    /// `glEvalPoint2`
    pub fn eval_point2(&mut self, i: i32, j: i32) -> Result {
        self.listed_anywhere(move |gl| gl.eval_coord2(gl.eval.grids[1].at(i), gl.eval.grids[2].at(j)))
    }

    /// `glEvalMesh1`
    pub fn eval_mesh1(&mut self, mode: MeshMode, along_u: RangeInclusive<i32>) -> Result {
        self.listed(move |gl| {
            ensure!(mode != MeshMode::Fill, InvalidEnum, "a curve cannot be drawn with {mode}");
            let Some(maps) = gl.enabled_maps(1) else { return Ok(()) };
            let grid = gl.eval.grids[0];
            let primitive = if mode == MeshMode::Point { Primitive::Points } else { Primitive::LineStrip };
            gl.block(primitive, |gl| along_u.clone().try_for_each(|i| gl.evaluate(&maps, [grid.at(i), 0.0])))
        })
    }

    /// `glEvalMesh2`
    pub fn eval_mesh2(&mut self, mode: MeshMode, along_u: RangeInclusive<i32>, along_v: RangeInclusive<i32>) -> Result {
        self.listed(move |gl| {
            let (columns, rows) = (|| along_u.clone(), || along_v.clone());
            let Some(maps) = gl.enabled_maps(2).filter(|_| !along_u.is_empty() && !along_v.is_empty()) else {
                return Ok(());
            };
            let [_, u, v] = gl.eval.grids;
            let point = |gl: &mut Self, i, j| gl.evaluate(&maps, [u.at(i), v.at(j)]);
            let row = |gl: &mut Self, j| columns().try_for_each(|i| point(gl, i, j));
            let column = |gl: &mut Self, i| rows().try_for_each(|j| point(gl, i, j));
            let band = |gl: &mut Self, j| columns().try_for_each(|i| point(gl, i, j).and(point(gl, i, j + 1)));
            match mode {
                MeshMode::Point => gl.block(Primitive::Points, |gl| rows().try_for_each(|j| row(gl, j))),
                MeshMode::Line => {
                    rows().try_for_each(|j| gl.block(Primitive::LineStrip, |gl| row(gl, j)))?;
                    columns().try_for_each(|i| gl.block(Primitive::LineStrip, |gl| column(gl, i)))
                }
                MeshMode::Fill => (*along_v.start()..*along_v.end())
                    .try_for_each(|j| gl.block(Primitive::QuadStrip, |gl| band(gl, j))),
            }
        })
    }

    /// `None` without a map of vertices.
    fn enabled_maps(&self, dimensions: usize) -> Option<Maps> {
        let targets = MapTarget::ALL.chunks(KINDS.len()).nth(dimensions - 1)?;
        let mut enabled = targets.iter().rev().copied().filter(|target| self.enabled(target.capability()));
        let vertex = enabled.next().filter(|target| target.slot() == Slot::POSITION)?;
        let has_auto_normal = dimensions == 2 && self.enabled(Capability::AutoNormal);
        let mut taken = Slots::NONE;
        taken.set(Slot::POSITION, true);
        taken.set(Slot::NORMAL, has_auto_normal);
        let is_first_for_slot = |target: &MapTarget| {
            let is_free = !taken.has(target.slot());
            taken.set(target.slot(), true);
            is_free
        };
        Some(Maps { vertex, others: enabled.filter(is_first_for_slot).collect(), has_auto_normal })
    }

    /// Emits a vertex, and leaves the current values as they were.
    fn evaluate(&mut self, maps: &Maps, at: [f32; 2]) -> Result {
        let patch = |target: MapTarget| &self.eval.maps[target as usize];
        let (position, normal) = patch(maps.vertex).with_normal(at, maps.has_auto_normal);
        let mut values: ArrayVec<_, { KINDS.len() }> =
            maps.others.iter().map(|&target| (target.slot(), patch(target).at(at))).collect();
        values.extend(normal.map(|normal| (Slot::NORMAL, padded(normal, f32::to_f32))));
        for (slot, value) in &mut values {
            let current = self.current_value(*slot);
            self.attribute(*slot, std::mem::replace(value, current))?;
        }
        let outcome = self.emit(position);
        values.iter().try_for_each(|&(slot, current)| self.attribute(slot, current)).and(outcome)
    }
}

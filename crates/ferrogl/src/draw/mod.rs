//! The path of a draw to the renderer.

mod backlog;
pub(crate) mod fragment;
mod snapshot;

pub(crate) use backlog::Backlog;

use crate::RenderMode;
use crate::fixed::current::{Slot, Slots, Values};
use crate::fixed::feedback::Feedback;
use crate::fixed::select::Select;
use crate::prelude::*;
use arrayvec::ArrayVec;
use ferrogl_raster::{self as raster, Array, Attribute, Current, DrawState, Indices, Renderer, Run, Vec4};

#[derive(Default)]
pub(crate) struct Draw {
    /// Up to date after `refresh_state`.
    pub state: DrawState,
    /// The attributes that can affect the outcome under that state. The arrays of the others are never read:
    /// programs leave them enabled after freeing them.
    pub needed: Slots,
    pub mode: RenderMode,
    pub backlog: Backlog,
}

impl Topic for Draw {
    queries! { |gl|
        GL_RENDER_MODE => gl.draw.mode,
    }
}

/// It stays where it was declared: moving it would copy all its room.
pub(crate) type ArrayList<'a> = ArrayVec<(Attribute, Array<'a>), { Slot::COUNT }>;

/// The vertices of one draw.
pub(crate) struct Geometry<'a, 'b> {
    arrays: &'b mut ArrayList<'a>,
    current: Current,
    runs: &'a [Run],
    pub indices: Option<Indices<'a>>,
    pub bounds: Option<[[f32; 3]; 2]>,
}

impl<'a, 'b> Geometry<'a, 'b> {
    #[inline(always)]
    pub fn new(draw: &Draw, values: &Values, runs: &'a [Run], arrays: &'b mut ArrayList<'a>) -> Self {
        let value = |slot: Slot| values[slot.index()];
        let [x, y, z, _] = value(Slot::NORMAL);
        let current = Current {
            normal: [x, y, z],
            color: value(if draw.state.vertex.indexed { Slot::INDEX } else { Slot::COLOR }),
            secondary_color: value(Slot::SECONDARY_COLOR),
            fog_coord: value(Slot::FOG_COORD)[0],
            edge_flag: value(Slot::EDGE_FLAG)[0] != 0.0,
            tex_coords: std::array::from_fn(|unit| value(Slot::tex_coord(unit))),
        };
        Self { arrays, current, runs, indices: None, bounds: None }
    }

    #[inline]
    pub fn array(&mut self, slot: Slot, array: Array<'a>) {
        self.arrays.push((slot.attribute(), array));
    }

    /// Gives all vertices this value in place of the current one. Positions and materials have no such value.
    #[inline]
    pub fn constant(&mut self, slot: Slot, value: Vec4) {
        match slot.attribute() {
            Attribute::Normal => self.current.normal = [value[0], value[1], value[2]],
            Attribute::Color => self.current.color = value,
            Attribute::SecondaryColor => self.current.secondary_color = value,
            Attribute::FogCoord => self.current.fog_coord = value[0],
            Attribute::EdgeFlag => self.current.edge_flag = value[0] != 0.0,
            Attribute::TexCoord(unit) => self.current.tex_coords[usize::from(unit)] = value,
            Attribute::Position | Attribute::PointSize | Attribute::Generic(_) | Attribute::Material { .. } => {}
        }
    }

    #[inline]
    pub fn under<'c>(&'c self, state: &'c DrawState) -> raster::Draw<'c> {
        let Self { arrays, current, runs, indices, bounds } = self;
        raster::Draw {
            state,
            arrays,
            current,
            indices: *indices,
            runs,
            bounds: *bounds,
            instances: 1,
            first_vertex_id: 0,
            layer: None,
        }
    }
}

impl Draw {
    /// It takes parts of the context, since the geometry may borrow another.
    #[inline]
    pub fn submit(&self, geometry: &Geometry, renderer: &mut Renderer, feedback: &mut Feedback, select: &mut Select) {
        let draw = geometry.under(&self.state);
        match self.mode {
            RenderMode::Render => renderer.draw(&draw),
            RenderMode::Select => renderer.feedback(&draw, &mut |primitive| select.hit_primitive(primitive)),
            RenderMode::Feedback => {
                renderer.feedback(&draw, &mut |primitive| feedback.primitive(primitive, self.state.vertex.indexed));
            }
        }
    }
}

impl Context {
    /// Draws the waiting vertices, then makes the renderer's target and the snapshots ready for another draw.
    #[inline]
    pub(crate) fn prepare_draw(&mut self) -> Result {
        self.flush_vertices();
        self.prepare_target()?;
        self.refresh_state();
        Ok(())
    }

    /// Not in feedback or selection mode.
    pub(crate) fn is_rendering(&self) -> bool {
        self.draw.mode == RenderMode::Render
    }

    /// For a draw of pixels, after `prepare_draw`.
    pub(crate) fn renderer_and_state(&mut self) -> (&mut Renderer, &DrawState) {
        (&mut self.raw_renderer, &self.draw.state)
    }
}

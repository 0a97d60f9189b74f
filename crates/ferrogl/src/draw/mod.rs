//! The path of a draw to the renderer.

mod backlog;
mod builtin;
mod capture;
pub(crate) mod fragment;
mod resources;
mod shading;
mod snapshot;

pub(crate) use backlog::Backlog;

use crate::RenderMode;
use crate::fixed::feedback::Feedback;
use crate::fixed::select::Select;
use crate::prelude::*;
use crate::vertex::{Slot, Slots, Values};
use arrayvec::ArrayVec;
use ferrogl_raster::{
    self as raster, Array, ArrayFormat, Attribute, Bytes, Current, DrawState, Indices, Renderer, Run, Target, Vec4,
};
use std::sync::Arc;

#[derive(Default)]
pub(crate) struct Draw {
    /// Up to date after `refresh_state`.
    pub state: DrawState,
    /// The attributes that can affect the outcome under that state. The arrays of the others are never read:
    /// programs leave them enabled after freeing them.
    pub needed: Slots,
    /// The vertex stage is a shader, which needs no array of positions.
    pub is_shaded: bool,
    /// The condition of `glBeginConditionalRender` has failed.
    pub is_skipped: bool,
    pub mode: RenderMode,
    pub backlog: Backlog,
    pub capture: capture::Capture,
    shading: shading::Shading,
    /// A shader reads the numbers of vertices or primitives, which start anew in each block.
    pub counts_primitives: bool,
    /// A target for each layer, if the framebuffer has layers and a geometry shader chooses among them.
    layers: Vec<Target>,
    /// For a uniform block that has none.
    no_bytes: Arc<Vec<u8>>,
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
    pub instances: u32,
    pub first_vertex_id: i32,
    /// The attributes that have their current value as an array, until they get another.
    repeated: Slots,
}

impl<'a, 'b> Geometry<'a, 'b> {
    #[inline(always)]
    pub fn new(draw: &Draw, values: &'a Values, runs: &'a [Run], arrays: &'b mut ArrayList<'a>) -> Self {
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
        let (instances, first_vertex_id, repeated) = (1, 0, Slots::NONE);
        let mut geometry =
            Self { arrays, current, runs, indices: None, bounds: None, instances, first_vertex_id, repeated };
        if draw.is_shaded {
            geometry.repeat_current_values(draw.needed, values);
        }
        geometry
    }

    #[inline(never)]
    fn repeat_current_values(&mut self, needed: Slots, values: &'a Values) {
        for slot in needed.and(Slots::GENERIC) {
            self.arrays.push((slot.attribute(), repeated(&values[slot.index()])));
            self.repeated.set(slot, true);
        }
        if needed.has(Slot::POSITION) {
            self.arrays.push((Attribute::Position, repeated(&values[Slot::generic(0).index()])));
            self.repeated.set(Slot::POSITION, true);
        }
    }

    #[inline]
    pub fn array(&mut self, slot: Slot, array: Array<'a>) {
        let attribute = slot.attribute();
        if self.repeated.has(slot) {
            self.arrays.iter_mut().filter(|each| each.0 == attribute).for_each(|each| each.1 = array);
        } else {
            self.arrays.push((attribute, array));
        }
    }

    /// Gives all vertices this value in place of the current one. Positions and materials have no such value.
    #[inline]
    pub fn constant(&mut self, slot: Slot, place: &'a Vec4) {
        let value = *place;
        match slot.attribute() {
            Attribute::Normal => self.current.normal = [value[0], value[1], value[2]],
            Attribute::Color => self.current.color = value,
            Attribute::SecondaryColor => self.current.secondary_color = value,
            Attribute::FogCoord => self.current.fog_coord = value[0],
            Attribute::EdgeFlag => self.current.edge_flag = value[0] != 0.0,
            Attribute::TexCoord(unit) => self.current.tex_coords[usize::from(unit)] = value,
            Attribute::PointSize | Attribute::Generic(_) => self.array(slot, repeated(place)),
            Attribute::Position | Attribute::Material { .. } => {}
        }
    }

    #[inline]
    pub fn under<'c>(&'c self, state: &'c DrawState) -> raster::Draw<'c> {
        let Self { arrays, current, runs, indices, bounds, instances, first_vertex_id, .. } = self;
        raster::Draw {
            state,
            arrays,
            current,
            indices: *indices,
            runs,
            bounds: *bounds,
            instances: *instances,
            first_vertex_id: *first_vertex_id,
            layer: None,
        }
    }
}

/// An array in which every vertex has this value.
fn repeated(value: &Vec4) -> Array<'_> {
    Array { bytes: Bytes::Borrowed(bytemuck::bytes_of(value)), stride: 0, divisor: 0, format: ArrayFormat::floats(4) }
}

impl Draw {
    /// It takes parts of the context, since the geometry may borrow another.
    #[inline]
    pub fn submit(
        &mut self,
        geometry: &Geometry,
        renderer: &mut Renderer,
        feedback: &mut Feedback,
        select: &mut Select,
    ) -> Result {
        if self.is_skipped {
            return Ok(());
        }
        let draw = geometry.under(&self.state);
        if self.capture.is_on {
            self.capture.take(&draw, renderer)?;
            if self.capture.discards {
                return Ok(());
            }
        }
        match self.mode {
            RenderMode::Render if self.layers.is_empty() => renderer.draw(&draw),
            RenderMode::Render => draw_layers(draw, &self.layers, renderer),
            RenderMode::Select => renderer.feedback(&draw, &mut |primitive| select.hit_primitive(primitive)),
            RenderMode::Feedback => {
                renderer.feedback(&draw, &mut |primitive| feedback.primitive(primitive, self.state.vertex.indexed));
            }
        }
        Ok(())
    }
}

/// Draws each layer's primitives on its target, and drops those for a layer that does not exist.
#[inline(never)]
fn draw_layers(mut draw: raster::Draw, targets: &[Target], renderer: &mut Renderer) {
    for layer in renderer.layers(&draw) {
        let Some(target) = targets.get(layer as usize) else { continue };
        draw.layer = Some(layer);
        renderer.set_target(target);
        renderer.draw(&draw);
    }
    renderer.set_target(&targets[0]);
}

impl Context {
    /// Draws the waiting vertices, then makes the renderer's target and the snapshots ready for another draw.
    #[inline]
    pub(crate) fn prepare_draw(&mut self) -> Result {
        self.flush_vertices();
        self.prepare_target()?;
        self.refresh_state()
    }

    /// Not in feedback or selection mode.
    pub(crate) fn is_rendering(&self) -> bool {
        self.draw.mode == RenderMode::Render
    }

    /// Whether clears and pixel rectangles reach the framebuffer.
    pub(crate) fn makes_fragments(&self) -> bool {
        !self.draw.is_skipped && !self.enabled(Capability::RasterizerDiscard)
    }

    /// For a draw of pixels, after `prepare_draw`.
    pub(crate) fn renderer_and_state(&mut self) -> (&mut Renderer, &DrawState) {
        (&mut self.raw_renderer, &self.draw.state)
    }
}

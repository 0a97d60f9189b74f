//! The raster position, where bitmaps and pixel rectangles go.

use crate::prelude::*;
use crate::vertex::ArrayList;
use crate::vertex::{PADDING, Slot, padded};
use crate::{FogSource, Primitive, RenderMode};
use ferrogl_raster::{Array, ArrayFormat, Bytes, WindowVertex};

#[derive(Clone)]
pub(crate) struct RasterPos {
    pub valid: bool,
    /// In colour-index mode, its colour starts with the index.
    pub vertex: WindowVertex,
}

impl Default for RasterPos {
    fn default() -> Self {
        let vertex = WindowVertex {
            position: PADDING,
            color: [1.0; 4],
            secondary_color: PADDING,
            tex_coords: [PADDING; MAX_TEXTURE_UNITS],
            ..WindowVertex::default()
        };
        Self { valid: true, vertex }
    }
}

impl Topic for RasterPos {
    queries! { |gl|
        GL_CURRENT_RASTER_POSITION => gl.raster_pos.vertex.position,
        GL_CURRENT_RASTER_POSITION_VALID => gl.raster_pos.valid,
        GL_CURRENT_RASTER_DISTANCE => gl.raster_pos.vertex.eye_distance,
        GL_CURRENT_RASTER_COLOR => Value::normalized(if gl.is_indexed() { [1.0; 4] } else { gl.raster_pos.vertex.color }),
        GL_CURRENT_RASTER_SECONDARY_COLOR => Value::normalized(gl.raster_pos.vertex.secondary_color),
        GL_CURRENT_RASTER_INDEX => if gl.is_indexed() { gl.raster_pos.vertex.color[0] } else { 1.0 },
        GL_CURRENT_RASTER_TEXTURE_COORDS => gl.raster_pos.vertex.tex_coords[gl.active_unit()],
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::CURRENT, |gl| &mut gl.raster_pos);
    }
}

impl Context {
    /// `glRasterPos`, of two to four coordinates. They are transformed, lit and clipped like a point.
    pub fn raster_pos<T: Number, const N: usize>(&mut self, position: [T; N]) -> Result {
        const { assert!(N >= 2, "a raster position has two to four coordinates") };
        self.transform_raster_pos(padded(position, T::to_f32))
    }

    /// `glWindowPos`, of two or three window coordinates.
    pub fn window_pos<T: Number, const N: usize>(&mut self, position: [T; N]) -> Result {
        const { assert!(N == 2 || N == 3, "a window position has two or three coordinates") };
        self.set_window_pos(padded(position, T::to_f32))
    }

    fn transform_raster_pos(&mut self, position: [f32; 4]) -> Result {
        self.listed(move |gl| {
            gl.refresh_state_for_raster_pos()?;
            let runs = [Primitive::Points.run(0, 1)];
            let mut arrays = ArrayList::new();
            let mut geometry = gl.draw.geometry(&gl.immediate.batch.values, &runs, &mut arrays);
            let bytes = Bytes::Borrowed(bytemuck::cast_slice(&position));
            geometry.array(
                Slot::POSITION,
                Array { bytes, stride: size_of_val(&position), divisor: 0, format: ArrayFormat::floats(4) },
            );
            let visible = gl.raw_renderer.locate(&geometry.under(&gl.draw.state));
            drop(arrays);
            match visible {
                Some(vertex) => gl.set_raster_vertex(vertex),
                None => {
                    gl.raster_pos.valid = false;
                    gl.warn(|_| {
                        "glRasterPos: the position is clipped, so bitmaps and pixel rectangles are not drawn".into()
                    });
                }
            }
            Ok(())
        })
    }

    fn set_window_pos(&mut self, [x, y, z, _]: [f32; 4]) -> Result {
        self.listed(move |gl| {
            let [near, far] = gl.transform.depth_range;
            let clamp = if gl.clamps_vertex_colors() { saturate } else { std::convert::identity };
            let color = |slot| gl.current_value(slot).map(clamp);
            let has_fog_coord = gl.fog.source == FogSource::Coord;
            let vertex = WindowVertex {
                position: [x, y, (near + f64::from(saturate(z)) * (far - near)) as f32, 1.0],
                color: if gl.is_indexed() { gl.current_value(Slot::INDEX) } else { color(Slot::COLOR) },
                secondary_color: color(Slot::SECONDARY_COLOR),
                fog_coord: if has_fog_coord { gl.current_value(Slot::FOG_COORD)[0] } else { 0.0 },
                eye_distance: 0.0,
                tex_coords: std::array::from_fn(|unit| gl.current_value(Slot::tex_coord(unit))),
            };
            gl.set_raster_vertex(vertex);
            Ok(())
        })
    }

    fn set_raster_vertex(&mut self, mut vertex: WindowVertex) {
        if self.fog.source == FogSource::Coord {
            vertex.eye_distance = self.current_value(Slot::FOG_COORD)[0];
        }
        if self.draw.mode == RenderMode::Select {
            self.select.hits().add(vertex.position[2]);
        }
        self.raster_pos = RasterPos { valid: true, vertex };
    }
}

//! `GL_OES_draw_texture`: a textured rectangle in window coordinates.

use crate::Primitive;
use crate::prelude::*;
use crate::vertex::{ArrayList, Geometry, Slot};
use ferrogl_raster::{Array, ArrayFormat, Bytes, DrawState, MAX_SIDE, RasterState, Rect, Vec4};
use std::sync::Arc;

/// The corners of a fan, from the left, bottom, right and top sides.
fn corners([left, bottom, right, top]: [f32; 4], depth: f32) -> [Vec4; 4] {
    [[left, bottom], [right, bottom], [right, top], [left, top]].map(|[x, y]| [x, y, depth, 1.0])
}

fn array(corners: &[Vec4; 4]) -> Array<'_> {
    let bytes = Bytes::Borrowed(bytemuck::cast_slice(corners));
    Array { bytes, stride: size_of::<Vec4>(), divisor: 0, format: ArrayFormat::floats(4) }
}

impl Context {
    /// `glDrawTexfOES`: stretches each unit's crop rectangle over a rectangle of the window. `z` is from 0 to 1.
    pub fn draw_texture(&mut self, [x, y, z]: [f32; 3], width: f32, height: f32) -> Result {
        self.listed(move |gl| {
            ensure!(width > 0.0 && height > 0.0, InvalidValue, "the size is {width} by {height}, but must be positive");
            gl.prepare_draw()?;
            let to_clip = |window: f32| window * (2.0 / MAX_SIDE as f32) - 1.0;
            let positions = corners([x, y, x + width, y + height].map(to_clip), 2.0 * saturate(z) - 1.0);
            let crops: [_; MAX_TEXTURE_UNITS] =
                std::array::from_fn(|unit| gl.crop_coords(unit).map(|sides| corners(sides, 0.0)));
            let (runs, mut arrays) = ([Primitive::TriangleFan.run(0, 4)], ArrayList::new());
            let mut geometry = Geometry::new(&gl.immediate.batch.values, false, &runs, &mut arrays);
            geometry.array(Slot::POSITION, array(&positions));
            for (unit, crop) in crops.iter().enumerate() {
                crop.iter().for_each(|crop| geometry.array(Slot::tex_coord(unit), array(crop)));
            }
            // Fog sees the rectangle at the eye.
            geometry.constant(Slot::FOG_COORD, &[0.0; 4]);
            gl.raw_renderer.draw(&geometry.under(&gl.window_space_state()));
            Ok(())
        })
    }

    /// The state of fragments, with no transformation, lighting or culling, and a viewport that holds any framebuffer.
    fn window_space_state(&self) -> DrawState {
        let RasterState { depth_range, scissor, multisample, .. } = *self.draw.state.raster;
        let viewport = Rect { x: 0, y: 0, width: MAX_SIDE, height: MAX_SIDE };
        let vertex =
            ferrogl_raster::VertexState { fog_source: ferrogl_raster::FogSource::Coordinate, ..Default::default() };
        DrawState {
            vertex: Arc::new(vertex),
            raster: Arc::new(RasterState { viewport, depth_range, scissor, multisample, ..RasterState::default() }),
            fragment: self.draw.state.fragment.clone(),
            ..DrawState::default()
        }
    }
}

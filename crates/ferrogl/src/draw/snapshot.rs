//! Keeps the renderer's view of the state up to date. A part is replaced only when its contents differ.

use super::shading::PROGRAM_INPUTS;
use crate::fixed::matrix::math::Matrix;
use crate::prelude::*;
use crate::vertex::{Slot, Slots};
use crate::{ClipDepth, ClipOrigin, FogDistance, FogSource, RenderMode, ShadeModel};
use ferrogl_raster::{self as raster, NormalScaling, PolygonMode, RasterState, TexGen};
use std::sync::Arc;

/// Stores a field of the vertex snapshot. That is copied first if the value is new and a draw still holds it.
macro_rules! update {
    ($gl:ident, $field:ident $([$index:ident].$part:ident)?, $value:expr) => {
        let value = $value;
        if $gl.draw.state.vertex.$field $([$index].$part)? != value {
            Arc::make_mut(&mut $gl.draw.state.vertex).$field $([$index].$part)? = value;
        }
    };
}

impl Context {
    /// No vertices may be waiting.
    #[inline]
    pub(crate) fn refresh_state(&mut self) -> Result {
        self.notice_texture_changes();
        if self.draw.shading.is_on() || self.dirty.intersects(Dirty::PROGRAM) {
            return self.refresh_with_programs();
        }
        self.refresh_fixed_state();
        Ok(())
    }

    #[inline]
    pub(super) fn refresh_fixed_state(&mut self) {
        if self.dirty.take(Dirty::MODELVIEW) {
            self.draw.state.modelview = self.matrix.modelview.top.elements();
        }
        if self.dirty.take(Dirty::MATERIAL) {
            self.draw.state.materials = self.lighting.materials;
        }
        let fragment = Arc::as_ptr(&self.draw.state.fragment);
        if Arc::as_ptr(self.fragment_state()) != fragment || self.dirty != Dirty::NONE {
            self.refresh_shared_state();
        }
    }

    #[inline(never)]
    fn refresh_shared_state(&mut self) {
        self.draw.state.fragment = self.fragment_state().clone();
        self.dirty.take(PROGRAM_INPUTS);
        if self.dirty.take(Dirty::LIGHTING) {
            update!(self, lighting, self.lighting_snapshot());
        }
        if self.dirty.take(Dirty::TEX_COORDS) {
            for unit in 0..MAX_TEXTURE_UNITS {
                let matrix = &self.matrix.texture[unit].top;
                update!(self, coordinates[unit].matrix, (*matrix != Matrix::IDENTITY).then(|| matrix.elements()));
                update!(self, coordinates[unit].generate, self.texgen_snapshot(unit));
            }
        }
        if self.dirty.take(Dirty::VERTEX) {
            self.refresh_vertex_state();
        }
        if self.dirty.take(Dirty::RASTER) {
            let raster = self.raster_snapshot();
            if *self.draw.state.raster != raster {
                self.draw.state.raster = Arc::new(raster);
            }
            self.refresh_capture();
        }
        self.draw.needed = self.needed_attributes();
    }

    fn refresh_vertex_state(&mut self) {
        let planes = (0..MAX_CLIP_PLANES).filter(|&index| self.enabled(Capability::clip_plane(index)));
        let planes: Vec<_> = planes.map(|index| self.clip_planes.equations[index]).collect();
        let normals = match (self.enabled(Capability::Normalize), self.enabled(Capability::RescaleNormal)) {
            (true, _) => NormalScaling::Normalize,
            (false, true) => NormalScaling::Rescale,
            (false, false) => NormalScaling::None,
        };
        let fog_source = match (self.fog.source, self.fog.distance) {
            (FogSource::Coord, _) => raster::FogSource::Coordinate,
            (_, FogDistance::PlaneAbsolute) => raster::FogSource::AbsoluteEyePlane,
            (_, FogDistance::Plane) => raster::FogSource::EyePlane,
            (_, FogDistance::Radial) => raster::FogSource::Radial,
        };
        update!(self, projection, self.matrix.projection.top.elements());
        update!(self, clip_planes, planes);
        update!(self, clip_distances, self.enabled_clip_planes());
        update!(self, clamps_colors, self.clamps_vertex_colors());
        update!(self, shader_two_sided, self.enabled(Capability::VertexProgramTwoSide));
        update!(self, normals, normals);
        update!(self, fog_source, fog_source);
        update!(self, indexed, self.is_indexed());
    }

    fn raster_snapshot(&self) -> RasterState {
        let (origin, depth) = self.transform.clip_control;
        RasterState {
            viewport: self.transform.viewport,
            depth_range: self.transform.depth_range.map(|depth| depth as f32),
            depth_clamp: self.enabled(Capability::DepthClamp),
            zero_to_one_depth: depth == ClipDepth::ZeroToOne,
            upper_left_origin: origin == ClipOrigin::UpperLeft,
            scissor: self.scissor_box(),
            multisample: self.enabled(Capability::Multisample),
            flat: self.lighting.shade_model == ShadeModel::Flat,
            provokes_first: self.provokes_first(),
            point: self.point_snapshot(self.texenv.coord_replace),
            line: self.line_snapshot(),
            polygon: self.polygon_snapshot(),
        }
    }

    pub(super) fn needed_attributes(&self) -> Slots {
        let shading = &self.draw.shading;
        let mut needed = if shading.vertex.is_some() { shading.attributes } else { self.fixed_attributes() };
        needed.set(Slot::EDGE_FLAG, self.draw.state.raster.polygon.modes != [PolygonMode::Fill; 2]);
        needed
    }

    /// Those that the fixed vertex stage needs.
    fn fixed_attributes(&self) -> Slots {
        let shaded = self.draw.shading.attributes;
        let raster::DrawState { vertex, fragment, .. } = &self.draw.state;
        let is_lit = vertex.lighting.is_some();
        let uses_color = vertex.lighting.as_ref().is_none_or(|lighting| lighting.color_material.is_some());
        let mut uses_normal = is_lit;
        let mut needed = Slots::FIXED;
        for (unit, coordinates) in vertex.coordinates.iter().enumerate() {
            let is_used = fragment.units[unit].is_some()
                || shaded.has(Slot::tex_coord(unit))
                || unit == 0 && self.draw.mode == RenderMode::Feedback;
            let needs_normal = |mode: &TexGen| !matches!(mode, TexGen::ObjectLinear(_) | TexGen::EyeLinear(_));
            uses_normal |= is_used && coordinates.generate.iter().flatten().any(needs_normal);
            needed.set(Slot::tex_coord(unit), is_used);
        }
        needed.set(Slot::NORMAL, uses_normal);
        needed.set(Slot::COLOR, uses_color && !vertex.indexed);
        needed.set(Slot::INDEX, uses_color && vertex.indexed);
        needed.set(Slot::SECONDARY_COLOR, !is_lit && (fragment.color_sum || shaded.has(Slot::SECONDARY_COLOR)));
        let uses_fog = fragment.fog.is_some() || shaded.has(Slot::FOG_COORD);
        needed.set(Slot::FOG_COORD, uses_fog && vertex.fog_source == raster::FogSource::Coordinate);
        needed
    }
}

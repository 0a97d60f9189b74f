//! Chooses the programs that draws run, and binds them to what they read.

use super::resources::Supply;
use crate::AssemblyTarget;
use crate::framebuffer::Access;
use crate::prelude::*;
use crate::program::{Code, Prepared};
use crate::vertex::Slots;
use ferrogl_raster::{Bound, FragmentShader, Material, VertexShader};
use std::sync::Arc;

/// What only programs read.
pub(super) const PROGRAM_INPUTS: Dirty = Dirty::UNIFORMS.union(Dirty::SAMPLER_UNITS).union(Dirty::BLOCKS);

#[derive(Default)]
pub(crate) struct Shading {
    pub(super) vertex: Option<Arc<VertexShader>>,
    pub(super) fragment: Option<Arc<FragmentShader>>,
    /// One for each program in use. The vertex stage has the first, and the fragment stage the last.
    supplies: Vec<Supply>,
    /// Those that the first program reads.
    pub(super) attributes: Slots,
    /// The materials as they were at the `glBegin` that a list is about to run.
    pub(super) materials_at_begin: Option<[Material; 2]>,
}

impl Shading {
    #[inline]
    pub(super) fn is_on(&self) -> bool {
        !self.supplies.is_empty()
    }

    pub(super) fn vertex_code(&self) -> Option<&Code> {
        self.vertex.as_ref().and(self.supplies.first()).map(|supply| &supply.code)
    }
}

impl Context {
    #[inline(never)]
    pub(super) fn refresh_with_programs(&mut self) -> Result {
        // After a failure, the next draw starts afresh and so fails too.
        self.refresh_programs().inspect_err(|_| self.dirty |= Dirty::PROGRAM)
    }

    fn refresh_programs(&mut self) -> Result {
        let is_new_choice = self.dirty.take(Dirty::PROGRAM);
        if is_new_choice {
            self.choose_programs()?;
        }
        let changed = if is_new_choice { Dirty::ALL } else { self.dirty };
        self.dirty.take(PROGRAM_INPUTS);
        if self.draw.shading.fragment.is_some() {
            self.dirty.take(Dirty::TEXTURE);
        }
        self.refresh_fixed_state();
        if is_new_choice {
            self.draw.needed = self.needed_attributes();
        }
        let is_stale = |supply: &Supply| changed != Dirty::NONE || supply.has_changed_buffer();
        if self.draw.shading.supplies.iter().any(is_stale) {
            let mut supplies = std::mem::take(&mut self.draw.shading.supplies);
            let outcome = supplies.iter_mut().try_for_each(|supply| supply.refresh(self, changed));
            self.draw.shading.supplies = supplies;
            outcome?;
            self.bind_resources();
        }
        if self.draw.shading.materials_at_begin.take().is_some() {
            self.dirty |= Dirty::MATERIAL;
        }
        Ok(())
    }

    fn choose_programs(&mut self) -> Result {
        let vertex_code = self.code_for(AssemblyTarget::Vertex)?;
        let fragment_code = self.code_for(AssemblyTarget::Fragment)?;
        let vertex = vertex_code.as_ref().and_then(|code| code.prepared().vertex.clone());
        let fragment = fragment_code.as_ref().and_then(|code| code.prepared().fragment.clone());

        let shading = &mut self.draw.shading;
        if vertex.is_some() != shading.vertex.is_some() || fragment.is_some() != shading.fragment.is_some() {
            self.dirty |= Dirty::FRAGMENT | Dirty::TEXTURE;
        }
        (shading.vertex, shading.fragment) = (vertex, fragment);

        let is_one_program = matches!((&vertex_code, &fragment_code), (Some(Code::Linked(_)), Some(Code::Linked(_))));
        let codes = [vertex_code, fragment_code.filter(|_| !is_one_program)];
        shading.supplies.clear();
        shading.supplies.extend(codes.into_iter().flatten().map(Supply::new));
        shading.attributes = shading.supplies.first().map_or(Slots::NONE, |supply| supply.code.prepared().attributes);
        self.draw.counts_primitives = shading.supplies.iter().any(|supply| supply.code.prepared().reads_numbers);
        self.draw.is_shaded = shading.vertex.is_some();
        self.draw.layers.clear();
        if shading.vertex_code().is_some_and(|code| code.prepared().chooses_layers) {
            self.draw.layers.extend_from_slice(self.framebuffer.layer_targets());
        }
        (self.draw.state.vertex_shader, self.draw.state.fragment_shader) = (None, None);
        self.refresh_capture();
        Ok(())
    }

    fn bind_resources(&mut self) {
        fn bound<S>(shader: &Option<Arc<S>>, supply: Option<&Supply>) -> Option<Bound<S>> {
            Some(Bound { shader: shader.clone()?, resources: supply?.resources.clone() })
        }
        let Shading { vertex, fragment, supplies, .. } = &self.draw.shading;
        self.draw.state.vertex_shader = bound(vertex, supplies.first());
        self.draw.state.fragment_shader = bound(fragment, supplies.last());
    }

    /// Lets go of the textures that programs read.
    pub(super) fn release_resources(&mut self) {
        if self.draw.shading.is_on() {
            self.draw.shading.supplies.clear();
            (self.draw.state.vertex_shader, self.draw.state.fragment_shader) = (None, None);
            self.dirty |= Dirty::PROGRAM;
        }
    }

    /// A list moves a material from just after `glBegin` to before it, but shaders must not see it that early.
    #[inline]
    pub(crate) fn keep_materials_for_begin(&mut self) {
        if (self.draw.shading.is_on() || self.dirty.intersects(Dirty::PROGRAM)) && !self.inside_begin {
            let materials = self.settled_materials();
            self.draw.shading.materials_at_begin.get_or_insert(materials);
            self.dirty |= Dirty::MATERIAL;
        }
    }

    /// Brings the state up to date for `glRasterPos`, whose vertex passes by the geometry shader.
    pub(crate) fn refresh_state_for_raster_pos(&mut self) -> Result {
        self.refresh_state()?;
        let Some(Code::Linked(executable)) = self.draw.shading.vertex_code() else { return Ok(()) };
        let (Some(function), Some(_)) = (&executable.linked.vertex, &executable.linked.geometry) else { return Ok(()) };
        let prepared = Prepared::of_vertex_stage(function, self.raw_renderer.settings())
            .map_err(|error| gl_error!(OutOfMemory, "the vertex shader cannot run alone: {error}"))?;
        (self.draw.shading.vertex, self.draw.needed) = (prepared.vertex, prepared.attributes);
        self.bind_resources();
        self.dirty |= Dirty::PROGRAM;
        Ok(())
    }

    /// Of the framebuffer that is drawn to, or 0 if that is incomplete.
    pub(super) fn target_height(&mut self) -> u32 {
        self.buffer_set(Access::Draw).map_or(0, |buffers| buffers.size[1])
    }
}

//! Gathers what a program reads: its uniforms, the state of fixed function, uniform buffers and textures.

use super::builtin::{StateReader, reads_material};
use crate::AssemblyTarget;
use crate::buffer::Buffer;
use crate::prelude::*;
use crate::program::{Assembled, Code, Executable};
use ferrogl_glsl::assembly::{Parameter, TextureUse};
use ferrogl_glsl::{DEFAULT_BLOCK, FIRST_NAMED_BLOCK, STATE_BLOCK, SamplerType, Scalar, State};
use ferrogl_raster::{Resources, UniformBlock, Vec4};
use std::sync::Arc;

/// A uniform buffer, with the version of it that the resources hold.
struct Watched {
    buffer: Arc<Buffer>,
    version: u64,
}

/// One program's resources, as of the last draw.
pub(super) struct Supply {
    pub code: Code,
    /// Copied when it changes, since queued draws hold it.
    pub resources: Arc<Resources>,
    watched: Vec<Watched>,
}

impl Supply {
    /// It must be refreshed with everything dirty before a draw.
    pub fn new(code: Code) -> Self {
        Self { code, resources: Arc::default(), watched: Vec::new() }
    }

    #[inline]
    pub fn has_changed_buffer(&self) -> bool {
        self.watched.iter().any(|watched| watched.buffer.version() != watched.version)
    }

    pub fn refresh(&mut self, gl: &mut Context, changed: Dirty) -> Result {
        let rebinds_blocks = changed.intersects(Dirty::BLOCKS) || self.has_changed_buffer();
        let rebinds_textures = changed.intersects(Dirty::TEXTURE | Dirty::SAMPLER_UNITS);
        let mut edit = Edit { resources: &mut self.resources, gl };
        match &self.code {
            Code::Linked(executable) => {
                if changed.intersects(Dirty::UNIFORMS) {
                    edit.default_block(executable);
                }
                if changed != Dirty::NONE {
                    edit.built_in_state(&executable.linked.state);
                }
                if rebinds_blocks && !executable.linked.blocks.is_empty() {
                    edit.named_blocks(executable, &mut self.watched)?;
                }
                if rebinds_textures && !executable.linked.samplers.is_empty() {
                    // Only a difference of shape makes the textures differ, so programs get away with the others.
                    let units = executable.sampler_units(|first, second| first.shape == second.shape)?;
                    edit.textures(units.into_iter().zip(executable.linked.samplers.iter().map(|it| it.sampler_type)));
                }
            }
            Code::Assembly(target, assembled) => {
                edit.parameters(*target, assembled);
                if rebinds_textures && !assembled.program.textures.is_empty() {
                    edit.textures(assembled.program.textures.iter().map(|&TextureUse { unit, shape, shadow }| {
                        (Some(unit.into()), SamplerType { shape, shadow, result: Scalar::Float })
                    }));
                }
            }
        }
        Ok(())
    }
}

struct Edit<'a> {
    resources: &'a mut Arc<Resources>,
    gl: &'a mut Context,
}

impl Edit<'_> {
    fn set_block(&mut self, number: usize, block: UniformBlock) {
        self.gl.draw.backlog.add(&mut self.gl.raw_renderer, block.range.len());
        let blocks = &mut Arc::make_mut(self.resources).blocks;
        while blocks.len() < number {
            blocks.push(UniformBlock { bytes: self.gl.draw.no_bytes.clone(), range: 0..0 });
        }
        match blocks.get_mut(number) {
            Some(place) => *place = block,
            None => blocks.push(block),
        }
    }

    fn default_block(&mut self, executable: &Executable) {
        if self.gl.is_debugging() {
            for name in executable.take_unset_matrices() {
                self.gl.warn(|_| format!("the matrix {name} was never set, so it is all zeros"));
            }
        }
        let bytes = executable.values.lock().default_block.clone();
        self.set_block(DEFAULT_BLOCK.into(), UniformBlock { range: 0..bytes.len(), bytes });
    }

    fn built_in_state(&mut self, states: &[State]) {
        if !states.is_empty() {
            let mut reader = self.reader(states.iter());
            let rows = rows_as_bytes(states.iter().map(|state| reader.row(*state)));
            self.set_rows(rows);
        }
    }

    fn parameters(&mut self, target: AssemblyTarget, assembled: &Assembled) {
        let parameters = &assembled.program.parameters;
        let states =
            parameters.iter().filter_map(|it| if let Parameter::State(state) = it { Some(state) } else { None });
        let mut reader = self.reader(states);
        let state = reader.gl.assembly.of(target);
        let contents = state.bound.contents.lock();
        let rows = rows_as_bytes(parameters.iter().map(|parameter| match *parameter {
            Parameter::Constant(bits) => bits.map(f32::from_bits),
            Parameter::Env(index) => state.env.get(index),
            Parameter::Local(index) => contents.local.get(index),
            Parameter::State(state) => reader.row(state),
        }));
        drop(contents);
        self.set_rows(rows);
    }

    fn reader<'s>(&mut self, mut states: impl Iterator<Item = &'s State> + Clone) -> StateReader<'_> {
        // `glColor` marks nothing as changed, so each draw has to look.
        if self.gl.enabled(Capability::ColorMaterial) && states.clone().any(reads_material) {
            self.gl.dirty |= Dirty::MATERIAL;
        }
        let height = if states.any(|state| *state == State::FramebufferHeight) { self.gl.target_height() } else { 0 };
        StateReader::new(self.gl, height)
    }

    fn set_rows(&mut self, rows: Vec<u8>) {
        if self.resources.blocks.get(usize::from(STATE_BLOCK)).is_none_or(|old| *old.bytes != rows) {
            self.set_block(STATE_BLOCK.into(), UniformBlock { range: 0..rows.len(), bytes: Arc::new(rows) });
        }
    }

    fn named_blocks(&mut self, executable: &Executable, watched: &mut Vec<Watched>) -> Result {
        watched.clear();
        for (index, block) in executable.linked.blocks.iter().enumerate() {
            let point = executable.values.lock().block_bindings[index];
            let binding = &self.gl.buffer.uniform[point as usize];
            // The version comes first: another thread's change after it is then seen at the next draw.
            watched.extend(binding.buffer.clone().map(|buffer| Watched { version: buffer.version(), buffer }));
            let (range, wanted) = (binding.range(), block.bytes as usize);
            let length = range.len().min(wanted);
            let (bytes, start) = match &binding.buffer {
                Some(buffer) => buffer.share(range.start..range.start + length)?,
                None => (self.gl.draw.no_bytes.clone(), 0),
            };
            // Programs leave out the padding at a block's end.
            if length.next_multiple_of(size_of::<Vec4>()) < wanted {
                let name = &block.name;
                self.gl.warn(|_| {
                    format!("the block {name} has {wanted} bytes, but its binding point {point} has {length}: the rest is zeros")
                });
            }
            self.set_block(
                usize::from(FIRST_NAMED_BLOCK) + index,
                UniformBlock { bytes, range: start..start + length },
            );
        }
        Ok(())
    }

    fn textures(&mut self, samplers: impl Iterator<Item = (Option<usize>, SamplerType)>) {
        let textures = &mut Arc::make_mut(self.resources).textures;
        textures.clear();
        textures.extend(samplers.map(|(unit, sampler)| self.gl.shader_texture(unit?, sampler)));
    }
}

fn rows_as_bytes(rows: impl ExactSizeIterator<Item = Vec4>) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(rows.len() * size_of::<Vec4>());
    rows.for_each(|row| bytes.extend_from_slice(bytemuck::bytes_of(&row)));
    bytes
}

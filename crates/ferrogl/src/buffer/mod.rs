//! Buffer objects: their names, bindings and data. Of the other topics it uses only `object`.

mod contents;
mod indexed;
mod map;
mod store;

pub(crate) use contents::Contents;
pub(crate) use indexed::BufferRange;
pub use map::BufferAccess;
pub(crate) use store::Buffer;

use crate::prelude::*;
use std::ops::Range;
use std::sync::Arc;

gl_enum! {
    /// A place to bind a buffer object.
    pub enum BufferTarget: "a buffer target" {
        Array = GL_ARRAY_BUFFER,
        ElementArray = GL_ELEMENT_ARRAY_BUFFER,
        PixelPack = GL_PIXEL_PACK_BUFFER_ARB,
        PixelUnpack = GL_PIXEL_UNPACK_BUFFER_ARB,
        CopyRead = GL_COPY_READ_BUFFER,
        CopyWrite = GL_COPY_WRITE_BUFFER,
        Texture = GL_TEXTURE_BUFFER,
        TransformFeedback = GL_TRANSFORM_FEEDBACK_BUFFER,
        Uniform = GL_UNIFORM_BUFFER,
    }
}

gl_enum! {
    /// How a program expects to use a buffer's data. It makes no difference here.
    #[derive(Default)]
    pub enum BufferUsage: "a buffer usage" {
        StreamDraw = GL_STREAM_DRAW,
        StreamRead = GL_STREAM_READ,
        StreamCopy = GL_STREAM_COPY,
        #[default]
        StaticDraw = GL_STATIC_DRAW,
        StaticRead = GL_STATIC_READ,
        StaticCopy = GL_STATIC_COPY,
        DynamicDraw = GL_DYNAMIC_DRAW,
        DynamicRead = GL_DYNAMIC_READ,
        DynamicCopy = GL_DYNAMIC_COPY,
    }
}

pub(crate) type Binding = Option<Arc<Buffer>>;

pub(crate) fn name_of(binding: &Binding) -> u32 {
    binding.as_ref().map_or(0, |buffer| buffer.name)
}

pub(crate) type SharedBuffers = Names<Arc<Buffer>>;

pub(crate) struct Buffers {
    bindings: [Binding; BufferTarget::ALL.len()],
    pub uniform: [BufferRange; indexed::UNIFORM_BINDINGS],
    /// Those of the bound transform feedback object.
    pub feedback: [BufferRange; indexed::FEEDBACK_BINDINGS],
    pub is_feedback_active: bool,
}

impl Default for Buffers {
    fn default() -> Self {
        let uniform = std::array::from_fn(|_| BufferRange::default());
        Self { bindings: Default::default(), uniform, feedback: Default::default(), is_feedback_active: false }
    }
}

impl Buffers {
    #[inline]
    pub fn bound(&self, target: BufferTarget) -> Option<&Arc<Buffer>> {
        self.bindings[target as usize].as_ref()
    }

    pub fn binding(&mut self, target: BufferTarget) -> &mut Binding {
        &mut self.bindings[target as usize]
    }

    fn name(&self, target: BufferTarget) -> u32 {
        name_of(&self.bindings[target as usize])
    }
}

impl Topic for Buffers {
    queries! { |gl|
        GL_ARRAY_BUFFER_BINDING => gl.buffer.name(BufferTarget::Array),
        GL_ELEMENT_ARRAY_BUFFER_BINDING => gl.buffer.name(BufferTarget::ElementArray),
        GL_PIXEL_PACK_BUFFER_BINDING_ARB => gl.buffer.name(BufferTarget::PixelPack),
        GL_PIXEL_UNPACK_BUFFER_BINDING_ARB => gl.buffer.name(BufferTarget::PixelUnpack),
        GL_COPY_READ_BUFFER => gl.buffer.name(BufferTarget::CopyRead),
        GL_COPY_WRITE_BUFFER => gl.buffer.name(BufferTarget::CopyWrite),
        GL_TEXTURE_BUFFER => gl.buffer.name(BufferTarget::Texture),
        GL_TRANSFORM_FEEDBACK_BUFFER_BINDING => gl.buffer.name(BufferTarget::TransformFeedback),
        GL_UNIFORM_BUFFER_BINDING => gl.buffer.name(BufferTarget::Uniform),
        GL_MAX_UNIFORM_BUFFER_BINDINGS => indexed::UNIFORM_BINDINGS,
        GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT => indexed::UNIFORM_ALIGNMENT,
        GL_MIN_MAP_BUFFER_ALIGNMENT => contents::ALIGNMENT,
    }

    fn query_at(gl: &Context, name: u32, index: usize) -> Option<Result<Value>> {
        gl.buffer.query_range(name, index)
    }

    /// The element buffer is saved with the vertex array object that it belongs to.
    fn save(gl: &mut Context, saved: &mut Saved) {
        for (target, group) in [
            (BufferTarget::Array, ClientAttrib::VERTEX_ARRAY),
            (BufferTarget::PixelPack, ClientAttrib::PIXEL_STORE),
            (BufferTarget::PixelUnpack, ClientAttrib::PIXEL_STORE),
        ] {
            if saved.client_groups.intersects(group) {
                let binding = gl.buffer.bound(target).cloned();
                saved.on_pop(move |gl| *gl.buffer.binding(target) = gl.unless_deleted(binding));
            }
        }
    }
}

impl Context {
    /// `glGenBuffers`
    pub fn gen_buffers(&mut self, names: &mut [u32]) -> Result {
        self.outside_begin()?;
        self.shared.buffers().generate(names);
        Ok(())
    }

    /// `glIsBuffer`
    pub fn is_buffer(&self, name: u32) -> Result<bool> {
        self.outside_begin()?;
        Ok(self.shared.buffers().get(name).is_some())
    }

    /// `glBindBuffer`. Name 0 binds none.
    pub fn bind_buffer(&mut self, target: BufferTarget, name: u32) -> Result {
        self.outside_begin()?;
        *self.buffer.binding(target) = self.buffer_to_bind(name)?;
        Ok(())
    }

    /// Makes the object, if this is its first binding.
    fn buffer_to_bind(&self, name: u32) -> Result<Binding> {
        if name == 0 {
            return Ok(None);
        }
        let mut buffers = self.shared.buffers();
        if let Some(buffer) = buffers.get(name) {
            return Ok(Some(buffer.clone()));
        }
        ensure!(
            !self.api().is_core() || buffers.is_used(name),
            InvalidOperation,
            "{name} is no name from glGenBuffers"
        );
        check_room()?;
        Ok(Some(buffers.get_or_insert_with(name, || Arc::new(Buffer::new(name))).clone()))
    }

    pub(crate) fn named_buffer(&self, name: u32) -> Option<Arc<Buffer>> {
        self.shared.buffers().get(name).cloned()
    }

    /// `glDeleteBuffers`
    pub fn delete_buffers(&mut self, names: &[u32]) -> Result {
        self.outside_begin()?;
        self.flush_vertices();
        for &name in names {
            let Some(buffer) = self.shared.buffers().remove(name) else { continue };
            let size = buffer.retire();
            self.draw.backlog.add(&mut self.raw_renderer, size);
            for binding in &mut self.buffer.bindings {
                binding.take_if(|bound| Arc::ptr_eq(bound, &buffer));
            }
            for binding in self.buffer.uniform.iter_mut().chain(&mut self.buffer.feedback) {
                if binding.buffer.as_ref().is_some_and(|bound| Arc::ptr_eq(bound, &buffer)) {
                    *binding = BufferRange::default();
                    self.dirty |= Dirty::BLOCKS;
                }
            }
            self.arrays.detach(&buffer);
            self.forget_label(crate::ObjectKind::Buffer, name);
        }
        Ok(())
    }

    /// `glBufferData`
    pub fn buffer_data(&mut self, target: BufferTarget, data: &[u8], usage: BufferUsage) -> Result {
        self.change_buffer(target, |buffer| buffer.replace(data.len(), Some(data), usage))
    }

    /// `glBufferData` with no data: `size` zeros.
    pub fn buffer_zeros(&mut self, target: BufferTarget, size: usize, usage: BufferUsage) -> Result {
        self.change_buffer(target, |buffer| buffer.replace(size, None, usage))
    }

    /// `glBufferSubData`
    pub fn buffer_sub_data(&mut self, target: BufferTarget, offset: usize, data: &[u8]) -> Result {
        self.spare_copy(target, data.len())?;
        self.change_buffer(target, |buffer| buffer.overwrite(offset, data))
    }

    /// `glCopyBufferSubData`, of `size` bytes. Each side is a target and an offset.
    pub fn copy_buffer_sub_data(
        &mut self,
        from: (BufferTarget, usize),
        to: (BufferTarget, usize),
        size: usize,
    ) -> Result {
        let source = self.bound_buffer(from.0)?.clone();
        self.spare_copy(to.0, size)?;
        self.change_buffer(to.0, |buffer| {
            let read = source.unmapped()?.range(from.1, size)?;
            let written = buffer.unmapped()?.range(to.1, size)?;
            if !std::ptr::eq(buffer, &*source) {
                return buffer.overwrite(written.start, source.contents()?.get(read).unwrap_or_default());
            }
            ensure!(from.1.abs_diff(to.1) >= size, InvalidValue, "the bytes {read:?} and {written:?} overlap");
            let first = read.start.min(written.start);
            let copy =
                |bytes: &mut [u8]| bytes.copy_within(read.start - first..read.end - first, written.start - first);
            buffer.modify_range(first..read.end.max(written.end), copy)
        })
    }

    /// `glInvalidateBufferSubData`, or without a range `glInvalidateBufferData`. The bytes stay as they are.
    pub fn invalidate_buffer(&mut self, name: u32, range: Option<Range<usize>>) -> Result {
        self.outside_begin()?;
        let buffer = self.named_buffer(name).ok_or_else(|| gl_error!(InvalidValue, "no buffer has the name {name}"))?;
        let store = buffer.store();
        let range = range.map_or(Ok(0..store.bytes.len()), |range| store.range(range.start, range.len()))?;
        let is_mapped =
            store.mapping.as_ref().is_some_and(|it| it.range.start < range.end && range.start < it.range.end);
        ensure!(!is_mapped, InvalidOperation, "a part of the bytes {range:?} is mapped");
        Ok(())
    }

    /// `glGetBufferSubData`
    pub fn get_buffer_sub_data(&self, target: BufferTarget, offset: usize, data: &mut [u8]) -> Result {
        let store = self.bound_buffer(target)?.unmapped()?;
        data.copy_from_slice(&store.bytes[store.range(offset, data.len())?]);
        Ok(())
    }

    /// `glGetBufferParameter`
    pub fn get_buffer_parameter(&self, target: BufferTarget, name: u32) -> Result<Value> {
        let store = self.bound_buffer(target)?.store();
        Ok(match name {
            GL_BUFFER_SIZE => store.bytes.len().into(),
            GL_BUFFER_USAGE => store.usage.into(),
            GL_BUFFER_ACCESS if self.api().is_es() => BufferAccess::WriteOnly.into(),
            GL_BUFFER_ACCESS => store.access.into(),
            GL_BUFFER_MAPPED => store.mapping.is_some().into(),
            GL_BUFFER_ACCESS_FLAGS => store.mapping.as_ref().map_or(0, |mapping| mapping.flags.bits()).into(),
            GL_BUFFER_MAP_OFFSET => store.mapping.as_ref().map_or(0, |mapping| mapping.range.start).into(),
            GL_BUFFER_MAP_LENGTH => store.mapping.as_ref().map_or(0, |mapping| mapping.range.len()).into(),
            _ => return Err(Error::bad_enum(name, "a buffer parameter")),
        })
    }

    /// The start of every command on a buffer's data.
    fn bound_buffer(&self, target: BufferTarget) -> Result<&Arc<Buffer>> {
        self.outside_begin()?;
        self.buffer.bound(target).ok_or_else(|| gl_error!(InvalidOperation, "no buffer is bound to {target}"))
    }

    /// Comes before a write of `length` bytes. If it would have to copy much more, the draws are finished instead.
    fn spare_copy(&mut self, target: BufferTarget, length: usize) -> Result {
        let buffer = self.bound_buffer(target)?;
        if length < buffer.size() / 2 && buffer.is_dear_to_copy() {
            if self.samples_buffer(buffer) {
                self.release_fragment_state();
            }
            self.renderer().finish();
        }
        Ok(())
    }

    fn change_buffer<T>(&mut self, target: BufferTarget, change: impl FnOnce(&Buffer) -> Result<T>) -> Result<T> {
        // Waiting vertices keep the uniforms and texels of their time, and may yet be recorded in a buffer.
        self.flush_vertices();
        let buffer = self.bound_buffer(target)?;
        let outcome = change(buffer);
        let left_to_draws = std::mem::take(&mut buffer.store().left_to_draws);
        self.draw.backlog.add(&mut self.raw_renderer, left_to_draws);
        outcome
    }

    /// Popping an attribute stack does not bring a deleted buffer back.
    pub(crate) fn unless_deleted(&self, binding: Binding) -> Binding {
        binding.filter(|buffer| self.shared.buffers().get(buffer.name).is_some_and(|named| Arc::ptr_eq(named, buffer)))
    }
}

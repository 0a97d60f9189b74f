//! Buffer objects: their names, bindings and data.

mod map;
mod store;

pub use map::{BufferAccess, MapFlags};
pub(crate) use store::{Buffer, Contents};

use crate::prelude::*;
use std::sync::Arc;

gl_enum! {
    /// A place to bind a buffer object.
    pub enum BufferTarget: "a buffer target" {
        Array = GL_ARRAY_BUFFER,
        ElementArray = GL_ELEMENT_ARRAY_BUFFER,
        PixelPack = GL_PIXEL_PACK_BUFFER_ARB,
        PixelUnpack = GL_PIXEL_UNPACK_BUFFER_ARB,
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

#[derive(Default)]
pub(crate) struct Buffers {
    bindings: [Binding; BufferTarget::ALL.len()],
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
        let create = || Arc::new(Buffer::new(name));
        *self.buffer.binding(target) =
            (name != 0).then(|| self.shared.buffers().get_or_insert_with(name, create).clone());
        Ok(())
    }

    /// `glDeleteBuffers`
    pub fn delete_buffers(&mut self, names: &[u32]) -> Result {
        self.outside_begin()?;
        for &name in names {
            let Some(buffer) = self.shared.buffers().remove(name) else { continue };
            let size = buffer.retire();
            self.draw.backlog.add(&mut self.raw_renderer, size);
            for binding in &mut self.buffer.bindings {
                binding.take_if(|bound| Arc::ptr_eq(bound, &buffer));
            }
            self.arrays.detach(&buffer);
            self.forget_label(crate::ObjectKind::Buffer, name);
        }
        Ok(())
    }

    /// `glBufferData`
    pub fn buffer_data(&mut self, target: BufferTarget, data: &[u8], usage: BufferUsage) -> Result {
        self.change_buffer(target, |buffer| try_copied(data).map(|bytes| buffer.replace(bytes, usage)))
    }

    /// `glBufferData` with no data: `size` zeros.
    pub fn buffer_zeros(&mut self, target: BufferTarget, size: usize, usage: BufferUsage) -> Result {
        self.change_buffer(target, |buffer| try_zeroed(size).map(|bytes| buffer.replace(bytes, usage)))
    }

    /// `glBufferSubData`
    pub fn buffer_sub_data(&mut self, target: BufferTarget, offset: usize, data: &[u8]) -> Result {
        self.change_buffer(target, |buffer| {
            let mut store = buffer.unmapped()?;
            let range = store.range(offset, data.len())?;
            if !data.is_empty() {
                let keeps_contents = data.len() < store.bytes.len();
                store.writable(data.len(), keeps_contents)?[range].copy_from_slice(data);
            }
            Ok(())
        })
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
            GL_BUFFER_ACCESS => store.access.into(),
            GL_BUFFER_MAPPED => store.mapping.is_some().into(),
            _ => return Err(Error::bad_enum(name, "a buffer parameter")),
        })
    }

    /// The start of every command on a buffer's data.
    fn bound_buffer(&self, target: BufferTarget) -> Result<&Arc<Buffer>> {
        self.outside_begin()?;
        self.buffer.bound(target).ok_or_else(|| gl_error!(InvalidOperation, "no buffer is bound to {target}"))
    }

    fn change_buffer<T>(&mut self, target: BufferTarget, change: impl FnOnce(&Buffer) -> Result<T>) -> Result<T> {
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

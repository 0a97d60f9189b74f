//! Mapping a buffer, for C programs. The address is that of the bytes themselves, which stay put while they are
//! mapped, since every command that would copy or read them is then refused.

use super::BufferTarget;
use super::store::Store;
use crate::prelude::*;
use std::ops::Range;

gl_enum! {
    /// What `glMapBuffer` is for.
    #[derive(Default)]
    pub enum BufferAccess: "GL_READ_ONLY, GL_WRITE_ONLY or GL_READ_WRITE" {
        ReadOnly = GL_READ_ONLY,
        WriteOnly = GL_WRITE_ONLY,
        #[default]
        ReadWrite = GL_READ_WRITE,
    }
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(super) struct MapFlags: u32 {
        const READ = GL_MAP_READ_BIT;
        const WRITE = GL_MAP_WRITE_BIT;
        const INVALIDATE_RANGE = GL_MAP_INVALIDATE_RANGE_BIT;
        const INVALIDATE_BUFFER = GL_MAP_INVALIDATE_BUFFER_BIT;
        const FLUSH_EXPLICIT = GL_MAP_FLUSH_EXPLICIT_BIT;
        const UNSYNCHRONIZED = GL_MAP_UNSYNCHRONIZED_BIT;
    }
}

#[derive(Clone, Default)]
pub(super) struct Mapping {
    pub range: Range<usize>,
    pub flags: MapFlags,
    address: usize,
}

impl Store {
    fn map(&mut self, range: Range<usize>, flags: MapFlags) -> Result<usize> {
        let (reads, writes) = (flags.intersects(MapFlags::READ), flags.intersects(MapFlags::WRITE));
        let discards = flags.intersects(MapFlags::INVALIDATE_BUFFER)
            || flags.intersects(MapFlags::INVALIDATE_RANGE) && range.len() == self.bytes.len();
        if discards {
            self.discard()?;
        }
        let address = if writes {
            self.writable(range.clone())?.as_mut_ptr().expose_provenance()
        } else {
            self.bytes[range.clone()].as_ptr().expose_provenance()
        };
        self.access = match (reads, writes) {
            (true, true) => BufferAccess::ReadWrite,
            (true, false) => BufferAccess::ReadOnly,
            (false, _) => BufferAccess::WriteOnly,
        };
        self.mapping = Some(Mapping { range, flags, address });
        Ok(address)
    }

    fn map_range(&mut self, offset: usize, length: usize, bits: u32) -> Result<usize> {
        let range = self.range(offset, length)?;
        let flags = MapFlags::from_bits_truncate(bits);
        let has = |flag| flags.intersects(flag);
        ensure!(flags.bits() == bits, InvalidValue, "the access {bits:#x} has unknown bits");
        ensure!(length > 0, InvalidOperation, "the length is 0");
        ensure!(has(MapFlags::READ | MapFlags::WRITE), InvalidOperation, "the access is neither to read nor to write");
        ensure!(
            !(has(MapFlags::READ)
                && has(MapFlags::INVALIDATE_RANGE | MapFlags::INVALIDATE_BUFFER | MapFlags::UNSYNCHRONIZED)),
            InvalidOperation,
            "GL_MAP_READ_BIT does not go with invalidating or unsynchronized access"
        );
        ensure!(
            has(MapFlags::WRITE) || !has(MapFlags::FLUSH_EXPLICIT),
            InvalidOperation,
            "GL_MAP_FLUSH_EXPLICIT_BIT needs GL_MAP_WRITE_BIT"
        );
        self.map(range, flags)
    }
}

impl Context {
    /// `glMapBuffer`
    pub(crate) fn map_buffer(&mut self, target: BufferTarget, access: BufferAccess) -> Result<usize> {
        let flags = match access {
            BufferAccess::ReadOnly => MapFlags::READ,
            BufferAccess::WriteOnly => MapFlags::WRITE,
            BufferAccess::ReadWrite => MapFlags::READ | MapFlags::WRITE,
        };
        if access != BufferAccess::ReadOnly {
            self.spare_copy(target, 0)?;
        }
        self.change_buffer(target, |buffer| {
            let mut store = buffer.unmapped()?;
            let size = store.bytes.len();
            store.map(0..size, flags)
        })
    }

    /// `glMapBufferRange`
    pub(crate) fn map_buffer_range(
        &mut self,
        target: BufferTarget,
        offset: usize,
        length: usize,
        bits: u32,
    ) -> Result<usize> {
        if bits & GL_MAP_WRITE_BIT != 0 && bits & GL_MAP_INVALIDATE_BUFFER_BIT == 0 {
            self.spare_copy(target, length)?;
        }
        self.change_buffer(target, |buffer| buffer.unmapped()?.map_range(offset, length, bits))
    }

    /// `glFlushMappedBufferRange`. The writes are in place already.
    pub(crate) fn flush_mapped_buffer_range(&mut self, target: BufferTarget, offset: usize, length: usize) -> Result {
        let Mapping { range, flags, .. } = self.bound_buffer(target)?.store().mapping.clone().unwrap_or_default();
        let is_explicit = flags.intersects(MapFlags::FLUSH_EXPLICIT);
        ensure!(is_explicit, InvalidOperation, "the buffer is not mapped with GL_MAP_FLUSH_EXPLICIT_BIT");
        let fits = offset.saturating_add(length) <= range.len();
        ensure!(fits, InvalidValue, "{length} bytes at offset {offset} do not fit a mapping of {}", range.len());
        Ok(())
    }

    /// `glUnmapBuffer`
    pub(crate) fn unmap_buffer(&mut self, target: BufferTarget) -> Result {
        let buffer = self.bound_buffer(target)?;
        let mut store = buffer.store();
        let mapping =
            store.mapping.take().ok_or_else(|| gl_error!(InvalidOperation, "buffer {} is not mapped", buffer.name))?;
        if mapping.flags.intersects(MapFlags::WRITE) {
            buffer.note_change();
        }
        Ok(())
    }

    /// `glGetBufferPointerv`
    pub(crate) fn get_buffer_pointer(&self, target: BufferTarget) -> Result<usize> {
        Ok(self.bound_buffer(target)?.store().mapping.as_ref().map_or(0, |mapping| mapping.address))
    }
}

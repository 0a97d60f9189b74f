//! The pixels that a command is given or asked for: in the caller's memory, or in a pixel buffer object.

use std::sync::Arc;

use super::{Bytes, Encoding, Extent, Layout, PixelFormat, PixelImage, PixelType, PixelWriter, SignedRule, Storage};
use crate::BufferTarget;
use crate::buffer::Buffer;
use crate::prelude::*;

/// Where a command reads from.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum PixelData<'a> {
    /// Nowhere: a texture gets its size but no texels, and other commands draw or store nothing.
    Absent,
    /// The caller's bytes.
    Memory(&'a [u8]),
    /// This many bytes into the bound pixel unpack buffer.
    Buffer(usize),
}

/// Where a command writes to.
#[derive(Debug)]
#[non_exhaustive]
pub enum PixelDataMut<'a> {
    /// Nowhere: the command only checks its other arguments.
    Absent,
    /// The caller's bytes.
    Memory(&'a mut [u8]),
    /// This many bytes into the bound pixel pack buffer.
    Buffer(usize),
}

/// Pixels for a command to read. The unpack modes say how the rows lie: at first the bottom row leads, and each
/// starts on a multiple of four bytes.
#[derive(Clone, Copy, Debug)]
pub struct Pixels<'a> {
    /// The components of a pixel.
    pub format: PixelFormat,
    /// The type of a component, or of a packed pixel.
    pub kind: PixelType,
    /// Where they are.
    pub data: PixelData<'a>,
}

/// Room for a command to write pixels to. The pack modes say how the rows lie.
#[derive(Debug)]
pub struct PixelsMut<'a> {
    /// The components of a pixel.
    pub format: PixelFormat,
    /// The type of a component, or of a packed pixel.
    pub kind: PixelType,
    /// Where they go.
    pub data: PixelDataMut<'a>,
}

impl<'a> Pixels<'a> {
    /// Pixels in a slice of numbers, or of arrays of numbers.
    pub fn new<T: bytemuck::Pod>(format: PixelFormat, kind: PixelType, data: &'a [T]) -> Self {
        Self { format, kind, data: PixelData::Memory(bytemuck::cast_slice(data)) }
    }

    /// Pixels of a byte each of red, green, blue and alpha.
    pub fn rgba8(data: &'a [[u8; 4]]) -> Self {
        Self::new(PixelFormat::Rgba, PixelType::UnsignedByte, data)
    }
}

impl<'a> PixelsMut<'a> {
    /// Room in a slice of numbers, or of arrays of numbers.
    pub fn new<T: bytemuck::Pod>(format: PixelFormat, kind: PixelType, data: &'a mut [T]) -> Self {
        Self { format, kind, data: PixelDataMut::Memory(bytemuck::cast_slice_mut(data)) }
    }

    /// Room for pixels of a byte each of red, green, blue and alpha.
    pub fn rgba8(data: &'a mut [[u8; 4]]) -> Self {
        Self::new(PixelFormat::Rgba, PixelType::UnsignedByte, data)
    }
}

/// Out of the GL, or into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// To the program's memory.
    Pack,
    /// From it.
    Unpack,
}

impl Direction {
    fn buffer_target(self) -> BufferTarget {
        match self {
            Self::Pack => BufferTarget::PixelPack,
            Self::Unpack => BufferTarget::PixelUnpack,
        }
    }
}

pub(super) fn check_len(needed: usize, available: usize) -> Result {
    ensure!(needed <= available, InvalidOperation, "the pixels span {needed} bytes, and there are {available}");
    Ok(())
}

fn check_offset(offset: usize, kind: PixelType) -> Result {
    ensure!(
        offset.is_multiple_of(kind.element_bytes()),
        InvalidOperation,
        "the offset {offset} is not a multiple of the size of {kind}"
    );
    Ok(())
}

fn no_buffer(direction: Direction) -> Error {
    gl_error!(InvalidOperation, "no buffer is bound to {}", direction.buffer_target())
}

impl Context {
    /// Whether a C caller's pointer is an offset into a buffer object.
    pub(crate) fn has_pixel_buffer(&self, direction: Direction) -> bool {
        self.buffer.bound(direction.buffer_target()).is_some()
    }

    /// How many bytes a C caller's pointer must lead to.
    pub(crate) fn pixel_span(
        &self,
        direction: Direction,
        format: PixelFormat,
        kind: PixelType,
        extent: Extent,
    ) -> Result<usize> {
        Ok(self.client_layout(direction, format, kind, extent)?.byte_len())
    }

    fn client_layout(
        &self,
        direction: Direction,
        format: PixelFormat,
        kind: PixelType,
        extent: Extent,
    ) -> Result<Layout> {
        let storage = match direction {
            Direction::Pack => &self.pixel_store.pack,
            Direction::Unpack => &self.pixel_store.unpack,
        };
        let signed_rule = if self.api().is_at_least(3, 0) { SignedRule::Symmetric } else { SignedRule::Offset };
        Layout::new(Encoding::new(format, kind)?, extent, &Storage { signed_rule, ..*storage })
    }

    /// The image that the unpack modes find in `pixels`, or `None` if they are absent.
    pub(crate) fn unpack<'a>(&self, pixels: Pixels<'a>, extent: Extent) -> Result<Option<PixelImage<'a>>> {
        let layout = self.client_layout(Direction::Unpack, pixels.format, pixels.kind, extent)?;
        if let PixelData::Buffer(offset) = pixels.data {
            check_offset(offset, pixels.kind)?;
        }
        self.unpack_bytes(pixels.data, layout.byte_len())?.map(|bytes| PixelImage::new(layout, bytes)).transpose()
    }

    /// Exactly `len` bytes, with no storage mode applied.
    pub(crate) fn unpack_bytes<'a>(&self, data: PixelData<'a>, len: usize) -> Result<Option<Bytes<'a>>> {
        match data {
            PixelData::Absent => Ok(None),
            PixelData::Memory(bytes) => check_len(len, bytes.len()).map(|()| Some(Bytes::Borrowed(&bytes[..len]))),
            PixelData::Buffer(offset) => {
                let buffer =
                    self.buffer.bound(BufferTarget::PixelUnpack).ok_or_else(|| no_buffer(Direction::Unpack))?;
                let contents = buffer.contents()?;
                let start = offset.min(contents.len());
                check_len(len, contents.len() - start)?;
                let (bytes, first) = contents.allocation();
                Ok(Some(Bytes::Shared(bytes.clone(), first + start..first + start + len)))
            }
        }
    }

    /// [`Self::listed`] for a command that reads an image, which is copied only if a list is being compiled.
    pub(crate) fn listed_with_image(
        &mut self,
        image: Option<PixelImage<'_>>,
        body: impl Fn(&mut Self, Option<&PixelImage>) -> Result + Send + Sync + 'static,
    ) -> Result {
        if self.is_compiling() {
            let image = image.map(PixelImage::into_owned).transpose()?;
            return self.listed(move |gl| body(gl, image.as_ref()));
        }
        self.outside_begin()?;
        self.flush_vertices();
        body(self, image.as_ref())
    }

    /// Lets `write` store an image where the pack modes put it.
    pub(crate) fn pack(
        &self,
        pixels: PixelsMut<'_>,
        extent: Extent,
        write: impl FnOnce(&mut PixelWriter) -> Result,
    ) -> Result {
        self.pack_destination(pixels, extent)?.write(write)
    }

    /// `pack` in two steps, for a writer that needs the context.
    pub(crate) fn pack_destination<'a>(&self, pixels: PixelsMut<'a>, extent: Extent) -> Result<Destination<'a>> {
        let layout = self.client_layout(Direction::Pack, pixels.format, pixels.kind, extent)?;
        if let PixelDataMut::Buffer(offset) = pixels.data {
            check_offset(offset, pixels.kind)?;
        }
        Ok(Destination { layout, data: pixels.data, buffer: self.buffer.bound(BufferTarget::PixelPack).cloned() })
    }

    /// Lets `write` store exactly `len` bytes, with no storage mode applied.
    pub(crate) fn pack_bytes(&self, data: PixelDataMut<'_>, len: usize, write: impl FnOnce(&mut [u8])) -> Result {
        with_room(data, self.buffer.bound(BufferTarget::PixelPack), len, |bytes| {
            write(bytes);
            Ok(())
        })
    }
}

pub(crate) struct Destination<'a> {
    layout: Layout,
    data: PixelDataMut<'a>,
    buffer: Option<Arc<Buffer>>,
}

impl Destination<'_> {
    pub fn write(self, write: impl FnOnce(&mut PixelWriter) -> Result) -> Result {
        let Self { layout, data, buffer } = self;
        with_room(data, buffer.as_ref(), layout.byte_len(), |bytes| write(&mut PixelWriter::new(layout, bytes)?))
    }
}

fn with_room(
    data: PixelDataMut<'_>,
    buffer: Option<&Arc<Buffer>>,
    len: usize,
    write: impl FnOnce(&mut [u8]) -> Result,
) -> Result {
    let checked = |bytes: &mut [u8]| check_len(len, bytes.len()).and_then(|()| write(&mut bytes[..len]));
    match data {
        PixelDataMut::Absent => Ok(()),
        PixelDataMut::Memory(bytes) => checked(bytes),
        PixelDataMut::Buffer(offset) => buffer
            .ok_or_else(|| no_buffer(Direction::Pack))?
            .modify(|bytes| checked(bytes.get_mut(offset..).unwrap_or_default()))?,
    }
}

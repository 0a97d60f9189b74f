//! Images together with the way to sample them.

use std::fmt;
use std::sync::Arc;

use super::lowp::QuadCache;
use crate::memory::{Image, Number, Packing, TexelFormat};
use crate::state::{Combiner, MAX_BUFFER_TEXELS, Sampler, Swizzle, TextureKind};

/// An enabled unit with a complete texture.
#[derive(Clone, Debug)]
pub struct TextureUnit {
    pub texture: Arc<Texture>,
    /// The unit's and the texture's, added.
    pub lod_bias: f32,
    /// `None` passes the previous colour on; other units may still read this one's texture.
    pub combiner: Option<Combiner>,
}

/// Keep it from draw to draw: the renderer prepares the images that it samples often.
#[derive(Debug)]
pub struct Texture {
    pub(crate) kind: TextureKind,
    pub(crate) images: Vec<Arc<Image>>,
    pub(crate) sampler: Sampler,
    pub(super) quads: QuadCache,
    pub(super) buffer: Option<TexelBuffer>,
}

/// The texels of a buffer texture, which stay in the buffer.
pub(super) struct TexelBuffer {
    packing: Packing,
    bytes: Arc<dyn AsRef<[u8]> + Send + Sync>,
}

impl TexelBuffer {
    pub fn bytes(&self) -> &[u8] {
        (*self.bytes).as_ref()
    }

    pub fn texels(&self) -> u32 {
        (self.bytes().len() / self.packing.bytes()).min(MAX_BUFFER_TEXELS as usize) as u32
    }
}

impl fmt::Debug for TexelBuffer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "TexelBuffer({:?}, {} texels)", self.packing, self.texels())
    }
}

impl Texture {
    /// `images` are the levels that sampling may use, from the base level down, all of one format.
    /// A cube map has six images a level, in the order +x, -x, +y, -y, +z, -z.
    pub fn new(kind: TextureKind, images: Vec<Arc<Image>>, sampler: Sampler) -> Self {
        Self { kind, quads: QuadCache::new(kind, &images, &sampler), images, sampler, buffer: None }
    }

    /// A buffer texture. `swizzle` spreads its luminance or intensity.
    pub fn of_buffer(packing: Packing, swizzle: [Swizzle; 4], bytes: Arc<dyn AsRef<[u8]> + Send + Sync>) -> Self {
        let empty = Self::new(TextureKind::Buffer, Vec::new(), Sampler { swizzle, ..Sampler::default() });
        Self { buffer: Some(TexelBuffer { packing, bytes }), ..empty }
    }

    /// `None` if it has neither an image nor a buffer.
    pub(super) fn format(&self) -> Option<TexelFormat> {
        let of_buffer = self.buffer.as_ref().map(|buffer| TexelFormat::Packed(buffer.packing));
        of_buffer.or(self.images.first().map(|base| base.format()))
    }

    pub(super) fn is_seamless(&self) -> bool {
        self.kind == TextureKind::Cube { seamless: true }
    }

    /// Whether its images have layers along their last axis.
    pub(super) fn is_array(&self) -> bool {
        matches!(self.kind, TextureKind::LineArray | TextureKind::PlaneArray)
    }

    /// Whether its colours lie from 0 to 1, so that 16 bits a channel hold them.
    pub(crate) fn suits_fixed_function(&self) -> bool {
        self.format().is_none_or(|format| {
            format == TexelFormat::Depth || matches!(format.packing().number, Number::Unorm | Number::Srgb)
        })
    }

    pub fn kind(&self) -> TextureKind {
        self.kind
    }

    pub fn images(&self) -> &[Arc<Image>] {
        &self.images
    }

    pub fn sampler(&self) -> &Sampler {
        &self.sampler
    }
}

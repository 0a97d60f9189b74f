//! Images together with the way to sample them.

use std::sync::Arc;

use super::QuadCache;
use crate::memory::Image;
use crate::state::{Combiner, Sampler, TextureKind};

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
    pub(crate) quads: QuadCache,
}

impl Texture {
    /// `images` are the levels that sampling may use, from the base level down, all of one format.
    /// A cube map has six images a level, in the order +x, -x, +y, -y, +z, -z.
    pub fn new(kind: TextureKind, images: Vec<Arc<Image>>, sampler: Sampler) -> Self {
        Self { kind, quads: QuadCache::new(kind, &images, &sampler), images, sampler }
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

//! What travels with a draw for its shaders.

use std::ops::Range;
use std::sync::Arc;

use ferrogl_shader::{Blocks, TextureShape};

use crate::sampler::{self, BoundTexture};

/// A shader, with its uniforms and textures. Two are equal if they share both.
#[derive(Debug)]
pub struct Bound<T> {
    pub shader: Arc<T>,
    pub resources: Arc<Resources>,
}

impl<T> Clone for Bound<T> {
    fn clone(&self) -> Self {
        Self { shader: Arc::clone(&self.shader), resources: Arc::clone(&self.resources) }
    }
}

impl<T> PartialEq for Bound<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.shader, &other.shader) && Arc::ptr_eq(&self.resources, &other.resources)
    }
}

/// Both lists are in the order of the numbers that the shaders use.
#[derive(Clone, Debug, Default)]
pub struct Resources {
    pub blocks: Vec<UniformBlock>,
    /// `None` is an incomplete texture.
    pub textures: Vec<Option<BoundTexture>>,
}

/// What lies past the end of the bytes reads as zero.
#[derive(Clone, Debug, Default)]
pub struct UniformBlock {
    pub bytes: Arc<Vec<u8>>,
    pub range: Range<usize>,
}

impl Blocks for Resources {
    fn block(&self, index: u8) -> &[u8] {
        let Some(UniformBlock { bytes, range }) = self.blocks.get(usize::from(index)) else { return &[] };
        bytes.get(range.start..range.end.min(bytes.len())).unwrap_or_default()
    }

    fn texture_side(&self, sampler: u8, shape: TextureShape, level: u32, axis: u8) -> u32 {
        sampler::side(self.textures.get(usize::from(sampler)).and_then(Option::as_ref), shape, level, axis)
    }
}

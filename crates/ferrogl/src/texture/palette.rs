//! Paletted textures. They keep their indices, and are coloured when they are next sampled.

use super::TextureTarget;
use super::shape::Shape;
use super::target::TARGETS;
use super::texels::{Texels, new_image};
use crate::format::{Base, InternalFormat};
use crate::pixel::quantize;
use crate::pixel::table::ColorTable;
use crate::prelude::*;
use std::sync::Arc;

gl_enum! {
    /// The palette of a bound texture, a proxy for one, or the palette that all textures can share.
    pub enum PaletteTarget: "a texture palette" {
        Texture1D = GL_TEXTURE_1D,
        Texture2D = GL_TEXTURE_2D,
        Texture3D = GL_TEXTURE_3D,
        CubeMap = GL_TEXTURE_CUBE_MAP,
        Shared = GL_SHARED_TEXTURE_PALETTE_EXT,
        Proxy1D = GL_PROXY_TEXTURE_1D,
        Proxy2D = GL_PROXY_TEXTURE_2D,
        Proxy3D = GL_PROXY_TEXTURE_3D,
        ProxyCubeMap = GL_PROXY_TEXTURE_CUBE_MAP,
    }
}

impl PaletteTarget {
    pub(crate) fn is_proxy(self) -> bool {
        self >= Self::Proxy1D
    }

    fn texture(self) -> Option<TextureTarget> {
        match self {
            Self::Texture1D | Self::Proxy1D => Some(TextureTarget::Texture1D),
            Self::Texture2D | Self::Proxy2D => Some(TextureTarget::Texture2D),
            Self::Texture3D | Self::Proxy3D => Some(TextureTarget::Texture3D),
            Self::CubeMap | Self::ProxyCubeMap => Some(TextureTarget::CubeMap),
            Self::Shared => None,
        }
    }
}

/// The palettes that belong to a context.
#[derive(Default)]
pub(super) struct Palettes {
    shared: Arc<ColorTable>,
    proxies: [Arc<ColorTable>; TARGETS],
}

impl Context {
    pub(crate) fn palette(&self, target: PaletteTarget) -> Arc<ColorTable> {
        match target.texture() {
            None => self.texture.palettes.shared.clone(),
            Some(texture) if target.is_proxy() => self.texture.palettes.proxies[texture as usize].clone(),
            Some(texture) => self.texture.bound(texture).lock().palette.clone().unwrap_or_default(),
        }
    }

    /// Textures notice the change by the new `Arc`.
    pub(crate) fn set_palette(&mut self, target: PaletteTarget, table: Arc<ColorTable>) {
        match target.texture() {
            None => self.texture.palettes.shared = table,
            Some(texture) if target.is_proxy() => self.texture.palettes.proxies[texture as usize] = table,
            Some(texture) => self.texture.bound(texture).lock().palette = Some(table),
        }
        self.dirty |= Dirty::TEXTURE;
    }

    /// The shared palette, if it takes the place of the textures' own.
    pub(super) fn shared_palette(&self) -> Option<Arc<ColorTable>> {
        self.enabled(Capability::SharedTexturePalette).then(|| self.texture.palettes.shared.clone())
    }
}

pub(super) fn base(table: &ColorTable) -> Base {
    table.format.map_or(Base::Rgba, InternalFormat::base)
}

/// Looks indices up. The bits of an index that are beyond the palette's size do not count.
pub(super) fn apply(table: &ColorTable, indices: &Texels) -> Result<Texels> {
    let format = match base(table) {
        Base::Luminance => InternalFormat::Luminance,
        Base::LuminanceAlpha => InternalFormat::LuminanceAlpha,
        Base::Intensity => InternalFormat::Intensity,
        _ => InternalFormat::Rgba,
    };
    let shape = Shape { format, ..indices.shape };
    let word = |entry: &[f32; 4]| u32::from_le_bytes(entry.map(|component| quantize(component, 255) as u8));
    let colors = try_collected(table.entries.iter().map(word))?;
    let (mut image, mask) = (new_image(&shape)?, colors.len().saturating_sub(1));
    for (texel, &index) in image.words_mut().iter_mut().zip(indices.image.words()) {
        *texel = colors.get(index as usize & mask).copied().unwrap_or(0);
    }
    Ok(Texels { shape, image: Arc::new(image), extra: Vec::new() })
}

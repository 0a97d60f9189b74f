//! Pbuffers as textures. The program may not draw on one while it is bound, so a copy serves.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use ferrogl::consts::GL_READ_FRAMEBUFFER_BINDING;
use ferrogl::{Drawable, FramebufferTarget, ImageTarget, InternalFormat, TextureTarget};

use super::*;
use crate::winsys::{Gl, Surfaces};

/// What a pbuffer was told about its use as a texture.
pub struct TextureUse {
    pub format: i32,
    pub target: i32,
    pub has_mipmaps: bool,
    is_bound: AtomicBool,
}

impl Default for TextureUse {
    fn default() -> Self {
        Self { format: NO_TEXTURE, target: NO_TEXTURE, has_mipmaps: false, is_bound: false.into() }
    }
}

impl TextureUse {
    /// Whether the attributes go together, and with a pbuffer of this config.
    pub fn check(&self, config: &EglConfig) -> Result {
        ensure((self.format == NO_TEXTURE) == (self.target == NO_TEXTURE), BAD_MATCH)?;
        ensure(self.format == NO_TEXTURE || config.binds_as(self.format), BAD_ATTRIBUTE)
    }

    /// Defines the texture that is bound to `GL_TEXTURE_2D`.
    fn copy(&self, gl: &mut Gl, pbuffer: &Drawable, current: Option<&Surfaces>) -> ferrogl::Result {
        let format = if self.format == TEXTURE_RGBA { InternalFormat::Rgba } else { InternalFormat::Rgb };
        let framebuffer = gl.get(GL_READ_FRAMEBUFFER_BINDING)?.integers().next().unwrap_or(0);
        gl.bind_framebuffer(FramebufferTarget::Read, 0)?;
        gl.bind_drawables(Some((current.map_or(pbuffer, |current| &current.draw.drawable), pbuffer)));
        let copied = gl.copy_tex_image(ImageTarget::Texture2D, 0, format, [0, 0], pbuffer.size(), false);
        gl.bind_drawables(current.map(|current| (&current.draw.drawable, &current.read.drawable)));
        gl.bind_framebuffer(FramebufferTarget::Read, framebuffer as u32).and(copied)?;
        if self.has_mipmaps { gl.generate_mipmap(TextureTarget::Texture2D) } else { Ok(()) }
    }
}

fn find_texture(display: Handle, surface: Handle, buffer: i32) -> Result<std::sync::Arc<EglSurface>> {
    let found = find_surface(display, surface)?;
    ensure(buffer == BACK_BUFFER, BAD_PARAMETER)?;
    ensure(found.surface.is_pbuffer(), BAD_SURFACE)?;
    ensure(found.texture.format != NO_TEXTURE, BAD_MATCH).map(|()| found)
}

/// With no current context it does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn eglBindTexImage(display: Handle, surface: Handle, buffer: i32) -> Boolean {
    attempt(|| {
        let (found, current) = (find_texture(display, surface, buffer)?, winsys::current_surfaces());
        ensure(!found.texture.is_bound.load(Relaxed), BAD_ACCESS)?;
        if let Some(copied) = winsys::with_gl(|gl| found.texture.copy(gl, &found.surface.drawable, current.as_ref())) {
            copied
                .map_err(|error| if error.code() == ferrogl::ErrorCode::OutOfMemory { BAD_ALLOC } else { BAD_MATCH })?;
            found.texture.is_bound.store(true, Relaxed);
        }
        Ok(())
    })
}

/// The texture keeps its copy.
#[unsafe(no_mangle)]
pub extern "C" fn eglReleaseTexImage(display: Handle, surface: Handle, buffer: i32) -> Boolean {
    attempt(|| find_texture(display, surface, buffer).map(|found| found.texture.is_bound.store(false, Relaxed)))
}

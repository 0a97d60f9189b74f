//! Pbuffers as textures. The texture gets a copy, and another whenever its context has drawn on the pbuffer since.

use std::sync::Mutex;

use ferrogl::consts::{GL_READ_FRAMEBUFFER_BINDING, GL_TEXTURE_BINDING_2D};
use ferrogl::{Drawable, FramebufferTarget, ImageTarget, InternalFormat, TextureTarget};

use super::*;
use crate::winsys::{Gl, Names, Surfaces, lock};

/// What a pbuffer was told about its use as a texture.
pub struct TextureUse {
    pub format: i32,
    pub target: i32,
    pub has_mipmaps: bool,
    bound: Mutex<Option<Bound>>,
}

#[derive(Clone, Copy)]
struct Bound {
    context: Handle,
    texture: u32,
}

fn binding(gl: &Gl, name: u32) -> ferrogl::Result<u32> {
    Ok(gl.get(name)?.integers().next().unwrap_or(0) as u32)
}

impl Default for TextureUse {
    fn default() -> Self {
        Self { format: NO_TEXTURE, target: NO_TEXTURE, has_mipmaps: false, bound: Mutex::default() }
    }
}

impl TextureUse {
    /// Whether the attributes go together, and with a pbuffer of this config.
    pub fn check(&self, config: &EglConfig) -> Result {
        ensure((self.format == NO_TEXTURE) == (self.target == NO_TEXTURE), BAD_MATCH)?;
        ensure(self.format == NO_TEXTURE || config.binds_to_textures(), BAD_ATTRIBUTE)
    }

    /// Defines the texture that is bound to `GL_TEXTURE_2D`.
    fn copy(&self, gl: &mut Gl, pbuffer: &Drawable, current: Option<&Surfaces>) -> ferrogl::Result {
        let has_alpha = pbuffer.config().color.bits()[3] > 0;
        let format = if self.format == TEXTURE_RGBA && has_alpha { InternalFormat::Rgba } else { InternalFormat::Rgb };
        let framebuffer = binding(gl, GL_READ_FRAMEBUFFER_BINDING)?;
        gl.bind_framebuffer(FramebufferTarget::Read, 0)?;
        gl.bind_drawables(Some((current.map_or(pbuffer, |current| &current.draw.drawable), pbuffer)));
        let copied = gl.copy_tex_image(ImageTarget::Texture2D, 0, format, [0, 0], pbuffer.size(), false);
        gl.bind_drawables(current.map(|current| (&current.draw.drawable, &current.read.drawable)));
        gl.bind_framebuffer(FramebufferTarget::Read, framebuffer).and(copied)?;
        if self.has_mipmaps { gl.generate_mipmap(TextureTarget::Texture2D) } else { Ok(()) }
    }
}

/// Called after a change of what is current, with what was current before.
pub fn refresh_texture(before: Names) -> Option<()> {
    let (found, now) = (handles::get::<EglSurface>(before.draw)?, current_names());
    let bound = lock(&found.texture.bound).filter(|bound| bound.context == now.context && before.draw != now.draw)?;
    let current = winsys::current_surfaces();
    let refresh = |gl: &mut Gl| {
        if bound.texture != 0 && !gl.is_texture(bound.texture)? {
            return Ok(());
        }
        let programs = binding(gl, GL_TEXTURE_BINDING_2D)?;
        gl.bind_texture(TextureTarget::Texture2D, bound.texture)?;
        let copied = found.texture.copy(gl, &found.surface.drawable, current.as_ref());
        gl.bind_texture(TextureTarget::Texture2D, programs).and(copied)
    };
    winsys::with_gl(refresh)?.ok()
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
        ensure(lock(&found.texture.bound).is_none(), BAD_ACCESS)?;
        let bind = |gl: &mut Gl| {
            found.texture.copy(gl, &found.surface.drawable, current.as_ref())?;
            binding(gl, GL_TEXTURE_BINDING_2D)
        };
        let code =
            |error: ferrogl::Error| if error.code() == ferrogl::ErrorCode::OutOfMemory { BAD_ALLOC } else { BAD_MATCH };
        let texture = winsys::with_gl(bind).transpose().map_err(code)?;
        *lock(&found.texture.bound) = texture.map(|texture| Bound { context: current_names().context, texture });
        Ok(())
    })
}

/// The texture keeps its copy.
#[unsafe(no_mangle)]
pub extern "C" fn eglReleaseTexImage(display: Handle, surface: Handle, buffer: i32) -> Boolean {
    attempt(|| find_texture(display, surface, buffer).map(|found| *lock(&found.texture.bound) = None))
}

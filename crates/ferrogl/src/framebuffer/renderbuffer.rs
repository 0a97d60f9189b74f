//! Renderbuffers.

use super::attachment::Attachment;
use crate::prelude::*;
use crate::texture::{Base, Component, InternalFormat};
use ferrogl_raster::{MAX_SIDE, SAMPLES, Surface, SurfaceFormat};
use std::sync::Arc;

pub(crate) type SharedRenderbuffers = Names<Arc<Renderbuffer>>;

/// The surfaces that hold one image.
#[derive(Clone, Default)]
pub(crate) struct Surfaces {
    /// For colours or depths.
    pub main: Option<Arc<Surface>>,
    pub stencil: Option<Arc<Surface>>,
}

impl Surfaces {
    pub fn new(format: InternalFormat, size: [u32; 2], multisampled: bool) -> Result<Self> {
        let create = |wanted: Option<SurfaceFormat>| {
            let surface = wanted.filter(|_| !size.contains(&0)).map(|wanted| Surface::new(wanted, size, multisampled));
            surface
                .transpose()
                .map_err(|_| gl_error!(OutOfMemory, "there is no room for {}×{} {format}", size[0], size[1]))
        };
        let stencil = format.base().has_stencil().then_some(SurfaceFormat::Stencil);
        Ok(Self { main: create(format.surface_format())?, stencil: create(stencil)? })
    }

    pub fn iter(&self) -> impl Iterator<Item = &Arc<Surface>> {
        self.main.iter().chain(&self.stencil)
    }
}

/// What completeness needs to know of an attached image.
#[derive(Clone, Copy)]
pub(super) struct Description {
    pub format: InternalFormat,
    pub size: [u32; 2],
    pub multisampled: bool,
}

pub(crate) struct Renderbuffer {
    pub(super) name: u32,
    /// `None` until it is given storage.
    pub(super) storage: Lock<Option<(Description, Surfaces)>>,
}

impl Renderbuffer {
    pub(super) fn description(&self) -> Option<Description> {
        self.storage.lock().as_ref().map(|(description, _)| *description)
    }
}

impl Context {
    /// `glGenRenderbuffers`
    pub fn gen_renderbuffers(&mut self, names: &mut [u32]) -> Result {
        self.outside_begin()?;
        self.shared.renderbuffers().generate(names);
        Ok(())
    }

    /// `glIsRenderbuffer`
    pub fn is_renderbuffer(&self, name: u32) -> Result<bool> {
        self.outside_begin()?;
        Ok(self.shared.renderbuffers().get(name).is_some())
    }

    /// `glBindRenderbufferEXT`. Any unused name becomes a renderbuffer.
    pub fn bind_renderbuffer(&mut self, name: u32) -> Result {
        self.outside_begin()?;
        let create = || Arc::new(Renderbuffer { name, storage: Lock::new(None) });
        self.framebuffer.renderbuffer =
            (name != 0).then(|| self.shared.renderbuffers().get_or_insert_with(name, create).clone());
        Ok(())
    }

    /// `glBindRenderbuffer`, which takes only generated names.
    #[doc(hidden)]
    pub fn bind_generated_renderbuffer(&mut self, name: u32) -> Result {
        let is_known = name == 0 || self.shared.renderbuffers().is_used(name);
        ensure!(is_known, InvalidOperation, "{name} is not a name from glGenRenderbuffers");
        self.bind_renderbuffer(name)
    }

    /// `glDeleteRenderbuffers`
    pub fn delete_renderbuffers(&mut self, names: &[u32]) -> Result {
        self.outside_begin()?;
        for &name in names {
            let Some(deleted) = self.shared.renderbuffers().remove(name) else { continue };
            self.forget_label(crate::ObjectKind::Renderbuffer, name);
            self.framebuffer.renderbuffer.take_if(|bound| Arc::ptr_eq(bound, &deleted));
            self.detach(|attached| matches!(attached, Attachment::Renderbuffer(each) if Arc::ptr_eq(each, &deleted)));
        }
        Ok(())
    }

    /// `glRenderbufferStorage`, and `glRenderbufferStorageMultisample`. One to four samples give four.
    pub fn renderbuffer_storage(&mut self, format: InternalFormat, size: [u32; 2], samples: u32) -> Result {
        self.outside_begin()?;
        let is_color = format.is_color_renderable() && !format.is_component_count();
        let is_renderable = is_color || matches!(format.base(), Base::Depth | Base::DepthStencil | Base::Stencil);
        ensure!(is_renderable, InvalidEnum, "{format} is not a format of renderbuffers");
        let [width, height] = size;
        ensure!(width.max(height) <= MAX_SIDE, InvalidValue, "{width}×{height} is larger than {MAX_SIDE} a side");
        ensure!(samples as usize <= SAMPLES, InvalidValue, "{samples} samples are more than GL_MAX_SAMPLES, {SAMPLES}");
        let renderbuffer = self.bound_renderbuffer()?.clone();
        let description = Description { format, size, multisampled: samples > 0 };
        let surfaces = Surfaces::new(format, size, description.multisampled)?;
        self.framebuffers_changed();
        *renderbuffer.storage.lock() = Some((description, surfaces));
        Ok(())
    }

    /// `glGetRenderbufferParameter`. `name` is one of [`consts`](crate::consts).
    pub fn get_renderbuffer_parameter(&self, name: u32) -> Result<Value> {
        self.outside_begin()?;
        let storage = self.bound_renderbuffer()?.description();
        let bits = |component| storage.map_or(0, |storage| storage.bits(component)).into();
        Ok(match name {
            GL_RENDERBUFFER_WIDTH => storage.map_or(0, |storage| storage.size[0]).into(),
            GL_RENDERBUFFER_HEIGHT => storage.map_or(0, |storage| storage.size[1]).into(),
            GL_RENDERBUFFER_INTERNAL_FORMAT => storage.map_or(InternalFormat::Rgba, |storage| storage.format).into(),
            GL_RENDERBUFFER_SAMPLES => storage.filter(|storage| storage.multisampled).map_or(0, |_| SAMPLES).into(),
            GL_RENDERBUFFER_RED_SIZE => bits(Component::Red),
            GL_RENDERBUFFER_GREEN_SIZE => bits(Component::Green),
            GL_RENDERBUFFER_BLUE_SIZE => bits(Component::Blue),
            GL_RENDERBUFFER_ALPHA_SIZE => bits(Component::Alpha),
            GL_RENDERBUFFER_DEPTH_SIZE => bits(Component::Depth),
            GL_RENDERBUFFER_STENCIL_SIZE => bits(Component::Stencil),
            _ => return Err(Error::bad_enum(name, "a renderbuffer parameter")),
        })
    }

    fn bound_renderbuffer(&self) -> Result<&Arc<Renderbuffer>> {
        self.framebuffer.renderbuffer.as_ref().ok_or_else(|| gl_error!(InvalidOperation, "no renderbuffer is bound"))
    }
}

impl Description {
    /// As a framebuffer has them, where luminance and intensity are red.
    pub fn bits(&self, component: Component) -> u8 {
        let red = [Component::Red, Component::Luminance, Component::Intensity];
        if component == Component::Red {
            red.map(|each| self.format.bits(each)).iter().sum()
        } else {
            self.format.bits(component)
        }
    }
}

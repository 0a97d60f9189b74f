//! Renderbuffers.

use super::attachment::{Attachment, Description};
use crate::format::{Component, InternalFormat, Naming, Surfaces};
use crate::prelude::*;
use ferrogl_raster::{MAX_SIDE, SAMPLES};
use std::sync::Arc;

pub(crate) type SharedRenderbuffers = Names<Arc<Renderbuffer>>;

pub(crate) struct Renderbuffer {
    pub(super) name: u32,
    /// `None` until it is given storage.
    storage: Lock<Option<Storage>>,
}

struct Storage {
    description: Description,
    surfaces: Surfaces,
}

impl Renderbuffer {
    pub(super) fn description(&self) -> Option<Description> {
        self.storage.lock().as_ref().map(|storage| storage.description)
    }

    pub(super) fn surfaces(&self) -> Surfaces {
        self.storage.lock().as_ref().map(|storage| storage.surfaces.clone()).unwrap_or_default()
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

    /// `glBindRenderbuffer`, which outside OpenGL ES takes only generated names.
    pub(crate) fn bind_generated_renderbuffer(&mut self, name: u32) -> Result {
        let is_known = name == 0 || self.api().is_es() || self.shared.renderbuffers().is_used(name);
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
        self.check_renderable(format)?;
        let [width, height] = size;
        ensure!(width.max(height) <= MAX_SIDE, InvalidValue, "{width}×{height} is larger than {MAX_SIDE} a side");
        let most = self.most_samples(format);
        if samples as usize > most {
            // The code changed when the limit came to depend on the format.
            let code = if self.api().is_at_least(3, 0) && (self.api().is_es() || format.is_integer()) {
                ErrorCode::InvalidOperation
            } else {
                ErrorCode::InvalidValue
            };
            return Err(Error::new(code, format_args!("{format} can have {most} samples, and not {samples}")));
        }
        let renderbuffer = self.bound_renderbuffer()?.clone();
        let description =
            Description { format, size, multisampled: samples > 0, fixed_sample_locations: true, layers: None };
        let surfaces = Surfaces::new(format, size, description.multisampled)?;
        self.framebuffers_changed();
        *renderbuffer.storage.lock() = Some(Storage { description, surfaces });
        Ok(())
    }

    /// `glGetRenderbufferParameter`. `name` is one of [`consts`](crate::consts).
    pub fn get_renderbuffer_parameter(&self, name: u32) -> Result<Value> {
        self.outside_begin()?;
        let storage = self.bound_renderbuffer()?.description();
        let bits = |component| storage.map_or(0, |storage| storage.format.attachment_bits(component)).into();
        let initial = if self.api().is_es() { InternalFormat::Rgba4 } else { InternalFormat::Rgba };
        Ok(match name {
            GL_RENDERBUFFER_WIDTH => storage.map_or(0, |storage| storage.size[0]).into(),
            GL_RENDERBUFFER_HEIGHT => storage.map_or(0, |storage| storage.size[1]).into(),
            GL_RENDERBUFFER_INTERNAL_FORMAT => storage.map_or(initial, |storage| storage.format).into(),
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

    fn check_renderable(&self, format: InternalFormat) -> Result {
        let is_named_well = match format.naming() {
            Naming::Sized => true,
            Naming::Unsized => !self.api().is_es(),
            Naming::Count | Naming::Generic => false,
        };
        ensure!(
            is_named_well && format.is_renderable(self.api()),
            InvalidEnum,
            "{format} is not a format of renderbuffers"
        );
        Ok(())
    }

    fn most_samples(&self, format: InternalFormat) -> usize {
        if self.api().is_es() && format.is_integer() { 0 } else { SAMPLES }
    }

    /// The numbers of samples above one that a renderbuffer or a multisample texture in this format can have, the
    /// greatest first. It serves `glGetInternalformat`.
    pub fn sample_counts(&self, format: InternalFormat) -> Result<Vec<u32>> {
        self.outside_begin()?;
        ensure!(format.is_renderable(self.api()), InvalidEnum, "{format} is not a format that can be drawn to");
        Ok([self.most_samples(format) as u32].into_iter().filter(|&count| count > 1).collect())
    }
}

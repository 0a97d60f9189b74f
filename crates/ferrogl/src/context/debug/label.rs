//! The labels that programs give to objects.

use crate::prelude::*;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

pub(super) const MAX_LABEL_LENGTH: usize = 256;

gl_enum! {
    /// The namespace of a labelled object.
    pub enum ObjectKind: "a kind of object" {
        Buffer = GL_BUFFER,
        DisplayList = GL_DISPLAY_LIST,
        Framebuffer = GL_FRAMEBUFFER,
        Program = GL_PROGRAM,
        Query = GL_QUERY,
        Renderbuffer = GL_RENDERBUFFER,
        Sampler = GL_SAMPLER,
        Shader = GL_SHADER,
        Texture = GL_TEXTURE,
        TransformFeedback = GL_TRANSFORM_FEEDBACK,
        VertexArray = GL_VERTEX_ARRAY,
    }
}

pub(crate) type Labels = BTreeMap<(ObjectKind, u32), Vec<u8>>;

pub(crate) fn check_label(label: &[u8]) -> Result {
    ensure!(label.len() < MAX_LABEL_LENGTH, InvalidValue, "a label must be shorter than {MAX_LABEL_LENGTH} bytes");
    Ok(())
}

impl Context {
    /// `glObjectLabel`. An empty label removes it.
    pub fn object_label(&mut self, kind: ObjectKind, name: u32, label: &[u8]) -> Result {
        self.check_exists(kind, name)?;
        check_label(label)?;
        match kind {
            ObjectKind::Program | ObjectKind::Shader => *self.shared.programs().label(name)? = label.to_vec(),
            _ => drop(self.with_labels(kind, |labels| labels.insert((kind, name), label.to_vec()))),
        }
        Ok(())
    }

    /// `glGetObjectLabel`
    pub fn get_object_label(&mut self, kind: ObjectKind, name: u32) -> Result<Vec<u8>> {
        self.check_exists(kind, name)?;
        Ok(match kind {
            ObjectKind::Program | ObjectKind::Shader => self.shared.programs().label(name)?.clone(),
            _ => self.with_labels(kind, |labels| labels.get(&(kind, name)).cloned().unwrap_or_default()),
        })
    }

    /// For an object that is being deleted, whose name may come back.
    pub(crate) fn forget_label(&mut self, kind: ObjectKind, name: u32) {
        self.forget_labels(kind, name..=name);
    }

    pub(crate) fn forget_labels(&mut self, kind: ObjectKind, names: RangeInclusive<u32>) {
        let keys = (kind, *names.start())..=(kind, *names.end());
        self.with_labels(kind, |labels| labels.extract_if(keys, |_, _| true).for_each(drop));
    }

    fn with_labels<R>(&mut self, kind: ObjectKind, action: impl FnOnce(&mut Labels) -> R) -> R {
        match kind {
            ObjectKind::Framebuffer | ObjectKind::Query | ObjectKind::TransformFeedback | ObjectKind::VertexArray => {
                action(&mut self.debug.labels)
            }
            _ => action(&mut self.shared.labels()),
        }
    }

    fn check_exists(&mut self, kind: ObjectKind, name: u32) -> Result {
        let exists = match kind {
            ObjectKind::DisplayList => self.is_list(name),
            ObjectKind::Program => self.is_program(name),
            ObjectKind::Shader => self.is_shader(name),
            ObjectKind::Query => self.is_query(name),
            ObjectKind::Buffer => self.is_buffer(name),
            ObjectKind::Framebuffer => self.is_framebuffer(name),
            ObjectKind::Renderbuffer => self.is_renderbuffer(name),
            ObjectKind::Sampler => self.is_sampler(name),
            ObjectKind::Texture => self.is_texture(name),
            ObjectKind::TransformFeedback => self.is_transform_feedback(name),
            ObjectKind::VertexArray => self.is_vertex_array(name),
        };
        ensure!(exists?, InvalidValue, "no {kind} object has the name {name}");
        Ok(())
    }
}

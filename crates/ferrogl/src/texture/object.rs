//! Texture objects: their names, bindings and priorities.

use super::params::Params;
use super::sampled::Sampled;
use super::{Lease, Level, TextureTarget};
use crate::fixed::imaging::ColorTable;
use crate::framebuffer::Surfaces;
use crate::prelude::*;
use ferrogl_raster::Renderer;
use std::sync::Arc;

pub(crate) type SharedTextures = Names<Arc<TextureObject>>;

pub(crate) struct TextureObject {
    pub name: u32,
    pub target: TextureTarget,
    state: Lock<Texture>,
}

impl TextureObject {
    pub(super) fn new(name: u32, target: TextureTarget) -> Arc<Self> {
        let params = Params::new(target);
        let texture = Texture { target, params, levels: Vec::new(), palette: None, sampled: None, was_attached: false };
        Arc::new(Self { name, target, state: Lock::new(texture) })
    }

    pub fn lock(&self) -> Guard<'_, Texture> {
        self.state.lock()
    }
}

pub(crate) struct Texture {
    pub(super) target: TextureTarget,
    pub(super) params: Params,
    /// The faces of level 0, then those of level 1, and so on.
    levels: Vec<Option<Level>>,
    pub(super) palette: Option<Arc<ColorTable>>,
    /// What the renderer gets, until anything changes.
    pub(super) sampled: Option<Sampled>,
    was_attached: bool,
}

impl Texture {
    fn slot(&self, face: usize, level: u32) -> usize {
        (level as usize).saturating_mul(self.target.faces()).saturating_add(face)
    }

    pub fn level(&self, face: usize, level: u32) -> Option<&Level> {
        self.levels.get(self.slot(face, level))?.as_ref()
    }

    pub(super) fn level_mut(&mut self, face: usize, level: u32) -> Option<&mut Level> {
        let slot = self.slot(face, level);
        self.levels.get_mut(slot)?.as_mut()
    }

    /// The surfaces of an attached layer. A caller that will draw to them must take a lease.
    pub fn surfaces(
        &mut self,
        renderer: &mut Renderer,
        face: usize,
        level: u32,
        layer: usize,
        leases: Option<&mut Vec<Lease>>,
    ) -> Result<Surfaces> {
        if leases.is_some() {
            self.sampled = None;
        }
        let image = self.level_mut(face, level).filter(|image| layer < image.shape().extent.depth);
        image.map_or_else(|| Ok(Surfaces::default()), |image| image.surfaces(renderer, layer, leases))
    }

    pub fn mark_attached(&mut self) {
        self.was_attached = true;
    }

    pub(super) fn set_level(&mut self, face: usize, level: u32, image: Level) {
        let slot = self.slot(face, level);
        self.levels.resize_with(self.levels.len().max(slot + 1), || None);
        self.levels[slot] = Some(image);
    }

    /// Tells whether that changed anything.
    pub(super) fn set_params(&mut self, params: Params) -> bool {
        let is_new = std::mem::replace(&mut self.params, params) != params;
        if is_new {
            self.sampled = None;
        }
        is_new
    }
}

impl Context {
    /// `glGenTextures`
    pub fn gen_textures(&mut self, names: &mut [u32]) -> Result {
        self.outside_begin()?;
        self.shared.textures().generate(names);
        Ok(())
    }

    /// `glGenTextures` for one name.
    pub fn gen_texture(&mut self) -> Result<u32> {
        let mut name = [0];
        self.gen_textures(&mut name)?;
        Ok(name[0])
    }

    /// `glIsTexture`
    pub fn is_texture(&self, name: u32) -> Result<bool> {
        self.outside_begin()?;
        Ok(self.shared.textures().get(name).is_some())
    }

    /// `glBindTexture`. Any unused name becomes a texture.
    pub fn bind_texture(&mut self, target: TextureTarget, name: u32) -> Result {
        self.listed(move |gl| {
            let object = match name {
                0 => gl.texture.defaults[target as usize].clone(),
                _ => gl.shared.textures().get_or_insert_with(name, || TextureObject::new(name, target)).clone(),
            };
            ensure!(object.target == target, InvalidOperation, "texture {name} is a {}, not a {target}", object.target);
            let unit = gl.texture.active;
            // Binding a texture again is how a program picks up what another context did to it.
            let is_same = Arc::ptr_eq(gl.texture.bound(target), &object) && gl.texture.is_in_use(unit, &object);
            gl.texture.bindings[unit][target as usize] = object;
            if !is_same && gl.enabled_on_unit(target.capability(), unit) {
                gl.dirty |= Dirty::TEXTURE;
            }
            Ok(())
        })
    }

    /// `glDeleteTextures`
    pub fn delete_textures(&mut self, names: &[u32]) -> Result {
        self.outside_begin()?;
        self.flush_vertices();
        for &name in names {
            let Some(object) = self.shared.textures().remove(name) else { continue };
            let target = object.target as usize;
            for bindings in self.texture.bindings.iter_mut().filter(|bindings| Arc::ptr_eq(&bindings[target], &object))
            {
                bindings[target] = self.texture.defaults[target].clone();
                self.dirty |= Dirty::TEXTURE;
            }
            self.detach_texture(&object);
            self.forget_label(crate::ObjectKind::Texture, name);
        }
        Ok(())
    }

    /// `glPrioritizeTextures`, with each name beside its priority.
    pub fn prioritize_textures(&mut self, priorities: impl IntoIterator<Item = (u32, f32)>) -> Result {
        let priorities = try_collected(priorities.into_iter())?;
        self.listed(move |gl| {
            for &(name, priority) in &priorities {
                let Some(object) = gl.shared.textures().get(name).cloned() else { continue };
                object.lock().params.priority = saturate(priority);
            }
            Ok(())
        })
    }

    /// `glAreTexturesResident`. Every texture is.
    pub fn are_textures_resident(&self, names: &[u32]) -> Result<bool> {
        self.outside_begin()?;
        for &name in names {
            ensure!(self.is_texture(name)?, InvalidValue, "{name} is not the name of a texture");
        }
        Ok(true)
    }

    /// Changes the images of a bound texture, after all that refers to the old ones has let go of them.
    pub(super) fn edit_images(
        &mut self,
        target: TextureTarget,
        edit: impl FnOnce(&mut Texture, &mut Renderer) -> Result,
    ) -> Result {
        let object = self.texture.bound(target).clone();
        self.release_fragment_state();
        self.texture.in_use = Default::default();
        let mut texture = object.lock();
        texture.sampled = None;
        if texture.was_attached {
            self.framebuffers_changed();
        }
        edit(&mut texture, &mut self.raw_renderer)
    }
}

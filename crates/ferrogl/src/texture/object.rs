//! Texture objects: their names, bindings and priorities.

use super::buffer::TexelBuffer;
use super::params::Params;
use super::sampled::SampledCache;
use super::{Lease, Level, TextureTarget};
use crate::format::Surfaces;
use crate::pixel::table::ColorTable;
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
        let texture = Texture {
            target,
            params: Params::new(target),
            levels: Vec::new(),
            immutable_levels: None,
            buffer: None,
            palette: None,
            sampled: SampledCache::new(),
            was_attached: false,
        };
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
    /// The number of levels, once `glTexStorage` has fixed their sizes.
    pub(super) immutable_levels: Option<u32>,
    pub(super) buffer: Option<TexelBuffer>,
    pub(super) palette: Option<Arc<ColorTable>>,
    /// What the renderer was given, until an image changes.
    pub(super) sampled: SampledCache,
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

    /// A level of a face, and the one after it.
    pub(super) fn level_pair(&mut self, face: usize, level: u32) -> Option<[&mut Level; 2]> {
        let slots = [self.slot(face, level), self.slot(face, level + 1)];
        let [larger, smaller] = self.levels.get_disjoint_mut(slots).ok()?;
        Some([larger.as_mut()?, smaller.as_mut()?])
    }

    /// `GL_TEXTURE_BASE_LEVEL`, kept within immutable storage.
    pub(super) fn base_level(&self) -> u32 {
        self.immutable_levels.map_or(self.params.base_level, |levels| self.params.base_level.min(levels - 1))
    }

    /// `GL_TEXTURE_MAX_LEVEL`, kept within immutable storage.
    pub(super) fn max_level(&self) -> u32 {
        let max = self.params.max_level;
        self.immutable_levels.map_or(max, |levels| max.clamp(self.base_level(), levels - 1))
    }

    pub(super) fn check_mutable(&self) -> Result {
        ensure!(self.immutable_levels.is_none(), InvalidOperation, "glTexStorage has fixed the texture's images");
        Ok(())
    }

    pub(super) fn clear_levels(&mut self) {
        self.levels.clear();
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
            self.sampled.clear();
        }
        let image = self.level_mut(face, level).filter(|image| layer < image.shape().layers());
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

    /// `glBindTexture`. Any unused name becomes a texture, but the core profile takes only generated ones.
    pub fn bind_texture(&mut self, target: TextureTarget, name: u32) -> Result {
        self.listed(move |gl| {
            let object = (name != 0).then(|| gl.named_texture(target, name)).transpose()?;
            let unit = gl.texture.active;
            let bound = &mut gl.texture.units[unit].textures[target as usize];
            let is_same = bound.as_ref().map(Arc::as_ptr) == object.as_ref().map(Arc::as_ptr);
            *bound = object;
            gl.texture.units_in_use = gl.texture.units_in_use.max(unit + 1);
            gl.note_binding(unit, is_same);
            Ok(())
        })
    }

    fn named_texture(&self, target: TextureTarget, name: u32) -> Result<Arc<TextureObject>> {
        let mut textures = self.shared.textures();
        let is_known = !self.api().is_core() || textures.is_used(name);
        ensure!(is_known, InvalidOperation, "{name} is not a name from glGenTextures");
        let object = textures.get_or_insert_with(name, || TextureObject::new(name, target));
        ensure!(object.target == target, InvalidOperation, "texture {name} is a {}, not a {target}", object.target);
        Ok(object.clone())
    }

    /// Comes after a texture or sampler was bound to a unit.
    pub(super) fn note_binding(&mut self, unit: usize, is_same: bool) {
        // Binding an object again is how a program picks up what another context did to it.
        let may_differ = !is_same || self.shared.is_shared();
        if may_differ && (self.texture.units[unit].serves_shaders || self.enabled_target(unit).is_some()) {
            self.dirty |= Dirty::TEXTURE;
        }
    }

    /// `glDeleteTextures`
    pub fn delete_textures(&mut self, names: &[u32]) -> Result {
        self.outside_begin()?;
        self.flush_vertices();
        for &name in names {
            let Some(object) = self.shared.textures().remove(name) else { continue };
            for unit in &mut self.texture.units[..self.texture.units_in_use] {
                if unit.textures[object.target as usize].take_if(|bound| Arc::ptr_eq(bound, &object)).is_some() {
                    self.dirty |= Dirty::TEXTURE;
                }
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

    /// `glInvalidateTexImage`, and `glInvalidateTexSubImage` with an offset and a size. The texels stay as they are.
    pub fn invalidate_tex_image(&self, name: u32, level: u32, part: Option<([i32; 3], [u32; 3])>) -> Result {
        self.outside_begin()?;
        let object = self.shared.textures().get(name).cloned();
        let object = object.ok_or_else(|| gl_error!(InvalidValue, "{name} is not the name of a texture"))?;
        object.target.check_level(level)?;
        let Some((offset, size)) = part else { return Ok(()) };
        let texture = object.lock();
        let shape = texture.level(0, level).map(Level::shape).or(texture.buffer_shape());
        let (mut sides, margins) = shape.map_or(([0; 3], [0; 3]), |shape| (shape.extent.sides(), shape.margins()));
        sides[2] *= object.target.faces();
        let is_inside = |axis: usize| {
            let start = i64::from(offset[axis]) + margins[axis] as i64;
            start >= 0 && start + i64::from(size[axis]) <= sides[axis] as i64
        };
        ensure!((0..3).all(is_inside), InvalidValue, "{size:?} texels from {offset:?} reach outside level {level}");
        Ok(())
    }

    /// Changes the images of a bound texture, after all that refers to the old ones has let go of them.
    pub(super) fn edit_images(
        &mut self,
        target: TextureTarget,
        edit: impl FnOnce(&mut Texture, &mut Renderer) -> Result,
    ) -> Result {
        let object = self.texture.bound(target).clone();
        self.release_fragment_state();
        let mut texture = object.lock();
        texture.sampled.clear();
        if texture.was_attached {
            self.framebuffers_changed();
        }
        edit(&mut texture, &mut self.raw_renderer)
    }
}

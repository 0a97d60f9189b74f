//! What a successful link makes: the stages' code, the uniforms' locations, and the uniforms' values.

use super::object::Compiled;
use super::prepared::Prepared;
use crate::prelude::*;
use arrayvec::ArrayVec;
use ferrogl_glsl::{self as glsl, LinkOptions, SamplerType, Uniform, UniformStorage, ValueType, limits};
use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) const WORD: usize = size_of::<u32>();

pub(crate) type SamplerUnits = ArrayVec<Option<usize>, { limits::COMBINED_TEXTURE_IMAGE_UNITS as usize }>;

/// All that a link starts from.
#[derive(Default)]
pub(super) struct Recipe {
    pub shaders: Vec<Arc<Compiled>>,
    pub options: LinkOptions,
}

/// The state that lasts until the next link. All contexts of a share group see it.
#[derive(Default)]
pub(crate) struct Values {
    /// Draws share it, so a change copies it once.
    pub default_block: Arc<Vec<u8>>,
    /// For each uniform, whether a command has set it or a warning has named it.
    pub is_set: Vec<bool>,
    /// For each uniform block, its binding point.
    pub block_bindings: Vec<u32>,
}

impl Values {
    pub fn bytes(&self, first_word: usize, words: usize) -> &[u8] {
        &self.default_block[first_word * WORD..][..words * WORD]
    }

    pub fn word(&self, index: usize) -> u32 {
        bytemuck::pod_read_unaligned(self.bytes(index, 1))
    }
}

/// One element of a uniform.
#[derive(Clone, Copy)]
struct Location {
    uniform: u32,
    element: u32,
    word: u32,
}

/// Where a location leads.
pub(super) struct Place<'a> {
    pub uniform: &'a Uniform,
    /// Among the active uniforms.
    pub index: usize,
    /// In the default block.
    pub word: usize,
    /// With this one.
    pub elements_left: usize,
}

#[derive(Default)]
pub(crate) struct Executable {
    pub linked: glsl::Program,
    pub prepared: Prepared,
    pub(super) recipe: Recipe,
    pub values: Lock<Values>,
    /// Each active transform feedback object holds a clone, which keeps the program from being linked again.
    pub(super) recorded: Arc<()>,
    /// In the order of the uniforms and their elements.
    locations: Vec<Location>,
    uniforms_by_name: BTreeMap<String, usize>,
}

impl Executable {
    pub(super) fn new(mut linked: glsl::Program, prepared: Prepared, recipe: Recipe) -> Result<Self> {
        let mut locations = Vec::new();
        for (index, uniform) in (0..).zip(&linked.uniforms) {
            if let UniformStorage::Default { word } = uniform.storage {
                let word = |element| word + element * uniform.value_type.components();
                let elements = 0..uniform.array_size.unwrap_or(1);
                locations.try_reserve(elements.len())?;
                locations.extend(elements.map(|element| Location { uniform: index, element, word: word(element) }));
            }
        }
        let values = Values {
            default_block: Arc::new(try_copied(bytemuck::cast_slice(&std::mem::take(&mut linked.default_block)))?),
            is_set: vec![false; linked.uniforms.len()],
            block_bindings: vec![0; linked.blocks.len()],
        };
        Ok(Self {
            uniforms_by_name: linked.uniforms.iter().map(|uniform| uniform.name.clone()).zip(0..).collect(),
            linked,
            prepared,
            recipe,
            values: Lock::new(values),
            recorded: Arc::default(),
            locations,
        })
    }

    pub fn geometry_layout(&self) -> Option<glsl::GeometryLayout> {
        self.linked.geometry.as_ref().map(|(_, layout)| *layout)
    }

    /// The unit of each sampler whose texels some stage uses. Those on one unit must be `alike`.
    pub fn sampler_units(&self, alike: impl Fn(SamplerType, SamplerType) -> bool) -> Result<SamplerUnits> {
        let values = self.values.lock();
        let mut kinds = [None; limits::COMBINED_TEXTURE_IMAGE_UNITS as usize];
        let unit_of = |sampler: &glsl::Sampler| {
            if sampler.stages == glsl::Stages::default() {
                return Ok(None);
            }
            let (unit, kind) = (values.word(sampler.word as usize) as usize, sampler.sampler_type);
            let first = *kinds[unit].get_or_insert(kind);
            let types = [first, kind].map(ValueType::Sampler);
            ensure!(alike(first, kind), InvalidOperation, "a {} and a {} both use unit {unit}", types[0], types[1]);
            Ok(Some(unit))
        };
        self.linked.samplers.iter().map(unit_of).collect()
    }

    /// The matrices that are zero because nothing has set them. Each is named once.
    pub fn take_unset_matrices(&self) -> Vec<&str> {
        let mut values = self.values.lock();
        let mut is_unset = |index: usize, uniform: &Uniform| match (uniform.value_type, uniform.storage) {
            (ValueType::Numeric { columns: 2.., .. }, UniformStorage::Default { word }) => {
                let was_set = std::mem::replace(&mut values.is_set[index], true);
                let words = uniform.value_type.components() as usize;
                !was_set && values.bytes(word as usize, words).iter().all(|byte| *byte == 0)
            }
            _ => false,
        };
        let uniforms = self.linked.uniforms.iter().enumerate();
        uniforms.filter(|(index, uniform)| is_unset(*index, uniform)).map(|(_, uniform)| &*uniform.name).collect()
    }

    pub(super) fn uniform_named(&self, name: &str) -> Option<usize> {
        self.uniforms_by_name.get(name).copied()
    }

    pub(super) fn location(&self, uniform: usize, element: u32) -> Option<i32> {
        let found = self.locations.binary_search_by_key(&(uniform as u32, element), |it| (it.uniform, it.element));
        found.ok().map(|location| location as i32)
    }

    #[inline]
    pub(super) fn place(&self, location: i32) -> Result<Place<'_>> {
        let Some(&Location { uniform: index, element, word }) = self.locations.get(location as usize) else {
            return Err(gl_error!(InvalidOperation, "the program has no uniform at location {location}"));
        };
        let uniform = &self.linked.uniforms[index as usize];
        let elements_left = (uniform.array_size.unwrap_or(1) - element) as usize;
        Ok(Place { uniform, index: index as usize, word: word as usize, elements_left })
    }
}

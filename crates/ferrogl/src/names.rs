//! The name space of one kind of object.

use std::collections::BTreeMap;

/// A name is unused, reserved by `glGen*` with no object yet, or the name of an object. Zero is never generated.
pub(crate) struct Names<T> {
    slots: BTreeMap<u32, Option<T>>,
}

impl<T> Default for Names<T> {
    fn default() -> Self {
        Self { slots: BTreeMap::new() }
    }
}

impl<T> Names<T> {
    /// Reserves unused names.
    pub fn generate(&mut self, names: &mut [u32]) {
        // Counting on from the highest name is quick. Only a program that picked one near the top makes us search.
        let mut candidate = self.slots.last_key_value().map_or(0, |(name, _)| *name);
        for name in names {
            while candidate == 0 || self.slots.contains_key(&candidate) {
                candidate = candidate.wrapping_add(1);
            }
            self.slots.insert(candidate, None);
            *name = candidate;
        }
    }

    /// Whether the name is reserved or has an object.
    pub fn is_used(&self, name: u32) -> bool {
        self.slots.contains_key(&name)
    }

    pub fn get(&self, name: u32) -> Option<&T> {
        self.slots.get(&name)?.as_ref()
    }

    pub fn get_mut(&mut self, name: u32) -> Option<&mut T> {
        self.slots.get_mut(&name)?.as_mut()
    }

    pub fn get_or_insert_with(&mut self, name: u32, create: impl FnOnce() -> T) -> &mut T {
        self.slots.entry(name).or_default().get_or_insert_with(create)
    }

    /// Frees the name, and returns its object if it had one.
    pub fn remove(&mut self, name: u32) -> Option<T> {
        self.slots.remove(&name)?
    }
}

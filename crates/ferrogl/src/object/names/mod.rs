//! The name space of one kind of object.

mod gaps;

use gaps::Gaps;
use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

/// A name is unused, reserved by `glGen*` with no object yet, or the name of an object. Zero is never generated.
/// Reserved names take no memory each, so a program may ask for billions.
pub(crate) struct Names<T> {
    gaps: Gaps,
    objects: BTreeMap<u32, T>,
}

impl<T> Default for Names<T> {
    fn default() -> Self {
        Self { gaps: Gaps::default(), objects: BTreeMap::new() }
    }
}

impl<T> Names<T> {
    /// Reserves unused names. They count on from the highest while they can, so that a stale name stays unused.
    pub fn generate(&mut self, names: &mut [u32]) {
        for name in names {
            *name = self.gaps.after_highest().or_else(|| self.gaps.best_fit(1)).unwrap_or(0);
            self.gaps.take(span(*name..=*name));
        }
    }

    /// Reserves `count` unused names in a row, and returns the first.
    pub fn generate_row(&mut self, count: u32) -> Option<u32> {
        let first = self.gaps.best_fit(count)?;
        self.gaps.take(span(first..=first + (count - 1)));
        Some(first)
    }

    pub fn is_empty(&self) -> bool {
        self.gaps.are_all()
    }

    /// Whether the name is reserved or has an object.
    pub fn is_used(&self, name: u32) -> bool {
        self.gaps.is_taken(name)
    }

    pub fn get(&self, name: u32) -> Option<&T> {
        self.objects.get(&name)
    }

    pub fn get_mut(&mut self, name: u32) -> Option<&mut T> {
        self.objects.get_mut(&name)
    }

    pub fn get_or_insert_with(&mut self, name: u32, create: impl FnOnce() -> T) -> &mut T {
        self.objects.entry(name).or_insert_with(|| {
            self.gaps.take(span(name..=name));
            create()
        })
    }

    pub fn insert(&mut self, name: u32, object: T) {
        self.gaps.take(span(name..=name));
        self.objects.insert(name, object);
    }

    /// Frees the name, and returns its object if it had one.
    pub fn remove(&mut self, name: u32) -> Option<T> {
        self.gaps.free(span(name..=name));
        self.objects.remove(&name)
    }

    pub fn remove_row(&mut self, names: RangeInclusive<u32>) {
        self.gaps.free(span(names.clone()));
        self.objects.extract_if(names, |_, _| true).for_each(drop);
    }
}

fn span(names: RangeInclusive<u32>) -> Range<u64> {
    u64::from(*names.start())..u64::from(*names.end()) + 1
}

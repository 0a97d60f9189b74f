//! The objects that contexts share.

use crate::buffer::SharedBuffers;
use crate::debug::Labels;
use crate::framebuffer::SharedRenderbuffers;
use crate::list::SharedLists;
use crate::texture::SharedTextures;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Display lists, textures, buffers and renderbuffers, which all contexts made with a clone of it share.
#[derive(Clone, Default)]
pub struct ShareGroup(Arc<Objects>);

/// Each lock is held only for a look-up, and never together with another.
#[derive(Default)]
struct Objects {
    labels: Lock<Labels>,
    lists: Lock<SharedLists>,
    textures: Lock<SharedTextures>,
    buffers: Lock<SharedBuffers>,
    renderbuffers: Lock<SharedRenderbuffers>,
}

impl ShareGroup {
    pub(crate) fn labels(&self) -> MutexGuard<'_, Labels> {
        self.0.labels.lock()
    }

    pub(crate) fn lists(&self) -> MutexGuard<'_, SharedLists> {
        self.0.lists.lock()
    }

    pub(crate) fn textures(&self) -> MutexGuard<'_, SharedTextures> {
        self.0.textures.lock()
    }

    pub(crate) fn buffers(&self) -> MutexGuard<'_, SharedBuffers> {
        self.0.buffers.lock()
    }

    pub(crate) fn renderbuffers(&self) -> MutexGuard<'_, SharedRenderbuffers> {
        self.0.renderbuffers.lock()
    }
}

/// A mutex that stays usable after a panic, which the C boundary catches.
#[derive(Debug, Default)]
pub(crate) struct Lock<T>(Mutex<T>);

impl<T> Lock<T> {
    pub fn new(value: T) -> Self {
        Self(Mutex::new(value))
    }

    pub fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

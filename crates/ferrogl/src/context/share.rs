//! The objects that contexts share.

use crate::buffer::SharedBuffers;
use crate::context::debug::Labels;
use crate::fixed::list::SharedLists;
use crate::framebuffer::SharedRenderbuffers;
use crate::object::lock::{Guard, Lock};
use crate::object::sync::SharedFences;
use crate::program::{SharedAssemblyPrograms, SharedPrograms};
use crate::texture::{SharedSamplers, SharedTextures};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Display lists, programs, textures, buffers and renderbuffers, which all contexts made with a clone of it share.
#[derive(Clone, Default)]
pub struct ShareGroup(Arc<Objects>);

/// Each lock is held only for a look-up, and never together with another.
#[derive(Default)]
struct Objects {
    /// How many contexts have ever used them.
    contexts: AtomicUsize,
    assembly_programs: Lock<SharedAssemblyPrograms>,
    fences: Lock<SharedFences>,
    labels: Lock<Labels>,
    lists: Lock<SharedLists>,
    programs: Lock<SharedPrograms>,
    textures: Lock<SharedTextures>,
    samplers: Lock<SharedSamplers>,
    buffers: Lock<SharedBuffers>,
    renderbuffers: Lock<SharedRenderbuffers>,
}

impl std::fmt::Debug for ShareGroup {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_tuple("ShareGroup").field(&Arc::as_ptr(&self.0)).finish()
    }
}

impl ShareGroup {
    /// For a context that starts to use the group.
    pub(crate) fn joined(self) -> Self {
        self.0.contexts.fetch_add(1, Relaxed);
        self
    }

    pub(crate) fn is_shared(&self) -> bool {
        self.0.contexts.load(Relaxed) > 1
    }

    pub(crate) fn assembly_programs(&self) -> Guard<'_, SharedAssemblyPrograms> {
        self.0.assembly_programs.lock()
    }

    pub(crate) fn fences(&self) -> Guard<'_, SharedFences> {
        self.0.fences.lock()
    }

    pub(crate) fn labels(&self) -> Guard<'_, Labels> {
        self.0.labels.lock()
    }

    pub(crate) fn lists(&self) -> Guard<'_, SharedLists> {
        self.0.lists.lock()
    }

    pub(crate) fn programs(&self) -> Guard<'_, SharedPrograms> {
        self.0.programs.lock()
    }

    pub(crate) fn textures(&self) -> Guard<'_, SharedTextures> {
        self.0.textures.lock()
    }

    pub(crate) fn samplers(&self) -> Guard<'_, SharedSamplers> {
        self.0.samplers.lock()
    }

    pub(crate) fn buffers(&self) -> Guard<'_, SharedBuffers> {
        self.0.buffers.lock()
    }

    pub(crate) fn renderbuffers(&self) -> Guard<'_, SharedRenderbuffers> {
        self.0.renderbuffers.lock()
    }

    fn is_empty(&self) -> bool {
        let has_lists = !self.lists().is_empty();
        let has_textures = !self.textures().is_empty() || !self.samplers().is_empty();
        let has_buffers = !self.buffers().is_empty();
        let has_programs = !self.programs().is_empty() || !self.assembly_programs().is_empty();
        !has_lists && !has_programs && !has_textures && !has_buffers && self.renderbuffers().is_empty()
    }
}

impl crate::Context {
    /// For `wglShareLists`. It fails, and changes nothing, if the context would lose objects.
    pub(crate) fn join_share_group(&mut self, group: ShareGroup) -> bool {
        let own = &self.shared;
        let may_join = Arc::ptr_eq(&own.0, &group.0) || own.is_empty();
        if may_join {
            self.shared = group.joined();
        }
        may_join
    }
}

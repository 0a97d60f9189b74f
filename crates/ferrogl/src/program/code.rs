//! What runs in place of a fixed stage: a linked program, or an assembly program.

use super::assembly::Assembled;
use super::prepared::Prepared;
use super::{AssemblyTarget, Executable};
use crate::prelude::*;
use ferrogl_raster::Settings;
use std::sync::Arc;

/// About the least memory that a program takes. Queued draws keep it after the program is deleted.
const PROGRAM_BYTES: usize = 64 << 10;

#[derive(Clone)]
pub(crate) enum Code {
    Linked(Arc<Executable>),
    Assembly(AssemblyTarget, Arc<Assembled>),
}

impl Code {
    #[inline]
    pub fn prepared(&self) -> &Prepared {
        match self {
            Self::Linked(executable) => &executable.prepared,
            Self::Assembly(_, assembled) => &assembled.prepared,
        }
    }
}

impl Context {
    /// For a program that is about to be prepared.
    pub(super) fn settings_for_new_program(&mut self) -> Settings {
        self.draw.backlog.add(&mut self.raw_renderer, PROGRAM_BYTES);
        self.raw_renderer.settings()
    }

    /// What runs in a stage. A shader comes before an assembly program, and `None` is fixed function.
    #[inline]
    pub(crate) fn code_for(&self, stage: AssemblyTarget) -> Result<Option<Code>> {
        let linked = self.program.current.as_ref().map(|current| &current.executable);
        let (linked, switch) = match stage {
            AssemblyTarget::Vertex => (linked.filter(|it| it.prepared.vertex.is_some()), Capability::VertexProgram),
            AssemblyTarget::Fragment => {
                (linked.filter(|it| it.prepared.fragment.is_some()), Capability::FragmentProgram)
            }
        };
        if linked.is_some() || !self.enabled(switch) {
            return Ok(linked.cloned().map(Code::Linked));
        }
        match self.assembly.of(stage).bound.contents.lock().assembled.clone() {
            Some(assembled) => Ok(Some(Code::Assembly(stage, assembled))),
            None => Err(gl_error!(InvalidOperation, "{stage} is enabled, but the bound program has no valid text")),
        }
    }
}

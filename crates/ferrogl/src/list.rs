//! Display lists. A list is a sequence of the closures that commands would have run.

use crate::command::Listable;
use crate::prelude::*;
use std::collections::BTreeMap;
use std::sync::Arc;

const MAX_NESTING: u32 = 64;

gl_enum! {
    pub enum ListMode: "GL_COMPILE or GL_COMPILE_AND_EXECUTE" {
        Compile = GL_COMPILE,
        CompileAndExecute = GL_COMPILE_AND_EXECUTE,
    }
}

type List = Vec<Box<dyn Listable>>;

#[derive(Default)]
pub(crate) struct SharedLists {
    lists: BTreeMap<u32, Arc<List>>,
}

#[derive(Default)]
pub(crate) struct Lists {
    /// `None` also while a command runs under `GL_COMPILE_AND_EXECUTE`.
    pub mode: Option<ListMode>,
    name: u32,
    recorded: List,
    base: u32,
    nesting: u32,
}

impl Topic for Lists {}

impl Context {
    /// Whether commands are being recorded. One with borrowed data then has to copy it for [`Self::listed`].
    #[inline]
    pub(crate) fn is_compiling(&self) -> bool {
        self.list.mode.is_some()
    }

    /// Records a command, and runs it under `GL_COMPILE_AND_EXECUTE`.
    #[inline(never)]
    pub(crate) fn compile(&mut self, body: impl Listable) -> Result {
        self.flush_baked()?;
        let outcome = self.execute_too(&body);
        self.record(body)?;
        outcome
    }

    /// Under `GL_COMPILE_AND_EXECUTE`, runs `body` with recording paused. Otherwise does nothing.
    pub(crate) fn execute_too(&mut self, body: impl FnOnce(&mut Self) -> Result) -> Result {
        if self.list.mode != Some(ListMode::CompileAndExecute) {
            return Ok(());
        }
        let mode = self.list.mode.take();
        let outcome = body(self);
        self.list.mode = mode;
        outcome.map_err(Error::immediate)
    }

    /// Appends to the open list, and nothing else.
    pub(crate) fn record(&mut self, body: impl Listable) -> Result {
        self.list.recorded.try_reserve(1)?;
        self.list.recorded.push(Box::new(body));
        Ok(())
    }
}

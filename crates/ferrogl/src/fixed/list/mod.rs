//! Display lists. A list is a sequence of the closures that commands would have run.

use crate::ObjectKind;
use crate::context::command::Listable;
use crate::prelude::*;
use std::sync::Arc;

const MAX_NESTING: u32 = 64;

/// A list that calls itself twice would run 2⁶⁴ times. Once this many calls have hit the nesting limit,
/// the outermost call starts no more lists.
const MAX_IGNORED_CALLS: u32 = 256;

gl_enum! {
    /// Whether commands also run while they are recorded.
    pub enum ListMode: "GL_COMPILE or GL_COMPILE_AND_EXECUTE" {
        Compile = GL_COMPILE,
        CompileAndExecute = GL_COMPILE_AND_EXECUTE,
    }
}

type List = Vec<Box<dyn Listable>>;

pub(crate) type SharedLists = Names<Arc<List>>;

#[derive(Default)]
pub(crate) struct Lists {
    /// `None` also while a command runs under `GL_COMPILE_AND_EXECUTE`.
    mode: Option<ListMode>,
    name: u32,
    recorded: List,
    /// A command could not be recorded for want of memory. Nothing more is.
    is_incomplete: bool,
    base: u32,
    nesting: u32,
    ignored_calls: u32,
}

impl Lists {
    #[inline]
    pub fn is_open(&self) -> bool {
        self.mode.is_some()
    }
}

impl Topic for Lists {
    queries! { |gl|
        GL_LIST_BASE => gl.list.base,
        GL_LIST_INDEX => gl.list.name,
        GL_LIST_MODE => gl.list.mode.map_or(0, ListMode::to_gl),
        GL_MAX_LIST_NESTING => MAX_NESTING,
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::LIST, |gl| &mut gl.list.base);
    }
}

impl Context {
    /// `glNewList`
    pub fn new_list(&mut self, name: u32, mode: ListMode) -> Result {
        self.outside_begin()?;
        ensure!(name != 0, InvalidValue, "0 cannot be the name of a list");
        ensure!(!self.is_compiling(), InvalidOperation, "list {} is still open", self.list.name);
        self.list = Lists { mode: Some(mode), name, base: self.list.base, ..Lists::default() };
        Ok(())
    }

    /// `glEndList`. If memory ran out since `glNewList`, the list keeps its old contents.
    pub fn end_list(&mut self) -> Result {
        self.outside_begin()?;
        ensure!(self.is_compiling(), InvalidOperation, "no list is open");
        let baked = self.add_to_list(|gl| gl.flush_baked().and(check_room()));
        let closed = Lists { base: self.list.base, ..Lists::default() };
        let Lists { name, mut recorded, is_incomplete, .. } = std::mem::replace(&mut self.list, closed);
        baked?;
        ensure!(!is_incomplete, OutOfMemory, "there was not enough memory for list {name}");
        recorded.shrink_to_fit();
        self.shared.lists().insert(name, Arc::new(recorded));
        Ok(())
    }

    /// `glCallList`. Every command of the list runs; the result is the first error among them.
    pub fn call_list(&mut self, name: u32) -> Result {
        self.listed_anywhere(move |gl| gl.run_list(name))
    }

    /// `glCallLists`. Each name is an offset from the list base.
    pub fn call_lists(&mut self, offsets: &[u32]) -> Result {
        if self.is_compiling() {
            let copy = try_copied(offsets)?;
            return self.compile(move |gl| gl.call_lists(&copy));
        }
        let base = self.list.base;
        self.run_all(offsets, |gl, offset| gl.run_list(base.wrapping_add(*offset)))
    }

    /// `glListBase`
    pub fn list_base(&mut self, base: u32) -> Result {
        self.set(Dirty::NONE, |gl| &mut gl.list.base, base)
    }

    /// `glGenLists`: the first of `count` consecutive new names, or 0 if there are not that many.
    pub fn gen_lists(&mut self, count: u32) -> Result<u32> {
        self.outside_begin()?;
        Ok(self.shared.lists().generate_row(count).unwrap_or(0))
    }

    /// `glDeleteLists`
    pub fn delete_lists(&mut self, first: u32, count: u32) -> Result {
        self.outside_begin()?;
        let Some(last) = count.checked_sub(1).map(|rest| first.saturating_add(rest)) else { return Ok(()) };
        self.forget_labels(ObjectKind::DisplayList, first..=last);
        self.shared.lists().remove_row(first..=last);
        Ok(())
    }

    /// `glIsList`
    pub fn is_list(&self, name: u32) -> Result<bool> {
        self.outside_begin()?;
        Ok(self.shared.lists().is_used(name))
    }

    fn run_list(&mut self, name: u32) -> Result {
        if self.list.nesting == 0 {
            self.list.ignored_calls = 0;
        }
        if self.list.ignored_calls == MAX_IGNORED_CALLS {
            return Ok(());
        }
        let Some(list) = self.shared.lists().get(name).cloned() else { return Ok(()) };
        if self.list.nesting == MAX_NESTING {
            self.list.ignored_calls += 1;
            self.warn(|_| format!("glCallList: list {name} is skipped, because lists nest only {MAX_NESTING} deep"));
            return Ok(());
        }
        self.list.nesting += 1;
        let outcome = self.run_all(&list, |gl, command| command(gl));
        self.list.nesting -= 1;
        outcome
    }

    /// Returns the first error. The later ones would not change `glGetError`, and go to the debug output only.
    fn run_all<T>(&mut self, items: &[T], run: impl Fn(&mut Self, &T) -> Result) -> Result {
        let mut outcome = Ok(());
        for item in items {
            match run(self, item) {
                Ok(()) => {}
                Err(error) if outcome.is_ok() => outcome = Err(error),
                Err(error) => self.log_error("glCallList", &error),
            }
        }
        outcome
    }

    /// Appends a command, after the geometry that came before it.
    pub(crate) fn record_command(&mut self, body: impl Listable) -> Result {
        self.add_to_list(|gl| gl.flush_baked().and_then(|()| gl.record(body)))
    }

    /// Encloses all that makes the open list grow, which can only fail for want of memory.
    #[inline]
    pub(super) fn add_to_list(&mut self, add: impl FnOnce(&mut Self) -> Result) -> Result {
        if self.list.is_incomplete { Ok(()) } else { add(self).inspect_err(|_| self.give_up_list()) }
    }

    /// Frees what the open list holds, and records nothing more. Trying again for each vertex would take minutes.
    #[cold]
    pub(crate) fn give_up_list(&mut self) {
        (self.list.is_incomplete, self.list.recorded, self.bake) = (true, List::new(), Default::default());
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
    pub(super) fn record(&mut self, body: impl Listable) -> Result {
        check_room()?;
        self.list.recorded.try_reserve(1)?;
        self.list.recorded.push(Box::new(body));
        Ok(())
    }
}

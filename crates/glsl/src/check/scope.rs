//! What each name means where it is used.

use std::collections::HashMap;

use super::Checker;
use crate::code::{BlockId, Constant, VariableId};
use crate::parse::syntax::Precision;
use crate::text::log::{Result, require};
use crate::text::names::Symbol;
use crate::text::source::Position;
use crate::types::Type;

const LONGEST_ES_NAME: usize = 1024;

#[derive(Clone)]
pub enum Binding {
    Variable(VariableId),
    Constant(Type, Constant),
    Struct(Type),
    /// The name of its instance.
    Block(BlockId),
    BlockName,
    Function,
}

#[derive(Clone)]
struct Entry {
    binding: Binding,
    /// The number of scopes that were open.
    depth: usize,
}

/// What a scope replaced, and puts back when it closes.
enum Hidden {
    Name(Symbol, Option<Entry>),
    Precision(Type, Option<Precision>),
}

struct Scope {
    first_hidden: usize,
    /// It cannot declare the names of the scope around it again, as the body of a loop.
    joined: bool,
}

#[derive(Default)]
pub struct Scopes {
    /// By the indices of symbols.
    entries: Vec<Option<Entry>>,
    precisions: HashMap<Type, Precision>,
    hidden: Vec<Hidden>,
    open: Vec<Scope>,
}

impl Scopes {
    pub fn is_global(&self) -> bool {
        self.open.is_empty()
    }

    pub fn open(&mut self, joined: bool) {
        self.open.push(Scope { first_hidden: self.hidden.len(), joined });
    }

    pub fn close(&mut self) {
        let first = self.open.pop().map_or(0, |scope| scope.first_hidden);
        for hidden in self.hidden.drain(first..).rev() {
            match hidden {
                Hidden::Name(name, entry) => self.entries[name.index()] = entry,
                Hidden::Precision(ty, Some(precision)) => _ = self.precisions.insert(ty, precision),
                Hidden::Precision(ty, None) => _ = self.precisions.remove(&ty),
            }
        }
    }

    fn entry(&self, name: Symbol) -> Option<&Entry> {
        self.entries.get(name.index())?.as_ref()
    }

    pub fn get(&self, name: Symbol) -> Option<&Binding> {
        self.entry(name).map(|entry| &entry.binding)
    }

    /// What the innermost scope has declared by this name.
    pub fn get_here(&self, name: Symbol) -> Option<&Binding> {
        let outermost = self.open.len() - usize::from(self.open.last().is_some_and(|scope| scope.joined));
        self.entry(name).filter(|entry| entry.depth >= outermost).map(|entry| &entry.binding)
    }

    fn slot(&mut self, name: Symbol) -> &mut Option<Entry> {
        if self.entries.len() <= name.index() {
            self.entries.resize(name.index() + 1, None);
        }
        &mut self.entries[name.index()]
    }

    pub fn bind(&mut self, name: Symbol, binding: Binding) {
        let depth = self.open.len();
        let old = self.slot(name).replace(Entry { binding, depth });
        if depth > 0 {
            self.hidden.push(Hidden::Name(name, old));
        }
    }

    /// For a built-in, which nothing can hide.
    pub fn bind_globally(&mut self, name: Symbol, binding: Binding) {
        *self.slot(name) = Some(Entry { binding, depth: 0 });
    }

    pub fn precision(&self, ty: Type) -> Option<Precision> {
        self.precisions.get(&ty).copied()
    }

    pub fn set_precision(&mut self, ty: Type, precision: Precision) {
        let old = self.precisions.insert(ty, precision);
        if !self.is_global() {
            self.hidden.push(Hidden::Precision(ty, old));
        }
    }
}

impl Checker<'_> {
    pub(super) fn check_name(&self, name: Symbol, at: Position) -> Result<()> {
        let text = &self.names[name];
        require!(!text.starts_with("gl_"), at, "`{text}` is reserved, since it starts with `gl_`");
        let is_too_long = text.len() > LONGEST_ES_NAME && self.language.is_es_300();
        require!(!is_too_long, at, "the name is past the limit of {LONGEST_ES_NAME} characters");
        Ok(())
    }

    pub(super) fn declare(&mut self, name: Symbol, binding: Binding, at: Position) -> Result<()> {
        self.check_name(name, at)?;
        let is_free = match (self.scopes.get_here(name), &binding) {
            (None, _)
            | (Some(Binding::Function), Binding::Function)
            | (Some(Binding::BlockName), Binding::BlockName) => true,
            // GLSL 1.10 keeps the names of functions apart from those of variables.
            (Some(Binding::Function), Binding::Variable(_) | Binding::Constant(..)) => self.language.is_110(),
            (Some(Binding::Variable(_) | Binding::Constant(..)), Binding::Function) if self.language.is_110() => {
                return Ok(());
            }
            _ => false,
        };
        require!(is_free, at, "`{}` is already declared", &self.names[name]);
        self.scopes.bind(name, binding);
        Ok(())
    }
}

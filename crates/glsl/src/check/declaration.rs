//! Types, structures and variables.

use std::sync::Arc;

use super::Checker;
use super::expression::Operand;
use super::scope::Binding;
use crate::code::step::Op;
use crate::code::{Class, Variable, VariableId};
use crate::language::{NEVER, V120, since};
use crate::parse::syntax::{Brackets, Declaration, Declarator, Qualifiers, Storage, TypeName, TypeSpecifier};
use crate::text::log::{Result, fail, nest, require};
use crate::text::names::Symbol;
use crate::text::source::Position;
use crate::types::{Base, Length, Type};
use crate::{Stage, limits};

/// The linker applies the exact limits, since programs expect a block that is a little too large to compile.
const MOST_VALUE_WORDS: u64 = 2 * (limits::VARIABLE_BYTES / size_of::<u32>()) as u64;
/// A type costs nothing until a value has it. Programs share headers that describe huge buffers.
const MOST_TYPE_WORDS: u64 = i32::MAX as u64;

fn check_size(words: u64, most_words: u64, at: Position) -> Result<()> {
    require!(words <= most_words, at, "the type is past the limit of {} bytes of variables", limits::VARIABLE_BYTES);
    Ok(())
}

/// For the type of a variable, a parameter, a result or a constructor.
pub(super) fn check_value_size(ty: Type, at: Position) -> Result<()> {
    check_size(ty.words().into(), MOST_VALUE_WORDS, at)
}

impl Checker<'_> {
    pub(super) fn named_type(&mut self, name: Symbol, at: Position) -> Result<Type> {
        match self.look_up(name, at)? {
            Binding::Struct(ty) => Ok(ty),
            _ => fail!(at, "`{}` is not a type", &self.names[name]),
        }
    }

    pub(super) fn specified_type(&mut self, specifier: &TypeSpecifier) -> Result<Type> {
        let element = match specifier.name {
            TypeName::BuiltIn(ty) => ty,
            TypeName::Named(name) => self.named_type(name, specifier.at)?,
            TypeName::Defined(index) => self.defined_structs[index],
        };
        if !matches!(specifier.brackets, Brackets::None) {
            self.language.require(since(120, 100), specifier.at, "a size after a type")?;
        }
        self.bracketed(element, &specifier.brackets, specifier.at)
    }

    pub(super) fn bracketed(&mut self, element: Type, brackets: &Brackets, at: Position) -> Result<Type> {
        match brackets {
            Brackets::None => Ok(element),
            Brackets::Empty => self.array_type(element, Length::Unsized, at),
            Brackets::Size(size) => {
                let size = self.constant_integer(size, "the size of an array")?;
                self.sized_array(element, size, at)
            }
        }
    }

    pub(super) fn array_type(&self, element: Type, length: Length, at: Position) -> Result<Type> {
        require!(!element.is_array(), at, "{} has no arrays of arrays", self.language);
        require!(element != Type::VOID, at, "there are no arrays of `void`");
        Ok(element.with_length(length))
    }

    pub(super) fn sized_array(&self, element: Type, size: i64, at: Position) -> Result<Type> {
        require!(size > 0, at, "the size of an array must be above zero");
        check_size(size as u64 * u64::from(element.words()), MOST_TYPE_WORDS, at)?;
        self.array_type(element, Length::Sized(size as u32), at)
    }

    /// Whether a variable that has no size can have this many elements.
    pub(super) fn check_length(&self, variable: VariableId, length: u32, at: Position) -> Result<()> {
        let Variable { name, ty, built_in, .. } = &self.unit.variables[variable];
        if let Some((constant, limit)) = built_in.and_then(|built_in| built_in.length_limit()) {
            require!(length <= limit, at, "`{name}` cannot have more elements than `{constant}`, which is {limit}");
        }
        check_size(u64::from(length) * u64::from(ty.element().words()), MOST_VALUE_WORDS, at)
    }

    /// The type of one name of a declaration whose specifier gave `base`.
    pub(super) fn declared_type(&mut self, base: Type, declarator: &Declarator) -> Result<Type> {
        let ty = self.field_type(base, declarator)?;
        check_value_size(ty, declarator.at).map(|()| ty)
    }

    fn field_type(&mut self, base: Type, declarator: &Declarator) -> Result<Type> {
        require!(base != Type::VOID, declarator.at, "`{}` cannot be `void`", &self.names[declarator.name]);
        self.bracketed(base, &declarator.brackets, declarator.at)
    }

    pub(super) fn structure(&mut self, name: Option<Symbol>, members: &[Declaration], at: Position) -> Result<()> {
        let mut fields = Vec::new();
        for Declaration { qualifiers, specifier, declarators } in members {
            let is_plain = *qualifiers == Qualifiers { precision: qualifiers.precision, ..Qualifiers::default() };
            require!(is_plain, specifier.at, "the only qualifier of a structure's member is its precision");
            let base = self.specified_type(specifier)?;
            self.precision(qualifiers.precision, base, specifier.at)?;
            for declarator in declarators {
                let ty = self.field_type(base, declarator)?;
                require!(ty.length != Length::Unsized, declarator.at, "an array in a structure needs a size");
                self.check_name(declarator.name, declarator.at)?;
                fields.push((declarator.name, ty, declarator.at));
            }
        }
        let ty = self.add_struct(name.map_or("".into(), |name| self.names.shared(name)), &fields)?;
        check_size(ty.words().into(), MOST_TYPE_WORDS, at)?;
        nest(self.unit.structs.contents(ty).depth - 1, at, "structures")?;
        self.defined_structs.push(ty);
        name.map_or(Ok(()), |name| self.declare(name, Binding::Struct(ty), at))
    }

    pub(super) fn add_struct(&mut self, name: Arc<str>, fields: &[(Symbol, Type, Position)]) -> Result<Type> {
        let ty = self.unit.structs.add(name, fields.iter().map(|&(name, ty, _)| (self.names.shared(name), ty)));
        if let Base::Struct { id, .. } = ty.base {
            for (index, &(name, _, at)) in fields.iter().enumerate() {
                require!(
                    self.fields.insert((id, name), index).is_none(),
                    at,
                    "two members are `{}`",
                    &self.names[name]
                );
            }
        }
        Ok(ty)
    }

    pub(super) fn add_variable(&mut self, variable: Variable) -> VariableId {
        self.unit.variables.push(variable);
        self.unit.variables.len() - 1
    }

    pub(super) fn variables(&mut self, Declaration { qualifiers, specifier, declarators }: &Declaration) -> Result<()> {
        let base = self.specified_type(specifier)?;
        let class = self.class(qualifiers, specifier.at)?;
        if declarators.is_empty() {
            let is_sized = base.length != Length::Unsized || !self.language.es;
            require!(is_sized, specifier.at, "in {} an array needs a size", self.language);
            if qualifiers.precision.is_some() {
                self.precision(qualifiers.precision, base, specifier.at)?;
            }
        }
        for declarator in declarators {
            let ty = self.declared_type(base, declarator)?;
            let precision = self.precision(qualifiers.precision, ty, declarator.at)?;
            let name = self.names.shared(declarator.name);
            let variable = Variable::new(name, ty, class, Qualifiers { precision, ..*qualifiers });
            self.check_layout(&variable, declarator.at)?;
            if variable.name.starts_with("gl_") {
                self.redeclare(variable, declarator)?;
            } else {
                self.check_type(&variable, declarator.at)?;
                self.variable(variable, declarator)?;
            }
        }
        Ok(())
    }

    fn variable(&mut self, mut variable: Variable, declarator: &Declarator) -> Result<()> {
        let (name, at) = (declarator.name, declarator.at);
        if variable.class == Class::Input && self.language.stage == Stage::Geometry {
            variable.ty.length = self.corner_length(variable.ty.length, at)?;
        }
        let value = self.initializer(&mut variable, declarator)?;
        require!(
            variable.ty.length != Length::Unsized || !self.language.es,
            at,
            "in {} an array needs a size",
            self.language
        );
        if let Some(&Binding::Variable(earlier)) = self.scopes.get_here(name)
            && let Variable { ty, class, block: None, .. } = self.unit.variables[earlier]
            && ty == variable.ty.with_length(Length::Unsized)
            && class == variable.class
            && variable.ty.is_array()
        {
            self.resize(earlier, variable.ty, at)?;
            self.initialize(earlier, value);
            return Ok(());
        }
        if variable.qualifiers.storage == Some(Storage::Const) {
            let Some(value) = value else { fail!(at, "the constant `{}` needs a value", variable.name) };
            let Some(words) = value.constant() else {
                fail!(value.at, "the value of `{}` is not constant", variable.name)
            };
            self.steps.truncate(value.start);
            let binding = Binding::Constant(variable.ty, words.clone());
            // The linker compares it with those of the other shaders.
            if variable.class == Class::Global {
                self.add_variable(Variable { initial: Some(words.clone()), ..variable });
            }
            return self.declare(name, binding, at);
        }
        // A jump to a later label passes over its declaration.
        variable.uses.written = self.is_directly_in_switch();
        let id = self.add_variable(variable);
        self.initialize(id, value);
        self.declare(name, Binding::Variable(id), at)
    }

    /// Checks the first value of a variable. It gives an array with no size the value's.
    fn initializer(&mut self, variable: &mut Variable, declarator: &Declarator) -> Result<Option<Operand>> {
        let Some(initializer) = &declarator.initializer else { return Ok(None) };
        let (at, name, class) = (declarator.at, &variable.name, variable.class);
        require!(
            !matches!(class, Class::Input | Class::Output),
            at,
            "the {} `{name}` cannot have an initializer",
            class.name()
        );
        if class == Class::Uniform {
            self.language.require(since(120, NEVER), at, "an initializer of a uniform")?;
        }
        if variable.ty.is_array() {
            self.language.require(V120, at, "an initializer of an array")?;
        }
        let mut value = self.value(initializer)?;
        if variable.ty == value.ty.with_length(Length::Unsized) && value.ty.is_array() {
            variable.ty = value.ty;
        }
        let fits = self.convert(&mut value, variable.ty);
        require!(fits, at, "`{name}` is `{}`, but its value is `{}`", self.show(variable.ty), self.show(value.ty));
        require!(!self.unit.structs.contents(value.ty).sampler, at, "a sampler cannot have an initializer");
        let needs_constant = class == Class::Uniform || class == Class::Global && self.language.es;
        require!(!needs_constant || value.constant().is_some(), value.at, "the value of `{name}` is not constant");
        Ok(Some(value))
    }

    fn initialize(&mut self, id: VariableId, value: Option<Operand>) {
        let variable = &mut self.unit.variables[id];
        variable.uses.initialized = value.is_some();
        match &value {
            Some(value) if variable.class != Class::Local && value.constant().is_some() => {
                variable.initial = value.constant().cloned();
                self.steps.truncate(value.start);
            }
            None if variable.class != Class::Local => {}
            _ => _ = self.emit(Op::Declare { variable: id, initialized: value.is_some() }, Type::VOID),
        }
    }

    /// Declares an array again, which may give it a size.
    pub(super) fn resize(&mut self, id: VariableId, ty: Type, at: Position) -> Result<()> {
        let Variable { name, least_length, ty: earlier, .. } = &self.unit.variables[id];
        require!(earlier.length == Length::Unsized || *earlier == ty, at, "`{name}` already has a size");
        if let Some(size) = ty.array_size() {
            require!(size >= *least_length, at, "`{name}` has already had the index {}", least_length - 1);
            self.check_length(id, size, at)?;
        }
        self.unit.variables[id].ty = ty;
        Ok(())
    }
}

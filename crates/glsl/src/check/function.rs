//! Prototypes and definitions of functions.

use super::Checker;
use super::declaration::check_value_size;
use super::scope::Binding;
use crate::code::step::Op;
use crate::code::{Body, Class, Direction, Function, FunctionId, Parameter, Variable};
use crate::language::V120;
use crate::parse::syntax::{Brackets, Declaration, Qualifiers, Signature, Storage, TypeName};
use crate::text::log::{Result, fail, require};
use crate::text::names::Symbol;
use crate::text::source::Position;
use crate::types::{Length, Type};

fn have_same_types(first: &[Parameter], second: &[Parameter]) -> bool {
    first.iter().map(|parameter| parameter.ty).eq(second.iter().map(|parameter| parameter.ty))
}

impl Checker<'_> {
    pub(super) fn prototype(&mut self, signature: &Signature, at: Position) -> Result<()> {
        let allowed = self.scopes.is_global() || self.language.is_110();
        require!(allowed, at, "in {} a function is declared outside functions", self.language);
        let count = self.unit.functions.len();
        let id = self.signature(signature, at)?;
        let is_repeated = id < count && self.unit.functions[id].body.is_none();
        require!(!(is_repeated && self.language.is_es_100()), at, "in {} a function has one prototype", self.language);
        Ok(())
    }

    pub(super) fn begin_function(&mut self, signature: &Signature, at: Position) -> Result<()> {
        let id = self.signature(signature, at)?;
        let function = &self.unit.functions[id];
        require!(function.body.is_none(), at, "`{}` is already defined", function.name);
        self.function = Some((id, self.unit.variables.len()));
        self.scopes.open(false);
        for (parameter, declaration) in function.parameters.clone().into_iter().zip(&signature.parameters) {
            let Some(declarator) = declaration.declarators.first() else {
                fail!(declaration.specifier.at, "the parameter needs a name")
            };
            let qualifiers = Qualifiers { read_only: parameter.read_only, ..Qualifiers::default() };
            let variable = Variable::new(self.names.shared(declarator.name), parameter.ty, Class::Local, qualifiers);
            let variable = self.add_variable(variable);
            self.declare(declarator.name, Binding::Variable(variable), declarator.at)?;
        }
        std::mem::swap(&mut self.steps, &mut self.unit.initializers);
        Ok(())
    }

    pub(super) fn end_function(&mut self, at: Position) -> Result<()> {
        let Some((id, first_parameter)) = self.function.take() else { return Ok(()) };
        let Function { name, result, .. } = &self.unit.functions[id];
        require!(*result == Type::VOID || std::mem::take(&mut self.has_returned), at, "`{name}` returns no value");
        self.emit(Op::Return { given: false }, Type::VOID);
        self.scopes.close();
        let steps = std::mem::replace(&mut self.steps, std::mem::take(&mut self.unit.initializers));
        self.unit.functions[id].body = Some(Body { first_parameter, steps });
        Ok(())
    }

    /// Finds the function that a signature declares, or adds it.
    fn signature(&mut self, signature: &Signature, at: Position) -> Result<FunctionId> {
        let (name, result) = (signature.result.declarators[0].name, self.result_type(&signature.result)?);
        let precision = self.precision(signature.result.qualifiers.precision, result, at)?;
        let parameters = signature.parameters.iter().map(|it| self.parameter(it)).collect::<Result<Vec<_>>>()?;
        let is_plain = result == Type::VOID && parameters.is_empty();
        require!(is_plain || &self.names[name] != "main", at, "`main` takes nothing, and returns `void`");
        self.check_function_name(name, &parameters, at)?;
        self.spend(self.functions.get(&name).map_or(0, Vec::len) * (parameters.len() + 1), at)?;
        let (overloads, functions) = (self.functions.entry(name).or_default(), &mut self.unit.functions);
        if let Some(&id) = overloads.iter().find(|&&id| have_same_types(&functions[id].parameters, &parameters)) {
            let earlier = &functions[id];
            require!(
                (earlier.result, earlier.precision) == (result, precision),
                at,
                "`{}` was declared with another result",
                earlier.name
            );
            require!(earlier.parameters == parameters, at, "`{}` was declared with other qualifiers", earlier.name);
            return Ok(id);
        }
        overloads.push(functions.len());
        functions.push(Function { name: self.names.shared(name), result, precision, parameters, body: None });
        Ok(functions.len() - 1)
    }

    fn check_function_name(&mut self, name: Symbol, parameters: &[Parameter], at: Position) -> Result<()> {
        let language = self.language;
        if language.es {
            let forms = self.built_in_forms(name);
            let mut forms = forms.iter().filter(|form| language.has(form.versions));
            let clashes = forms.any(|form| language.version >= 300 || have_same_types(&form.parameters, parameters));
            require!(!clashes, at, "`{}` is built in, and {language} cannot define it again", &self.names[name]);
        }
        self.declare(name, Binding::Function, at)
    }

    fn result_type(&mut self, Declaration { qualifiers, specifier, declarators }: &Declaration) -> Result<Type> {
        let at = specifier.at;
        let is_plain = *qualifiers == Qualifiers { precision: qualifiers.precision, ..Qualifiers::default() };
        require!(is_plain, at, "the only qualifier of a function's result is its precision");
        debug_assert!(matches!(declarators[0].brackets, Brackets::None), "`(` follows the name");
        let is_defined_here = matches!(specifier.name, TypeName::Defined(_));
        require!(!(is_defined_here && self.language.is_es_300()), at, "a result cannot define a structure");
        let ty = self.specified_type(specifier)?;
        check_value_size(ty, at)?;
        let contents = self.unit.structs.contents(ty);
        if ty.is_array() || contents.array && self.language.es {
            self.language.require(V120, at, "an array as a result")?;
        }
        require!(ty.length != Length::Unsized, at, "an array that is returned needs a size");
        require!(!contents.sampler, at, "a function cannot return a sampler");
        Ok(ty)
    }

    fn parameter(&mut self, Declaration { qualifiers, specifier, declarators }: &Declaration) -> Result<Parameter> {
        let (at, Qualifiers { storage, read_only, precision, .. }) = (specifier.at, *qualifiers);
        let is_plain = *qualifiers == Qualifiers { storage, read_only, precision, ..Qualifiers::default() };
        let direction = match storage {
            None | Some(Storage::In) if is_plain => Direction::In,
            Some(Storage::Out) if is_plain && !read_only => Direction::Out,
            Some(Storage::InOut) if is_plain && !read_only => Direction::InOut,
            _ => fail!(at, "a parameter cannot have these qualifiers"),
        };
        let base = self.specified_type(specifier)?;
        require!(base != Type::VOID, at, "a parameter cannot be `void`");
        check_value_size(base, at)?;
        let ty = declarators.first().map_or(Ok(base), |declarator| self.declared_type(base, declarator))?;
        require!(ty.length != Length::Unsized, at, "an array that is a parameter needs a size");
        if direction != Direction::In {
            require!(!self.unit.structs.contents(ty).sampler, at, "a sampler cannot be written");
            require!(
                !(ty.is_array() && self.language.is_110()),
                at,
                "in {} an array is written by its elements",
                self.language
            );
        }
        self.precision(precision, ty, at)?;
        Ok(Parameter { ty, direction, read_only })
    }
}

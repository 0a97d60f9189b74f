//! Calls of functions and of constructors.

use std::rc::Rc;

use ferrogl_shader::{Lod, TextureAccess};

use super::Checker;
use super::declaration::check_value_size;
use super::expression::{Kind, Operand};
use super::scope::Binding;
use crate::builtin::functions::{self, Formula, Intrinsic, Meaning, Overload};
use crate::builtin::operators::Pure;
use crate::code::step::Op;
use crate::code::{Direction, Parameter};
use crate::language::{V120, since};
use crate::parse::check_keyword;
use crate::text::log::{Message, Result, fail, message, require};
use crate::text::names::Symbol;
use crate::text::source::Position;
use crate::types::{Base, Length, Type};

/// How well arguments fit one form of a function.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    Exact,
    Converted,
}

impl Checker<'_> {
    pub(super) fn call(&mut self, count: usize) -> Result<Operand> {
        let mut arguments = self.operands.split_off(self.operands.len() - count);
        let Operand { kind, ty, at, .. } = self.pop();
        arguments.iter().try_for_each(|argument| self.require_value(argument))?;
        let name = match kind {
            Kind::Type => return self.construct(ty, &mut arguments, at),
            Kind::Callee(name) => name,
            _ => fail!(at, "this is not a function"),
        };
        match self.find(name, at)? {
            Some(Binding::Struct(ty)) => return self.construct(ty, &mut arguments, at),
            None | Some(Binding::Function) => {}

            Some(_) => require!(self.language.is_110(), at, "`{}` is not a function here", &self.names[name]),
        }
        self.call_function(name, &mut arguments, at)
    }

    fn construct(&mut self, mut ty: Type, arguments: &mut [Operand], at: Position) -> Result<Operand> {
        arguments.iter().try_for_each(|argument| self.load(argument))?;
        let is_opaque = ty.base == Base::Void || self.unit.structs.contents(ty).sampler;
        require!(!is_opaque, at, "`{}` has no constructor", self.show(ty));
        if ty.numeric().is_some() {
            self.check_components(ty, arguments, at)?;
            return self.pure(Pure::Construct, ty, arguments, at);
        }
        if ty.is_array() {
            self.language.require(V120, at, "an array's constructor")?;
        }
        if ty.length == Length::Unsized {
            ty = self.sized_array(ty.element(), arguments.len() as i64, at)?;
        }
        check_value_size(ty, at)?;
        let (count, given) =
            (ty.array_size().map_or(self.unit.structs.fields(ty).len(), |size| size as usize), arguments.len());
        require!(given == count, at, "`{}` takes {count} arguments, not {given}", self.show(ty));
        for (index, argument) in arguments.iter_mut().enumerate() {
            let wanted = if ty.is_array() { ty.element() } else { self.unit.structs.fields(ty)[index].ty };
            let fits = self.convert(argument, wanted);
            require!(fits, argument.at, "expected `{}`, but found `{}`", self.show(wanted), self.show(argument.ty));
        }
        self.pure(Pure::Construct, ty, arguments, at)
    }

    /// In any version.
    pub(super) fn built_in_forms(&mut self, name: Symbol) -> Rc<[Overload]> {
        self.built_in_functions.entry(name).or_insert_with(|| functions::overloads(&self.names[name]).into()).clone()
    }

    fn fit(&self, parameters: &[Parameter], arguments: &[Operand]) -> Option<Fit> {
        (parameters.len() == arguments.len()).then_some(())?;
        let mut pairs = parameters.iter().zip(arguments);
        if pairs.clone().all(|(parameter, argument)| parameter.ty == argument.ty) {
            return Some(Fit::Exact);
        }
        let converts = |(parameter, argument): (&Parameter, &Operand)| match parameter.direction {
            Direction::In => self.converts(argument.ty, parameter.ty),
            Direction::Out => self.converts(parameter.ty, argument.ty),
            Direction::InOut => parameter.ty == argument.ty,
        };
        pairs.all(converts).then_some(Fit::Converted)
    }

    /// The shader's own functions come before built-in ones that fit as well.
    fn call_function(&mut self, name: Symbol, arguments: &mut [Operand], at: Position) -> Result<Operand> {
        let own = self.functions.get(&name).cloned().unwrap_or_default();
        self.spend(own.len().saturating_sub(1) * (arguments.len() + 1), at)?;
        // Before GLSL 1.30, a function hides the built-in ones of its name.
        let is_hidden = !own.is_empty() && !self.language.has(since(130, 100));
        let built_in = if is_hidden { Rc::default() } else { self.built_in_forms(name) };
        for fit in [Some(Fit::Exact), Some(Fit::Converted)] {
            let mut fitting = own.iter().filter(|&&id| self.fit(&self.unit.functions[id].parameters, arguments) == fit);
            if let Some(&id) = fitting.next() {
                require!(fitting.next().is_none(), at, "more than one `{}` fits these arguments", &self.names[name]);
                let function = &self.unit.functions[id];
                let (parameters, result) = (function.parameters.clone(), function.result);
                self.pass(&parameters, arguments)?;
                return Ok(Operand { effects: true, ..self.result(Op::Call(id), result, arguments, at) });
            }
            let fits =
                |form: &&Overload| self.fit(&form.parameters, arguments) == fit && self.language.has(form.versions);
            if let Some(form) = built_in.iter().find(fits) {
                self.pass(&form.parameters, arguments)?;
                return self.call_built_in(form, arguments, at);
            }
        }
        check_keyword(&self.names[name], &self.language, at)?;
        Err(self.no_such_function(name, &built_in, arguments, at))
    }

    fn no_such_function(&self, name: Symbol, forms: &[Overload], arguments: &[Operand], at: Position) -> Box<Message> {
        const SHOWN: usize = 16;
        let types: Vec<_> = arguments.iter().take(SHOWN).map(|argument| self.show(argument.ty).to_string()).collect();
        let call = format!("`{}({})`", &self.names[name], types.join(", "));
        let elsewhere = forms.iter().find(|form| self.fit(&form.parameters, arguments).is_some());
        match elsewhere.and_then(|form| self.language.require(form.versions, at, &call).err()) {
            Some(error) => error,
            None => message(at, format_args!("no function matches {call}")),
        }
    }

    fn pass(&mut self, parameters: &[Parameter], arguments: &mut [Operand]) -> Result<()> {
        for (parameter, argument) in parameters.iter().zip(arguments) {
            if parameter.direction == Direction::In {
                self.load(argument)?;
                self.convert(argument, parameter.ty);
            } else {
                self.write(argument)?;
            }
        }
        Ok(())
    }

    fn call_built_in(&mut self, form: &Overload, arguments: &[Operand], at: Position) -> Result<Operand> {
        let intrinsic = match form.meaning {
            // Noise is never constant, and in GLSL 1.10 no call is.
            Meaning::Formula(formula) if matches!(formula, Formula::Zero) || self.language.is_110() => {
                return Ok(self.result(Op::Pure(Pure::Function(formula), arguments.len()), form.result, arguments, at));
            }
            Meaning::Formula(formula) => return self.pure(Pure::Function(formula), form.result, arguments, at),
            Meaning::Intrinsic(intrinsic) => intrinsic,
        };
        match intrinsic {
            Intrinsic::Texture(lookup) if lookup.has_offset => {
                let after = usize::from(lookup.access == TextureAccess::Sample(Lod::Bias));
                let offset = &arguments[arguments.len() - 1 - after];
                require!(offset.constant().is_some(), offset.at, "a texel offset must be constant");
            }
            Intrinsic::Transform => {
                let names = ["gl_ModelViewProjectionMatrix", "gl_Vertex"].map(|name| self.names.intern(name));
                let factors = [self.name(names[0], at)?, self.name(names[1], at)?];
                return Ok(self.result(Op::Intrinsic(intrinsic, factors.len()), form.result, &factors, at));
            }
            _ => {}
        }
        Ok(Operand {
            effects: true,
            ..self.result(Op::Intrinsic(intrinsic, arguments.len()), form.result, arguments, at)
        })
    }
}

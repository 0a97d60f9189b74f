//! Built-in names, which are declared when a shader first mentions them, and the ways to declare them again.

use ferrogl_shader::Value;

use super::Checker;
use super::scope::Binding;
use crate::Stage;
use crate::builtin::state::{self, Element};
use crate::builtin::variables::{self, BuiltIn, PER_VERTEX, Row};
use crate::code::{Block, BlockId, Class, Variable, VariableId};
use crate::language::{COORD_CONVENTIONS, NEVER, since};
use crate::parse::check_keyword;
use crate::parse::syntax::{Declarator, Packing, Qualifiers};
use crate::text::log::{Result, fail, require};
use crate::text::names::Symbol;
use crate::text::source::Position;
use crate::types::{Length, Type};

pub const PER_VERTEX_BLOCK: &str = "gl_PerVertex";

impl Checker<'_> {
    pub(super) fn look_up(&mut self, name: Symbol, at: Position) -> Result<Binding> {
        if let Some(binding) = self.find(name, at)? {
            return Ok(binding);
        }
        check_keyword(&self.names[name], &self.language, at)?;
        fail!(at, "`{}` is not declared", &self.names[name])
    }

    /// It fails for a built-in that the language lacks.
    pub(super) fn find(&mut self, name: Symbol, at: Position) -> Result<Option<Binding>> {
        if self.scopes.get(name).is_none()
            && self.names[name].starts_with("gl_")
            && let Some(binding) = self.built_in(&self.names.shared(name), at)?
        {
            self.scopes.bind_globally(name, binding);
        }
        Ok(self.scopes.get(name).cloned())
    }

    fn built_in(&mut self, name: &str, at: Position) -> Result<Option<Binding>> {
        let language = self.language;
        let require = |versions| language.require(versions, at, format_args!("`{name}`"));
        let binding = if let Some((row, class)) = variables::variable(name, &language) {
            require(row.versions)?;
            let is_left_out = self.per_vertex(class).is_some() && PER_VERTEX.iter().any(|member| member.name == name);
            require!(!(is_left_out && class == Class::Output), at, "`{name}` is not in this shader's `gl_PerVertex`");
            Binding::Variable(self.add_built_in(&row, class))
        } else if let Some(uniform) = state::uniform(name) {
            require(uniform.versions)?;
            let element = match uniform.element {
                Element::Structure(structure) => {
                    let structure = self.names.intern(structure);
                    self.named_type(structure, at)?
                }
                plain => plain.plain_type(),
            };
            let ty = element.with_length(uniform.length);
            let variable = Variable::new(name.into(), ty, Class::Uniform, Qualifiers::default());
            Binding::Variable(self.add_variable(Variable { built_in: Some(BuiltIn::State), ..variable }))
        } else if let Some((value, versions)) = variables::constant(name, &language) {
            require(versions)?;
            Binding::Constant(Type::INT, [Value::int(value)].into())
        } else if let Some((members, versions)) = state::structure(name) {
            require(versions)?;
            let members: Vec<_> =
                members.iter().map(|member| (self.names.intern(member.name), member.ty, at)).collect();
            Binding::Struct(self.add_struct(name.into(), &members)?)
        } else if name == "gl_in" && language.stage == Stage::Geometry {
            Binding::Block(self.add_corners())
        } else {
            return Ok(None);
        };
        Ok(Some(binding))
    }

    fn add_built_in(&mut self, row: &Row, class: Class) -> VariableId {
        let variable = Variable::new(row.name.into(), row.ty, class, Qualifiers::default());
        self.add_variable(Variable { built_in: Some(row.built_in), ..variable })
    }

    /// The shader's own declaration of `gl_PerVertex`.
    pub(super) fn per_vertex(&self, class: Class) -> Option<BlockId> {
        self.blocks.get(&(class, self.names.find(PER_VERTEX_BLOCK)?)).copied()
    }

    /// Declares `gl_in`.
    fn add_corners(&mut self) -> BlockId {
        let (block, language) = (self.unit.blocks.len(), self.language);
        let mut members = Vec::new();
        for row in PER_VERTEX.iter().filter(|row| language.has(row.versions)) {
            let member = self.add_built_in(row, Class::Input);
            self.unit.variables[member].block = Some(block);
            self.members.insert((block, self.names.intern(row.name)), member);
            members.push(member);
        }
        self.unit.blocks.push(Block {
            name: PER_VERTEX_BLOCK.into(),
            class: Class::Input,
            instance: Some("gl_in".into()),
            length: self.unit.primitives.input.map_or(Length::Unsized, |input| Length::Sized(input.corners())),
            least_length: 0,
            packing: Packing::default(),
            members,
            implicit: true,
        });
        block
    }

    /// Gives a built-in variable a size, an interpolation or conventions.
    pub(super) fn redeclare(&mut self, declared: Variable, declarator: &Declarator) -> Result<()> {
        let (at, name, given) = (declarator.at, &declared.name, declared.qualifiers);
        let Some(Binding::Variable(id)) = self.find(declarator.name, at)?.filter(|_| self.scopes.is_global()) else {
            return self.check_name(declarator.name, at);
        };
        let variable = &mut self.unit.variables[id];
        require!(declarator.initializer.is_none(), at, "`{name}` cannot have an initializer");
        require!(variable.block.is_none(), at, "`{name}` is already declared in `gl_PerVertex`");
        let is_same =
            declared.ty.element() == variable.ty.element() && declared.ty.is_array() == variable.ty.is_array();
        require!(is_same, at, "`{name}` has the type `{}`", self.unit.structs.show(variable.ty));
        require!(declared.class == variable.class, at, "`{name}` is an {}", variable.class.name());
        match variable.built_in {
            Some(BuiltIn::TexCoord | BuiltIn::ClipDistance) => {
                variable.qualifiers =
                    Qualifiers { invariant: variable.qualifiers.invariant | given.invariant, ..given };
                return self.resize(id, declared.ty, at);
            }
            Some(BuiltIn::FragCoord) => {
                self.language.require(COORD_CONVENTIONS, at, "a declaration of `gl_FragCoord`")?;
                let conventions = given.layout.conventions;
                match self.unit.conventions.replace(conventions) {
                    Some(earlier) => require!(earlier == conventions, at, "`gl_FragCoord` already has another layout"),
                    None => require!(!variable.uses.named, at, "`gl_FragCoord` is declared after it is used"),
                }
            }
            Some(BuiltIn::Color { .. }) => {
                self.language.require(since(130, NEVER), at, format_args!("a declaration of `{name}`"))?;
                variable.qualifiers = given;
            }
            _ => fail!(at, "`{name}` is built in, and cannot be declared again"),
        }
        Ok(())
    }
}

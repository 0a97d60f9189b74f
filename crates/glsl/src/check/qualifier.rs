//! Which qualifiers go together, in which stage, and with which types.

use super::Checker;
use super::scope::Binding;
use crate::code::{Class, Variable};
use crate::language::{COORD_CONVENTIONS, LOCATIONS, NEVER, V130, since};
use crate::parse::syntax::{Conventions, Interpolation, Layout, Precision, Qualifiers, Storage, TypeSpecifier};
use crate::text::log::{Result, fail, require};
use crate::text::names::Symbol;
use crate::text::source::Position;
use crate::types::{Base, Numeric, Type};
use crate::{SamplerType, Scalar, Stage, ValueType};
use ferrogl_shader::TextureShape;

/// The type whose default precision applies to `ty`.
fn precision_type(ty: Type) -> Option<Type> {
    match ty.base {
        Base::Value(ValueType::Numeric { scalar: Scalar::Float, .. }) => Some(Type::FLOAT),
        Base::Value(ValueType::Numeric { scalar: Scalar::Int | Scalar::Uint, .. }) => Some(Type::INT),
        Base::Value(ValueType::Sampler(_)) => Some(ty.element()),
        _ => None,
    }
}

impl Checker<'_> {
    /// What kind of variable the qualifiers declare here.
    pub(super) fn class(&self, qualifiers: &Qualifiers, at: Position) -> Result<Class> {
        let (language, stage) = (self.language, self.language.stage);
        let class = match qualifiers.storage {
            None | Some(Storage::Const) if self.scopes.is_global() => Class::Global,
            None | Some(Storage::Const) => Class::Local,
            Some(Storage::InOut) => fail!(at, "only a parameter can be `inout`"),
            _ if !self.scopes.is_global() => fail!(at, "inputs, outputs and uniforms are declared outside functions"),
            Some(Storage::Uniform) => Class::Uniform,
            Some(Storage::Attribute) if stage == Stage::Vertex => Class::Input,
            Some(Storage::Attribute) => fail!(at, "`attribute` is only for vertex shaders"),
            Some(Storage::Varying) => match stage {
                Stage::Geometry if !language.compatibility => {
                    fail!(at, "a geometry shader has `in` and `out`, but no `varying`")
                }
                Stage::Vertex | Stage::Geometry => Class::Output,
                Stage::Fragment => Class::Input,
            },
            Some(storage @ (Storage::In | Storage::Out)) => {
                if !language.has(LOCATIONS) && !language.has(COORD_CONVENTIONS) {
                    language.require(V130, at, "`in` or `out` on a global")?;
                }
                if storage == Storage::In { Class::Input } else { Class::Output }
            }
        };
        self.check_interpolation(qualifiers, class, at)?;
        Ok(class)
    }

    /// Whether a variable travels between two stages.
    fn is_varying(&self, class: Class) -> bool {
        match self.language.stage {
            Stage::Vertex => class == Class::Output,
            Stage::Geometry => matches!(class, Class::Input | Class::Output),
            Stage::Fragment => class == Class::Input,
        }
    }

    pub(super) fn check_interpolation(&self, qualifiers: &Qualifiers, class: Class, at: Position) -> Result<()> {
        let is_interpolated = qualifiers.interpolation.is_some() || qualifiers.centroid;
        require!(!is_interpolated || self.is_varying(class), at, "only what goes between stages is interpolated");
        let is_old = qualifiers.storage == Some(Storage::Varying);
        require!(
            !(is_old && qualifiers.interpolation.is_some()),
            at,
            "an interpolation needs `in` or `out`, not `varying`"
        );
        if qualifiers.invariant { self.check_invariant(class, at) } else { Ok(()) }
    }

    fn check_invariant(&self, class: Class, at: Position) -> Result<()> {
        let allowed = match class {
            Class::Output => self.is_varying(class) || self.language.has(since(130, 100)),
            _ => self.is_varying(class) && !self.language.has(since(NEVER, 300)),
        };
        require!(allowed, at, "this {} cannot be `invariant`", class.name());
        Ok(())
    }

    /// Every result is invariant here, so the qualifier only has to agree between stages.
    pub(super) fn make_invariant(&mut self, name: Symbol, at: Position) -> Result<()> {
        require!(self.scopes.is_global(), at, "`invariant` is declared outside functions");
        let Binding::Variable(id) = self.look_up(name, at)? else {
            fail!(at, "`{}` is not a variable", &self.names[name])
        };
        self.check_invariant(self.unit.variables[id].class, at)?;
        let variable = &mut self.unit.variables[id];
        require!(!variable.uses.named, at, "`{}` is made invariant after it is used", variable.name);
        let is_facing = &*variable.name == "gl_FrontFacing";
        require!(!is_facing || !self.language.es, at, "in {} `gl_FrontFacing` cannot be invariant", self.language);
        variable.qualifiers.invariant = true;
        Ok(())
    }

    /// For a variable that is in no block.
    pub(super) fn check_layout(&self, variable: &Variable, at: Position) -> Result<()> {
        let (layout, stage) = (variable.qualifiers.layout, self.language.stage);
        let Layout { location, index, conventions, .. } = layout;
        let is_plain = layout == Layout { location, index, conventions, ..Layout::default() };
        require!(is_plain, at, "this layout is not for variables");
        let has_conventions = conventions != Conventions::default();
        require!(!has_conventions || &*variable.name == "gl_FragCoord", at, "this layout is only for `gl_FragCoord`");
        let is_color = (stage, variable.class) == (Stage::Fragment, Class::Output);
        let has_location = is_color || (stage, variable.class) == (Stage::Vertex, Class::Input);
        require!(has_location || location.is_none(), at, "only vertex inputs and fragment outputs have a `location`");
        let is_old = variable.qualifiers.storage == Some(Storage::Attribute);
        require!(!is_old || location.is_none(), at, "a `location` needs `in`, not `attribute`");
        if let Some(index) = index {
            require!(is_color && location.is_some(), at, "only a fragment output with a `location` has an `index`");
            require!(index <= 1, at, "an `index` is 0 or 1");
        }
        Ok(())
    }

    /// Whether a variable of its class can have its type.
    pub(super) fn check_type(&self, variable: &Variable, at: Position) -> Result<()> {
        let (language, Variable { name, ty, class, .. }) = (self.language, variable);
        let contents = self.unit.structs.contents(*ty);
        let is_free_uniform = *class == Class::Uniform && variable.block.is_none();
        require!(
            !contents.sampler || is_free_uniform,
            at,
            "a sampler must be a parameter, or a uniform outside blocks"
        );
        if !matches!(class, Class::Input | Class::Output) {
            return Ok(());
        }
        let is_struct = contents.depth > 0;
        let allowed = match (self.is_varying(*class), language.stage) {
            _ if contents.boolean || contents.integer && !language.has(V130) => false,
            (true, _) if language.es && is_struct => language.version >= 300 && contents.depth == 1 && !contents.array,
            (true, _) => !is_struct || language.version >= 150,
            (false, Stage::Vertex) => !is_struct && (!ty.is_array() || language.has(since(150, NEVER))),
            (false, _) => !is_struct && !ty.element().numeric().is_some_and(Numeric::is_matrix),
        };
        require!(allowed, at, "in {language} the {} `{name}` cannot be `{}`", class.name(), self.show(*ty));
        let is_interpolated = self.is_varying(*class) && (language.stage == Stage::Fragment || language.es);
        let is_flat = variable.qualifiers.interpolation == Some(Interpolation::Flat);
        require!(!(is_interpolated && contents.integer) || is_flat, at, "`{name}` has integers, so it must be `flat`");
        Ok(())
    }

    /// The precision of a declaration. It changes no result, but GLSL ES has rules about it.
    pub(super) fn precision(&self, given: Option<Precision>, ty: Type, at: Position) -> Result<Option<Precision>> {
        let Some(ty) = precision_type(ty) else {
            require!(given.is_none(), at, "`{}` has no precision", self.show(ty));
            return Ok(None);
        };
        if !self.language.es {
            return Ok(None);
        }
        let predeclared = match ty.sampler() {
            Some(SamplerType {
                shape: TextureShape::Plane | TextureShape::Cube,
                result: Scalar::Float,
                shadow: false,
            }) => Some(Precision::Low),
            Some(_) => None,
            None if self.language.stage == Stage::Vertex => Some(Precision::High),
            None => (ty == Type::INT).then_some(Precision::Medium),
        };
        let precision = given.or(self.scopes.precision(ty)).or(predeclared);
        require!(precision.is_some(), at, "`{0}` has no precision here: add `precision highp {0};`", self.show(ty));
        Ok(precision)
    }

    pub(super) fn default_precision(&mut self, precision: Precision, specifier: &TypeSpecifier) -> Result<()> {
        let ty = self.specified_type(specifier)?;
        require!(precision_type(ty) == Some(ty), specifier.at, "`{}` has no default precision", self.show(ty));
        self.scopes.set_precision(ty, precision);
        Ok(())
    }
}

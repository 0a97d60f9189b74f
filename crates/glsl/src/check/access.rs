//! The parts of values: fields, swizzles, elements and lengths; and what may be written.

use ferrogl_shader::Value;

use super::Checker;
use super::expression::{Kind, Operand, Part};
use crate::builtin::variables::BuiltIn;
use crate::code::step::{Op, Swizzle};
use crate::code::{BlockId, Class, Constant, Variable, VariableId};
use crate::language::{V120, V130};
use crate::parse::syntax::Qualifiers;
use crate::text::log::{Result, fail, require};
use crate::text::names::Symbol;
use crate::text::source::Position;
use crate::types::{Base, Length, Type};
use crate::{Stage, limits};

fn swizzle(text: &str, rows: u8) -> Option<Swizzle> {
    let letters = [b"xyzw", b"rgba", b"stpq"].into_iter().find(|letters| letters.contains(&text.as_bytes()[0]))?;
    let mut swizzle = Swizzle { components: [0; 4], count: text.len() as u8 };
    for (index, letter) in text.bytes().enumerate() {
        *swizzle.components.get_mut(index)? = letters[..rows.into()].iter().position(|&it| it == letter)? as u8;
    }
    Some(swizzle)
}

impl Checker<'_> {
    /// What `op` takes out of `whole`.
    fn part(&mut self, whole: Operand, op: Op, ty: Type, repeats: bool) -> Operand {
        let kind = match whole.kind {
            Kind::Place { variable, part } if repeats || part == Part::Repeated => {
                Kind::Place { variable, part: Part::Repeated }
            }
            Kind::Place { variable, .. } => Kind::Place { variable, part: Part::Some },
            _ => Kind::Value,
        };
        Operand { kind, ty, last: self.emit(op, ty), ..whole }
    }

    fn constant_part(&mut self, whole: &Operand, words: &Constant, offset: u32, ty: Type) -> Result<Operand> {
        self.spend(ty.words() as usize, whole.at)?;
        Ok(self.constant(whole.start, ty, words[offset as usize..][..ty.words() as usize].into(), whole.at))
    }

    pub(super) fn field(&mut self, name: Symbol, at: Position) -> Result<Operand> {
        let whole = self.pop();
        if let Kind::Block { block, indexed } = whole.kind {
            let owner = &self.unit.blocks[block];
            require!(indexed || owner.length == Length::NotArray, at, "an array of blocks needs an index");
            let Some(&variable) = self.members.get(&(block, name)) else {
                fail!(at, "the block `{}` has no member `{}`", owner.name, &self.names[name])
            };
            let member = self.place(if indexed { Op::Member(variable) } else { Op::Variable(variable) }, variable, at);
            return Ok(Operand { start: whole.start, effects: whole.effects, ..member });
        }
        self.require_value(&whole)?;
        if let Type { base: Base::Struct { id, .. }, length: Length::NotArray } = whole.ty
            && let Some(&index) = self.fields.get(&(id, name))
        {
            let field = &self.unit.structs.fields(whole.ty)[index];
            let (offset, ty) = (field.offset, field.ty);
            return match whole.constant() {
                Some(words) => self.constant_part(&whole, words, offset, ty),
                None => Ok(self.part(whole, Op::Field(offset), ty, false)),
            };
        }
        let vector = whole.ty.numeric().filter(|numeric| !numeric.is_matrix() && !numeric.is_scalar());
        let Some((vector, swizzle)) =
            vector.and_then(|vector| Some((vector, swizzle(&self.names[name], vector.rows)?)))
        else {
            fail!(at, "`{}` has no field `{}`", self.show(whole.ty), &self.names[name])
        };
        let (ty, components) = (Type::vector(vector.scalar, swizzle.count), swizzle.components());
        if let Some(words) = whole.constant() {
            let chosen = components.iter().map(|&component| words[usize::from(component)]).collect();
            return Ok(self.constant(whole.start, ty, chosen, whole.at));
        }
        let repeats = components.iter().enumerate().any(|(index, component)| components[..index].contains(component));
        Ok(self.part(whole, Op::Swizzle(swizzle), ty, repeats))
    }

    pub(super) fn length(&mut self, at: Position) -> Result<Operand> {
        self.language.require(V120, at, "`length`")?;
        let array = self.pop();
        let length = match array.kind {
            Kind::Block { block, indexed: false } => self.unit.blocks[block].length,
            _ => self.require_value(&array).map(|()| array.ty.length)?,
        };
        let words = match length {
            Length::Sized(length) => [Value::int(length as i32)].into(),
            Length::Unsized => fail!(at, "the array has no size yet"),
            Length::NotArray => fail!(at, "only an array has `length`"),
        };
        if !array.effects {
            return Ok(self.constant(array.start, Type::INT, words, at));
        }
        self.emit(Op::Drop, Type::VOID);
        Ok(self.result(Op::Constant(words), Type::INT, &[array], at))
    }

    pub(super) fn index(&mut self, at: Position) -> Result<Operand> {
        let (index, mut whole) = (self.pop(), self.pop());
        self.load(&index)?;
        require!(index.is_integer_scalar(), index.at, "an index must be an integer, not `{}`", self.show(index.ty));
        whole.effects |= index.effects;
        match whole.kind {
            Kind::Type => {
                let size = self.take_integer(&index, "the size of an array")?;
                return Ok(Operand { ty: self.sized_array(whole.ty, size, index.at)?, ..whole });
            }
            Kind::Block { block, indexed: false } => {
                self.index_block(block, &index)?;
                return Ok(Operand { kind: Kind::Block { block, indexed: true }, ..whole });
            }
            _ => self.require_value(&whole)?,
        }
        let Some((element, count)) = whole.ty.parts() else { fail!(at, "`{}` cannot be indexed", self.show(whole.ty)) };
        match check_bounds(&index, count)? {
            Some(position) => match &whole.kind {
                Kind::Constant(words) => return self.constant_part(&whole, words, position * element.words(), element),
                &Kind::Place { variable, part: Part::Whole } if whole.ty.is_array() => {
                    let array = &mut self.unit.variables[variable];
                    array.least_length = array.least_length.max(position + 1);
                    self.check_length(variable, position + 1, index.at)?;
                }
                _ => {}
            },
            None if whole.ty.is_array() => self.index_at_run_time(&whole, index.at)?,
            None => {}
        }
        Ok(self.part(whole, Op::Index, element, false))
    }

    fn index_block(&mut self, block: BlockId, index: &Operand) -> Result<()> {
        let block = &mut self.unit.blocks[block];
        let count = match block.length {
            Length::NotArray => fail!(index.at, "the block `{}` is not an array", block.name),
            Length::Unsized => None,
            Length::Sized(count) => Some(count),
        };
        match check_bounds(index, count)? {
            Some(position) => block.least_length = block.least_length.max(position + 1),
            None => {
                require!(block.class != Class::Uniform, index.at, "the index of a uniform block must be constant");
                let has_corners = block.class == Class::Input && self.language.stage == Stage::Geometry;
                require!(count.is_some() || has_corners, index.at, "an array with no size needs a constant index");
            }
        }
        Ok(())
    }

    fn index_at_run_time(&mut self, array: &Operand, at: Position) -> Result<()> {
        // Shaders rely on any index for structures that hold samplers.
        let is_sampler = array.ty.element().sampler().is_some();
        require!(
            !(is_sampler && self.language.has(V130)),
            at,
            "in {} a sampler's index must be constant",
            self.language
        );
        match &array.kind {
            &Kind::Place { variable, part } => {
                let variable = &mut self.unit.variables[variable];
                let has_corners = variable.class == Class::Input
                    && variable.block.is_none()
                    && self.language.stage == Stage::Geometry;
                let is_sized = array.ty.length != Length::Unsized || has_corners;
                require!(is_sized, at, "`{}` has no size, so its index must be constant", variable.name);
                let is_color = variable.class == Class::Output && self.language.stage == Stage::Fragment;
                let refused = is_color && part == Part::Whole && self.language.is_es_300();
                require!(!refused, at, "in {} an output's index must be constant", self.language);
                variable.uses.indexed = true;
            }
            // A global holds it, so that it is filled once and not at each use.
            Kind::Constant(words) => {
                self.spend(words.len(), at)?;
                let variables = &mut self.unit.variables;
                let table = *self.tables.entry((array.ty, words.clone())).or_insert_with(|| {
                    let mut table = Variable::new("".into(), array.ty, Class::Global, Qualifiers::default());
                    (table.initial, table.uses.indexed) = (Some(words.clone()), true);
                    variables.push(table);
                    variables.len() - 1
                });
                self.steps[array.last].op = Op::Variable(table);
            }
            _ => {}
        }
        Ok(())
    }

    /// Notes that an operand is written, if it may be.
    pub(super) fn write(&mut self, target: &Operand) -> Result<()> {
        let at = target.at;
        self.require_value(target)?;
        let Kind::Place { variable, part } = target.kind else {
            fail!(
                at,
                "{} cannot be written",
                if target.constant().is_some() { "a constant" } else { "this expression" }
            )
        };
        require!(part != Part::Repeated, at, "a swizzle that repeats a component cannot be written");
        require!(target.ty.length != Length::Unsized, at, "an array with no size can only be indexed");
        let contents = self.unit.structs.contents(target.ty);
        require!(!contents.sampler, at, "a sampler cannot be written");
        let written = &mut self.unit.variables[variable];
        let is_fixed = matches!(written.class, Class::Uniform | Class::Input) || written.qualifiers.read_only;
        require!(!is_fixed, at, "the {} `{}` is read-only", written.class.name(), written.name);
        let is_first = !std::mem::replace(&mut written.uses.written, true);
        // Programs expect the rivals of the other stages to compile, and to fail when they are linked.
        let is_color = written.class == Class::Output && self.language.stage == Stage::Fragment;
        if is_first && is_color { self.check_rival_outputs(variable, at) } else { Ok(()) }
    }

    fn check_rival_outputs(&mut self, id: VariableId, at: Position) -> Result<()> {
        let written = &self.unit.variables[id];
        let mut others = self.written_outputs.iter().map(|&other| &self.unit.variables[other]);
        if let Some(other) =
            others.clone().find(|other| BuiltIn::are_rivals(written.built_in, other.built_in, self.language.stage))
        {
            fail!(at, "a shader cannot write both `{}` and `{}`", other.name, written.name);
        }
        if others.all(|other| other.built_in != written.built_in) {
            self.written_outputs.push(id);
        }
        Ok(())
    }
}

/// The value of an index, if it is constant.
fn check_bounds(index: &Operand, count: Option<u32>) -> Result<Option<u32>> {
    let Some(position) = index.integer() else { return Ok(None) };
    let is_inside = position >= 0 && count.is_none_or(|count| position < count.into());
    require!(is_inside, index.at, "the index {position} is out of bounds");
    let limit = limits::VARIABLE_BYTES;
    require!(position < limit as i64, index.at, "the array is past the limit of {limit} bytes of variables");
    Ok(Some(position as u32))
}

//! Interface blocks, and the layouts that are declared for a whole shader.

use super::Checker;
use super::built_in::PER_VERTEX_BLOCK;
use super::declaration::check_value_size;
use super::scope::Binding;
use crate::builtin::variables::PER_VERTEX;
use crate::code::{Block, BlockId, Class, Variable, VariableId};
use crate::language::{UNIFORM_BLOCKS, V150, since};
use crate::parse::syntax::{self, Declaration, Declarator, Layout, Primitives, Qualifiers, Storage};
use crate::text::log::{Result, fail, require};
use crate::text::source::Position;
use crate::types::{Length, Type};
use crate::{Stage, limits};

/// Sets what may be declared many times, but only in one way.
fn agree<T: PartialEq + Copy>(setting: &mut Option<T>, given: Option<T>, at: Position) -> Result<()> {
    require!(setting.is_none() || given.is_none() || *setting == given, at, "this contradicts an earlier layout");
    *setting = setting.or(given);
    Ok(())
}

impl Checker<'_> {
    /// A declaration with no type, such as `layout(points) in;`.
    pub(super) fn defaults(&mut self, qualifiers: &Qualifiers, at: Position) -> Result<()> {
        let Qualifiers { layout, storage, .. } = *qualifiers;
        let Primitives { input, output, max_vertices } = layout.primitives;
        let is_plain = *qualifiers == Qualifiers { layout, storage, ..Qualifiers::default() };
        require!(is_plain && layout != Layout::default(), at, "a type is missing");
        require!(self.scopes.is_global(), at, "layouts are declared outside functions");
        let has_only_primitives = layout == Layout { primitives: layout.primitives, ..Layout::default() };
        match storage {
            Some(Storage::Uniform) => self.uniform_layout = self.block_layout(layout, at)?,
            Some(Storage::In) if has_only_primitives && input.is_some() && max_vertices.is_none() => {
                let is_first = self.unit.primitives.input.is_none();
                agree(&mut self.unit.primitives.input, input, at)?;
                if is_first {
                    self.size_corners(at)?;
                }
            }
            Some(Storage::Out) if has_only_primitives && (input.is_none() || output.is_some()) => {
                let limit = limits::GEOMETRY_OUTPUT_VERTICES;
                require!(max_vertices <= Some(limit), at, "`max_vertices` is past the limit of {limit}");
                agree(&mut self.unit.primitives.output, output, at)?;
                agree(&mut self.unit.primitives.max_vertices, max_vertices, at)?;
            }
            _ => fail!(at, "this layout does not go with this qualifier"),
        }
        Ok(())
    }

    /// The length of an input of a geometry shader.
    pub(super) fn corner_length(&mut self, given: Length, at: Position) -> Result<Length> {
        match given {
            Length::NotArray => fail!(at, "an input of a geometry shader must be an array"),
            Length::Unsized => Ok(self.unit.primitives.input.map_or(given, |input| Length::Sized(input.corners()))),
            Length::Sized(size) => {
                let corners = *self.corners.get_or_insert(size);
                require!(size == corners, at, "the inputs have {corners} vertices, not {size}");
                Ok(given)
            }
        }
    }

    /// Gives the inputs that are declared so far the size of the input primitive.
    fn size_corners(&mut self, at: Position) -> Result<()> {
        let corners = self.unit.primitives.input.map_or(0, |input| input.corners());
        self.corner_length(Length::Sized(corners), at)?;

        let arrays = (self.unit.variables.iter_mut())
            .filter(|variable| variable.class == Class::Input && variable.block.is_none() && variable.ty.is_array())
            .map(|variable| (&mut variable.ty.length, variable.least_length));
        let blocks = self.unit.blocks.iter_mut().filter(|block| block.class == Class::Input);
        for (length, least) in arrays.chain(blocks.map(|block| (&mut block.length, block.least_length))) {
            require!(least <= corners, at, "an input has had the index {}, but has {corners} vertices", least - 1);
            *length = Length::Sized(corners);
        }
        Ok(())
    }

    /// The layout of a uniform block, with the defaults filled in.
    fn block_layout(&self, given: Layout, at: Position) -> Result<Layout> {
        let Layout { packing, row_major, .. } = given;
        require!(given == Layout { packing, row_major, ..Layout::default() }, at, "this layout is not for uniforms");
        let defaults = self.uniform_layout;
        Ok(Layout { packing: packing.or(defaults.packing), row_major: row_major.or(defaults.row_major), ..given })
    }

    pub(super) fn block(&mut self, block: &syntax::Block, at: Position) -> Result<()> {
        let Qualifiers { storage, mut layout, .. } = block.qualifiers;
        let class = self.class(&block.qualifiers, at)?;
        let is_plain = block.qualifiers == Qualifiers { layout, storage, ..Qualifiers::default() };
        require!(is_plain, at, "this qualifier goes on the members of a block");
        if class == Class::Uniform {
            self.language.require(UNIFORM_BLOCKS, at, "a uniform block")?;
            layout = self.block_layout(layout, at)?;
        } else {
            self.language.require(V150, at, "a block of inputs or outputs")?;
            let stage = self.language.stage;
            let is_outer = matches!((stage, class), (Stage::Vertex, Class::Input) | (Stage::Fragment, Class::Output));
            require!(!is_outer, at, "the {}s of a {} shader cannot be in a block", class.name(), stage.name());
            require!(layout == Layout::default(), at, "only a uniform block has a layout");
        }
        let id = self.unit.blocks.len();
        let name = self.names.shared(block.name);
        require!(self.blocks.insert((class, block.name), id).is_none(), at, "the block `{name}` is already declared");
        if &*name == PER_VERTEX_BLOCK {
            self.check_per_vertex(block, class, at)?;
        } else {
            self.declare(block.name, Binding::BlockName, at)?;
        }
        let length = self.block_length(block, class, at)?;
        self.unit.blocks.push(Block {
            name,
            class,
            instance: block.instance.as_ref().map(|instance| self.names.shared(instance.name)),
            length,
            least_length: 0,
            packing: layout.packing.unwrap_or_default(),
            members: Vec::new(),
            implicit: false,
        });
        block.members.iter().try_for_each(|members| self.block_members(id, members, storage, layout))?;
        match &block.instance {
            Some(instance) if self.per_vertex(class) == Some(id) => self.scopes.bind(instance.name, Binding::Block(id)),
            Some(instance) => self.declare(instance.name, Binding::Block(id), instance.at)?,
            None => {}
        }
        Ok(())
    }

    fn block_length(&mut self, block: &syntax::Block, class: Class, at: Position) -> Result<Length> {
        let mut length = Length::NotArray;
        if let Some(instance) = &block.instance {
            self.language.require(since(150, 300), instance.at, "a name for a block's instance")?;
            let instances = self.bracketed(Type::FLOAT, &instance.brackets, instance.at)?;
            check_value_size(instances, instance.at)?;
            length = instances.length;
        }
        require!(length != Length::Unsized || class != Class::Uniform, at, "an array of uniform blocks needs a size");
        let has_corners = class == Class::Input && self.language.stage == Stage::Geometry;
        if has_corners { self.corner_length(length, at) } else { Ok(length) }
    }

    fn check_per_vertex(&self, block: &syntax::Block, class: Class, at: Position) -> Result<()> {
        let instance = block.instance.as_ref().map(|instance| &self.names[instance.name]);
        let is_known = |name: &str| self.names.find(name).is_some_and(|name| self.scopes.get(name).is_some());
        let is_used = match (class, self.language.stage, instance) {
            (Class::Input, Stage::Geometry, Some("gl_in")) => is_known("gl_in"),
            (Class::Output, _, None) => PER_VERTEX.iter().any(|row| is_known(row.name)),
            _ => fail!(at, "`gl_PerVertex` is an output with no name, or the input `gl_in` of a geometry shader"),
        };
        require!(!is_used, at, "`gl_PerVertex` is declared after it is used");
        Ok(())
    }

    fn block_members(
        &mut self,
        block: BlockId,
        members: &Declaration,
        storage: Option<Storage>,
        layout: Layout,
    ) -> Result<()> {
        let Declaration { mut qualifiers, ref specifier, ref declarators } = *members;
        let (at, class) = (specifier.at, self.unit.blocks[block].class);
        require!(qualifiers.storage.is_none() || qualifiers.storage == storage, at, "a member has its block's storage");
        self.check_interpolation(&qualifiers, class, at)?;
        let row_major = qualifiers.layout.row_major.filter(|_| class == Class::Uniform);
        require!(qualifiers.layout == Layout { row_major, ..Layout::default() }, at, "this layout is not for members");
        qualifiers.layout.row_major = row_major.or(layout.row_major);
        let base = self.specified_type(specifier)?;
        for declarator in declarators {
            let ty = self.declared_type(base, declarator)?;
            require!(
                ty.length != Length::Unsized || !self.language.es,
                at,
                "in {} an array needs a size",
                self.language
            );
            let precision = self.precision(qualifiers.precision, ty, declarator.at)?;
            let member =
                Variable::new(self.names.shared(declarator.name), ty, class, Qualifiers { precision, ..qualifiers });
            let id = self.member(Variable { block: Some(block), ..member }, declarator)?;
            let is_new = self.members.insert((block, declarator.name), id).is_none();
            require!(is_new, declarator.at, "two members are `{}`", &self.names[declarator.name]);
            self.unit.blocks[block].members.push(id);
        }
        Ok(())
    }

    fn member(&mut self, mut member: Variable, &Declarator { name, at, .. }: &Declarator) -> Result<VariableId> {
        self.check_type(&member, at)?;
        let is_built_in = member.block == self.per_vertex(member.class);
        let is_global = member.block.is_some_and(|block| self.unit.blocks[block].instance.is_none());
        if is_built_in {
            let row = PER_VERTEX.iter().find(|row| *row.name == *member.name && self.language.has(row.versions));
            let Some(row) = row else { fail!(at, "`gl_PerVertex` has no member `{}`", member.name) };
            let is_same = member.ty.element() == row.ty.element() && member.ty.is_array() == row.ty.is_array();
            require!(is_same, at, "`{}` has the type `{}`", row.name, self.show(row.ty));
            member.built_in = Some(row.built_in);
        }
        let length = member.ty.array_size().unwrap_or(1);
        let id = self.add_variable(member);
        self.check_length(id, length, at)?;
        match (is_built_in, is_global) {
            (true, true) => self.scopes.bind(name, Binding::Variable(id)),
            (true, false) => {}
            (false, true) => self.declare(name, Binding::Variable(id), at)?,
            (false, false) => self.check_name(name, at)?,
        }
        Ok(id)
    }
}

//! What a linked program says about its attributes, uniforms and outputs.

use super::executable::Executable;
use super::shader::length_with_nul;
use super::types::type_constant;
use crate::prelude::*;
use ferrogl_glsl::{ActiveAttribute, FragmentOutput, Uniform, UniformStorage, ValueType};
use std::sync::Arc;

/// An active attribute or uniform, or a varying that transform feedback records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ActiveVariable {
    /// That of an array of uniforms ends with `[0]`.
    pub name: String,
    /// The number of elements; 1 for what is no array.
    pub size: u32,
    /// A constant such as `GL_FLOAT_VEC3`.
    pub kind: u32,
}

impl ActiveVariable {
    pub(super) fn of_attribute(ActiveAttribute { name, array_size, value_type, .. }: &ActiveAttribute) -> Self {
        Self { name: name.clone(), size: array_size.unwrap_or(1), kind: type_constant(*value_type) }
    }

    pub(super) fn of_uniform(Uniform { name, array_size, value_type, .. }: &Uniform) -> Self {
        let name = if array_size.is_some() { format!("{name}[0]") } else { name.clone() };
        Self { name, size: array_size.unwrap_or(1), kind: type_constant(*value_type) }
    }
}

/// Splits `a[3]` into `a` and 3. Only the plain way to write a number counts.
fn split_subscript(name: &str) -> Option<(&str, u32)> {
    let (array, digits) = name.strip_suffix(']')?.rsplit_once('[')?;
    let element: u32 = digits.parse().ok()?;
    (element.to_string() == digits).then_some((array, element))
}

/// The variable that `name` stands for, and which element of it. `find` gives one by its own name, with its size.
fn find_element<T>(name: &str, find: impl Fn(&str) -> Option<(T, Option<u32>)>) -> Option<(T, u32)> {
    find(name).map(|(variable, _)| (variable, 0)).or_else(|| {
        let (array, element) = split_subscript(name)?;
        let (variable, size) = find(array)?;
        (element < size?).then_some((variable, element))
    })
}

/// One of a program's active `things`.
pub(super) fn active<'a, T>(all: &'a [T], index: u32, things: &str) -> Result<&'a T> {
    let missing = || gl_error!(InvalidValue, "the index is {index}, but the program has {} {things}", all.len());
    all.get(index as usize).ok_or_else(missing)
}

impl Executable {
    /// The uniform's index, and the element.
    fn find_uniform(&self, name: &str) -> Option<(usize, u32)> {
        find_element(name, |name| self.uniform_named(name).map(|index| (index, self.linked.uniforms[index].array_size)))
    }

    pub(super) fn uniform_location(&self, name: &str) -> Option<i32> {
        self.find_uniform(name).and_then(|(index, element)| self.location(index, element))
    }

    fn find_output(&self, name: &str) -> Option<(&FragmentOutput, u32)> {
        let outputs = &self.linked.outputs;
        find_element(name, |name| outputs.iter().find(|it| it.name == name).map(|it| (it, it.array_size)))
    }
}

impl Context {
    /// For a query that needs a linked program.
    pub(super) fn linked(&self, program: u32) -> Result<Arc<Executable>> {
        self.shader_objects()?.linked(program)
    }

    /// For a query to which a program that is not linked has nothing active.
    pub(super) fn linked_or_empty(&self, program: u32) -> Result<Arc<Executable>> {
        Ok(self.shader_objects()?.program(program)?.executable.clone().unwrap_or_default())
    }

    /// `glGetActiveAttrib`
    pub fn get_active_attrib(&self, program: u32, index: u32) -> Result<ActiveVariable> {
        active(&self.linked_or_empty(program)?.linked.attributes, index, "attributes").map(ActiveVariable::of_attribute)
    }

    /// `glGetAttribLocation`. It is -1 unless the name is that of an active attribute of the program's own.
    pub fn get_attrib_location(&self, program: u32, name: &str) -> Result<i32> {
        let executable = self.linked(program)?;
        let attributes = &executable.linked.attributes;
        let found =
            find_element(name, |name| attributes.iter().find(|it| it.name == name).map(|it| (it, it.array_size)));
        let location = found.and_then(|(attribute, element)| match attribute.value_type {
            ValueType::Numeric { columns, .. } => Some(attribute.location? + element * u32::from(columns)),
            ValueType::Sampler(_) => None,
        });
        Ok(location.map_or(-1, |location| location as i32))
    }

    /// `glGetFragDataLocation`. It is -1 unless the name is that of an output of the program's own.
    pub fn get_frag_data_location(&self, program: u32, name: &str) -> Result<i32> {
        Ok(self.linked(program)?.find_output(name).map_or(-1, |(output, element)| (output.location + element) as i32))
    }

    /// `glGetFragDataIndex`: 1 for the second source of blending, 0 for the first, or -1.
    pub fn get_frag_data_index(&self, program: u32, name: &str) -> Result<i32> {
        Ok(self.linked(program)?.find_output(name).map_or(-1, |(output, _)| output.index as i32))
    }

    /// `glGetUniformLocation`. It is -1 unless the name is that of an active uniform outside a block.
    pub fn get_uniform_location(&self, program: u32, name: &str) -> Result<i32> {
        Ok(self.linked(program)?.uniform_location(name).unwrap_or(-1))
    }

    /// `glGetActiveUniform`
    pub fn get_active_uniform(&self, program: u32, index: u32) -> Result<ActiveVariable> {
        active(&self.linked_or_empty(program)?.linked.uniforms, index, "uniforms").map(ActiveVariable::of_uniform)
    }

    /// `glGetUniformIndices`. `None` stands for `GL_INVALID_INDEX`.
    pub fn get_uniform_indices(&self, program: u32, names: &[impl AsRef<str>]) -> Result<Vec<Option<u32>>> {
        let executable = self.linked_or_empty(program)?;
        let index = |name| executable.find_uniform(name).filter(|(_, element)| *element == 0);
        try_collected(names.iter().map(|name| index(name.as_ref()).map(|(index, _)| index as u32)))
    }

    /// `glGetActiveUniformsiv`
    pub fn get_active_uniforms(&self, program: u32, indices: &[u32], name: u32) -> Result<Vec<i32>> {
        let executable = self.linked_or_empty(program)?;
        let uniforms = indices.iter().map(|index| active(&executable.linked.uniforms, *index, "uniforms"));
        uniforms.clone().try_for_each(|uniform| uniform.map(drop))?;
        uniforms.map(|uniform| uniform_property(uniform?, name)).collect()
    }
}

fn uniform_property(uniform: &Uniform, name: u32) -> Result<i32> {
    let variable = ActiveVariable::of_uniform(uniform);
    let member = if let UniformStorage::Block(member) = uniform.storage { Some(member) } else { None };
    let property = match name {
        GL_UNIFORM_TYPE => Some(variable.kind),
        GL_UNIFORM_SIZE => Some(variable.size),
        GL_UNIFORM_NAME_LENGTH => Some(length_with_nul(variable.name) as u32),
        GL_UNIFORM_BLOCK_INDEX => member.map(|member| member.block),
        GL_UNIFORM_OFFSET => member.map(|member| member.offset),
        GL_UNIFORM_ARRAY_STRIDE => member.map(|member| member.array_stride),
        GL_UNIFORM_MATRIX_STRIDE => member.map(|member| member.matrix_stride),
        GL_UNIFORM_IS_ROW_MAJOR => Some(member.is_some_and(|member| member.row_major).into()),
        _ => return Err(Error::bad_enum(name, "a uniform parameter")),
    };
    Ok(property.map_or(-1, |property| property as i32))
}

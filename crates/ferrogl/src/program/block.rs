//! Uniform blocks: their queries, and the binding point that each reads.

use super::reflect::active;
use super::shader::length_with_nul;
use crate::prelude::*;
use ferrogl_glsl::Stage;

impl Context {
    /// `glGetUniformBlockIndex`. `None` stands for `GL_INVALID_INDEX`.
    pub fn get_uniform_block_index(&self, program: u32, name: &str) -> Result<Option<u32>> {
        let executable = self.linked_or_empty(program)?;
        let is_named = |own: &str| own == name || own.strip_suffix("[0]") == Some(name);
        Ok(executable.linked.blocks.iter().position(|block| is_named(&block.name)).map(|index| index as u32))
    }

    /// `glGetActiveUniformBlockName`
    pub fn get_active_uniform_block_name(&self, program: u32, index: u32) -> Result<String> {
        Ok(active(&self.linked_or_empty(program)?.linked.blocks, index, "uniform blocks")?.name.clone())
    }

    /// `glGetActiveUniformBlockiv`
    pub fn get_active_uniform_block(&self, program: u32, index: u32, name: u32) -> Result<Value> {
        let executable = self.linked_or_empty(program)?;
        let block = active(&executable.linked.blocks, index, "uniform blocks")?;
        Ok(match name {
            GL_UNIFORM_BLOCK_BINDING => executable.values.lock().block_bindings[index as usize].into(),
            GL_UNIFORM_BLOCK_DATA_SIZE => block.bytes.into(),
            GL_UNIFORM_BLOCK_NAME_LENGTH => length_with_nul(&block.name).into(),
            GL_UNIFORM_BLOCK_ACTIVE_UNIFORMS => block.uniforms.len().into(),
            GL_UNIFORM_BLOCK_ACTIVE_UNIFORM_INDICES => block.uniforms.iter().copied().collect(),
            GL_UNIFORM_BLOCK_REFERENCED_BY_VERTEX_SHADER => block.stages.contains(Stage::Vertex).into(),
            GL_UNIFORM_BLOCK_REFERENCED_BY_FRAGMENT_SHADER => block.stages.contains(Stage::Fragment).into(),
            GL_UNIFORM_BLOCK_REFERENCED_BY_GEOMETRY_SHADER if !self.api().is_es() => {
                block.stages.contains(Stage::Geometry).into()
            }
            _ => return Err(Error::bad_enum(name, "a uniform block parameter")),
        })
    }

    /// `glUniformBlockBinding`
    pub fn uniform_block_binding(&mut self, program: u32, index: u32, binding: u32) -> Result {
        self.listed(move |gl| {
            let executable = gl.linked_or_empty(program)?;
            active(&executable.linked.blocks, index, "uniform blocks")?;
            let points = gl.buffer.uniform.len();
            ensure!((binding as usize) < points, InvalidValue, "{binding} is not one of the {points} binding points");
            executable.values.lock().block_bindings[index as usize] = binding;
            gl.dirty |= Dirty::BLOCKS;
            Ok(())
        })
    }
}

//! Linking a program, putting it to use, and asking how that went.

use super::executable::{Executable, Recipe};
use super::object::Program;
use super::prepared::Prepared;
use super::reflect::ActiveVariable;
use super::shader::length_with_nul;
use super::{ShaderType, binary};
use crate::prelude::*;
use ferrogl_glsl::{self as glsl, FragDataBinding, GeometryInput, GeometryOutput, limits};
use std::sync::Arc;

/// The program that a context uses. The program object lives at least as long as this.
pub(crate) struct Current {
    pub name: u32,
    /// That of the program's last successful link.
    pub executable: Arc<Executable>,
    group: ShareGroup,
}

impl Drop for Current {
    fn drop(&mut self) {
        self.group.programs().release(self.name);
    }
}

fn check_not_reserved(name: &str) -> Result {
    ensure!(!name.starts_with("gl_"), InvalidOperation, "the name {name} is reserved, since it starts with gl_");
    Ok(())
}

impl Context {
    /// Compiles the shaders and links them into a new program. The error has the log of what failed.
    pub fn build_program(&mut self, shaders: &[(ShaderType, &str)]) -> Result<u32> {
        let program = self.create_program()?;
        let outcome = shaders.iter().try_for_each(|(kind, source)| self.attach_compiled(program, *kind, source));
        let outcome = outcome.and_then(|()| self.link_program(program)).and_then(|()| {
            let log = self.get_program_info_log(program)?;
            ensure!(self.linked(program).is_ok(), InvalidOperation, "the program does not link:\n{log}");
            Ok(program)
        });
        outcome.or_else(|error| self.delete_program(program).and(Err(error)))
    }

    /// The shader lasts as long as the program.
    fn attach_compiled(&mut self, program: u32, kind: ShaderType, source: &str) -> Result {
        let shader = self.create_shader(kind)?;
        self.attach_shader(program, shader).and(self.delete_shader(shader))?;
        self.shader_source(shader, source)?;
        self.compile_shader(shader)?;
        let mut objects = self.shader_objects()?;
        let object = objects.shader(shader)?;
        ensure!(object.compiled.is_some(), InvalidOperation, "the {kind} does not compile:\n{}", object.log);
        Ok(())
    }

    /// `glBindAttribLocation`. It takes effect at the next link.
    pub fn bind_attrib_location(&mut self, program: u32, location: u32, name: &str) -> Result {
        const MOST: u32 = limits::ATTRIBUTES;
        let mut objects = self.shader_objects()?;
        let bindings = &mut objects.program(program)?.options.attribute_bindings;
        ensure!(location < MOST, InvalidValue, "the index is {location}, but there are {MOST} attributes");
        check_not_reserved(name)?;
        bindings.retain(|(other, _)| other != name);
        bindings.push((name.to_owned(), location));
        Ok(())
    }

    /// `glBindFragDataLocation`. It takes effect at the next link.
    pub fn bind_frag_data_location(&mut self, program: u32, location: u32, name: &str) -> Result {
        self.bind_frag_data_location_indexed(program, location, 0, name)
    }

    /// `glBindFragDataLocationIndexed`. The index 1 makes the output the second source of blending.
    pub fn bind_frag_data_location_indexed(&mut self, program: u32, location: u32, index: u32, name: &str) -> Result {
        let mut objects = self.shader_objects()?;
        let bindings = &mut objects.program(program)?.options.frag_data_bindings;
        check_not_reserved(name)?;
        ensure!(index <= 1, InvalidValue, "the index is {index}, but must be 0 or 1");
        let most = if index == 0 { limits::DRAW_BUFFERS } else { limits::DUAL_SOURCE_DRAW_BUFFERS };
        ensure!(location < most, InvalidValue, "the colour number is {location}, but must be less than {most}");
        bindings.retain(|other| other.name != name);
        bindings.push(FragDataBinding { name: name.to_owned(), location, index });
        Ok(())
    }

    /// `glLinkProgram`. A fault in the shaders is no error: see `GL_LINK_STATUS` and the log.
    pub fn link_program(&mut self, program: u32) -> Result {
        let mut objects = self.shader_objects()?;
        let Program { attached, options, .. } = objects.program(program)?;
        let (attached, options) = (attached.clone(), options.clone());
        let compiled = attached.into_iter().map(|name| {
            let compiled = objects.shader(name).ok().and_then(|shader| shader.compiled.clone());
            compiled.ok_or_else(|| format!("error: shader {name} is not compiled\n"))
        });
        let recipe = compiled.collect::<Result<_, _>>().map(|shaders| Recipe { shaders, options });
        drop(objects);
        self.link_recipe(program, recipe)
    }

    /// Links, unless there is a log already of why it cannot be done.
    pub(super) fn link_recipe(&mut self, program: u32, recipe: Result<Recipe, String>) -> Result {
        self.flush_vertices();
        let is_recorded = self.shader_objects()?.program(program)?.is_recorded();
        ensure!(!is_recorded, InvalidOperation, "transform feedback is recording program {program}");
        ferrogl_raster::check_room()?;
        let (executable, log) = match recipe.and_then(|recipe| Ok((self.join(&recipe)?, recipe))) {
            Ok(((linked, prepared), recipe)) => {
                let log = linked.log.clone();
                (Some(Arc::new(Executable::new(linked, prepared, recipe)?)), log)
            }
            Err(log) => {
                self.warn(|_| format!("program {program} does not link:\n{}", log.trim_end()));
                (None, log)
            }
        };
        if let (Some(current), Some(executable)) = (&mut self.program.current, &executable)
            && current.name == program
        {
            current.executable = executable.clone();
            self.dirty |= Dirty::PROGRAM;
        }
        let mut objects = self.shader_objects()?;
        let object = objects.program(program)?;
        if executable.is_some() {
            object.is_retrievable = object.becomes_retrievable;
        }
        (object.executable, object.log, object.is_validated) = (executable, log, false);
        Ok(())
    }

    fn join(&mut self, Recipe { shaders, options }: &Recipe) -> Result<(glsl::Program, Prepared), String> {
        if shaders.is_empty() && !self.api().has_fixed_function() {
            return Err("error: no shader is attached\n".to_owned());
        }
        let linked = glsl::link(&shaders.iter().map(|compiled| &compiled.shader).collect::<Vec<_>>(), options)?;
        let prepared = Prepared::of_linked(&linked, self.settings_for_new_program());
        Ok((linked, prepared.map_err(|error| format!("error: {error}\n"))?))
    }

    /// `glUseProgram`. 0 goes back to fixed function.
    pub fn use_program(&mut self, program: u32) -> Result {
        self.listed(move |gl| {
            gl.check_not_recording()?;
            if program == 0 && gl.program.current.is_none() {
                return Ok(());
            }
            let executable = (program != 0).then(|| gl.shared.programs().retain_linked(program)).transpose()?;
            let new = executable.map(|executable| Current { name: program, executable, group: gl.shared.clone() });
            let address = |current: &Option<Current>| current.as_ref().map(|it| Arc::as_ptr(&it.executable));
            // Using a program again shows what other contexts did to its uniforms.
            if address(&new) != address(&gl.program.current) || gl.shared.is_shared() {
                gl.dirty |= Dirty::PROGRAM;
            }
            gl.program.current = new;
            Ok(())
        })
    }

    /// `glValidateProgram`. `GL_VALIDATE_STATUS` and the log then say whether it can draw.
    pub fn validate_program(&mut self, program: u32) -> Result {
        let fault = match self.linked(program) {
            Ok(executable) => executable.sampler_units(|first, second| first == second).err(),
            Err(error) => Some(error),
        };
        let mut objects = self.shader_objects()?;
        let object = objects.program(program)?;
        object.is_validated = fault.is_none();
        if object.executable.is_some() {
            object.log = fault.map_or_else(String::new, |fault| format!("error: {fault}\n"));
        }
        Ok(())
    }

    /// `glGetProgramInfoLog`
    pub fn get_program_info_log(&self, program: u32) -> Result<String> {
        Ok(self.shader_objects()?.program(program)?.log.clone())
    }

    /// `glGetProgramiv`
    pub fn get_program(&self, program: u32, name: u32) -> Result<Value> {
        let mut objects = self.shader_objects()?;
        let is_deleted = objects.is_deleted(program);
        let object = objects.program(program)?;
        Ok(match name {
            GL_DELETE_STATUS => is_deleted.into(),
            GL_LINK_STATUS => object.executable.is_some().into(),
            GL_VALIDATE_STATUS => object.is_validated.into(),
            GL_INFO_LOG_LENGTH => length_with_nul(&object.log).into(),
            GL_ATTACHED_SHADERS => object.attached.len().into(),
            GL_PROGRAM_BINARY_RETRIEVABLE_HINT => object.is_retrievable.into(),
            GL_PROGRAM_BINARY_LENGTH => object.executable.as_ref().map_or(0, |it| binary::length(&it.recipe)).into(),
            _ => return object.executable.clone().unwrap_or_default().parameter(name),
        })
    }
}

impl Executable {
    fn parameter(&self, name: u32) -> Result<Value> {
        fn longest(names: impl Iterator<Item = impl AsRef<[u8]>>) -> Value {
            names.map(length_with_nul).max().unwrap_or(0).into()
        }
        let glsl::Program { attributes, uniforms, blocks, captured, .. } = &self.linked;
        let geometry = || {
            self.geometry_layout()
                .ok_or_else(|| gl_error!(InvalidOperation, "the program has no linked geometry shader"))
        };
        Ok(match name {
            GL_ACTIVE_ATTRIBUTES => attributes.len().into(),
            GL_ACTIVE_ATTRIBUTE_MAX_LENGTH => {
                longest(attributes.iter().map(|it| ActiveVariable::of_attribute(it).name))
            }
            GL_ACTIVE_UNIFORMS => uniforms.len().into(),
            GL_ACTIVE_UNIFORM_MAX_LENGTH => longest(uniforms.iter().map(|it| ActiveVariable::of_uniform(it).name)),
            GL_ACTIVE_UNIFORM_BLOCKS => blocks.len().into(),
            GL_ACTIVE_UNIFORM_BLOCK_MAX_NAME_LENGTH => longest(blocks.iter().map(|block| &block.name)),
            GL_TRANSFORM_FEEDBACK_VARYINGS => captured.len().into(),
            GL_TRANSFORM_FEEDBACK_VARYING_MAX_LENGTH => longest(captured.iter().map(|varying| &varying.name)),
            GL_TRANSFORM_FEEDBACK_BUFFER_MODE if self.recipe.options.separate_buffers => GL_SEPARATE_ATTRIBS.into(),
            GL_TRANSFORM_FEEDBACK_BUFFER_MODE => GL_INTERLEAVED_ATTRIBS.into(),
            GL_GEOMETRY_VERTICES_OUT => geometry()?.max_vertices.into(),
            GL_GEOMETRY_INPUT_TYPE => Value::from(match geometry()?.input {
                GeometryInput::Points => GL_POINTS,
                GeometryInput::Lines => GL_LINES,
                GeometryInput::LinesAdjacency => GL_LINES_ADJACENCY,
                GeometryInput::Triangles => GL_TRIANGLES,
                GeometryInput::TrianglesAdjacency => GL_TRIANGLES_ADJACENCY,
            }),
            GL_GEOMETRY_OUTPUT_TYPE => Value::from(match geometry()?.output {
                GeometryOutput::Points => GL_POINTS,
                GeometryOutput::LineStrip => GL_LINE_STRIP,
                GeometryOutput::TriangleStrip => GL_TRIANGLE_STRIP,
            }),
            _ => return Err(Error::bad_enum(name, "a program parameter")),
        })
    }
}

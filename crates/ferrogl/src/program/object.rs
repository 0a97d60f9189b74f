//! Shader and program objects, which have one name space. A deleted object lives on while it is attached or in use.

use super::ShaderType;
use super::executable::Executable;
use crate::prelude::*;
use ferrogl_glsl::{self as glsl, LinkOptions};
use std::sync::Arc;

/// A shader as it last compiled.
pub(super) struct Compiled {
    pub kind: ShaderType,
    pub shader: glsl::Shader,
    pub source: Arc<Vec<u8>>,
}

pub(super) struct Shader {
    pub kind: ShaderType,
    pub source: Option<Arc<Vec<u8>>>,
    pub compiled: Option<Arc<Compiled>>,
    pub log: String,
}

#[derive(Default)]
pub(super) struct Program {
    pub attached: Vec<u32>,
    /// They take effect at the next link.
    pub options: LinkOptions,
    /// `None` if the last link failed.
    pub executable: Option<Arc<Executable>>,
    pub log: String,
    pub is_validated: bool,
    /// The hint as of the last link, and for the next.
    pub is_retrievable: bool,
    pub becomes_retrievable: bool,
}

impl Program {
    /// Whether a transform feedback object of any context is active with it.
    pub fn is_recorded(&self) -> bool {
        self.executable.as_ref().is_some_and(|executable| Arc::strong_count(&executable.recorded) > 1)
    }
}

pub(super) enum Kind {
    Shader(Shader),
    Program(Program),
}

struct Object {
    kind: Kind,
    is_deleted: bool,
    /// The programs that a shader is attached to, or the contexts that use a program.
    users: usize,
    label: Vec<u8>,
}

/// All of a share group's. Compiling and linking happen outside its lock.
#[derive(Default)]
pub(crate) struct SharedPrograms(Names<Object>);

impl SharedPrograms {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn create(&mut self, kind: Kind) -> Result<u32> {
        ferrogl_raster::check_room()?;
        let mut name = [0];
        self.0.generate(&mut name);
        self.0.insert(name[0], Object { kind, is_deleted: false, users: 0, label: Vec::new() });
        Ok(name[0])
    }

    fn object(&mut self, name: u32) -> Result<&mut Object> {
        self.0.get_mut(name).ok_or_else(|| gl_error!(InvalidValue, "no shader or program has the name {name}"))
    }

    pub(super) fn kind(&self, name: u32) -> Option<&Kind> {
        self.0.get(name).map(|object| &object.kind)
    }

    pub(super) fn is_deleted(&self, name: u32) -> bool {
        self.0.get(name).is_none_or(|object| object.is_deleted)
    }

    pub(super) fn shader(&mut self, name: u32) -> Result<&mut Shader> {
        match &mut self.object(name)?.kind {
            Kind::Shader(shader) => Ok(shader),
            Kind::Program(_) => Err(gl_error!(InvalidOperation, "{name} is a program, not a shader")),
        }
    }

    pub(super) fn program(&mut self, name: u32) -> Result<&mut Program> {
        match &mut self.object(name)?.kind {
            Kind::Program(program) => Ok(program),
            Kind::Shader(_) => Err(gl_error!(InvalidOperation, "{name} is a shader, not a program")),
        }
    }

    /// For a context that starts to use the program.
    pub(super) fn retain_linked(&mut self, name: u32) -> Result<Arc<Executable>> {
        let executable = self.linked(name)?;
        self.retain(name);
        Ok(executable)
    }

    pub(super) fn linked(&mut self, name: u32) -> Result<Arc<Executable>> {
        self.program(name)?
            .executable
            .clone()
            .ok_or_else(|| gl_error!(InvalidOperation, "program {name} is not linked"))
    }

    fn retain(&mut self, name: u32) {
        if let Some(object) = self.0.get_mut(name) {
            object.users += 1;
        }
    }

    pub(super) fn release(&mut self, name: u32) {
        if let Some(object) = self.0.get_mut(name) {
            object.users -= 1;
            self.collect(name);
        }
    }

    fn delete(&mut self, name: u32) -> Result {
        self.object(name)?.is_deleted = true;
        self.collect(name);
        Ok(())
    }

    fn collect(&mut self, name: u32) {
        if self.0.get(name).is_some_and(|object| object.is_deleted && object.users == 0)
            && let Some(Object { kind: Kind::Program(program), .. }) = self.0.remove(name)
        {
            program.attached.into_iter().for_each(|shader| self.release(shader));
        }
    }

    /// An object keeps its own label, since any context may be the one that ends its life.
    pub fn label(&mut self, name: u32) -> Result<&mut Vec<u8>> {
        Ok(&mut self.object(name)?.label)
    }
}

impl Context {
    /// The first line of a command that is never recorded in a list.
    pub(super) fn shader_objects(&self) -> Result<Guard<'_, SharedPrograms>> {
        self.outside_begin()?;
        Ok(self.shared.programs())
    }

    /// `glCreateShader`
    pub fn create_shader(&mut self, kind: ShaderType) -> Result<u32> {
        if kind == ShaderType::Geometry && !self.has_geometry_shaders() {
            return Err(Error::bad_enum(kind.to_gl(), "a kind of shader before OpenGL 3.2"));
        }
        let shader = Shader { kind, source: None, compiled: None, log: String::new() };
        self.shader_objects()?.create(Kind::Shader(shader))
    }

    /// `glCreateProgram`
    pub fn create_program(&mut self) -> Result<u32> {
        self.shader_objects()?.create(Kind::Program(Program::default()))
    }

    /// `glIsShader`
    pub fn is_shader(&self, name: u32) -> Result<bool> {
        Ok(matches!(self.shader_objects()?.kind(name), Some(Kind::Shader(_))))
    }

    /// `glIsProgram`
    pub fn is_program(&self, name: u32) -> Result<bool> {
        Ok(matches!(self.shader_objects()?.kind(name), Some(Kind::Program(_))))
    }

    /// `glDeleteShader`. The shader lasts until no program has it attached.
    pub fn delete_shader(&mut self, shader: u32) -> Result {
        let mut objects = self.shader_objects()?;
        if shader == 0 {
            return Ok(());
        }
        objects.shader(shader)?;
        objects.delete(shader)
    }

    /// `glDeleteProgram`. The program lasts until no context uses it.
    pub fn delete_program(&mut self, program: u32) -> Result {
        let mut objects = self.shader_objects()?;
        if program == 0 {
            return Ok(());
        }
        objects.program(program)?;
        objects.delete(program)
    }

    /// `glAttachShader`
    pub fn attach_shader(&mut self, program: u32, shader: u32) -> Result {
        let mut objects = self.shader_objects()?;
        let attached = objects.program(program)?.attached.clone();
        let kind = objects.shader(shader)?.kind;
        for other in attached {
            ensure!(other != shader, InvalidOperation, "shader {shader} is attached to program {program} already");
            let is_second = self.api().is_es() && objects.shader(other)?.kind == kind;
            ensure!(!is_second, InvalidOperation, "program {program} has a {kind} already");
        }
        objects.program(program)?.attached.push(shader);
        objects.retain(shader);
        Ok(())
    }

    /// `glDetachShader`
    pub fn detach_shader(&mut self, program: u32, shader: u32) -> Result {
        let mut objects = self.shader_objects()?;
        objects.program(program)?;
        objects.shader(shader)?;
        let attached = &mut objects.program(program)?.attached;
        ensure!(attached.contains(&shader), InvalidOperation, "shader {shader} is not attached to program {program}");
        attached.retain(|other| *other != shader);
        objects.release(shader);
        Ok(())
    }

    /// `glGetAttachedShaders`
    pub fn get_attached_shaders(&self, program: u32) -> Result<Vec<u32>> {
        Ok(self.shader_objects()?.program(program)?.attached.clone())
    }
}

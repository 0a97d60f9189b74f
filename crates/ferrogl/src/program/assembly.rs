//! The objects and parameters of `ARB_vertex_program` and `ARB_fragment_program`.

use super::prepared::Prepared;
use crate::prelude::*;
use ferrogl_glsl::assembly::{self, ENV_PARAMETERS, Fault, LIMITS, LOCAL_PARAMETERS, Usage};
use ferrogl_raster::Vec4;
use std::ffi::{CStr, CString};
use std::ops::Range;
use std::sync::Arc;

gl_enum! {
    /// The stage that an assembly program takes over.
    pub enum AssemblyTarget as assembly::Target: "GL_VERTEX_PROGRAM_ARB or GL_FRAGMENT_PROGRAM_ARB" {
        Vertex = GL_VERTEX_PROGRAM_ARB,
        Fragment = GL_FRAGMENT_PROGRAM_ARB,
    }
}

/// Whose parameters of assembly programs a command means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParameterSet {
    /// Those that all programs of a target read as `program.env`.
    Env,
    /// Those that the bound program reads as `program.local`.
    Local,
}

/// A text that loaded.
pub(crate) struct Assembled {
    pub program: assembly::Program,
    pub prepared: Prepared,
    text: Vec<u8>,
}

/// Those past the end are zero.
#[derive(Default)]
pub(crate) struct Parameters(Vec<Vec4>);

impl Parameters {
    #[inline]
    pub fn get(&self, index: usize) -> Vec4 {
        self.0.get(index).copied().unwrap_or_default()
    }

    fn set(&mut self, indices: Range<usize>, values: &[Vec4]) {
        if self.0.len() < indices.end {
            self.0.resize(indices.end, Vec4::default());
        }
        self.0[indices].copy_from_slice(values);
    }
}

#[derive(Default)]
pub(crate) struct Contents {
    pub assembled: Option<Arc<Assembled>>,
    pub local: Parameters,
}

pub(crate) struct AssemblyProgram {
    name: u32,
    target: AssemblyTarget,
    pub contents: Lock<Contents>,
}

impl AssemblyProgram {
    fn new(name: u32, target: AssemblyTarget) -> Arc<Self> {
        Arc::new(Self { name, target, contents: Lock::default() })
    }
}

pub(crate) type SharedAssemblyPrograms = Names<Arc<AssemblyProgram>>;

/// A context's state for one target.
pub(crate) struct TargetState {
    pub bound: Arc<AssemblyProgram>,
    pub env: Parameters,
    /// The program with the name 0.
    unnamed: Arc<AssemblyProgram>,
}

impl TargetState {
    fn new(target: AssemblyTarget) -> Self {
        let unnamed = AssemblyProgram::new(0, target);
        Self { bound: unnamed.clone(), env: Parameters::default(), unnamed }
    }
}

pub(crate) struct AssemblyPrograms {
    targets: [TargetState; 2],
    /// Of the last text that was loaded.
    error_position: Option<usize>,
    error_message: CString,
}

impl Default for AssemblyPrograms {
    fn default() -> Self {
        let targets = [AssemblyTarget::Vertex, AssemblyTarget::Fragment].map(TargetState::new);
        Self { targets, error_position: None, error_message: CString::default() }
    }
}

impl AssemblyPrograms {
    #[inline]
    pub fn of(&self, target: AssemblyTarget) -> &TargetState {
        &self.targets[target as usize]
    }
}

impl Topic for AssemblyPrograms {
    queries! { |gl|
        GL_PROGRAM_ERROR_POSITION_ARB => gl.assembly.error_position.map_or(-1, |position| position as i32),
    }
}

impl ParameterSet {
    fn indices(self, first: u32, count: usize) -> Result<Range<usize>> {
        let total = match self {
            Self::Env => ENV_PARAMETERS,
            Self::Local => LOCAL_PARAMETERS,
        };
        let indices = first as usize..(first as usize).saturating_add(count);
        ensure!(indices.end <= total, InvalidValue, "the parameters {indices:?} are not among the {total}");
        Ok(indices)
    }
}

impl Context {
    /// `glGenProgramsARB`
    pub fn gen_assembly_programs(&mut self, names: &mut [u32]) -> Result {
        self.outside_begin()?;
        self.shared.assembly_programs().generate(names);
        Ok(())
    }

    /// `glIsProgramARB`
    pub fn is_assembly_program(&self, name: u32) -> Result<bool> {
        self.outside_begin()?;
        Ok(self.shared.assembly_programs().get(name).is_some())
    }

    /// `glDeleteProgramsARB`
    pub fn delete_assembly_programs(&mut self, names: &[u32]) -> Result {
        self.outside_begin()?;
        self.flush_vertices();
        for &name in names {
            let Some(program) = self.shared.assembly_programs().remove(name) else { continue };
            let state = &mut self.assembly.targets[program.target as usize];
            if Arc::ptr_eq(&state.bound, &program) {
                state.bound = state.unnamed.clone();
                self.dirty |= Dirty::PROGRAM;
            }
        }
        Ok(())
    }

    /// `glBindProgramARB`. It runs while [`Capability::VertexProgram`] or [`Capability::FragmentProgram`] is on.
    pub fn bind_assembly_program(&mut self, target: AssemblyTarget, name: u32) -> Result {
        self.listed(move |gl| {
            let state = &mut gl.assembly.targets[target as usize];
            let program = match name {
                0 => state.unnamed.clone(),
                _ => gl
                    .shared
                    .assembly_programs()
                    .get_or_insert_with(name, || AssemblyProgram::new(name, target))
                    .clone(),
            };
            ensure!(program.target == target, InvalidOperation, "program {name} is a {}", program.target);
            state.bound = program;
            gl.dirty |= Dirty::PROGRAM;
            Ok(())
        })
    }

    /// `glProgramStringARB`, for the bound program. The error names the line of a fault.
    pub fn load_assembly_program(&mut self, target: AssemblyTarget, text: impl AsRef<[u8]>) -> Result {
        let text = try_copied(text.as_ref())?;
        self.listed(move |gl| match gl.assemble(target, try_copied(&text)?) {
            Ok(assembled) => {
                gl.assembly.of(target).bound.contents.lock().assembled = Some(Arc::new(assembled));
                (gl.assembly.error_position, gl.assembly.error_message) = (None, CString::default());
                gl.dirty |= Dirty::PROGRAM;
                Ok(())
            }
            Err(fault) => {
                gl.assembly.error_position = Some(fault.position);
                gl.assembly.error_message = CString::new(fault.message.replace('\0', "")).unwrap_or_default();
                Err(gl_error!(InvalidOperation, "the {target} does not load: {}", fault.message))
            }
        })
    }

    fn assemble(&mut self, target: AssemblyTarget, text: Vec<u8>) -> Result<Assembled, Fault> {
        let program = assembly::assemble(target.to_raster(), &text)?;
        let settings = self.settings_for_new_program();
        let prepared = match target {
            AssemblyTarget::Vertex => Prepared::of_vertex_stage(&program.function, settings),
            AssemblyTarget::Fragment => Prepared::of_fragment_stage(&program.function, settings),
        };
        let prepared = prepared.map_err(|error| Fault { position: text.len(), message: error.to_string() })?;
        Ok(Assembled { program, prepared, text })
    }

    /// `glGetString` with `GL_PROGRAM_ERROR_STRING_ARB`: why the last text did not load.
    pub fn assembly_program_error(&self) -> Result<&CStr> {
        self.outside_begin()?;
        Ok(&self.assembly.error_message)
    }

    /// `glGetProgramStringARB`
    pub fn get_assembly_program_text(&self, target: AssemblyTarget) -> Result<Vec<u8>> {
        self.bound_assembled(target)?.map_or(Ok(Vec::new()), |assembled| try_copied(&assembled.text))
    }

    fn bound_assembled(&self, target: AssemblyTarget) -> Result<Option<Arc<Assembled>>> {
        self.outside_begin()?;
        Ok(self.assembly.of(target).bound.contents.lock().assembled.clone())
    }

    /// `glProgramEnvParameter*` and `glProgramLocalParameter*`, from the index `first` on.
    pub fn assembly_parameters(
        &mut self,
        target: AssemblyTarget,
        set: ParameterSet,
        first: u32,
        values: &[[f32; 4]],
    ) -> Result {
        let indices = set.indices(first, values.len())?;
        if self.is_compiling() {
            let copy = try_copied(values)?;
            return self.compile(move |gl| gl.assembly_parameters(target, set, first, &copy));
        }
        self.outside_begin()?;
        self.flush_vertices();
        let state = &mut self.assembly.targets[target as usize];
        match set {
            ParameterSet::Env => state.env.set(indices, values),
            ParameterSet::Local => state.bound.contents.lock().local.set(indices, values),
        }
        self.dirty |= Dirty::UNIFORMS;
        Ok(())
    }

    /// `glGetProgramEnvParameter*` and `glGetProgramLocalParameter*`
    pub fn get_assembly_parameter(&self, target: AssemblyTarget, set: ParameterSet, index: u32) -> Result<[f32; 4]> {
        self.outside_begin()?;
        let (state, index) = (self.assembly.of(target), set.indices(index, 1)?.start);
        Ok(match set {
            ParameterSet::Env => state.env.get(index),
            ParameterSet::Local => state.bound.contents.lock().local.get(index),
        })
    }

    /// `glGetProgramivARB`
    pub fn get_assembly_program(&self, target: AssemblyTarget, name: u32) -> Result<Value> {
        let assembled = self.bound_assembled(target)?;
        Ok(match name {
            GL_PROGRAM_LENGTH_ARB => assembled.map_or(0, |assembled| assembled.text.len()).into(),
            GL_PROGRAM_FORMAT_ARB => GL_PROGRAM_FORMAT_ASCII_ARB.into(),
            GL_PROGRAM_BINDING_ARB => self.assembly.of(target).bound.name.into(),
            GL_PROGRAM_UNDER_NATIVE_LIMITS_ARB => true.into(),
            GL_MAX_PROGRAM_ENV_PARAMETERS_ARB => ENV_PARAMETERS.into(),
            GL_MAX_PROGRAM_LOCAL_PARAMETERS_ARB => LOCAL_PARAMETERS.into(),
            _ => {
                let usage = assembled.map_or_else(Usage::default, |assembled| assembled.program.usage);
                count(target, usage, name).ok_or_else(|| Error::bad_enum(name, "a parameter of such a program"))?.into()
            }
        })
    }
}

/// Something that programs have a limited number of, and the names of its queries. Native counts are the same.
struct Resource {
    count: fn(&Usage) -> usize,
    is_for_fragments: bool,
    used: [u32; 2],
    most: [u32; 2],
}

const RESOURCES: [Resource; 8] = [
    Resource {
        count: |usage| usage.instructions,
        is_for_fragments: false,
        used: [GL_PROGRAM_INSTRUCTIONS_ARB, GL_PROGRAM_NATIVE_INSTRUCTIONS_ARB],
        most: [GL_MAX_PROGRAM_INSTRUCTIONS_ARB, GL_MAX_PROGRAM_NATIVE_INSTRUCTIONS_ARB],
    },
    Resource {
        count: |usage| usage.temporaries,
        is_for_fragments: false,
        used: [GL_PROGRAM_TEMPORARIES_ARB, GL_PROGRAM_NATIVE_TEMPORARIES_ARB],
        most: [GL_MAX_PROGRAM_TEMPORARIES_ARB, GL_MAX_PROGRAM_NATIVE_TEMPORARIES_ARB],
    },
    Resource {
        count: |usage| usage.parameters,
        is_for_fragments: false,
        used: [GL_PROGRAM_PARAMETERS_ARB, GL_PROGRAM_NATIVE_PARAMETERS_ARB],
        most: [GL_MAX_PROGRAM_PARAMETERS_ARB, GL_MAX_PROGRAM_NATIVE_PARAMETERS_ARB],
    },
    Resource {
        count: |usage| usage.attributes,
        is_for_fragments: false,
        used: [GL_PROGRAM_ATTRIBS_ARB, GL_PROGRAM_NATIVE_ATTRIBS_ARB],
        most: [GL_MAX_PROGRAM_ATTRIBS_ARB, GL_MAX_PROGRAM_NATIVE_ATTRIBS_ARB],
    },
    Resource {
        count: |usage| usage.address_registers,
        is_for_fragments: false,
        used: [GL_PROGRAM_ADDRESS_REGISTERS_ARB, GL_PROGRAM_NATIVE_ADDRESS_REGISTERS_ARB],
        most: [GL_MAX_PROGRAM_ADDRESS_REGISTERS_ARB, GL_MAX_PROGRAM_NATIVE_ADDRESS_REGISTERS_ARB],
    },
    Resource {
        count: |usage| usage.alu_instructions,
        is_for_fragments: true,
        used: [GL_PROGRAM_ALU_INSTRUCTIONS_ARB, GL_PROGRAM_NATIVE_ALU_INSTRUCTIONS_ARB],
        most: [GL_MAX_PROGRAM_ALU_INSTRUCTIONS_ARB, GL_MAX_PROGRAM_NATIVE_ALU_INSTRUCTIONS_ARB],
    },
    Resource {
        count: |usage| usage.texture_instructions,
        is_for_fragments: true,
        used: [GL_PROGRAM_TEX_INSTRUCTIONS_ARB, GL_PROGRAM_NATIVE_TEX_INSTRUCTIONS_ARB],
        most: [GL_MAX_PROGRAM_TEX_INSTRUCTIONS_ARB, GL_MAX_PROGRAM_NATIVE_TEX_INSTRUCTIONS_ARB],
    },
    Resource {
        count: |usage| usage.texture_indirections,
        is_for_fragments: true,
        used: [GL_PROGRAM_TEX_INDIRECTIONS_ARB, GL_PROGRAM_NATIVE_TEX_INDIRECTIONS_ARB],
        most: [GL_MAX_PROGRAM_TEX_INDIRECTIONS_ARB, GL_MAX_PROGRAM_NATIVE_TEX_INDIRECTIONS_ARB],
    },
];

fn count(target: AssemblyTarget, usage: Usage, name: u32) -> Option<usize> {
    let mut resources = RESOURCES.iter().filter(|each| !each.is_for_fragments || target == AssemblyTarget::Fragment);
    let resource = resources.find(|each| each.used.contains(&name) || each.most.contains(&name))?;
    let limits = match target {
        AssemblyTarget::Vertex => LIMITS,
        AssemblyTarget::Fragment => Usage { address_registers: 0, ..LIMITS },
    };
    Some((resource.count)(if resource.used.contains(&name) { &usage } else { &limits }))
}

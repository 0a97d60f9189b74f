//! Units to a [`Program`]: it joins each stage's units, matches the stages, gives every global a home, and lowers.

mod attributes;
mod block_layout;
mod calls;
mod feedback;
mod join;
mod live;
mod outputs;
mod uniforms;
mod varyings;

use ferrogl_shader::ir::Instruction;
use ferrogl_shader::{Error, Function};

use crate::builtin::variables::BuiltIn;
use crate::code::joined::{Global, Joined};
use crate::code::{Class, Unit};
use crate::lower::{Used, lower};
use crate::room::{OUT_OF_MEMORY, has_room};
use crate::{FIRST_NAMED_BLOCK, LinkOptions, Program, Sampler, Stage, limits};
use varyings::Unwritten;

/// The most memory that linking takes for a variable, a function, a parameter or a block.
const ROOM_FOR_A_NAME: usize = 1024;

/// The error is a sentence for the log.
type Result<T> = std::result::Result<T, String>;

/// Refuses the program unless a condition holds.
macro_rules! ensure {
    ($condition:expr, $($text:tt)*) => {
        if !$condition {
            return Err(format!($($text)*));
        }
    };
}
use ensure;

pub fn link(units: &[&Unit], options: &LinkOptions) -> Result<Program> {
    let names = units.iter().map(|unit| {
        let signatures: usize = unit.functions.iter().map(|function| 1 + function.parameters.len()).sum();
        unit.variables.len() + signatures + unit.blocks.len()
    });
    ensure!(has_room(names.sum::<usize>() * ROOM_FOR_A_NAME), "{OUT_OF_MEMORY}");
    let mut stages = Vec::new();
    for stage in Stage::ALL {
        let units: Vec<_> = units.iter().copied().filter(|unit| unit.language.stage == stage).collect();
        if !units.is_empty() {
            stages.push(join::join(stage, units)?);
        }
    }
    let mut program = Program { es: units.iter().any(|unit| unit.language.es), ..Program::default() };
    check_stages(units, &stages, program.es)?;
    uniforms::place(&mut stages, &mut program)?;
    let unwritten = varyings::connect(&mut stages, options, &mut program)?;
    for joined in &mut stages {
        match joined.stage {
            Stage::Vertex => program.attributes = attributes::place(joined, options)?,
            Stage::Geometry => {}
            Stage::Fragment => program.outputs = outputs::place(joined, options)?,
        }
    }
    let mut used = Used::default();
    for joined in &stages {
        let (stage, name) = (joined.stage, joined.stage.name());
        let function = lower(joined, &mut used).map_err(|error| match error {
            Error::OutOfMemory => OUT_OF_MEMORY.to_owned(),
            _ => format!("the {name} shader has {error}"),
        })?;
        ensure!(
            used.samplers.len() <= usize::from(u8::MAX),
            "the program is past the limit of {} samplers",
            limits::COMBINED_TEXTURE_IMAGE_UNITS
        );
        note_live(&function, stage, &mut used.samplers, &unwritten)?;
        let samplers = used.samplers.iter().filter(|sampler| sampler.stages.contains(stage)).count();
        let limit = limits::TEXTURE_IMAGE_UNITS;
        ensure!(samplers <= limit as usize, "the {name} shader is past the limit of {limit} samplers");
        match stage {
            Stage::Vertex => program.vertex = Some(function),
            Stage::Geometry => program.geometry = joined.geometry.map(|layout| (function, layout)),
            Stage::Fragment => program.fragment = Some(function),
        }
    }
    for (number, block) in (FIRST_NAMED_BLOCK..).zip(&mut program.blocks) {
        block.stages = used.blocks.get(&number).copied().unwrap_or_default();
    }
    Ok(Program { state: used.state, samplers: used.samplers, ..program })
}

/// Notes the samplers whose texels can matter. An `unwritten` varying must not.
fn note_live(function: &Function, stage: Stage, samplers: &mut [Sampler], unwritten: &Unwritten) -> Result<()> {
    if samplers.is_empty() && unwritten.is_empty() {
        return Ok(());
    }
    for instruction in live::live_instructions(function) {
        match instruction {
            Instruction::Texture(op, _) => {
                let stages = &mut samplers[usize::from(op.sampler)].stages;
                *stages = stages.with(stage);
            }
            Instruction::Input(input) if let Some(name) = unwritten.get(input) => {
                return Err(format!("the fragment shader reads `{name}`, which the vertex shader does not write"));
            }
            _ => {}
        }
    }
    Ok(())
}

fn check_stages(units: &[&Unit], stages: &[Joined], es: bool) -> Result<()> {
    for pair in units.windows(2).filter(|_| es) {
        let (first, second) = (pair[0].language, pair[1].language);
        ensure!((first.es, first.version) == (second.es, second.version), "{first} does not link with {second}");
    }
    let find = |stage| stages.iter().find(|joined| joined.stage == stage);
    let is_whole = find(Stage::Vertex).is_some() && find(Stage::Fragment).is_some();
    ensure!(is_whole || !es, "a program of GLSL ES needs a vertex shader and a fragment shader");
    ensure!(
        find(Stage::Geometry).is_none() || find(Stage::Vertex).is_some(),
        "a geometry shader needs a vertex shader"
    );
    if let Some(vertex) = find(Stage::Vertex).filter(|_| units.iter().all(|unit| unit.language.version < 140) && !es) {
        let is_written =
            built_in(vertex, Class::Output, BuiltIn::Position).is_some_and(|position| position.uses.written);
        ensure!(is_written, "the vertex shader does not write `gl_Position`");
    }
    Ok(())
}

fn built_in<'a, 'b>(joined: &'b Joined<'a>, class: Class, built_in: BuiltIn) -> Option<&'b Global<'a>> {
    joined.globals.iter().find(|global| global.variable.built_in == Some(built_in) && global.variable.class == class)
}

/// The name by which the GL and the other stages know a global.
fn outer_name(global: &Global) -> String {
    match global.block().filter(|block| block.instance.is_some()) {
        Some(block) => format!("{}.{}", block.name, global.variable.name),
        None => global.variable.name.to_string(),
    }
}

/// The locations of attributes or of colours that are in use.
#[derive(Clone, Copy, Default)]
struct Locations(u64);

impl Locations {
    /// They end at 32 or before.
    fn run(first: u32, count: u32) -> Locations {
        Locations(((1 << count) - 1) << first)
    }

    fn meets(self, other: Locations) -> bool {
        self.0 & other.0 != 0
    }

    fn add(&mut self, other: Locations) {
        self.0 |= other.0;
    }

    /// The first free run of `count` that ends by `limit`.
    fn first_free(self, count: u32, limit: u32) -> Option<u32> {
        (0..=limit.checked_sub(count)?).find(|&first| !self.meets(Locations::run(first, count)))
    }
}

/// Whether a name that the program bound means `name`, which may be an array's.
fn is_bound_as(bound: &str, name: &str) -> bool {
    bound.strip_suffix("[0]").unwrap_or(bound) == name
}

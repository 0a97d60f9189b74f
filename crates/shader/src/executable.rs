//! A function made ready to run.

use ferrogl_simd::SimdLevel;

use crate::error::check_room;
use crate::ir::Instruction;
use crate::masked::{Program, Service, Statement, predicate};
use crate::native::Native;
use crate::plan::{Cut, Plan, Prologue};
use crate::run::{Kernels, Outcome, Run, Tape};
use crate::ssa::{Graph, Memory, resolve};
use crate::{Blocks, Error, Function, Input, Output, TextureOp};

/// What masking, planning and emitting may need at once, for each unit of `Graph::size`.
const BYTES_A_NODE: usize = 768;

/// What is left of a function's behaviour after optimising.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effects {
    pub discards: bool,
    /// By `Builder::derivative_x` or `derivative_y`. `Executable::textures` tells of those that sampling takes.
    pub takes_derivatives: bool,
    /// It calls `Host::emit_vertex`, and the outputs mean nothing after the run.
    pub emits: bool,
    /// It indexes a uniform block by lane, so `Run::blocks` is read. Otherwise the constants hold all it needs.
    pub reads_blocks: bool,
}

/// The part of a function that some outputs need. Any number of threads may run it at once.
pub struct Executable {
    inputs: Vec<Input>,
    outputs: Vec<Output>,
    copied_inputs: Vec<Option<Input>>,
    effects: Effects,
    /// The position of a constant.
    may_discard: usize,
    cost: usize,
    textures: Vec<TextureOp>,
    pub(crate) prologue: Prologue,
    pub(crate) plan: Plan,
    pub(crate) kernels: Kernels,
    pub(crate) tables: Vec<Vec<u32>>,
    pub(crate) array_words: usize,
    pub(crate) level: SimdLevel,
}

impl Executable {
    /// With `native`, it runs as machine code where the CPU and the host allow that. The bits are the same either way.
    pub fn new(function: &Function, wanted: &[Output], level: SimdLevel, native: bool) -> Result<Self, Error> {
        let (graph, program) = optimise(function, wanted)?;
        let cut = Cut::new(&program);
        let level = level.available();
        let code = native.then(|| Native::new(&cut, level)).flatten();
        let kernels = code.map_or_else(|| Kernels::Interpreted(Tape::new(&cut)), Kernels::Native);
        let mut effects = Effects { emits: function.code.contains(&Instruction::EmitVertex), ..Effects::default() };
        let mut textures = Vec::new();
        let mut seen = std::collections::HashSet::new();
        for statement in &program.code {
            match statement {
                Statement::Compute { op, .. } => effects.takes_derivatives |= op.reads_neighbours(),
                Statement::Call(call) => match call.service {
                    Service::Discard => effects.discards = true,
                    Service::Read(Memory::Block(_), _) => effects.reads_blocks = true,
                    Service::Texture(op) if seen.insert(op) => textures.push(op),
                    _ => {}
                },
                _ => {}
            }
        }
        Ok(Self {
            plan: cut.plan(),
            may_discard: cut.layout.constant(program.may_discard) as usize,
            cost: program.cost(),
            copied_inputs: graph.copied_inputs(),
            inputs: cut.layout.inputs,
            outputs: wanted.to_vec(),
            effects,
            textures,
            prologue: cut.layout.prologue,
            kernels,
            tables: graph.tables,
            array_words: graph.array_words as usize,
            level,
        })
    }

    /// The optimised program, for people and for tests.
    pub fn listing(function: &Function, wanted: &[Output]) -> Result<String, Error> {
        Ok(optimise(function, wanted)?.1.to_string())
    }

    /// What the wanted outputs need, sorted.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// The wanted ones, in their order. One that the function never writes is zero.
    pub fn outputs(&self) -> &[Output] {
        &self.outputs
    }

    pub fn effects(&self) -> Effects {
        self.effects
    }

    /// The input that one of `outputs`, by its position, always equals.
    pub fn copied_input(&self, output: usize) -> Option<Input> {
        self.copied_inputs.get(output).copied().flatten()
    }

    /// False where the uniforms alone rule a discard out. `constants` come from `prepare`.
    pub fn may_discard(&self, constants: &[u32]) -> bool {
        constants[self.may_discard] != 0
    }

    /// Roughly the operations of one invocation, with textures and loops weighted. It serves to size tasks.
    pub fn cost(&self) -> usize {
        self.cost
    }

    /// Whether it runs as machine code.
    pub fn is_native(&self) -> bool {
        matches!(self.kernels, Kernels::Native(_))
    }

    /// What it asks of textures, without repeats.
    pub fn textures(&self) -> &[TextureOp] {
        &self.textures
    }

    /// Does the work that depends on uniforms alone, and replaces `constants` with its results. Like `run`, it needs
    /// the default floating-point mode.
    pub fn prepare(&self, blocks: &dyn Blocks, constants: &mut Vec<u32>) {
        self.prologue.run(blocks, constants);
    }

    /// It fails, before anything runs, only if the scratch memory cannot grow.
    pub fn run(&self, run: Run) -> Result<Outcome, Error> {
        crate::run::run(self, run)
    }
}

pub(crate) fn optimise(function: &Function, wanted: &[Output]) -> Result<(Graph, Program), Error> {
    let variable = |output: &Output| {
        let found = function.outputs.binary_search_by_key(output, |(output, _)| *output).ok()?;
        Some(function.outputs[found].1)
    };
    let graph = resolve(function, &wanted.iter().map(variable).collect::<Vec<_>>())?;
    check_room(graph.size * BYTES_A_NODE)?;
    let mut program = predicate(&graph);
    // Only in fragment shaders, so that positions and recorded values have the same bits in every program.
    if wanted.iter().all(|output| {
        matches!(output, Output::Color { .. } | Output::AllColors(_) | Output::SecondColor(_) | Output::Depth)
    }) {
        program.skip_weightless_work();
    }
    program.order();
    program.coalesce();
    Ok((graph, program))
}

//! Compiles, links, and runs a vertex shader once.

use bytemuck::Zeroable;
use ferrogl_glsl::{Extensions, LinkOptions, Options, Profile, Program, Shader, Stage};
use ferrogl_shader::{Blocks, Executable, Host, Plane, Run, Scratch, TextureOp};
use ferrogl_simd::{Lanes, SimdLevel};

pub const OPTIONS: Options =
    Options { profile: Profile::Compatibility, newest: 330, newest_es: 300, extensions: Extensions::ALL };

pub fn compile(stage: Stage, source: impl AsRef<[u8]>) -> Result<Shader, String> {
    ferrogl_glsl::compile(stage, source.as_ref(), &OPTIONS)
}

pub fn link_with(sources: &[(Stage, &str)], options: &LinkOptions) -> Result<Program, String> {
    let shaders = sources.iter().map(|&(stage, source)| compile(stage, source)).collect::<Result<Vec<_>, _>>()?;
    ferrogl_glsl::link(&shaders.iter().collect::<Vec<_>>(), options)
}

pub fn link(sources: &[(Stage, &str)]) -> Result<Program, String> {
    link_with(sources, &LinkOptions::default())
}

pub fn capturing(names: &[&str]) -> LinkOptions {
    LinkOptions { captured: names.iter().map(|&name| name.into()).collect(), ..LinkOptions::default() }
}

#[track_caller]
pub fn assert_refused<T>(result: Result<T, String>, reason: &str) {
    match result {
        Ok(_) => panic!("accepted, where `{reason}` was expected"),
        Err(log) => assert!(log.contains(reason), "expected `{reason}` in:\n{log}"),
    }
}

/// Each word of a named block holds its own number, as a float.
struct Uniforms {
    default: Vec<u32>,
    counting: Vec<f32>,
}

impl Blocks for Uniforms {
    fn block(&self, index: u8) -> &[u8] {
        if index == 0 { bytemuck::cast_slice(&self.default) } else { bytemuck::cast_slice(&self.counting) }
    }

    fn texture_side(&self, _: u8, _: ferrogl_shader::TextureShape, level: u32, _: u8) -> u32 {
        level
    }
}

/// A texel holds the first arguments of its operation.
struct Echo;

impl Host for Echo {
    fn texture(&mut self, _: &TextureOp, arguments: &[&[Lanes<u32>]], _: &[u16], results: [&mut [Lanes<u32>]; 4]) {
        for (channel, result) in results.into_iter().enumerate() {
            result.fill(arguments.get(channel).map_or(Lanes::zeroed(), |argument| argument[0]));
        }
    }

    fn emit_vertex(&mut self, _: &[Plane], _: usize, _: &[u16]) {}

    fn end_primitive(&mut self, _: usize, _: &[u16]) {}
}

/// The first varying that a program captures, where every input is zero.
pub fn run(program: &Program) -> Vec<f32> {
    let level = SimdLevel::offered().next().unwrap();
    let executable =
        Executable::new(program.vertex.as_ref().unwrap(), &program.captured[0].outputs, level, false).unwrap();
    let blocks =
        &Uniforms { default: program.default_block.clone(), counting: (0..256).map(|word| word as f32).collect() };
    let (mut constants, mut outputs) = (Vec::new(), vec![Plane::zeroed(); executable.outputs().len()]);
    executable.prepare(blocks, &mut constants);
    let inputs = &vec![Plane::zeroed(); executable.inputs().len()];
    let (lanes, scratch, host) = (&mut [1], &mut Scratch::default(), &mut Echo);
    executable.run(Run { constants: &constants, blocks, inputs, outputs: &mut outputs, lanes, scratch, host }).unwrap();
    outputs.iter().map(|plane| f32::from_bits(plane[0].0[0])).collect()
}

/// The `gl_Position` of a vertex shader.
#[track_caller]
pub fn position(source: &str) -> Vec<f32> {
    run(&link_with(&[(Stage::Vertex, source)], &capturing(&["gl_Position"])).unwrap_or_else(|log| panic!("{log}")))
}

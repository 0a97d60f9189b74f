//! Runs functions on made-up inputs, uniforms and textures.

use bytemuck::Zeroable;
use ferrogl_simd::{LANES, Lanes, SimdLevel, set_bits};

use crate::ir::CANONICAL_NAN;
use crate::{Blocks, Executable, Function, Host, Input, Output, Plane, Run, Scratch, TextureOp};
use crate::{Interpolation, TextureShape, Varying};

pub fn input(index: usize) -> Input {
    Input::Varying { varying: Varying::User(index as u16), interpolation: Interpolation::Flat, centroid: false }
}

pub fn output(index: usize) -> Output {
    Output::Varying(Varying::User(index as u16))
}

pub fn outputs_of(function: &Function) -> Vec<Output> {
    function.outputs().iter().map(|(output, _)| *output).collect()
}

/// What a batch starts with.
#[derive(Default)]
pub struct Case {
    /// Block 0. The others are not bound.
    pub uniforms: Vec<u32>,
    /// For each lane, a word for each input.
    pub inputs: Vec<Vec<u32>>,
    pub lanes: Vec<u16>,
}

/// What one invocation leaves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trace {
    /// Empty if it was discarded or the function emits.
    pub outputs: Vec<u32>,
    /// Each emitted vertex, and `None` for the end of a primitive.
    pub emitted: Vec<Option<Vec<u32>>>,
}

#[derive(Debug, PartialEq)]
pub struct Results {
    /// For each lane that runs.
    pub traces: Vec<Trace>,
    pub hit_loop_limit: bool,
}

impl Blocks for Case {
    fn block(&self, index: u8) -> &[u8] {
        if index == 0 { bytemuck::cast_slice(&self.uniforms) } else { &[] }
    }

    fn texture_side(&self, sampler: u8, _: TextureShape, level: u32, axis: u8) -> u32 {
        texel(sampler, [level].into_iter(), axis.into())
    }
}

/// A texture whose texels follow from their coordinates.
pub fn texel(sampler: u8, arguments: impl Iterator<Item = u32>, channel: usize) -> u32 {
    let number = |bits: u32| if f32::from_bits(bits).is_nan() { 0 } else { bits };
    let hash = arguments.fold(u32::from(sampler), |hash, bits| (hash ^ number(bits)).wrapping_mul(0x9e37_79b1));
    f32::from(hash.to_be_bytes()[channel]).to_bits()
}

struct Recorder {
    outputs: usize,
    traces: Vec<Trace>,
}

fn numbered(first: usize, lanes: &[u16]) -> impl Iterator<Item = usize> {
    (first..).zip(lanes).flat_map(|(vector, &lanes)| set_bits(lanes).map(move |lane| vector * LANES + lane))
}

fn words_of(planes: &[Plane], lane: usize) -> Vec<u32> {
    planes.iter().map(|plane| plane[lane / LANES].0[lane % LANES]).collect()
}

impl Host for Recorder {
    fn texture(&mut self, op: &TextureOp, arguments: &[&[Lanes<u32>]], _: &[u16], results: [&mut [Lanes<u32>]; 4]) {
        for (channel, result) in results.into_iter().enumerate() {
            for (vector, result) in result.iter_mut().enumerate() {
                let of_lane = |lane| texel(op.sampler, arguments.iter().map(|plane| plane[vector].0[lane]), channel);
                *result = Lanes(std::array::from_fn(of_lane));
            }
        }
    }

    fn emit_vertex(&mut self, outputs: &[Plane], first: usize, lanes: &[u16]) {
        for lane in numbered(first, lanes) {
            self.traces[lane].emitted.push(Some(words_of(&outputs[..self.outputs], lane)));
        }
    }

    fn end_primitive(&mut self, first: usize, lanes: &[u16]) {
        numbered(first, lanes).for_each(|lane| self.traces[lane].emitted.push(None));
    }
}

/// The function for each level of this CPU, interpreted and native, each with its name.
pub fn executables(function: &Function, wanted: &[Output]) -> Vec<(String, Executable)> {
    let ways = SimdLevel::offered().flat_map(|level| [false, true].map(|native| (level, native)));
    let make = |(level, native)| {
        (format!("{level:?}, native: {native}"), Executable::new(function, wanted, level, native).unwrap())
    };
    ways.map(make).collect()
}

impl Case {
    /// Every lane runs.
    pub fn of(inputs: Vec<Vec<u32>>) -> Self {
        let lanes = inputs.chunks(LANES).map(|vector| ((1u32 << vector.len()) - 1) as u16).collect();
        Self { uniforms: Vec::new(), inputs, lanes }
    }

    pub fn running(&self) -> impl Iterator<Item = usize> {
        numbered(0, &self.lanes)
    }

    pub fn word(&self, lane: usize, wanted: Input) -> u32 {
        (0..).zip(&self.inputs[lane]).find(|(index, _)| input(*index) == wanted).map_or(0, |(_, word)| *word)
    }

    pub fn run(&self, executable: &Executable, scratch: &mut Scratch) -> Results {
        let mut inputs = vec![Plane::zeroed(); executable.inputs().len()];
        for (plane, &input) in inputs.iter_mut().zip(executable.inputs()) {
            (0..self.inputs.len()).for_each(|lane| plane[lane / LANES].0[lane % LANES] = self.word(lane, input));
        }
        let mut outputs = vec![[Lanes([0xdead_beef; LANES]); _]; executable.outputs().len()];
        let mut constants = Vec::new();
        executable.prepare(self, &mut constants);
        let mut lanes = self.lanes.clone();
        let mut host = Recorder { outputs: outputs.len(), traces: vec![Trace::default(); self.inputs.len()] };
        let run = Run {
            constants: &constants,
            blocks: self,
            inputs: &inputs,
            outputs: &mut outputs,
            lanes: &mut lanes,
            scratch,
            host: &mut host,
        };
        let hit_loop_limit = executable.run(run).unwrap().hit_loop_limit;
        assert!(lanes == self.lanes || executable.may_discard(&constants), "a discard was ruled out");
        for lane in numbered(0, &lanes).filter(|_| !executable.effects().emits) {
            host.traces[lane].outputs = words_of(&outputs, lane);
            for (index, &word) in
                host.traces[lane].outputs.iter().enumerate().filter(|(_, word)| **word != CANONICAL_NAN)
            {
                assert!(executable.copied_input(index).is_none_or(|input| self.word(lane, input) == word));
            }
        }
        Results { traces: self.running().map(|lane| std::mem::take(&mut host.traces[lane])).collect(), hit_loop_limit }
    }

    /// The results, which must be the same for every way of running the function.
    pub fn run_every_way(&self, function: &Function) -> Results {
        self.run_named(function, "the function")
    }

    pub fn run_named(&self, function: &Function, name: &str) -> Results {
        let mut first = None;
        for (way, executable) in executables(function, &outputs_of(function)) {
            let results = self.run(&executable, &mut Scratch::default());
            assert!(first.as_ref().is_none_or(|first| *first == results), "{name} differs on {way}");
            first = Some(results);
        }
        first.expect("every CPU has a level")
    }
}

//! Texture environments, compiled to steps on single channels.
//!
//! A channel of a batch of fragments lives in a numbered register. `Replace` costs nothing: it renames one.

use ferrogl_simd::math;

use crate::sampler::TextureUnit;
use crate::state::{Argument, Combine, CombineFunction, Source, UNITS};

pub type Register = u8;

pub const PRIMARY: Register = 0;
pub const SECONDARY: Register = 4;
/// The colour after the stages that follow the combiners.
pub const FINAL: Register = 8;
/// Never written.
const ZERO: Register = 12;
const FIRST_UNIT: Register = 16;
pub const REGISTERS: usize = 128;

/// Each unit has its texture's colour, its result and its constant.
pub fn texture_register(unit: usize) -> Register {
    FIRST_UNIT + 12 * unit as Register
}

#[derive(Clone, Copy)]
pub struct Operand {
    pub register: Register,
    /// All ones to take one minus the value.
    pub invert: u16,
}

#[derive(Clone, Copy)]
pub struct Step {
    pub function: CombineFunction,
    /// A dot product takes three pairs.
    pub operands: [Operand; 6],
    pub scale_log2: u8,
    pub result: Register,
}

pub struct Combiners {
    pub steps: Vec<Step>,
    pub constants: Vec<(Register, u16)>,
    pub result: [Register; 4],
    textures_read: [bool; UNITS],
}

impl Combiners {
    pub fn new(units: &[Option<TextureUnit>], primary_is_white: bool) -> Self {
        let result = [0, 1, 2, 3].map(|c| PRIMARY + c);
        let mut combiners = Self { steps: Vec::new(), constants: Vec::new(), result, textures_read: [false; UNITS] };
        for (unit, state) in units.iter().enumerate() {
            let Some(combiner) = state.as_ref().and_then(|state| state.combiner.as_ref()) else { continue };
            let mut compiler =
                UnitCompiler { combiners: &mut combiners, units, unit, constant: combiner.constant, primary_is_white };
            let dot = matches!(combiner.rgb.function, CombineFunction::Dot3Rgb | CombineFunction::Dot3Rgba);
            let red = compiler.channel(&combiner.rgb, 0);
            let [green, blue] = [1, 2].map(|c| if dot { red } else { compiler.channel(&combiner.rgb, c) });
            let alpha = if combiner.rgb.function == CombineFunction::Dot3Rgba {
                red
            } else {
                compiler.channel(&combiner.alpha, 3)
            };
            combiners.result = [red, green, blue, alpha];
        }
        combiners
    }

    pub fn reads_texture(&self, unit: usize) -> bool {
        self.textures_read[unit]
    }
}

struct UnitCompiler<'a> {
    combiners: &'a mut Combiners,
    units: &'a [Option<TextureUnit>],
    unit: usize,
    constant: [f32; 4],
    primary_is_white: bool,
}

impl UnitCompiler<'_> {
    fn channel(&mut self, combine: &Combine, channel: u8) -> Register {
        use CombineFunction::*;
        let mut operands = [Operand { register: ZERO, invert: 0 }; 6];
        let count = match combine.function {
            Replace => 1,
            Modulate | Add | AddSigned | Subtract => 2,
            Interpolate | ModulateAdd | ModulateSignedAdd | ModulateSubtract => 3,
            AddProducts | AddProductsSigned => 4,
            Dot3Rgb | Dot3Rgba => 6,
        };
        for (number, operand) in operands.iter_mut().enumerate().take(count) {
            let (argument, channel) = if count == 6 { (number % 2, number as u8 / 2) } else { (number, channel) };
            *operand = self.operand(combine.arguments[argument], channel);
        }
        let is_one = |operand: Operand| self.primary_is_white && operand.register < SECONDARY && operand.invert == 0;
        let unchanged = match combine.function {
            Replace => Some(operands[0]),
            Modulate => (0..2).find(|&one| is_one(operands[one])).map(|one| operands[1 - one]),
            _ => None,
        };
        if let Some(Operand { register, invert: 0 }) = unchanged.filter(|_| combine.scale_log2 == 0) {
            return register;
        }
        let result = texture_register(self.unit) + 4 + channel;
        self.combiners.steps.push(Step {
            function: combine.function,
            operands,
            scale_log2: combine.scale_log2,
            result,
        });
        result
    }

    fn operand(&mut self, argument: Argument, channel: u8) -> Operand {
        let channel = if argument.alpha { 3 } else { channel };
        let register = match argument.source {
            Source::Texture(unit) if self.units.get(usize::from(unit)).is_some_and(Option::is_some) => {
                self.combiners.textures_read[usize::from(unit)] = true;
                texture_register(unit.into()) + channel
            }
            Source::Texture(_) | Source::Zero => ZERO,
            Source::Constant => {
                let register = texture_register(self.unit) + 8 + channel;
                if self.combiners.constants.iter().all(|(known, _)| *known != register) {
                    self.combiners.constants.push((register, math::to_color(self.constant[usize::from(channel)])));
                }
                register
            }
            Source::Primary => PRIMARY + channel,
            Source::Previous => self.combiners.result[usize::from(channel)],
        };
        Operand { register, invert: if argument.invert { u16::MAX } else { 0 } }
    }
}

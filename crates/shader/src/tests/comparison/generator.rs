//! Random functions that use every operation and every kind of control flow, and always end.

use ferrogl_simd::LANES;

use super::harness::{Case, input, output};
use crate::{
    Array, BATCH, Builder, Function, Label, Lod, TextureAccess, TextureOp, TextureShape, Type, Value, Variable,
};

const TYPES: [Type; 4] = [Type::Float, Type::Int, Type::Uint, Type::Bool];
/// Inputs and uniforms alternate between floats and integers.
const INPUTS: usize = 6;
const UNIFORMS: usize = 24;

pub struct Random {
    state: u64,
    /// A fuzzer's choices. They are taken from the end, while they last.
    script: Vec<u16>,
}

impl Random {
    pub fn new(seed: u64, script: Vec<u16>) -> Self {
        Self { state: seed, script }
    }

    pub fn word(&mut self) -> u32 {
        let state = self.script.pop().map_or(self.state, u64::from);
        self.state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        ((self.state ^ self.state >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as u32
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.word() as usize % limit
    }

    fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Mostly small numbers, and now and then an awkward one.
    pub fn bits(&mut self, ty: Type) -> u32 {
        const FLOATS: [f32; 10] = [0.0, -0.0, 1.0, -1.0, 0.5, 2.5, 1e-40, 2147483648.0, f32::INFINITY, f32::NAN];
        match (ty, self.below(12)) {
            (Type::Bool, choice) => choice as u32 % 2,
            (_, 0) => self.word(),
            (Type::Float, 1 | 2) => self.pick(&FLOATS).to_bits(),
            (Type::Float, _) => (self.below(2000) as f32 / 250.0 - 4.0).to_bits(),
            (_, 1) => self.pick(&[i32::MIN, i32::MAX, -1, 31, 32]) as u32,
            _ => (self.below(14) as u32).wrapping_sub(2),
        }
    }

    /// Neighbouring lanes often agree, so that branches are skipped.
    pub fn case(&mut self) -> Case {
        let vectors = if self.one_in(8) { BATCH } else { 1 + self.below(9) };
        let stretch = self.pick(&[1, 1, 7, 16, 70]);
        let mut inputs: Vec<Vec<u32>> = Vec::new();
        for lane in 0..vectors * LANES {
            let words = if lane % stretch == 0 { self.words(INPUTS) } else { inputs[lane - 1].clone() };
            inputs.push(words);
        }
        let lanes = (0..vectors).map(|_| [u16::MAX, u16::MAX, self.word() as u16, 0][self.below(4)]).collect();
        Case { uniforms: self.words(UNIFORMS), inputs, lanes }
    }

    fn words(&mut self, count: usize) -> Vec<u32> {
        (0..count).map(|index| self.bits(TYPES[index % 2])).collect()
    }
}

struct Generator<'a> {
    random: &'a mut Random,
    builder: Builder,
    /// Those that are still in scope.
    values: Vec<Value>,
    variables: Vec<Variable>,
    arrays: Vec<(Array, Type)>,
    labels: Vec<Label>,
    emits: bool,
    takes_derivatives: bool,
}

pub fn function(random: &mut Random, takes_derivatives: bool) -> Function {
    let mut builder = Builder::new();
    let mut variables: Vec<_> = (0..8).map(|index| builder.output(output(index), TYPES[index % 3])).collect();
    variables.extend((0..6).map(|index| builder.variable(TYPES[index % 4])));
    let arrays = [3, 12, 70].map(|words| (builder.array(words), random.pick(&TYPES[..2]))).to_vec();
    if random.one_in(2) {
        for word in 0..12 {
            builder.store_element(arrays[1].0, word, Value::from_bits(arrays[1].1, random.bits(arrays[1].1)));
        }
    }
    let (values, labels, emits) = (Vec::new(), Vec::new(), random.one_in(8));
    let mut generator = Generator { random, builder, values, variables, arrays, labels, emits, takes_derivatives };
    for _ in 0..1 + generator.random.below(4) {
        generator.statements(0);
    }
    generator.builder.finish().unwrap()
}

impl Generator<'_> {
    fn statements(&mut self, depth: usize) {
        let in_scope = self.values.len();
        for _ in 0..1 + self.random.below(7) {
            self.statement(depth);
        }
        self.values.truncate(in_scope);
    }

    fn statement(&mut self, depth: usize) {
        match self.random.below(20) {
            0..=2 if depth < 4 => {
                let condition = self.value(Type::Bool, 2);
                self.builder.begin_if(condition);
                self.statements(depth + 1);
                if self.random.one_in(2) {
                    self.builder.begin_else();
                    self.statements(depth + 1);
                }
                self.builder.end();
            }
            3 | 4 if depth < 3 => self.counted_loop(depth),
            5 if depth < 4 => self.block(depth),
            6 | 7 if !self.labels.is_empty() => {
                let condition = if self.random.one_in(3) { true.into() } else { self.value(Type::Bool, 2) };
                self.builder.exit_if(condition, self.random.pick(&self.labels));
            }
            8 | 9 => {
                let (array, ty) = self.random.pick(&self.arrays);
                let (index, value) = (self.value(Type::Int, 1), self.value(ty, 2));
                self.builder.store_element(array, index, value);
            }
            10 if self.emits && self.random.one_in(4) => self.builder.end_primitive(),
            10 | 11 if self.emits => self.builder.emit_vertex(),
            10 if depth > 0 && self.random.one_in(3) => self.builder.discard(),
            _ => {
                let variable = self.random.pick(&self.variables);
                let ty = self.builder.load(variable).ty();
                let value = self.value(ty, 3);
                self.builder.store(variable, value);
            }
        }
    }

    fn block(&mut self, depth: usize) {
        self.labels.push(self.builder.begin_block());
        self.statements(depth + 1);
        self.labels.pop();
        self.builder.end();
    }

    fn counted_loop(&mut self, depth: usize) {
        let turns =
            if self.random.one_in(2) { self.random.pick(&[0, 1, 3, 9]).into() } else { self.value(Type::Int, 1) };
        let turns = self.builder.min(turns, 9);
        let counter = self.builder.variable(Type::Int);
        self.builder.store(counter, 0);
        let label = self.builder.begin_loop();
        let in_scope = self.values.len();
        self.labels.push(label);
        let count = self.builder.load(counter);
        self.values.push(count);
        if self.random.one_in(3) {
            self.values.push(self.builder.uniform(0, count, Type::Int));
        }
        let tests_first = !self.random.one_in(4);
        if !tests_first {
            self.statements(depth + 1);
        }
        let is_done = self.builder.greater_equal(count, turns);
        self.builder.exit_if(is_done, label);
        if tests_first {
            self.block(depth);
        }
        let next = self.builder.add(count, 1);
        self.builder.store(counter, next);
        self.labels.pop();
        self.values.truncate(in_scope);
        self.builder.end();
    }

    fn value(&mut self, ty: Type, depth: usize) -> Value {
        let value = if depth == 0 || self.random.one_in(5) { self.leaf(ty) } else { self.operation(ty, depth - 1) };
        let value = self.builder.convert(value, ty);
        self.values.push(value);
        value
    }

    fn leaf(&mut self, ty: Type) -> Value {
        let parity = usize::from(ty != Type::Float);
        match self.random.below(9) {
            0 => Value::from_bits(ty, self.random.bits(ty)),
            1 | 2 => self.builder.input(input(2 * self.random.below(INPUTS / 2) + parity), TYPES[parity]),
            3 => self.builder.uniform(0, (2 * self.random.below(UNIFORMS / 2 + 1) + parity) as u32, ty),
            4 | 5 if !self.values.is_empty() => self.random.pick(&self.values),
            _ => self.builder.load(self.random.pick(&self.variables)),
        }
    }

    fn operation(&mut self, ty: Type, depth: usize) -> Value {
        type Unary = fn(&mut Builder, Value) -> Value;
        type Binary = fn(&mut Builder, Value, Value) -> Value;
        use Builder as B;
        const ARITHMETIC: [Binary; 9] = [B::add, B::add, B::sub, B::mul, B::mul, B::div, B::rem, B::min, B::max];
        const BITWISE: [Binary; 5] = [B::and, B::or, B::xor, B::shl, B::shr];
        const COMPARISONS: [Binary; 5] = [B::less, B::less_equal, B::greater, B::equal, B::not_equal];
        const SIGNS: [Unary; 3] = [B::neg, B::abs, B::sign];
        const MATHS: [Unary; 13] = [
            B::floor,
            B::ceil,
            B::trunc,
            B::round,
            B::fract,
            B::sqrt,
            B::exp2,
            B::log2,
            B::sin,
            B::cos,
            B::asin,
            B::tanh,
            B::asinh,
        ];
        let number = self.random.pick(&TYPES[..3]);
        let pair = |generator: &mut Self, ty, choices: &[Binary]| {
            let (a, b) = (generator.value(ty, depth), generator.value(ty, depth));
            generator.random.pick(choices)(&mut generator.builder, a, b)
        };
        let single = |generator: &mut Self, ty, choices: &[Unary]| {
            let a = generator.value(ty, depth);
            generator.random.pick(choices)(&mut generator.builder, a)
        };
        match (ty, self.random.below(20)) {
            (_, 0) => {
                let (condition, yes, no) =
                    (self.value(Type::Bool, depth), self.value(ty, depth), self.value(ty, depth));
                self.builder.select(condition, yes, no)
            }
            (Type::Bool, 1..=3) => pair(self, ty, &BITWISE[..3]),
            (Type::Bool, 4) => single(self, ty, &[B::not]),
            (Type::Bool, _) => pair(self, number, &COMPARISONS),
            (_, 1) => {
                let value = self.value(number, depth);
                self.builder.bit_cast(value, ty)
            }
            (_, 2) => {
                let ((array, stored), index) = (self.random.pick(&self.arrays), self.value(Type::Int, depth));
                self.builder.load_element(array, index, stored)
            }
            (_, 3) if self.random.one_in(2) => self.uniform_row(ty, depth),
            (_, 4) => single(self, ty, &SIGNS),
            (Type::Float, 5) => self.texture(depth),
            (Type::Float, 6 | 7) => single(self, ty, &MATHS),
            (Type::Float, 8) => pair(self, ty, &[B::pow, B::atan2]),
            (Type::Float, 12) if self.random.one_in(3) => self.weighted(depth),
            (Type::Float, 9) => single(self, Type::Uint, &[B::unpack_half]),
            (Type::Float, 10 | 11) if self.takes_derivatives => single(self, ty, &[B::derivative_x, B::derivative_y]),
            (Type::Int | Type::Uint, 5..=8) => pair(self, ty, &BITWISE),
            (Type::Uint, 9) => single(self, Type::Float, &[B::pack_half]),
            _ => pair(self, ty, &ARITHMETIC),
        }
    }

    /// The sum of a costly value times several uniforms.
    fn weighted(&mut self, depth: usize) -> Value {
        let (base, exponent) = (self.value(Type::Float, depth), self.value(Type::Float, 0));
        let power = self.builder.pow(base, exponent);
        let products: Vec<_> = (0..1 + self.random.below(5))
            .map(|_| {
                let weight = self.builder.uniform(0, 2 * self.random.below(UNIFORMS / 2) as u32, Type::Float);
                self.builder.mul(power, weight)
            })
            .collect();
        products.into_iter().fold(0.0.into(), |sum, product| self.builder.add(sum, product))
    }

    /// The sum of neighbouring words at a computed index.
    fn uniform_row(&mut self, ty: Type, depth: usize) -> Value {
        let first = self.value(Type::Int, depth);
        (0..self.random.pick(&[1, 3, 4, 5])).fold(Value::from_bits(ty, 0), |sum, step| {
            let index = self.builder.add(first, step);
            let word = self.builder.uniform(0, index, ty);
            self.builder.add(sum, word)
        })
    }

    fn texture(&mut self, depth: usize) -> Value {
        let (access, count) =
            if self.random.one_in(3) { (TextureAccess::Size, 1) } else { (TextureAccess::Sample(Lod::Explicit), 2) };
        let op = TextureOp {
            sampler: self.random.below(2) as u8,
            shape: TextureShape::Line,
            access,
            shadow: false,
            scalar: false,
            offset: [0; 3],
            channels: 0xf,
        };
        let arguments = [self.value(Type::Float, depth), self.value(Type::Float, 0)];
        let channels = self.builder.texture(op, &arguments[..count], Type::Float);
        self.values.push(self.random.pick(&channels));
        self.random.pick(&channels)
    }
}

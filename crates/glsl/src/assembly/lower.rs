//! Turns the instructions into IR. A program has no branches, so a register is just the value that was last written.

use super::Parameter;
use super::arithmetic::{Vector, compute, dot};
use super::syntax::{
    FogOption, InputRegister, Instruction, Opcode, OutputRegister, Pick, Readable, Source, Syntax, TextureUse, Writable,
};
use crate::{MatrixKind, STATE_BLOCK, State};
use ferrogl_shader::{
    Attribute, Builder, Error, Function, Input, Interpolation, Lod, Output, TextureAccess, TextureOp, TextureShape,
    Type, Value, Varying,
};
use std::array::from_fn;
use std::collections::{BTreeMap, HashMap};

struct Lowering<'a> {
    ir: Builder,
    syntax: &'a Syntax,
    /// Each component that has been written.
    registers: BTreeMap<Writable, [Option<Value>; 4]>,
    rows: Vec<Parameter>,
    row_of_parameter: HashMap<Parameter, usize>,
    first_row_of_array: HashMap<usize, usize>,
}

pub(super) fn lower(syntax: &Syntax) -> Result<(Function, Vec<Parameter>), Error> {
    let mut lowering = Lowering {
        ir: Builder::new(),
        syntax,
        registers: BTreeMap::new(),
        rows: Vec::new(),
        row_of_parameter: HashMap::new(),
        first_row_of_array: HashMap::new(),
    };
    syntax.instructions.iter().for_each(|instruction| lowering.execute(instruction));
    if syntax.options.position_invariant {
        lowering.transform_as_fixed_function();
    }
    for (register, components) in std::mem::take(&mut lowering.registers) {
        if let Writable::Output(output) = register {
            lowering.write_result(output, components);
        }
    }
    Ok((lowering.ir.finish()?, lowering.rows))
}

/// `each` for the numbers of the four components.
fn four<T>(mut each: impl FnMut(u8) -> T) -> [T; 4] {
    from_fn(|component| each(component as u8))
}

impl Lowering<'_> {
    fn execute(&mut self, Instruction { opcode, destination, sources, texture }: &Instruction) {
        let operands = from_fn(|at| sources.get(at).map_or([Value::float(0.0); 4], |source| self.source(source)));
        let mut result = compute(&mut self.ir, *opcode, operands);
        if let Some(sampler) = *texture {
            result = self.sample(sampler, result, *opcode == Opcode::Txb);
        }
        let Some(destination) = destination else { return self.discard_if_negative(result) };
        let register = self.registers.entry(destination.register).or_default();
        for component in destination.components.iter().map(|component| usize::from(*component)) {
            let value = result[component];
            register[component] = Some(if destination.saturates { self.ir.saturate(value) } else { value });
        }
    }

    fn discard_if_negative(&mut self, vector: Vector) {
        let is_any_negative = vector.into_iter().fold(Value::bool(false), |so_far, component| {
            let is_negative = self.ir.less(component, 0.0);
            self.ir.or(so_far, is_negative)
        });
        self.ir.begin_if(is_any_negative);
        self.ir.discard();
        self.ir.end();
    }

    fn sample(&mut self, sampler: usize, [s, t, r, bias]: Vector, is_biased: bool) -> Vector {
        let TextureUse { shape, shadow, .. } = self.syntax.textures[sampler];
        let mut arguments = match shape {
            TextureShape::Line => vec![s],
            TextureShape::Volume | TextureShape::Cube => vec![s, t, r],
            _ => vec![s, t],
        };
        arguments.extend(shadow.then_some(r));
        arguments.extend(is_biased.then_some(bias));
        let access = TextureAccess::Sample(if is_biased { Lod::Bias } else { Lod::Implicit });
        let op = TextureOp {
            sampler: sampler as u8,
            shape,
            access,
            shadow,
            scalar: false,
            offset: [0; 3],
            channels: 0b1111,
        };
        self.ir.texture(op, &arguments, Type::Float)
    }

    fn source(&mut self, source: &Source) -> Vector {
        let register = match source.register {
            Readable::Temporary(number) => self.written(Writable::Temporary(number), Value::float(0.0)),
            Readable::Input(input) => self.input(input),
            Readable::Parameter(parameter) => self.parameter(parameter),
            Readable::Relative { array, address, offset } => self.element(array, address, offset),
        };
        source.selectors.map(|selector| {
            let value = match selector.pick {
                Pick::Component(component) => register[usize::from(component)],
                Pick::Constant(constant) => Value::float(constant),
            };
            if selector.negated { self.ir.neg(value) } else { value }
        })
    }

    fn written(&self, register: Writable, initial: Value) -> Vector {
        self.registers.get(&register).copied().unwrap_or_default().map(|value| value.unwrap_or(initial))
    }

    fn parameter(&mut self, parameter: Parameter) -> Vector {
        if let Parameter::Constant(bits) = parameter {
            return bits.map(|bits| Value::from_bits(Type::Float, bits));
        }
        let row = *self.row_of_parameter.entry(parameter).or_insert_with(|| {
            self.rows.push(parameter);
            self.rows.len() - 1
        });
        from_fn(|component| self.ir.uniform(STATE_BLOCK, (4 * row + component) as u32, Type::Float))
    }

    fn state(&mut self, state: State) -> Vector {
        self.parameter(Parameter::State(state))
    }

    /// An element outside the array is zero.
    fn element(&mut self, array: usize, address: usize, offset: i32) -> Vector {
        let elements = &self.syntax.arrays[array];
        let first_row = *self.first_row_of_array.entry(array).or_insert_with(|| {
            self.rows.extend(elements);
            self.rows.len() - elements.len()
        });
        let address = self.written(Writable::Address(address), Value::int(0))[0];
        let index = self.ir.add(address, offset);
        let index = self.ir.bit_cast(index, Type::Uint);
        let (is_inside, word) = (self.ir.less(index, elements.len() as u32), self.ir.mul(index, 4u32));
        from_fn(|component| {
            let word = self.ir.add(word, (4 * first_row + component) as u32);
            let value = self.ir.uniform(STATE_BLOCK, word, Type::Float);
            self.ir.select(is_inside, value, 0.0)
        })
    }

    fn varying(&mut self, varying: Varying) -> Value {
        self.ir.input(Input::Varying { varying, interpolation: Interpolation::Default, centroid: false }, Type::Float)
    }

    fn input(&mut self, input: InputRegister) -> Vector {
        let scalar = |x| [x, Value::float(0.0), Value::float(0.0), Value::float(1.0)];
        match input {
            InputRegister::Vertex(attribute) => {
                let [x, y, z, w] =
                    four(|component| self.ir.input(Input::Attribute { attribute, component }, Type::Float));
                match attribute {
                    Attribute::FogCoord => scalar(x),
                    Attribute::Normal => [x, y, z, Value::float(1.0)],
                    _ => [x, y, z, w],
                }
            }
            InputRegister::Color { secondary } => {
                four(|component| self.varying(Varying::Color { back: false, secondary, component }))
            }
            InputRegister::TexCoord(set) => four(|component| self.varying(Varying::TexCoord { set, component })),
            InputRegister::FogCoord => scalar(self.varying(Varying::Fog)),
            InputRegister::WindowPosition => self.window_position(),
        }
    }

    fn window_position(&mut self) -> Vector {
        let [mut x, mut y, z, w] = four(|component| self.ir.input(Input::FragCoord(component), Type::Float));
        if self.syntax.options.origin_upper_left {
            let height = self.state(State::FramebufferHeight)[0];
            y = self.ir.sub(height, y);
        }
        if self.syntax.options.pixel_center_integer {
            (x, y) = (self.ir.sub(x, 0.5), self.ir.sub(y, 0.5));
        }
        [x, y, z, w]
    }

    fn write(&mut self, output: Output, value: Value) {
        let variable = self.ir.output(output, Type::Float);
        self.ir.store(variable, value);
    }

    fn write_vector(&mut self, vector: Vector, output: impl Fn(u8) -> Output) {
        (0..).zip(vector).for_each(|(component, value)| self.write(output(component), value));
    }

    fn transform_as_fixed_function(&mut self) {
        let position = self.input(InputRegister::Vertex(Attribute::Generic(0)));
        let mut transformed = |kind| {
            four(|row| {
                let row = self.state(State::Matrix { kind, inverse: false, transpose: false, row });
                dot(&mut self.ir, &row, &position)
            })
        };
        let (clip, eye) = (transformed(MatrixKind::ModelViewProjection), transformed(MatrixKind::ModelView));
        self.write_vector(clip, Output::Position);
        self.write_vector(eye, Output::ClipVertex);
    }

    /// The components that were never written are those of (0, 0, 0, 1).
    fn write_result(&mut self, register: OutputRegister, written: [Option<Value>; 4]) {
        let vector = from_fn(|at| written[at].unwrap_or(Value::float(if at == 3 { 1.0 } else { 0.0 })));
        match register {
            OutputRegister::Position => self.write_vector(vector, Output::Position),
            OutputRegister::VertexColor { back, secondary } => {
                self.write_vector(vector, |component| Output::Varying(Varying::Color { back, secondary, component }));
            }
            OutputRegister::TexCoord(set) => {
                self.write_vector(vector, |component| Output::Varying(Varying::TexCoord { set, component }));
            }
            OutputRegister::FogCoord => self.write(Output::Varying(Varying::Fog), vector[0]),
            OutputRegister::PointSize => self.write(Output::PointSize, vector[0]),
            OutputRegister::Depth => written[2].into_iter().for_each(|depth| self.write(Output::Depth, depth)),
            OutputRegister::FragmentColor(slot) => {
                let color = self.syntax.options.fog.map_or(vector, |option| self.fogged(vector, option));
                if self.syntax.options.draw_buffers {
                    self.write_vector(color, |component| Output::Color { slot, component });
                } else {
                    self.write_vector(color, Output::AllColors);
                }
            }
        }
    }

    fn fogged(&mut self, color: Vector, option: FogOption) -> Vector {
        let [density, _, end, scale] = self.state(State::FogParameters);
        let (fog, distance) = (self.state(State::FogColor), self.varying(Varying::Fog));
        let ir = &mut self.ir;
        let clearness = if option == FogOption::Linear {
            let rest = ir.sub(end, distance);
            ir.mul(rest, scale)
        } else {
            let depth = ir.mul(density, distance);
            let depth = if option == FogOption::Exp2 { ir.mul(depth, depth) } else { depth };
            let exponent = ir.neg(depth);
            ir.exp(exponent)
        };
        let (clearness, color) = (ir.saturate(clearness), color.map(|component| ir.saturate(component)));
        from_fn(|at| if at == 3 { color[at] } else { ir.mix(fog[at], color[at], clearness) })
    }
}

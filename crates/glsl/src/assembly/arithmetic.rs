//! What each instruction computes from its operands.

use super::syntax::Opcode;
use ferrogl_shader::{Builder, Type, Value};
use std::array::from_fn;

pub(super) type Vector = [Value; 4];

pub(super) fn dot(ir: &mut Builder, a: &[Value], b: &[Value]) -> Value {
    let first = ir.mul(a[0], b[0]);
    a.iter().zip(b).skip(1).fold(first, |sum, (a, b)| {
        let product = ir.mul(*a, *b);
        ir.add(sum, product)
    })
}

/// Zero to the power of zero is one.
fn power(ir: &mut Builder, base: Value, exponent: Value) -> Value {
    let (is_zero, power) = (ir.equal(exponent, 0.0), ir.pow(base, exponent));
    ir.select(is_zero, 1.0, power)
}

/// The factors of ambient, diffuse and specular light, from two dot products and the shininess.
fn lighting(ir: &mut Builder, [diffuse, specular, _, shininess]: Vector) -> Vector {
    const MOST_SHININESS: f32 = 128f32.next_down();
    let (diffuse, specular) = (ir.max(diffuse, 0.0), ir.max(specular, 0.0));
    let shininess = ir.clamp(shininess, -MOST_SHININESS, MOST_SHININESS);
    let (is_lit, highlight) = (ir.greater(diffuse, 0.0), power(ir, specular, shininess));
    [Value::float(1.0), diffuse, ir.select(is_lit, highlight, 0.0), Value::float(1.0)]
}

/// The exponent, the mantissa and the logarithm.
fn logarithm(ir: &mut Builder, x: Value) -> Vector {
    const FRACTION_BITS: u32 = f32::MANTISSA_DIGITS - 1;
    const EXPONENT_BIAS: f32 = 127.0;
    let magnitude = ir.abs(x);
    let bits = ir.bit_cast(magnitude, Type::Uint);
    let (biased, fraction) = (ir.shr(bits, FRACTION_BITS), ir.and(bits, (1u32 << FRACTION_BITS) - 1));
    let (biased, mantissa) = (ir.convert(biased, Type::Float), ir.or(fraction, 1f32.to_bits()));
    [ir.sub(biased, EXPONENT_BIAS), ir.bit_cast(mantissa, Type::Float), ir.log2(magnitude), Value::float(1.0)]
}

/// An operand that the instruction lacks is zero. A component that the language leaves undefined is zero too.
pub(super) fn compute(ir: &mut Builder, opcode: Opcode, [a, b, c]: [Vector; 3]) -> Vector {
    let (x, zero, one) = (a[0], Value::float(0.0), Value::float(1.0));
    match opcode {
        Opcode::Abs => a.map(|a| ir.abs(a)),
        Opcode::Add => from_fn(|at| ir.add(a[at], b[at])),
        Opcode::Arl => {
            let floor = ir.floor(x);
            [ir.convert(floor, Type::Int); 4]
        }
        Opcode::Cmp => from_fn(|at| {
            let is_negative = ir.less(a[at], 0.0);
            ir.select(is_negative, b[at], c[at])
        }),
        Opcode::Cos => [ir.cos(x); 4],
        Opcode::Dp3 => [dot(ir, &a[..3], &b); 4],
        Opcode::Dp4 => [dot(ir, &a, &b); 4],
        Opcode::Dph => [dot(ir, &[a[0], a[1], a[2], one], &b); 4],
        Opcode::Dst => [one, ir.mul(a[1], b[1]), a[2], b[3]],
        Opcode::Ex2 => [ir.exp2(x); 4],
        Opcode::Exp => {
            let floor = ir.floor(x);
            [ir.exp2(floor), ir.fract(x), ir.exp2(x), one]
        }
        Opcode::Flr => a.map(|a| ir.floor(a)),
        Opcode::Frc => a.map(|a| ir.fract(a)),
        Opcode::Lg2 => [ir.log2(x); 4],
        Opcode::Lit => lighting(ir, a),
        Opcode::Log => logarithm(ir, x),
        Opcode::Lrp => from_fn(|at| ir.mix(c[at], b[at], a[at])),
        Opcode::Mad => from_fn(|at| dot(ir, &[a[at], c[at]], &[b[at], one])),
        Opcode::Max => from_fn(|at| ir.max(a[at], b[at])),
        Opcode::Min => from_fn(|at| ir.min(a[at], b[at])),
        Opcode::Mul => from_fn(|at| ir.mul(a[at], b[at])),
        Opcode::Pow => [power(ir, x, b[0]); 4],
        Opcode::Rcp => [ir.div(1.0, x); 4],
        Opcode::Rsq => {
            let magnitude = ir.abs(x);
            [ir.inverse_sqrt(magnitude); 4]
        }
        Opcode::Scs => [ir.cos(x), ir.sin(x), zero, zero],
        Opcode::Sge | Opcode::Slt => from_fn(|at| {
            let holds = if opcode == Opcode::Slt { ir.less(a[at], b[at]) } else { ir.greater_equal(a[at], b[at]) };
            ir.select(holds, 1.0, 0.0)
        }),
        Opcode::Sin => [ir.sin(x); 4],
        Opcode::Sub => from_fn(|at| ir.sub(a[at], b[at])),
        Opcode::Xpd => {
            let [x, y, z] = [(1, 2), (2, 0), (0, 1)].map(|(next, last)| {
                let (forward, backward) = (ir.mul(a[next], b[last]), ir.mul(a[last], b[next]));
                ir.sub(forward, backward)
            });
            [x, y, z, zero]
        }
        Opcode::Txp => {
            let [s, t, r] = [a[0], a[1], a[2]].map(|coordinate| ir.div(coordinate, a[3]));
            [s, t, r, one]
        }
        Opcode::Kil | Opcode::Mov | Opcode::Swz | Opcode::Tex | Opcode::Txb => a,
    }
}

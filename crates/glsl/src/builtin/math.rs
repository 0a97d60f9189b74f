//! The formulas of the built-in functions that the IR's builder does not have.

use ferrogl_shader::{Builder, Type, Value};

use super::operators::{Typed, sum_of_products};

/// Shaders count on `min` and `max` to pass over a NaN. The builder's give their second operand, or a constant.
fn unless_nan(ir: &mut Builder, limit: Value, a: Value, b: Value) -> Value {
    let is_number = |value: Value| value.constant().is_some_and(|bits| !f32::from_bits(bits).is_nan());
    if a.ty() != Type::Float || is_number(b) || is_number(a) && b.constant().is_none() {
        return limit;
    }
    let has_second = ir.equal(b, b);
    ir.select(has_second, limit, a)
}

pub fn min(ir: &mut Builder, a: Value, b: Value) -> Value {
    let least = ir.min(a, b);
    unless_nan(ir, least, a, b)
}

pub fn max(ir: &mut Builder, a: Value, b: Value) -> Value {
    let greatest = ir.max(a, b);
    unless_nan(ir, greatest, a, b)
}

pub fn step(ir: &mut Builder, edge: Value, x: Value) -> Value {
    let below = ir.less(x, edge);
    ir.select(below, 0.0, 1.0)
}

pub fn smoothstep(ir: &mut Builder, low: Value, high: Value, x: Value) -> Value {
    let (above, range) = (ir.sub(x, low), ir.sub(high, low));
    let share = ir.div(above, range);
    let t = ir.saturate(share);
    let (square, twice) = (ir.mul(t, t), ir.add(t, t));
    let rest = ir.sub(3.0, twice);
    ir.mul(square, rest)
}

pub fn fwidth(ir: &mut Builder, x: Value) -> Value {
    let (across, up) = (ir.derivative_x(x), ir.derivative_y(x));
    let (across, up) = (ir.abs(across), ir.abs(up));
    ir.add(across, up)
}

fn dot_words(ir: &mut Builder, a: &[Value], b: &[Value]) -> Value {
    sum_of_products(ir, a.iter().copied().zip(b.iter().copied()))
}

fn norm(ir: &mut Builder, vector: &[Value]) -> Value {
    if let [scalar] = *vector {
        return ir.abs(scalar);
    }
    let square = dot_words(ir, vector, vector);
    ir.sqrt(square)
}

pub fn dot(ir: &mut Builder, arguments: &[Typed]) -> Vec<Value> {
    vec![dot_words(ir, &arguments[0].words, &arguments[1].words)]
}

pub fn length(ir: &mut Builder, arguments: &[Typed]) -> Vec<Value> {
    vec![norm(ir, &arguments[0].words)]
}

pub fn distance(ir: &mut Builder, arguments: &[Typed]) -> Vec<Value> {
    let between: Vec<_> = arguments[0].words.iter().zip(&arguments[1].words).map(|(&a, &b)| ir.sub(a, b)).collect();
    vec![norm(ir, &between)]
}

pub fn normalize(ir: &mut Builder, arguments: &[Typed]) -> Vec<Value> {
    let vector = &arguments[0].words;
    if let [scalar] = vector[..] {
        return vec![ir.sign(scalar)];
    }
    let square = dot_words(ir, vector, vector);
    let factor = ir.inverse_sqrt(square);
    vector.iter().map(|&word| ir.mul(word, factor)).collect()
}

pub fn cross(ir: &mut Builder, arguments: &[Typed]) -> Vec<Value> {
    let (a, b) = (&arguments[0].words, &arguments[1].words);
    let component = |(i, j): (usize, usize)| {
        let (first, second) = (ir.mul(a[i], b[j]), ir.mul(b[i], a[j]));
        ir.sub(first, second)
    };
    [(1, 2), (2, 0), (0, 1)].map(component).into()
}

pub fn faceforward(ir: &mut Builder, arguments: &[Typed]) -> Vec<Value> {
    let cosine = dot_words(ir, &arguments[2].words, &arguments[1].words);
    let faces = ir.less(cosine, 0.0);
    let component = |&word: &Value| {
        let opposite = ir.neg(word);
        ir.select(faces, word, opposite)
    };
    arguments[0].words.iter().map(component).collect()
}

pub fn reflect(ir: &mut Builder, arguments: &[Typed]) -> Vec<Value> {
    let (incident, normal) = (&arguments[0].words, &arguments[1].words);
    let cosine = dot_words(ir, normal, incident);
    let twice = ir.add(cosine, cosine);
    let component = |(&incident, &normal): (&Value, &Value)| {
        let along = ir.mul(twice, normal);
        ir.sub(incident, along)
    };
    incident.iter().zip(normal).map(component).collect()
}

pub fn refract(ir: &mut Builder, arguments: &[Typed]) -> Vec<Value> {
    let (incident, normal, ratio) = (&arguments[0].words, &arguments[1].words, arguments[2].words[0]);
    let cosine = dot_words(ir, normal, incident);
    let (cosine_squared, ratio_squared) = (ir.mul(cosine, cosine), ir.mul(ratio, ratio));
    let sine_squared = ir.sub(1.0, cosine_squared);
    let bent_sine_squared = ir.mul(ratio_squared, sine_squared);
    let bent_cosine_squared = ir.sub(1.0, bent_sine_squared);
    let reflects = ir.less(bent_cosine_squared, 0.0);
    let (scaled, bent_cosine) = (ir.mul(ratio, cosine), ir.sqrt(bent_cosine_squared));
    let factor = ir.add(scaled, bent_cosine);
    let component = |(&incident, &normal): (&Value, &Value)| {
        let (onward, along) = (ir.mul(ratio, incident), ir.mul(factor, normal));
        let bent = ir.sub(onward, along);
        ir.select(reflects, 0.0, bent)
    };
    incident.iter().zip(normal).map(component).collect()
}

pub fn any(ir: &mut Builder, arguments: &[Typed]) -> Vec<Value> {
    vec![arguments[0].words.iter().fold(Value::bool(false), |so_far, &word| ir.or(so_far, word))]
}

pub fn all(ir: &mut Builder, arguments: &[Typed]) -> Vec<Value> {
    vec![arguments[0].words.iter().fold(Value::bool(true), |so_far, &word| ir.and(so_far, word))]
}

pub fn outer_product(ir: &mut Builder, arguments: &[Typed]) -> Vec<Value> {
    let (column, row) = (&arguments[0].words, &arguments[1].words);
    let pairs = row.iter().flat_map(|&factor| column.iter().map(move |&word| (word, factor)));
    pairs.map(|(word, factor)| ir.mul(word, factor)).collect()
}

pub fn transpose(_: &mut Builder, arguments: &[Typed]) -> Vec<Value> {
    let (matrix, rows) = (&arguments[0].words, arguments[0].rows());
    (0..rows).flat_map(|row| matrix.iter().skip(row).step_by(rows).copied()).collect()
}

/// The signed determinant of a square matrix without one column and one row.
fn cofactor(ir: &mut Builder, matrix: &[Value], size: usize, column: usize, row: usize) -> Value {
    let kept = matrix.iter().enumerate().filter(|(index, _)| index / size != column && index % size != row);
    let minor: Vec<_> = kept.map(|(_, &word)| word).collect();
    let value = expand(ir, &minor, size - 1);
    if (column + row).is_multiple_of(2) { value } else { ir.neg(value) }
}

/// The determinant, along the first column.
fn expand(ir: &mut Builder, matrix: &[Value], size: usize) -> Value {
    if size == 1 {
        return matrix[0];
    }
    let cofactors: Vec<_> = (0..size).map(|row| cofactor(ir, matrix, size, 0, row)).collect();
    dot_words(ir, matrix, &cofactors)
}

pub fn determinant(ir: &mut Builder, arguments: &[Typed]) -> Vec<Value> {
    vec![expand(ir, &arguments[0].words, arguments[0].rows())]
}

pub fn inverse(ir: &mut Builder, arguments: &[Typed]) -> Vec<Value> {
    let (matrix, size) = (&arguments[0].words, arguments[0].rows());
    let adjugate: Vec<_> = (0..size * size).map(|at| cofactor(ir, matrix, size, at % size, at / size)).collect();
    let determinant = sum_of_products(ir, (0..size).map(|row| (matrix[row], adjugate[row * size])));
    let factor = ir.div(1.0, determinant);
    adjugate.iter().map(|&word| ir.mul(word, factor)).collect()
}

/// Puts the low bits of each field into one word, the first one lowest.
fn join_fields(ir: &mut Builder, fields: &[Value]) -> Vec<Value> {
    let bits = 32 / fields.len() as u32;
    let add = |word, (index, &field): (u32, &Value)| {
        let low = ir.and(field, (1u32 << bits) - 1);
        let placed = ir.shl(low, index * bits);
        ir.or(word, placed)
    };
    let word = (0..).zip(fields).fold(Value::uint(0), add);
    vec![ir.convert(word, Type::Uint)]
}

/// The field that stands for 1.
fn unit(bits: u32, signed: bool) -> f32 {
    ((1u32 << (bits - u32::from(signed))) - 1) as f32
}

pub fn pack<const SIGNED: bool>(ir: &mut Builder, arguments: &[Typed]) -> Vec<Value> {
    let vector = &arguments[0].words;
    let field = |&word: &Value| {
        let clamped = ir.clamp(word, if SIGNED { -1.0 } else { 0.0 }, 1.0);
        let scaled = ir.mul(clamped, unit(32 / vector.len() as u32, SIGNED));
        let whole = ir.round(scaled);
        ir.convert(whole, Type::Int)
    };
    let fields: Vec<_> = vector.iter().map(field).collect();
    join_fields(ir, &fields)
}

pub fn unpack<const SIGNED: bool, const BITS: u32>(ir: &mut Builder, arguments: &[Typed]) -> Vec<Value> {
    let word = ir.convert(arguments[0].words[0], if SIGNED { Type::Int } else { Type::Uint });
    let component = |index: u32| {
        let highest = ir.shl(word, 32 - BITS * (index + 1));
        let field = ir.shr(highest, 32 - BITS);
        let field = ir.convert(field, Type::Int);
        let float = ir.convert(field, Type::Float);
        let share = ir.div(float, unit(BITS, SIGNED));
        if SIGNED { ir.max(share, -1.0) } else { share }
    };
    (0..32 / BITS).map(component).collect()
}

pub fn pack_halves(ir: &mut Builder, arguments: &[Typed]) -> Vec<Value> {
    let fields: Vec<_> = arguments[0].words.iter().map(|&word| ir.pack_half(word)).collect();
    join_fields(ir, &fields)
}

pub fn unpack_halves(ir: &mut Builder, arguments: &[Typed]) -> Vec<Value> {
    let word = arguments[0].words[0];
    let high = ir.shr(word, 16);
    vec![ir.unpack_half(word), ir.unpack_half(high)]
}

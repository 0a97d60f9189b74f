//! The built-in functions: for each name, its forms, the versions that have them, and what they compute.

use ferrogl_shader::{Builder, Value};

use super::math;
use super::operators::Typed;
use super::texture::{self, Lookup};
use crate::code::{Direction, Parameter};
use crate::language::{COMPATIBILITY, DESKTOP, EVERYWHERE, NEVER, V120, V130, Versions, since, with};
use crate::types::Type;
use crate::{Extension, Scalar, Stage};

/// How a function with no effects is computed.
#[derive(Clone, Copy)]
pub enum Formula {
    /// For each component, with scalars repeated.
    Each1(fn(&mut Builder, Value) -> Value),
    Each2(fn(&mut Builder, Value, Value) -> Value),
    Each3(fn(&mut Builder, Value, Value, Value) -> Value),
    Whole(fn(&mut Builder, &[Typed]) -> Vec<Value>),
    Zero,
}

impl Formula {
    pub fn evaluate(self, ir: &mut Builder, result: Type, arguments: &[Typed]) -> Vec<Value> {
        let components = 0..result.words() as usize;
        let word = |argument: usize, index| arguments[argument].component(index);
        match self {
            Formula::Each1(each) => components.map(|at| each(ir, word(0, at))).collect(),
            Formula::Each2(each) => components.map(|at| each(ir, word(0, at), word(1, at))).collect(),
            Formula::Each3(each) => components.map(|at| each(ir, word(0, at), word(1, at), word(2, at))).collect(),
            Formula::Whole(whole) => whole(ir, arguments),
            Formula::Zero => components.map(|_| Value::float(0.0)).collect(),
        }
    }
}

/// A function that needs more than its arguments' values.
#[derive(Clone, Copy)]
pub enum Intrinsic {
    Texture(Lookup),
    Modf,
    /// `ftransform`. The checker gives it `gl_ModelViewProjectionMatrix` and `gl_Vertex`.
    Transform,
    EmitVertex,
    EndPrimitive,
}

#[derive(Clone, Copy)]
pub enum Meaning {
    Formula(Formula),
    Intrinsic(Intrinsic),
}

/// One form of a function.
pub struct Overload {
    pub versions: Versions,
    pub result: Type,
    pub parameters: Vec<Parameter>,
    pub meaning: Meaning,
}

/// A type in a row of the table. All the types of a row have one size, or one number of columns and rows.
#[derive(Clone, Copy)]
enum Pattern {
    Exactly(Type),
    /// A scalar or a vector.
    Any(Scalar),
    Vector(Scalar),
    Matrix,
    Square,
    Transposed,
    /// A vector with as many components as the matrix has columns.
    Row,
}

impl Pattern {
    fn at(self, columns: u8, rows: u8) -> Option<Type> {
        match self {
            Pattern::Exactly(ty) => Some(ty),
            Pattern::Any(scalar) => Some(Type::vector(scalar, rows)),
            Pattern::Vector(scalar) => (rows > 1).then_some(Type::vector(scalar, rows)),
            Pattern::Matrix => Some(Type::matrix(columns, rows)),
            Pattern::Square => (columns == rows).then_some(Type::matrix(columns, rows)),
            Pattern::Transposed => Some(Type::matrix(rows, columns)),
            Pattern::Row => Some(Type::vector(Scalar::Float, columns)),
        }
    }

    fn is_matrix(self) -> bool {
        matches!(self, Pattern::Matrix | Pattern::Square)
    }
}

const FLOATS: Pattern = Pattern::Any(Scalar::Float);
const INTS: Pattern = Pattern::Any(Scalar::Int);
const UINTS: Pattern = Pattern::Any(Scalar::Uint);
const BOOLS: Pattern = Pattern::Any(Scalar::Bool);
const BVEC: Pattern = Pattern::Vector(Scalar::Bool);
const FLOAT: Pattern = Pattern::Exactly(Type::FLOAT);
const UINT: Pattern = Pattern::Exactly(Type::UINT);
const VEC2: Pattern = Pattern::Exactly(Type::VEC2);
const VEC3: Pattern = Pattern::Exactly(Type::VEC3);
const VEC4: Pattern = Pattern::Exactly(Type::VEC4);
const VOID: Pattern = Pattern::Exactly(Type::VOID);

const BIT_CASTS: Versions = since(330, 300).or(Extension::BitEncoding);
const PACKING: Versions = since(NEVER, 300).or(Extension::Packing);
const BYTE_PACKING: Versions = with(Extension::Packing);
const DERIVATIVES: Versions = since(110, 300).or(Extension::EsDerivatives).only_in(Stage::Fragment);
const GEOMETRY: Versions = DESKTOP.only_in(Stage::Geometry);
/// These came with GLSL 1.30, but other compilers take them earlier, and shaders rely on that.
const INTEGER_LIMITS: Versions = since(110, 300);
/// The numbers that `min`, `max` and `clamp` take.
const NUMBERS: [(Scalar, Versions); 3] =
    [(Scalar::Float, EVERYWHERE), (Scalar::Int, INTEGER_LIMITS), (Scalar::Uint, V130)];

#[derive(Default)]
struct Forms(Vec<Overload>);

impl Forms {
    /// Adds a row at each size that fits it.
    fn add(&mut self, versions: Versions, result: Pattern, parameters: &[Pattern], meaning: Meaning) {
        let has_matrix = parameters.iter().any(|pattern| pattern.is_matrix()) || result.is_matrix();
        let (all_columns, all_rows) = if has_matrix { (2..=4, 2..=4) } else { (1..=1, 1..=4) };
        for (columns, rows) in all_columns.flat_map(|columns| all_rows.clone().map(move |rows| (columns, rows))) {
            let parameters = parameters.iter().map(|pattern| pattern.at(columns, rows).map(Parameter::of));
            if let (Some(result), Some(parameters)) = (result.at(columns, rows), parameters.collect::<Option<Vec<_>>>())
                && self.0.iter().all(|earlier| earlier.parameters != parameters)
            {
                self.0.push(Overload { versions, result, parameters, meaning });
            }
        }
    }

    fn row(&mut self, versions: Versions, result: Pattern, parameters: &[Pattern], formula: Formula) {
        self.add(versions, result, parameters, Meaning::Formula(formula));
    }

    fn unary(&mut self, versions: Versions, each: fn(&mut Builder, Value) -> Value) {
        self.row(versions, FLOATS, &[FLOATS], Formula::Each1(each));
    }

    fn signed(&mut self, each: fn(&mut Builder, Value) -> Value) {
        self.unary(EVERYWHERE, each);
        self.row(INTEGER_LIMITS, INTS, &[INTS], Formula::Each1(each));
    }

    /// The `limits` are like the first argument, or scalars.
    fn limited(&mut self, limits: usize, formula: Formula) {
        for (scalar, versions) in NUMBERS {
            let any = Pattern::Any(scalar);
            for limit in [any, Pattern::Exactly(Type::vector(scalar, 1))] {
                self.row(versions, any, &[any, limit, limit][..=limits], formula);
            }
        }
    }

    fn comparison(&mut self, of_booleans: bool, each: fn(&mut Builder, Value, Value) -> Value) {
        let numbers = [Scalar::Float, Scalar::Int, Scalar::Uint];
        for scalar in numbers.into_iter().chain(of_booleans.then_some(Scalar::Bool)) {
            self.row(EVERYWHERE, BVEC, &[Pattern::Vector(scalar); 2], Formula::Each2(each));
        }
    }
}

/// The forms of a name, in any version.
pub fn overloads(name: &str) -> Vec<Overload> {
    use Formula::{Each1, Each2, Each3, Whole, Zero};
    use ferrogl_shader::Type as Word;
    let mut forms = Forms::default();
    match name {
        "radians" => forms.unary(EVERYWHERE, |ir, x| ir.mul(x, std::f32::consts::PI / 180.0)),
        "degrees" => forms.unary(EVERYWHERE, |ir, x| ir.mul(x, (180.0 / std::f64::consts::PI) as f32)),
        "sin" => forms.unary(EVERYWHERE, Builder::sin),
        "cos" => forms.unary(EVERYWHERE, Builder::cos),
        "tan" => forms.unary(EVERYWHERE, Builder::tan),
        "asin" => forms.unary(EVERYWHERE, Builder::asin),
        "acos" => forms.unary(EVERYWHERE, Builder::acos),
        "atan" => {
            forms.unary(EVERYWHERE, Builder::atan);
            forms.row(EVERYWHERE, FLOATS, &[FLOATS; 2], Each2(Builder::atan2));
        }
        "sinh" => forms.unary(V130, Builder::sinh),
        "cosh" => forms.unary(V130, Builder::cosh),
        "tanh" => forms.unary(V130, Builder::tanh),
        "asinh" => forms.unary(V130, Builder::asinh),
        "acosh" => forms.unary(V130, Builder::acosh),
        "atanh" => forms.unary(V130, Builder::atanh),

        "pow" => forms.row(EVERYWHERE, FLOATS, &[FLOATS; 2], Each2(Builder::pow)),
        "exp" => forms.unary(EVERYWHERE, Builder::exp),
        "log" => forms.unary(EVERYWHERE, Builder::log),
        "exp2" => forms.unary(EVERYWHERE, Builder::exp2),
        "log2" => forms.unary(EVERYWHERE, Builder::log2),
        "sqrt" => forms.unary(EVERYWHERE, Builder::sqrt),
        "inversesqrt" => forms.unary(EVERYWHERE, Builder::inverse_sqrt),

        "abs" => forms.signed(Builder::abs),
        "sign" => forms.signed(Builder::sign),
        "floor" => forms.unary(EVERYWHERE, Builder::floor),
        "ceil" => forms.unary(EVERYWHERE, Builder::ceil),
        "fract" => forms.unary(EVERYWHERE, Builder::fract),
        "trunc" => forms.unary(V130, Builder::trunc),
        "round" | "roundEven" => forms.unary(V130, Builder::round),
        "mod" => {
            forms.row(EVERYWHERE, FLOATS, &[FLOATS; 2], Each2(Builder::rem));
            forms.row(EVERYWHERE, FLOATS, &[FLOATS, FLOAT], Each2(Builder::rem));
        }
        "modf" => {
            forms.add(V130, FLOATS, &[FLOATS; 2], Meaning::Intrinsic(Intrinsic::Modf));
            forms.0.iter_mut().for_each(|form| form.parameters[1].direction = Direction::Out);
        }
        "min" => forms.limited(1, Each2(math::min)),
        "max" => forms.limited(1, Each2(math::max)),
        "clamp" => forms.limited(2, Each3(Builder::clamp)),
        "mix" => {
            forms.row(EVERYWHERE, FLOATS, &[FLOATS; 3], Each3(Builder::mix));
            forms.row(EVERYWHERE, FLOATS, &[FLOATS, FLOATS, FLOAT], Each3(Builder::mix));
            forms.row(V130, FLOATS, &[FLOATS, FLOATS, BOOLS], Each3(|ir, no, yes, choice| ir.select(choice, yes, no)));
        }
        "step" => {
            forms.row(EVERYWHERE, FLOATS, &[FLOATS; 2], Each2(math::step));
            forms.row(EVERYWHERE, FLOATS, &[FLOAT, FLOATS], Each2(math::step));
        }
        "smoothstep" => {
            forms.row(EVERYWHERE, FLOATS, &[FLOATS; 3], Each3(math::smoothstep));
            forms.row(EVERYWHERE, FLOATS, &[FLOAT, FLOAT, FLOATS], Each3(math::smoothstep));
        }
        "isnan" => forms.row(V130, BOOLS, &[FLOATS], Each1(Builder::is_nan)),
        "isinf" => forms.row(V130, BOOLS, &[FLOATS], Each1(Builder::is_inf)),

        "floatBitsToInt" => forms.row(BIT_CASTS, INTS, &[FLOATS], Each1(|ir, x| ir.bit_cast(x, Word::Int))),
        "floatBitsToUint" => forms.row(BIT_CASTS, UINTS, &[FLOATS], Each1(|ir, x| ir.bit_cast(x, Word::Uint))),
        "intBitsToFloat" => forms.row(BIT_CASTS, FLOATS, &[INTS], Each1(|ir, x| ir.bit_cast(x, Word::Float))),
        "uintBitsToFloat" => forms.row(BIT_CASTS, FLOATS, &[UINTS], Each1(|ir, x| ir.bit_cast(x, Word::Float))),
        "packSnorm2x16" => forms.row(PACKING, UINT, &[VEC2], Whole(math::pack::<true>)),
        "packUnorm2x16" => forms.row(PACKING, UINT, &[VEC2], Whole(math::pack::<false>)),
        "packHalf2x16" => forms.row(PACKING, UINT, &[VEC2], Whole(math::pack_halves)),
        "packSnorm4x8" => forms.row(BYTE_PACKING, UINT, &[VEC4], Whole(math::pack::<true>)),
        "packUnorm4x8" => forms.row(BYTE_PACKING, UINT, &[VEC4], Whole(math::pack::<false>)),
        "unpackSnorm2x16" => forms.row(PACKING, VEC2, &[UINT], Whole(math::unpack::<true, 16>)),
        "unpackUnorm2x16" => forms.row(PACKING, VEC2, &[UINT], Whole(math::unpack::<false, 16>)),
        "unpackHalf2x16" => forms.row(PACKING, VEC2, &[UINT], Whole(math::unpack_halves)),
        "unpackSnorm4x8" => forms.row(BYTE_PACKING, VEC4, &[UINT], Whole(math::unpack::<true, 8>)),
        "unpackUnorm4x8" => forms.row(BYTE_PACKING, VEC4, &[UINT], Whole(math::unpack::<false, 8>)),

        "length" => forms.row(EVERYWHERE, FLOAT, &[FLOATS], Whole(math::length)),
        "distance" => forms.row(EVERYWHERE, FLOAT, &[FLOATS; 2], Whole(math::distance)),
        "dot" => forms.row(EVERYWHERE, FLOAT, &[FLOATS; 2], Whole(math::dot)),
        "cross" => forms.row(EVERYWHERE, VEC3, &[VEC3; 2], Whole(math::cross)),
        "normalize" => forms.row(EVERYWHERE, FLOATS, &[FLOATS], Whole(math::normalize)),
        "faceforward" => forms.row(EVERYWHERE, FLOATS, &[FLOATS; 3], Whole(math::faceforward)),
        "reflect" => forms.row(EVERYWHERE, FLOATS, &[FLOATS; 2], Whole(math::reflect)),
        "refract" => forms.row(EVERYWHERE, FLOATS, &[FLOATS, FLOATS, FLOAT], Whole(math::refract)),
        "ftransform" => {
            forms.add(COMPATIBILITY.only_in(Stage::Vertex), VEC4, &[], Meaning::Intrinsic(Intrinsic::Transform));
        }

        "matrixCompMult" => forms.row(EVERYWHERE, Pattern::Matrix, &[Pattern::Matrix; 2], Each2(Builder::mul)),
        "outerProduct" => forms.row(V120, Pattern::Matrix, &[FLOATS, Pattern::Row], Whole(math::outer_product)),
        "transpose" => forms.row(V120, Pattern::Transposed, &[Pattern::Matrix], Whole(math::transpose)),
        "determinant" => forms.row(since(150, 300), FLOAT, &[Pattern::Square], Whole(math::determinant)),
        "inverse" => forms.row(since(140, 300), Pattern::Square, &[Pattern::Square], Whole(math::inverse)),

        "lessThan" => forms.comparison(false, Builder::less),
        "lessThanEqual" => forms.comparison(false, Builder::less_equal),
        "greaterThan" => forms.comparison(false, Builder::greater),
        "greaterThanEqual" => forms.comparison(false, Builder::greater_equal),
        "equal" => forms.comparison(true, Builder::equal),
        "notEqual" => forms.comparison(true, Builder::not_equal),
        "any" => forms.row(EVERYWHERE, Pattern::Exactly(Type::BOOL), &[BVEC], Whole(math::any)),
        "all" => forms.row(EVERYWHERE, Pattern::Exactly(Type::BOOL), &[BVEC], Whole(math::all)),
        "not" => forms.row(EVERYWHERE, BVEC, &[BVEC], Each1(Builder::not)),

        "dFdx" => forms.unary(DERIVATIVES, Builder::derivative_x),
        "dFdy" => forms.unary(DERIVATIVES, Builder::derivative_y),
        "fwidth" => forms.unary(DERIVATIVES, math::fwidth),
        // Later versions of the language settle on zero for these.
        "noise1" => forms.row(DESKTOP, FLOAT, &[FLOATS], Zero),
        "noise2" => forms.row(DESKTOP, VEC2, &[FLOATS], Zero),
        "noise3" => forms.row(DESKTOP, VEC3, &[FLOATS], Zero),
        "noise4" => forms.row(DESKTOP, VEC4, &[FLOATS], Zero),
        "EmitVertex" => forms.add(GEOMETRY, VOID, &[], Meaning::Intrinsic(Intrinsic::EmitVertex)),
        "EndPrimitive" => forms.add(GEOMETRY, VOID, &[], Meaning::Intrinsic(Intrinsic::EndPrimitive)),
        _ => return texture::overloads(name),
    }
    forms.0
}

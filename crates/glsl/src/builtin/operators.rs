//! Operators and constructors, a word at a time. Matrices go column by column.

use ferrogl_shader::{Builder, Value};

use super::functions::Formula;
use crate::text::token::Mark;
use crate::types::{Numeric, Type};

/// A value of the language.
#[derive(Clone)]
pub struct Typed {
    pub ty: Type,
    pub words: Vec<Value>,
}

impl Typed {
    /// A scalar serves for every component.
    pub fn component(&self, index: usize) -> Value {
        self.words[if self.words.len() == 1 { 0 } else { index }]
    }

    /// The number of rows of a numeric value.
    pub fn rows(&self) -> usize {
        self.ty.numeric().map_or(1, |numeric| numeric.rows.into())
    }

    /// Turns the words of a numeric value into the scalars of `ty`, which has the same shape.
    pub fn convert(&mut self, ir: &mut Builder, ty: Type) {
        if let Some(numeric) = ty.numeric().filter(|_| ty != self.ty) {
            self.words.iter_mut().for_each(|word| *word = ir.convert(*word, numeric.scalar.in_ir()));
            self.ty = ty;
        }
    }
}

/// An operation whose result depends on its operands alone.
#[derive(Clone, Copy)]
pub enum Pure {
    Unary(Mark),
    Binary(Mark),
    Construct,
    /// `?:`, with both arms evaluated.
    Choose,
    Function(Formula),
}

impl Pure {
    /// Roughly the work of folding it, which leaves no operations to count.
    pub fn cost(self, operands: &[Typed]) -> usize {
        const OF_A_FORMULA: usize = 16;
        let words: usize = operands.iter().map(|operand| operand.words.len()).sum();
        if matches!(self, Pure::Function(_) | Pure::Binary(Mark::Slash | Mark::Percent)) {
            OF_A_FORMULA * words
        } else {
            words
        }
    }

    /// The checker has made sure that the types fit.
    pub fn evaluate(self, ir: &mut Builder, result: Type, operands: &[Typed]) -> Vec<Value> {
        match self {
            Pure::Unary(Mark::Plus) => operands[0].words.clone(),
            Pure::Unary(Mark::Minus) => operands[0].words.iter().map(|&word| ir.neg(word)).collect(),
            Pure::Unary(_) => operands[0].words.iter().map(|&word| ir.not(word)).collect(),
            Pure::Binary(operator) => binary(ir, operator, &operands[0], &operands[1]),
            Pure::Construct => construct(ir, result, operands),
            Pure::Choose => {
                let arms = operands[1].words.iter().zip(&operands[2].words);
                arms.map(|(&yes, &no)| ir.select(operands[0].words[0], yes, no)).collect()
            }
            Pure::Function(formula) => formula.evaluate(ir, result, operands),
        }
    }
}

/// Summed from the first term on, as the fixed vertex stage does.
pub fn sum_of_products(ir: &mut Builder, terms: impl IntoIterator<Item = (Value, Value)>) -> Value {
    let mut sum = None;
    for (a, b) in terms {
        let product = ir.mul(a, b);
        sum = Some(sum.map_or(product, |sum| ir.add(sum, product)));
    }
    sum.unwrap_or(Value::float(0.0))
}

/// Whether `*` of these is a product of linear algebra.
pub fn is_matrix_product(left: Numeric, right: Numeric) -> bool {
    (left.is_matrix() || right.is_matrix()) && !left.is_scalar() && !right.is_scalar()
}

pub fn binary(ir: &mut Builder, operator: Mark, left: &Typed, right: &Typed) -> Vec<Value> {
    let each: fn(&mut Builder, Value, Value) -> Value = match operator {
        Mark::Equal => return vec![equal(ir, left, right)],
        Mark::NotEqual => {
            let same = equal(ir, left, right);
            return vec![ir.not(same)];
        }
        Mark::Star if left.ty.numeric().zip(right.ty.numeric()).is_some_and(|(a, b)| is_matrix_product(a, b)) => {
            return product(ir, left, right);
        }
        Mark::Star => Builder::mul,
        Mark::Plus => Builder::add,
        Mark::Minus => Builder::sub,
        Mark::Slash => Builder::div,
        Mark::Percent => Builder::rem,
        Mark::Left => Builder::shl,
        Mark::Right => Builder::shr,
        Mark::Less => Builder::less,
        Mark::LessEqual => Builder::less_equal,
        Mark::Greater => Builder::greater,
        Mark::GreaterEqual => Builder::greater_equal,
        Mark::Ampersand | Mark::And => Builder::and,
        Mark::Bar | Mark::Or => Builder::or,
        Mark::Caret | Mark::Xor => Builder::xor,
        _ => unreachable!("`{}` is not a binary operator", operator.text()),
    };
    let components = 0..left.words.len().max(right.words.len());
    components.map(|index| each(ir, left.component(index), right.component(index))).collect()
}

fn equal(ir: &mut Builder, left: &Typed, right: &Typed) -> Value {
    left.words.iter().zip(&right.words).fold(Value::bool(true), |all, (&a, &b)| {
        let same = ir.equal(a, b);
        ir.and(all, same)
    })
}

/// A vector is a row on the left, and a column on the right.
fn product(ir: &mut Builder, left: &Typed, right: &Typed) -> Vec<Value> {
    let inner = right.rows();
    let (rows, columns) = (left.words.len() / inner, right.words.len() / inner);
    let entry = |index: usize| {
        let (column, row) = (index / rows, index % rows);
        sum_of_products(ir, (0..inner).map(|k| (left.words[k * rows + row], right.words[column * inner + k])))
    };
    (0..rows * columns).map(entry).collect()
}

fn construct(ir: &mut Builder, result: Type, operands: &[Typed]) -> Vec<Value> {
    let words = operands.iter().flat_map(|operand| operand.words.iter().copied());
    let Some(shape) = result.numeric() else { return words.collect() };
    let (count, rows, scalar) = (result.words() as usize, usize::from(shape.rows), shape.scalar.in_ir());
    let cells = (0..count).map(|index| (index / rows, index % rows));
    match operands {
        [sole] if sole.words.len() == 1 => {
            let value = ir.convert(sole.words[0], scalar);
            let is_zero = |(column, row)| shape.is_matrix() && column != row;
            cells.map(|cell| if is_zero(cell) { Value::float(0.0) } else { value }).collect()
        }
        [sole] if shape.is_matrix() && sole.ty.numeric().is_some_and(Numeric::is_matrix) => {
            let entry = |(column, row): (usize, usize)| {
                let given = sole.words.get(column * sole.rows() + row).filter(|_| row < sole.rows());
                given.copied().unwrap_or(Value::float(if column == row { 1.0 } else { 0.0 }))
            };
            cells.map(entry).collect()
        }
        _ => words.take(count).map(|word| ir.convert(word, scalar)).collect(),
    }
}

//! The integer expressions of `#if` and `#line`.

use super::Preprocessor;
use crate::text::log::{Result, fail, message, nest};
use crate::text::source::Position;
use crate::text::token::{Kind, Mark, Token};

/// A fault stays in its operand, and counts only if `&&` or `||` does not skip it.
type Operand = Result<i64>;

enum Pending {
    Paren,
    Unary(Mark),
    Binary { left: Operand, operator: Mark, at: Position },
}

fn binary(left: Operand, operator: Mark, right: Operand, at: Position) -> Operand {
    let left = left?;
    match operator {
        Mark::And if left == 0 => return Ok(0),
        Mark::Or if left != 0 => return Ok(1),
        _ => {}
    }
    let right = right?;
    Ok(match operator {
        Mark::Slash | Mark::Percent if right == 0 => fail!(at, "division by zero"),
        Mark::Slash => left.wrapping_div(right),
        Mark::Percent => left.wrapping_rem(right),
        Mark::Star => left.wrapping_mul(right),
        Mark::Plus => left.wrapping_add(right),
        Mark::Minus => left.wrapping_sub(right),
        Mark::Left => left.wrapping_shl(right as u32),
        Mark::Right => left.wrapping_shr(right as u32),
        Mark::Ampersand => left & right,
        Mark::Caret => left ^ right,
        Mark::Bar => left | right,
        Mark::Less => (left < right).into(),
        Mark::LessEqual => (left <= right).into(),
        Mark::Greater => (left > right).into(),
        Mark::GreaterEqual => (left >= right).into(),
        Mark::Equal => (left == right).into(),
        Mark::NotEqual => (left != right).into(),
        Mark::And | Mark::Or => (right != 0).into(),
        _ => fail!(at, "the preprocessor has no `{}`", operator.text()),
    })
}

/// Applies the pending operators that bind at least as tightly as `precedence`.
fn reduce(pending: &mut Vec<Pending>, mut value: Operand, precedence: u8) -> Operand {
    let binds = |top: &mut Pending| match top {
        Pending::Paren => false,
        Pending::Unary(_) => true,
        Pending::Binary { operator, .. } => operator.precedence() >= Some(precedence),
    };
    while let Some(top) = pending.pop_if(binds) {
        value = match top {
            Pending::Binary { left, operator, at } => binary(left, operator, value, at),
            Pending::Unary(Mark::Minus) => value.map(i64::wrapping_neg),
            Pending::Unary(Mark::Tilde) => value.map(|value| !value),
            Pending::Unary(Mark::Bang) => value.map(|value| (value == 0).into()),
            _ => value,
        };
    }
    value
}

impl Preprocessor<'_> {
    /// The value of the expression that starts `tokens`, and the tokens after it.
    pub(super) fn evaluate<'t>(&self, mut tokens: &'t [Token], at: Position) -> Result<(i64, &'t [Token])> {
        let mut pending = Vec::new();
        loop {
            let Some(token) = tokens.split_off_first() else { fail!(at, "the expression is incomplete") };
            let mut value = match token.kind {
                Kind::Mark(mark @ (Mark::OpenParen | Mark::Plus | Mark::Minus | Mark::Tilde | Mark::Bang)) => {
                    nest(pending.len(), token.at, "expressions")?;
                    pending.push(if mark == Mark::OpenParen { Pending::Paren } else { Pending::Unary(mark) });
                    continue;
                }
                Kind::Name(name) if self.language.es => {
                    Err(message(token.at, format_args!("the macro `{}` is not defined", &self.names[name])))
                }
                Kind::Name(_) => Ok(0),
                _ => Ok(self.integer(token)?),
            };
            loop {
                let next = match tokens.first() {
                    Some(&Token { kind: Kind::Mark(mark), at, .. }) => Some((mark, at)),
                    _ => None,
                };
                let precedence = next.and_then(|(mark, _)| mark.precedence());
                value = reduce(&mut pending, value, precedence.unwrap_or(0));
                match next {
                    Some((operator, at)) if precedence.is_some() => {
                        pending.push(Pending::Binary { left: value, operator, at });
                        tokens = &tokens[1..];
                        break;
                    }
                    _ if pending.is_empty() => return Ok((value?, tokens)),
                    Some((Mark::CloseParen, _)) => {
                        pending.pop();
                        tokens = &tokens[1..];
                    }
                    _ => fail!(tokens.first().map_or(at, |token| token.at), "expected `)`"),
                }
            }
        }
    }
}

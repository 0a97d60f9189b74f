//! Expressions, by operator precedence.

use super::Parser;
use super::syntax::{Expression, Node};
use super::words::Word;
use crate::Scalar;
use crate::language::{V120, V130};
use crate::text::log::{Result, fail, nest, require};
use crate::text::source::Position;
use crate::text::token::{Kind, Mark, integer_value};

// These go with those of `Mark::precedence`.
const SEQUENCE: u8 = 1;
const ASSIGNMENT: u8 = 2;
const CHOICE: u8 = 3;
const PREFIX: u8 = 15;

/// What waits for an operand.
#[derive(Clone, Copy)]
enum Pending {
    Operator {
        node: Node,
        precedence: u8,
    },
    Paren,
    /// With the number of arguments before this one.
    Call(usize),
    Index,
    /// Between `?` and `:`.
    Question,
}

impl Pending {
    /// Whether it counts as a level of nesting. Only a few binary operators can wait within one level.
    fn nests(self) -> bool {
        !matches!(self, Pending::Operator { node: Node::Binary(_) | Node::Sequence, .. })
    }
}

#[derive(Default)]
struct Waiting {
    list: Vec<(Pending, Position)>,
    depth: usize,
}

impl Waiting {
    fn push(&mut self, pending: Pending, at: Position) -> Result<()> {
        if pending.nests() {
            nest(self.depth, at, "expressions")?;
            self.depth += 1;
        }
        self.list.push((pending, at));
        Ok(())
    }

    fn pop(&mut self) -> Option<(Pending, Position)> {
        self.list.pop().inspect(|(pending, _)| self.depth -= usize::from(pending.nests()))
    }
}

/// The operator inside a compound assignment, or `Some(None)` for a plain one.
fn assignment(mark: Mark) -> Option<Option<Mark>> {
    Some(Some(match mark {
        Mark::Assign => return Some(None),
        Mark::PlusAssign => Mark::Plus,
        Mark::MinusAssign => Mark::Minus,
        Mark::StarAssign => Mark::Star,
        Mark::SlashAssign => Mark::Slash,
        Mark::PercentAssign => Mark::Percent,
        Mark::LeftAssign => Mark::Left,
        Mark::RightAssign => Mark::Right,
        Mark::AmpersandAssign => Mark::Ampersand,
        Mark::BarAssign => Mark::Bar,
        Mark::CaretAssign => Mark::Caret,
        _ => return None,
    }))
}

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Result<Expression> {
        self.operators(true)
    }

    /// An expression that a comma ends.
    pub(super) fn single_expression(&mut self) -> Result<Expression> {
        self.operators(false)
    }

    fn node(&mut self, node: Node, at: Position) {
        self.syntax.nodes.push((node, at));
    }

    fn operators(&mut self, sequence: bool) -> Result<Expression> {
        let start = self.syntax.nodes.len();
        let mut waiting = Waiting::default();
        loop {
            self.operand(&mut waiting)?;
            if !self.after_operand(&mut waiting, sequence)? {
                return Ok(start..self.syntax.nodes.len());
            }
        }
    }

    /// Reads prefixes and opening parentheses, and then a name or a literal.
    fn operand(&mut self, waiting: &mut Waiting) -> Result<()> {
        loop {
            let token = self.peek();
            let node = match (token.kind, self.word()) {
                (Kind::Mark(mark), _) => {
                    let pending = match mark {
                        Mark::OpenParen => Pending::Paren,
                        Mark::Plus | Mark::Minus | Mark::Bang | Mark::Tilde | Mark::Increment | Mark::Decrement => {
                            Pending::Operator { node: Node::Prefix(mark), precedence: PREFIX }
                        }
                        _ => return Err(self.unexpected("an expression")),
                    };
                    waiting.push(pending, token.at)?;
                    self.next += 1;
                    continue;
                }
                (Kind::Number(text), _) => self.number(&self.names[text], token.at)?,
                (Kind::Name(name), Some(Word::Identifier)) if self.ahead(1).is(Mark::OpenParen) => Node::Callee(name),
                (Kind::Name(name), Some(Word::Identifier)) => Node::Name(name),
                (_, Some(Word::Type(ty))) => Node::Type(ty),
                (_, Some(Word::Boolean(value))) => Node::Literal(Scalar::Bool, if value { !0 } else { 0 }),
                _ => return Err(self.unexpected("an expression")),
            };
            self.next += 1;
            self.node(node, token.at);
            return Ok(());
        }
    }

    /// Emits the waiting operators that bind at least as tightly as `least`.
    fn reduce(&mut self, waiting: &mut Waiting, least: u8) {
        while let Some(&(Pending::Operator { node, precedence }, at)) = waiting.list.last()
            && precedence >= least
        {
            self.node(node, at);
            waiting.pop();
        }
    }

    /// Reads suffixes and closing brackets, and then an operator. It returns false at the end of the expression.
    fn after_operand(&mut self, waiting: &mut Waiting, sequence: bool) -> Result<bool> {
        loop {
            let at = self.at();
            let next = if let Kind::Mark(mark) = self.peek().kind { mark } else { Mark::Semicolon };
            let pending = match next {
                Mark::Dot | Mark::Increment | Mark::Decrement | Mark::OpenBracket | Mark::OpenParen => {
                    self.next += 1;
                    self.suffix(next, at)?
                }
                _ => match self.infix(waiting, next, at) {
                    Some(pending) => Some(pending),
                    None if waiting.list.is_empty() && !(sequence && next == Mark::Comma) => return Ok(false),
                    None => self.separator(waiting, next, at)?,
                },
            };
            if let Some(pending) = pending {
                waiting.push(pending, at)?;
                return Ok(true);
            }
        }
    }

    fn suffix(&mut self, mark: Mark, at: Position) -> Result<Option<Pending>> {
        let node = match mark {
            Mark::Dot => {
                let name = self.identifier()?;
                if self.accept(Mark::OpenParen) {
                    require!(&self.names[name] == "length", at, "the only method is `length`");
                    self.expect(Mark::CloseParen)?;
                    Node::Length
                } else {
                    Node::Field(name)
                }
            }
            Mark::OpenBracket if self.accept(Mark::CloseBracket) => Node::Unsized,
            Mark::OpenBracket => return Ok(Some(Pending::Index)),
            Mark::OpenParen => {
                self.skip_void();
                if !self.accept(Mark::CloseParen) {
                    return Ok(Some(Pending::Call(0)));
                }
                Node::Call(0)
            }
            _ => Node::Postfix(mark),
        };
        self.node(node, at);
        Ok(None)
    }

    /// Takes `mark` if it is an operator between operands. If not, all operators since the last bracket are complete.
    fn infix(&mut self, waiting: &mut Waiting, mark: Mark, at: Position) -> Option<Pending> {
        // `?:` and assignments group from the right, so they leave their own kind waiting.
        let (least, pending) = match (mark.precedence(), assignment(mark)) {
            (Some(precedence), _) => (precedence, Pending::Operator { node: Node::Binary(mark), precedence }),
            (_, Some(inner)) => (CHOICE + 1, Pending::Operator { node: Node::Assign(inner), precedence: ASSIGNMENT }),
            _ if mark == Mark::Question => (CHOICE + 1, Pending::Question),
            _ => {
                self.reduce(waiting, SEQUENCE);
                return None;
            }
        };
        self.reduce(waiting, least);
        if matches!(mark, Mark::And | Mark::Or | Mark::Question) {
            self.node(Node::Branch, at);
        }
        self.next += 1;
        Some(pending)
    }

    /// Takes a comma, a colon or a closing bracket.
    fn separator(&mut self, waiting: &mut Waiting, mark: Mark, at: Position) -> Result<Option<Pending>> {
        if mark == Mark::Comma {
            self.next += 1;
            let Some(&(Pending::Call(before), call)) = waiting.list.last() else {
                return Ok(Some(Pending::Operator { node: Node::Sequence, precedence: SEQUENCE }));
            };
            waiting.pop();
            waiting.push(Pending::Call(before + 1), call)?;
            self.operand(waiting)?;
            return Ok(None);
        }
        match waiting.pop() {
            Some((Pending::Question, _)) => {
                self.expect(Mark::Colon)?;
                self.node(Node::Branch, at);
                return Ok(Some(Pending::Operator { node: Node::Choose, precedence: CHOICE }));
            }
            Some((Pending::Index, open)) => {
                self.expect(Mark::CloseBracket)?;
                self.node(Node::Index, open);
            }
            Some((Pending::Call(before), open)) => {
                self.expect(Mark::CloseParen)?;
                self.node(Node::Call(before + 1), open);
            }
            _ => self.expect(Mark::CloseParen)?,
        }
        Ok(None)
    }

    pub(super) fn number(&mut self, text: &str, at: Position) -> Result<Node> {
        let unsigned = text.strip_suffix(['u', 'U']);
        if let Some(value) = integer_value(unsigned.unwrap_or(text)) {
            if unsigned.is_some() {
                self.language.require(V130, at, "an unsigned literal")?;
            }
            if value > u32::MAX.into() {
                require!(!self.language.has(V130), at, "`{text}` does not fit in 32 bits");
                self.warnings.add(at, format_args!("`{text}` does not fit in 32 bits"));
            }
            return Ok(Node::Literal(if unsigned.is_some() { Scalar::Uint } else { Scalar::Int }, value as u32));
        }
        let digits = text.strip_suffix(['f', 'F']).unwrap_or(text);
        if digits.len() < text.len() && !self.language.has(V120) {
            require!(!self.language.es, at, "the suffix of `{text}` is not in {}", self.language);
            self.warnings.add(at, format_args!("the suffix of `{text}` is not in {}", self.language));
        }
        match digits.parse::<f32>() {
            Ok(value) if digits.contains(['.', 'e', 'E']) => Ok(Node::Literal(Scalar::Float, value.to_bits())),
            _ => fail!(at, "`{text}` is not a number"),
        }
    }
}

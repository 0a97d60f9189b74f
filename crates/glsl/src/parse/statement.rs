//! The statements of a function's body.

use super::Parser;
use super::syntax::{Declaration, Expression, Item, Node};
use super::words::Word;
use crate::text::log::{Result, fail, nest, require};
use crate::text::token::Mark;

/// A statement that waits for the statements inside it.
enum Open {
    /// It ends with `}`, and then this item.
    Braces(Option<Item>),
    Then,
    Else,
    /// A chain of these does not count as nesting.
    ElseIf,
    Loop {
        step: Option<Expression>,
    },
    Do,
}

impl Parser<'_> {
    /// Reads up to the function's `}`.
    pub(super) fn function_body(&mut self) -> Result<()> {
        let mut open = vec![Open::Braces(Some(Item::EndFunction))];
        let (mut braces, mut statements) = (0, 0);
        while let Some(innermost) = open.last() {
            let at = self.at();
            if matches!(innermost, Open::Braces(_)) && self.accept(Mark::CloseBrace) {
                if let Some(Open::Braces(end)) = open.pop() {
                    braces -= usize::from(matches!(end, None | Some(Item::Close)));
                    statements -= usize::from(matches!(end, Some(Item::EndSwitch)));
                    self.syntax.items.extend(end.map(|end| (end, at)));
                }
            } else if self.accept(Mark::OpenBrace) {
                nest(braces, at, "blocks")?;
                braces += 1;
                // The braces of a branch or a loop share its scope.
                let scoped = matches!(innermost, Open::Braces(_));
                self.syntax.items.extend(scoped.then_some((Item::Open, at)));
                open.push(Open::Braces(scoped.then_some(Item::Close)));
                continue;
            } else if let Some(opened) = self.statement(matches!(innermost, Open::Braces(Some(Item::EndSwitch))))? {
                nest(statements, at, "blocks")?;
                statements += 1;
                open.push(opened);
                continue;
            }
            self.close_statements(&mut open, &mut statements)?;
        }
        Ok(())
    }

    /// Ends what was waiting for the statement that has just ended.
    fn close_statements(&mut self, open: &mut Vec<Open>, depth: &mut usize) -> Result<()> {
        while let Some(innermost) = open.pop_if(|innermost| !matches!(innermost, Open::Braces(_))) {
            let at = self.at();
            *depth -= usize::from(!matches!(innermost, Open::ElseIf));
            match innermost {
                Open::Then if self.accept_word(Word::Else) => {
                    self.emit(Item::Else, at);
                    let is_chained = self.word() == Some(Word::If);
                    *depth += usize::from(!is_chained);
                    open.push(if is_chained { Open::ElseIf } else { Open::Else });
                    break;
                }
                Open::Loop { step } => {
                    self.emit(Item::EndBody, at);
                    self.syntax.items.extend(step.map(|step| (Item::Expression(step), at)));
                    self.emit(Item::EndLoop, at);
                }
                Open::Do => {
                    self.emit(Item::EndBody, at);
                    if !self.accept_word(Word::While) {
                        return Err(self.unexpected("`while`"));
                    }
                    let condition = self.parenthesized()?;
                    self.expect(Mark::Semicolon)?;
                    self.emit(Item::While(condition), at);
                    self.emit(Item::EndLoop, at);
                }
                _ => self.emit(Item::EndIf, at),
            }
            if matches!(self.syntax.items.last(), Some((Item::EndLoop, _))) {
                self.emit(Item::Close, at);
            }
        }
        Ok(())
    }

    fn parenthesized(&mut self) -> Result<Expression> {
        self.expect(Mark::OpenParen)?;
        let expression = self.expression()?;
        self.expect(Mark::CloseParen).map(|()| expression)
    }

    /// An expression unless `end` comes first, and then `end`.
    fn optional_expression(&mut self, end: Mark) -> Result<Option<Expression>> {
        let expression = if self.peek().is(end) { None } else { Some(self.expression()?) };
        self.expect(end).map(|()| expression)
    }

    /// Reads a whole simple statement, or the head of one that holds others.
    fn statement(&mut self, in_switch: bool) -> Result<Option<Open>> {
        let at = self.at();
        let word = self.word();
        self.next += 1;
        let (item, open) = match word {
            Some(Word::If) => (Item::If(self.parenthesized()?), Some(Open::Then)),
            Some(word @ (Word::For | Word::While | Word::Do)) => (Item::Body, Some(self.loop_head(word)?)),
            Some(Word::Switch) => {
                let selector = self.parenthesized()?;
                self.expect(Mark::OpenBrace)?;
                if !matches!(self.word(), Some(Word::Case | Word::Default)) && !self.peek().is(Mark::CloseBrace) {
                    return Err(self.unexpected("a label"));
                }
                (Item::Switch(selector), Some(Open::Braces(Some(Item::EndSwitch))))
            }
            Some(word @ (Word::Case | Word::Default)) => {
                require!(in_switch, at, "a label must be directly inside a `switch`");
                let label = if word == Word::Case { Some(self.expression()?) } else { None };
                self.expect(Mark::Colon)?;
                require!(!self.peek().is(Mark::CloseBrace), at, "the last label of a `switch` needs a statement");
                (Item::Case(label), None)
            }
            Some(Word::Return) => (Item::Return(self.optional_expression(Mark::Semicolon)?), None),
            Some(Word::Break) => self.expect(Mark::Semicolon).map(|()| (Item::Break, None))?,
            Some(Word::Continue) => self.expect(Mark::Semicolon).map(|()| (Item::Continue, None))?,
            Some(Word::Discard) => self.expect(Mark::Semicolon).map(|()| (Item::Discard, None))?,
            _ => {
                self.next -= 1;
                return self.simple_statement().map(|()| None);
            }
        };
        self.emit(item, at);
        Ok(open)
    }

    fn simple_statement(&mut self) -> Result<()> {
        let at = self.at();
        if self.at_declaration() {
            self.declaration(false)?;
        } else if let Some(expression) = self.optional_expression(Mark::Semicolon)? {
            self.emit(Item::Expression(expression), at);
        }
        Ok(())
    }

    fn loop_head(&mut self, keyword: Word) -> Result<Open> {
        let at = self.at();
        self.emit(Item::Open, at);
        if keyword != Word::Do {
            self.expect(Mark::OpenParen)?;
        }
        if keyword == Word::For {
            self.simple_statement()?;
        }
        self.emit(Item::Loop, at);
        let step = match keyword {
            Word::Do => return Ok(Open::Do),
            Word::While => {
                self.loop_condition()?;
                self.expect(Mark::CloseParen).map(|()| None)?
            }
            _ => {
                if !self.peek().is(Mark::Semicolon) {
                    self.loop_condition()?;
                }
                self.expect(Mark::Semicolon)?;
                self.optional_expression(Mark::CloseParen)?
            }
        };
        Ok(Open::Loop { step })
    }

    /// An expression, or the declaration of a variable that is then tested.
    fn loop_condition(&mut self) -> Result<()> {
        let at = self.at();
        let condition = if self.at_declaration() {
            let (qualifiers, specifier) = (self.qualifiers(false)?, self.type_specifier()?);
            let declarator = self.declarator(true)?;
            if declarator.initializer.is_none() {
                fail!(declarator.at, "a variable in a condition needs a value");
            }
            let start = self.syntax.nodes.len();
            self.syntax.nodes.push((Node::Name(declarator.name), declarator.at));
            let declaration = Declaration { qualifiers, specifier, declarators: vec![declarator] };
            self.emit(Item::Variables(Box::new(declaration)), at);
            start..start + 1
        } else {
            self.expression()?
        };
        self.emit(Item::While(condition), at);
        Ok(())
    }
}

//! Expands macros as C does. What C does by recursion lives in two lists here, so deep macros need no stack.

use std::borrow::Cow;

use super::Preprocessor;
use crate::limits::TOKENS;
use crate::text::log::{Result, fail, nest, require};
use crate::text::names::Symbol;
use crate::text::source::Position;
use crate::text::token::{Kind, LONGEST, Mark, Token, next_token};

/// Macros can copy tokens without end and still yield few, so the copies have a limit too.
const MOST_COPIES: usize = 4 * TOKENS;

const BYTES_A_COPY: usize = 16;

pub fn check_count(tokens: usize, at: Position) -> Result<()> {
    require!(tokens <= TOKENS, at, "the shader is past the limit of {TOKENS} tokens");
    Ok(())
}

/// Tokens that are being read.
struct Input<'a> {
    tokens: Cow<'a, [Token]>,
    next: usize,
    /// The macro that they came from. The text and arguments have none, and nothing reads past their ends.
    from: Option<Symbol>,
}

/// A use of a macro whose arguments are being expanded.
struct Call {
    name: Symbol,
    at: Position,
    arguments: Vec<Vec<Token>>,
    /// The last one is still growing.
    expanded: Vec<Vec<Token>>,
}

struct Expansion<'a> {
    inputs: Vec<Input<'a>>,
    calls: Vec<Call>,
}

impl Preprocessor<'_> {
    /// Appends what `tokens` expand to. In a `condition`, `defined` is an operator.
    pub(super) fn expand(&mut self, tokens: &[Token], condition: bool, output: &mut Vec<Token>) -> Result<()> {
        let text = Input { tokens: tokens.into(), next: 0, from: None };
        let mut expansion = Expansion { inputs: vec![text], calls: Vec::new() };
        loop {
            let Some(mut token) = self.take(&mut expansion) else {
                let Some(call) = expansion.calls.pop() else { return Ok(()) };
                expansion.inputs.pop();
                self.continue_call(&mut expansion, call)?;
                continue;
            };
            if let (Kind::Name(name), false) = (token.kind, token.frozen) {
                match self.definition(name).map(|definition| definition.parameters.as_ref().map(Vec::len)) {
                    Some(parameters) => {
                        let opens = |token: Token| token.is(Mark::OpenParen);
                        if parameters.is_none() || self.peek(&mut expansion).is_some_and(opens) {
                            let arguments = match parameters {
                                Some(count) => self.arguments(&mut expansion, token, count)?,
                                None => Vec::new(),
                            };
                            let call = Call { name, at: token.at, arguments, expanded: Vec::new() };
                            self.continue_call(&mut expansion, call)?;
                            continue;
                        }
                    }
                    None => {
                        let value = match &self.names[name] {
                            "defined" if condition => Some(self.defined(&mut expansion, token.at)?.into()),
                            text => self.predefined(text, token.at),
                        };
                        if let Some(value) = value {
                            token.kind = Kind::Number(self.names.intern(&value.to_string()));
                        }
                    }
                }
            }
            if let Kind::Name(text) | Kind::Number(text) = token.kind {
                // Later passes read each use of a long name again.
                self.count_copies(self.names[text].len() / BYTES_A_COPY, token.at)?;
            }
            let output = expansion.calls.last_mut().and_then(|call| call.expanded.last_mut()).unwrap_or(output);
            output.push(token);
            check_count(output.len(), token.at)?;
        }
    }

    fn set_busy(&mut self, name: Symbol, busy: bool) {
        if let Some(definition) = &mut self.macros[name.index()] {
            definition.busy = busy;
        }
    }

    fn peek(&mut self, expansion: &mut Expansion) -> Option<Token> {
        loop {
            let input = expansion.inputs.last()?;
            if let Some(&token) = input.tokens.get(input.next) {
                return Some(token);
            }
            self.set_busy(input.from?, false);
            expansion.inputs.pop();
        }
    }

    fn take(&mut self, expansion: &mut Expansion) -> Option<Token> {
        let mut token = self.peek(expansion)?;
        expansion.inputs.last_mut()?.next += 1;
        if let Kind::Name(name) = token.kind {
            token.frozen |= self.definition(name).is_some_and(|definition| definition.busy);
        }
        Some(token)
    }

    fn defined(&mut self, expansion: &mut Expansion, at: Position) -> Result<bool> {
        let mut next = || self.take(expansion).map(|token| token.kind);
        let name = match next() {
            Some(Kind::Mark(Mark::OpenParen)) => next().filter(|_| next() == Some(Kind::Mark(Mark::CloseParen))),
            bare => bare,
        };
        match name {
            Some(Kind::Name(name)) => Ok(self.is_defined(name)),
            _ => fail!(at, "`defined` takes one name"),
        }
    }

    fn count_copies(&mut self, tokens: usize, at: Position) -> Result<()> {
        self.copied += tokens;
        require!(self.copied <= MOST_COPIES, at, "the macros expand past the limit of {TOKENS} tokens");
        self.check_room(at)
    }

    /// Reads from a macro's `(` to its `)`.
    fn arguments(&mut self, expansion: &mut Expansion, name: Token, count: usize) -> Result<Vec<Vec<Token>>> {
        self.take(expansion);
        let (mut arguments, mut argument, mut depth) = (Vec::new(), Vec::new(), 0);
        loop {
            let Some(token) = self.take(expansion) else {
                fail!(name.at, "the arguments of the macro `{}` do not end", name.text(&self.names))
            };
            self.count_copies(1, name.at)?;
            match token.kind {
                Kind::Mark(Mark::CloseParen) if depth == 0 => break,
                Kind::Mark(Mark::Comma) if depth == 0 => {
                    arguments.push(std::mem::take(&mut argument));
                    continue;
                }
                Kind::Mark(Mark::OpenParen) => depth += 1,
                Kind::Mark(Mark::CloseParen) => depth -= 1,
                _ => {}
            }
            argument.push(token);
        }
        if count > 0 || !argument.is_empty() || !arguments.is_empty() {
            arguments.push(argument);
        }
        let given = arguments.len();
        require!(
            given == count,
            name.at,
            "the macro `{}` takes {count} arguments, not {given}",
            name.text(&self.names)
        );
        Ok(arguments)
    }

    /// Starts on a call's next argument, or on its body if none is left.
    fn continue_call(&mut self, expansion: &mut Expansion, mut call: Call) -> Result<()> {
        nest(expansion.inputs.len() - 1, call.at, "macros")?;
        if let Some(argument) = call.arguments.get(call.expanded.len()) {
            expansion.inputs.push(Input { tokens: argument.clone().into(), next: 0, from: None });
            call.expanded.push(Vec::new());
            expansion.calls.push(call);
        } else {
            expansion.inputs.push(Input { tokens: self.substitute(&call)?.into(), next: 0, from: Some(call.name) });
            self.set_busy(call.name, true);
        }
        Ok(())
    }

    fn substitute(&mut self, call: &Call) -> Result<Vec<Token>> {
        let body = self.definition(call.name).map_or(Vec::new(), |definition| definition.body.clone());
        self.count_copies(body.len(), call.at)?;
        let is_paste = |index: usize| body.get(index).is_some_and(|piece| piece.token.is(Mark::Paste));
        let mut tokens = Vec::with_capacity(body.len());
        // Where the run of pasted pieces began. An empty argument leaves nothing to paste to.
        let mut run = 0;
        for (index, piece) in body.iter().enumerate().filter(|&(index, _)| !is_paste(index)) {
            let pasted = index > 0 && is_paste(index - 1);
            let own = [Token { at: call.at, ..piece.token }];
            let mut added = match piece.parameter {
                Some(parameter) if pasted || is_paste(index + 1) => &call.arguments[parameter][..],
                Some(parameter) => &call.expanded[parameter][..],
                None => &own,
            };
            self.count_copies(piece.parameter.map_or(0, |_| added.len()), call.at)?;
            if !pasted {
                run = tokens.len();
            } else if let ([.., left], [right, rest @ ..]) = (&mut tokens[run..], added) {
                *left = self.paste(left, right)?;
                added = rest;
            }
            tokens.extend_from_slice(added);
        }
        Ok(tokens)
    }

    fn paste(&mut self, left: &Token, right: &Token) -> Result<Token> {
        let text = [left.text(&self.names), right.text(&self.names)].concat();
        // A paste costs as much as its text is long.
        self.count_copies(text.len(), left.at)?;
        require!(text.len() <= LONGEST, left.at, "a name or number is past the limit of {LONGEST} characters");
        let mut end = 0;
        match next_token(text.as_bytes(), &mut end, &mut self.names) {
            Ok(token) if end == text.len() && !token.spaced => Ok(Token { at: left.at, ..token }),
            _ => fail!(left.at, "`##` makes `{text}`, which is not one token"),
        }
    }
}

//! `#define` and `#undef`.

use std::collections::HashMap;

use super::Preprocessor;
use crate::text::log::{Result, fail, require};
use crate::text::names::Symbol;
use crate::text::source::Position;
use crate::text::token::{Kind, Mark, Token};

/// A token of a macro's body.
#[derive(Clone, Copy)]
pub struct Piece {
    pub token: Token,
    /// The index of the parameter that it names.
    pub parameter: Option<usize>,
}

pub struct Macro {
    /// A macro with no parentheses has `None`.
    pub parameters: Option<Vec<Symbol>>,
    pub body: Vec<Piece>,
    /// Its expansion is being read.
    pub busy: bool,
}

impl Macro {
    fn is_same(&self, other: &Macro) -> bool {
        let kinds = |definition: &Macro| definition.body.iter().map(|piece| piece.token.kind).collect::<Vec<_>>();
        self.parameters == other.parameters && kinds(self) == kinds(other)
    }
}

/// Splits what follows a macro's `(` into its parameters and its body.
fn parameter_list(mut tokens: &[Token], at: Position) -> Result<(Vec<Symbol>, &[Token])> {
    let mut parameters = Vec::new();
    loop {
        match tokens {
            [close, body @ ..] if close.is(Mark::CloseParen) && parameters.is_empty() => return Ok((parameters, body)),
            [Token { kind: Kind::Name(name), .. }, mark, rest @ ..]
                if mark.is(Mark::Comma) || mark.is(Mark::CloseParen) =>
            {
                parameters.push(*name);
                if mark.is(Mark::CloseParen) {
                    return Ok((parameters, rest));
                }
                tokens = rest;
            }
            _ => fail!(tokens.first().map_or(at, |token| token.at), "expected a parameter's name, then `,` or `)`"),
        }
    }
}

impl Preprocessor<'_> {
    pub(super) fn definition(&self, name: Symbol) -> Option<&Macro> {
        self.macros.get(name.index())?.as_deref()
    }

    pub(super) fn is_defined(&self, name: Symbol) -> bool {
        self.definition(name).is_some() || self.predefined(&self.names[name], 0).is_some()
    }

    pub(super) fn define(&mut self, tokens: &[Token], at: Position) -> Result<()> {
        let [Token { kind: Kind::Name(name), at, .. }, rest @ ..] = tokens else { fail!(at, "`#define` needs a name") };
        let (at, text) = (*at, &self.names[*name]);
        let reserved = text.starts_with("GL_") || text == "defined" || self.predefined(text, at).is_some();
        require!(!reserved, at, "`{text}` is reserved, and cannot be defined");
        let (parameters, body) = match rest {
            [open, rest @ ..] if open.is(Mark::OpenParen) && !open.spaced => {
                parameter_list(rest, at).map(|(parameters, body)| (Some(parameters), body))?
            }
            _ => (None, rest),
        };
        let mut indices = HashMap::new();
        for (index, &parameter) in parameters.iter().flatten().enumerate() {
            require!(indices.insert(parameter, index).is_none(), at, "two parameters are `{}`", &self.names[parameter]);
        }
        if let Some(paste) = [body.first(), body.last()].into_iter().flatten().find(|end| end.is(Mark::Paste)) {
            fail!(paste.at, "`##` needs a token on each side");
        }
        let piece = |&token: &Token| match token.kind {
            Kind::Name(name) => Piece { token, parameter: indices.get(&name).copied() },
            _ => Piece { token, parameter: None },
        };
        let definition = Macro { parameters, body: body.iter().map(piece).collect(), busy: false };
        let agrees = self.definition(*name).is_none_or(|old| old.is_same(&definition));
        require!(agrees, at, "the macro `{text}` already has another definition");
        if self.macros.len() <= name.index() {
            self.macros.resize_with(name.index() + 1, || None);
        }
        self.macros[name.index()] = Some(Box::new(definition));
        Ok(())
    }

    pub(super) fn undefine(&mut self, name: Symbol, at: Position) -> Result<()> {
        let text = &self.names[name];
        if self.predefined(text, at).is_some() || text.starts_with("GL_") {
            require!(!self.language.es && text.starts_with("GL_"), at, "`{text}` is reserved, and cannot be undefined");
            self.warnings.add(at, format_args!("`{text}` is reserved, and stays as it is"));
        }
        if let Some(definition) = self.macros.get_mut(name.index()) {
            *definition = None;
        }
        Ok(())
    }
}

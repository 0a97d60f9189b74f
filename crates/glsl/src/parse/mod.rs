//! Tokens to [`syntax`]. The parser knows no declared names.
//!
//! It keeps what is open in lists, so nesting needs no stack.

mod declaration;
mod expression;
mod qualifier;
mod statement;
pub mod syntax;
mod words;

use crate::language::Language;
use crate::text::log::{Message, Result, Warnings, message};
use crate::text::names::{Names, Symbol};
use crate::text::source::Position;
use crate::text::token::{Kind, Mark, Token};
use syntax::{Item, Syntax};
use words::Word;
pub use words::check_keyword;

struct Parser<'a> {
    tokens: &'a [Token],
    next: usize,
    names: &'a Names,
    /// By the indices of symbols.
    words: Vec<Word>,
    language: Language,
    warnings: &'a mut Warnings,
    syntax: Syntax,
    /// How many structures have been defined.
    structs: usize,
}

/// `tokens` end with `Kind::End`.
pub fn parse(tokens: &[Token], names: &Names, language: Language, warnings: &mut Warnings) -> Result<Syntax> {
    let words = names.spellings().iter().map(|text| words::classify(text, &language)).collect();
    let syntax = Syntax { items: Vec::with_capacity(tokens.len() / 6), nodes: Vec::with_capacity(tokens.len() / 2) };
    let mut parser = Parser { tokens, next: 0, names, words, language, warnings, syntax, structs: 0 };
    while parser.peek().kind != Kind::End {
        if !parser.accept(Mark::Semicolon) && parser.declaration(true)? {
            parser.function_body()?;
        }
    }
    Ok(parser.syntax)
}

impl Parser<'_> {
    fn ahead(&self, distance: usize) -> Token {
        self.tokens[(self.next + distance).min(self.tokens.len() - 1)]
    }

    fn peek(&self) -> Token {
        self.ahead(0)
    }

    fn at(&self) -> Position {
        self.peek().at
    }

    fn word_ahead(&self, distance: usize) -> Option<Word> {
        match self.ahead(distance).kind {
            Kind::Name(name) => Some(self.words[name.index()]),
            _ => None,
        }
    }

    fn word(&self) -> Option<Word> {
        self.word_ahead(0)
    }

    fn accept(&mut self, mark: Mark) -> bool {
        let found = self.peek().is(mark);
        self.next += usize::from(found);
        found
    }

    fn accept_word(&mut self, word: Word) -> bool {
        let found = self.word() == Some(word);
        self.next += usize::from(found);
        found
    }

    fn expect(&mut self, mark: Mark) -> Result<()> {
        if self.accept(mark) { Ok(()) } else { Err(self.unexpected(&format!("`{}`", mark.text()))) }
    }

    fn identifier(&mut self) -> Result<Symbol> {
        match self.peek().kind {
            Kind::Name(name) if self.accept_word(Word::Identifier) => Ok(name),
            _ => Err(self.unexpected("a name")),
        }
    }

    /// The error for a token that is not what was `expected`. A keyword of a later version is the likelier cause.
    fn unexpected(&self, expected: &str) -> Box<Message> {
        let found = self.peek();
        for token in self.tokens[self.next.saturating_sub(2)..].iter().take(3).rev() {
            if let Kind::Name(name) = token.kind
                && let Err(error) = check_keyword(&self.names[name], &self.language, token.at)
            {
                return error;
            }
        }
        let text = found.text(self.names);
        match (self.word(), found.kind) {
            (Some(Word::Reserved), _) => message(found.at, format_args!("`{text}` is a reserved word")),
            (_, Kind::Stray(0x80..)) => {
                message(found.at, format_args!("this character is not ASCII, so it can only be in a comment"))
            }
            (_, Kind::End) => message(found.at, format_args!("syntax error: expected {expected}, but the text ends")),
            _ => message(found.at, format_args!("syntax error: expected {expected}, but found `{text}`")),
        }
    }

    fn emit(&mut self, item: Item, at: Position) {
        self.syntax.items.push((item, at));
    }
}

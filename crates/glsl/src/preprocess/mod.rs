//! Text to tokens: directives, conditions and macros. It also finds the shader's [`Language`].

mod condition;
mod expand;
mod macros;
mod version;

use crate::language::Language;
use crate::room::{OUT_OF_MEMORY, Room, has_room};
use crate::text::log::{Result, Warnings, fail, nest, require};
use crate::text::names::{Names, Symbol};
use crate::text::source::{LineNumber, Position, Source};
use crate::text::token::{Kind, Mark, Token, integer_value, next_token};
use crate::{Options, Stage};
use macros::Macro;

/// The most memory that a token of the text takes here, with its name or its macro.
const ROOM_FOR_A_TOKEN: usize = 192;
/// The same, for parsing and checking it.
const LATER_ROOM_FOR_A_TOKEN: usize = 512;

pub struct Preprocessed {
    /// The last one is `Kind::End`.
    pub tokens: Vec<Token>,
    pub names: Names,
    pub language: Language,
}

/// An `#if` whose `#endif` has not come.
struct Conditional {
    at: Position,
    /// The lines of the present branch count.
    active: bool,
    /// No later branch can count.
    settled: bool,
    after_else: bool,
}

struct Preprocessor<'a> {
    source: &'a mut Source,
    options: &'a Options,
    warnings: &'a mut Warnings,
    names: Names,
    language: Language,
    /// By the indices of their names.
    macros: Vec<Option<Box<Macro>>>,
    conditionals: Vec<Conditional>,
    /// The text since the macros last changed. It is expanded as a whole, since arguments may span lines.
    waiting: Vec<Token>,
    output: Vec<Token>,
    /// How many tokens macros have copied.
    copied: usize,
    /// How many tokens the text has had.
    read: usize,
    room: Room,
    open_braces: i32,
}

pub fn preprocess(
    source: &mut Source,
    stage: Stage,
    options: &Options,
    warnings: &mut Warnings,
) -> Result<Preprocessed> {
    let usual_tokens = (source.text.len() / 3).min(1 << 14);
    let mut preprocessor = Preprocessor {
        source,
        options,
        warnings,
        names: Names::new(),
        language: version::unstated(stage, options),
        macros: Vec::new(),
        conditionals: Vec::new(),
        waiting: Vec::with_capacity(usual_tokens),
        output: Vec::with_capacity(usual_tokens),
        copied: 0,
        read: 0,
        room: Room::default(),
        open_braces: 0,
    };
    preprocessor.run()?;
    let Preprocessor { output: tokens, names, language, .. } = preprocessor;
    require!(has_room(tokens.len() * LATER_ROOM_FOR_A_TOKEN), 0, "{OUT_OF_MEMORY}");
    Ok(Preprocessed { tokens, names, language })
}

impl Preprocessor<'_> {
    fn run(&mut self) -> Result<()> {
        let (mut offset, mut line, mut first) = (0, Vec::new(), true);
        loop {
            line.clear();
            let end = loop {
                let token = next_token(&self.source.text, &mut offset, &mut self.names)?;
                if matches!(token.kind, Kind::Newline | Kind::End) {
                    break token;
                }
                self.read += 1;
                self.check_room(token.at)?;
                expand::check_count(line.len(), token.at)?;
                line.push(token);
            };
            match line.as_slice() {
                [hash, name, rest @ ..] if hash.is(Mark::Hash) => self.directive(name, rest, end.at, first)?,
                [hash] if hash.is(Mark::Hash) => {}
                text if self.is_active() => {
                    self.waiting.extend_from_slice(text);
                    expand::check_count(self.waiting.len(), end.at)?;
                }
                _ => {}
            }
            first &= line.is_empty();
            if end.kind == Kind::End {
                if let Some(open) = self.conditionals.last() {
                    fail!(open.at, "this `#if` has no `#endif`");
                }
                self.flush()?;
                self.output.push(end);
                return self.check_version(0);
            }
        }
    }

    fn check_room(&mut self, at: Position) -> Result<()> {
        let bytes = self.read * ROOM_FOR_A_TOKEN + self.copied * 2 * size_of::<Token>() + self.source.text.len();
        require!(self.room.covers(bytes), at, "{OUT_OF_MEMORY}");
        Ok(())
    }

    fn is_active(&self) -> bool {
        self.conditionals.last().is_none_or(|conditional| conditional.active)
    }

    fn flush(&mut self) -> Result<()> {
        let (mut waiting, mut output) = (std::mem::take(&mut self.waiting), std::mem::take(&mut self.output));
        let first = output.len();
        self.expand(&waiting, false, &mut output)?;
        for token in &output[first..] {
            self.open_braces += i32::from(token.is(Mark::OpenBrace)) - i32::from(token.is(Mark::CloseBrace));
        }
        waiting.clear();
        (self.waiting, self.output) = (waiting, output);
        Ok(())
    }

    /// Runs the directive on a line that ends at `end`, and may be the `first` thing in the shader.
    fn directive(&mut self, name: &Token, rest: &[Token], end: Position, first: bool) -> Result<()> {
        let at = name.at;
        let spelling = match name.kind {
            Kind::Name(symbol) => self.names.shared(symbol),
            _ => name.text(&self.names).into(),
        };
        match &*spelling {
            "if" | "ifdef" | "ifndef" => {
                nest(self.conditionals.len(), at, "`#if`")?;
                let outer = self.is_active();
                let active = outer
                    && match &*spelling {
                        "if" => self.condition(rest, at)?,
                        test => self.is_defined(self.sole_name(rest, at)?) == (test == "ifdef"),
                    };
                self.conditionals.push(Conditional { at, active, settled: active || !outer, after_else: false });
            }
            "elif" | "else" | "endif" => {
                let Some(open) = self.conditionals.pop() else { fail!(at, "`#{spelling}` has no `#if`") };
                let is_elif = &*spelling == "elif";
                if let (Some(extra), false, true) = (rest.first(), is_elif, self.is_active()) {
                    require!(!self.language.es, extra.at, "`#{spelling}` takes nothing");
                    self.warnings.add(extra.at, format_args!("`#{spelling}` takes nothing"));
                }
                if &*spelling != "endif" {
                    require!(!open.after_else, at, "`#{spelling}` comes after `#else`");
                    let active = !open.settled && (!is_elif || self.condition(rest, at)?);
                    let settled = open.settled || active;
                    self.conditionals.push(Conditional { at: open.at, active, settled, after_else: !is_elif });
                }
            }
            _ if !self.is_active() => {}
            "version" => {
                require!(first, at, "`#version` must come before everything but comments and white space");
                self.version(rest, at)?;
            }
            "define" => {
                self.flush()?;
                self.define(rest, at)?;
            }
            "undef" => {
                self.flush()?;
                self.undefine(self.sole_name(rest, at)?, at)?;
            }
            "extension" => self.extension(rest, at)?,
            "line" => self.line(rest, at, end)?,
            "pragma" => self.pragma(rest, at)?,
            "error" => {
                let text = &self.source.text[rest.first().map_or(end, |token| token.at) as usize..end as usize];
                fail!(at, "#error {}", String::from_utf8_lossy(text));
            }
            _ => fail!(at, "`#{spelling}` is not a directive"),
        }
        Ok(())
    }

    fn sole_name(&self, tokens: &[Token], at: Position) -> Result<Symbol> {
        match tokens {
            [Token { kind: Kind::Name(name), .. }] => Ok(*name),
            _ => fail!(at, "this directive takes one name"),
        }
    }

    fn condition(&mut self, tokens: &[Token], at: Position) -> Result<bool> {
        let mut expanded = Vec::new();
        self.expand(tokens, true, &mut expanded)?;
        match self.evaluate(&expanded, at)? {
            (value, []) => Ok(value != 0),
            (_, [extra, ..]) => fail!(extra.at, "expected an operator, but found `{}`", extra.text(&self.names)),
        }
    }

    fn line(&mut self, tokens: &[Token], at: Position, end: Position) -> Result<()> {
        let mut expanded = Vec::new();
        self.expand(tokens, false, &mut expanded)?;
        let (line, rest) = self.evaluate(&expanded, at)?;
        let string = match rest {
            [] => self.source.line_number(at).string,
            _ => match self.evaluate(rest, at)? {
                (string, []) => string as u32,
                _ => fail!(at, "`#line` takes a line and a source string"),
            },
        };
        // Before GLSL 3.30 the number is that of the directive's own line.
        let next = (line as u32).wrapping_add((!self.language.es && self.language.version < 330).into());
        self.source.renumber(end, LineNumber { string, line: next });
        Ok(())
    }

    fn pragma(&mut self, tokens: &[Token], at: Position) -> Result<()> {
        let words: Vec<_> = tokens.iter().map(|token| token.text(&self.names)).collect();
        if let ["debug" | "optimize", "(", "on" | "off", ")"] = words.iter().map(|word| &**word).collect::<Vec<_>>()[..]
        {
            self.flush()?;
            require!(self.open_braces == 0, at, "this pragma goes outside functions");
        } else if words == ["STDGL", "invariant", "(", "all", ")"] {
            let refused = self.language.stage == Stage::Fragment && self.language.is_es_300();
            require!(!refused, at, "a fragment shader of {} cannot make all its outputs invariant", self.language);
            self.language.all_invariant = true;
        }
        Ok(())
    }

    fn integer(&self, token: &Token) -> Result<i64> {
        let text = token.text(&self.names);
        match integer_value(text.strip_suffix(['u', 'U']).unwrap_or(&text)) {
            Some(value) => Ok(value.min(i64::MAX as u64) as i64),
            None => fail!(token.at, "expected an integer, but found `{text}`"),
        }
    }
}

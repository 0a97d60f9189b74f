//! Cuts a program's text into tokens, one at a time.

use super::{Fault, Outcome};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Word(&'a str),
    /// Digits alone. A huge one saturates, and is then past every limit.
    Integer(&'a str),
    Float(&'a str),
    Symbol(u8),
    /// `..`
    Range,
    End,
}

/// A place in the text. It is copied to look ahead.
#[derive(Clone, Copy)]
pub(super) struct Tokens<'a> {
    text: &'a [u8],
    /// Where `next` starts.
    pub position: usize,
    /// Where the token that was last taken starts.
    taken: usize,
    after: usize,
    pub next: Token<'a>,
}

fn is_in_word(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$')
}

impl<'a> Tokens<'a> {
    /// The tokens after `header`, with which the text must start.
    pub fn after_header(text: &'a [u8], header: &str) -> Outcome<Self> {
        let rest = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text).trim_ascii_start();
        let start = text.len() - rest.len();
        if !rest.starts_with(header.as_bytes()) {
            return Err(Fault { position: start, message: format!("the program must start with {header}") });
        }
        let mut tokens = Self { text, position: start, taken: start, after: start + header.len(), next: Token::End };
        tokens.take();
        Ok(tokens)
    }

    pub fn take(&mut self) -> Token<'a> {
        let taken = self.next;
        self.taken = self.position;
        self.position = self.skip_blanks(self.after);
        (self.next, self.after) = self.scan(self.position);
        taken
    }

    /// The first place from `start` on whose byte fails `test`.
    fn skip(&self, start: usize, test: impl Fn(&u8) -> bool) -> usize {
        start + self.text[start..].iter().take_while(|byte| test(byte)).count()
    }

    fn skip_blanks(&self, mut at: usize) -> usize {
        loop {
            at = self.skip(at, u8::is_ascii_whitespace);
            if self.text.get(at) != Some(&b'#') {
                return at;
            }
            at = self.skip(at, |byte| !matches!(byte, b'\n' | b'\r'));
        }
    }

    fn ascii(&self, start: usize, end: usize) -> &'a str {
        str::from_utf8(&self.text[start..end]).unwrap_or_default()
    }

    /// The token at `start`, and its end.
    fn scan(&self, start: usize) -> (Token<'a>, usize) {
        let word = || {
            let end = self.skip(start, is_in_word);
            (Token::Word(self.ascii(start, end)), end)
        };
        match &self.text[start..] {
            [] => (Token::End, start),
            [b'.', b'.', ..] => (Token::Range, start + 2),
            [b'1'..=b'3', b'D', ..] => word(),
            [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => self.scan_number(start),
            [first, ..] if is_in_word(first) => word(),
            [symbol, ..] => (Token::Symbol(*symbol), start + 1),
        }
    }

    fn scan_number(&self, start: usize) -> (Token<'a>, usize) {
        let digits_end = self.skip(start, u8::is_ascii_digit);
        let mut end = match &self.text[digits_end..] {
            [b'.', b'.', ..] => digits_end,
            [b'.', ..] => self.skip(digits_end + 1, u8::is_ascii_digit),
            _ => digits_end,
        };
        if let [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] = &self.text[end..] {
            end = self.skip(end + 2, u8::is_ascii_digit);
        }
        let text = self.ascii(start, end);
        (if end == digits_end { Token::Integer(text) } else { Token::Float(text) }, end)
    }

    /// A fault in the token that was last taken.
    pub fn fault<T>(&self, message: impl Into<String>) -> Outcome<T> {
        Err(Fault { position: self.taken, message: message.into() })
    }

    /// The next token is not `what` it must be.
    pub fn expected<T>(&self, what: &str) -> Outcome<T> {
        let found = match self.next {
            Token::End => "the end of the text".into(),
            _ => format!("`{}`", self.text[self.position..self.after.min(self.position + 64)].escape_ascii()),
        };
        Err(Fault { position: self.position, message: format!("expected {what}, but found {found}") })
    }

    pub fn accept(&mut self, token: Token) -> bool {
        let is_next = self.next == token;
        if is_next {
            self.take();
        }
        is_next
    }

    pub fn accept_symbol(&mut self, symbol: u8) -> bool {
        self.accept(Token::Symbol(symbol))
    }

    pub fn symbol(&mut self, symbol: u8) -> Outcome {
        if self.accept_symbol(symbol) { Ok(()) } else { self.expected(&format!("`{}`", char::from(symbol))) }
    }

    pub fn word(&mut self, what: &str) -> Outcome<&'a str> {
        let Token::Word(word) = self.next else { return self.expected(what) };
        self.take();
        Ok(word)
    }

    /// Takes a dot and one of the words, if they come next. Any other word may be a swizzle.
    pub fn accept_member<T: Copy>(&mut self, members: &[(&str, T)]) -> Option<T> {
        let mut ahead = *self;
        if !ahead.accept_symbol(b'.') {
            return None;
        }
        let (_, value) = members.iter().find(|(name, _)| ahead.accept(Token::Word(name)))?;
        *self = ahead;
        Some(*value)
    }

    pub fn member<T: Copy>(&mut self, members: &[(&str, T)]) -> Outcome<T> {
        self.accept_member(members).map_or_else(
            || {
                self.accept_symbol(b'.');
                let names: Vec<_> = members.iter().map(|(name, _)| format!("`.{name}`")).collect();
                self.expected(&names.join(" or "))
            },
            Ok,
        )
    }

    /// The number of one of `count` things.
    pub fn integer(&mut self, count: usize, things: &str) -> Outcome<usize> {
        let Token::Integer(digits) = self.next else { return self.expected("an integer") };
        self.take();
        match digits.parse() {
            Ok(number) if number < count => Ok(number),
            _ => self.fault(format!("the number is out of range: there are {count} {things}")),
        }
    }

    /// `[n]`
    pub fn index(&mut self, count: usize, things: &str) -> Outcome<u8> {
        self.symbol(b'[')?;
        let index = self.integer(count, things)?;
        self.symbol(b']')?;
        Ok(index as u8)
    }

    /// `[n]`, or nothing for 0.
    pub fn optional_index(&mut self, count: usize, things: &str) -> Outcome<u8> {
        if self.next == Token::Symbol(b'[') { self.index(count, things) } else { Ok(0) }
    }

    /// Takes a sign if there is one, and says whether it was a minus.
    pub fn sign(&mut self) -> bool {
        !self.accept_symbol(b'+') && self.accept_symbol(b'-')
    }

    pub fn signed_number(&mut self) -> Outcome<f32> {
        let is_negative = self.sign();
        let (Token::Integer(text) | Token::Float(text)) = self.next else { return self.expected("a number") };
        self.take();
        let number: f32 = text.parse().unwrap_or_default();
        Ok(if is_negative { -number } else { number })
    }
}

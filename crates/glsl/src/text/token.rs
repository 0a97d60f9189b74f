//! Tokens, and the lexer that finds them.

use std::borrow::Cow;

use super::log::{Result, fail, require};
use super::names::{Names, Symbol};
use super::source::Position;

/// The longest name or number.
pub const LONGEST: usize = 64 << 10;

macro_rules! marks {
    ($($mark:ident $text:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Mark {
            $($mark,)*
        }

        impl Mark {
            pub fn text(self) -> &'static str {
                match self {
                    $(Mark::$mark => $text,)*
                }
            }

            /// The longest that starts `bytes`.
            fn starting(bytes: &[u8]) -> Option<Mark> {
                let first = *bytes.first()?;
                $(if first == const { $text.as_bytes()[0] } && bytes.starts_with($text.as_bytes()) {
                    return Some(Mark::$mark);
                })*
                None
            }
        }
    };
}

// A mark comes before those that are a start of it.
marks! {
    OpenParen "(", CloseParen ")", Comma ",", Semicolon ";", Dot ".", OpenBracket "[", CloseBracket "]",
    OpenBrace "{", CloseBrace "}", Question "?", Colon ":", Tilde "~", Equal "==", Assign "=", StarAssign "*=",
    Star "*", Increment "++", PlusAssign "+=", Plus "+", Decrement "--", MinusAssign "-=", Minus "-",
    SlashAssign "/=", Slash "/", PercentAssign "%=", Percent "%", NotEqual "!=", Bang "!", LeftAssign "<<=",
    Left "<<", LessEqual "<=", Less "<", RightAssign ">>=", Right ">>", GreaterEqual ">=", Greater ">", And "&&",
    AmpersandAssign "&=", Ampersand "&", Or "||", BarAssign "|=", Bar "|", Xor "^^", CaretAssign "^=", Caret "^",
    Paste "##", Hash "#",
}

impl Mark {
    /// How tightly a binary operator binds. The preprocessor and the language agree.
    pub fn precedence(self) -> Option<u8> {
        Some(match self {
            Mark::Star | Mark::Slash | Mark::Percent => 14,
            Mark::Plus | Mark::Minus => 13,
            Mark::Left | Mark::Right => 12,
            Mark::Less | Mark::LessEqual | Mark::Greater | Mark::GreaterEqual => 11,
            Mark::Equal | Mark::NotEqual => 10,
            Mark::Ampersand => 9,
            Mark::Caret => 8,
            Mark::Bar => 7,
            Mark::And => 6,
            Mark::Xor => 5,
            Mark::Or => 4,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Name(Symbol),
    /// Anything that starts like a number.
    Number(Symbol),
    Mark(Mark),
    /// A byte that the language has no use for. It is an error only if it gets to the parser.
    Stray(u8),
    Newline,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    /// For a token that a macro made, where the macro was used.
    pub at: Position,
    /// White space comes before it.
    pub spaced: bool,
    /// It names a macro, but came up inside that macro, so it stays as it is.
    pub frozen: bool,
}

impl Token {
    pub fn is(&self, mark: Mark) -> bool {
        self.kind == Kind::Mark(mark)
    }

    pub fn text<'a>(&self, names: &'a Names) -> Cow<'a, str> {
        match self.kind {
            Kind::Name(symbol) | Kind::Number(symbol) => names[symbol].into(),
            Kind::Mark(mark) => mark.text().into(),
            Kind::Stray(byte @ b' '..=b'~') => (byte as char).to_string().into(),
            Kind::Stray(byte) => format!("\\x{byte:02X}").into(),
            Kind::Newline => "end of line".into(),
            Kind::End => "end of text".into(),
        }
    }
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

fn number_length(bytes: &[u8]) -> usize {
    let hexadecimal = matches!(bytes, [b'0', b'x' | b'X', ..]);
    let continues = |pair: &[u8]| match *pair {
        [b'e' | b'E', b'+' | b'-'] => !hexadecimal,
        [_, next] => is_word_byte(next) || next == b'.',
        _ => false,
    };
    1 + bytes.windows(2).take_while(|pair| continues(pair)).count()
}

/// Reads the token at `*offset`, or after the white space and comments there, and moves past it.
pub fn next_token(text: &[u8], offset: &mut usize, names: &mut Names) -> Result<Token> {
    let first = *offset;
    loop {
        let rest = &text[*offset..];
        let at = *offset as Position;
        let mut word = |length: usize| {
            require!(length <= LONGEST, at, "a name or number is past the limit of {LONGEST} characters");
            Ok(names.intern(std::str::from_utf8(&rest[..length]).unwrap_or_default()))
        };
        let (kind, length) = match rest {
            [] => (Some(Kind::End), 0),
            [b'\n', ..] => (Some(Kind::Newline), 1),
            [b' ' | b'\t' | 0x0B | 0x0C, ..] => (None, 1),
            [b'/', b'/', ..] => (None, rest.iter().position(|&byte| byte == b'\n').unwrap_or(rest.len())),
            [b'/', b'*', inside @ ..] => match inside.windows(2).position(|pair| pair == b"*/") {
                Some(length) => (None, length + "/**/".len()),
                None => fail!(at, "this comment does not end"),
            },
            [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => {
                let length = number_length(rest);
                (Some(Kind::Number(word(length)?)), length)
            }
            &[byte, ..] if is_word_byte(byte) => {
                let length = rest.iter().take_while(|&&byte| is_word_byte(byte)).count();
                (Some(Kind::Name(word(length)?)), length)
            }
            &[byte, ..] => match Mark::starting(rest) {
                Some(mark) => (Some(Kind::Mark(mark)), mark.text().len()),
                None => (Some(Kind::Stray(byte)), 1),
            },
        };
        *offset += length;
        if let Some(kind) = kind {
            return Ok(Token { kind, at, spaced: at as usize != first, frozen: false });
        }
    }
}

/// The value of a decimal, octal or hexadecimal integer with no suffix. One that is too large gives `u64::MAX`.
pub fn integer_value(text: &str) -> Option<u64> {
    let (digits, radix) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&text[2..], 16),
        [b'0', ..] => (text, 8),
        _ => (text, 10),
    };
    let valid = !digits.is_empty() && digits.chars().all(|digit| digit.is_digit(radix));
    valid.then(|| u64::from_str_radix(digits, radix).unwrap_or(u64::MAX))
}

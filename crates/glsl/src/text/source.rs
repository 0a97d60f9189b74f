//! The text of a shader, cleaned of what editors add, and the line that each byte is on.

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// An offset into the cleaned text.
pub type Position = u32;

/// A line and a source string, as `#line` numbers them.
#[derive(Clone, Copy)]
pub struct LineNumber {
    pub string: u32,
    pub line: u32,
}

pub struct Source {
    /// Lines end with `\n` alone, and continued lines are joined.
    pub text: Vec<u8>,
    line_starts: Vec<Position>,
    /// The index of each line that a `#line` numbered, in order.
    renumbered: Vec<(usize, LineNumber)>,
}

/// The length of the line break at the start of `bytes`, or 0.
fn line_break(bytes: &[u8]) -> usize {
    match bytes {
        [b'\r', b'\n', ..] | [b'\n', b'\r', ..] => 2,
        [b'\r' | b'\n', ..] => 1,
        _ => 0,
    }
}

impl Source {
    /// The most memory that a byte of text takes: it may start a line.
    pub const ROOM_FOR_A_BYTE: usize = 16;

    /// A NUL or a byte-order mark may come with any of the strings that were joined, so they go wherever they are.
    pub fn new(mut rest: &[u8]) -> Source {
        let mut text = Vec::with_capacity(rest.len());
        let mut line_starts = vec![0];
        while let Some(plain) = rest.iter().position(|byte| matches!(byte, b'\r' | b'\n' | b'\\' | 0 | 0xEF)) {
            text.extend_from_slice(&rest[..plain]);
            rest = &rest[plain..];
            let taken = match rest[0] {
                0 => 1,
                0xEF if rest.starts_with(BYTE_ORDER_MARK) => BYTE_ORDER_MARK.len(),
                b'\r' | b'\n' => {
                    text.push(b'\n');
                    line_starts.push(text.len() as Position);
                    line_break(rest)
                }
                b'\\' if line_break(&rest[1..]) > 0 => {
                    line_starts.push(text.len() as Position);
                    1 + line_break(&rest[1..])
                }
                byte => {
                    text.push(byte);
                    1
                }
            };
            rest = &rest[taken..];
        }
        text.extend_from_slice(rest);
        Source { text, line_starts, renumbered: Vec::new() }
    }

    fn line_index(&self, at: Position) -> usize {
        self.line_starts.partition_point(|&start| start <= at) - 1
    }

    /// Gives a number to the line after the one that ends at `end`.
    pub fn renumber(&mut self, end: Position, number: LineNumber) {
        self.renumbered.push((self.line_index(end) + 1, number));
    }

    pub fn line_number(&self, at: Position) -> LineNumber {
        let index = self.line_index(at);
        let before = &self.renumbered[..self.renumbered.partition_point(|&(first, _)| first <= index)];
        let (first, number) = before.last().copied().unwrap_or((0, LineNumber { string: 0, line: 1 }));
        LineNumber { string: number.string, line: number.line.wrapping_add((index - first) as u32) }
    }

    /// The text of a position's line, and how far into it the position is.
    pub fn line(&self, at: Position) -> (&[u8], usize) {
        let index = self.line_index(at);
        let start = self.line_starts[index] as usize;
        let end = self.line_starts.get(index + 1).map_or(self.text.len(), |&next| next as usize);
        let line = &self.text[start..end];
        (line.strip_suffix(b"\n").unwrap_or(line), at as usize - start)
    }
}

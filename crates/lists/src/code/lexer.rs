//! Cuts JSON or program text into the few kinds of token that the common languages share.

use memchr::{memchr2, memchr3};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'t> {
    /// `[`, `{` or `(`.
    Open(u8),
    Close,
    Comma,
    /// `:` or `=>`, between a key and its value.
    Colon,
    /// What stands between quotes, with its escapes.
    Quoted(&'t str),
    /// A name, a number or an operator.
    Bare(&'t str),
}

pub(super) struct Lexer<'t> {
    text: &'t str,
    /// Where the last token starts.
    pub start: usize,
    /// Where the last token ends.
    pub end: usize,
    /// A quote before this offset is known not to close on its line, one for each kind of quote.
    unclosed_until: [usize; 3],
}

impl<'t> Lexer<'t> {
    pub(super) fn new(text: &'t str, offset: usize) -> Self {
        Self {
            text,
            start: offset,
            end: offset,
            unclosed_until: [0; 3],
        }
    }

    /// The string that opens here, if it closes on its line: an apostrophe is no quote.
    fn quoted(&mut self, quote: u8) -> Option<&'t str> {
        let kind = b"\"'`".iter().position(|&known| known == quote)?;
        let unclosed_until = &mut self.unclosed_until[kind];
        if self.start < *unclosed_until {
            return None;
        }
        let bytes = self.text.as_bytes();
        let mut at = self.start + 1;
        while let Some(skip) = (bytes.get(at..)).and_then(|rest| memchr3(quote, b'\\', b'\n', rest))
        {
            at += skip;
            match bytes[at] {
                b'\\' => at += 2,
                b'\n' => break,
                _ => return Some(&self.text[self.start + 1..at]),
            }
        }
        *unclosed_until = at;
        None
    }
}

impl<'t> Iterator for Lexer<'t> {
    type Item = Token<'t>;

    fn next(&mut self) -> Option<Token<'t>> {
        loop {
            let rest = self.text[self.end..].trim_start();
            self.start = self.text.len() - rest.len();
            let through = |from: usize, closer: &str| {
                (rest[from..].find(closer)).map_or(rest.len(), |at| from + at + closer.len())
            };
            let (token, length) = match rest.as_bytes() {
                [] => return None,
                [b'#', ..] | [b'/', b'/', ..] => {
                    let line = memchr2(b'\n', b'\r', rest.as_bytes());
                    (None, line.unwrap_or(rest.len()))
                }
                [b'/', b'*', ..] => (None, through(2, "*/")),
                [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => {
                    (None, through(3, &rest[..3]))
                }
                &[bracket @ (b'[' | b'{' | b'('), ..] => (Some(Token::Open(bracket)), 1),
                [b']' | b'}' | b')', ..] => (Some(Token::Close), 1),
                [b',', ..] => (Some(Token::Comma), 1),
                [b':', ..] => (Some(Token::Colon), 1),
                [b'=', b'>', ..] => (Some(Token::Colon), 2),
                [b'=', ..] => (Some(Token::Bare("=")), 1),
                &[quote @ (b'"' | b'\'' | b'`'), ..] => match self.quoted(quote) {
                    Some(inside) => (Some(Token::Quoted(inside)), inside.len() + 2),
                    None => (Some(Token::Bare(&rest[..1])), 1),
                },
                _ => {
                    let ends = |c: char| c.is_whitespace() || "[]{}(),:=\"'`".contains(c);
                    let length = rest.find(ends).unwrap_or(rest.len());
                    (Some(Token::Bare(&rest[..length])), length)
                }
            };
            self.end = self.start + length;
            if token.is_some() {
                return token;
            }
        }
    }
}

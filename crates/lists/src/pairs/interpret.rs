//! Tells what each line of a pairs file is, from that line and those above it alone, since the next
//! may not have been sent yet.

use super::{MAX_LINE_BYTES, PairFault, PairLine};
use crate::cells::{RowCutter, Separator};
use crate::lines::{Line, Separators, is_separator, unquote};
use crate::printable::excerpt;

/// Titles stand within this many lines of the top. Without a bound, a whole file of bad lines could
/// pass for titles.
const TITLE_LINES: u64 = 5;

/// Names of the start and end columns. A header needs both, since each alone is a fair word.
const COLUMN_NAMES: [(&str, &str); 7] = [
    ("start", "end"),
    ("begin", "end"),
    ("start", "goal"),
    ("start", "target"),
    ("source", "target"),
    ("from", "to"),
    ("word1", "word2"),
];

#[derive(Default)]
pub(super) struct Interpreter {
    pub separators: Separators,
    /// Set by a header or a pair, after which nothing is a heading.
    in_body: bool,
    /// Set by a header that has more columns than the two words, or has them the other way round.
    columns: Option<Columns>,
}

impl Interpreter {
    /// What a line is, unless it is blank or a comment.
    pub(super) fn line(&mut self, bytes: &[u8], line: u64) -> Option<PairLine> {
        let bad = |fault| Some(PairLine::Bad { line, fault });
        if bytes.starts_with(b"#") {
            return None;
        } else if bytes.len() > MAX_LINE_BYTES {
            return bad(PairFault::TooLong);
        }
        // Broken UTF-16 arrives as replacement characters.
        let is_text = |raw: &&str| !raw.contains(['\0', char::REPLACEMENT_CHARACTER]);
        let Some(raw) = str::from_utf8(bytes).ok().filter(is_text) else {
            return bad(PairFault::NotUtf8);
        };
        let content = Line::new(0, raw)?;
        if !self.in_body
            && (self.take_header(content.row)
                || line <= TITLE_LINES && is_title(content.text, self.separators))
        {
            let text = excerpt(content.text);
            return Some(PairLine::Heading { line, text });
        }
        let pair = match &mut self.columns {
            Some(columns) => columns.pick(content),
            None => two_words(content.text, self.separators),
        };
        match pair {
            Ok((start, end)) => {
                self.in_body = true;
                let (start, end) = (start.to_owned(), end.to_owned());
                Some(PairLine::Pair { line, start, end })
            }
            Err(fault) => bad(fault),
        }
    }

    fn take_header(&mut self, row: &str) -> bool {
        let separator = Separator::among(self.separators)
            .find(|separator| row.as_bytes().contains(&separator.byte()));
        let Some(mut cutter) = separator.map(RowCutter::new) else {
            return false;
        };
        let names: Vec<String> = cutter.cut(row).map(column_name).collect();
        let column = |wanted| names.iter().position(|name| name == wanted);
        let named = COLUMN_NAMES
            .iter()
            .find_map(|&(start, end)| column(start).zip(column(end)));
        // "Pairs from May to June" is a title.
        let is_prose = cutter.separator() == Separator::Spaces && names.len() > 3;
        let Some((start, end)) = named.filter(|_| !is_prose) else {
            return false;
        };
        self.in_body = true;
        if start > end || names.iter().filter(|name| !name.is_empty()).count() > 2 {
            self.columns = Some(Columns { cutter, start, end });
        }
        true
    }
}

/// Makes `Start word`, `start_word` and `startWord` all `start`.
fn column_name(cell: &str) -> String {
    let name = cell.to_lowercase().replace([' ', '_'], "");
    name.strip_suffix("word").unwrap_or(&name).to_owned()
}

/// Where a header put the two words.
struct Columns {
    cutter: RowCutter,
    start: usize,
    end: usize,
}

impl Columns {
    fn pick(&mut self, line: Line<'_>) -> Result<(&str, &str), PairFault> {
        let cells = self.cutter.cut(line.row);
        let word = |column| cells.clone().nth(column).filter(|cell| !cell.is_empty());
        word(self.start)
            .zip(word(self.end))
            .ok_or_else(|| PairFault::EmptyColumn {
                text: excerpt(line.text),
            })
    }
}

/// No word holds a separator, so quotes have nothing to protect and any separator will do.
fn two_words(text: &str, separators: Separators) -> Result<(&str, &str), PairFault> {
    let mut words = separators
        .tokens(text)
        .map(unquote)
        .filter(|word| !word.is_empty());
    match (words.next(), words.next(), words.count()) {
        (Some(start), Some(end), 0) => Ok((start, end)),
        _ if separators.spaces_are_in_words => Err(PairFault::NotTwoSpacedWords {
            text: excerpt(text),
        }),
        (start, end, more) => Err(PairFault::NotTwoWords {
            found: start.iter().chain(&end).count() + more,
            text: excerpt(text),
        }),
    }
}

/// Whether the line is one cell that opens with a capital, goes on in lower case, and is not just
/// two words. A mistyped pair such as `cold warm hot` is not, and so stays an error.
fn is_title(text: &str, separators: Separators) -> bool {
    let title = unquote(text.trim_end_matches(is_separator));
    let is_prose = title.starts_with(char::is_uppercase)
        && title.contains(char::is_lowercase)
        && !title.contains([',', ';', '\t']);
    // A spreadsheet pads a title with separators, which shows that two words are one cell.
    let is_pair = separators.tokens(title).count() == 2
        && !text.ends_with([',', ';'])
        && !title.contains(':');
    text.starts_with("sep=") || is_prose && !is_pair
}

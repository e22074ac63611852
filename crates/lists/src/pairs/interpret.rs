//! Tells what each line of a pairs file is, from that line and those above it alone, since the next
//! may not have been sent yet.

use super::{PairFault, PairLine};
use crate::cells::{MAX_ROW_BYTES, RowCutter, Separator};
use crate::lines::{Line, Separators, is_separator, unquote, without_comment};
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
    /// What a `sep=` line named.
    named: Option<Separator>,
    /// One for each separator that has been met.
    cutters: Vec<RowCutter>,
    /// Set by a header that has more columns than the two words, or has them the other way round.
    columns: Option<Columns>,
}

/// Where a header put the two words.
#[derive(Clone, Copy)]
struct Columns {
    separator: Separator,
    start: usize,
    end: usize,
}

impl Interpreter {
    /// What the row that starts on this `line` is, unless it is blank or a comment.
    pub(super) fn row(&mut self, bytes: &[u8], line: u64) -> Option<PairLine> {
        let bad = |fault| Some(PairLine::Bad { line, fault });
        let heading = |text: &str| {
            let text = excerpt(text);
            Some(PairLine::Heading { line, text })
        };
        let raw = String::from_utf8_lossy(bytes);
        let Some(content) = self.unless_comment(&raw) else {
            // `# from, to` may be either a comment or a header, and means the same as both.
            let is_header = !self.in_body && raw.starts_with('#') && self.take_header(&raw);
            return is_header.then(|| heading(&raw))?;
        };
        if bytes.len() > MAX_ROW_BYTES {
            return bad(PairFault::TooLong);
        } else if raw.contains(['\0', char::REPLACEMENT_CHARACTER]) {
            // Broken UTF-16 also arrives as replacement characters.
            return bad(PairFault::NotUtf8);
        }
        if is_record(&raw) {
            self.in_body = true;
            return match record_ends(&raw) {
                Some([start, end]) => Some(PairLine::Pair { line, start, end }),
                None => bad(PairFault::NotARecord {
                    text: excerpt(content.text),
                }),
            };
        }
        if !self.in_body {
            let named = Separator::named_by(&raw);
            self.named = self.named.or(named);
            self.in_body = self.take_header(content.row);
            let is_title = line <= TITLE_LINES && is_title(content.text, self.separators);
            if named.is_some() || self.in_body || is_title {
                return heading(content.text);
            }
        }
        match self.pair(content) {
            Ok([start, end]) => {
                self.in_body = true;
                Some(PairLine::Pair { line, start, end })
            }
            Err(fault) => bad(fault),
        }
    }

    /// A line that opens with `#` is a row where a header has given the first column to no word.
    fn unless_comment<'t>(&self, raw: &'t str) -> Option<Line<'t>> {
        let is_row = |own: Columns| own.start.min(own.end) > 0 && own.separator.is_in(raw);
        let delimited = (self.columns).filter(|own| own.separator != Separator::SPACES);
        Line::any(0, raw).filter(|line| {
            !line.opens_with_hash() || !line.is_remark() && delimited.is_some_and(is_row)
        })
    }

    /// Whether `line` ends inside a quoted cell that may go on, which a word's cannot.
    pub(super) fn opens_cell(&mut self, line: &[u8]) -> bool {
        let line = String::from_utf8_lossy(line);
        let words = self.columns.map_or([0, 1], |own| [own.start, own.end]);
        let row = self.unless_comment(&line).filter(|_| !is_record(&line));
        let open = row.and_then(|_| self.cutter(&line)?.open_column(&line));
        open.is_some_and(|column| !words.contains(&column))
    }

    pub(super) fn is_one_row(&mut self, lines: &[u8]) -> bool {
        let lines = String::from_utf8_lossy(lines);
        let first = lines.lines().next().unwrap_or_default();
        (self.cutter(first)).is_some_and(|cutter| cutter.is_one_row(&lines))
    }

    /// The cutter for the file's separator or, while none is known, for the likeliest in `row`.
    fn cutter(&mut self, row: &str) -> Option<&mut RowCutter> {
        let known = self.columns.map(|columns| columns.separator).or(self.named);
        let separator =
            known.or_else(|| Separator::among(self.separators).find(|one| one.is_in(row)))?;
        if !self.cutters.iter().any(|own| own.separator() == separator) {
            self.cutters.push(RowCutter::new(separator));
        }
        (self.cutters.iter_mut()).find(|own| own.separator() == separator)
    }

    fn take_header(&mut self, row: &str) -> bool {
        // A header in a comment gives way to one below it.
        let earlier = self.columns.take();
        let header = self.header(row);
        self.columns = header.map_or(earlier, |(columns, is_needed)| is_needed.then_some(columns));
        header.is_some()
    }

    /// The columns that `row` names, and whether the rows cannot be read without knowing them.
    fn header(&mut self, row: &str) -> Option<(Columns, bool)> {
        let cutter = self.cutter(row)?;
        let separator = cutter.separator();
        let is_spaced = separator == Separator::SPACES;
        let names: Vec<String> = cutter.cut(row).map(column_name).collect();
        // "Pairs from May to June" is a title, and "# from to" a comment.
        if is_spaced && (names.len() > 3 || row.starts_with('#')) {
            return None;
        }
        let column = |wanted| names.iter().position(|name| name == wanted);
        let (start, end) =
            (COLUMN_NAMES.iter()).find_map(|&(start, end)| column(start).zip(column(end)))?;
        let has_others = names.iter().filter(|name| !name.is_empty()).count() > 2;
        let is_needed = has_others || (start, end) != (0, 1) || !row.contains(is_separator);
        let columns = Columns {
            separator,
            start,
            end,
        };
        Some((columns, is_needed))
    }

    fn pair(&mut self, line: Line<'_>) -> Result<[String; 2], PairFault> {
        let (separators, columns) = (self.separators, self.columns);
        // A line without quotes may mix its separators, since no word holds one.
        let is_delimited = columns.is_some() || self.named.is_some() || line.text.contains('"');
        let Some(cutter) = is_delimited.then(|| self.cutter(line.row)).flatten() else {
            return two_words(separators.tokens(line.text), line.text, separators);
        };
        let cells = cutter.cut(line.row);
        let Some(Columns { start, end, .. }) = columns else {
            return two_words(cells.filter(|cell| !cell.is_empty()), line.text, separators);
        };
        match [start, end].map(|column| cells.clone().nth(column).unwrap_or_default()) {
            ["", _] | [_, ""] => Err(PairFault::EmptyColumn {
                text: excerpt(line.text),
            }),
            words => Ok(words.map(|word| without_comment(word).trim_end().to_owned())),
        }
    }
}

fn is_record(row: &str) -> bool {
    row.trim_start().starts_with('{')
}

/// The ends of a puzzle or a ladder, as `--json` prints one.
fn record_ends(row: &str) -> Option<[String; 2]> {
    let record: serde_json::Value = serde_json::from_str(row).ok()?;
    let [start, end] = ["start", "end"].map(|field| Some(record.get(field)?.as_str()?.to_owned()));
    Some([start?, end?])
}

/// Makes `Start word`, `start_word` and `startWord` all `start`.
fn column_name(cell: &str) -> String {
    let name = cell.to_lowercase().replace([' ', '_', '#'], "");
    name.strip_suffix("word").unwrap_or(&name).to_owned()
}

fn two_words<'t>(
    mut words: impl Iterator<Item = &'t str>,
    text: &str,
    separators: Separators,
) -> Result<[String; 2], PairFault> {
    match (words.next(), words.next(), words.count()) {
        (Some(start), Some(end), 0) => Ok([start, end].map(str::to_owned)),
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
    is_prose && !is_pair
}

//! Chooses which of a table's columns, or of a record's fields, holds the words and which their
//! commonness.

use crate::collect::Count;
use crate::number::{Notation, is_number};
use crate::printable::excerpt;
use crate::{ListArgs, ListFault, Note};

/// Of several such columns, the one listed first holds the words.
const WORD_NAMES: [&str; 7] = [
    "word", "words", "term", "headword", "spelling", "form", "lemma",
];

/// A column's header, in any letter case, or its position counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColumnName(pub(crate) String);

impl From<&str> for ColumnName {
    fn from(name: &str) -> Self {
        Self(name.trim().to_owned())
    }
}

impl From<usize> for ColumnName {
    fn from(position: usize) -> Self {
        Self(position.to_string())
    }
}

impl ColumnName {
    /// What `--count-column` takes for no commonness.
    pub(crate) fn none() -> Self {
        "none".into()
    }

    pub(crate) fn is_none(&self) -> bool {
        self.is("none")
    }

    pub(crate) fn position(&self) -> Option<usize> {
        self.0.parse().ok()
    }

    pub(crate) fn is(&self, header: &str) -> bool {
        self.0.to_lowercase() == header.to_lowercase()
    }

    fn find(&self, option: &'static str, columns: &[Column]) -> Result<usize, ListFault> {
        let by_position = || (self.position()?.checked_sub(1)).filter(|&at| at < columns.len());
        let is_named = |column: &Column| !column.name.is_empty() && self.is(&column.name);
        // A header that opens with `#` is read without it.
        let is_first = |column: &Column| {
            !column.name.is_empty() && Self::from(self.0.trim_start_matches('#')).is(&column.name)
        };
        let found = by_position()
            .or_else(|| columns.iter().position(is_named))
            .or_else(|| columns.first().is_some_and(is_first).then_some(0));
        found.ok_or_else(|| ListFault::NoSuchColumn {
            option,
            name: excerpt(&self.0),
            present: (0..columns.len()).map(|at| label(columns, at)).collect(),
        })
    }
}

/// If `name` is one for the words, its place in the order of preference.
pub(crate) fn names_words(name: &str) -> Option<usize> {
    (WORD_NAMES.iter()).position(|known| name.eq_ignore_ascii_case(known))
}

/// Which of a header's `names` is that of the words.
pub(crate) fn word_column<'t>(names: impl Iterator<Item = &'t str>) -> Option<usize> {
    let named = (names.enumerate()).filter_map(|(column, name)| Some((names_words(name)?, column)));
    named.min().map(|(_, column)| column)
}

/// One column of a sample of rows.
#[derive(Clone, Default)]
pub(crate) struct Column {
    /// Empty if there is no header.
    pub name: String,
    /// Set where the format allows only one, as JSON does.
    pub notation: Option<Notation>,
    /// One for each row, down to the last that is not empty.
    cells: Vec<String>,
    numbers: usize,
    texts: usize,
}

impl Column {
    /// Adds the cell of a row below all earlier ones.
    pub(crate) fn push(&mut self, row: usize, cell: &str) {
        if !cell.is_empty() && row >= self.cells.len() {
            self.cells.resize(row, String::new());
            self.cells.push(cell.to_owned());
            let is_number = is_number(cell);
            self.numbers += usize::from(is_number);
            self.texts += usize::from(!is_number);
        }
    }

    /// How many of its cells are not empty.
    pub(crate) fn filled(&self) -> usize {
        self.numbers + self.texts
    }

    pub(crate) fn is_numbers(&self) -> bool {
        self.numbers > self.texts
    }

    pub(crate) fn is_text(&self) -> bool {
        self.texts > 0 && !self.is_numbers()
    }

    fn values(&self) -> impl Iterator<Item = Option<f64>> {
        (self.cells.iter()).map(|cell| Notation::DecimalPoint.parse(cell))
    }

    /// Whether the numbers go 1, 2, 3 or 0, 1, 2. The sample of a long table has gaps.
    fn counts_rows(&self) -> bool {
        let values = Vec::from_iter(self.values().flatten());
        let steps = || values.windows(2).map(|pair| pair[1] - pair[0]);
        let gaps = steps().filter(|&step| step != 1.0).count();
        matches!(values[..], [0.0 | 1.0, _, ..])
            && steps().all(|step| step >= 1.0)
            && (gaps == 0 || values.len() > 100 && gaps * 2 <= values.len())
    }

    /// Whether the numbers are the lengths of `words`. A few may have been counted in another way.
    fn measures(&self, words: &Self) -> bool {
        let lengths = words.cells.iter().map(|word| word.chars().count() as f64);
        let equal = (self.values().zip(lengths)).filter(|&(value, length)| value == Some(length));
        self.numbers > 1 && equal.count() * 10 >= self.numbers * 9
    }
}

/// Where a row has its word and that word's commonness.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    pub word: usize,
    pub measure: Option<Measure>,
}

/// The column that is commonness.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Measure {
    pub column: usize,
    notation: Notation,
    is_rank: bool,
}

impl Measure {
    pub(crate) fn read(self, cell: &str) -> Count {
        let number = self.notation.parse(cell);
        number.map_or(Count::Missing, |number| {
            Count::Number(if self.is_rank { -number } else { number })
        })
    }
}

/// The columns that the options name, or else that the headers or the cells point to.
pub(crate) fn choose(
    columns: &[Column],
    args: &ListArgs,
    notes: &mut Vec<Note>,
) -> Result<Choice, ListFault> {
    let named = word_column(columns.iter().map(|column| &*column.name));
    let word = match (&args.word_column, named) {
        (Some(name), _) => name.find("--word-column", columns)?,
        (None, Some(word)) => word,
        (None, None) => {
            let texts = (0..columns.len()).filter(|&at| columns[at].is_text());
            // Cells such as `#ff0000` and `Track #1` are the words only for want of others.
            let is_codes = |&at: &usize| columns[at].cells.iter().all(|cell| cell.contains('#'));
            let word = texts.clone().min_by_key(is_codes).unwrap_or(0);
            notes.extend((texts.count() > 1).then(|| Note::WordColumn(label(columns, word))));
            word
        }
    };
    let numbers = |option, name: &ColumnName| match name.find(option, columns)? {
        column if columns[column].numbers > 0 => Ok(column),
        _ => Err(ListFault::NotNumbers {
            option,
            name: excerpt(&name.0),
        }),
    };
    let measure = match (&args.count_column, &args.rank_column) {
        (Some(name), _) if name.is_none() => None,
        (Some(name), _) => Some((numbers("--count-column", name)?, false)),
        (_, Some(name)) => Some((numbers("--rank-column", name)?, true)),
        _ if args.is_ranked() => None,
        _ => guess_measure(columns, word, notes),
    };
    let measure = measure.map(|(column, is_rank)| Measure {
        column,
        notation: (columns[column].notation)
            .unwrap_or_else(|| Notation::of(&columns[column].cells, notes)),
        is_rank,
    });
    Ok(Choice { word, measure })
}

/// The column that is commonness, and whether it holds ranks.
fn guess_measure(columns: &[Column], word: usize, notes: &mut Vec<Note>) -> Option<(usize, bool)> {
    let name = |at: usize| columns[at].name.to_lowercase();
    let mut numbers = Vec::from_iter(
        (0..columns.len())
            .filter(|&at| at != word && columns[at].is_numbers())
            .filter(|&at| !columns[at].measures(&columns[word]) && name(at) != "id"),
    );
    let ranks = (numbers.iter().copied()).find(|&at| name(at).contains("rank"));
    let has_row_numbers = numbers.iter().any(|&at| columns[at].counts_rows());
    numbers.retain(|&at| !columns[at].counts_rows() && !name(at).contains("rank"));
    let is_count =
        |name: &str| name.contains("freq") || name.replace("countr", "").contains("count");
    if let Some(&counts) = numbers.iter().find(|&&at| is_count(&name(at))) {
        return Some((counts, false));
    } else if let Some(ranks) = ranks {
        notes.push(Note::RankColumn(label(columns, ranks)));
        return Some((ranks, true));
    }
    // Many lists open each row with a rank that has ties or gaps.
    if numbers.len() > 1 {
        let leads =
            |at: usize| at < word && name(at).is_empty() && columns[at].values().is_sorted();
        numbers.retain(|&at| !leads(at));
    }
    match numbers[..] {
        [only] if only > word => return Some((only, false)),
        [_] => notes.push(Note::NumbersBeforeWords),
        [] => notes.extend(has_row_numbers.then_some(Note::RowNumbers)),
        _ => notes.push(Note::SeveralMeasures(
            numbers.iter().map(|&at| label(columns, at)).collect(),
        )),
    }
    None
}

/// How a message names a column.
fn label(columns: &[Column], at: usize) -> String {
    match &*columns[at].name {
        "" => (at + 1).to_string(),
        name => format!("\"{}\"", excerpt(name)),
    }
}

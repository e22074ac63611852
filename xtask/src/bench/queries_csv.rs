//! `queries.csv`: a row for each timed query, for plots of one's own.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;
use word_ladder_lists::printable;

use super::contender::Contender;
use super::pairs::Pairs;
use crate::results::Workload;

#[derive(Serialize)]
struct Row<'a> {
    list: &'a str,
    workload: Workload,
    solver: &'a str,
    start: String,
    end: String,
    /// Empty if there is no ladder.
    steps: Option<usize>,
    seconds: f64,
    words_expanded: u64,
    cut_off: bool,
}

pub(super) struct QueriesCsv<W: Write>(csv::Writer<W>);

impl<W: Write> QueriesCsv<W> {
    pub(super) fn new(mut out: W) -> Result<Self> {
        // Without a byte-order mark, Excel does not take the words for UTF-8.
        out.write_all("\u{feff}".as_bytes())?;
        Ok(Self(csv::Writer::from_writer(out)))
    }

    pub(super) fn add(
        &mut self,
        list: &str,
        workload: Workload,
        pairs: &Pairs,
        field: &[Contender],
    ) -> Result<()> {
        let list = as_text(list);
        for own in field {
            let (solver, blocks) = (as_text(&own.profile.name), pairs.blocks.iter());
            let timed = (blocks.zip(&own.samples.0)).flat_map(|(cases, own)| cases.iter().zip(own));
            for (case, sample) in timed {
                self.0.serialize(Row {
                    list: &list,
                    workload,
                    solver: &solver,
                    start: as_text(case.query.start()),
                    end: as_text(case.query.end()),
                    steps: case.length.checked_sub(1),
                    seconds: sample.seconds,
                    words_expanded: sample.expanded,
                    cut_off: sample.cut_off,
                })?;
            }
        }
        Ok(self.0.flush()?)
    }
}

/// Puts an apostrophe before what a spreadsheet would take for a formula, a number, a date or a
/// truth value, and before an apostrophe.
fn as_text(word: &str) -> String {
    const MONTHS: &str = "january february march april may june july august september october \
        november december";
    let lower = word.to_lowercase();
    let name = lower.split(|symbol: char| !symbol.is_alphabetic()).next();
    let is_month = |name: &str| name.len() > 2 && MONTHS.split(' ').any(|m| m.starts_with(name));
    let is_date = name.is_some_and(is_month) && word.contains(|digit: char| digit.is_ascii_digit());
    let is_plain = word.starts_with(|first: char| first.is_alphabetic() || first == '/');
    let needs_mark = !is_plain || is_date || ["true", "false"].contains(&&*lower);
    format!("{}{}", if needs_mark { "'" } else { "" }, printable(word))
}

#[test]
fn words_stay_text_in_a_spreadsheet() {
    for word in [
        "=1+1", "-x", "+x", "@x", "007", "1e5", "TRUE", "mar-1", "sept2", "'tis",
    ] {
        assert_eq!(as_text(word), format!("'{word}"));
    }
    for word in ["cold", "march", "żółć", "中国", "dna-4m", "don't"] {
        assert_eq!(as_text(word), word);
    }
}

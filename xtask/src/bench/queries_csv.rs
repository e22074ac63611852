//! `queries.csv`: a row for each timed query, for plots of one's own.

use anyhow::Result;
use word_ladder_lists::printable;

use super::contender::Contender;
use super::pairs::Pairs;
use crate::results::Workload;

const HEADER: &str = "list,workload,solver,start,end,steps,seconds,words_expanded,cut_off,weight\n";

pub(super) struct QueriesCsv(csv::Writer<Vec<u8>>);

impl QueriesCsv {
    pub(super) fn new() -> Self {
        // Without a byte-order mark, Excel does not take the words for UTF-8.
        Self(csv::Writer::from_writer(format!("\u{feff}{HEADER}").into()))
    }

    pub(super) fn add(
        &mut self,
        list: &str,
        workload: Workload,
        pairs: &Pairs,
        field: &[Contender],
    ) -> Result<()> {
        for own in field {
            for (cases, block) in pairs.blocks.iter().zip(&own.samples.blocks) {
                for (case, sample) in cases.iter().zip(&block.samples) {
                    self.0.serialize((
                        [list, workload.name(), &own.profile.name].map(as_text),
                        [case.query.start(), case.query.end()].map(as_text),
                        case.length.checked_sub(1),
                        (sample.seconds, sample.expanded, sample.cut_off),
                        block.weight_of_a_sample(),
                    ))?;
                }
            }
        }
        Ok(self.0.flush()?)
    }

    pub(super) fn bytes(&self) -> &[u8] {
        self.0.get_ref()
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

//! Reads FASTA and FASTQ, with the `needletail` crate. Each record's sequence is one word.

use needletail::parser::{FastaReader, FastqReader, FastxReader};

use crate::collect::{Collector, Count};
use crate::lines::{Block, Line, head, is_separator, trim};
use crate::printable::excerpt;
use crate::{ColumnName, Format, ListFault, Note};

/// Real counts have ties, so this many numbers that only rise are the records' own, with gaps.
const MOST_RISING_COUNTS: usize = 100;

/// So many lines of a lone record tell it from a list under a title.
const TELLING_LINES: usize = 16;

/// `Fasta` or `Fastq`, if `text` opens as one of them.
pub(crate) fn format_of(text: &str) -> Option<Format> {
    let first = lines(text).next()?.text;
    let below = || {
        let all = lines(text).map(|line| line.text);
        all.skip_while(|line| line.starts_with(['>', '@']))
    };
    let opening = head(below().next()?);
    let is_followed_by = |mark: char| {
        !opening.contains(is_separator) && below().skip(1).any(|line| line.starts_with(mark))
    };
    // `> My words` may be the title of a plain list, even of one in capitals.
    let is_residue = |c: char| {
        "ACGTUNacgtun -*".contains(c) || c.is_ascii_uppercase() && !first.starts_with("> ")
    };
    let is_sequence = || {
        let own = below().take_while(|line| !line.starts_with('>'));
        (own.take(TELLING_LINES)).all(|line| head(line).chars().all(is_residue))
    };
    match first.as_bytes() {
        [b'>', ..] => (is_sequence() || is_followed_by('>')).then_some(Format::Fasta),
        [b'@', ..] => is_followed_by('+').then_some(Format::Fastq),
        _ => None,
    }
}

/// The lines that are no comments.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    (Block::whole(text).lines()).filter(|line| !line.text.starts_with(';'))
}

/// Hands every sequence to `collector`.
pub(crate) fn collect(
    text: &str,
    format: Format,
    collector: &mut Collector<'_>,
    notes: &mut Vec<Note>,
) -> Result<(), ListFault> {
    let args = collector.filter().args;
    let text = &text[lines(text).next().ok_or(ListFault::Empty)?.offset..];
    // `needletail` knows no comments, no indents and no lines that end in CR.
    let tidied = match format {
        Format::Fasta => String::from_iter(lines(text).flat_map(|line| [line.text, "\n"])),
        _ => in_four_lines(text),
    };
    let mut counts = Vec::new();
    let mut reader: Box<dyn FastxReader> = if format == Format::Fasta {
        // `--count-column none` is the only name that applies.
        if !args.count_column.as_ref().is_some_and(ColumnName::is_none) {
            counts = header_counts(&tidied);
        }
        Box::new(FastaReader::new(tidied.trim_end().as_bytes()))
    } else {
        Box::new(FastqReader::new(tidied.as_bytes()))
    };
    notes.extend(args.format.is_none().then_some(Note::Sequences));
    notes.extend(args.names_columns().then_some(Note::NoColumns));
    let mut position = 0;
    while let Some(record) = reader.next() {
        let record = record.map_err(|error| ListFault::BrokenRecord {
            record: position as u64 + 1,
            reason: match &*error.msg {
                "" => "it ends too soon".to_owned(),
                reason => excerpt(reason),
            },
        })?;
        let mut word = String::from_utf8_lossy(record.raw_seq()).into_owned();
        word.retain(|c| !c.is_whitespace());
        let count = counts
            .get(position)
            .map_or(Count::None, |&count| Count::Number(count as f64));
        collector.entry(&word, position, count);
        position += 1;
    }
    Ok(())
}

/// The counts that a k-mer counter writes as FASTA's headers, or none if the headers are not such.
fn header_counts(text: &str) -> Vec<u64> {
    let headers = text.lines().filter_map(|line| line.strip_prefix('>'));
    let numbers: Option<Vec<u64>> = headers.map(|header| header.trim().parse().ok()).collect();
    let numbers_records = |numbers: &Vec<u64>| {
        numbers.is_sorted_by(|a, b| a.checked_add(1) == Some(*b))
            || numbers.len() > MOST_RISING_COUNTS && numbers.is_sorted_by(|a, b| a < b)
    };
    numbers
        .filter(|numbers| !numbers_records(numbers))
        .unwrap_or_default()
}

/// FASTQ with each record's wrapped lines joined, since `needletail` reads no other. A line of
/// qualities may open with `@` or `+`, so only their number shows where a record ends.
fn in_four_lines(text: &str) -> String {
    let mut lines = Block::whole(text).raw_lines().map(|(_, line)| trim(line));
    let mut joined = String::with_capacity(text.len() + 1);
    while let Some(header) = lines.find(|line| !line.is_empty()) {
        let bases = String::from_iter(lines.by_ref().take_while(|line| !line.starts_with('+')));
        joined.extend([header, "\n", &bases, "\n+\n"]);
        let end = joined.len() + bases.len();
        while let Some(qualities) = (joined.len() < end).then(|| lines.next()).flatten() {
            joined += qualities;
        }
        joined.push('\n');
    }
    joined
}

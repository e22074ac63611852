//! The tables of the sections other than `solvers`.

use super::or_absent;
use crate::results::table::{
    ABSENT, Table, bytes, count, figure, interval, percent, range, seconds, times,
};
use crate::results::{Comparison, Results, SeriesRow, Unit, advice};

/// The section of the rows that `--against` records.
const AGAINST: &str = "against";

/// The rows' own columns, and then each solver's mean query.
fn series(
    title: &str,
    rows: &[SeriesRow],
    header: &[&str],
    cells: fn(&SeriesRow) -> Vec<String>,
) -> Table {
    let solvers = SeriesRow::solvers(rows);
    let row = |row: &SeriesRow| {
        let queries = (solvers.iter()).map(|name| or_absent(row.seconds(name)[1].map(seconds)));
        cells(row).into_iter().chain(queries).collect()
    };
    Table::new(title, &[header, &solvers].concat(), rows.iter().map(row))
}

pub(crate) fn growth(results: &Results) -> Table {
    let header = [
        "words",
        "letters",
        "links",
        "build",
        "range in runs",
        "per link",
        "bytes a link",
    ];
    let cells = |row: &SeriesRow| {
        let links = row.links as f64;
        vec![
            count(row.words),
            row.letters.to_string(),
            count(row.links),
            seconds(row.build_seconds.median),
            range(row.build_seconds, seconds),
            seconds(row.build_seconds.median / links),
            figure(row.bytes as f64 / links),
        ]
    };
    series("Growth with list size", &results.growth, &header, cells)
        .note("Random words over acgt, equally dense. Under a solver: its mean query.")
}

pub(crate) fn density(results: &Results) -> Table {
    let header = ["density", "words", "neighbours of a word"];
    let cells = |row: &SeriesRow| {
        let neighbours = 2.0 * row.links as f64 / row.words as f64;
        vec![percent(row.density()), count(row.words), figure(neighbours)]
    };
    let mut table = series("Density", &results.density, &header, cells);
    table.notes.extend(results.density.first().map(|row| {
        format!(
            "Random words of {} letters from an alphabet of {}. The density is the share of all \
             such words that are listed. Under a solver: its mean query.",
            row.letters, row.alphabet
        )
    }));
    table
        .notes
        .extend(advice::crossings(&results.density).iter().map(|at| {
            let density = percent(at.density);
            format!(
                "{} overtakes {} at a density of about {density}.",
                at.winner, at.loser
            )
        }));
    table
}

pub(crate) fn scaling(results: &Results) -> Table {
    let rows = results.scaling.iter().filter_map(|row| {
        let (alone, speed_up) = results.speed_up(row)?;
        Some(vec![
            row.list.clone(),
            row.work.clone(),
            seconds(alone),
            row.threads.to_string(),
            times(speed_up.value),
            if row.threads == 1 {
                ABSENT.to_owned()
            } else {
                interval(speed_up)
            },
        ])
    });
    let header = [
        "list",
        "work",
        "on one thread",
        "threads",
        "speed-up",
        "interval",
    ];
    // One thread has a row only where nothing else was measured.
    let rows = rows.filter(|row| row[3] != "1" || results.run.threads == 1);
    Table::new("Thread scaling", &header, rows)
}

pub(crate) fn comparisons(results: &Results) -> Table {
    comparison_table("Other work", results, |row| row.section != AGAINST)
}

/// The working tree beside the commit of `--against`.
pub(crate) fn against(results: &Results) -> Table {
    comparison_table("Against another commit", results, |row| {
        row.section == AGAINST
    })
}

fn comparison_table(title: &str, results: &Results, is_shown: fn(&&Comparison) -> bool) -> Table {
    let header = [
        "list", "work", "against", "ours", "theirs", "result", "interval", "rounds", "note",
    ];
    let mut rows = Vec::from_iter(results.comparisons.iter().filter(is_shown));
    rows.sort_by(|a, b| a.section.cmp(&b.section));
    let table = Table::new(title, &header, rows.into_iter().map(comparison_row));
    table.without_absent_columns().note(
        "Each result is from rounds taken in turns, with its 95% interval, or with its range if \
         there were under six.",
    )
}

impl Unit {
    /// Writes a value of this unit.
    pub(crate) fn show(self) -> fn(f64) -> String {
        match self {
            Self::TimesFaster | Self::TimesAsMuch => times,
            Self::Bytes => bytes,
            Self::Seconds => seconds,
        }
    }
}

fn comparison_row(comparison: &Comparison) -> Vec<String> {
    let show = comparison.unit.show();
    let result = comparison.value.estimate();
    let (result, sense) = match comparison.unit {
        Unit::TimesFaster if result.value < 1.0 => (result.reciprocal(), " slower"),
        Unit::TimesFaster => (result, " faster"),
        Unit::TimesAsMuch => (result, " as much"),
        Unit::Bytes | Unit::Seconds => (result, ""),
    };
    let cells = [
        Some(comparison.list.clone()),
        Some(comparison.work.clone()),
        Some(comparison.against.clone()).filter(|against| !against.is_empty()),
        comparison.ours_seconds.map(seconds),
        comparison.theirs_seconds.map(seconds),
        Some(show(result.value) + sense),
        Some(match comparison.unit {
            Unit::Bytes | Unit::Seconds => range(comparison.value, show),
            _ => interval(result),
        }),
        Some(comparison.value.runs.to_string()),
        Some(comparison.note.clone()).filter(|note| !note.is_empty()),
    ];
    cells.map(or_absent).into()
}

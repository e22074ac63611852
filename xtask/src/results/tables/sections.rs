//! The tables of the sections other than `solvers`.

use crate::results::table::{
    Table, bytes, count, figure, interval, percent, range, seconds, times,
};
use crate::results::{Comparison, Estimate, Results, ScalingRow, SeriesRow, Unit, advice};

/// The rows' own cells, and then each solver's mean query.
fn series<const N: usize>(
    title: &str,
    rows: &[SeriesRow],
    cells: fn(&SeriesRow) -> [(&'static str, String); N],
) -> Table {
    let solvers = SeriesRow::solvers(rows);
    let row = |row: &SeriesRow| {
        let query = |name| row.seconds(name)[1].map(seconds).unwrap_or_default();
        let queries = solvers.iter().map(|&name| (name, query(name)));
        [cells(row).into(), Vec::from_iter(queries)].concat()
    };
    Table::new(title, rows.iter().map(row))
}

pub(crate) fn growth(results: &Results) -> Table {
    let cells = |row: &SeriesRow| {
        let (links, build) = (row.links as f64, row.build_seconds);
        [
            ("words", count(row.words)),
            ("letters", row.letters.to_string()),
            ("links", count(row.links)),
            ("build", seconds(build.median)),
            ("range in runs", range(build, seconds)),
            ("per link", seconds(build.median / links)),
            ("bytes a link", figure(row.bytes as f64 / links)),
        ]
    };
    series("Growth with list size", &results.growth, cells)
        .note("Random words over acgt, equally dense. Under a solver: its mean query.")
}

pub(crate) fn density(results: &Results) -> Table {
    let cells = |row: &SeriesRow| {
        let neighbours = 2.0 * row.links as f64 / row.words as f64;
        [
            ("density", percent(row.density())),
            ("words", count(row.words)),
            ("neighbours of a word", figure(neighbours)),
        ]
    };
    let mut table = series("Density", &results.density, cells);
    table.notes.extend(results.density.first().map(|row| {
        format!(
            "Random words of {} letters from an alphabet of {}. The density is the share of all \
             such words that are listed. Under a solver: its mean query.",
            row.letters, row.alphabet
        )
    }));
    for at in advice::crossings(&results.density) {
        let (winner, loser, density) = (at.winner, at.loser, percent(at.density));
        table = table.note(format!("{winner} overtakes {loser} at about {density}."));
    }
    table
}

pub(crate) fn scaling(results: &Results) -> Table {
    let row = |row: &ScalingRow| {
        let (alone, speed_up) = results.speed_up(row)?;
        let interval = (row.threads > 1).then(|| interval(speed_up));
        Some([
            ("list", row.list.clone()),
            ("work", row.work.clone()),
            ("on one thread", seconds(alone)),
            ("threads", row.threads.to_string()),
            ("speed-up", times(speed_up.value)),
            ("interval", interval.unwrap_or_default()),
        ])
    };
    // One thread has a row only where nothing else was measured.
    let rows = (results.scaling.iter()).filter(|row| row.threads > 1 || results.run.threads == 1);
    Table::new("Thread scaling", rows.filter_map(row))
}

pub(crate) fn comparisons(results: &Results) -> Table {
    let rows = results.comparisons.iter().map(comparison_row);
    Table::new("Side by side", rows).note(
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

fn comparison_row(row: &Comparison) -> [(&str, String); 9] {
    let (show, result) = (row.unit.show(), row.value.estimate());
    let ratio = |ratio: Estimate, sense| (show(ratio.value) + sense, interval(ratio));
    let (result, interval) = match row.unit {
        Unit::TimesFaster if result.value < 1.0 => ratio(result.reciprocal(), " slower"),
        Unit::TimesFaster => ratio(result, " faster"),
        Unit::TimesAsMuch => ratio(result, " as much"),
        Unit::Bytes | Unit::Seconds => (show(result.value), range(row.value, show)),
    };
    let time = |time: Option<f64>| time.map(seconds).unwrap_or_default();
    [
        ("list", row.list.clone()),
        ("work", row.work.clone()),
        ("against", row.against.clone()),
        ("ours", time(row.ours_seconds)),
        ("theirs", time(row.theirs_seconds)),
        ("result", result),
        ("interval", interval),
        ("rounds", row.value.runs.to_string()),
        ("note", row.note.clone()),
    ]
}

//! Who has the least total time, and how `auto` and the peers compare with that.

use super::{Measure, or_absent};
use crate::results::advice::{self, Duel};
use crate::results::table::{Table, at_least, count, roughly, seconds, times};
use crate::results::{ListResult, Results};

/// Totals this close are level: a set-up is not known any better.
const LEVEL: f64 = 1.05;

pub(crate) fn recommendations(results: &Results) -> Table {
    let row = |list: &ListResult| vec![list.name.clone(), advice::recommendation(list)];
    let header = ["list", "least total time"];
    Table::new("Which solver", &header, results.lists.iter().map(row))
}

/// The solvers of [`recommendations`], with their figures.
pub(crate) fn winners(results: &Results) -> Table {
    let mut rows = Vec::new();
    for list in &results.lists {
        for stage in advice::stages(&advice::costs(list)) {
            let own = list.solver(stage.winner.solver);
            let measures = [
                Measure::SetUp,
                Measure::Query,
                Measure::Expanded,
                Measure::Memory,
            ];
            let figures = measures
                .map(|measure| Some(measure.of(list, own?, own?.row(list.main_workload())?).1));
            let from = roughly(stage.from_queries);
            let names = [list.name.clone(), from, stage.winner.solver.to_owned()];
            rows.push(names.into_iter().chain(figures.map(or_absent)).collect());
        }
    }
    let header = [
        "list",
        "from queries",
        "use",
        "set-up",
        "query",
        "words expanded",
        "memory",
    ];
    Table::new("The least total time", &header, rows)
}

fn ratio(duel: &Duel) -> String {
    at_least(duel.rival.at_least, times(duel.ratio()))
}

fn duels<'r, const N: usize>(
    results: &'r Results,
    of: fn(&'r ListResult) -> [Option<Duel<'r>>; N],
) -> impl Iterator<Item = (&'r str, Duel<'r>)> {
    (results.lists.iter()).flat_map(move |list| {
        of(list)
            .into_iter()
            .flatten()
            .map(|duel| (&*list.name, duel))
    })
}

fn duel_row((list, duel): (&str, Duel)) -> Vec<String> {
    let [best, rival] = [duel.best, duel.rival].map(|own| seconds(own.total(duel.queries as f64)));
    vec![
        list.to_owned(),
        count(duel.queries),
        ratio(&duel),
        duel.rival.solver.to_owned(),
        at_least(duel.rival.at_least, rival),
        duel.best.solver.to_owned(),
        best,
    ]
}

pub(crate) fn auto(results: &Results) -> Table {
    let header = [
        "list",
        "queries",
        "auto over best",
        "row",
        "total",
        "best solver",
        "total",
    ];
    let rows = duels(results, Duel::with_auto).map(duel_row);
    Table::new("auto against the best solver", &header, rows).note(
        "Set-up and queries together. auto is told how many queries to expect, starts from the \
         words alone, and is charged for all that it builds.",
    )
}

pub(crate) fn peers(results: &Results) -> Table {
    let header = [
        "list",
        "queries",
        "peer over ours",
        "best peer",
        "total",
        "our best",
        "total",
    ];
    let rows = duels(results, Duel::with_peers).map(duel_row);
    let cases = |from: f64, to: f64| {
        let within = |(_, duel): &(_, Duel)| (from..to).contains(&duel.ratio());
        let describe = |(list, duel): (&str, Duel)| {
            let queries = count(duel.queries);
            format!("{} on {list} at {queries}", duel.rival.solver)
        };
        Vec::from_iter(
            duels(results, Duel::with_peers)
                .filter(within)
                .map(describe),
        )
        .join("; ")
    };
    let mut table = Table::new("The best peer against our best solver", &header, rows);
    table.notes.push(match &*cases(0.0, 1.0 / LEVEL) {
        "" => "Set-up and queries together. No peer wins.".to_owned(),
        wins => format!("Set-up and queries together. A peer wins: {wins}."),
    });
    match &*cases(1.0 / LEVEL, LEVEL) {
        "" => table,
        level => table.note(format!("A peer is level, within 5%: {level}.")),
    }
}

/// The ratios of [`auto`] and [`peers`], in a row for each list.
pub(super) fn in_brief(results: &Results) -> Table {
    let row = |list: &ListResult| {
        let duels = Duel::with_auto(list)
            .into_iter()
            .chain(Duel::with_peers(list));
        let ratios = Vec::from_iter(duels.map(|duel| duel.as_ref().map(ratio)));
        let has_any = ratios.iter().any(Option::is_some);
        let cells = [Some(list.name.clone())].into_iter().chain(ratios);
        has_any.then(|| cells.map(or_absent).collect())
    };
    let header = [
        "list",
        "auto, 100",
        "auto, 100,000",
        "best peer, 1",
        "best peer, 1,000",
        "best peer, 1,000,000",
    ];
    let title = "Total time for so many queries, as a multiple of our best solver's";
    Table::new(title, &header, results.lists.iter().filter_map(row)).without_absent_columns()
}

//! Who has the least total time, and how the defaults and the peers compare with that.

use word_ladder_benches::PLAIN_SOLVE;

use super::Measure;
use crate::results::advice::{self, Duel};
use crate::results::table::{Table, at_least, count, roughly, seconds, times};
use crate::results::{ListResult, Results};

pub(super) fn recommendations(results: &Results) -> Table {
    let row = |list: &ListResult| {
        let advice = advice::recommendation(list);
        [("list", list.name.clone()), ("least total time", advice)]
    };
    Table::new("Which solver", results.lists.iter().map(row))
}

/// The solvers of [`recommendations`], with their figures.
pub(crate) fn winners(results: &Results) -> Table {
    let mut rows = Vec::new();
    for list in &results.lists {
        for stage in advice::stages(&advice::costs(list)) {
            let figure = |measure: Measure| measure.on(list, stage.winner.solver);
            rows.push([
                ("list", list.name.clone()),
                ("from queries", roughly(stage.from_queries)),
                ("use", stage.winner.solver.to_owned()),
                ("set-up", figure(Measure::SetUp)),
                ("query", figure(Measure::Query)),
                ("words expanded", figure(Measure::Expanded)),
                ("memory", figure(Measure::Memory)),
            ]);
        }
    }
    Table::new("The least total time", rows)
}

/// What a user gets by default, beside the fastest peer.
pub(crate) fn headline(Results { lists, run, .. }: &Results) -> Table {
    let row = |list: &ListResult| {
        let costs = list.costs(list.main_workload());
        let ours = costs.iter().find(|own| own.solver == PLAIN_SOLVE)?;
        let peers = costs.iter().filter(|own| own.peer && !own.at_least);
        let peer = peers.min_by(|a, b| a.per_query.total_cmp(&b.per_query))?;
        let ratio = (!ours.at_least).then(|| times(peer.per_query / ours.per_query));
        Some([
            ("list", list.name.clone()),
            ("words", count(list.words)),
            ("our default", Measure::Query.on(list, PLAIN_SOLVE)),
            ("best peer", seconds(peer.per_query)),
            ("times faster", ratio.unwrap_or_default()),
        ])
    };
    Table::new("The default search", lists.iter().filter_map(row)).note(format!(
        "Mean time for one ladder, after set-up, on {} threads of {}.",
        run.threads, run.cpu
    ))
}

/// The four classic solvers, on a small, a large, a dense and a huge list.
pub(crate) fn named(results: &Results) -> Table {
    const SOLVERS: [&str; 4] = ["two-queue", "depth-map", "bidirectional", "parallel"];
    const LISTS: [&str; 4] = ["built-in", "large", "dense-1m", "polish"];
    let row = |list: &ListResult| {
        let times = SOLVERS.map(|solver| (solver, Measure::Query.on(list, solver)));
        let facts = [("list", list.name.clone()), ("words", count(list.words))];
        facts.into_iter().chain(times)
    };
    let lists = (results.lists.iter()).filter(|list| LISTS.contains(&&*list.name));
    Table::new("The classic solvers", lists.map(row))
}

fn ratio(duel: &Duel) -> String {
    at_least(duel.rival.at_least, times(duel.ratio()))
}

pub(crate) fn duels(results: &Results) -> Table {
    let mut rows = Vec::new();
    for list in &results.lists {
        for duel in Duel::all(list).iter().flat_map(|(_, duel)| duel) {
            let [best, rival] = [duel.best, duel.rival].map(|own| own.total(duel.queries as f64));
            rows.push([
                ("list", list.name.clone()),
                ("queries", count(duel.queries)),
                ("rival", duel.rival.solver.to_owned()),
                ("total", at_least(duel.rival.at_least, seconds(rival))),
                ("our best", duel.best.solver.to_owned()),
                ("total", seconds(best)),
                ("rival over best", ratio(duel)),
            ]);
        }
    }
    Table::new("auto and the best peer, against our best solver", rows)
}

/// The ratios of [`duels`], in a row for each list.
pub(crate) fn in_brief(results: &Results) -> Table {
    let row = |list: &ListResult| {
        let shown = |duel: Option<Duel>| duel.as_ref().map(ratio).unwrap_or_default();
        let ratios = Duel::all(list).map(|(name, duel)| (name, shown(duel)));
        let has_any = ratios.iter().any(|(_, ratio)| !ratio.is_empty());
        has_any.then(|| [("list", list.name.clone())].into_iter().chain(ratios))
    };
    let title = "Total time for so many queries, as a multiple of our best solver's";
    Table::new(title, results.lists.iter().filter_map(row))
}

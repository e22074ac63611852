//! Which solver to choose, worked out from a run's figures.
//!
//! A solver's total time is a straight line: its set-up, plus so much for each query. The best
//! choice for any number of queries is the lowest line there.

use crate::results::table::{self, roughly};
use crate::results::{Cost, ListResult, Outcome, Workload};

/// The most queries that the advice and the charts consider.
pub(super) const MOST_QUERIES: f64 = 1e7;

/// A solver must be this much faster to be worth a change of advice; less may be noise.
const CLEAR_LEAD: f64 = 1.15;

/// The workload that stands for a list: the user's own pairs, or else those that need a search.
pub(super) fn main_workload(list: &ListResult) -> Workload {
    let was_run = |workload: &Workload| list.workloads.iter().any(|run| run.workload == *workload);
    [Workload::File, Workload::Connected]
        .into_iter()
        .find(was_run)
        .unwrap_or(Workload::Any)
}

/// The costs of the solvers that compete for the advice: the strategies, if any was run.
pub(super) fn costs(list: &ListResult) -> Vec<Cost<'_>> {
    let mut costs = list.costs(main_workload(list));
    if costs.iter().any(Cost::is_strategy) {
        costs.retain(Cost::is_strategy);
    }
    costs
}

/// A range of query counts with one winner, which lasts until the next stage begins.
#[derive(Debug)]
pub(super) struct Stage<'r> {
    pub from_queries: f64,
    pub winner: Cost<'r>,
}

/// The winners from one query to [`MOST_QUERIES`], in that order.
pub(super) fn stages<'r>(costs: &[Cost<'r>]) -> Vec<Stage<'r>> {
    let cheapest = |queries: f64| {
        (costs.iter())
            .min_by(|a, b| a.total(queries).total_cmp(&b.total(queries)))
            .copied()
    };
    let Some(mut winner) = cheapest(MOST_QUERIES) else {
        return Vec::new();
    };
    // Walking down from many queries lets the faster search keep a near tie.
    let mut stages = Vec::new();
    for queries in query_counts().rev() {
        let rival = cheapest(queries).unwrap_or(winner);
        if rival.total(queries) * CLEAR_LEAD < winner.total(queries) {
            stages.push(Stage {
                from_queries: winner.overtakes(&rival),
                winner,
            });
            winner = rival;
        }
    }
    stages.push(Stage {
        from_queries: 1.0,
        winner,
    });
    stages.reverse();
    stages
}

/// From 1 to [`MOST_QUERIES`], evenly spaced on a logarithmic axis.
pub(super) fn query_counts() -> impl DoubleEndedIterator<Item = f64> {
    (0..=70).map(|step| MOST_QUERIES.powf(f64::from(step) / 70.0))
}

/// What to use on `list`, in a sentence.
pub(super) fn recommendation(list: &ListResult) -> String {
    let stages = stages(&costs(list));
    let mut sentence = String::new();
    for (stage, next) in stages.iter().zip(stages.iter().skip(1)) {
        let (solver, limit) = (stage.winner.solver, roughly(next.from_queries));
        sentence += &format!("{solver} below about {limit} queries, then ");
    }
    match stages.as_slice() {
        [] => "No solver finished.".to_owned(),
        [only] => format!("Use {} for any number of queries.", only.winner.solver),
        [.., last] => format!("Use {sentence}{}.", last.winner.solver),
    }
}

/// The figures behind [`recommendation`], and what was too close to call or did not finish.
pub(super) fn reasons(list: &ListResult) -> Vec<String> {
    let costs = costs(list);
    let describe = |Stage { winner, .. }: Stage| {
        let (set_up, query) = (
            table::seconds(winner.set_up),
            table::seconds(winner.per_query),
        );
        let ties =
            (costs.iter()).filter(|cost| cost.solver != winner.solver && cost.ties_with(&winner));
        let ties =
            String::from_iter(ties.map(|tie| format!(" No clear difference from {}.", tie.solver)));
        format!(
            "{} takes {set_up} to set up and {query} a query.{ties}",
            winner.solver
        )
    };
    let failures = list.solvers.iter().filter_map(|solver| {
        let why = match solver.row(main_workload(list))?.outcome {
            Outcome::Measured(_) => return None,
            Outcome::OverBudget { .. } => "ran out of time",
            Outcome::IndexTooLarge { .. } => "declined: its index would not fit its memory budget",
        };
        Some(format!("{} {why}.", solver.solver))
    });
    stages(&costs)
        .into_iter()
        .map(describe)
        .chain(failures)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::results::tests::{format_1, list_of, measured};

    fn winners(lines: &[(&str, f64, f64)]) -> Vec<String> {
        let row = |&(solver, set_up, per_query)| (solver, set_up, measured(per_query));
        let mut list = list_of("list", lines.iter().map(row));
        list.workloads = format_1().lists[0].workloads[..1].to_vec();
        let stages = stages(&costs(&list));
        stages
            .iter()
            .map(|stage| format!("{} from {:.0}", stage.winner.solver, stage.from_queries))
            .collect()
    }

    #[test]
    fn the_winner_changes_where_the_lines_cross() {
        let lines = [
            ("index", 10_100.0, 1.0),
            ("plain", 0.0, 21.0),
            ("graph", 100.0, 11.0),
        ];
        assert_eq!(
            winners(&lines),
            ["plain from 1", "graph from 10", "index from 1000"]
        );
    }

    #[test]
    fn a_lead_within_the_noise_changes_no_advice() {
        assert_eq!(
            winners(&[("slow", 100.0, 5.0), ("fast", 104.0, 0.1)]),
            ["fast from 1"]
        );
    }

    #[test]
    fn auto_wins_only_when_alone() {
        assert_eq!(
            winners(&[("auto", 1.0, 1.0), ("bfs", 2.0, 2.0)]),
            ["bfs from 1"]
        );
        assert_eq!(winners(&[("auto", 1.0, 1.0)]), ["auto from 1"]);
    }
}

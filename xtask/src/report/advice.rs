//! Which solver to choose, worked out from a run's figures.
//!
//! A solver's total time is a straight line: its set-up, plus so much for each query. The best
//! choice for any number of queries is the lowest line there.

use crate::results::table;
use crate::results::{ListResult, Outcome, Workload};

/// The most queries that the advice and the charts consider.
pub(super) const MOST_QUERIES: f64 = 1e7;

/// A solver must be this much faster to be worth a change of advice; less may be noise.
const CLEAR_LEAD: f64 = 1.15;

/// It only picks among the others, so it is advised beside them and not against them.
pub(super) const CHOOSER: &str = "auto";

#[derive(Clone, Copy, Debug)]
pub(super) struct Cost<'r> {
    pub solver: &'r str,
    pub set_up: f64,
    pub per_query: f64,
}

impl Cost<'_> {
    pub(super) fn total(&self, queries: f64) -> f64 {
        self.set_up + self.per_query * queries
    }
}

/// The workload that stands for a list: the user's own pairs, or else those that need a search.
pub(super) fn main_workload(list: &ListResult) -> Workload {
    let was_run = |workload: &Workload| list.workloads.iter().any(|run| run.workload == *workload);
    [Workload::File, Workload::Connected]
        .into_iter()
        .find(was_run)
        .unwrap_or(Workload::Any)
}

/// The cost of each solver that answered.
///
/// A slow solver answers fewer pairs, which may be easier or harder than the rest. So its time per
/// query is the fastest solver's, multiplied by their ratio on the pairs that both answered.
pub(super) fn costs(list: &ListResult) -> Vec<Cost<'_>> {
    let measured = || {
        list.solvers.iter().filter_map(|solver| {
            let row = solver.row(main_workload(list))?;
            Some((solver, row, row.timing()?))
        })
    };
    let timings = measured().map(|(.., timing)| timing);
    let Some(fastest) = timings.min_by(|a, b| a.relative.total_cmp(&b.relative)) else {
        return Vec::new();
    };
    measured()
        .map(|(solver, row, timing)| Cost {
            solver: &solver.solver,
            set_up: list.set_up_seconds(solver, row),
            per_query: fastest.mean_seconds * timing.relative / fastest.relative,
        })
        .collect()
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
        let rivals = costs
            .iter()
            .filter(|cost| cost.solver != CHOOSER || costs.len() == 1);
        rivals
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
            let crossing = (winner.set_up - rival.set_up) / (rival.per_query - winner.per_query);
            stages.push(Stage {
                from_queries: crossing,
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
        let ties = too_close_to_call(list, &costs, winner);
        let ties = if ties.is_empty() {
            ties
        } else {
            format!(" Too close to call: {ties}.")
        };
        format!(
            "{} takes {set_up} to set up and {query} a query.{ties}",
            winner.solver
        )
    };
    let failures = list.solvers.iter().filter_map(|solver| {
        let why = match solver.row(main_workload(list))?.outcome {
            Outcome::Measured(_) => return None,
            Outcome::OverBudget { .. } => "ran out of time, so it is not considered",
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

/// The solvers whose time per query differs from the winner's by less than a clear lead, or by
/// less than two standard errors.
fn too_close_to_call(list: &ListResult, costs: &[Cost], winner: Cost) -> String {
    let error = |cost: &Cost| {
        let timing = list
            .solver(cost.solver)?
            .row(main_workload(list))?
            .timing()?;
        timing.mean_error
    };
    let close = |cost: &&Cost| {
        let noise = error(cost)
            .unwrap_or(0.0)
            .hypot(error(&winner).unwrap_or(0.0));
        let ratio = (cost.per_query / winner.per_query).max(winner.per_query / cost.per_query);
        ratio < CLEAR_LEAD.max(1.0 + 2.0 * noise)
    };
    let rivals = costs
        .iter()
        .filter(|cost| ![winner.solver, CHOOSER].contains(&cost.solver));
    Vec::from_iter(rivals.filter(close).map(|cost| cost.solver)).join(", ")
}

/// Two significant figures: a crossing point is known no better.
pub(super) fn roughly(queries: f64) -> String {
    let unit = 10f64.powf((queries.log10().floor() - 1.0).max(0.0));
    table::count(((queries / unit).ceil() * unit) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn winners(lines: &[(&'static str, f64, f64)]) -> Vec<(&'static str, f64)> {
        let cost = |&(solver, set_up, per_query)| Cost {
            solver,
            set_up,
            per_query,
        };
        let stages = stages(&Vec::from_iter(lines.iter().map(cost)));
        stages
            .iter()
            .map(|stage| (stage.winner.solver, stage.from_queries.round()))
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
            [("plain", 1.0), ("graph", 10.0), ("index", 1000.0)]
        );
    }

    #[test]
    fn a_lead_within_the_noise_changes_no_advice() {
        assert_eq!(
            winners(&[("slow", 100.0, 5.0), ("fast", 104.0, 0.1)]),
            [("fast", 1.0)]
        );
    }

    #[test]
    fn the_chooser_wins_only_when_alone() {
        assert_eq!(
            winners(&[(CHOOSER, 1.0, 1.0), ("bfs", 2.0, 2.0)]),
            [("bfs", 1.0)]
        );
        assert_eq!(winners(&[(CHOOSER, 1.0, 1.0)]), [(CHOOSER, 1.0)]);
    }
}

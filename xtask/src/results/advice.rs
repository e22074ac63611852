//! Which solver to choose, worked out from a run's figures.
//!
//! A solver's total time is a straight line: its set-up, plus so much for each query. The best
//! choice for any number of queries is the lowest line there.

use word_ladder_benches::{AUTO, AUTO_FOR_MANY, FEW_QUERIES, MANY_QUERIES};

use super::table::roughly;
use super::{Cost, ListResult, SeriesRow};

/// The most queries that the advice and the charts consider.
pub(crate) const MOST_QUERIES: f64 = 1e7;

/// A solver must be this much faster to be worth a change of advice; less may be noise.
const CLEAR_LEAD: f64 = 1.15;

/// The costs of the solvers that compete for the advice: the strategies, if any was run.
pub(crate) fn costs(list: &ListResult) -> Vec<Cost<'_>> {
    let mut costs = list.costs(list.main_workload());
    if costs.iter().any(Cost::is_strategy) {
        costs.retain(Cost::is_strategy);
    }
    costs
}

/// A range of query counts with one winner, which lasts until the next stage begins.
#[derive(Debug)]
pub(crate) struct Stage<'r> {
    pub from_queries: f64,
    pub winner: Cost<'r>,
}

fn cheapest<'c, 'r: 'c>(
    costs: impl Iterator<Item = &'c Cost<'r>>,
    queries: f64,
) -> Option<Cost<'r>> {
    (costs.min_by(|a, b| a.total(queries).total_cmp(&b.total(queries)))).copied()
}

/// The winners from one query to [`MOST_QUERIES`], in that order.
pub(crate) fn stages<'r>(costs: &[Cost<'r>]) -> Vec<Stage<'r>> {
    let cheapest = |queries| cheapest(costs.iter(), queries);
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
pub(crate) fn query_counts() -> impl DoubleEndedIterator<Item = f64> {
    (0..=70).map(|step| MOST_QUERIES.powf(f64::from(step) / 70.0))
}

/// What to use on `list`, in a sentence.
pub(crate) fn recommendation(list: &ListResult) -> String {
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

/// Our best strategy for some number of queries, and the contender that is set against it.
pub(crate) struct Duel<'r> {
    pub queries: u64,
    pub best: Cost<'r>,
    pub rival: Cost<'r>,
}

impl<'r> Duel<'r> {
    fn new(list: &'r ListResult, queries: u64, is_rival: impl Fn(&Cost) -> bool) -> Option<Self> {
        let costs = list.costs(list.main_workload());
        Some(Self {
            queries,
            best: cheapest(costs.iter().filter(|own| own.is_strategy()), queries as f64)?,
            rival: cheapest(costs.iter().filter(|own| is_rival(own)), queries as f64)?,
        })
    }

    /// With `auto`, each time as it chose for that many queries, and with the best peer.
    pub(crate) fn all(list: &'r ListResult) -> [(&'static str, Option<Self>); 5] {
        let auto = |queries, name| Self::new(list, queries, |own| own.solver == name);
        let peer = |queries| Self::new(list, queries, |own| own.peer);
        [
            ("auto, 100", auto(FEW_QUERIES, AUTO)),
            ("auto, 100,000", auto(MANY_QUERIES, AUTO_FOR_MANY)),
            ("best peer, 1", peer(1)),
            ("best peer, 1,000", peer(1000)),
            ("best peer, 1,000,000", peer(1_000_000)),
        ]
    }

    /// The rival's total time as a multiple of our best's.
    pub(crate) fn ratio(&self) -> f64 {
        self.rival.total(self.queries as f64) / self.best.total(self.queries as f64)
    }
}

/// Where, between two lists of a series, one solver's queries become faster than another's.
pub(crate) struct Crossing<'r> {
    pub winner: &'r str,
    pub loser: &'r str,
    pub density: f64,
    pub seconds: f64,
}

/// Takes the lines between the lists as straight on logarithmic scales.
pub(crate) fn crossings(series: &[SeriesRow]) -> Vec<Crossing<'_>> {
    let solvers = SeriesRow::solvers(series);
    let crossing = |rows: &[SeriesRow], winner, loser| {
        let times = |solver| Some([rows[0].seconds(solver)[1]?, rows[1].seconds(solver)[1]?]);
        let (own, other) = (times(winner)?, times(loser)?);
        let [before, after] = [0, 1].map(|row| (own[row] / other[row]).ln());
        let along = |[from, to]: [f64; 2]| from * (to / from).powf(before / (before - after));
        (before > 0.0 && after <= 0.0).then(|| Crossing {
            winner,
            loser,
            density: along([rows[0].density(), rows[1].density()]),
            seconds: along(own),
        })
    };
    let mut found = Vec::new();
    for rows in series.windows(2) {
        for &winner in &solvers {
            found.extend((solvers.iter()).filter_map(|&loser| crossing(rows, winner, loser)));
        }
    }
    found
}

/// The costs that no other beats both in `price` and in time per query, from the lowest price up.
pub(crate) fn frontier<'r>(costs: &[Cost<'r>], price: fn(&Cost) -> f64) -> Vec<Cost<'r>> {
    let mut costs = Vec::from_iter(costs.iter().filter(|own| !own.at_least).copied());
    costs.sort_by(|a, b| (price(a).total_cmp(&price(b))).then(a.per_query.total_cmp(&b.per_query)));
    let mut fastest = f64::INFINITY;
    costs.retain(|own| {
        let is_faster = own.per_query < fastest;
        fastest = fastest.min(own.per_query);
        is_faster
    });
    costs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::results::tests::{format_1, list_of, measured};

    fn list(lines: &[(&str, f64, f64)]) -> ListResult {
        let row = |&(solver, set_up, per_query)| (solver, set_up, measured(per_query));
        list_of("list", lines.iter().map(row))
    }

    #[test]
    fn the_frontier_holds_those_that_nothing_beats_on_both() {
        let list = list(&[
            ("a", 1.0, 9.0),
            ("b", 1.0, 5.0),
            ("c", 2.0, 6.0),
            ("d", 3.0, 1.0),
        ]);
        let joined = frontier(&costs(&list), |cost| cost.set_up);
        assert_eq!(
            Vec::from_iter(joined.iter().map(|own| own.solver)),
            ["b", "d"]
        );
    }

    #[test]
    fn each_side_of_a_duel_is_the_best_for_that_many_queries() {
        let ours = [("plain", 0.0, 4.0), ("index", 1e4, 1.0), ("auto", 0.0, 0.1)];
        let mut list = list(&[&ours[..], &[("peer", 0.0, 2.0)]].concat());
        list.solvers[3].peer = true;
        let [.., (_, Some(one)), _, (_, Some(million))] = Duel::all(&list) else {
            panic!()
        };
        assert_eq!((one.best.solver, one.ratio()), ("plain", 0.5));
        assert_eq!(
            (million.best.solver, million.ratio()),
            ("index", 2e6 / 1.01e6)
        );
    }

    #[test]
    fn a_crossing_lies_between_the_two_lists() {
        let row = |words, astar| SeriesRow {
            words,
            query_seconds: vec![("astar".to_owned(), astar), ("bfs".to_owned(), 2.0)],
            ..format_1().growth.remove(0)
        };
        let series = [row(16, 4.0), row(64, 1.0)];
        let [only] = &crossings(&series)[..] else {
            panic!()
        };
        assert_eq!(
            (only.winner, only.density, only.seconds),
            ("astar", 0.125, 2.0)
        );
    }

    fn winners(lines: &[(&str, f64, f64)]) -> Vec<String> {
        let list = list(lines);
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

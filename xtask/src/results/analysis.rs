//! Figures derived from the recorded ones.

use word_ladder_benches::{AUTO, PLAIN_SOLVE};

use super::table::{bytes, seconds};
use super::{
    Estimate, ListResult, Outcome, Payback, Results, Row, ScalingRow, SeriesRow, SolverResult,
    Spread, Timing, Workload, WorkloadFacts,
};
use crate::solvers::is_named;

/// A set-up counts as cheaper than another only below this share of it; less is noise.
const CLEARLY_CHEAPER: f64 = 0.8;

impl Workload {
    /// Its name in a result file.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Connected => "connected",
            Self::Common => "common",
            Self::Any => "any",
            Self::File => "file",
        }
    }

    /// A heading for tables and charts.
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Connected => "pairs in the largest component",
            Self::Common => "pairs of common words",
            Self::Any => "any pairs of one length",
            Self::File => "pairs from the file",
        }
    }
}

impl Row {
    pub(crate) fn timing(&self) -> Option<&Timing> {
        match &self.outcome {
            Outcome::Measured(timing) => Some(timing),
            _ => None,
        }
    }
}

impl Timing {
    /// A query was cut off, so the true figures are higher.
    pub(crate) fn at_least(&self) -> bool {
        !self.cut_blocks.is_empty()
    }

    pub(crate) fn relative_estimate(&self) -> Estimate {
        Estimate {
            value: self.relative,
            interval: self.relative_interval,
        }
    }
}

impl SolverResult {
    /// The words expanded in one of its rows, if they compare with the other solvers'.
    pub(crate) fn expanded(&self, timing: &Timing) -> Option<f64> {
        let is_uncounted = self.solver == PLAIN_SOLVE || (self.peer && timing.expanded == 0.0);
        (!is_uncounted && !timing.too_few_to_count).then_some(timing.expanded)
    }

    /// Why one of its rows has no figures: in a few words, and in full.
    pub(crate) fn excuse(&self, row: &Row) -> Option<(&'static str, String)> {
        let reason = match row.outcome {
            Outcome::Measured(_) => return None,
            Outcome::OverBudget { budget_seconds } => {
                let why = format!("did not finish within {}", seconds(budget_seconds));
                return Some(("over budget", why));
            }
            Outcome::Refused { ref reason } => reason.clone(),
            Outcome::IndexTooLarge {
                projected_bytes,
                budget_bytes,
            } => {
                let [needs, may] = [projected_bytes, budget_bytes].map(|size| bytes(size as f64));
                format!("the index would take about {needs}, and may take {may}")
            }
        };
        // No outside library declines a list: it is our code around it that does.
        Some(match self.peer {
            true => (
                "over our cap",
                format!("was not run, by a cap of ours: {reason}"),
            ),
            false => ("refused", format!("refused: {reason}")),
        })
    }

    pub(crate) fn row(&self, workload: Workload) -> Option<&Row> {
        self.rows.iter().find(|row| row.workload == workload)
    }
}

impl ListResult {
    pub(crate) fn solver(&self, name: &str) -> Option<&SolverResult> {
        self.solvers.iter().find(|result| result.solver == name)
    }

    /// The workload that stands for the list.
    pub(crate) fn main_workload(&self) -> Workload {
        let first = self.workloads.first();
        first.map_or(Workload::Connected, |facts| facts.workload)
    }

    pub(crate) fn facts(&self, workload: Workload) -> Option<&WorkloadFacts> {
        self.workloads.iter().find(|own| own.workload == workload)
    }

    /// Everything paid before the first query: the graph, if used, and the solver's own index.
    pub(crate) fn set_up_seconds(&self, solver: &SolverResult, row: &Row) -> f64 {
        if !solver.uses_graph {
            return row.index_seconds;
        }
        let part = self.facts(row.workload).and_then(|own| own.graph_seconds);
        part.unwrap_or(self.graph_seconds.median) + row.index_seconds
    }

    /// The cost of each solver that finished.
    pub(crate) fn costs(&self, workload: Workload) -> Vec<Cost<'_>> {
        let costs = self.solvers.iter().filter_map(|solver| {
            let row = solver.row(workload)?;
            let timing = row.timing()?;
            Some(Cost {
                solver: &solver.solver,
                set_up: self.set_up_seconds(solver, row),
                per_query: timing.mean_seconds,
                relative: timing.relative_estimate(),
                bytes: timing.peak_bytes as f64,
                peer: solver.peer,
                at_least: timing.at_least(),
            })
        });
        costs.collect()
    }

    /// Works out when each solver overtakes the fastest of our strategies with a cheaper set-up.
    pub(crate) fn add_paybacks(&mut self, workload: Workload) {
        let costs = self.costs(workload);
        let payback = |solver: &SolverResult| {
            let own = (costs.iter()).find(|cost| cost.solver == solver.solver && !cost.at_least)?;
            let rival = (costs.iter())
                .filter(|rival| rival.is_strategy() && rival.set_up < own.set_up * CLEARLY_CHEAPER)
                .min_by(|a, b| a.per_query.total_cmp(&b.per_query))?;
            (rival.per_query > own.per_query && !own.ties_with(rival)).then(|| Payback {
                queries: own.overtakes(rival).ceil() as u64,
                against: rival.solver.to_owned(),
            })
        };
        let paybacks = Vec::from_iter(self.solvers.iter().map(payback));
        for (solver, payback) in self.solvers.iter_mut().zip(paybacks) {
            if let Some(Outcome::Measured(own)) = solver.rows.last_mut().map(|row| &mut row.outcome)
            {
                own.payback = payback;
            }
        }
    }
}

impl SeriesRow {
    /// The share of the possible words that the list holds.
    pub(crate) fn density(&self) -> f64 {
        self.words as f64 / (self.alphabet as f64).powi(self.letters as i32)
    }

    /// A solver's set-up and mean query.
    pub(crate) fn seconds(&self, solver: &str) -> [Option<f64>; 2] {
        [&self.set_up_seconds, &self.query_seconds]
            .map(|times| Some(times.iter().find(|(name, _)| name == solver)?.1))
    }

    /// Those that any row of a series has timed.
    pub(crate) fn solvers(series: &[Self]) -> Vec<&str> {
        let timed = series.iter().flat_map(|row| &row.query_seconds);
        distinct(timed.map(|(solver, _)| solver.as_str()))
    }
}

/// A solver's total time on a list, as a straight line in the number of queries.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cost<'r> {
    pub solver: &'r str,
    pub set_up: f64,
    pub per_query: f64,
    pub relative: Estimate,
    pub bytes: f64,
    pub peer: bool,
    /// `per_query` is a lower bound.
    pub at_least: bool,
}

impl Cost<'_> {
    pub(crate) fn total(&self, queries: f64) -> f64 {
        self.set_up + self.per_query * queries
    }

    /// The number of queries at which the two lines cross.
    pub(crate) fn overtakes(&self, rival: &Self) -> f64 {
        (self.set_up - rival.set_up) / (rival.per_query - self.per_query)
    }

    /// Whether the measurement shows no difference in time per query.
    pub(crate) fn ties_with(&self, rival: &Self) -> bool {
        let intervals = self.relative.interval.zip(rival.relative.interval);
        intervals.is_some_and(|(own, other)| own.overlaps(other))
    }

    /// One of our own searches, with a true time: no peer, nor `auto`, which only picks among the
    /// others, nor plain `solve`.
    pub(crate) fn is_strategy(&self) -> bool {
        !(self.peer || self.at_least || is_named(self.solver, AUTO) || self.solver == PLAIN_SOLVE)
    }
}

/// In order of first appearance.
pub(crate) fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = std::collections::HashSet::new();
    names.filter(|&name| seen.insert(name)).collect()
}

impl Results {
    /// The seconds of this row's work on one thread, and how many times faster the row was.
    pub(crate) fn speed_up(&self, row: &ScalingRow) -> Option<(f64, Estimate)> {
        let alone = (self.scaling.iter())
            .find(|other| (&other.list, &other.work, other.threads) == (&row.list, &row.work, 1))?;
        let of_medians = Spread::of([alone.seconds.median / row.seconds.median]);
        let speed_up = row.speed_up.unwrap_or(of_medians);
        Some((alone.seconds.median, speed_up.estimate()))
    }
}

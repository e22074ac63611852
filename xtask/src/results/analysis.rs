//! Figures derived from the recorded ones.

use super::{
    Estimate, ListResult, Outcome, Results, Row, ScalingRow, SolverResult, Spread, Timing, Workload,
};

/// The row of `word-ladder solve` without `--solver`, which also picks the commonest words.
pub(crate) const PLAIN_SOLVE: &str = "plain-solve";

impl Workload {
    /// Its name in a result file.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Connected => "connected",
            Self::Any => "any",
            Self::File => "file",
        }
    }

    /// A heading for tables and charts.
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Connected => "pairs in the largest component",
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
        (self.solver != PLAIN_SOLVE && !timing.too_few_to_count).then_some(timing.expanded)
    }

    pub(crate) fn row(&self, workload: Workload) -> Option<&Row> {
        self.rows.iter().find(|row| row.workload == workload)
    }
}

impl ListResult {
    pub(crate) fn solver(&self, name: &str) -> Option<&SolverResult> {
        self.solvers.iter().find(|result| result.solver == name)
    }

    /// Everything paid before the first query: the graph, if used, and the solver's own index.
    pub(crate) fn set_up_seconds(&self, solver: &SolverResult, row: &Row) -> f64 {
        if !solver.uses_graph {
            return row.index_seconds;
        }
        let facts = self
            .workloads
            .iter()
            .find(|facts| facts.workload == row.workload);
        let part = facts.and_then(|facts| facts.graph_seconds);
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
            })
        });
        costs.collect()
    }
}

/// A solver's total time on a list, as a straight line in the number of queries.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cost<'r> {
    pub solver: &'r str,
    pub set_up: f64,
    pub per_query: f64,
    pub relative: Estimate,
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

    /// False for `auto`, which only picks among the others, and for plain `solve`.
    pub(crate) fn is_strategy(&self) -> bool {
        !["auto", PLAIN_SOLVE].contains(&self.solver)
    }
}

/// One solver over all the lists.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rank<'r> {
    pub solver: &'r str,
    /// Its figure on each list that it finished.
    pub figures: Vec<Estimate>,
    pub unfinished: Vec<&'r str>,
}

impl Rank<'_> {
    pub(crate) fn geometric_mean(&self) -> Option<Estimate> {
        (!self.figures.is_empty()).then(|| Estimate::geometric_mean(&self.figures))
    }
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

    /// The solvers, best first: by the number of lists that they did not finish, and then by the
    /// geometric mean of `figure` over the others.
    pub(crate) fn ranking(
        &self,
        workload: Workload,
        figure: fn(&Cost) -> Estimate,
    ) -> Vec<Rank<'_>> {
        let solvers = self.lists.iter().take(1).flat_map(|list| &list.solvers);
        let mut ranks = Vec::from_iter(solvers.map(|result| Rank {
            solver: &result.solver,
            figures: Vec::new(),
            unfinished: Vec::new(),
        }));
        for list in &self.lists {
            let costs = list.costs(workload);
            let was_run = |rank: &&mut Rank| {
                let result = list.solver(rank.solver);
                result.is_some_and(|result| result.row(workload).is_some())
            };
            for rank in ranks.iter_mut().filter(was_run) {
                match costs.iter().find(|cost| cost.solver == rank.solver) {
                    Some(cost) => rank.figures.push(figure(cost)),
                    None => rank.unfinished.push(&list.name),
                }
            }
        }
        ranks.retain(|rank| rank.figures.len() + rank.unfinished.len() > 0);
        let mean = |rank: &Rank| rank.geometric_mean().map_or(0.0, |mean| mean.value);
        ranks.sort_by(|a, b| {
            let fewer_unfinished = a.unfinished.len().cmp(&b.unfinished.len());
            fewer_unfinished.then(mean(a).total_cmp(&mean(b)))
        });
        ranks
    }
}

//! Figures derived from the recorded ones.

use super::{ListResult, Outcome, Results, Row, SolverResult, Timing, Workload};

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

impl SolverResult {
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
        let graph = if solver.uses_graph {
            self.graph_seconds.median
        } else {
            0.0
        };
        graph + row.index_seconds
    }
}

/// Solvers in order of a geometric mean, best first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Ranking {
    /// The lists that every solver finished; only these count.
    pub lists: Vec<String>,
    pub ranks: Vec<Rank>,
}

/// One solver's cost as a multiple of the best on each list.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rank {
    pub solver: String,
    pub geometric_mean: f64,
    /// On its best list and on its worst.
    pub min: f64,
    pub max: f64,
}

/// Shorter set-ups count as this long: a ratio to almost nothing would be noise.
const SHORTEST_SET_UP: f64 = 1e-3;

impl Results {
    /// Ranks the solvers by time per query.
    pub(crate) fn search_ranking(&self, workload: Workload) -> Ranking {
        self.ranking(workload, |_, _, row| Some(row.timing()?.relative))
    }

    /// Ranks the solvers by set-up time.
    pub(crate) fn set_up_ranking(&self, workload: Workload) -> Ranking {
        self.ranking(workload, |list, solver, row| {
            row.timing()?;
            Some(list.set_up_seconds(solver, row).max(SHORTEST_SET_UP))
        })
    }

    fn ranking(
        &self,
        workload: Workload,
        cost: impl Fn(&ListResult, &SolverResult, &Row) -> Option<f64>,
    ) -> Ranking {
        let Some(fullest) = self.lists.iter().max_by_key(|list| list.solvers.len()) else {
            return Ranking::default();
        };
        let names = || fullest.solvers.iter().map(|result| &result.solver);
        let multiples_of_best = |list: &ListResult| {
            let costs = names().map(|name| {
                let solver = list.solver(name)?;
                cost(list, solver, solver.row(workload)?)
            });
            let costs: Vec<f64> = costs.collect::<Option<_>>()?;
            let best = costs.iter().copied().reduce(f64::min)?;
            let multiples: Vec<f64> = costs.iter().map(|cost| cost / best).collect();
            Some((list.name.clone(), multiples))
        };
        let (lists, table): (Vec<_>, Vec<_>) =
            self.lists.iter().filter_map(multiples_of_best).unzip();
        if lists.is_empty() {
            return Ranking::default();
        }
        let rank = |(column, solver): (usize, &String)| {
            let multiples = || table.iter().map(|row| row[column]);
            Rank {
                solver: solver.clone(),
                geometric_mean: (multiples().map(f64::ln).sum::<f64>() / table.len() as f64).exp(),
                min: multiples().fold(f64::INFINITY, f64::min),
                max: multiples().fold(0.0, f64::max),
            }
        };
        let mut ranks: Vec<Rank> = names().enumerate().map(rank).collect();
        ranks.sort_by(|a, b| a.geometric_mean.total_cmp(&b.geometric_mean));
        Ranking { lists, ranks }
    }
}

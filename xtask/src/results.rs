//! What a benchmark run records. Times are in seconds and sizes in bytes.
//!
//! A result file must open in every later release. So a field is never renamed, removed or given
//! a new meaning, and one that is added has a default; the test on `results/format-1.json` holds
//! us to that.

mod analysis;
mod file;
mod statistics;
pub(crate) mod table;
pub(crate) mod tables;
#[cfg(test)]
pub(crate) mod tests;

use serde::{Deserialize, Serialize};

pub(crate) use analysis::{Cost, PLAIN_SOLVE};
pub(crate) use file::{FORMAT, RunFile};
pub(crate) use statistics::{Estimate, Interval, Spread};
pub(crate) use table::Table;

/// One run of `cargo xtask bench`, finished or not.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Results {
    /// The version of this format; see [`FORMAT`].
    pub format: u32,
    /// False if the run was interrupted or failed: the rows present are still good.
    pub finished: bool,
    pub run: Run,
    pub lists: Vec<ListResult>,
    pub growth: Vec<GrowthRow>,
    pub scaling: Vec<ScalingRow>,
    /// Filled by `--peers` and `--against`.
    pub comparisons: Vec<Comparison>,
    #[serde(default)]
    pub traced: Option<TracedPair>,
}

/// Where, when and how the figures were taken.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run {
    /// RFC 3339, in UTC.
    pub started: String,
    pub seconds: f64,
    /// The options after `cargo xtask bench`.
    pub arguments: Vec<String>,
    pub seed: u64,
    pub threads: usize,
    pub quick: bool,
    pub cpu: String,
    pub cores: usize,
    pub memory_bytes: u64,
    pub os: String,
    /// Name and version: the compiler, this workspace and the peers.
    pub versions: Vec<(String, String)>,
    /// Ends in `-dirty` if tracked files had changed; `None` outside a Git checkout.
    pub commit: Option<String>,
}

/// One word list, and every solver on it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ListResult {
    /// May be a user's file name.
    pub name: String,
    /// As `--moves` takes them.
    pub moves: String,
    pub words: u64,
    pub links: u64,
    pub components: u64,
    pub largest_component: u64,
    /// From a dictionary to the graph of every word length.
    pub graph_seconds: Spread,
    pub workloads: Vec<WorkloadFacts>,
    pub solvers: Vec<SolverResult>,
}

/// How the pairs were chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Workload {
    /// Both words in the largest component, so there is always a ladder.
    Connected,
    /// Any two words of one length: on a real list, mostly no ladder.
    Any,
    /// The pairs of `--pairs FILE`.
    File,
}

/// The pairs of one workload. A slow solver answers only some of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WorkloadFacts {
    pub workload: Workload,
    pub pairs: usize,
    /// Those over which the words expanded are averaged.
    #[serde(default)]
    pub common_pairs: Option<usize>,
    /// Linking only the word lengths of these pairs, if that is less than the whole graph.
    #[serde(default)]
    pub graph_seconds: Option<f64>,
    /// Pairs that the component labels showed to have no ladder, with no search.
    pub settled_by_components: usize,
    /// Words in the mean ladder, over the pairs that have one.
    pub mean_length: f64,
}

/// One solver on one list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SolverResult {
    pub solver: String,
    /// Whether its set-up includes the graph.
    pub uses_graph: bool,
    /// One for each workload of the list.
    pub rows: Vec<Row>,
}

/// One solver on one workload.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Row {
    pub workload: Workload,
    /// Creating the solver and preparing its own index for these pairs (or giving up).
    pub index_seconds: f64,
    pub outcome: Outcome,
}

/// How a row ended. A wrong answer is not an outcome: it stops the run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "status", rename_all = "kebab-case")]
pub(crate) enum Outcome {
    Measured(Timing),
    /// The index, or a query, did not finish in the time allowed.
    OverBudget {
        budget_seconds: f64,
    },
    IndexTooLarge {
        projected_bytes: u64,
        budget_bytes: u64,
    },
}

/// Time per query, over `samples` pairs of a workload.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Timing {
    pub samples: usize,
    pub mean_seconds: f64,
    pub median_seconds: f64,
    /// Needs 100 samples.
    pub p99_seconds: Option<f64>,
    /// Standard error of the mean, as a fraction of it; needs two samples.
    pub mean_error: Option<f64>,
    /// Words expanded by the mean query, over [`WorkloadFacts::common_pairs`] if that is given.
    pub expanded: f64,
    /// It answered so few pairs that `expanded` is over its own, and compares with no other row.
    #[serde(default)]
    pub too_few_to_count: bool,
    /// Most heap in use at once: dictionary, graph if used, index and scratch space.
    pub peak_bytes: u64,
    /// Time as a multiple of the fastest solver's, over the pairs that both answered.
    pub relative: f64,
    #[serde(default)]
    pub relative_interval: Option<Interval>,
    /// For each round, the time of its first 1, 2, 4… pairs. With these, two runs can be compared
    /// on the pairs that both reached.
    #[serde(default)]
    pub round_nanoseconds: Vec<Vec<u64>>,
    /// Queries after which the set-up has paid for itself; `None` if it never does, or no
    /// solver has a cheaper one.
    pub payback: Option<Payback>,
}

/// When a costlier set-up overtakes the fastest solver that does without it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Payback {
    pub queries: u64,
    pub against: String,
}

/// One size in a series of random lists over `acgt`, all equally dense.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GrowthRow {
    pub words: u64,
    pub letters: usize,
    pub links: u64,
    /// From words in memory to the finished graph.
    pub build_seconds: Spread,
    /// Heap held by the dictionary and the finished graph.
    pub bytes: u64,
    /// Solver and mean time per connected pair, over the same pairs.
    pub query_seconds: Vec<(String, f64)>,
}

/// One piece of work on one number of threads.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ScalingRow {
    pub list: String,
    /// `graph build`, `parallel queries` or `parallel sweep`.
    pub work: String,
    pub threads: usize,
    pub seconds: Spread,
    /// Over one thread, round by round.
    #[serde(default)]
    pub speed_up: Option<Spread>,
}

/// How each solver searched for one ladder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TracedPair {
    pub start: String,
    pub end: String,
    pub steps: usize,
    pub searches: Vec<TracedSearch>,
}

/// The number of words that a solver expanded at each depth from either end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TracedSearch {
    pub solver: String,
    pub from_start: Vec<usize>,
    pub from_end: Vec<usize>,
}

/// One figure of ours beside a peer's, a control's or a limit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Comparison {
    /// The name that `--only` takes.
    pub section: String,
    pub list: String,
    pub work: String,
    /// Empty if `value` stands alone.
    pub against: String,
    /// The medians behind a ratio of times.
    pub ours_seconds: Option<f64>,
    pub theirs_seconds: Option<f64>,
    /// Over the interleaved rounds.
    pub value: Spread,
    pub unit: Unit,
    /// A floor for [`Unit::TimesFaster`], a ceiling for the other units.
    pub target: Option<f64>,
    /// Whether the target was reached, counting any allowance that `note` names.
    pub met: Option<bool>,
    /// Sample sizes, extrapolations and the like.
    pub note: String,
}

/// What a [`Comparison`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Unit {
    /// Theirs over ours.
    TimesFaster,
    /// Ours over theirs.
    TimesAsMuch,
    Bytes,
    Seconds,
}

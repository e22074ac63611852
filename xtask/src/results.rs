//! What a benchmark run records. Times are in seconds and sizes in bytes.
//!
//! A result file must open in every later release. So a field is never renamed or given a new
//! meaning, and one that is added is optional or has a default; the tests on
//! `results/format-*.json` hold us to that.

pub(crate) mod advice;
mod analysis;
mod file;
mod statistics;
pub(crate) mod table;
pub(crate) mod tables;
#[cfg(test)]
pub(crate) mod tests;

use serde::{Deserialize, Serialize};

pub(crate) use analysis::{Cost, distinct};
pub(crate) use file::FORMAT;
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
    /// Equally dense lists of rising size.
    pub growth: Vec<SeriesRow>,
    /// Lists of one alphabet and word length, and rising density.
    #[serde(default)]
    pub density: Vec<SeriesRow>,
    pub scaling: Vec<ScalingRow>,
    /// Filled by `--against`; in older files also by sections that `cargo bench` has now.
    pub comparisons: Vec<Comparison>,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Workload {
    /// Both words in the largest component, so there is always a ladder.
    Connected,
    /// Two common words that a ladder joins, on a list with commonness.
    Common,
    /// Any two words of one length: on a real list, mostly no ladder.
    Any,
    /// The pairs of `--pairs FILE`.
    #[value(skip)]
    File,
}

/// The pairs of one workload. A slow solver answers only some of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WorkloadFacts {
    pub workload: Workload,
    pub pairs: usize,
    /// In older files: the words expanded are over so many pairs, which every solver was given.
    pub common_pairs: Option<usize>,
    /// Linking only the word lengths of these pairs. Without it, the whole graph's time holds.
    pub graph_seconds: Option<f64>,
    /// The most time that any solver had for its set-up...
    pub set_up_limit: Option<f64>,
    /// ...and for one query. `None` without a limit, and in older files.
    pub query_limit: Option<f64>,
    /// Pairs that the component labels showed to have no ladder, with no search.
    pub settled_by_components: usize,
    /// Words in the mean ladder, over the pairs that have one.
    pub mean_length: f64,
    /// The same for each block of pairs; 0 where none has a ladder.
    #[serde(default)]
    pub block_lengths: Vec<f64>,
}

/// One solver on one list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SolverResult {
    pub solver: String,
    /// Whether it was given the graph, whose linking is then added to its set-up.
    pub uses_graph: bool,
    /// It is an outside library's search.
    #[serde(default)]
    pub peer: bool,
    /// It finds a ladder's length, but not its words.
    #[serde(default)]
    pub length_only: bool,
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
    Measured(Box<Timing>),
    /// The set-up, or in format 1 a query, did not finish in the time allowed.
    OverBudget {
        budget_seconds: f64,
    },
    /// The solver declined the list.
    Refused {
        reason: String,
    },
    /// The one refusal of format 1.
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
    /// The mean over the pairs that every solver was given.
    pub shared_seconds: Option<f64>,
    /// The mean in each block of pairs, from the shortest ladders to the longest.
    #[serde(default)]
    pub block_seconds: Vec<f64>,
    /// The blocks in which a query was cut off. If there are any, the figures are lower bounds.
    #[serde(default)]
    pub cut_blocks: Vec<usize>,
    /// Words expanded by the mean query, over [`WorkloadFacts::common_pairs`] if that is given.
    pub expanded: f64,
    /// As `mean_error`, for the words expanded.
    pub expanded_error: Option<f64>,
    /// In format 1: it answered so few pairs that `expanded` compares with no other row.
    #[serde(default)]
    pub too_few_to_count: bool,
    /// Most heap in use at once: dictionary, graph if used, index and scratch space.
    pub peak_bytes: u64,
    /// Time as a multiple of the fastest solver's, over the pairs that both answered.
    pub relative: f64,
    pub relative_interval: Option<Interval>,
    /// For each block, the time of its first 1, 2, 4… pairs. With these, two runs can be compared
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

/// One in a series of random lists.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SeriesRow {
    pub words: u64,
    pub letters: usize,
    /// The number of different letters.
    #[serde(default = "dna_alphabet")]
    pub alphabet: usize,
    pub links: u64,
    /// From words in memory to the finished graph.
    pub build_seconds: Spread,
    /// Heap held by the dictionary and the finished graph.
    pub bytes: u64,
    /// Solver and mean time per connected pair.
    pub query_seconds: Vec<(String, f64)>,
    /// Solver and set-up.
    #[serde(default)]
    pub set_up_seconds: Vec<(String, f64)>,
}

fn dna_alphabet() -> usize {
    4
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

/// One figure of ours beside another tool's or a control's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Comparison {
    /// `against`, or the name of a section that older releases had.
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

//! The main section: every solver on every workload of one list.

use anyhow::{Context, Result, ensure};
use word_ladder::{Moves, Plan, Query, SolverEntry, SolverOptions};

use super::heap::Watch;
use super::pairs::{Case, queries};
use super::row::{Samples, prepare};
use super::session::{Budget, Session};
use super::subject::{Largest, Subject};
use super::timing::{Rounds, timed};
use crate::results::{
    ListResult, Outcome, Payback, Row, SolverResult, Workload, WorkloadFacts, tables,
};

type Workloads = Vec<(Workload, Vec<Case>)>;

pub(super) fn run(
    session: &mut Session,
    subject: &Subject,
    entries: &[SolverEntry],
    own_pairs: Option<&[Query]>,
) -> Result<()> {
    session.step("building the graph");
    let builds = Rounds::run(session.budget, |_| Ok([subject.time_graph()?]))?;
    session.step("finding the answers to check against");
    let workloads = workloads(session, subject, own_pairs)?;
    let counts = subject.graph.stats()?.total();
    let mut list = ListResult {
        name: subject.list.name().to_owned(),
        moves: if subject.list.moves() == Moves::Edit {
            "edit"
        } else {
            "change"
        }
        .to_owned(),
        words: counts.words,
        links: counts.links,
        components: counts.components,
        largest_component: counts.largest_component,
        graph_seconds: builds.column(0),
        workloads: workloads
            .iter()
            .map(|(workload, cases)| facts(subject, *workload, cases))
            .collect(),
        solvers: Vec::new(),
    };

    let place = session.results().lists.len();
    let mut times = Vec::new();
    for entry in entries {
        session.step(entry.name());
        let (result, own_times) = measure(session.budget, subject, entry, &workloads)
            .with_context(|| format!("solver {}", entry.name()))?;
        list.solvers.push(result);
        times.push(own_times);
        for column in 0..workloads.len() {
            let times: Vec<&[f64]> = times.iter().map(|own| own[column].as_slice()).collect();
            relate(&mut list, column, &times);
        }
        session.record(|results| {
            results.lists.truncate(place);
            results.lists.push(list.clone());
        })?;
    }
    session.print(tables::solvers(&list))
}

fn workloads(
    session: &Session,
    subject: &Subject,
    own_pairs: Option<&[Query]>,
) -> Result<Workloads> {
    let graph = &subject.graph;
    if let Some(pairs) = own_pairs {
        let mut usable = pairs.to_vec();
        usable.retain(|query| graph.apply_rules(query).is_ok());
        if let Some((query, error)) = pairs
            .iter()
            .find_map(|query| Some((query, graph.apply_rules(query).err()?)))
        {
            let example = format!("{:?} to {:?}: {error}", query.start(), query.end());
            ensure!(!usable.is_empty(), "no pair can be used, such as {example}");
            session.note(format_args!(
                "{} of the pairs are left out, such as {example}",
                pairs.len() - usable.len()
            ));
        }
        return Ok(vec![(Workload::File, Case::solve_all(graph, usable)?)]);
    }
    let (count, mut rng) = (session.budget.pairs, session.rng());
    let mut workloads = Vec::new();
    if let Some(largest) = Largest::of(graph)? {
        workloads.push((
            Workload::Connected,
            Case::solve_all(graph, largest.pairs(count, &mut rng))?,
        ));
    }
    workloads.push((
        Workload::Any,
        Case::solve_all(graph, subject.any_pairs(count, &mut rng)?)?,
    ));
    Ok(workloads)
}

fn facts(subject: &Subject, workload: Workload, cases: &[Case]) -> WorkloadFacts {
    let settled = |case: &&Case| matches!(subject.graph.plan(&case.query), Ok(Plan::Settled(None)));
    let ladders = cases.iter().filter(|case| case.length > 0).count();
    let words: usize = cases.iter().map(|case| case.length).sum();
    WorkloadFacts {
        workload,
        pairs: cases.len(),
        settled_by_components: cases.iter().filter(settled).count(),
        mean_length: words as f64 / ladders.max(1) as f64,
    }
}

/// One solver's rows, and the time of each query behind them. The solver keeps its index from one
/// workload to the next, so set-up time and memory are running totals.
fn measure(
    budget: Budget,
    subject: &Subject,
    entry: &SolverEntry,
    workloads: &Workloads,
) -> Result<(SolverResult, Vec<Vec<f64>>)> {
    // Allocated ahead, so as not to count as the solver's memory.
    let mut ledgers: Vec<(Vec<Query>, Samples)> = workloads
        .iter()
        .map(|(_, cases)| (queries(cases), Samples::with_room(cases.len())))
        .collect();
    let watch = Watch::start();
    let (mut solver, mut index_seconds) =
        timed(|| entry.create(&subject.graph, &SolverOptions::default()));
    let mut rows = Vec::new();
    for ((workload, cases), (queries, samples)) in workloads.iter().zip(&mut ledgers) {
        let allowed = budget.index.as_secs_f64();
        let (gave_up, seconds) = prepare(&mut *solver, queries, allowed - index_seconds)?;
        index_seconds += seconds;
        let outcome = match gave_up {
            Some(Outcome::OverBudget { .. }) => Outcome::OverBudget {
                budget_seconds: allowed,
            },
            Some(outcome) => outcome,
            None => {
                samples.take(&subject.graph, &mut *solver, cases, budget)?;
                let beside_dictionary = if entry.uses_graph() {
                    (subject.graph_bytes + watch.peak()).max(subject.graph_peak_bytes)
                } else {
                    watch.peak()
                };
                let over_budget = Outcome::OverBudget {
                    budget_seconds: budget.query.as_secs_f64(),
                };
                samples
                    .timing(subject.dictionary_bytes + beside_dictionary)
                    .map_or(over_budget, Outcome::Measured)
            }
        };
        rows.push(Row {
            workload: *workload,
            index_seconds,
            outcome,
        });
    }
    let result = SolverResult {
        solver: entry.name().to_owned(),
        uses_graph: entry.uses_graph(),
        rows,
    };
    let times = ledgers.into_iter().map(|(_, samples)| samples.seconds);
    Ok((result, times.collect()))
}

/// A set-up counts as cheaper than another only below this share of it; less is noise.
const CLEARLY_CHEAPER: f64 = 0.8;

/// Fills in the figures that set one workload's rows against each other. `times` holds each
/// solver's seconds for the pairs it answered.
fn relate(list: &mut ListResult, column: usize, times: &[&[f64]]) {
    let total = |times: &[f64]| times.iter().sum::<f64>();
    // The yardstick must have answered every pair that any other did.
    let most = times.iter().map(|times| times.len()).max().unwrap_or(0);
    let complete = times.iter().filter(|times| times.len() == most);
    let Some(best) = complete.min_by(|a, b| total(a).total_cmp(&total(b))) else {
        return;
    };

    struct Cost {
        index: usize,
        set_up: f64,
        relative: f64,
    }
    let costs: Vec<Cost> = (list.solvers.iter().zip(times).enumerate())
        .filter(|(_, (_, times))| !times.is_empty())
        .map(|(index, (solver, times))| Cost {
            index,
            set_up: list.set_up_seconds(solver, &solver.rows[column]),
            relative: total(times) / total(&best[..times.len()]),
        })
        .collect();
    for own in &costs {
        let rival = (costs.iter())
            .filter(|rival| rival.set_up < own.set_up * CLEARLY_CHEAPER)
            .min_by(|a, b| a.relative.total_cmp(&b.relative));
        let payback = rival
            .filter(|rival| rival.relative > own.relative)
            .map(|rival| {
                let saved_per_query = (rival.relative - own.relative) * total(best) / most as f64;
                Payback {
                    queries: ((own.set_up - rival.set_up) / saved_per_query).ceil() as u64,
                    against: list.solvers[rival.index].solver.clone(),
                }
            });
        if let Outcome::Measured(timing) = &mut list.solvers[own.index].rows[column].outcome {
            (timing.relative, timing.payback) = (own.relative, payback);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::results::Timing;

    fn related(solvers: &[(&str, f64, &[f64])]) -> Vec<Timing> {
        let result = |&(name, index_seconds, _): &(&str, f64, &[f64])| SolverResult {
            solver: name.to_owned(),
            uses_graph: false,
            rows: vec![Row {
                workload: Workload::Any,
                index_seconds,
                outcome: Outcome::Measured(Timing::default()),
            }],
        };
        let mut list = ListResult {
            solvers: solvers.iter().map(result).collect(),
            ..ListResult::default()
        };
        let times: Vec<&[f64]> = solvers.iter().map(|solver| solver.2).collect();
        relate(&mut list, 0, &times);
        list.solvers
            .iter()
            .map(|solver| solver.rows[0].timing().unwrap().clone())
            .collect()
    }

    #[test]
    fn a_slow_solver_is_compared_on_the_pairs_it_answered() {
        let timings = related(&[("slow", 0.0, &[3.0]), ("fast", 0.0, &[1.0, 50.0, 50.0])]);
        assert_eq!((timings[0].relative, timings[1].relative), (3.0, 1.0));
    }

    #[test]
    fn an_index_pays_back_against_the_fastest_solver_without_it() {
        let timings = related(&[
            ("slow", 0.0, &[9.0]),
            ("search", 10.0, &[3.0]),
            ("index", 110.0, &[1.0]),
            ("useless", 500.0, &[2.0]),
        ]);
        let paybacks: Vec<_> = timings
            .iter()
            .map(|timing| {
                timing
                    .payback
                    .as_ref()
                    .map(|payback| (payback.queries, payback.against.as_str()))
            })
            .collect();
        assert_eq!(
            paybacks,
            [None, Some((2, "slow")), Some((50, "search")), None]
        );
    }
}

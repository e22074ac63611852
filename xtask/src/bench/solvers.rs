//! The main section: every solver on every workload of one list.

use anyhow::{Result, ensure};
use word_ladder::{Plan, Query, SolverEntry, SolverOptions};

use super::paired::{self, Ask, Contender, Samples};
use super::pairs::Case;
use super::session::Session;
use super::subject::{Largest, Subject};
use super::timing::Rounds;
use crate::results::{
    ListResult, Outcome, Payback, Row, SolverResult, Timing, Workload, WorkloadFacts, tables,
};

/// With this share of the words in one component, any pairs are pairs in that component.
const NEARLY_ALL: f64 = 0.99;

pub(super) fn run(
    session: &mut Session,
    subject: &Subject,
    entries: &[SolverEntry],
    own_pairs: Option<&[Query]>,
) -> Result<()> {
    let (graph, budget) = (&subject.graph, session.budget);
    session.step("building the graph");
    let builds = Rounds::in_turns(budget, 1, |_, _| subject.time_linking(graph.moves()))?;
    let counts = graph.stats()?.total();
    let no_rows = |entry: &SolverEntry| SolverResult {
        solver: entry.name().to_owned(),
        uses_graph: entry.uses_graph(),
        rows: Vec::new(),
    };
    let mut list = ListResult {
        name: subject.list.name().to_owned(),
        moves: graph.moves().to_string(),
        words: counts.words,
        links: counts.links,
        components: counts.components,
        largest_component: counts.largest_component,
        graph_seconds: builds.column(0),
        workloads: Vec::new(),
        solvers: entries.iter().map(no_rows).collect(),
    };

    // A solver keeps its index from one workload to the next, so set-up time and memory are
    // running totals. One that gave up stays out: any pairs include those that it could not do.
    let create = |entry| Contender::new(entry, graph, &SolverOptions::default());
    let mut contenders = Vec::from_iter(entries.iter().map(create));
    let place = session.results().lists.len();
    for (workload, queries) in workloads(session, subject, own_pairs)? {
        let linking = subject.linking_for(&queries, budget)?;
        session.step("finding the answers to check against");
        let cases = Case::solve_all(graph, queries)?;
        for contender in &mut contenders {
            session.step(format_args!("setting up {}", contender.name));
            contender.prepare(&cases, budget)?;
        }
        session.step(workload.title());
        paired::run(graph, &mut contenders, &cases, Ask::Ladder, budget)?;

        let finishers = contenders.iter().filter(|own| own.gave_up.is_none());
        let field = Vec::from_iter(finishers.map(|own| &own.samples));
        list.workloads.push(WorkloadFacts {
            graph_seconds: linking.seconds,
            ..facts(subject, workload, &cases, &field)
        });
        for (result, own) in list.solvers.iter_mut().zip(&contenders) {
            let measured = || Timing {
                peak_bytes: subject
                    .peak_bytes(result.uses_graph.then_some(&linking), own.heap.peak()),
                ..own.samples.timing(&field)
            };
            let outcome = own.gave_up.clone();
            result.rows.push(Row {
                workload,
                index_seconds: own.set_up_seconds,
                outcome: outcome.unwrap_or_else(|| Outcome::Measured(measured())),
            });
        }
        add_paybacks(&mut list, workload);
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
) -> Result<Vec<(Workload, Vec<Query>)>> {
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
        return Ok(vec![(Workload::File, usable)]);
    }
    let (count, mut rng) = (session.budget.pairs, session.rng());
    let mut workloads = Vec::new();
    let mut connected = 0;
    if let Some(largest) = Largest::of(graph)? {
        connected = largest.words.len();
        workloads.push((Workload::Connected, largest.pairs(count, &mut rng)));
    }
    if (connected as f64) < NEARLY_ALL * graph.dictionary().len() as f64 {
        workloads.push((Workload::Any, subject.any_pairs(count, &mut rng)?));
    }
    Ok(workloads)
}

fn facts(
    subject: &Subject,
    workload: Workload,
    cases: &[Case],
    field: &[&Samples],
) -> WorkloadFacts {
    let settled = |case: &&Case| {
        let plan = subject.graph.plan(&case.query);
        matches!(plan, Ok(Plan::Settled(None)))
    };
    let ladders = cases.iter().filter(|case| case.length > 0).count();
    let words: usize = cases.iter().map(|case| case.length).sum();
    WorkloadFacts {
        workload,
        pairs: cases.len(),
        graph_seconds: None,
        common_pairs: Some(Samples::counted(field).iter().sum()),
        settled_by_components: cases.iter().filter(settled).count(),
        mean_length: words as f64 / ladders.max(1) as f64,
    }
}

/// A set-up counts as cheaper than another only below this share of it; less is noise.
const CLEARLY_CHEAPER: f64 = 0.8;

/// Works out when each solver overtakes the fastest of those with a cheaper set-up.
fn add_paybacks(list: &mut ListResult, workload: Workload) {
    let costs = list.costs(workload);
    let payback = |solver: &SolverResult| {
        let own = costs.iter().find(|cost| cost.solver == solver.solver)?;
        let rival = (costs.iter())
            .filter(|rival| rival.is_strategy() && rival.set_up < own.set_up * CLEARLY_CHEAPER)
            .min_by(|a, b| a.per_query.total_cmp(&b.per_query))?;
        (rival.per_query > own.per_query && !own.ties_with(rival)).then(|| Payback {
            queries: own.overtakes(rival).ceil() as u64,
            against: rival.solver.to_owned(),
        })
    };
    let paybacks = Vec::from_iter(list.solvers.iter().map(payback));
    for (solver, payback) in list.solvers.iter_mut().zip(paybacks) {
        if let Some(Outcome::Measured(timing)) = solver.rows.last_mut().map(|row| &mut row.outcome)
        {
            timing.payback = payback;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::results::tests::{list_of, measured};

    #[test]
    fn an_index_pays_back_against_the_fastest_solver_without_it() {
        let mut list = list_of(
            "list",
            [
                ("slow", 0.0, measured(9.0)),
                ("search", 10.0, measured(3.0)),
                ("index", 110.0, measured(1.0)),
                ("useless", 500.0, measured(2.0)),
            ],
        );
        add_paybacks(&mut list, Workload::Connected);
        let paybacks = list.solvers.iter().map(|solver| {
            let payback = solver.rows[0].timing()?.payback.as_ref()?;
            Some((payback.queries, payback.against.as_str()))
        });
        assert_eq!(
            Vec::from_iter(paybacks),
            [None, Some((2, "slow")), Some((50, "search")), None]
        );
    }
}

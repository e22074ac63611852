//! The main section: every solver on every workload of one list.

use anyhow::Result;
use word_ladder::{Plan, Query};

use super::budget::Budget;
use super::contender::{Candidate, Contender};
use super::pairs::{Case, Pairs};
use super::race::{Linking, Race};
use super::session::Session;
use super::subject::Subject;
use super::turns::Rounds;
use crate::results::{
    ListResult, Outcome, Row, SolverResult, Spread, Timing, Workload, WorkloadFacts,
};

/// The first workload stands for the list, and gets the time of this many others.
const MAIN_WEIGHT: f64 = 2.0;

/// Takes about `seconds` in all.
pub(super) fn run(
    session: &mut Session,
    subject: &Subject,
    candidates: &[Candidate],
    workloads: Vec<(Workload, Vec<Query>)>,
    seconds: f64,
) -> Result<()> {
    session.step("building the graph");
    let mut list = describe(subject, candidates, session.budget)?;
    let place = session.results.lists.len();
    let share = seconds / (workloads.len() as f64 - 1.0 + MAIN_WEIGHT);
    for (index, (workload, queries)) in workloads.into_iter().enumerate() {
        session.step(workload.title());
        (session.clock).grant(share * if index == 0 { MAIN_WEIGHT } else { 1.0 });
        let budget = session.budget;
        add_workload(
            session,
            subject,
            candidates,
            (workload, queries),
            budget,
            &mut list,
        )?;
        session.record(|results| {
            results.lists.truncate(place);
            results.lists.push(list.clone());
        })?;
    }
    Ok(())
}

/// The list's own figures, and no workload yet.
pub(super) fn describe(
    subject: &Subject,
    candidates: &[Candidate],
    budget: Budget,
) -> Result<ListResult> {
    let (graph, budget) = (&subject.graph, budget.brief());
    let graph_seconds = if subject.linking_seconds < budget.repeat || graph.store().is_some() {
        Rounds::take(budget, 1, |_, _| subject.time_linking(graph.moves()))?.column(0)
    } else {
        Spread::of([subject.linking_seconds])
    };
    let counts = graph.stats()?.total();
    let no_rows = |candidate: &Candidate| SolverResult {
        solver: candidate.name().to_owned(),
        uses_graph: candidate.profile().shares_graph,
        peer: candidate.profile().peer,
        length_only: candidate.profile().length_only,
        rows: Vec::new(),
    };
    Ok(ListResult {
        name: subject.list.name().to_owned(),
        moves: graph.moves().to_string(),
        words: counts.words,
        links: counts.links,
        components: counts.components,
        largest_component: counts.largest_component,
        graph_seconds,
        workloads: Vec::new(),
        solvers: candidates.iter().map(no_rows).collect(),
    })
}

/// Races the candidates, and adds a row for each to `list`.
pub(super) fn add_workload(
    session: &mut Session,
    subject: &Subject,
    candidates: &[Candidate],
    (workload, queries): (Workload, Vec<Query>),
    budget: Budget,
    list: &mut ListResult,
) -> Result<()> {
    let pairs = Pairs::new(&subject.graph, queries, budget.blocks)?;
    let field = candidates.iter().map(|candidate| candidate.enter(subject));
    let mut field = field.collect::<Result<Vec<_>>>()?;
    let race = session.race(subject, &pairs);
    let linking = Race { budget, ..race }.run(&mut field)?;
    session.queries.add(&list.name, workload, &pairs, &field)?;

    let finishers = field.iter().filter(|own| own.seat.is_ok());
    let fastest = (finishers.map(|own| &own.samples))
        .min_by(|a, b| a.mean_seconds().total_cmp(&b.mean_seconds()));
    for (result, own) in list.solvers.iter_mut().zip(&field) {
        let outcome = match &own.seat {
            Err(why) => why.clone(),
            Ok(_) => Outcome::Measured(Box::new(Timing {
                peak_bytes: subject.dictionary_bytes + bytes_beside_dictionary(own, &linking),
                ..own.samples.timing(fastest.unwrap_or(&own.samples))
            })),
        };
        result.rows.push(Row {
            workload,
            index_seconds: least(&own.set_ups),
            outcome,
        });
    }
    list.workloads
        .push(facts(subject, workload, &pairs, &linking));
    list.add_paybacks(workload);
    Ok(())
}

/// Noise only ever adds to a time.
fn least(seconds: &[f64]) -> f64 {
    Spread::of(seconds.iter().copied()).min
}

fn bytes_beside_dictionary(own: &Contender, linking: &Linking) -> u64 {
    if own.profile.shares_graph {
        (linking.held_bytes + own.peak_bytes).max(linking.peak_bytes)
    } else {
        own.peak_bytes
    }
}

fn facts(subject: &Subject, workload: Workload, pairs: &Pairs, linking: &Linking) -> WorkloadFacts {
    let is_settled = |case: &&Case| {
        let plan = subject.graph.plan(&case.query);
        matches!(plan, Ok(Plan::Settled(None)))
    };
    WorkloadFacts {
        workload,
        pairs: pairs.cases().count(),
        graph_seconds: Some(least(&linking.seconds)),
        common_pairs: Some(pairs.blocks.len()),
        settled_by_components: pairs.cases().filter(is_settled).count(),
        mean_length: mean_length(pairs.cases()),
        block_lengths: (pairs.blocks.iter().map(|block| mean_length(block.iter()))).collect(),
    }
}

/// Over the cases that have a ladder; 0 if none has.
fn mean_length<'a>(cases: impl Iterator<Item = &'a Case>) -> f64 {
    let lengths = Vec::from_iter(cases.map(|case| case.length).filter(|&length| length > 0));
    lengths.iter().sum::<usize>() as f64 / lengths.len().max(1) as f64
}

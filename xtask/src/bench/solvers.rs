//! The main section: every solver on every workload of one list.

use std::time::Duration;

use anyhow::Result;
use word_ladder::Query;

use super::contender::Contender;
use super::pairs::{Case, Pairs};
use super::race::{Linking, Race};
use super::session::Session;
use super::subject::Subject;
use super::terms::Terms;
use super::turns::Rounds;
use super::workloads;
use crate::candidate::Candidate;
use crate::results::{
    ListResult, Outcome, Row, SolverResult, Spread, Timing, Workload, WorkloadFacts,
};

pub(super) fn run(
    session: &mut Session,
    subject: &Subject,
    own_pairs: Option<&[Query]>,
) -> Result<()> {
    let (args, name) = (session.args, subject.list.name());
    let (terms, candidates) = (args.terms(Some(name)), session.candidates);
    let mut workloads = Vec::new();
    if let Some(pairs) = own_pairs {
        let (usable, note) = workloads::usable(&subject.graph, pairs)?;
        note.into_iter().for_each(|note| session.note(note));
        workloads.push((Workload::File, usable));
    } else {
        workloads = workloads::draw(&subject.graph, terms.pairs, session.rng())?;
        workloads.retain(|&(workload, _)| args.runs_workload(workload, name));
    }
    if workloads.is_empty() {
        session.note(format_args!("{name} has no such pairs"));
    }

    session.step("building the graph");
    let mut list = describe(subject, candidates, terms)?;
    let place = session.results.lists.len();
    for pairs in workloads {
        session.step(pairs.0.title());
        add_workload(session, subject, candidates, pairs, terms, &mut list)?;
        session.results.lists.splice(place.., [list.clone()]);
        session.save()?;
    }
    Ok(())
}

/// The list's own figures, and no workload yet.
pub(super) fn describe(
    subject: &Subject,
    candidates: &[Candidate],
    terms: Terms,
) -> Result<ListResult> {
    let (graph, terms) = (&subject.graph, terms.brief());
    let graph_seconds = if subject.linking_seconds < terms.repeat || graph.store().is_some() {
        Rounds::take(terms, 1, |_, _| subject.time_linking())?.column(0)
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
    terms: Terms,
    list: &mut ListResult,
) -> Result<()> {
    let pairs = Pairs::new(&subject.graph, queries, terms.blocks)?;
    let field = candidates.iter().map(|own| Contender::enter(own, subject));
    let mut field = field.collect::<Result<Vec<_>>>()?;
    let linking = Race::new(subject, &pairs, terms).run(&mut field)?;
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
    let seconds = |limit: Duration| (limit != Duration::MAX).then_some(limit.as_secs_f64());
    // Linking some lengths is no more work than linking all, and a slow linking is timed only once.
    let graph_seconds = least(&linking.seconds).min(list.graph_seconds.min);
    list.workloads.push(WorkloadFacts {
        workload,
        pairs: pairs.cases().count(),
        common_pairs: None,
        graph_seconds: Some(graph_seconds),
        set_up_limit: seconds(terms.limits.set_up),
        query_limit: seconds(terms.limits.query),
        settled_by_components: pairs.cases().filter(|case| case.length == 0).count(),
        mean_length: mean_length(pairs.cases()),
        block_lengths: pairs.blocks.iter().map(mean_length).collect(),
    });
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

/// Over the cases that have a ladder; 0 if none has.
fn mean_length<'a>(cases: impl IntoIterator<Item = &'a Case>) -> f64 {
    let lengths = cases.into_iter().map(|case| case.length);
    let lengths = Vec::from_iter(lengths.filter(|&length| length > 0));
    lengths.iter().sum::<usize>() as f64 / lengths.len().max(1) as f64
}

//! The searches that suit dense lists, on series of generated lists: ever larger, or ever denser.

use anyhow::Result;
use word_ladder::{Dictionary, WordGraph};
use word_ladder_benches::{Component, Design, timed};

use super::plan::Section;
use super::session::Session;
use super::solvers::{add_workload, describe};
use super::subject::Subject;
use super::turns::Rounds;
use crate::corpus::List;
use crate::results::{SeriesRow, Workload};

const SOLVERS: [&str; 3] = ["bidirectional", "astar", "bitmap"];

pub(super) fn run(session: &mut Session) -> Result<()> {
    let args = session.args;
    let (densest, densities, sizes) = match args.quick {
        true => (Design::new(4, 8, 60_000), 5, 2),
        false => (Design::new(4, 10, 950_000), 8, 4 + usize::from(args.peers)),
    };
    if args.runs(Section::Density) {
        session.enter("density".to_owned());
        for design in ever_denser(*args.generate.first().unwrap_or(&densest), densities) {
            let row = measure(session, design)?;
            session.results.density.extend(row);
            session.save()?;
        }
    }
    if args.runs(Section::Growth) {
        session.enter("growth".to_owned());
        for design in equally_dense(sizes) {
            let row = measure(session, design)?;
            session.results.growth.extend(row);
            session.save()?;
        }
    }
    Ok(())
}

/// The first `count` of five lists that each hold the same share of the possible words.
fn equally_dense(count: usize) -> Vec<Design> {
    let design = |step| Design::new(4, 9 + step, 62_500_usize << (2 * step));
    (0..count).map(design).collect()
}

/// Lists with the alphabet and word length of `design`, from barely connected to as dense as it is.
fn ever_denser(design: Design, count: usize) -> Vec<Design> {
    // With fewer neighbours to a word, the list falls into small components.
    const FEWEST_NEIGHBOURS: f64 = 1.5;
    let one_step_away = (design.letters * (design.alphabet - 1)) as f64;
    let most = design.words as f64;
    let fewest = (design.possible() * FEWEST_NEIGHBOURS / one_step_away).min(most / 4.0);
    let step = |step: usize| {
        let words = fewest * (most / fewest).powf(step as f64 / (count - 1) as f64);
        let words = words.ceil().min(most) as usize;
        Design { words, ..design }
    };
    (0..count).map(step).collect()
}

/// `None` if the list has no link.
fn measure(session: &mut Session, design: Design) -> Result<Option<SeriesRow>> {
    session.step(format_args!("{} words", design.words));
    let mut candidates = session.candidates.to_vec();
    candidates.retain(|candidate| SOLVERS.contains(&candidate.name()));
    // Not the seed of `dna-4m`, whose figures stand elsewhere.
    let seed = session.args.seed.wrapping_add(1);
    let (list, terms) = (
        List::designed(design, seed),
        session.args.terms(None).brief(),
    );
    let subject = Subject::load(&list)?;
    let Some(largest) = Component::largest(&subject.graph)? else {
        return Ok(None);
    };
    let workload = Workload::Connected;
    let pairs = (workload, largest.pairs(terms.pairs, &mut session.rng()));
    let mut result = describe(&subject, &candidates, terms)?;
    add_workload(session, &subject, &candidates, pairs, terms, &mut result)?;

    let words = Vec::from_iter(design.words(seed));
    let build = |_, _| {
        let (graph, reading) = timed(|| Dictionary::from_words(&words).map(WordGraph::new));
        let graph = graph?;
        let (layers, linking) = timed(|| graph.layers());
        Ok(layers.map(|_| reading + linking)?)
    };
    let mut costs = result.costs(workload);
    costs.retain(|cost| !cost.at_least);
    let solvers = || costs.iter().map(|cost| cost.solver.to_owned());
    Ok(Some(SeriesRow {
        words: result.words,
        letters: design.letters,
        alphabet: design.alphabet,
        links: result.links,
        build_seconds: Rounds::take(terms, 1, build)?.column(0),
        bytes: subject.dictionary_bytes + subject.graph_bytes,
        query_seconds: (solvers().zip(costs.iter().map(|cost| cost.per_query))).collect(),
        set_up_seconds: (solvers().zip(costs.iter().map(|cost| cost.set_up))).collect(),
    }))
}

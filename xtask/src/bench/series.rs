//! The searches that suit dense lists, on series of generated lists: ever larger, or ever denser.

use anyhow::Result;
use word_ladder::Moves;

use super::contender::Candidate;
use super::session::Session;
use super::solvers::{add_workload, describe};
use super::subject::{Subject, build_from_words};
use super::turns::Rounds;
use super::workloads::Largest;
use crate::corpus::{Design, List};
use crate::results::{SeriesRow, Workload};

const SOLVERS: [&str; 3] = ["bidirectional", "astar", "bitmap"];

/// The first `count` of five lists that each hold the same share of the possible words.
pub(super) fn equally_dense(count: usize) -> Vec<Design> {
    let design = |step| Design::new(4, 9 + step, 62_500_usize << (2 * step));
    (0..count).map(design).collect()
}

/// Lists with the alphabet and word length of `design`, from barely connected to as dense as it is.
pub(super) fn ever_denser(design: Design, count: usize) -> Vec<Design> {
    // With fewer neighbours to a word, the list falls into small components.
    const FEWEST_NEIGHBOURS: f64 = 1.5;
    let one_step_away = (design.letters * (design.alphabet - 1)) as f64;
    let most = design.words as f64;
    let fewest = (design.possible() * FEWEST_NEIGHBOURS / one_step_away).min(most / 4.0);
    let step = |step: usize| {
        let words = fewest * (most / fewest).powf(step as f64 / (count - 1) as f64);
        Design::new(
            design.alphabet,
            design.letters,
            words.ceil().min(most) as usize,
        )
    };
    (0..count).map(step).collect()
}

/// A row for each design whose list has a link. Takes about `seconds` in all.
pub(super) fn run(
    session: &mut Session,
    designs: &[Design],
    candidates: &[Candidate],
    seconds: f64,
) -> Result<Vec<SeriesRow>> {
    let mut candidates = candidates.to_vec();
    candidates.retain(|candidate| SOLVERS.contains(&candidate.name()));
    session.clock.grant(seconds);
    let mut rows = Vec::new();
    for &design in designs {
        session.step(format_args!("{} words", design.words));
        rows.extend(measure(session, design, &candidates)?);
    }
    Ok(rows)
}

fn measure(
    session: &mut Session,
    design: Design,
    candidates: &[Candidate],
) -> Result<Option<SeriesRow>> {
    // Not the seed of `dna-4m`, whose figures stand elsewhere.
    let seed = session.results.run.seed.wrapping_add(1);
    let (list, budget) = (List::designed(design, seed), session.budget.brief());
    let subject = Subject::load(&list)?;
    let Some(largest) = Largest::of(&subject.graph)? else {
        return Ok(None);
    };
    let workload = Workload::Connected;
    let pairs = (workload, largest.pairs(budget.pairs, &mut session.rng()));
    let mut result = describe(&subject, candidates, budget)?;
    add_workload(session, &subject, candidates, pairs, budget, &mut result)?;

    let words = Vec::from_iter(design.words(seed));
    let build = |_, _| Ok(build_from_words(&words, Moves::CHANGE)?.1);
    let mut costs = result.costs(workload);
    costs.retain(|cost| !cost.at_least);
    let solvers = || costs.iter().map(|cost| cost.solver.to_owned());
    Ok(Some(SeriesRow {
        words: result.words,
        letters: design.letters,
        alphabet: design.alphabet,
        links: result.links,
        build_seconds: Rounds::take(budget, 1, build)?.column(0),
        bytes: subject.dictionary_bytes + subject.graph_bytes,
        query_seconds: (solvers().zip(costs.iter().map(|cost| cost.per_query))).collect(),
        set_up_seconds: (solvers().zip(costs.iter().map(|cost| cost.set_up))).collect(),
    }))
}

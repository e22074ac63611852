//! Single queries against `pathfinding`, which searches our graph by word ID, and `auto` against
//! the other solvers. Both sides start from two spelled words and end with the spelled ladder, or
//! with its length.

use anyhow::{Context, Result, ensure};
use word_ladder::{SolverEntry, SolverOptions, WordGraph};

use crate::bench::adapters::{PEER_ASTAR, PEER_BIDIRECTIONAL};
use crate::bench::comparison::{Ratio, Setting};
use crate::bench::paired::{self, Ask, Contender};
use crate::bench::pairs::{Case, queries};
use crate::bench::timing::{Rounds, timed};
use crate::results::{Spread, Unit};
use crate::solvers::find;

pub(crate) fn bidirectional(setting: &Setting) -> Result<Vec<Ratio>> {
    let targets = [
        ("large", 4.0),
        ("polish", 4.0),
        ("dense-1m", 3.0),
        ("dna-4m", 3.0),
    ];
    ladders(setting, "bidirectional", PEER_BIDIRECTIONAL, &targets)
}

pub(crate) fn astar(setting: &Setting) -> Result<Vec<Ratio>> {
    let targets = [("dense-1m", 2.0), ("dna-4m", 2.0)];
    ladders(setting, "astar", PEER_ASTAR, &targets)
}

fn ladders(
    setting: &Setting,
    solver: &str,
    peer: SolverEntry,
    targets: &[(&str, f64)],
) -> Result<Vec<Ratio>> {
    let field = compare(setting, &[find(solver)?, peer], &setting.cases()?)?;
    let ratio = speed(&format!("{solver} ladder"), &field);
    Ok(vec![ratio?.target(setting.target(targets))])
}

fn compare(setting: &Setting, entries: &[SolverEntry], cases: &[Case]) -> Result<Vec<Contender>> {
    let (graph, options) = (&setting.subject.graph, SolverOptions::default());
    paired::compare(graph, entries, &options, cases, setting.budget)
}

/// How many times faster the first of `field` was than the second.
fn speed(work: &str, field: &[Contender]) -> Result<Ratio> {
    let (ours, theirs) = (&field[0], &field[1]);
    let value = time_ratio(work, theirs, ours)?;
    Ok(Ratio::new(work, theirs.name, value, Unit::TimesFaster))
}

fn time_ratio(work: &str, above: &Contender, below: &Contender) -> Result<Spread> {
    let rounds = above.samples.beside(&below.samples);
    ensure!(!rounds.is_empty(), "{work}: a contender ran out of time");
    Ok(Spread::of(
        rounds.iter().map(|[above, below]| above / below),
    ))
}

pub(crate) fn labels(setting: &Setting) -> Result<Vec<Ratio>> {
    let (graph, cases) = (&setting.subject.graph, setting.cases()?);
    let mut field = compare(setting, &[find("hub-labels")?, PEER_BIDIRECTIONAL], &cases)?;
    if field[0].gave_up.is_some() {
        return setting.skip("the labels do not fit their budget of time or memory");
    }
    let ladders = speed("hub-labels ladder", &field)?;
    paired::run(graph, &mut field, &cases, Ask::Length, setting.budget)?;
    let lengths = speed("hub-labels length", &field)?;

    let (ours, peer) = (&field[0], &field[1]);
    let one_query = peer.samples.timing(&[&peer.samples]).mean_seconds;
    let labelling = Spread::of([ours.set_up_seconds / one_query]);
    let bytes = |work, bytes: u64| {
        Ratio::new(work, "", Spread::of([bytes as f64]), Unit::Bytes)
            .target(setting.target(&[("polish", 200e6)]))
    };
    Ok(vec![
        ladders.target(setting.target(&[("polish", 100.0), ("large", 15.0)])),
        lengths.target(setting.target(&[("polish", 500.0), ("large", 50.0)])),
        Ratio::new(
            "labelling the largest component",
            "one bfs_bidirectional query",
            labelling,
            Unit::TimesAsMuch,
        )
        .target(setting.target(&[("polish", 20_000.0)])),
        bytes("heap held by those labels", ours.heap.held()),
        bytes("peak heap while labelling", ours.heap.peak()),
    ])
}

/// `bidirectional` on an opened index of the list, against the same on the graph built in memory.
pub(super) fn on_an_index(setting: &Setting, opened: &WordGraph) -> Result<Ratio> {
    const MOST_TIMES_AS_LONG: f64 = 1.1;
    let (built, cases) = (&setting.subject.graph, setting.cases()?);
    let entry = find("bidirectional")?;
    let mut field = [opened, built].map(|graph| Contender::new(&entry, graph, &Default::default()));
    (field.iter_mut()).try_for_each(|own| own.prepare(&cases, setting.budget))?;
    paired::run(built, &mut field, &cases, Ask::Ladder, setting.budget)?;
    let work = "bidirectional ladder on a saved index";
    let value = time_ratio(work, &field[0], &field[1])?;
    let ratio = Ratio::new(work, "a graph built in memory", value, Unit::TimesAsMuch);
    Ok(ratio.target(Some(MOST_TIMES_AS_LONG)))
}

/// Total time for a few queries and for many: the set-up, taken once, and so many times the mean
/// query of a round.
pub(crate) fn auto(setting: &Setting) -> Result<Vec<Ratio>> {
    const MOST_TIMES_THE_BEST: f64 = 1.3;
    const ALLOWANCE_SECONDS: f64 = 0.005;
    const QUERY_COUNTS: [u64; 2] = [100, 100_000];
    const RIVALS: [&str; 3] = ["bidirectional", "astar", "hub-labels"];

    let (graph, cases) = (&setting.subject.graph, setting.cases()?);
    // Every contender pays the same for the layer that holds the pairs.
    let unbuilt = setting.subject.unbuilt_graph(graph.moves());
    let (built, layer_seconds) = timed(|| unbuilt.prepare(&queries(&cases)));
    built?;
    drop(unbuilt);

    let mut field = Vec::new();
    for count in QUERY_COUNTS {
        let options = SolverOptions::default().expected_queries(count);
        field.push(Contender::new(&find("auto")?, graph, &options));
    }
    for name in RIVALS {
        field.push(Contender::new(&find(name)?, graph, &Default::default()));
    }
    let budget = setting.session.budget;
    field
        .iter_mut()
        .try_for_each(|c| c.prepare(&cases, budget))?;
    paired::run(graph, &mut field, &cases, Ask::Ladder, budget)?;

    let (autos, rivals) = field.split_at(QUERY_COUNTS.len());
    let against_the_best = |(auto, count): (&Contender, u64)| {
        let against = |rival: &Contender| {
            let pairs = paired::Samples::common([&auto.samples, &rival.samples]);
            let rounds = auto.samples.beside(&rival.samples).into_iter().zip(pairs);
            let totals = rounds.map(|([ours, theirs], pairs)| {
                let total = |own: &Contender, seconds: f64| {
                    layer_seconds + own.set_up_seconds + seconds / pairs as f64 * count as f64
                };
                vec![total(auto, ours), total(rival, theirs)]
            });
            (rival.name, Rounds(totals.collect()))
        };
        let cost = |rounds: &Rounds| rounds.spread(|round| round[0] / round[1]).median;
        let (best, rounds) = (rivals.iter().map(against))
            .filter(|(_, rounds)| !rounds.0.is_empty())
            .max_by(|a, b| cost(&a.1).total_cmp(&cost(&b.1)))
            .context("auto, or every other solver, ran out of time")?;
        let work = format!("auto, {count} queries with set-up");
        Ok(Ratio::cost(&work, "the best graph solver", &rounds, 0, 1)
            .target(Some(MOST_TIMES_THE_BEST))
            .note(format!("best: {best}"))
            .allowing(ALLOWANCE_SECONDS))
    };
    autos
        .iter()
        .zip(QUERY_COUNTS)
        .map(against_the_best)
        .collect()
}

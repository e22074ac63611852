//! Single queries against `pathfinding`, which searches our graph by word ID. Both sides start
//! from two spelled words and end with the spelled ladder, or with its length.

use anyhow::{Context, Result};
use fastrand::Rng;
use pathfinding::directed::{astar, bfs};
use word_ladder::{Error, Ladder, Layer, Query, Solver, SolverOptions, WordId};

use super::{Arena, Ratio};
use crate::bench::heap::Watch;
use crate::bench::pairs::Case;
use crate::bench::timing::{Rounds, timed};
use crate::results::{Spread, Unit};

const BFS_BIDIRECTIONAL: &str = "pathfinding bfs_bidirectional";

/// A round holds as many pairs as the peer answers in this time.
const PEER_SECONDS_A_ROUND: f64 = 0.3;

type Peer = fn(&Layer, &Query) -> Option<Vec<WordId>>;

fn peer_bidirectional(layer: &Layer, query: &Query) -> Option<Vec<WordId>> {
    let (start, end) = (layer.find(query.start())?, layer.find(query.end())?);
    let next = |&id: &WordId| layer.neighbours(id).iter().copied();
    bfs::bfs_bidirectional(&start, &end, next, next)
}

fn peer_astar(layer: &Layer, query: &Query) -> Option<Vec<WordId>> {
    let (start, end) = (layer.find(query.start())?, layer.find(query.end())?);
    let bound = layer.lower_bound_to(query.end());
    let next = |&id: &WordId| layer.neighbours(id).iter().map(|&next| (next, 1));
    let found = astar::astar(&start, next, |&id| bound.steps_from(id), |&id| id == end);
    found.map(|(path, _)| path)
}

pub(super) fn bidirectional(arena: &Arena) -> Result<Vec<Ratio>> {
    let targets = [
        ("large", 4.0),
        ("polish", 4.0),
        ("dense-1m", 3.0),
        ("dna-4m", 3.0),
    ];
    let mut race = Race::new(arena, peer_bidirectional);
    let ratio = race.ladders(
        &mut *create(arena, "bidirectional")?,
        "bidirectional ladder",
        BFS_BIDIRECTIONAL,
    )?;
    Ok(vec![ratio.target(arena.target(&targets))])
}

pub(super) fn astar(arena: &Arena) -> Result<Vec<Ratio>> {
    let mut race = Race::new(arena, peer_astar);
    let ratio = race.ladders(
        &mut *create(arena, "astar")?,
        "astar ladder",
        "pathfinding astar",
    )?;
    Ok(vec![ratio.target(
        arena.target(&[("dense-1m", 2.0), ("dna-4m", 2.0)]),
    )])
}

pub(super) fn labels(arena: &Arena) -> Result<Vec<Ratio>> {
    let mut race = Race::new(arena, peer_bidirectional);
    let mut solver = create(arena, "hub-labels")?;
    let (labelling, peer, held, peak) = (0, 1, 2, 3);
    let rounds = Rounds::run(arena.session.budget, |_| {
        solver = create(arena, "hub-labels")?;
        let queries = race.fresh_pairs();
        let watch = Watch::start();
        let (prepared, seconds) = timed(|| solver.prepare(&queries));
        prepared?;
        let (held, peak) = (watch.held() as f64, watch.peak() as f64);
        drop(watch);
        Ok([seconds, race.peer_ladders(queries)?.1, held, peak])
    });
    let rounds = match rounds {
        Err(error) if matches!(error.downcast_ref(), Some(Error::IndexTooLarge { .. })) => {
            return arena.skip(&error.to_string());
        }
        rounds => rounds?,
    };
    let bytes = |work, value: Spread| {
        Ratio::new(work, "", value, Unit::Bytes).target(arena.target(&[("polish", 200e6)]))
    };
    Ok(vec![
        race.ladders(&mut *solver, "hub-labels ladder", BFS_BIDIRECTIONAL)?
            .target(arena.target(&[("polish", 100.0), ("large", 15.0)])),
        race.lengths(&mut *solver, "hub-labels length", BFS_BIDIRECTIONAL)?
            .target(arena.target(&[("polish", 500.0), ("large", 50.0)])),
        Ratio::cost(
            "labelling the largest component",
            "one bfs_bidirectional query",
            &rounds,
            labelling,
            peer,
        )
        .target(arena.target(&[("polish", 20_000.0)])),
        bytes("heap held by those labels", rounds.column(held)),
        bytes("peak heap while labelling", rounds.column(peak)),
    ])
}

fn create(arena: &Arena, name: &str) -> Result<Box<dyn Solver>> {
    let entry =
        word_ladder::find_solver(name).with_context(|| format!("no solver is named {name}"))?;
    Ok(entry.create(&arena.subject.graph, &SolverOptions::default()))
}

/// Sets a solver against a peer. Every round draws new pairs, since replayed ones would find their
/// words in the cache, and ours goes first, so that any warmth left over helps the peer.
struct Race<'a> {
    arena: &'a Arena<'a>,
    peer: Peer,
    rng: Rng,
    pairs_a_round: usize,
}

impl<'a> Race<'a> {
    fn new(arena: &'a Arena<'a>, peer: Peer) -> Self {
        let mut rng = arena.session.rng();
        let trial = arena.largest.pairs(50, &mut rng);
        let (_, seconds) = timed(|| {
            trial
                .iter()
                .filter_map(|query| peer(arena.largest.layer, query))
                .count()
        });
        let fitting = (PEER_SECONDS_A_ROUND / seconds * trial.len() as f64) as usize;
        Self {
            arena,
            peer,
            rng,
            pairs_a_round: fitting.clamp(200, 20_000),
        }
    }

    fn fresh_pairs(&mut self) -> Vec<Query> {
        self.arena.largest.pairs(self.pairs_a_round, &mut self.rng)
    }

    /// The peer's answers, checked to be ladders, and its seconds for each.
    fn peer_ladders(&self, queries: Vec<Query>) -> Result<(Vec<Case>, f64)> {
        let layer = self.arena.largest.layer;
        let spell = |path: Vec<WordId>| path.iter().map(|&id| layer.word(id)).collect::<Vec<_>>();
        let (ladders, seconds) = each(&queries, |query| (self.peer)(layer, query).map(spell));
        let case = |(query, words): (Query, Option<Vec<String>>)| {
            let ladder = words
                .and_then(Ladder::from_words)
                .context("the peer finds no ladder in one component")?;
            let case = Case {
                query,
                length: ladder.length(),
            };
            case.verify(&self.arena.subject.graph, Some(&ladder))?;
            Ok(case)
        };
        Ok((
            queries
                .into_iter()
                .zip(ladders)
                .map(case)
                .collect::<Result<_>>()?,
            seconds,
        ))
    }

    fn ladders(&mut self, solver: &mut dyn Solver, work: &str, against: &str) -> Result<Ratio> {
        // One query first, so that the solver has its scratch space.
        solver.solve(&self.fresh_pairs()[0])?;
        let rounds = Rounds::run(self.arena.session.budget, |_| {
            let queries = self.fresh_pairs();
            let (answers, ours) = each(&queries, |query| solver.solve(query));
            let (cases, theirs) = self.peer_ladders(queries)?;
            for (case, answer) in cases.iter().zip(answers) {
                case.verify(&self.arena.subject.graph, answer?.as_ref())?;
            }
            Ok([ours, theirs])
        })?;
        Ok(self.ratio(work, against, &rounds))
    }

    fn lengths(&mut self, solver: &mut dyn Solver, work: &str, against: &str) -> Result<Ratio> {
        let layer = self.arena.largest.layer;
        let rounds = Rounds::run(self.arena.session.budget, |_| {
            let queries = self.fresh_pairs();
            let (answers, ours) = each(&queries, |query| solver.length(query));
            let (lengths, theirs) = each(&queries, |query| {
                (self.peer)(layer, query).map_or(0, |path| path.len())
            });
            for ((query, length), answer) in queries.into_iter().zip(lengths).zip(answers) {
                Case { query, length }.verify_length(answer?)?;
            }
            Ok([ours, theirs])
        })?;
        Ok(self.ratio(work, against, &rounds))
    }

    fn ratio(&self, work: &str, against: &str, rounds: &Rounds) -> Ratio {
        Ratio::speed(work, against, rounds, 0, 1)
            .note(format!("rounds of {} new pairs", self.pairs_a_round))
    }
}

/// The answer to each query, and the seconds that one took on average.
fn each<T>(queries: &[Query], answer: impl FnMut(&Query) -> T) -> (Vec<T>, f64) {
    let (answers, seconds) = timed(|| queries.iter().map(answer).collect());
    (answers, seconds / queries.len() as f64)
}

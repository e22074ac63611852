//! Every way of stepping gives what the links give, and builds none of them.

use std::collections::BTreeSet;
use std::time::Duration;

use fastrand::Rng;
use word_ladder_bidirectional::{Balls, Route};
use word_ladder_core::{Deadline, Dictionary, End, Ends, Meter, Moves, Side, WordGraph, WordId};
use word_ladder_stepping::{Diagram, Question, Searcher, Stepping};

/// Words drawn from the first `alphabet` Chinese characters, the earlier ones oftener.
fn word(alphabet: u32, letters: usize, rng: &mut Rng) -> String {
    let mut letter = || match alphabet {
        ..=8 => rng.u32(..alphabet),
        _ => rng.u32(..alphabet) * rng.u32(..alphabet) / alphabet,
    };
    (0..letters)
        .flat_map(|_| char::from_u32(0x4e00 + letter()))
        .collect()
}

/// The links of a diagram, and the words at its two ends.
fn contents(diagram: Diagram) -> (BTreeSet<[WordId; 2]>, [BTreeSet<WordId>; 2], usize) {
    let id = |place: u32| diagram.nodes[place as usize];
    let links = BTreeSet::from_iter(diagram.links.iter().map(|link| link.map(id)));
    assert_eq!(links.len(), diagram.links.len());
    let ends = [&diagram.sources, &diagram.targets].map(|end| end.clone().map(id).collect());
    (links, ends, diagram.steps)
}

fn agrees_with_the_links(stepping: Stepping, moves: Moves, alphabet: u32, letters: usize) {
    let mut rng = Rng::with_seed(1);
    let length = |rng: &mut Rng| letters + usize::from(!moves.keeps_length() && rng.bool());
    let words = Vec::from_iter((0..6000).map(|_| word(alphabet, length(&mut rng), &mut rng)));
    let builder = WordGraph::builder(Dictionary::from_words(&words).unwrap()).moves(moves);
    let (graph, linked) = (builder.clone().build(), builder.build());
    let (layer, links) = (graph.lazy_layer(letters), linked.layer(letters).unwrap());
    assert_eq!(Stepping::choose(&graph, layer.key(), None), stepping);

    let (mut searcher, mut balls) = (Searcher::new(&graph), Balls::default());
    let (links, never) = (word_ladder_core::LazyLayer::from(links), Deadline::NONE);
    let mut lengths = BTreeSet::new();
    for round in 0..300 {
        // One letter more than the list has makes some ends foreign.
        let ends = Ends([(); 2].map(|()| match rng.u8(..3) {
            0 => layer.end(&word(alphabet + 1, letters, &mut rng)),
            _ => layer.end(&words[rng.usize(..words.len())]),
        }));
        let is_end = |id| ends.0.iter().any(|end| end.listed() == Some(id));
        let share = [0, 1, 5, 7][round % 4];
        let avoided = Vec::from_iter(
            layer
                .ids()
                .filter(|&id| rng.u8(..10) < share && !is_end(id)),
        );
        let max_steps = [usize::MAX, usize::MAX, letters + 1][round % 3];
        let route = Route {
            avoided: &avoided,
            max_steps,
            ..Route::between(&ends)
        };
        let steps = balls.meet(&links, &route, &mut Meter::default()).unwrap();
        // The rules settle such ends before any search.
        if steps.is_some_and(|steps| steps <= 2) {
            continue;
        }
        let expected = steps.map(|_| contents(balls.diagram(&links, &never).unwrap()));
        lengths.insert(steps);

        let any = Question {
            max_steps,
            ..Question::new(layer, &ends, &never)
        };
        let passes = |id| avoided.binary_search(&id).is_err();
        let by_list = Question {
            avoided: &avoided,
            ..any
        };
        let by_test = Question {
            only: Some(&passes),
            ..any
        };
        for question in [by_list, by_test] {
            assert_eq!(searcher.steps(&question), Ok(steps));
            assert_eq!(searcher.diagram(&question).unwrap().map(contents), expected);
        }

        let centre = &ends[Side::Start];
        let around = |searcher: &mut Searcher, layer| {
            let levels = searcher.levels_around(layer, centre, &avoided, round % 4, &never);
            Vec::from_iter(levels.unwrap().into_iter().map(BTreeSet::from_iter))
        };
        let mut seen = BTreeSet::from_iter(avoided.iter().copied().chain(centre.listed()));
        let mut next = match centre {
            End::Listed(id) => links.linked().unwrap().neighbours(*id).to_vec(),
            End::Unlisted { neighbours, .. } => neighbours.clone(),
        };
        let levels = (0..round % 4).map_while(|_| {
            let level = Vec::from_iter(next.drain(..).filter(|&id| seen.insert(id)));
            links.gather_neighbours(&level, &mut next, &never).unwrap();
            (!level.is_empty()).then(|| BTreeSet::from_iter(level))
        });
        assert_eq!(around(&mut searcher, layer), Vec::from_iter(levels));
    }
    assert!(lengths.contains(&None) && lengths.len() > 4, "{lengths:?}");
    assert!(layer.linked().is_none());
}

#[test]
fn the_bitmap_agrees_with_the_links() {
    agrees_with_the_links(Stepping::Bitmap, Moves::CHANGE, 4, 7);
    agrees_with_the_links(Stepping::Bitmap, Moves::CHANGE, 7, 5);
}

#[test]
fn buckets_agree_with_the_links() {
    for moves in [Moves::CHANGE, Moves::EDIT | Moves::ANAGRAM] {
        agrees_with_the_links(Stepping::Buckets, moves, 900, 2);
    }
}

#[test]
fn no_question_with_a_short_time_limit_waits_for_links() {
    let words = Vec::from_iter((0..1 << 19).map(|number| format!("{number:019b}")));
    let graph = WordGraph::new(Dictionary::from_words(&words).unwrap());
    let layer = graph.lazy_layer(19);
    let ends = Ends([&words[0], &words[(1 << 13) - 1]].map(|word| layer.end(word)));
    // The pool's one thread can link only once it has answered.
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .build()
        .unwrap();
    pool.install(|| {
        // For so many words, this counts as short.
        let deadline = Deadline::after(Duration::from_secs(10));
        let steps = Searcher::new(&graph).steps(&Question::new(layer, &ends, &deadline));
        assert_eq!(steps, Ok(Some(13)));
        assert!(layer.linked().is_none());
        while rayon::yield_now() == Some(rayon::Yield::Executed) {}
    });
    assert!(layer.linked().is_some());
}

use std::collections::VecDeque;

use fastrand::Rng;

use super::*;

/// Alphabet, letters and words. Fields lie within a cell, across two and over many, alphabets fill
/// their fields or not, and lists run from scattered to full.
const SHAPES: [(u32, usize, usize); 12] = [
    (1, 3, 1),
    (2, 2, 3),
    (2, 13, 1500),
    (3, 7, 500),
    (4, 3, 20),
    (4, 7, 2000),
    (4, 10, 90_000),
    (5, 5, 400),
    (26, 3, 500),
    (26, 4, 20_000),
    (100, 2, 150),
    (3000, 1, 9000),
];

fn random_word(alphabet: u32, letters: usize, rng: &mut Rng) -> String {
    let letter = |_| char::from_u32(0x4e00 + rng.u32(..alphabet)).unwrap();
    (0..letters).map(letter).collect()
}

fn random_graph((alphabet, letters, words): (u32, usize, usize), rng: &mut Rng) -> WordGraph {
    let words = (0..words).map(|_| random_word(alphabet, letters, rng));
    WordGraph::new(Dictionary::from_words(words).unwrap())
}

/// Breadth-first search on the links, from words that are all this many steps out.
fn plain_distances(layer: &Layer, sources: &[WordId], steps: u32) -> Vec<u32> {
    let mut distances = vec![u32::MAX; layer.len()];
    let mut queue = VecDeque::from_iter(sources.iter().map(|&source| (source, steps)));
    while let Some((word, steps)) = queue.pop_front() {
        if distances[word.index()] == u32::MAX {
            distances[word.index()] = steps;
            queue.extend(layer.neighbours(word).iter().map(|&next| (next, steps + 1)));
        }
    }
    distances
}

#[test]
fn distances_are_those_of_the_links() {
    let (mut rng, mut found) = (Rng::with_seed(1), Vec::new());
    for shape @ (_, letters, _) in SHAPES {
        let graph = random_graph(shape, &mut rng);
        let (solver, layer) = (Bitmap::new(&graph), graph.layer(letters).unwrap());
        for _ in 0..3 {
            let start = WordId::from_index(rng.usize(..layer.len()));
            solver.distances(letters, start, &mut found).unwrap();
            assert!(found == plain_distances(layer, &[start], 0), "{shape:?}");
        }
    }
}

#[test]
fn ladders_are_as_short_as_the_links_allow() {
    let mut rng = Rng::with_seed(2);
    let (mut from_the_end, mut without_ladder) = (0, 0);
    for shape @ (alphabet, letters, _) in SHAPES.into_iter().filter(|shape| shape.2 < 5000) {
        let graph = random_graph(shape, &mut rng);
        let (mut solver, layer) = (Bitmap::new(&graph), graph.layer(letters).unwrap());
        for round in 0..150 {
            // Ends are often unlisted, and may hold a letter that the list lacks.
            let mut end = || random_word(alphabet + u32::from(round % 3 == 0), letters, &mut rng);
            let query = Query::new(end(), end());
            let Ok(word_ladder_core::Plan::Search(search)) = graph.plan(&query) else {
                let trace = solver.trace(&query).unwrap();
                assert!(
                    trace
                        .ladder
                        .as_ref()
                        .is_none_or(|short| short.length() <= 2)
                );
                without_ladder += usize::from(trace.ladder.is_none());
                continue;
            };
            let words = plain_distances(layer, search.sources(), 1);
            let shortest = search.targets().iter().map(|id| words[id.index()]).min();
            let trace = solver.trace(&query).unwrap();
            let ladder = trace.ladder.unwrap();
            graph.verify(&query, &ladder).unwrap();
            assert_eq!(ladder.length(), search.length(shortest.unwrap() as usize));
            from_the_end += usize::from(trace.levels.last().unwrap().side == Side::End);
        }
    }
    assert!(from_the_end > 20 && without_ladder > 20);
}

#[test]
fn an_end_that_is_shut_in_is_soon_found_out() {
    let open = (0..10_000).map(|number| format!("{number:04}"));
    let words = open.chain(["xyxy".into(), "xyxx".into()]);
    let mut solver = Bitmap::new(&WordGraph::new(Dictionary::from_words(words).unwrap()));
    assert_eq!(solver.length(&Query::new("1234", "xyxy")), Ok(0));
    assert!(solver.expanded() < 100);
}

#[test]
fn the_budget_ends_at_sixteen_letters_of_dna() {
    let words = ["acgt", "ccgt", "ctgt"].map(|tail| "tttt".repeat(3) + tail);
    let longer = words.iter().map(|word| format!("a{word}"));
    let dictionary = Dictionary::from_words(longer.chain(words.clone())).unwrap();
    let graph = WordGraph::new(dictionary.clone());
    assert_eq!(Bitmap::check(&graph, 16), Ok(Bitmap::BUDGET));
    assert_eq!(Bitmap::check(&graph, 18), Ok(0));

    let mut solver = Bitmap::new(&graph);
    assert_eq!(solver.length(&Query::new(&words[0], &words[2])), Ok(3));
    let refusal = solver.length(&Query::new("a".repeat(17), "c".repeat(17)));
    assert!(matches!(
        refusal,
        Err(Error::TooManySpellings { letters: 17, .. })
    ));
    assert_eq!(refusal.err(), Bitmap::check(&graph, 17).err());

    let edits = WordGraph::builder(dictionary).moves(Moves::EDIT).build();
    let refusal = Bitmap::new(&edits).length(&Query::new(&words[0], &words[2]));
    assert!(matches!(refusal, Err(Error::UnsupportedMoves { .. })));
}

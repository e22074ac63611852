//! Many distances at once.

use std::cell::LazyCell;

use word_ladder::{Bfs, Bitmap, Layer, Parallel, WordId};
use word_ladder_all_pairs::AllPairs;

use crate::{Group, lists};

/// Every distance from one word of the largest component.
pub(crate) fn sweep(group: &mut Group) {
    let all = ["bfs", "parallel", "bitmap"];
    for (list, names) in [
        ("dense-1m", &all[..]),
        ("dna-4m", &all),
        ("polish-edit", &all[..2]),
    ] {
        let graph = LazyCell::new(|| lists::graph(list));
        let largest = LazyCell::new(|| lists::largest(&graph));
        let create = || (Bfs::new(&graph), Parallel::new(&graph), Bitmap::new(&graph));
        let mut solvers = None;
        for &name in names {
            let sweep = || {
                let (bfs, parallel, bitmap) = solvers.get_or_insert_with(create);
                let (layer, start, mut steps) = (largest.layer, largest.words[0], Vec::new());
                match name {
                    "bfs" => bfs.distances(layer, start, &mut steps),
                    "parallel" => parallel.distances(layer, start, &mut steps),
                    _ => (bitmap.distances(layer.letters(start), start, &mut steps)).unwrap(),
                }
                steps
            };
            let verify = |steps: Vec<u32>| verify(largest.layer, largest.words[0], &steps);
            group.bench([name, list], sweep, verify);
        }
    }
}

/// Only the true distances put each word one step beyond its nearest neighbour.
fn verify(layer: &Layer, start: WordId, steps: &[u32]) {
    for word in layer.ids() {
        let beside = layer
            .neighbours(word)
            .iter()
            .map(|next| steps[next.index()]);
        let expected = beside.min().unwrap_or(u32::MAX).saturating_add(1);
        assert_eq!(
            steps[word.index()],
            if word == start { 0 } else { expected }
        );
    }
}

/// Every distance between two words of the largest component. `bfs` checks a sample of the words.
pub(crate) fn all_pairs(group: &mut Group) {
    let graph = LazyCell::new(|| lists::graph("large"));
    let largest = LazyCell::new(|| lists::largest(&graph));
    let search = || (AllPairs::new().of_component(largest.layer, largest.words[0])).unwrap();
    group.bench(["word-ladder", "large"], search, |found| {
        let (mut bfs, mut steps) = (Bfs::new(&graph), Vec::new());
        for &start in largest.words.iter().step_by(50) {
            bfs.distances(largest.layer, start, &mut steps);
            let reached = largest.words.iter().map(|word| steps[word.index()]);
            let found = found.word(start).unwrap();
            assert_eq!(Some(found.eccentricity), reached.clone().max());
            assert_eq!(found.total_steps, reached.map(u64::from).sum::<u64>());
        }
    });
}

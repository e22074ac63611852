//! Searches for many distances at once, against plain `bfs`.

use anyhow::{Result, ensure};
use word_ladder::{Bfs, Bitmap};
use word_ladder_all_pairs::AllPairs;
use word_ladder_benches::timed;

use super::{Setting, speed};
use crate::bench::sweeps::{self, Sweeper, pool};
use crate::bench::turns::{Rounds, mean_of};
use crate::results::Comparison;

/// Every distance from one word.
pub(crate) fn from_one_word(setting: &Setting) -> Result<Vec<Comparison>> {
    let threads = rayon::current_num_threads();
    let (one, all) = (&pool(1)?, &pool(threads)?);
    let mut contenders = vec![
        (Sweeper::Parallel, all),
        (Sweeper::Bfs, one),
        (Sweeper::Parallel, one),
    ];
    let has_bitmap = Bitmap::check(&setting.subject.graph, setting.largest.letters()).is_ok();
    contenders.extend(has_bitmap.then_some((Sweeper::Bitmap, all)));
    let rounds = sweeps::time(setting, &contenders)?;
    let work = format!("parallel sweep, {threads} threads");
    let mut rows = vec![
        speed(&work, "bfs", &rounds, [0, 1]),
        speed(&work, "itself on 1 thread", &rounds, [0, 2]),
    ];
    let work = format!("bitmap sweep, {threads} threads");
    rows.extend(has_bitmap.then(|| speed(&work, "parallel", &rounds, [3, 0])));
    Ok(rows)
}

/// Every distance between two words of the largest component. `bfs` searches from a new sample of
/// its words in each round, which checks their distances, and is charged for all in proportion.
pub(crate) fn all_pairs(setting: &Setting) -> Result<Vec<Comparison>> {
    const MOST_WORDS: usize = 200_000;
    const SAMPLE: usize = 500;
    let (largest, mut rng) = (&setting.largest, setting.session.rng());
    if largest.words.len() > MOST_WORDS {
        return setting.skip("the component is too large for every pair's distance");
    }
    let search = || AllPairs::new().of_component(largest.layer, largest.words[0]);
    let found = search()?;
    let (mut bfs, mut steps) = (Bfs::new(&setting.subject.graph), Vec::new());
    let mut from_one_word = || {
        let start = largest.word(&mut rng);
        let ((), seconds) = timed(|| bfs.distances(largest.layer, start, &mut steps));
        let reached = || largest.words.iter().map(|word| steps[word.index()]);
        let expected = (reached().max(), reached().map(u64::from).sum());
        ensure!(
            found
                .word(start)
                .map(|word| (Some(word.eccentricity), word.total_steps))
                == Some(expected),
            "all-pairs and bfs disagree on the distances from {:?}",
            largest.layer.word(start)
        );
        Ok(seconds)
    };
    let rounds = Rounds::take(setting.budget, 2, |_, contender| {
        if contender == 1 {
            return Ok(mean_of(SAMPLE, &mut from_one_word)? * largest.words.len() as f64);
        }
        let (again, seconds) = timed(search);
        ensure!(
            again?.words() == found.words(),
            "two searches of all pairs differ"
        );
        Ok(seconds)
    })?;
    let work = format!(
        "every pair's distance, {} threads",
        rayon::current_num_threads()
    );
    Ok(vec![Comparison {
        note: format!("bfs extrapolated from {SAMPLE} words a round"),
        ..speed(&work, "bfs from each word, 1 thread", &rounds, [0, 1])
    }])
}

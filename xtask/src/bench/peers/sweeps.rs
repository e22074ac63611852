//! Searches for many distances at once, against plain `bfs`.

use anyhow::{Result, ensure};
use word_ladder::Bfs;
use word_ladder_all_pairs::AllPairs;

use crate::bench::comparison::{Ratio, Setting};
use crate::bench::sweeps;
use crate::bench::timing::{Rounds, mean_of, pool, timed};

/// Every distance from one word.
pub(crate) fn from_one_word(setting: &Setting) -> Result<Vec<Ratio>> {
    let threads = rayon::current_num_threads();
    let (graph, mut rng) = (&setting.subject.graph, setting.session.rng());
    let pools = [pool(1)?, pool(threads)?];
    let contenders = [Some(&pools[0]), Some(&pools[1]), None];
    let (alone, together, bfs) = (0, 1, 2);
    let rounds = sweeps::time(
        graph,
        &setting.largest,
        &contenders,
        setting.budget,
        &mut rng,
    )?;

    let work = format!("parallel sweep, {threads} threads");
    if let Some(most) = setting.target(&[("built-in", 1.2)]) {
        return Ok(vec![
            Ratio::cost(&work, "bfs", &rounds, together, bfs).target(Some(most)),
        ]);
    }
    Ok(vec![
        Ratio::speed(&work, "bfs", &rounds, together, bfs)
            .target(setting.target(&[("dense-1m", 8.0), ("dna-4m", 8.0)])),
        Ratio::speed(&work, "itself on 1 thread", &rounds, together, alone)
            .target(setting.target(&[("dense-1m", 1.7), ("dna-4m", 1.7)])),
    ])
}

/// Every distance between two words of the largest component. `bfs` searches from a new sample of
/// its words in each round, which checks their distances, and is charged for all in proportion.
pub(crate) fn all_pairs(setting: &Setting) -> Result<Vec<Ratio>> {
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
    let rounds = Rounds::in_turns(setting.budget, 2, |_, contender| {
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
    Ok(vec![
        Ratio::speed(&work, "bfs from each word, 1 thread", &rounds, 0, 1)
            .target(setting.target(&[("large", 30.0)]))
            .note(format!("bfs extrapolated from {SAMPLE} words a round")),
    ])
}

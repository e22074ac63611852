use word_ladder_explore::{Measures, Moves};

use crate::brute_force::List;
use crate::graph_under;

#[test]
fn every_column_matches_brute_force() {
    for seed in 0..60 {
        let (list, _) = List::random(seed, 60);
        let (graph, pairs) = (list.graph(), list.pairs());
        let mut pairs_by_steps = Vec::new();
        for steps in pairs.values().map(|ladders| ladders[0].len() - 1) {
            pairs_by_steps.resize(pairs_by_steps.len().max(steps), 0);
            pairs_by_steps[steps - 1] += 1;
        }
        assert_eq!(Measures::new(&graph).pairs_by_steps(), Ok(pairs_by_steps));

        let mut words = Vec::from_iter(list.words().cloned());
        words.sort_by_key(|word| word.chars().count());
        let measures = match seed % 2 {
            0 => Measures::new(&graph),
            _ => Measures::new(&graph).letters(3),
        };
        words.retain(|word| seed % 2 == 0 || word.chars().count() == 3);
        let table = measures.words_with_distances().unwrap();
        assert_eq!(Vec::from_iter(table.rows().map(|row| row.word)), words);
        for (row, word) in table.rows().zip(&words) {
            let near = Vec::from_iter(list.words().filter(|other| list.is_step(word, other)));
            let links = |a: &&String| near.iter().filter(|b| list.is_step(a, b)).count();
            let possible = (near.len() * near.len().saturating_sub(1)).max(1);
            let joined = pairs.iter().filter(|(pair, _)| pair.contains(word));
            let steps = Vec::from_iter(
                joined
                    .clone()
                    .map(|(_, ladders)| ladders[0].len() as u32 - 1),
            );
            let mean = f64::from(steps.iter().sum::<u32>()) / steps.len() as f64;

            let found = [row.letters, row.rank, row.neighbours, row.component_size];
            let expected = [
                word.chars().count(),
                list.rank(word),
                near.len(),
                steps.len() + 1,
            ];
            assert_eq!(found.map(|cell| cell as usize), expected, "seed {seed}");
            let clustering = near.iter().map(links).sum::<usize>() as f64 / possible as f64;
            assert_eq!(row.clustering, clustering, "seed {seed}");
            let eccentricity = steps.iter().copied().max();
            let far = row.remoteness.unwrap();
            assert_eq!(far.eccentricity, eccentricity.unwrap_or(0));
            assert_eq!(far.mean_steps, eccentricity.map(|_| mean));
            let members = joined.flat_map(|(pair, _)| pair).chain([word]);
            let first = members.min_by_key(|&word| (word.chars().count(), word));
            assert_eq!(Some(&row.component), first, "seed {seed}");
        }
    }
}

#[test]
fn the_table_is_written_with_a_header_and_words_as_text() {
    let graph = graph_under(&["=a", "ba", "zzz"], Moves::CHANGE);
    let measures = Measures::new(&graph);
    let [plain, with_distances] =
        [measures.words(), measures.words_with_distances()].map(|table| {
            let mut text = Vec::new();
            table.unwrap().write_tsv(&mut text).unwrap();
            String::from_utf8(text).unwrap().replace('\t', "|")
        });
    let header = "word|letters|rank|neighbours|clustering|component_size";
    assert_eq!(
        plain,
        format!("{header}|component\n'=a|2|0|1|0|2|'=a\nba|2|0|1|0|2|'=a\nzzz|3|0|0|0|1|zzz\n")
    );
    let rows = "'=a|2|0|1|0|2|1|1|'=a\nba|2|0|1|0|2|1|1|'=a\nzzz|3|0|0|0|1|0||zzz\n";
    assert_eq!(
        with_distances,
        format!("{header}|eccentricity|mean_steps|component\n{rows}")
    );
}

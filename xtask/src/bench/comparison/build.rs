//! The graph build, against `symscan`'s search for neighbouring strings and under more moves.

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use symscan::NeighborPairs;
use word_ladder::{Layer, LetterRules, Moves, WordGraph, WordId};
use word_ladder_benches::timed;

use super::{Setting, speed};
use crate::bench::subject::build_from_words;
use crate::bench::turns::{Rounds, mean_of, runs_in_a_row};
use crate::results::Comparison;

pub(crate) fn against_symscan(setting: &Setting) -> Result<Vec<Comparison>> {
    let list = setting.subject.list;
    let dictionary = setting.subject.graph.dictionary();
    let alphabet = dictionary.alphabet();
    if alphabet.len() > 127 {
        return setting.skip("symscan takes ASCII only, and the list has more letters than that");
    }
    let moves = setting.subject.graph.moves();
    let plain_letters = LetterRules::default().accents(dictionary.rules().get_accents());
    if ![Moves::CHANGE, Moves::EDIT].contains(&moves) || *dictionary.rules() != plain_letters {
        return setting.skip("symscan knows only change and edit moves, on single characters");
    }
    let words = list.unsorted_words(dictionary)?;
    let edit = moves == Moves::EDIT;

    // Where lengths do not mix, symscan is faster given one at a time.
    let mut groups: Vec<Group> = Vec::new();
    groups.resize_with(word_ladder::MAX_LETTERS + 1, Group::default);
    for word in &words {
        groups[if edit { 0 } else { word.chars().count() }].push(word, alphabet);
    }
    groups.retain(|group| !group.words.is_empty());
    let inputs: Vec<Vec<&str>> = groups.iter().map(Group::recoded).collect();
    let search = |input: &Vec<&str>| {
        if edit {
            symscan::get_neighbors_within(input, 1)
        } else {
            symscan::get_hamming_neighbors_within(input, 1)
        }
    };

    let counts = setting.subject.graph.stats()?.total();
    let links = counts.links;
    let runs = runs_in_a_row(words.len(), 2_000_000);
    let mut unverified = true;
    let ours = || {
        let (graph, seconds) = build_from_words(&words, moves)?;
        ensure!(
            graph.stats()?.total() == counts,
            "two builds of the graph differ"
        );
        Ok(seconds)
    };
    let mut theirs = || {
        let (found, seconds) = timed(|| inputs.iter().map(search).collect::<Result<Vec<_>, _>>());
        let found = found?;
        let pairs: usize = found.iter().map(NeighborPairs::len).sum();
        ensure!(
            links == pairs as u64,
            "the graph has {links} links, but symscan finds {pairs}"
        );
        if std::mem::take(&mut unverified) {
            for (group, pairs) in groups.iter().zip(&found) {
                verify_links(&setting.subject.graph, &group.words, pairs)?;
            }
        }
        Ok(seconds)
    };
    let rounds = Rounds::take(setting.budget, 2, |_, contender| match contender {
        0 => mean_of(runs, ours),
        _ => mean_of(runs, &mut theirs),
    })?;
    let work = format!("words to graph, {} threads", rayon::current_num_threads());
    let peer = if edit {
        "symscan Levenshtein"
    } else {
        "symscan Hamming"
    };
    Ok(vec![speed(&work, peer, &rounds, [0, 1])])
}

/// What anagrams add to the time that linking takes.
pub(crate) fn with_anagrams(setting: &Setting) -> Result<Vec<Comparison>> {
    let sets = [Moves::CHANGE | Moves::ANAGRAM, Moves::CHANGE];
    let subject = setting.subject;
    // Where anagrams abound, this stops at the link limit.
    let within_limit = subject
        .list
        .graph(subject.graph.dictionary().clone(), sets[0]);
    if let Err(error) = within_limit.layers() {
        return setting.skip(&error.to_string());
    }
    drop(within_limit);
    let rounds = Rounds::take(setting.budget, 2, |_, set| subject.time_linking(sets[set]))?;
    let work = "linking under change,anagram";
    Ok(vec![speed(work, "change", &rounds, [0, 1])])
}

/// The words of one call to symscan, recoded to a byte a letter and packed end to end.
#[derive(Default)]
struct Group<'w> {
    words: Vec<&'w str>,
    ascii: String,
}

impl<'w> Group<'w> {
    fn push(&mut self, word: &'w str, alphabet: &[char]) {
        let code = |letter| {
            1 + alphabet
                .iter()
                .take_while(|&&known| known != letter)
                .count()
        };
        self.words.push(word);
        self.ascii
            .extend(word.chars().map(|letter| char::from(code(letter) as u8)));
        self.ascii.push('\0');
    }

    fn recoded(&self) -> Vec<&str> {
        self.ascii.split_terminator('\0').collect()
    }
}

/// Fails unless the pairs are distinct and each is a link both ways. With equal counts, that makes
/// the two sets of links the same.
fn verify_links(graph: &WordGraph, words: &[&str], pairs: &NeighborPairs) -> Result<()> {
    let place = |word: &&str| -> Option<(&Layer, WordId)> {
        let layer = graph.layer(word.chars().count()).ok()?;
        Some((layer, layer.find(word)?))
    };
    let places: Vec<_> = words
        .par_iter()
        .map(place)
        .collect::<Option<_>>()
        .context("the graph lacks a word")?;
    let mut ends: Vec<(u32, u32)> = pairs
        .row
        .iter()
        .zip(&pairs.col)
        .map(|(&a, &b)| (a.min(b), a.max(b)))
        .collect();
    ends.par_sort_unstable();
    ensure!(ends.is_sorted_by(|a, b| a < b), "symscan repeats a pair");
    ends.par_iter().try_for_each(|&(a, b)| {
        let (a, b) = (a as usize, b as usize);
        let ((layer, from), (_, to)) = (places[a], places[b]);
        let linked = layer.neighbours(from).contains(&to) && layer.neighbours(to).contains(&from);
        ensure!(
            linked,
            "the graph lacks the link from {:?} to {:?}",
            words[a],
            words[b]
        );
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use word_ladder::Dictionary;

    use super::*;

    #[test]
    fn links_are_checked_against_symscan_on_recoded_words() {
        let words = ["żal", "bal", "bak", "żuk"];
        let graph = WordGraph::new(Dictionary::from_words(words).unwrap());
        let mut group = Group::default();
        for word in words {
            group.push(word, graph.dictionary().alphabet());
        }
        let pairs_within =
            |distance| symscan::get_hamming_neighbors_within(&group.recoded(), distance).unwrap();
        assert_eq!(pairs_within(1).len(), 2);
        assert!(verify_links(&graph, &words, &pairs_within(1)).is_ok());
        assert!(verify_links(&graph, &words, &pairs_within(2)).is_err());
    }
}

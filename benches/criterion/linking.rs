//! Finding every link of a list.

use std::cell::LazyCell;
use std::collections::{BTreeMap, HashMap, HashSet};

use symscan::{NeighborPairs, get_hamming_neighbors_within, get_neighbors_within};
use word_ladder::{Dictionary, Moves, WordGraph};

use crate::{Group, lists};

/// From words in memory, in their file's order, to the links. `symscan` stops at a list of pairs;
/// our side also normalises, sorts, and labels the components.
pub(crate) fn build(group: &mut Group) {
    for list in ["large", "large-edit", "dense-1m", "polish"] {
        let input = LazyCell::new(|| Input::new(list));
        let ours = || linked(Dictionary::from_words(&input.words).unwrap(), input.moves);
        let theirs = || input.symscan();
        let verify = |graph| input.verify(&graph, &theirs());
        group.bench(["word-ladder", list], ours, verify);
        let verify = |pairs: Vec<_>| input.verify(&ours(), &pairs);
        group.bench(["symscan", list], theirs, verify);
    }
}

/// What anagrams add to the time from a dictionary to its graph.
pub(crate) fn anagrams(group: &mut Group) {
    let words = LazyCell::new(|| lists::read(&lists::text("polish")));
    let link = |moves| linked(words.clone(), moves);
    let input = LazyCell::new(|| Input::new("polish"));
    let verify = |graph| input.verify(&graph, &input.symscan());
    group.bench(["change", "polish"], || link(Moves::CHANGE), verify);

    let with_anagrams = || link(Moves::CHANGE | Moves::ANAGRAM);
    group.bench(["change,anagram", "polish"], with_anagrams, |graph| {
        let mut with_letters: HashMap<Vec<char>, u64> = HashMap::new();
        for word in words.words() {
            let mut letters = Vec::from_iter(word.chars());
            letters.sort_unstable();
            *with_letters.entry(letters).or_default() += 1;
        }
        let anagrams: u64 = with_letters.values().map(|n| n * (n - 1) / 2).sum();
        assert_eq!(links(&graph), links(&link(Moves::CHANGE)) + anagrams);
    });
}

fn linked(dictionary: Dictionary, moves: Moves) -> WordGraph {
    let graph = WordGraph::builder(dictionary).moves(moves).build();
    graph.layers().unwrap();
    graph
}

fn links(graph: &WordGraph) -> u64 {
    graph.stats().unwrap().total().links
}

/// A list's words, as each side takes them.
struct Input {
    moves: Moves,
    words: Vec<String>,
    /// For each call to symscan, its words' places in `words`, and those words in ASCII, which is
    /// all that it takes. Where lengths do not mix, it is faster given one at a time.
    calls: Vec<(Vec<usize>, Vec<&'static str>)>,
}

impl Input {
    fn new(list: &str) -> Self {
        let (graph, text, mut seen) = (lists::graph(list), lists::text(list), HashSet::new());
        let (dictionary, moves) = (graph.dictionary(), graph.moves());
        let words = text.lines().map(|line| dictionary.normalise(line));
        let words = words.filter(|word| dictionary.contains(word) && seen.insert(word.clone()));
        let words = Vec::from_iter(words.map(String::from));

        let codes: HashMap<_, _> = dictionary.alphabet().iter().zip('!'..='~').collect();
        let mut calls: BTreeMap<_, (Vec<usize>, String)> = BTreeMap::new();
        for (place, word) in words.iter().enumerate() {
            let length = moves.keeps_length().then(|| word.chars().count());
            let (places, ascii) = calls.entry(length).or_default();
            places.push(place);
            ascii.extend(word.chars().map(|letter| codes[&letter]).chain(['\n']));
        }
        // Packed end to end, which symscan reads fastest.
        let split = |(places, ascii): (_, String)| (places, ascii.leak().lines().collect());
        Self {
            moves,
            words,
            calls: calls.into_values().map(split).collect(),
        }
    }

    fn symscan(&self) -> Vec<NeighborPairs> {
        let search = |(_, ascii): &(_, Vec<&str>)| match self.moves.keeps_length() {
            true => get_hamming_neighbors_within(ascii, 1).unwrap(),
            false => get_neighbors_within(ascii, 1).unwrap(),
        };
        self.calls.iter().map(search).collect()
    }

    /// The graph's links must be exactly symscan's pairs.
    fn verify(&self, graph: &WordGraph, found: &[NeighborPairs]) {
        let find = |word: &String| {
            let layer = graph.layer(word.chars().count()).unwrap();
            (layer, layer.find(word).unwrap())
        };
        let (ids, mut distinct) = (Vec::from_iter(self.words.iter().map(find)), HashSet::new());
        for ((places, _), pairs) in self.calls.iter().zip(found) {
            for (&a, &b) in pairs.row.iter().zip(&pairs.col) {
                let [a, b] = [a.min(b), a.max(b)].map(|end| places[end as usize]);
                let ((layer, from), (_, to)) = (ids[a], ids[b]);
                assert!(layer.neighbours(from).contains(&to));
                assert!(layer.neighbours(to).contains(&from));
                distinct.insert([a, b]);
            }
        }
        assert_eq!(links(graph), distinct.len() as u64);
    }
}

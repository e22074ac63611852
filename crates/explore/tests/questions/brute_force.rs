//! Small random lists, and the answers to them worked out from the definitions alone.

use std::collections::BTreeMap;

use fastrand::Rng;
use word_ladder_core::DictionaryBuilder;
use word_ladder_explore::{Dictionary, Moves, WordGraph};

pub(crate) type Words = Vec<String>;

#[derive(Debug)]
pub(crate) struct List {
    pub(crate) moves: Moves,
    alphabet: Vec<char>,
    commonness: BTreeMap<String, u32>,
}

impl List {
    /// The seeds take turns among all sets of moves. Commonness ranges from absent to nearly free of ties.
    pub(crate) fn random(seed: u64, most_words: usize) -> (Self, Rng) {
        let mut rng = Rng::with_seed(seed);
        let moves = Moves::sets().cycle().nth(seed as usize).unwrap();
        let alphabet = ['a', 'é', 'z', '語'][..rng.usize(2..=4)].to_vec();
        let mut list = Self {
            moves,
            alphabet,
            commonness: BTreeMap::new(),
        };
        let grades = [1, 3, 1000][rng.usize(..3)];
        for _ in 0..rng.usize(..=most_words) {
            let letters = [1, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5][rng.usize(..12)];
            list.commonness
                .insert(list.random_word(letters, &mut rng), rng.u32(..grades));
        }
        (list, rng)
    }

    pub(crate) fn random_word(&self, letters: usize, rng: &mut Rng) -> String {
        (0..letters)
            .map(|_| self.alphabet[rng.usize(..self.alphabet.len())])
            .collect()
    }

    pub(crate) fn graph(&self) -> WordGraph {
        self.graph_of(self.dictionary(|_| true))
    }

    pub(crate) fn graph_of(&self, dictionary: Dictionary) -> WordGraph {
        WordGraph::builder(dictionary).moves(self.moves).build()
    }

    pub(crate) fn dictionary(&self, keep: impl Fn(&str) -> bool) -> Dictionary {
        let mut builder = DictionaryBuilder::new();
        for (word, &commonness) in self.commonness.iter().filter(|(word, _)| keep(word)) {
            builder
                .push_with_commonness(word, commonness.into())
                .unwrap();
        }
        builder.build().unwrap()
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &String> {
        self.commonness.keys()
    }

    pub(crate) fn contains(&self, word: &str) -> bool {
        self.commonness.contains_key(word)
    }

    pub(crate) fn rank(&self, word: &str) -> usize {
        self.commonness
            .values()
            .filter(|&&other| other > self.commonness[word])
            .count()
    }

    pub(crate) fn is_step(&self, a: &str, b: &str) -> bool {
        let mut pair = [a, b].map(|word| word.chars().collect::<Vec<_>>());
        pair.sort_by_key(Vec::len);
        let [short, long] = pair;
        let allows = |kind| self.moves.contains(kind);
        if short.len() != long.len() {
            let without = |gap| long[..gap].iter().chain(&long[gap + 1..]);
            return allows(Moves::ADD_REMOVE) && (0..long.len()).any(|gap| without(gap).eq(&short));
        }
        let count = |word: &[char], letter| word.iter().filter(|&other| other == letter).count();
        let is_anagram = || short.iter().all(|x| count(&short, x) == count(&long, x));
        match short.iter().zip(&long).filter(|(x, y)| x != y).count() {
            0 => false,
            1 => allows(Moves::CHANGE),
            2 => (allows(Moves::SWAP) || allows(Moves::ANAGRAM)) && is_anagram(),
            _ => allows(Moves::ANAGRAM) && is_anagram(),
        }
    }

    /// As a [`Finder`](word_ladder_explore::Finder) ranks: among the words that moves could join.
    pub(crate) fn rank_within_length(&self, word: &str) -> usize {
        let letters = |word: &str| self.moves.keeps_length().then(|| word.chars().count());
        (self.commonness.iter())
            .filter(|&(other, &score)| {
                score > self.commonness[word] && letters(other) == letters(word)
            })
            .count()
    }

    /// Every ladder that repeats no word, in code-point order, unless there are too many to list.
    pub(crate) fn all_ladders(
        &self,
        start: &str,
        end: &str,
        avoid: &[String],
    ) -> Option<Vec<Words>> {
        let inner = self
            .words()
            .filter(|&word| word != end && !avoid.contains(word));
        let words = Vec::from_iter(inner.map(String::as_str).chain([end]));
        let neighbours =
            |word| Vec::from_iter(words.iter().copied().filter(|w| self.is_step(word, w)));
        let links = BTreeMap::from_iter(words.iter().chain([&start]).map(|&w| (w, neighbours(w))));
        let (mut ladders, mut unfinished) = (Vec::new(), vec![vec![start]]);
        for _ in 0..3000 {
            let Some(ladder) = unfinished.pop() else {
                ladders.sort();
                return Some(ladders);
            };
            let last = ladder[ladder.len() - 1];
            if last == end {
                ladders.push(ladder.into_iter().map(str::to_owned).collect());
            } else {
                let unused = links[last].iter().filter(|word| !ladder.contains(word));
                unfinished.extend(unused.map(|&word| [&ladder[..], &[word]].concat()));
            }
        }
        None
    }

    /// Every shortest ladder from `start` to each of `words`, in code-point order.
    fn ladders_among(&self, start: &str, mut words: Vec<&str>) -> BTreeMap<String, Vec<Words>> {
        let mut found = BTreeMap::new();
        let mut level = BTreeMap::from([(start.to_owned(), vec![vec![start.to_owned()]])]);
        while !level.is_empty() {
            words.retain(|&word| !level.contains_key(word));
            let mut next = BTreeMap::<String, Vec<Words>>::new();
            for (last, ladders) in &level {
                for &word in words.iter().filter(|word| self.is_step(last, word)) {
                    let longer = ladders
                        .iter()
                        .map(|l| [&l[..], &[word.to_owned()]].concat());
                    next.entry(word.to_owned()).or_default().extend(longer);
                }
            }
            next.values_mut().for_each(|ladders| ladders.sort());
            found.append(&mut level);
            level = next;
        }
        found
    }

    pub(crate) fn ladders(&self, start: &str, end: &str, avoid: &[String]) -> Vec<Words> {
        let inner = self
            .words()
            .filter(|&word| word != end && !avoid.contains(word));
        let words = inner.map(String::as_str).chain([end]).collect();
        self.ladders_among(start, words)
            .remove(end)
            .unwrap_or_default()
    }

    /// The shortest ladders of each pair of joined words, the lower word first.
    pub(crate) fn pairs(&self) -> BTreeMap<[String; 2], Vec<Words>> {
        let mut pairs = BTreeMap::new();
        for start in self.words() {
            let found = self.ladders_among(start, self.words().map(String::as_str).collect());
            for (end, ladders) in found.into_iter().filter(|(end, _)| start < end) {
                pairs.insert([start.clone(), end], ladders);
            }
        }
        pairs
    }

    pub(crate) fn commonest<'a>(&self, ladders: &'a [Words]) -> Option<&'a Words> {
        ladders.iter().min_by_key(|ladder| {
            let inner = ladder[..ladder.len() - 1].iter().skip(1);
            let ranks = inner.map(|word| self.rank(word));
            (ranks.clone().max(), ranks.sum::<usize>())
        })
    }
}

pub(crate) fn both_have(letters: usize, pair: &[String; 2]) -> bool {
    pair.iter().all(|word| word.chars().count() == letters)
}

//! Draws queries that differ in the ways that matter, with the oracle's answer to each.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use word_ladder_core::{Ladder, MAX_LETTERS, Query};

use crate::notation::Notation;
use crate::oracle::{Oracle, Steps};

/// Indexing is the oracle's main cost, so a list with more word lengths than this is sampled.
const MOST_LENGTHS: usize = 9;

/// Even a slow solver or a costly index soon gets through a component of this many words.
const SMALL_COMPONENT: usize = 5000;

#[derive(Clone)]
pub(crate) struct Question {
    pub(crate) query: Query,
    /// Of a shortest ladder; 0 if there is none.
    pub(crate) length: usize,
}

impl Question {
    /// Says what is wrong with `answer`, if anything.
    pub(crate) fn judge(
        &self,
        answer: Option<&Ladder>,
        is_step: impl Fn(&str, &str) -> bool,
        is_listed: impl Fn(&str) -> bool,
    ) -> Result<(), String> {
        let (length, expected) = (answer.map_or(0, Ladder::length), self.length);
        let Some(ladder) = answer else {
            return match expected {
                0 => Ok(()),
                _ => Err(format!(
                    "no ladder was found, but one of length {expected} exists"
                )),
            };
        };
        let words: Vec<&str> = ladder.words().collect();
        let mut inner = words.iter().skip(1).rev().skip(1);
        let problem = if (ladder.start(), ladder.end()) != (self.query.start(), self.query.end()) {
            "does not run from the start to the end".to_owned()
        } else if let Some([from, to]) = words.windows(2).find(|pair| !is_step(pair[0], pair[1])) {
            format!("goes from {from:?} to {to:?}, which is not one step")
        } else if let Some(word) = inner.find(|word| !is_listed(word)) {
            format!("passes through {word:?}, which is not listed")
        } else if expected == 0 {
            "was given where the rules allow none".to_owned()
        } else if length != expected {
            format!("has length {length}, but the shortest has length {expected}")
        } else {
            return Ok(());
        };
        Err(format!("the ladder {words:?} {problem}"))
    }
}

/// Questions about `words`, shuffled, but with those in large components last: a solver that runs
/// out of time there has answered the rest. The words are encoded, and the queries printed.
pub(crate) fn draw(
    words: &BTreeSet<String>,
    notation: &Notation,
    steps: Steps,
    seed: u64,
) -> Vec<Question> {
    let mut drawer = Drawer {
        rng: Rng::with_seed(seed),
        notation,
        alphabet: Vec::from_iter(BTreeSet::from_iter(words.iter().flat_map(|w| w.chars()))),
        steps,
    };
    let groups = drawer.groups(words);
    let mut questions = Vec::from_iter(groups.iter().flat_map(|group| drawer.ask_about(group)));
    drawer.rng.shuffle(&mut questions);
    questions.sort_by_key(|&(reachable, _)| reachable > SMALL_COMPONENT);
    Vec::from_iter(questions.into_iter().map(|(_, question)| question))
}

struct Drawer<'d> {
    rng: Rng,
    notation: &'d Notation,
    alphabet: Vec<char>,
    steps: Steps,
}

impl Drawer<'_> {
    /// Sets of words that no ladder leaves.
    fn groups<'w>(&mut self, words: &'w BTreeSet<String>) -> Vec<Vec<&'w str>> {
        let mut by_length: BTreeMap<Option<usize>, Vec<&str>> = BTreeMap::new();
        for word in words {
            let length = (!self.steps.add_remove).then(|| word.chars().count());
            by_length.entry(length).or_default().push(word);
        }
        let mut groups: Vec<_> = by_length.into_values().collect();
        while groups.len() > MOST_LENGTHS {
            // Long words seldom have neighbours, so they are likelier to go.
            let longest_of_three = (0..3).map(|_| self.rng.usize(..groups.len())).max();
            groups.remove(longest_of_three.unwrap_or(0));
        }
        groups
    }

    /// Each question comes with the number of words that its start can reach.
    fn ask_about(&mut self, words: &[&str]) -> Vec<(usize, Question)> {
        let oracle = Oracle::new(words, self.steps);
        let well_linked = self.well_linked(words, &oracle);
        let another = self.well_linked(words, &oracle);
        let starts = [
            well_linked.to_owned(),
            self.misspell(another),
            self.pick(words).to_owned(),
        ];

        let mut questions = Vec::new();
        for start in &starts {
            let reach = oracle.search_from(start);
            let mut ends = vec![
                start.clone(),
                self.misspell(start),
                self.pick(words).to_owned(),
            ];
            let anywhere = self.pick(words);
            ends.push(self.misspell(anywhere));
            if let (Some(&nearest), Some(&farthest)) = (reach.reached.first(), reach.reached.last())
            {
                ends.extend([nearest.to_owned(), farthest.to_owned()]);
                for _ in 0..4 {
                    let (exact, near) = (self.pick(&reach.reached), self.pick(&reach.reached));
                    ends.extend([exact.to_owned(), self.misspell(near)]);
                }
            }
            for end in &ends {
                for require_end in [false, true] {
                    let query = Query::new(self.notation.print(start), self.notation.print(end))
                        .require_end(require_end);
                    let length = reach.length_to(end, require_end);
                    questions.push((reach.reached.len(), Question { query, length }));
                }
            }
        }
        questions
    }

    fn pick<'w>(&mut self, words: &[&'w str]) -> &'w str {
        words[self.rng.usize(..words.len())]
    }

    /// Most words of a real list lead nowhere; this one probably lies in a large component.
    fn well_linked<'w>(&mut self, words: &[&'w str], oracle: &Oracle) -> &'w str {
        let others = |&word: &&str| {
            let near = oracle.near(word);
            near.iter().filter(|&&at| words[at] != word).count()
        };
        let candidates = (0..20).map(|_| self.pick(words));
        candidates.max_by_key(others).unwrap_or(words[0])
    }

    /// A word a little unlike `word`, usually unlisted, at times with a letter new to the list.
    fn misspell(&mut self, word: &str) -> String {
        let known = self.rng.choice(&self.alphabet).copied();
        let letter = known.filter(|_| self.rng.u8(..5) > 0).unwrap_or('ʒ');
        let mut letters: Vec<char> = word.chars().collect();
        let at = self.rng.usize(..letters.len());
        match (self.steps.add_remove, self.rng.u8(..4)) {
            (true, 0) if letters.len() > 1 => drop(letters.remove(at)),
            (true, 1) if letters.len() < MAX_LETTERS => {
                letters.insert(at + self.rng.usize(..=1), letter);
            }
            (_, 1 | 2) if self.steps.rearrange() => letters.swap(0, at),
            _ => letters[at] = letter,
        }
        let misspelt = String::from_iter(letters);
        // A combining mark may fuse with its new neighbour, and the oracle knows nothing of that.
        if self.notation.encode(&self.notation.print(&misspelt)) == misspelt {
            misspelt
        } else {
            word.to_owned()
        }
    }
}

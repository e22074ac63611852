//! A* search in a bitmap, trying only the changes that the current estimate allows.
//!
//! **Idea.** A word's *estimate* is its steps from the start plus its letters that are still wrong.
//! Putting a letter right keeps the estimate, changing a wrong letter to another raises it by 1, and
//! spoiling a right one raises it by 2. With links, all neighbours come together and must be
//! sorted into these kinds. In a bitmap each kind can be asked for alone, so the many detours from a
//! word are not even tried until every ladder without them has failed.
//!
//! **Invariant.** Each round reaches exactly the words of one estimate, lowest first. So a word is
//! first reached by a shortest path, and no queue of candidates is kept.
//!
//! **No ladder.** No components are known, and an end that is shut in would have the search visit
//! all else. So a search that grows long takes turns with one from the other end, and the first to
//! finish or run dry answers.
//!
//! **Cost.** One bit read for each wrong letter of a word at the last estimate, and at most one for
//! each letter at each position of a word at a lower one. A hash table holds the words reached.

use std::collections::hash_map::Entry;
use std::iter::{once, successors};
use std::mem::take;
use std::ops::ControlFlow::{self, Break, Continue};

use rustc_hash::FxHashMap;
use word_ladder_core::{Error, Observer, Side, SpellingStrategy, Spellings};

use crate::end::End;
use crate::index::{Indexes, Words};
use crate::space::Spelling;

/// How many words the search from the start may be ahead. On a dense list it seldom needs as many.
const HEAD_START: usize = if cfg!(test) { 4 } else { 4096 };

/// Clearing a table takes as long as it is large, so one that outgrew this is not kept.
const MAX_KEPT_CAPACITY: usize = 1 << 14;

#[derive(Clone)]
pub(crate) struct DetourSearch {
    indexes: Indexes,
    /// Indexed by [`Side`].
    trees: [Tree; 2],
}

impl DetourSearch {
    pub(crate) fn new(indexes: Indexes) -> Self {
        let trees = Default::default();
        Self { indexes, trees }
    }
}

impl SpellingStrategy for DetourSearch {
    fn shortest_ladder(
        &mut self,
        puzzle: &Spellings<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<String>>, Error> {
        let letters = puzzle.start().chars().count();
        let Some(words) = self.indexes.words(letters)? else {
            return Ok(None);
        };
        let packed = self.indexes.graph.dictionary().packed(letters);
        let [start, end] = [puzzle.start(), puzzle.end()].map(|end| End::new(end, packed));
        // With two letters that the list lacks, an end is beside no word.
        if [start, end].iter().any(|end| end.foreign.count_ones() > 1) {
            return Ok(None);
        }
        let [forward, backward] = &mut self.trees;
        observer.expand(Side::Start, 0, puzzle.start())?;
        let mut forward = Walk::begin(forward, words, Side::Start, [start, end]);
        let mut path = loop {
            if let Break(path) = forward.round(observer)? {
                break path;
            }
            if forward.reached() > HEAD_START {
                observer.expand(Side::End, 0, puzzle.end())?;
                let backward = Walk::begin(backward, words, Side::End, [end, start]);
                break take_turns([forward, backward], observer)?;
            }
        };
        Ok(path.take().map(|path| {
            let inner = path.into_iter().map(|word| packed.spelling(word.into()));
            let [start, end] = [puzzle.start(), puzzle.end()].map(|end| once(end.to_owned()));
            start.chain(inner).chain(end).collect()
        }))
    }

    fn build_index(&mut self, puzzle: &Spellings<'_>) -> Result<(), Error> {
        self.indexes.words(puzzle.start().chars().count()).map(drop)
    }
}

/// The words between the ends of a shortest ladder, or `None` if there is no ladder.
type Path = Option<Vec<Spelling>>;

/// Advances whichever search has reached fewer words, until one of them knows the answer.
fn take_turns(mut walks: [Walk<'_>; 2], observer: &mut impl Observer) -> Result<Path, Error> {
    loop {
        let behind = usize::from(walks[1].reached() < walks[0].reached());
        if let Break(path) = walks[behind].round(observer)? {
            return Ok(path);
        }
    }
}

/// A word, ordered by how near the goal it looks.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Reached {
    wrong_letters: u32,
    word: Spelling,
}

/// The scratch space of a search from one end.
#[derive(Clone, Default)]
struct Tree {
    /// The words beside that end.
    sources: Vec<Reached>,
    /// The word that led to each word reached. A source is its own parent.
    parents: FxHashMap<Spelling, Spelling>,
    /// The words of the current estimate, then of the two before it.
    rounds: [Vec<Reached>; 3],
    unexpanded: Vec<Reached>,
    neighbours: Vec<Spelling>,
}

/// A search from one end to the other.
struct Walk<'a> {
    tree: &'a mut Tree,
    words: Words<'a>,
    side: Side,
    goal: End,
    estimate: u32,
}

impl<'a> Walk<'a> {
    fn begin(tree: &'a mut Tree, words: Words<'a>, side: Side, [origin, goal]: [End; 2]) -> Self {
        if tree.parents.capacity() > MAX_KEPT_CAPACITY {
            *tree = Tree::default();
        }
        tree.parents.clear();
        tree.rounds.iter_mut().for_each(Vec::clear);
        tree.unexpanded.clear();
        tree.sources.clear();

        let (spelling, mut changeable) = (origin.spelling, origin.foreign);
        if origin.foreign == 0 {
            changeable = words.space.positions;
            tree.parents.insert(spelling, spelling);
        }
        let beside = words.neighbours(spelling, changeable, &mut tree.neighbours);
        let stand_in =
            (origin.foreign != 0 && words.listed.contains(spelling)).then_some(&spelling);
        tree.sources
            .extend(beside.iter().chain(stand_in).map(|&word| {
                let wrong_letters = goal.wrong_in(word, words.space).count_ones();
                Reached {
                    wrong_letters,
                    word,
                }
            }));
        // One below the lowest estimate, since a source has taken a step.
        let least = tree.sources.iter().map(|source| source.wrong_letters).min();
        Self {
            tree,
            words,
            side,
            goal,
            estimate: least.unwrap_or(0),
        }
    }

    fn reached(&self) -> usize {
        self.tree.parents.len()
    }

    /// Reaches the words of the next estimate.
    fn round(&mut self, observer: &mut impl Observer) -> Result<ControlFlow<Path>, Error> {
        self.estimate += 1;
        self.tree.rounds.rotate_right(1);
        self.tree.rounds[0].clear();
        // Detours near the goal are the likeliest to lead there.
        self.tree.rounds[1].sort_unstable();

        let mut neighbours = take(&mut self.tree.neighbours);
        let last = self.reach_all(&mut neighbours, observer);
        self.tree.neighbours = neighbours;
        Ok(match (last?, &self.tree.rounds) {
            (Some(last), _) => Break(Some(self.path_to(last))),
            (None, [now, before, _]) if now.is_empty() && before.is_empty() => Break(None),
            (None, _) => Continue(()),
        })
    }

    /// Takes every step that leads into the current estimate, until one leads on to a word beside
    /// the goal.
    fn reach_all(
        &mut self,
        neighbours: &mut Vec<Spelling>,
        observer: &mut impl Observer,
    ) -> Result<Option<Spelling>, Error> {
        let space = self.words.space;
        for detour in [1, 2] {
            for at in 0..self.tree.rounds[detour].len() {
                let from = self.tree.rounds[detour][at];
                let wrong = self.goal.wrong_in(from.word, space);
                let (positions, wrong_letters) = match detour {
                    1 => (wrong, from.wrong_letters),
                    _ => (space.positions ^ wrong, from.wrong_letters + 1),
                };
                observer.work((space.letters * space.alphabet) as usize)?;
                for &word in self.words.neighbours(from.word, positions, neighbours) {
                    self.reach(word, wrong_letters, from.word);
                }
                if let Some(last) = self.put_letters_right(observer)? {
                    return Ok(Some(last));
                }
            }
        }
        for at in 0..self.tree.sources.len() {
            let source = self.tree.sources[at];
            if 1 + source.wrong_letters == self.estimate {
                self.reach(source.word, source.wrong_letters, source.word);
            }
        }
        self.put_letters_right(observer)
    }

    /// Heads for the goal, depth first, from the words just reached. Gives any word beside it.
    #[inline]
    fn put_letters_right(
        &mut self,
        observer: &mut impl Observer,
    ) -> Result<Option<Spelling>, Error> {
        let (words, goal) = (self.words, self.goal);
        while let Some(from) = self.tree.unexpanded.pop() {
            if from.wrong_letters == 1 {
                return Ok(Some(from.word));
            }
            let id = once(from.word).map(|word| words.id(word));
            observer.expand_all(self.side, self.estimate - from.wrong_letters, 1, id)?;
            self.tree.rounds[0].push(from);
            for word in goal.nearer_than(from.word, words.space) {
                if words.listed.contains(word) {
                    self.reach(word, from.wrong_letters - 1, from.word);
                }
            }
        }
        Ok(None)
    }

    #[inline]
    fn reach(&mut self, word: Spelling, wrong_letters: u32, parent: Spelling) {
        if let Entry::Vacant(entry) = self.tree.parents.entry(word) {
            entry.insert(parent);
            self.tree.unexpanded.push(Reached {
                wrong_letters,
                word,
            });
        }
    }

    /// The words from a source to `last`, in the order of the ladder.
    fn path_to(&self, last: Spelling) -> Vec<Spelling> {
        let parent = |word: &Spelling| Some(self.tree.parents[word]).filter(|up| up != word);
        let mut path = Vec::with_capacity(self.estimate as usize);
        path.extend(successors(Some(last), parent));
        if self.side == Side::Start {
            path.reverse();
        }
        path
    }
}

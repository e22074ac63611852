//! Every shortest ladder between two words, held as one diagram without dead ends.

use std::sync::OnceLock;

use word_ladder_core::{Deadline, End, Ends, Error, Ladder, Layer, LazyLayer, WordId};
use word_ladder_stepping::{Diagram, Question, Searcher};

use super::rung::Rung;

/// Every shortest ladder between two words.
///
/// It holds each word once, however many ladders pass through it, so it stays small even
/// when the ladders are too many to list.
#[derive(Clone, Debug)]
pub struct ShortestLadders {
    /// Word `i` is `text[bounds[i]..bounds[i + 1]]`. The words are in no particular order.
    text: String,
    bounds: Vec<usize>,
    /// The ends count as commonest, since every ladder has them.
    pub(super) ranks: Vec<u32>,
    /// Each step of any ladder, from word to word. Those nearer the start come first.
    pub(super) links: Vec<[u32; 2]>,
    pub(super) ends: [u32; 2],
    steps: usize,
    /// Made when asked for, since most callers want one ladder or a count.
    pub(super) levels: OnceLock<Vec<Vec<Rung>>>,
}

impl ShortestLadders {
    /// Spells a diagram out, and adds the start and the end where they are `unlisted`.
    pub(crate) fn new(
        diagram: Diagram,
        layer: LazyLayer,
        unlisted: [Option<&str>; 2],
        rank: impl Fn(WordId) -> u32,
    ) -> Self {
        let (mut text, mut bounds) = (String::new(), Vec::with_capacity(diagram.nodes.len() + 3));
        text.reserve(8 * bounds.capacity());
        bounds.push(0);
        layer.push_words(&diagram.nodes, &mut text, &mut bounds);
        let mut ladders = Self {
            text,
            bounds,
            ranks: diagram.nodes.into_iter().map(rank).collect(),
            links: diagram.links,
            ends: [diagram.sources.start, diagram.targets.start],
            steps: diagram.steps,
            levels: OnceLock::new(),
        };
        if let Some(word) = unlisted[0] {
            let start = ladders.push(word);
            (ladders.links).splice(..0, diagram.sources.map(|source| [start, source]));
            ladders.ends[0] = start;
        }
        if let Some(word) = unlisted[1] {
            let end = ladders.push(word);
            (ladders.links).extend(diagram.targets.map(|target| [target, end]));
            ladders.ends[1] = end;
        }
        for end in ladders.ends {
            ladders.ranks[end as usize] = 0;
        }
        ladders
    }

    /// The shortest ladders between two listed words of one component.
    pub(crate) fn between(
        layer: &Layer,
        ends: [WordId; 2],
        rank: impl Fn(WordId) -> u32,
        searcher: &mut Searcher,
        deadline: &Deadline,
    ) -> Result<Self, Error> {
        let ends = Ends(ends.map(End::Listed));
        let diagram = searcher.diagram(&Question::new(layer, &ends, deadline))?;
        let diagram = diagram.expect("words of one component are joined");
        Ok(Self::new(diagram, layer.into(), [None; 2], rank))
    }

    /// The diagram of a single ladder.
    pub(crate) fn only(ladder: &Ladder) -> Self {
        let steps = ladder.steps() as u32;
        let mut ladders = Self {
            text: String::new(),
            bounds: vec![0],
            ranks: Vec::new(),
            links: (0..steps).map(|from| [from, from + 1]).collect(),
            ends: [0, steps],
            steps: ladder.steps(),
            levels: OnceLock::new(),
        };
        ladder.words().for_each(|word| _ = ladders.push(word));
        ladders
    }

    /// The first word of every ladder, normalised.
    pub fn start(&self) -> &str {
        self.word(self.ends[0])
    }

    /// The last word of every ladder, normalised.
    pub fn end(&self) -> &str {
        self.word(self.ends[1])
    }

    /// The words in each ladder, both ends included.
    pub fn length(&self) -> usize {
        self.steps + 1
    }

    /// The moves in each ladder: one fewer than its length.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// How many different words the ladders have.
    pub(super) fn words(&self) -> usize {
        self.ranks.len()
    }

    pub(super) fn word(&self, word: u32) -> &str {
        &self.text[self.bounds[word as usize]..self.bounds[word as usize + 1]]
    }

    fn push(&mut self, end: &str) -> u32 {
        self.text.push_str(end);
        self.bounds.push(self.text.len());
        self.ranks.push(0);
        self.words() as u32 - 1
    }
}

//! What the harness and a [`Host`](crate::Host) say to each other.
//!
//! Between programs each message is a line of JSON. A program first prints its [`Profile`]s, then
//! reads a [`List`] and prints `null`, and then answers each [`Request`] with a [`Reply`] or a
//! [`Stop`]. `--against` talks to the programs of other commits, so a new field needs a default.
//! In place of the list, `cargo xtask check` sends one [`Check`](crate::check::Check).

use std::time::Duration;

use serde::{Deserialize, Serialize};
use word_ladder::{
    Accents, Case, DictionaryBuilder, Error, Ladder, LetterRules, Moves, Split, WordGraph,
};

/// A start word and an end word.
pub type Pair = [String; 2];

/// A contender's name, and the terms on which it is timed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Profile {
    /// `--solver` takes it whole, or the part before a `/`.
    pub name: String,
    /// It gets a linked graph, and is charged for that. Any other starts from the words alone.
    pub shares_graph: bool,
    /// It is an outside library's search.
    pub peer: bool,
    /// It finds a ladder's length, but not its words.
    pub length_only: bool,
}

/// A dictionary and its moves, as read by the harness, so that every program has the same words.
#[derive(Debug, Serialize, Deserialize)]
pub struct List {
    moves: Moves,
    fold_accents: bool,
    case: Case,
    split: Split,
    same: Vec<(String, String)>,
    digraphs: Vec<String>,
    /// One a line.
    words: String,
    /// Empty if the list has no commonness.
    ranks: Vec<u32>,
}

impl List {
    /// The words, letter rules and moves of `graph`.
    pub fn of(graph: &WordGraph) -> Self {
        let dictionary = graph.dictionary();
        let rules = dictionary.rules();
        let ranked = dictionary.words().take_while(|_| dictionary.has_ranks());
        Self {
            moves: graph.moves(),
            fold_accents: rules.get_accents() == Accents::Fold,
            case: rules.get_case(),
            split: rules.get_split(),
            same: rules.get_same().to_vec(),
            digraphs: rules.get_digraphs().to_vec(),
            words: dictionary.words().map(|word| word + "\n").collect(),
            ranks: ranked.filter_map(|word| dictionary.rank(&word)).collect(),
        }
    }

    pub(crate) fn into_graph(self) -> Result<WordGraph, Error> {
        let mut rules = LetterRules::default().case(self.case).split(self.split);
        if self.fold_accents {
            rules = rules.accents(Accents::Fold);
        }
        for (from, to) in self.same {
            rules = rules.same(from, to);
        }
        let mut builder = DictionaryBuilder::with_rules(rules.digraphs(self.digraphs));
        for (index, word) in self.words.lines().enumerate() {
            match self.ranks.get(index) {
                Some(&rank) => builder.push_with_commonness(word, f64::from(u32::MAX - rank))?,
                None => builder.push(word)?,
            }
        }
        let graph = WordGraph::builder(builder.build()?).moves(self.moves);
        Ok(graph.max_links(u64::MAX).build())
    }
}

/// One piece of timed work.
#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// Link, afresh, the word lengths that these pairs need.
    Link(Vec<Pair>),
    /// Make the contender, in place of any earlier one.
    SetUp(SetUp),
    /// Let the contender answer some pairs.
    Turn(Turn),
    /// Find every distance from each of these words with `parallel`. The length found is the sum
    /// of the distances.
    Sweep(Vec<String>),
}

/// Everything that a contender does before its queries.
#[derive(Debug, Serialize, Deserialize)]
pub struct SetUp {
    /// The contender's name.
    pub name: String,
    /// A pair for each part of the graph that it may be asked about.
    pub pairs: Vec<Pair>,
    /// The set-up ends with an answer to this pair, which makes a solver take its scratch space.
    pub easiest: Pair,
    /// Whether to ask for lengths rather than ladders, here and in its turns.
    pub length_only: bool,
    /// In bytes.
    pub label_budget: Option<u64>,
    /// When to give up.
    pub limit: Duration,
}

/// Some queries in a row, on emptied caches.
#[derive(Debug, Serialize, Deserialize)]
pub struct Turn {
    /// Asked first, untimed.
    pub warm_up: Vec<Pair>,
    /// How long that may take.
    pub warm_up_time: Duration,
    /// Asked in order. The first is always asked.
    pub pairs: Vec<Pair>,
    /// No further query starts once the answers have taken this long.
    pub time: Duration,
    /// Unless it has answered too few.
    #[serde(default)]
    pub overtime: Overtime,
    /// One query is cut off after this long.
    pub cut_off: Duration,
}

/// More time for a slow contender, whose mean would otherwise rest on a pair or two.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Overtime {
    /// A turn goes on until it has answered this many pairs...
    pub pairs: usize,
    /// ...or they have taken this long.
    pub time: Duration,
}

/// What a request cost, and what it found.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Reply {
    /// Of a linking or a set-up.
    pub seconds: f64,
    /// The heap that the links, or the contender, now hold.
    pub held_bytes: u64,
    /// The most that they have held.
    pub peak_bytes: u64,
    /// In the order of the pairs.
    pub answers: Vec<Answer>,
}

/// One timed query.
#[derive(Debug, Serialize, Deserialize)]
pub struct Answer {
    /// Until the answer, or the cut-off.
    pub seconds: f64,
    /// The words expanded in that time.
    pub expanded: u64,
    /// What it found.
    pub found: Found,
}

/// The result of one query.
#[derive(Debug, Serialize, Deserialize)]
pub enum Found {
    /// The words of a ladder; none if there is no ladder.
    Ladder(Vec<String>),
    /// The number of words in a ladder; 0 if there is none.
    Length(u64),
    /// Nothing in the time allowed.
    CutOff,
}

impl From<Option<&Ladder>> for Found {
    fn from(ladder: Option<&Ladder>) -> Self {
        let words = ladder.into_iter().flat_map(Ladder::words);
        Self::Ladder(words.map(String::from).collect())
    }
}

/// Why a request has no reply.
#[derive(Debug, Serialize, Deserialize, thiserror::Error)]
pub enum Stop {
    /// The limit passed.
    #[error("the time limit passed")]
    TimedOut,
    /// The contender declines this list, for this reason.
    #[error("{0}")]
    Refused(String),
    /// Anything else, which ends the run.
    #[error("{0}")]
    Failed(String),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        match error {
            Error::TimedOut => Self::TimedOut,
            error if error.is_refusal() => Self::Refused(error.to_string()),
            error => Self::Failed(error.to_string()),
        }
    }
}

#[test]
fn a_list_arrives_with_its_letters_moves_and_commonness() {
    let rules = LetterRules::default().digraphs(["ll"]).same("w", "v");
    let mut builder = DictionaryBuilder::with_rules(rules.accents(Accents::Fold));
    for (word, count) in [("llé", 1.0), ("we", 3.0), ("e", 2.0)] {
        builder.push_with_commonness(word, count).unwrap();
    }
    let sent = WordGraph::builder(builder.build().unwrap());
    let sent = sent.moves(Moves::EDIT | Moves::ANAGRAM).build();
    let json = serde_json::to_string(&List::of(&sent)).unwrap();
    let graph = serde_json::from_str::<List>(&json).unwrap();
    let graph = graph.into_graph().unwrap();

    assert_eq!(graph.moves(), sent.moves());
    assert_eq!(graph.dictionary().rules(), sent.dictionary().rules());
    let ranks = ["ve", "e", "lle"].map(|word| graph.dictionary().rank(word));
    assert_eq!(ranks, [0, 1, 2].map(Some));
}

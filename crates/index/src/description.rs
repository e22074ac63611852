//! The one section that is text: the moves, the letters, and where the words came from.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use word_ladder_core::storage::{DictionaryParts, GroupParts};
use word_ladder_core::{Accents, Case, LetterRules, Moves, Split, WordGraph};

/// How the words were read, so that an index can answer as its list did.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// The list options that chose the words, by name; none if a program chose them.
    pub options: BTreeMap<String, String>,
    /// What reading the list had to say.
    pub notes: Vec<String>,
    /// How many of the list's entries were skipped.
    pub skipped: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Description {
    pub(crate) moves: Moves,
    pub(crate) max_links: u64,
    fold_accents: bool,
    case: Case,
    split: Split,
    same: Vec<(String, String)>,
    digraphs: Vec<String>,
    letters: Vec<String>,
    known_words: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    curated: bool,
    pub(crate) lengths: Vec<u8>,
    pub(crate) origin: Origin,
}

impl Description {
    pub(crate) fn new(graph: &WordGraph, words: &DictionaryParts, origin: Origin) -> Self {
        let rules = &words.rules;
        Self {
            moves: graph.moves(),
            max_links: graph.max_links(),
            fold_accents: rules.get_accents() == Accents::Fold,
            case: rules.get_case(),
            split: rules.get_split(),
            same: rules.get_same().to_vec(),
            digraphs: rules.get_digraphs().to_vec(),
            letters: words.letters.clone(),
            known_words: words.known_words,
            curated: words.is_curated,
            lengths: words.groups.iter().map(|g| g.length as u8).collect(),
            origin,
        }
    }

    pub(crate) fn rules(&self) -> LetterRules {
        let accents = if self.fold_accents {
            Accents::Fold
        } else {
            Accents::Keep
        };
        let rules = LetterRules::default().accents(accents).case(self.case);
        let rules = rules.split(self.split).digraphs(&self.digraphs);
        (self.same.iter()).fold(rules, |rules, (from, to)| rules.same(from, to))
    }

    pub(crate) fn with_words(&self, groups: Vec<GroupParts>) -> DictionaryParts {
        DictionaryParts {
            rules: self.rules(),
            letters: self.letters.clone(),
            known_words: self.known_words,
            is_curated: self.curated,
            lengths: self.lengths.len(),
            groups,
        }
    }
}

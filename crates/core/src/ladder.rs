//! The answer: a sequence of words.

use std::fmt;

/// A ladder's words, from start to end. It always has at least one.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Ladder {
    /// All the words in one string, so that a ladder of any length costs two allocations.
    text: String,
    /// Word `i` is `text[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<usize>,
}

impl Ladder {
    /// Holds these words as they are, or gives `None` if there are none.
    /// [`WordGraph::verify`](crate::WordGraph::verify) tells whether they obey the rules.
    pub fn from_words(words: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Self> {
        let words = words.into_iter();
        let mut ladder = Self::with_capacity(words.size_hint().0, 8 * words.size_hint().0);
        for word in words {
            ladder.push_with(|text| text.push_str(word.as_ref()));
        }
        (ladder.length() > 0).then_some(ladder)
    }

    pub(crate) fn with_capacity(words: usize, bytes: usize) -> Self {
        let mut bounds = Vec::with_capacity(words + 1);
        bounds.push(0);
        Self {
            text: String::with_capacity(bytes),
            bounds,
        }
    }

    pub(crate) fn push_with(&mut self, write_word: impl FnOnce(&mut String)) {
        write_word(&mut self.text);
        self.bounds.push(self.text.len());
    }

    /// The words in order, both ends included.
    pub fn words(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator + Clone {
        (0..self.length()).map(|index| self.word(index))
    }

    /// The first word.
    pub fn start(&self) -> &str {
        self.word(0)
    }

    /// The last word.
    pub fn end(&self) -> &str {
        self.word(self.steps())
    }

    /// The number of words, both ends included.
    pub fn length(&self) -> usize {
        self.bounds.len() - 1
    }

    /// The number of moves: one fewer than the words.
    pub fn steps(&self) -> usize {
        self.length() - 1
    }

    fn word(&self, index: usize) -> &str {
        &self.text[self.bounds[index]..self.bounds[index + 1]]
    }
}

/// Writes `hit -> hot -> dot`.
impl fmt::Display for Ladder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.start())?;
        self.words()
            .skip(1)
            .try_for_each(|word| write!(f, " -> {word}"))
    }
}

impl fmt::Debug for Ladder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.words()).finish()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Ladder {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.words())
    }
}

//! The definition of each move.

use super::set::{Move, Moves};

impl Moves {
    /// Whether one move turns `from` into `to`. Both must be normalised already, and each `char`
    /// counts as a letter; [`WordGraph::is_step`](crate::WordGraph::is_step) knows a list's letters.
    #[inline]
    pub fn is_step(self, from: &str, to: &str) -> bool {
        let pairs = from.chars().zip(to.chars());
        let shared: usize = pairs
            .take_while(|(a, b)| a == b)
            .map(|(a, _)| a.len_utf8())
            .sum();
        // What is left begins with the first letter that differs.
        let (from, to) = (&from[shared..], &to[shared..]);
        let (from_tail, to_tail) = (without_first_letter(from), without_first_letter(to));
        let rearranges = || !from.is_empty() && has_same_letters(from, to);
        self.each().any(|kind| match kind {
            Move::Change => from_tail.is_some() && from_tail == to_tail,
            Move::AddRemove => from_tail == Some(to) || to_tail == Some(from),
            Move::Swap => differing_letters(from, to) == 2 && rearranges(),
            Move::Anagram => rearranges(),
        })
    }
}

fn without_first_letter(word: &str) -> Option<&str> {
    let mut letters = word.chars();
    letters.next().map(|_| letters.as_str())
}

fn differing_letters(from: &str, to: &str) -> usize {
    from.chars().zip(to.chars()).filter(|(a, b)| a != b).count()
}

fn has_same_letters(from: &str, to: &str) -> bool {
    let sum = |word: &str| word.bytes().map(usize::from).sum::<usize>();
    let sorted = |word: &str| {
        let mut letters: Vec<char> = word.chars().collect();
        letters.sort_unstable();
        letters
    };
    // The cheap tests spare nearly every pair the sorting.
    from.len() == to.len() && sum(from) == sum(to) && sorted(from) == sorted(to)
}

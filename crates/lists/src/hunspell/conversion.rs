//! The `OCONV` table, which respells the forms on their way out.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

#[derive(Debug, Default)]
pub(super) struct Conversion {
    /// The patterns and their replacements, by first character, longest first.
    by_opener: FxHashMap<char, Vec<(String, String)>>,
}

impl Conversion {
    pub(super) fn add(&mut self, pattern: &str, replacement: &str) {
        if let Some(opener) = pattern.chars().next() {
            let rivals = self.by_opener.entry(opener).or_default();
            let place = rivals.partition_point(|(other, _)| other.len() >= pattern.len());
            rivals.insert(place, (pattern.to_owned(), replacement.replace('_', " ")));
        }
    }

    /// A bound on the work of [`apply`](Self::apply), in the units of a rule's.
    pub(super) fn work(&self, word: &str) -> usize {
        if self.by_opener.is_empty() {
            return 0;
        }
        let rivals = word
            .chars()
            .filter_map(|c| self.by_opener.get(&c))
            .flatten();
        rivals
            .map(|(from, to)| 2 + (from.len() + to.len()) / 16)
            .sum::<usize>()
            + word.len()
    }

    /// Replaces the longest pattern at each place, from the left.
    pub(super) fn apply<'w>(&self, word: &'w str) -> Cow<'w, str> {
        if self.by_opener.is_empty() || !word.contains(|c| self.by_opener.contains_key(&c)) {
            return Cow::Borrowed(word);
        }
        let (mut converted, mut rest) = (String::with_capacity(word.len()), word);
        while let Some(c) = rest.chars().next() {
            let mut rivals = self.by_opener.get(&c).into_iter().flatten();
            let unchanged = &rest[..c.len_utf8()];
            let (pattern, replacement) = (rivals.find(|(pattern, _)| rest.starts_with(pattern)))
                .map_or((unchanged, unchanged), |(from, to)| (from, to));
            converted += replacement;
            rest = &rest[pattern.len()..];
        }
        Cow::Owned(converted)
    }
}

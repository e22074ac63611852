//! The names that a table's columns and a record's fields go by.

/// Of several such columns, the one listed first holds the words.
const WORD_NAMES: [&str; 4] = ["word", "words", "term", "headword"];

/// If `name` is one for the words, its place in the order of preference.
pub(crate) fn names_words(name: &str) -> Option<usize> {
    (WORD_NAMES.iter()).position(|known| name.eq_ignore_ascii_case(known))
}

/// Which of a header's `names` is that of the words.
pub(crate) fn word_column<'t>(names: impl Iterator<Item = &'t str>) -> Option<usize> {
    let named = (names.enumerate()).filter_map(|(column, name)| Some((names_words(name)?, column)));
    named.min().map(|(_, column)| column)
}

/// Whether `name` is one for counts, rather than ranks or anything else.
pub(crate) fn names_counts(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    (name.starts_with("count") || name.starts_with("freq"))
        && !name.starts_with("countr")
        && !name.contains("rank")
}

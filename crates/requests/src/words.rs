//! Cuts typed or pasted text into words.

use word_ladder::{Dictionary, Split};

/// The words of `text`, which has spaces, commas, semicolons, `->` or `→` between them. A ladder's
/// size at the end, as the command prints it, is left out.
///
/// Under [`Split::Spaces`] a space separates nothing. A word of `listed` stays whole even if it
/// holds a separator.
///
/// ```
/// use word_ladder::Split;
///
/// let words = word_ladder_requests::split_words("a -> b,c (3 words, 2 steps)", Split::default(), None);
/// assert_eq!(words, ["a", "b", "c"]);
/// ```
pub fn split_words<'t>(text: &'t str, split: Split, listed: Option<&Dictionary>) -> Vec<&'t str> {
    let is_blank = |c: char| c.is_whitespace() && (c == '\t' || split != Split::Spaces);
    let listed = listed.filter(|list| {
        let may_separate = |&c: &char| is_blank(c) || matches!(c, ',' | ';' | '>' | '→' | '"');
        text.contains(|c| may_separate(&c) && list.alphabet().binary_search(&c).is_ok())
    });
    let is_listed = |word| listed.is_some_and(|list| list.contains(&list.normalise(word)));

    let mut words = Vec::new();
    for line in without_size(text).split(['\n', '\r']).map(str::trim) {
        if is_listed(line) {
            words.push(line);
            continue;
        }
        for token in line.split(is_blank) {
            if is_listed(token) {
                words.push(token);
            } else {
                let pieces = token.split([',', ';', '→']).flat_map(|p| p.split("->"));
                words.extend(pieces.map(unquoted).filter(|word| !word.is_empty()));
            }
        }
    }
    words
}

/// A word without the spaces and the double quotes that a spreadsheet may put around it.
fn unquoted(word: &str) -> &str {
    word.trim_matches(|c: char| c.is_whitespace() || c == '"')
}

/// `text` without a closing `(5 words, 4 steps)`.
fn without_size(text: &str) -> &str {
    let is_size = |inside: &str| {
        let mut parts = inside.split_whitespace();
        parts.next().is_some_and(|n| n.parse::<usize>().is_ok())
            && matches!(parts.next(), Some("word," | "words,"))
    };
    let closed = text.trim_end().strip_suffix(')');
    match closed.and_then(|text| text.rsplit_once('(')) {
        Some((words, inside)) if is_size(inside) => words,
        _ => text,
    }
}

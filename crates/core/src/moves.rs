//! What counts as one step, in terms of spellings.

/// The steps that a ladder may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Moves {
    /// Change one letter.
    #[default]
    Change,
    /// Change, add or remove one letter.
    Edit,
}

impl Moves {
    /// Whether one move turns `from` into `to`. Both must be normalised already.
    #[inline]
    pub fn is_step(self, from: &str, to: &str) -> bool {
        let pairs = from.chars().zip(to.chars());
        let shared: usize = pairs
            .take_while(|(a, b)| a == b)
            .map(|(a, _)| a.len_utf8())
            .sum();
        let (from, to) = (&from[shared..], &to[shared..]);
        let (from_tail, to_tail) = (without_first_letter(from), without_first_letter(to));
        let changed = from_tail.is_some() && from_tail == to_tail;
        changed || self == Self::Edit && (from_tail == Some(to) || to_tail == Some(from))
    }

    /// Visits, once each, every spelling over `alphabet` that is one move from `word`.
    /// They are written into `buffer`, so that none costs an allocation.
    pub fn for_each_candidate(
        self,
        word: &str,
        alphabet: &[char],
        buffer: &mut String,
        mut visit: impl FnMut(&str),
    ) {
        let mut previous = None;
        for (at, letter) in word.char_indices() {
            let (before, after) = (&word[..at], &word[at + letter.len_utf8()..]);
            fill_gap((before, after), alphabet, Some(letter), buffer, &mut visit);
            if self == Self::Edit {
                // Within a run of one letter, every position gives the same spelling.
                fill_gap(
                    (before, &word[at..]),
                    alphabet,
                    previous,
                    buffer,
                    &mut visit,
                );
                if previous != Some(letter) {
                    buffer.truncate(at);
                    buffer.push_str(after);
                    visit(buffer);
                }
            }
            previous = Some(letter);
        }
        if self == Self::Edit {
            fill_gap((word, ""), alphabet, previous, buffer, &mut visit);
        }
    }
}

fn without_first_letter(word: &str) -> Option<&str> {
    let mut letters = word.chars();
    letters.next().map(|_| letters.as_str())
}

/// Visits `before`, a letter, then `after`, for every letter but `except`.
fn fill_gap(
    (before, after): (&str, &str),
    alphabet: &[char],
    except: Option<char>,
    buffer: &mut String,
    visit: &mut impl FnMut(&str),
) {
    buffer.clear();
    buffer.push_str(before);
    for &letter in alphabet {
        if Some(letter) != except {
            buffer.truncate(before.len());
            buffer.push(letter);
            buffer.push_str(after);
            visit(buffer);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn candidates(moves: Moves, word: &str) -> Vec<String> {
        let mut found = Vec::new();
        moves.for_each_candidate(word, &['a', 'ż'], &mut String::new(), |c| {
            found.push(c.into())
        });
        found.sort();
        found
    }

    #[test]
    fn candidates_come_once_each() {
        assert_eq!(candidates(Moves::Change, "aa"), ["aż", "ża"]);
        assert_eq!(
            candidates(Moves::Edit, "aa"),
            ["a", "aaa", "aaż", "aż", "aża", "ża", "żaa"]
        );
    }

    #[test]
    fn a_step_is_exactly_one_move() {
        for (from, to, change, edit) in [
            ("hot", "hot", false, false),
            ("hot", "hół", false, false),
            ("hot", "hót", true, true),
            ("hot", "shot", false, true),
            ("hots", "hot", false, true),
            ("hot", "oth", false, false),
            ("hot", "hotel", false, false),
        ] {
            assert_eq!(Moves::Change.is_step(from, to), change, "{from} {to}");
            assert_eq!(Moves::Edit.is_step(from, to), edit, "{from} {to}");
        }
    }
}

//! Messages that name options as a binding's caller writes them.
//!
//! Errors and notes are worded once, for the command, and a saved index stores its notes in that
//! wording. So a binding takes a message apart, and writes each option in its own language.

use std::fmt::Display;

use word_ladder::{Moves, find_solver};

/// How a language writes an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// `max_links`, `case="turkish"`
    Python,
    /// `maxLinks`, `case: "turkish"`
    JavaScript,
}

/// A piece of a message.
#[derive(Clone, Copy)]
enum Part<'a> {
    Text(&'a str),
    /// `--name`, or `--name value`.
    Option {
        name: &'a str,
        value: Option<&'a str>,
    },
}

impl Naming {
    /// An error or a note, with each option that it names in this language, between backticks.
    ///
    /// ```
    /// use word_ladder_requests::Naming;
    ///
    /// let message = "raise --max-links, or use --solver buckets";
    /// assert_eq!(Naming::Python.reword(message), r#"raise `max_links`, or use `solver="buckets"`"#);
    /// ```
    pub fn reword(self, message: impl Display) -> String {
        let written = |part| match part {
            Part::Text(text) => text.to_owned(),
            Part::Option { name, value } => format!("`{}`", self.option(name, value)),
        };
        parts(&message.to_string())
            .into_iter()
            .map(written)
            .collect()
    }

    fn option(self, name: &str, value: Option<&str>) -> String {
        let (keyword, equals) = match self {
            Self::Python => (name.replace('-', "_"), "="),
            Self::JavaScript => (camel_case(name), ": "),
        };
        match value {
            None => keyword,
            Some(number) if is_number(number) => format!("{keyword}{equals}{number}"),
            Some(text) => format!("{keyword}{equals}\"{text}\""),
        }
    }
}

/// What stands between double quotes is the user's own text, and is left alone.
fn parts(message: &str) -> Vec<Part<'_>> {
    let (mut parts, mut done) = (Vec::new(), 0);
    for (at, _) in message.match_indices("--") {
        let before = &message[..at];
        let opens_word = before.is_empty() || before.ends_with([' ', '(']);
        let is_quoted = before.matches('"').count() % 2 == 1;
        let name = leading(&message[at + 2..], |c| c.is_ascii_lowercase() || c == '-');
        if opens_word && !is_quoted && name.starts_with(char::is_alphabetic) {
            let end = at + 2 + name.len();
            let value = value_of(name, &message[end..]);
            parts.extend([Part::Text(&message[done..at]), Part::Option { name, value }]);
            done = end + value.map_or(0, |value| 1 + value.len());
        }
    }
    parts.push(Part::Text(&message[done..]));
    parts
}

/// The word after an option, if it is a value of that option and not more of the sentence.
fn value_of<'a>(option: &str, after: &'a str) -> Option<&'a str> {
    let is_in_value = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == ',';
    let word = leading(after.strip_prefix(' ')?, is_in_value).trim_end_matches(',');
    let choices: &[&str] = match option {
        "moves" => return word.parse::<Moves>().is_ok().then_some(word),
        "solver" => return find_solver(word).map(|_| word),
        "case" => &["lower", "turkish", "keep"],
        "split" => &["characters", "graphemes", "spaces"],
        "format" => &[
            "lines", "table", "words", "json", "hunspell", "fasta", "fastq",
        ],
        "count-column" => &["none"],
        _ => &[],
    };
    (is_number(word) || choices.contains(&word)).then_some(word)
}

fn leading(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    &text[..text.len() - text.trim_start_matches(belongs).len()]
}

fn is_number(text: &str) -> bool {
    text.parse::<u64>().is_ok()
}

fn camel_case(name: &str) -> String {
    let letters = name.split('-').enumerate().flat_map(|(place, word)| {
        let is_capital = move |at| place > 0 && at == 0;
        (word.char_indices()).map(move |(at, c)| {
            if is_capital(at) {
                c.to_ascii_uppercase()
            } else {
                c
            }
        })
    });
    letters.collect()
}

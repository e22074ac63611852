//! Tells JSON Lines, which has a record on each line, from one JSON value.

use std::path::Path;

use serde_json::Value;

use super::group::DICTIONARY_KEYS;
use super::lexer::Lexer;
use crate::ListArgs;
use crate::columns::names_words;

/// A longer line is a whole list, and not one record.
const MAX_RECORD_BYTES: usize = 1 << 20;

/// `text` as an array of records, with each on its own line still, if it is JSON Lines.
pub(super) fn as_array(text: &str, path: Option<&Path>, args: &ListArgs) -> Option<String> {
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let (first, rest) = next_line(text, line_end);
    let (second, _) = next_line(rest, line_end);
    let is_value = matches!(first.as_bytes(), [b'{', .., b'}'] | [b'[', .., b']']);
    let is_json_lines = match second {
        "" => first.len() <= MAX_RECORD_BYTES && is_record(first, path, args),
        _ => is_value && second.starts_with(['{', '[']),
    };
    // A comma at the end of a line could be part of a comment.
    is_json_lines.then(|| format!("[{}\n]", text.replace(line_end, &format!("{line_end},"))))
}

/// The first line that is neither blank nor a comment, and the text below it.
fn next_line(text: &str, line_end: char) -> (&str, &str) {
    let mut lexer = Lexer::new(text, 0);
    lexer.next();
    let text = &text[lexer.start..];
    let (line, rest) = text.split_once(line_end).unwrap_or((text, ""));
    (without_comment(line.trim_end()), rest)
}

fn without_comment(line: &str) -> &str {
    // A whole list may be on this line, and is not worth another pass.
    if line.ends_with(['}', ']']) {
        return line;
    }
    let (mut lexer, mut end) = (Lexer::new(line, 0), 0);
    while lexer.next().is_some() {
        end = lexer.end;
    }
    &line[..end]
}

/// Whether a lone value describes one word, and is neither a list nor a wrapper around one.
fn is_record(line: &str, path: Option<&Path>, args: &ListArgs) -> bool {
    let name = path.and_then(Path::file_name).unwrap_or_default();
    let mut extensions = name.to_str().unwrap_or_default().split('.').skip(1);
    let is_so_named = extensions.any(|extension| matches!(extension, "jsonl" | "ndjson"));
    let is_for_words = |key: &str| match &args.word_column {
        Some(name) => name.is(key),
        None => names_words(key).is_some(),
    };
    match serde_json::from_str(line) {
        Ok(Value::Array(cells)) => {
            let texts = cells.iter().filter(|cell| cell.is_string()).count();
            texts == 1 && cells.iter().any(Value::is_number)
                || is_so_named && (1..DICTIONARY_KEYS).contains(&texts)
        }
        Ok(Value::Object(fields)) if fields.len() < DICTIONARY_KEYS => {
            let named = || fields.iter().filter(|(key, _)| is_for_words(key));
            // A small glossary may define the word "word".
            let is_glossary =
                |text: &str| text.contains(' ') && fields.values().all(Value::is_string);
            let has_word =
                named().any(|(_, value)| value.as_str().is_some_and(|text| !is_glossary(text)));
            let has_list = named().any(|(_, value)| value.is_array() || value.is_object());
            match has_word {
                true => is_so_named || !has_list,
                false => is_so_named && !has_list && fields.values().any(Value::is_string),
            }
        }
        _ => false,
    }
}

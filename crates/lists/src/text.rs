//! Reads text that is no list, such as a ladder to judge.

use std::io::Read;

use memchr::memchr;

use crate::decode::decode;
use crate::input::read_stream;
use crate::lines::line_number;
use crate::{ListError, ListFault};

/// Reads `input` to its end as a list's text is read: UTF-8, or UTF-16 with a byte-order mark,
/// compressed or not.
///
/// ```
/// let text = word_ladder_lists::read_text(&b"\xff\xfeh\0i\0"[..])?;
/// assert_eq!(text, "hi");
/// # Ok::<(), word_ladder_lists::ListError>(())
/// ```
///
/// # Errors
/// If it cannot be read, is not such text, or is past [`MAX_LIST_BYTES`](crate::MAX_LIST_BYTES).
pub fn read_text(input: impl Read) -> Result<String, ListError> {
    Ok(unicode_text(&read_stream(input)?)?)
}

/// Decodes text for which no option names an encoding.
pub(crate) fn unicode_text(bytes: &[u8]) -> Result<String, ListFault> {
    let text = decode(bytes, None).map_err(|fault| match fault {
        ListFault::Undecodable { line, .. } => ListFault::NotUtf8 { line },
        fault => fault,
    })?;
    match memchr(0, text.as_bytes()) {
        Some(nul) => Err(ListFault::NotUtf8 {
            line: line_number(&text.as_bytes()[..nul]),
        }),
        None => Ok(text.into_owned()),
    }
}

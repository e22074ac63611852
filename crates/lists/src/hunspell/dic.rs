//! Parses a `.dic` file: the number of stems, and then a stem with its flags on each line.

use std::borrow::Cow;

use memchr::{memchr, memchr_iter};
use rayon::prelude::*;

use super::aff::{AffixFile, split_fields};
use super::affix::Marks;
use super::flags::Flags;
use crate::ListFault;
use crate::lines::{Block, HEAD_BYTES, head, line_number, trim};

/// The stems that a thread takes at a time.
pub(super) const SHARE: usize = 256;

pub(super) struct Stem<'b> {
    pub text: Cow<'b, str>,
    pub flags: Flags,
    pub marks: Marks,
}

/// Whether `text` opens with its size, and has flags after a slash. With text after it, the size
/// could be a title or a rank, so more flags are needed to be sure.
pub(crate) fn is_dic(text: &str) -> bool {
    let file = Block::whole(text);
    let Some(first) = file.lines().next().filter(|l| is_count(l.text.as_bytes())) else {
        return false;
    };
    let stems = file.sample(|line| {
        let stem = head(line.text).split_whitespace().next();
        stem.filter(|_| !line.opens_with_hash())
    });
    let flagged = stems.iter().filter(|stem| stem.contains('/')).count();
    flagged > 0 && (flagged * 3 >= stems.len() || !first.text.contains(char::is_whitespace))
}

fn is_count(line: &[u8]) -> bool {
    (split_fields(line).next()).is_some_and(|first| first.iter().all(u8::is_ascii_digit))
}

/// The stems in the file's order.
pub(super) fn stems<'b>(bytes: &'b [u8], aff: &AffixFile) -> Result<Vec<Stem<'b>>, ListFault> {
    // Hunspell takes a line that starts with a tab for a comment.
    let is_entry = |line: &&[u8]| !matches!(line.trim_ascii(), [] | [b'#', ..]) && line[0] != b'\t';
    let mut lines = (bytes.split(|byte| b"\n\r".contains(byte)).filter(is_entry)).peekable();
    lines.next_if(|line| is_count(line));
    let lines = Vec::from_iter(lines);
    let stems: Option<_> = lines.par_iter().map(|line| stem(line, aff)).collect();
    stems.ok_or_else(|| {
        let first = lines.iter().find(|line| stem(line, aff).is_none());
        let offset = first.map_or(0, |line| line.as_ptr().addr() - bytes.as_ptr().addr());
        ListFault::Undecodable {
            line: line_number(&bytes[..offset]),
            encoding: aff.encoding.0.name(),
        }
    })
}

/// Parses `stem/FLAGS po:noun`, unless the stem is in another encoding. Its slashes are `\/`.
fn stem<'b>(line: &'b [u8], aff: &AffixFile) -> Option<Stem<'b>> {
    let field = memchr_iter(b':', line).find(|&at| at > 3 && line[at - 3] == b' ');
    let comment = memchr_iter(b'#', line).find(|&at| line[..at].ends_with(b" "));
    let ends = [memchr(b'\t', line), field.map(|colon| colon - 3), comment];
    let entry = &line[..ends.into_iter().flatten().min().unwrap_or(line.len())];
    let slash = memchr_iter(b'/', entry).find(|&at| at > 0 && entry[at - 1] != b'\\');
    let (text, flags) = slash.map_or((entry, &[][..]), |at| (&entry[..at], &entry[at + 1..]));

    let mut text = match aff.decode(text) {
        // It will be skipped as too long, whatever its end is.
        None if text.len() > HEAD_BYTES => String::from_utf8_lossy(&text[..HEAD_BYTES]),
        text => aff.without_ignored(text?),
    };
    if text.contains("\\/") || trim(&text).len() < text.len() {
        text = trim(&text).replace("\\/", "/").into();
    }
    let flags = split_fields(flags).next().unwrap_or_default();
    let flags = aff.syntax.after_slash(flags).unwrap_or_default();
    let marks = aff.marks(&flags);
    Some(Stem { text, flags, marks })
}

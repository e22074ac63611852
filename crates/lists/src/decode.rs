//! Turns a file's bytes into text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::ListFault;
use crate::lines::line_number;

/// The largest list that is read: 2 GiB.
pub const MAX_LIST_BYTES: u64 = 1 << 31;

/// A text encoding, parsed from a label such as `windows-1252`, `koi8-r` or `utf-16le`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// The label given for an [`Encoding`] names none.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown encoding; use a label such as windows-1252, iso-8859-2, koi8-r, gbk or utf-16le")]
#[non_exhaustive]
pub struct UnknownEncoding;

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(label: &str) -> Result<Self, UnknownEncoding> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())
            .map(Self)
            .ok_or(UnknownEncoding)
    }
}

/// Recodes `input` as UTF-8, going by its byte-order mark, or else by `encoding`. With neither, the
/// bytes pass through unchecked.
pub(crate) fn recode<R: Read>(input: R, encoding: Option<Encoding>) -> Recoded<R> {
    DecodeReaderBytesBuilder::new()
        .encoding(encoding.map(|encoding| encoding.0))
        .bom_override(true)
        // Passing UTF-8 through would let a named encoding overrule a UTF-8 mark.
        .utf8_passthru(encoding.is_none())
        .strip_bom(true)
        .build(input)
}

pub(crate) type Recoded<R> = encoding_rs_io::DecodeReaderBytes<R, Vec<u8>>;

/// Reads all of a file, unless it is larger than a list may be.
pub(crate) fn read_file(path: &Path, encoding: Option<Encoding>) -> Result<Vec<u8>, ListFault> {
    let metadata = path.metadata()?;
    if metadata.is_dir() {
        return Err(ListFault::Folder);
    }
    read_bytes(File::open(path)?, encoding, metadata.len(), MAX_LIST_BYTES)
}

/// Reads all of `input`, of about `size` bytes, unless it is larger than `limit`.
pub(crate) fn read_bytes(
    input: impl Read,
    encoding: Option<Encoding>,
    size: u64,
    limit: u64,
) -> Result<Vec<u8>, ListFault> {
    if size > limit {
        return Err(ListFault::TooLarge);
    }
    let mut bytes = Vec::new();
    bytes
        .try_reserve_exact(usize::try_from(size).unwrap_or(usize::MAX))
        .map_err(io::Error::from)?;
    let mut input = recode(input, encoding);
    input.by_ref().take(limit).read_to_end(&mut bytes)?;
    if io::copy(&mut input.take(1), &mut io::sink())? > 0 {
        return Err(ListFault::TooLarge);
    }
    Ok(bytes)
}

/// Checks that the result of [`read_bytes`] is text.
pub(crate) fn as_text(bytes: &[u8], encoding: Option<Encoding>) -> Result<&str, ListFault> {
    let undecodable = |offset| ListFault::Undecodable {
        line: line_number(bytes, offset),
        encoding: encoding.map_or("UTF-8", |encoding| encoding.0.name()),
    };
    let text =
        simdutf8::compat::from_utf8(bytes).map_err(|error| undecodable(error.valid_up_to()))?;
    // Recoding puts U+FFFD in place of bytes that the named encoding does not have.
    match encoding.and_then(|_| text.find(char::REPLACEMENT_CHARACTER)) {
        Some(offset) => Err(undecodable(offset)),
        None => Ok(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_of_unknown_size_stops_at_the_limit() {
        let endless = read_bytes(io::repeat(b'a'), None, 0, 100);
        assert!(matches!(endless, Err(ListFault::TooLarge)));
        let exact = read_bytes(io::repeat(b'a').take(100), None, 0, 100);
        assert_eq!(exact.unwrap().len(), 100);
    }
}

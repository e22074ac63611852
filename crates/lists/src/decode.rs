//! Turns a file's bytes into text.

use std::borrow::Cow;
use std::io;
use std::str::FromStr;

use encoding_rs::{DecoderResult, UTF_8};

use crate::ListFault;
use crate::error::LABELS;
use crate::lines::line_number;

/// A text encoding, parsed from a label such as `windows-1252`, `koi8-r` or `utf-16le`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// The label given for an [`Encoding`] names none.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown encoding. {LABELS}")]
#[non_exhaustive]
pub struct UnknownEncoding;

impl Encoding {
    pub(crate) fn name(self) -> &'static str {
        self.0.name()
    }
}

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(label: &str) -> Result<Self, UnknownEncoding> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())
            .map(Self)
            .ok_or(UnknownEncoding)
    }
}

/// Decodes `bytes` by their byte-order mark, or else by `encoding`, or else as UTF-8.
pub(crate) fn decode(bytes: &[u8], encoding: Option<Encoding>) -> Result<Cow<'_, str>, ListFault> {
    // UTF-32, for which there is no label.
    if bytes.starts_with(b"\xff\xfe\0\0") || bytes.starts_with(b"\0\0\xfe\xff") {
        return Err(ListFault::NotUtf8 { line: 1 });
    }
    let marked = encoding_rs::Encoding::for_bom(bytes);
    let (encoding, mark) = marked.unwrap_or((encoding.map_or(UTF_8, |named| named.0), 0));
    let bytes = &bytes[mark..];
    let undecodable = |text_so_far: &[u8]| {
        let (line, encoding) = (line_number(text_so_far), encoding.name());
        match marked {
            Some(_) => ListFault::BrokenText { line, encoding },
            None => ListFault::Undecodable { line, encoding },
        }
    };
    if encoding == UTF_8 {
        return simdutf8::compat::from_utf8(bytes)
            .map(Cow::Borrowed)
            .map_err(|error| undecodable(&bytes[..error.valid_up_to()]));
    }
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::new();
    (text.try_reserve_exact(room.unwrap_or(usize::MAX))).map_err(io::Error::from)?;
    match decoder.decode_to_string_without_replacement(bytes, &mut text, true) {
        (DecoderResult::InputEmpty, _) => Ok(Cow::Owned(text)),
        _ => Err(undecodable(text.as_bytes())),
    }
}

/// As [`decode`], but with U+FFFD for the bytes that the encoding lacks.
pub(crate) fn decode_lossily(bytes: &[u8], encoding: Option<Encoding>) -> Cow<'_, str> {
    encoding.map_or(UTF_8, |named| named.0).decode(bytes).0
}

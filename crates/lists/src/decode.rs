//! Turns a file's bytes into text.

use std::borrow::Cow;
use std::io;

use encoding_rs::{DecoderResult, UTF_8};

use crate::lines::line_number;
use crate::{Encoding, ListFault};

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

/// `bytes` in an encoding that writes ASCII as itself, without a byte-order mark, and that encoding
/// if the mark or `named` settles it.
pub(crate) fn ascii_compatible(
    bytes: &[u8],
    named: Option<Encoding>,
) -> Result<(Cow<'_, [u8]>, Option<Encoding>), ListFault> {
    let marked = encoding_rs::Encoding::for_bom(bytes);
    let (encoding, mark) = marked.map_or((named, 0), |(own, mark)| (Some(Encoding(own)), mark));
    if encoding.is_none_or(|encoding| encoding.0.is_ascii_compatible()) {
        return Ok((bytes[mark..].into(), encoding));
    }
    let text = decode(bytes, named)?.into_owned();
    Ok((text.into_bytes().into(), Some(Encoding(UTF_8))))
}

//! The names of text encodings.

use std::str::FromStr;

pub(crate) const LABELS: &str = "\
    The right label depends on the language, and a wrong one garbles letters without an error: \
    windows-1252 is for Western European languages, iso-8859-2 or windows-1250 for Central \
    European, windows-1251 or koi8-r for Cyrillic, iso-8859-7 for Greek, windows-1254 for Turkish, \
    gbk for Chinese. Every label of the WHATWG Encoding Standard is taken";

/// A text encoding, parsed from a label such as `windows-1252`, `koi8-r` or `utf-16le`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

/// The label given for an [`Encoding`] names none.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown encoding. {LABELS}")]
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

//! Reads a file or a stream into memory, and decompresses it.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use memchr::memmem;

use crate::lines::HEAD_BYTES;
use crate::{ListError, ListFault};

/// The largest list that is read: 2 GiB. A compressed list is measured by what is inside.
pub const MAX_LIST_BYTES: u64 = 1 << 31;

/// A file's content, decompressed, which a program can look at before it is read as a list.
#[derive(Clone, Debug)]
pub struct ListFile {
    pub(crate) path: Option<PathBuf>,
    pub(crate) bytes: Vec<u8>,
}

impl ListFile {
    /// Fetches a file, which may be a pipe.
    ///
    /// # Errors
    /// If it cannot be read, is too large, or is in a known binary format.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ListError> {
        let path = path.as_ref();
        let bytes = read_file(path).map_err(|fault| ListError::new(Some(path), fault))?;
        let path = Some(path.to_owned());
        Ok(Self { path, bytes })
    }

    /// Fetches `input` to its end, with the errors of [`open`](Self::open).
    pub fn read(input: impl Read) -> Result<Self, ListError> {
        let bytes = read_stream(input)?;
        Ok(Self { path: None, bytes })
    }

    /// The content.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

/// The content of a file.
pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>, ListFault> {
    let metadata = path.metadata()?;
    if metadata.is_dir() {
        return Err(ListFault::Folder);
    }
    let file = File::open(path)?;
    unpack(match metadata.len() {
        #[cfg(unix)]
        size @ SHARE_BYTES..=MAX_LIST_BYTES => read_in_shares(&file, size as usize)?,
        size => read_all(file, size, MAX_LIST_BYTES)?,
    })
}

#[cfg(unix)]
const SHARE_BYTES: u64 = 4 << 20;

/// Reads a large file on all threads. Most of the time goes on the first touch of fresh memory,
/// and with one thread for it, reading one length of the Polish list takes 1.4 times as long.
#[cfg(unix)]
fn read_in_shares(file: &File, size: usize) -> io::Result<Vec<u8>> {
    use std::os::unix::fs::FileExt;

    use rayon::prelude::*;

    let mut bytes = bytemuck::try_zeroed_vec(size).map_err(|()| io::ErrorKind::OutOfMemory)?;
    (bytes.par_chunks_mut(SHARE_BYTES as usize).enumerate())
        .try_for_each(|(index, share)| file.read_exact_at(share, index as u64 * SHARE_BYTES))?;
    Ok(bytes)
}

/// The content of a stream.
pub(crate) fn read_stream(input: impl Read) -> Result<Vec<u8>, ListFault> {
    unpack(read_all(input, 0, MAX_LIST_BYTES)?)
}

/// Reads all of `input`, of about `size` bytes, unless it is larger than `limit`.
fn read_all(input: impl Read, size: u64, limit: u64) -> Result<Vec<u8>, ListFault> {
    if size > limit {
        return Err(ListFault::TooLarge);
    }
    let mut bytes = Vec::new();
    bytes
        .try_reserve_exact(usize::try_from(size).unwrap_or(usize::MAX))
        .map_err(io::Error::from)?;
    let mut input = input.take(limit);
    input.read_to_end(&mut bytes)?;
    if io::copy(&mut input.into_inner().take(1), &mut io::sink())? > 0 {
        return Err(ListFault::TooLarge);
    }
    Ok(bytes)
}

/// Takes off one layer of compression, and refuses what is then known not to be text.
fn unpack(bytes: Vec<u8>) -> Result<Vec<u8>, ListFault> {
    let inside = decompressor(&bytes).map(|(format, decompressor)| {
        read_all(decompressor, 0, MAX_LIST_BYTES).map_err(|fault| match fault {
            ListFault::Io(cause) if cause.kind() != io::ErrorKind::OutOfMemory => {
                ListFault::BrokenArchive { format, cause }
            }
            fault => fault,
        })
    });
    let bytes = inside.transpose()?.unwrap_or(bytes);
    match binary_format(&bytes) {
        Some(format) => Err(ListFault::BinaryFormat { format }),
        None => Ok(bytes),
    }
}

fn decompressor(bytes: &[u8]) -> Option<(&'static str, Box<dyn Read + '_>)> {
    match bytes {
        #[cfg(feature = "gzip")]
        _ if infer::archive::is_gz(bytes) => {
            let reader = GzipMembers(flate2::bufread::GzDecoder::new(bytes));
            Some(("gzip", Box::new(reader)))
        }
        #[cfg(feature = "xz")]
        _ if infer::archive::is_xz(bytes) => {
            Some(("xz", Box::new(lzma_rust2::XzReader::new(bytes, true))))
        }
        _ => None,
    }
}

/// Reads one gzip member after another. Zeros may follow the last, as tapes and `dd` leave them.
#[cfg(feature = "gzip")]
struct GzipMembers<'b>(flate2::bufread::GzDecoder<&'b [u8]>);

#[cfg(feature = "gzip")]
impl Read for GzipMembers<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let (read, rest) = (self.0.read(buffer)?, *self.0.get_ref());
            if read > 0 || buffer.is_empty() || rest.iter().all(|&byte| byte == 0) {
                return Ok(read);
            }
            self.0 = flate2::bufread::GzDecoder::new(rest);
        }
    }
}

/// The usual extension of the binary format that `bytes` are in.
fn binary_format(bytes: &[u8]) -> Option<&'static str> {
    // Some signatures are letters, and a list that opens with `BMW` is no bitmap.
    let is_unprintable = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    let is_binary =
        bytes.iter().take(HEAD_BYTES).any(is_unprintable) || infer::archive::is_pdf(bytes);
    let kind = is_binary.then(|| infer::get(bytes))??;
    match kind.extension() {
        // `infer` knows a workbook only if its parts come in Excel's own order.
        "zip" if memmem::find(bytes, b"xl/workbook.xml").is_some() => Some("xlsx"),
        extension => (kind.matcher_type() != infer::MatcherType::Text).then_some(extension),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_file_is_read_whole_and_in_order() {
        let content = "abcdefghij\n".repeat(900_000);
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, &content).unwrap();
        assert!(read_file(file.path()).unwrap() == content.as_bytes());
    }

    #[test]
    fn a_stream_of_unknown_size_stops_at_the_limit() {
        let endless = read_all(io::repeat(b'a'), 0, 100);
        assert!(matches!(endless, Err(ListFault::TooLarge)));
        let exact = read_all(io::repeat(b'a').take(100), 0, 100);
        assert_eq!(exact.unwrap().len(), 100);
    }
}

//! Reads ladders, one a line, in chunks that never wait for more input than has arrived.

use std::io::{self, BufRead, BufReader, Read};

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::stream::{Chunk, InputFile, Source};

/// Room for a million steps between words of 60 letters.
const MAX_LINE_MIB: usize = 64;
/// As much as a pipe holds.
const BUFFER_BYTES: usize = 64 * 1024;

/// Text in UTF-8, or in UTF-16 with a byte-order mark.
pub(super) struct Lines {
    input: BufReader<Box<dyn Read + Send>>,
    unreadable: String,
    lines_read: u64,
}

impl Lines {
    pub(super) fn new(file: InputFile) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        let text = decoder
            .utf8_passthru(true)
            .strip_bom(true)
            .build(file.bytes);
        Self {
            input: BufReader::with_capacity(BUFFER_BYTES, Box::new(text)),
            unreadable: file.unreadable,
            lines_read: 0,
        }
    }

    /// Reads up to the next LF, and tells whether there was anything to read.
    fn read_into(&mut self, chunk: &mut Chunk<String>) -> io::Result<bool> {
        let (mut bytes, limit) = (Vec::new(), MAX_LINE_MIB << 20);
        let mut input = self.input.by_ref().take(limit as u64);
        if input.read_until(b'\n', &mut bytes)? == limit && !bytes.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
            self.lines_read += 1;
            let fault = format!("the line is longer than the limit of {MAX_LINE_MIB} MiB");
            chunk.push(self.lines_read, Err(fault));
            return Ok(true);
        }
        // A CR alone also ends a line.
        for line in bytes.trim_ascii_end().split(|&byte| byte == b'\r') {
            self.lines_read += 1;
            match str::from_utf8(line).map(str::trim) {
                Ok(text) if is_blank(text) || text.starts_with('#') => {}
                Ok(text) if !text.contains('\0') => {
                    chunk.push(self.lines_read, Ok(text.to_owned()))
                }
                _ => {
                    let fault = "the line is not UTF-8 text; save the ladders as UTF-8";
                    chunk.push(self.lines_read, Err(fault.to_owned()));
                }
            }
        }
        Ok(!bytes.is_empty())
    }
}

/// Spreadsheets write an empty row as bare separators.
fn is_blank(line: &str) -> bool {
    line.chars()
        .all(|c| c.is_whitespace() || c == ',' || c == ';')
}

impl Source for Lines {
    type Question = String;

    fn next_chunk(&mut self, _: impl FnMut(String)) -> Result<Option<Chunk<String>>> {
        let mut chunk = Chunk::new();
        while chunk.is_empty() || self.input.buffer().contains(&b'\n') {
            let has_read = self.read_into(&mut chunk);
            if !has_read.with_context(|| self.unreadable.clone())? {
                return Ok(None);
            }
        }
        Ok(Some(chunk))
    }
}

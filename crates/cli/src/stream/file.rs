//! Opens the file or pipe that the lines come from.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::args::Common;

/// The lines of a longer file are estimated from this much of it.
const SAMPLE_BYTES: u64 = 1 << 20;

pub(crate) struct InputFile {
    pub(crate) bytes: Box<dyn Read + Send>,
    pub(crate) expected_lines: Option<u64>,
    /// What to say before an error in reading.
    pub(crate) unreadable: String,
}

impl InputFile {
    /// Opens a file of `what`, or standard input if `path` is absent or `-`.
    pub(crate) fn open(path: Option<&Path>, what: &str, common: &Common) -> Result<Self> {
        let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
            ensure!(
                !common.list_is_stdin(),
                "--dict - takes standard input, so give the {what} as a FILE"
            );
            return Ok(Self {
                bytes: Box::new(io::stdin()),
                expected_lines: None,
                unreadable: format!("standard input: cannot read the {what}"),
            });
        };
        let name = path.display();
        ensure!(
            !path.is_dir(),
            "{name}: this is a folder; name a file of {what}"
        );
        let unreadable = format!("{name}: cannot read the {what}");
        let mut file = File::open(path).context(unreadable.clone())?;
        Ok(Self {
            expected_lines: estimate_lines(&mut file).context(unreadable.clone())?,
            bytes: Box::new(file),
            unreadable,
        })
    }
}

/// `None` for a pipe or a device, which can be read only once.
fn estimate_lines(file: &mut File) -> io::Result<Option<u64>> {
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return Ok(None);
    }
    let mut sample = Vec::new();
    file.take(SAMPLE_BYTES).read_to_end(&mut sample)?;
    file.rewind()?;
    let count = |end: u8| sample.iter().filter(|&&byte| byte == end).count() as u64;
    let lines = count(b'\n').max(count(b'\r')).max(1);
    Ok(lines
        .saturating_mul(metadata.len())
        .checked_div(sample.len() as u64))
}

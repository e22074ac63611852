//! Reading and writing result files.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::Results;

/// The version written today. It rises only for a change that an older release would misread.
pub(crate) const FORMAT: u32 = 2;

impl Results {
    /// Opens a result file of this release or an earlier one.
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let read = || Self::parse(&fs::read(path)?);
        read().with_context(|| format!("cannot read benchmark results from {path:?}"))
    }

    pub(super) fn parse(json: &[u8]) -> Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        let Header { format } = serde_json::from_slice(json)?;
        ensure!(
            format <= FORMAT,
            "the file has format {format}, and this release reads up to {FORMAT}: update it"
        );
        Ok(serde_json::from_slice(json)?)
    }
}

/// The file of one run, which no other run writes to.
pub(crate) struct RunFile {
    path: PathBuf,
}

impl RunFile {
    /// Claims `folder/NAME/results.json`, adding a number to `NAME` if that is taken.
    pub(crate) fn create(folder: &Path, name: &str) -> Result<Self> {
        let failed = || format!("cannot create a folder for the results in {folder:?}");
        fs::create_dir_all(folder).with_context(failed)?;
        let mut own = folder.join(name);
        for number in 2.. {
            match fs::create_dir(&own) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    own = folder.join(format!("{name}-{number}"));
                }
                created => {
                    created.with_context(failed)?;
                    break;
                }
            }
        }
        let path = own.join("results.json");
        Ok(Self { path })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Replaces the file in one step, so that an interruption leaves the old rows or the new.
    pub(crate) fn save(&self, results: &Results) -> Result<()> {
        let draft = self.path.with_extension("json.part");
        fs::write(&draft, serde_json::to_string_pretty(results)? + "\n")
            .and_then(|()| fs::rename(&draft, &self.path))
            .with_context(|| format!("cannot save the results to {:?}", self.path))
    }
}

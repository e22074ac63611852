//! Reading result files.

use std::fs;
use std::path::Path;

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

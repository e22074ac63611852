//! Replacing a file so that no failure loses the old one.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::error::IndexError;
use crate::format::{MAGIC, is_index};

/// Whether a regular file begins as an index does.
pub fn holds_index(path: &Path) -> io::Result<bool> {
    let mut first_bytes = Vec::new();
    let mut start = File::open(path)?.take(MAGIC.len() as u64);
    start.read_to_end(&mut first_bytes)?;
    Ok(is_index(&first_bytes))
}

/// Fails if saving to `path` would destroy anything but an index. Saving checks this itself; ask
/// first to learn it before a long read.
pub fn check_target(path: impl AsRef<Path>) -> Result<(), IndexError> {
    match fs::metadata(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error.into()),
        Ok(old) if old.is_file() && (old.len() == 0 || holds_index(path.as_ref())?) => Ok(()),
        Ok(_) => Err(IndexError::WouldOverwrite),
    }
}

/// Has `write` fill a file beside `path`, and renames it once it is on the disk.
pub(crate) fn replace<T>(
    path: &Path,
    write: impl FnOnce(&File) -> Result<T, IndexError>,
) -> Result<T, IndexError> {
    check_target(path)?;
    let path = follow_links(path)?;
    let folder = path.parent().ok_or(IndexError::WouldOverwrite)?;
    let partial = tempfile::Builder::new()
        .prefix("word-ladder-")
        .suffix(".partial")
        .make_in(folder, |name| File::create_new(name))?;
    if let Ok(old) = fs::metadata(&path) {
        partial.as_file().set_permissions(old.permissions())?;
    }
    let written = write(partial.as_file())?;
    partial.as_file().sync_all()?;
    check_target(&path)?;
    partial.persist(&path).map_err(io::Error::from)?;
    // The new name outlasts a power cut only once the folder is on the disk. Not every system can
    // sync a folder, and the index is in place either way.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(written)
}

/// Where `path` leads, whether or not a file is there yet. Links in a circle fail [`check_target`].
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    while path.is_symlink() {
        let target = fs::read_link(&path)?;
        path.pop();
        path.push(target);
    }
    Ok(path)
}

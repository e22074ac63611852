//! Packs a module, in the format that `unpack/format.rs` describes.

use std::io::Write;

use anyhow::{Context, Result, ensure};
use lzma_rust2::{Lzma2Options, Lzma2Writer};

use crate::format::{BLOCK, NEW_LINE, WINDOW, by_columns, unpack};

/// `list` is the text of the word list, which the module holds.
pub(crate) fn pack(module: &[u8], list: &str) -> Result<Vec<u8>> {
    let start = (module.windows(list.len()))
        .position(|window| window == list.as_bytes())
        .context("the module does not hold the word list as it is written")?;
    let (blocks, widths) = in_columns(&[&module[..start], &module[start + list.len()..]].concat())?;
    let (lines, place) = (
        in_alphabetical_order(list)?,
        u32::try_from(start)?.to_le_bytes(),
    );

    let mut parts = Vec::new();
    for part in [&blocks, &widths, &lines, &place[..]] {
        parts.extend(u32::try_from(part.len())?.to_le_bytes());
        parts.extend(part);
    }
    let packed = compress(&parts, WINDOW)?;
    ensure!(
        unpack(&packed).as_deref() == Some(module),
        "the module does not unpack to what it was; the word list must be lines of ASCII, by length and then in order"
    );
    Ok(packed)
}

fn compress(bytes: &[u8], window: u32) -> Result<Vec<u8>> {
    let mut options = Lzma2Options::with_preset(6);
    options.lzma_options.dict_size = window;
    // Neither code nor text has any alignment to make use of.
    options.lzma_options.pb = 0;
    let mut writer = Lzma2Writer::new(Vec::new(), options);
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}

/// Puts like bytes together in the tables of Unicode and of encodings, by trying each width.
fn in_columns(bytes: &[u8]) -> Result<(Vec<u8>, Vec<u8>)> {
    let (mut blocks, mut widths) = (Vec::new(), Vec::new());
    for block in bytes.chunks(BLOCK) {
        let mut trials = Vec::new();
        for width in [1, 2, 4, 8, 12] {
            let stored = Vec::from_iter(by_columns(block.len(), width).map(|place| block[place]));
            trials.push((compress(&stored, BLOCK as u32)?.len(), width, stored));
        }
        let (_, width, stored) = trials.into_iter().min().expect("there are widths");
        blocks.extend(stored);
        widths.push(width);
    }
    Ok((blocks, widths))
}

/// Puts a word beside its other forms, which halves the list's compressed size.
fn in_alphabetical_order(list: &str) -> Result<Vec<u8>> {
    let mut lines = Vec::from_iter(list.lines().map(str::as_bytes));
    lines.sort_unstable();
    let (mut changes, mut last) = (Vec::new(), &[][..]);
    for line in lines {
        let kept = line.iter().zip(last).take_while(|(a, b)| a == b).count();
        let change = u8::try_from(usize::from(NEW_LINE) + last.len() - kept);
        changes.push(change.context("a line of the word list is too long")?);
        changes.extend(&line[kept..]);
        last = line;
    }
    Ok(changes)
}

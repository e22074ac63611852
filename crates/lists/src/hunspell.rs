//! Reads the stems of a Hunspell dictionary, in the format that hunspell(5) describes.

use std::borrow::Cow;
use std::io::ErrorKind;
use std::path::Path;

use crate::collect::{Collector, Count};
use crate::decode::decode_lossily;
use crate::input::read_file;
use crate::lines::{Block, head, trim};
use crate::printable::excerpt;
use crate::{Encoding, ListError, ListFault, SkipReason};

/// What an `.aff` file says about reading its `.dic`.
#[derive(Debug, Default)]
pub(crate) struct Affixes {
    pub encoding: Option<Encoding>,
    notation: FlagNotation,
    /// The sets of flags that the dictionary names by number. The first is only their count.
    aliases: Vec<String>,
    /// The flags of stems that are no words alone.
    barring: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default)]
enum FlagNotation {
    #[default]
    OneCharacter,
    TwoCharacters,
    Numbers,
}

impl Affixes {
    /// Reads the `.aff` beside `path`, if that is a `.dic` and has one. `encoding` overrules `SET`.
    pub(crate) fn beside(
        path: &Path,
        encoding: Option<Encoding>,
    ) -> Result<Option<Self>, ListError> {
        if !is_dic(path) {
            return Ok(None);
        }
        let path = path.with_extension("aff");
        match read_file(&path).and_then(|bytes| Self::parse(&bytes, encoding)) {
            Ok(affixes) => Ok(Some(affixes)),
            Err(ListFault::Io(error)) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(fault) => Err(ListError::in_file(&path, fault)),
        }
    }

    pub(crate) fn parse(bytes: &[u8], mut encoding: Option<Encoding>) -> Result<Self, ListFault> {
        // Comments and affixes are often not in the file's own encoding, and are not needed.
        if encoding.is_none() {
            let text = decode_lossily(bytes, None);
            let set = settings(&text).find(|&(name, _)| name == "SET");
            encoding = set.map(|(_, label)| encoding_of(label)).transpose()?;
        }
        let mut affixes = Self {
            encoding,
            ..Self::default()
        };
        for (name, value) in settings(&decode_lossily(bytes, encoding)) {
            match (name, value) {
                ("FLAG", "long") => affixes.notation = FlagNotation::TwoCharacters,
                ("FLAG", "num") => affixes.notation = FlagNotation::Numbers,
                ("AF", _) => affixes.aliases.push(value.to_owned()),
                ("NEEDAFFIX" | "PSEUDOROOT" | "ONLYINCOMPOUND" | "FORBIDDENWORD", _) => {
                    affixes.barring.push(value.to_owned());
                }
                _ => {}
            }
        }
        Ok(affixes)
    }

    /// Hands every stem of `block` to `collector`.
    pub(crate) fn collect(&self, block: Block<'_>, collector: &mut Collector<'_>) {
        // Hunspell takes a line that starts with a tab for a comment.
        for line in block.lines().filter(|line| !line.row.starts_with('\t')) {
            let (stem, flags) = stem_and_flags(line.text);
            if self.bars(flags) {
                collector.skip(&stem, SkipReason::NoWordAlone);
            } else {
                collector.entry(&stem, line.offset, Count::None);
            }
        }
    }

    fn bars(&self, flags: &str) -> bool {
        let alias = flags.parse().ok().filter(|&number: &usize| number > 0);
        let flags =
            (alias.and_then(|number| self.aliases.get(number))).map_or(flags, String::as_str);
        self.barring.iter().any(|flag| match self.notation {
            FlagNotation::OneCharacter => flags.contains(flag),
            FlagNotation::TwoCharacters => {
                (flags.char_indices().step_by(2)).any(|(at, _)| flags[at..].starts_with(flag))
            }
            FlagNotation::Numbers => {
                let flag = flag.trim_start_matches('0');
                (flags.split(',')).any(|other| other.trim_start_matches('0') == flag)
            }
        })
    }
}

pub(crate) fn is_dic(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "dic")
}

/// The first two words of each line of an `.aff` file.
fn settings(text: &str) -> impl Iterator<Item = (&str, &str)> {
    Block::whole(text).raw_lines().filter_map(|(_, line)| {
        let mut words = line.split_ascii_whitespace();
        words.next().zip(words.next())
    })
}

fn encoding_of(label: &str) -> Result<Encoding, ListFault> {
    let standard = match label {
        "TIS620-2533" => "tis-620",
        _ => label.trim_start_matches("microsoft-"),
    };
    standard.parse().map_err(|_| ListFault::UnknownSet {
        label: excerpt(label),
    })
}

/// Whether `line` can be the first of a `.dic`: the number of stems, and then anything.
pub(crate) fn is_count_line(line: &str) -> bool {
    let first = line.split_whitespace().next();
    first.is_some_and(|first| first.bytes().all(|byte| byte.is_ascii_digit()))
}

/// Splits `stem/FLAGS po:noun`. A slash in the stem is written `\/`.
fn stem_and_flags(entry: &str) -> (Cow<'_, str>, &str) {
    let entry = head(entry).split('\t').next().unwrap_or_default();
    let mut slashes = entry.match_indices('/').map(|(at, _)| at);
    let (stem, flags) = match slashes.find(|&at| !entry[..at].ends_with('\\')) {
        Some(slash) => (&entry[..slash], &entry[slash + 1..]),
        None => (entry, ""),
    };
    let first_field = (stem.split_once(':')).and_then(|(text, _)| text.rsplit_once(' '));
    let stem = trim(first_field.map_or(stem, |(stem, _)| stem));
    let stem = if stem.contains('\\') {
        Cow::Owned(stem.replace("\\/", "/"))
    } else {
        Cow::Borrowed(stem)
    };
    (stem, flags.split(' ').next().unwrap_or_default())
}

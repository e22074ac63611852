//! Flags, which join stems to affix classes, in each of Hunspell's notations.

use std::sync::Arc;

pub(super) type Flag = u32;

/// A sorted set of flags. Stems that name one alias share it.
#[derive(Clone, Debug, Default)]
pub(super) struct Flags(Arc<[Flag]>);

impl Flags {
    pub(super) fn contains(&self, flag: Flag) -> bool {
        self.0.binary_search(&flag).is_ok()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Flag> + Clone {
        self.0.iter().copied()
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Notation {
    /// Also in a UTF-8 file, where `é` is then two flags.
    #[default]
    OneByte,
    TwoBytes,
    Numbers,
    Utf8,
}

/// How one dictionary writes its flags.
#[derive(Debug, Default)]
pub(super) struct FlagSyntax {
    pub notation: Notation,
    /// The sets that stems and affixes name by number, from 1.
    pub aliases: Vec<Flags>,
}

impl FlagSyntax {
    fn each(&self, text: &[u8]) -> Vec<Flag> {
        match self.notation {
            Notation::OneByte => text.iter().map(|&byte| byte.into()).collect(),
            Notation::TwoBytes => (text.as_chunks().0.iter())
                .map(|&pair| u16::from_be_bytes(pair).into())
                .collect(),
            Notation::Numbers => text
                .split(|&byte| byte == b',')
                .filter_map(number)
                .collect(),
            Notation::Utf8 => (String::from_utf8_lossy(text).chars().map(Flag::from)).collect(),
        }
    }

    pub(super) fn one(&self, text: &[u8]) -> Option<Flag> {
        self.each(text).first().copied()
    }

    /// A set that is written out.
    pub(super) fn literal(&self, text: &[u8]) -> Flags {
        let mut flags = self.each(text);
        flags.sort_unstable();
        flags.dedup();
        Flags(flags.into())
    }

    /// The set after a slash, which is an alias if the dictionary has any.
    pub(super) fn after_slash(&self, text: &[u8]) -> Option<Flags> {
        if self.aliases.is_empty() || text.is_empty() {
            return Some(self.literal(text));
        }
        let alias = number(text)?.checked_sub(1)?;
        self.aliases.get(alias as usize).cloned()
    }
}

/// The number that `text` opens with.
pub(super) fn number(text: &[u8]) -> Option<u32> {
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    str::from_utf8(&text[..digits]).ok()?.parse().ok()
}

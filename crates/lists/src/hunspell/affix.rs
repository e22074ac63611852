//! One prefix or suffix rule, and the class of rules that a flag names.

use super::flags::{Flag, Flags};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Prefix,
    Suffix,
}

impl Side {
    /// The characters of `text`, from this side inwards.
    fn inwards(self, text: &str) -> impl Iterator<Item = char> {
        let mut characters = text.chars();
        std::iter::from_fn(move || match self {
            Self::Prefix => characters.next(),
            Self::Suffix => characters.next_back(),
        })
    }
}

/// What the special flags say of a stem, or of the forms that an affix makes.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Marks {
    pub needs_affix: bool,
    pub only_in_compound: bool,
    pub is_circumfix: bool,
    pub is_forbidden: bool,
    pub is_not_suggested: bool,
}

/// The characters that may stand at one place of a stem.
#[derive(Debug)]
pub(super) struct CharacterSet {
    listed: Box<[char]>,
    is_negated: bool,
}

/// Parses a condition such as `[^aeiou]y`, into sets from this side inwards.
pub(super) fn condition(text: &str, side: Side) -> Box<[CharacterSet]> {
    let (mut sets, mut characters) = (Vec::new(), text.chars().peekable());
    while let Some(first) = characters.next() {
        let is_negated = first == '.' || first == '[' && characters.next_if_eq(&'^').is_some();
        let listed = match first {
            '.' => Box::default(),
            '[' => characters.by_ref().take_while(|&c| c != ']').collect(),
            one => [one].into(),
        };
        sets.push(CharacterSet { listed, is_negated });
    }
    if side == Side::Suffix {
        sets.reverse();
    }
    sets.into()
}

#[derive(Debug)]
pub(super) struct Affix {
    pub flag: Flag,
    pub side: Side,
    /// Whether it may go with an affix on the other side.
    pub crosses: bool,
    pub strip: Box<str>,
    pub add: Box<str>,
    pub condition: Box<[CharacterSet]>,
    /// The classes that may follow it.
    pub continuation: Flags,
    pub marks: Marks,
}

impl Affix {
    /// The work of trying the rule on `word`, in units of one look at a sieve.
    pub(super) fn work(&self, word: &str) -> usize {
        let sets: usize = self
            .condition
            .iter()
            .map(|set| 2 + set.listed.len() / 4)
            .sum();
        let bytes = self.strip.len() + self.add.len() + word.len();
        (sets + bytes / 16).max(16)
    }

    /// What is left of `word` once stripped, if the rule applies to it.
    pub(super) fn rest<'w>(&self, word: &'w str) -> Option<&'w str> {
        let rest = match self.side {
            // Most rules strip nothing, and comparing that would still call `memcmp`.
            _ if self.strip.is_empty() => Some(word),
            Side::Prefix => word.strip_prefix(&*self.strip),
            Side::Suffix => word.strip_suffix(&*self.strip),
        }?;
        let mut characters = self.side.inwards(word);
        let fits = |set: &CharacterSet| {
            (characters.next()).is_some_and(|c| set.listed.contains(&c) != set.is_negated)
        };
        self.condition.iter().all(fits).then_some(rest)
    }

    /// Writes the affixed `rest` over `form`.
    pub(super) fn attach(&self, rest: &str, form: &mut String) {
        form.clear();
        form.extend(match self.side {
            Side::Prefix => [&*self.add, rest],
            Side::Suffix => [rest, &*self.add],
        });
    }

    /// The bits of every word's [`Ending`] that the rule could apply to.
    fn sieve(&self) -> Ending {
        let mut stripped = self.side.inwards(&self.strip);
        Ending::of(|place| match (stripped.next(), self.condition.get(place)) {
            (Some(c), _) => bit(c),
            (None, Some(set)) if !set.is_negated => {
                set.listed.iter().fold(0, |all, &c| all | bit(c))
            }
            _ => u64::MAX,
        })
    }
}

/// Bits for the two outermost characters. Most rules of a class fail on those, and a large class
/// has thousands of rules, so they are compared first.
#[derive(Clone, Copy, Debug)]
struct Ending([u64; 2]);

impl Ending {
    fn of(bits: impl FnMut(usize) -> u64) -> Self {
        Self(std::array::from_fn(bits))
    }
}

fn bit(c: char) -> u64 {
    1 << (c as u32 % u64::BITS)
}

/// The rules of one flag on one side.
#[derive(Debug, Default)]
pub(super) struct Class {
    rules: Vec<Affix>,
    sieves: Vec<Ending>,
}

impl Class {
    pub(super) fn push(&mut self, rule: Affix) {
        self.sieves.push(rule.sieve());
        self.rules.push(rule);
    }

    pub(super) fn retain(&mut self, keep: impl Fn(&Affix) -> bool) {
        self.rules.retain(keep);
        self.sieves = self.rules.iter().map(Affix::sieve).collect();
    }

    pub(super) fn rules(&self) -> &[Affix] {
        &self.rules
    }

    /// The rules that pass the sieve, and so may apply to `word`.
    pub(super) fn candidates(&self, word: &str) -> impl Iterator<Item = &Affix> {
        let side = self.rules.first().map_or(Side::Suffix, |rule| rule.side);
        let mut characters = side.inwards(word);
        let Ending([outer, inner]) = Ending::of(|_| characters.next().map_or(u64::MAX, bit));
        (self.sieves.iter().zip(&self.rules))
            .filter(move |(Ending(sieve), _)| sieve[0] & outer != 0 && sieve[1] & inner != 0)
            .map(|(_, rule)| rule)
    }
}

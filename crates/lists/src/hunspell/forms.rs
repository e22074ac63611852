//! Makes the forms of one stem.
//!
//! Hunspell checks a word by taking affixes off it: at most one prefix and two suffixes. This puts
//! them on in each way that it would take them off. Under `COMPLEXPREFIXES` the two sides change
//! places, so read "prefix" below as "suffix", and the reverse.

use std::ops::ControlFlow;

use super::aff::{AffixFile, Classes};
use super::affix::Affix;
use super::dic::Stem;
use super::flags::{Flag, Flags};

/// The work of looking a flag up, in the units of [`Affix::work`].
const FLAG_WORK: usize = 12;

/// The affixes that made a form.
#[derive(Clone, Copy, Default)]
pub(super) struct Derivation<'a> {
    prefix: Option<&'a Affix>,
    suffix: Option<&'a Affix>,
    second_suffix: Option<&'a Affix>,
}

impl Derivation<'_> {
    pub(super) fn is_not_suggested(self, stem: &Stem<'_>) -> bool {
        let affixes = [self.prefix, self.suffix, self.second_suffix];
        stem.marks.is_not_suggested
            || (affixes.into_iter().flatten()).any(|affix| affix.marks.is_not_suggested)
    }

    /// Of several derivations of one form, Hunspell goes by the one for which this is least: the
    /// bare stem, then prefixes, then one suffix, then two, and in each the shorter affixes first.
    pub(super) fn precedence(self) -> [usize; 4] {
        let stage = match (self.prefix, self.suffix, self.second_suffix) {
            (None, None, _) => 0,
            (Some(_), _, None) => 1,
            (None, _, None) => 2,
            (None, ..) => 3,
            (Some(_), ..) => 4,
        };
        let length = |affix: Option<&Affix>| affix.map_or(0, |affix| affix.add.len() + 1);
        let [prefix, second, first] = [self.prefix, self.second_suffix, self.suffix].map(length);
        [stage, prefix, second, first]
    }
}

/// Hears of the forms of a stem, and may stop their making.
pub(super) trait Visitor<'a> {
    fn form(&mut self, form: &str, derivation: Derivation<'a>);

    /// Called before this much work is done, in the units of [`Affix::work`].
    fn spend(&mut self, _work: usize) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

impl<'a, F: FnMut(&str, Derivation<'a>)> Visitor<'a> for F {
    fn form(&mut self, form: &str, derivation: Derivation<'a>) {
        self(form, derivation);
    }
}

/// Gives `visitor` every form of `stem`, once for each way to derive it.
pub(super) fn expand<'a>(
    aff: &'a AffixFile,
    stem: &'a Stem<'a>,
    visitor: &mut impl Visitor<'a>,
) -> ControlFlow<()> {
    let (prefixes, suffixes) = match aff.has_complex_prefixes {
        true => (&aff.suffixes, &aff.prefixes),
        false => (&aff.prefixes, &aff.suffixes),
    };
    let expansion = Expansion {
        prefixes,
        suffixes,
        strips_fully: aff.strips_fully,
        stem,
    };
    if stem.marks.only_in_compound && !stem.marks.is_forbidden {
        return ControlFlow::Continue(());
    }
    if !stem.marks.needs_affix || stem.marks.is_forbidden {
        visitor.form(&stem.text, Derivation::default());
    }
    expansion.affixed(visitor)
}

#[derive(Clone, Copy)]
struct Expansion<'a> {
    prefixes: &'a Classes,
    suffixes: &'a Classes,
    strips_fully: bool,
    stem: &'a Stem<'a>,
}

impl<'a> Expansion<'a> {
    fn affixed<V: Visitor<'a>>(self, visitor: &mut V) -> ControlFlow<()> {
        let own = &self.stem.flags;
        let prefixes = Vec::from_iter(own.iter().filter(|flag| self.prefixes.contains_key(flag)));
        let [mut once, mut twice, mut prefixed] = [const { String::new() }; 3];

        let alone = |visitor: &mut V, prefix: &'a Affix, rest: &str| {
            if !prefix.marks.needs_affix && !prefix.marks.only_in_compound {
                prefix.attach(rest, &mut prefixed);
                let prefix = Some(prefix);
                visitor.form(
                    &prefixed,
                    Derivation {
                        prefix,
                        ..Derivation::default()
                    },
                );
            }
            ControlFlow::Continue(())
        };
        self.try_each(
            self.prefixes,
            prefixes.iter().copied(),
            &self.stem.text,
            visitor,
            alone,
        )?;

        // A prefix may allow suffixes that the stem does not.
        let mut suffixes = Vec::from_iter(own.iter());
        let rules = prefixes.iter().flat_map(|flag| self.prefixes[flag].rules());
        suffixes.extend(rules.flat_map(|prefix| prefix.continuation.iter()));
        visitor.spend(suffixes.len() * FLAG_WORK)?;
        suffixes.sort_unstable();
        suffixes.dedup();

        let with_suffix = |visitor: &mut V, suffix: &'a Affix, rest: &str| {
            if suffix.marks.only_in_compound {
                return ControlFlow::Continue(());
            }
            suffix.attach(rest, &mut once);
            let first = Derivation {
                suffix: Some(suffix),
                ..Derivation::default()
            };
            self.finish(&once, first, &prefixes, &mut prefixed, visitor)?;
            let with_second = |visitor: &mut V, second: &'a Affix, rest: &str| {
                second.attach(rest, &mut twice);
                let both = Derivation {
                    second_suffix: Some(second),
                    ..first
                };
                self.finish(&twice, both, &prefixes, &mut prefixed, visitor)
            };
            self.try_each(
                self.suffixes,
                suffix.continuation.iter(),
                &once,
                visitor,
                with_second,
            )
        };
        self.try_each(
            self.suffixes,
            suffixes.into_iter(),
            &self.stem.text,
            visitor,
            with_suffix,
        )
    }

    /// Gives a suffixed word, if it can stand so, and then with each prefix that it can take.
    fn finish<V: Visitor<'a>>(
        self,
        word: &str,
        suffixed: Derivation<'a>,
        own_prefixes: &[Flag],
        buffer: &mut String,
        visitor: &mut V,
    ) -> ControlFlow<()> {
        if self.is_allowed(suffixed) {
            visitor.form(word, suffixed);
        }
        // Korean has no prefixes, and suffixes with hundreds of flags that would be looked up below.
        if self.prefixes.is_empty() {
            return ControlFlow::Continue(());
        }
        let [first, second] = [suffixed.suffix, suffixed.second_suffix]
            .map(|suffix| suffix.map(|suffix| &suffix.continuation));
        let has = |flags: Option<&Flags>, flag| flags.is_some_and(|flags| flags.contains(flag));
        let of_first = first.into_iter().flat_map(Flags::iter);
        let of_second = second.into_iter().flat_map(Flags::iter);
        let continued = of_first.chain(of_second.filter(|&flag| !has(first, flag)));
        let flags = continued.filter(|flag| own_prefixes.binary_search(flag).is_err());
        let with_prefix = |visitor: &mut V, prefix: &'a Affix, rest: &str| {
            let derivation = Derivation {
                prefix: Some(prefix),
                ..suffixed
            };
            if self.is_allowed(derivation) {
                prefix.attach(rest, buffer);
                visitor.form(buffer, derivation);
            }
            ControlFlow::Continue(())
        };
        let flags = own_prefixes.iter().copied().chain(flags);
        self.try_each(self.prefixes, flags, word, visitor, with_prefix)
    }

    /// Whether the flags let these affixes, among them a suffix, go together on the stem. Hunspell
    /// heeds the special flags of a second suffix, and those of a prefix beside it, only in part.
    fn is_allowed(self, derivation: Derivation<'_>) -> bool {
        let Derivation {
            prefix,
            suffix: Some(suffix),
            second_suffix,
        } = derivation
        else {
            return false;
        };
        let own = &self.stem.flags;
        let stands_alone = own.contains(suffix.flag) && !suffix.marks.is_circumfix;
        let Some(prefix) = prefix else {
            return stands_alone && (second_suffix.is_some() || !suffix.marks.needs_affix);
        };
        let go_together = suffix.crosses
            && prefix.marks.is_circumfix == suffix.marks.is_circumfix
            && (own.contains(suffix.flag) || prefix.continuation.contains(suffix.flag))
            && (own.contains(prefix.flag) || suffix.continuation.contains(prefix.flag));
        let is_complete = !prefix.marks.needs_affix || !suffix.marks.needs_affix;
        prefix.crosses
            && match second_suffix {
                None => go_together && is_complete && !prefix.marks.only_in_compound,
                Some(second) if second.continuation.contains(prefix.flag) => {
                    second.crosses && stands_alone
                }
                Some(second) => second.crosses && go_together,
            }
    }

    /// Calls `apply` with each rule of these classes that fits `word`, and what it leaves of it.
    fn try_each<V: Visitor<'a>>(
        self,
        classes: &'a Classes,
        flags: impl Iterator<Item = Flag>,
        word: &str,
        visitor: &mut V,
        mut apply: impl FnMut(&mut V, &'a Affix, &str) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for flag in flags {
            let class = classes.get(&flag);
            visitor.spend(FLAG_WORK + class.map_or(0, |class| class.rules().len()))?;
            for rule in class.into_iter().flat_map(|class| class.candidates(word)) {
                visitor.spend(rule.work(word))?;
                if let Some(rest) = rule
                    .rest(word)
                    .filter(|rest| !rest.is_empty() || self.strips_fully)
                {
                    apply(visitor, rule, rest)?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

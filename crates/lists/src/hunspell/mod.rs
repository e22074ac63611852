//! Reads a Hunspell dictionary as the words that its stems and affixes make, compounds aside.
//!
//! hunspell(5) describes the two files. Where it is silent, this follows the `hunspell` program.
//! The forms are made three times over: to count them, for those that are marked, and to keep.

mod aff;
mod affix;
mod conversion;
mod dic;
mod flags;
mod forms;
mod limit;

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use word_ladder_core::LetterRules;

pub(crate) use self::aff::AffixFile;
pub(crate) use self::dic::is_dic;
use self::dic::{SHARE, Stem};
use self::forms::{Derivation, expand};
pub use self::limit::MAX_FORMS;
use crate::collect::{Collector, Filter};
use crate::decode::ascii_compatible;
use crate::reader::Progress;
use crate::{ListFault, Note, SkipReason};

/// Collects the forms of the stems in `dic`.
pub(crate) fn collect<'f>(
    dic: &[u8],
    mut aff: AffixFile,
    filter: &'f Filter<'f>,
    progress: &Progress,
    notes: &mut Vec<Note>,
) -> Result<Collector<'f>, ListFault> {
    let named = filter.args.encoding.filter(|_| !aff.is_absent);
    let (dic, marked) = ascii_compatible(dic, named)?;
    let is_assumed = !aff.names_encoding && marked.is_none();
    aff.encoding = marked.unwrap_or(aff.encoding);
    notes.extend((is_assumed && !dic.is_ascii()).then_some(Note::DefaultEncoding));
    notes.extend(filter.args.names_columns().then_some(Note::NoColumns));
    if filter.args.stems == Some(true) {
        aff.keep_stems();
    } else {
        notes.append(&mut aff.notes);
    }
    let stems = dic::stems(&dic, &aff)?;
    limit::check(&aff, &stems)?;
    let marked = Marked::among(&aff, &stems, filter.speller.rules());

    let done = AtomicUsize::new(0);
    let collect_share = |mut collector, (share, own): (usize, &[Stem<'_>])| {
        for (position, stem) in (share * SHARE..).zip(own) {
            collect_stem(&aff, stem, position, &marked, &mut collector);
        }
        let done = done.fetch_add(own.len(), Ordering::Relaxed) + own.len();
        progress.report(done, stems.len());
        collector
    };
    let empty = || Collector::new(filter);
    let parts = stems
        .par_chunks(SHARE)
        .enumerate()
        .fold(empty, collect_share);
    let collector = parts.reduce_with(Collector::merge).unwrap_or_else(empty);
    collector.check(aff.is_absent && filter.args.format.is_none())?;
    Ok(collector)
}

fn collect_stem(
    aff: &AffixFile,
    stem: &Stem<'_>,
    position: usize,
    marked: &Marked,
    collector: &mut Collector<'_>,
) {
    let rules = collector.filter().speller.rules();
    let (mut has_forms, mut keeps_stem) = (false, None);
    let mut keep = |form: &str, derivation: Derivation<'_>| {
        if marked.forbids(form, derivation, position) {
            return;
        }
        has_forms = true;
        let entry = aff.conversion.apply(form);
        let mut offer = || collector.keeps(&entry, position);
        // The stem is one entry, however many affixes leave it as it is.
        let is_kept = match form == stem.text {
            true => *keeps_stem.get_or_insert_with(offer),
            false => offer(),
        };
        if is_kept && !marked.unsuggested.is_empty() {
            let word = rules.normalise(&entry);
            if marked.unsuggested.contains(&*word) {
                collector.vote_to_hide(&word, derivation.is_not_suggested(stem));
            }
        }
    };
    if !stem.marks.is_forbidden {
        _ = expand(aff, stem, &mut keep);
    }
    if !has_forms {
        collector.skip(&stem.text, SkipReason::NoWordAlone);
    }
}

/// The forms whose marks bear on the same form from another stem.
#[derive(Default)]
struct Marked {
    /// Hunspell judges a word by the first derivation that it finds, so each of these is kept with
    /// its precedence and its stem's position.
    forbidden: FxHashMap<String, ([usize; 4], usize)>,
    /// Normalised, since `Cat` and `cat` may become one word.
    unsuggested: FxHashSet<String>,
}

impl Marked {
    fn among(aff: &AffixFile, stems: &[Stem<'_>], rules: &LetterRules) -> Self {
        let (mut marked, has_marked_rule) = (Self::default(), aff.has_unsuggested_rule());
        for (position, stem) in stems.iter().enumerate() {
            let mut mark = |form: &str, derivation: Derivation<'_>| {
                if stem.marks.is_forbidden {
                    let order = (derivation.precedence(), position);
                    let first = marked.forbidden.entry(form.to_owned()).or_insert(order);
                    *first = order.min(*first);
                } else if derivation.is_not_suggested(stem) {
                    let entry = aff.conversion.apply(form);
                    marked
                        .unsuggested
                        .insert(rules.normalise(&entry).into_owned());
                }
            };
            if stem.marks.is_forbidden || stem.marks.is_not_suggested || has_marked_rule {
                _ = expand(aff, stem, &mut mark);
            }
        }
        marked
    }

    fn forbids(&self, form: &str, derivation: Derivation<'_>, position: usize) -> bool {
        (self.forbidden.get(form)).is_some_and(|&first| first < (derivation.precedence(), position))
    }
}

//! Reads a Hunspell dictionary as the words that Hunspell accepts, compounds aside.
//!
//! hunspell(5) describes the two files. Where it is silent, this follows the `hunspell` program.
//! The forms are made three times over: to count them, for those that are forbidden, and to keep.

mod aff;
mod affix;
mod conversion;
mod dic;
mod flags;
mod forms;
mod limit;

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

pub(crate) use self::aff::AffixFile;
use self::dic::Stem;
pub(crate) use self::dic::is_dic;
use self::forms::{Derivation, expand};
pub use self::limit::MAX_FORMS;
use crate::collect::{Collector, Count, Filter};
use crate::decode::ascii_compatible;
use crate::reader::Progress;
use crate::{ListFault, Note, SkipReason};

/// The stems that a thread takes at a time.
const SHARE: usize = 256;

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
    limit::check(&aff, &stems, MAX_FORMS)?;
    let forbidden = Forbidden::among(&aff, &stems);

    let done = AtomicUsize::new(0);
    let collect_share = |mut collector, (share, own): (usize, &[Stem<'_>])| {
        for (position, stem) in (share * SHARE..).zip(own) {
            collect_stem(&aff, stem, position, &forbidden, &mut collector);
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
    forbidden: &Forbidden,
    collector: &mut Collector<'_>,
) {
    let (mut has_forms, mut is_word) = (false, false);
    let mut keep = |form: &str, derivation: Derivation<'_>| {
        if forbidden.bars(form, derivation, position)
            || form == stem.text && std::mem::replace(&mut is_word, true)
        {
            return;
        }
        has_forms = true;
        let form = aff.conversion.apply(form);
        collector.entry(&form, position, Count::None);
        if stem.marks.is_not_suggested || derivation.is_not_suggested() {
            collector.hide(&form);
        }
    };
    if !stem.marks.is_forbidden {
        _ = expand(aff, stem, &mut keep);
    }
    if !has_forms {
        collector.skip(&stem.text, SkipReason::NoWordAlone);
    }
}

/// The forms of the forbidden stems. Hunspell judges a word by the first derivation that it finds,
/// so each is kept with its precedence and its stem's position.
struct Forbidden(FxHashMap<String, ([usize; 4], usize)>);

impl Forbidden {
    fn among(aff: &AffixFile, stems: &[Stem<'_>]) -> Self {
        let mut forms = FxHashMap::default();
        for (position, stem) in stems.iter().enumerate() {
            let mut forbid = |form: &str, derivation: Derivation<'_>| {
                let order = (derivation.precedence(), position);
                let first = forms.entry(form.to_owned()).or_insert(order);
                *first = order.min(*first);
            };
            if stem.marks.is_forbidden {
                _ = expand(aff, stem, &mut forbid);
            }
        }
        Self(forms)
    }

    fn bars(&self, form: &str, derivation: Derivation<'_>, position: usize) -> bool {
        (self.0.get(form)).is_some_and(|&first| first < (derivation.precedence(), position))
    }
}

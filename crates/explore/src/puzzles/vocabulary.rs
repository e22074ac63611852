//! Which words a puzzle may show. The others still count for par.

use word_ladder_core::{Dictionary, Layer, Split, WordId};

use crate::ranks::Ranks;

/// The rank of a word that is never shown: rarer than any band.
pub(super) const HIDDEN: u32 = u32::MAX - 1;

/// Hides the words that people do not know, and those made with one of the `suffixes`. A `fixed`
/// word counts as commonest, or its rank would mask those of the words that vary.
pub(super) fn shown_ranks(
    dictionary: &Dictionary,
    layer: &Layer,
    suffixes: &[String],
    fixed: [Option<WordId>; 2],
) -> Ranks {
    let ranks = Ranks::in_layer(dictionary, layer);
    let suffixes = Vec::from_iter(suffixes.iter().map(|suffix| dictionary.normalise(suffix)));
    let letters = |suffix| Vec::from_iter(dictionary.rules().letters(suffix));
    let suffixes = Vec::from_iter(suffixes.iter().map(|suffix| letters(suffix)));
    let is_suffixed =
        |id| !suffixes.is_empty() && is_suffixed(dictionary, &layer.word(id), &suffixes);
    let rank = |id| match fixed.contains(&Some(id)) {
        true => 0,
        false if !dictionary.is_known(layer.rank(id)) || is_suffixed(id) => HIDDEN,
        false => ranks.of(id),
    };
    layer.ids().map(rank).collect()
}

/// Whether `word` is another listed word plus one of the suffixes, each given as its letters.
fn is_suffixed(dictionary: &Dictionary, word: &str, suffixes: &[Vec<&str>]) -> bool {
    let letters = Vec::from_iter(dictionary.rules().letters(word));
    let is_spaced = dictionary.rules().get_split() == Split::Spaces;
    let separator = if is_spaced { " " } else { "" };
    (suffixes.iter().filter(|suffix| !suffix.is_empty()))
        .filter_map(|suffix| Some(stems(letters.strip_suffix(&suffix[..])?, suffix)))
        .flatten()
        .any(|stem| {
            stem != letters && dictionary.contains(&dictionary.normalise(&stem.join(separator)))
        })
}

/// The words that English spells as `joint` when `suffix` follows them.
fn stems<'a>(joint: &[&'a str], suffix: &[&str]) -> Vec<Vec<&'a str>> {
    let mut stems = vec![joint.to_vec()];
    if let [before @ .., "i"] | [before @ .., "i", "e"] = joint {
        stems.push([before, &["y"]].concat()); // cried, cries
    }
    if matches!(suffix, ["a" | "e" | "i" | "o" | "u", ..]) && !joint.is_empty() {
        stems.push([joint, &["e"]].concat()); // homed
        if let [single @ .., last] = joint
            && single.last() == Some(last)
        {
            stems.push(single.to_vec()); // hopped
        }
    }
    stems
}

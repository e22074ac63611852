//! Where the pairs come from: the seed, or a file.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use word_ladder::{Query, WordGraph, WordId};
use word_ladder_benches::Component;
use word_ladder_lists::{PairLine, PairReader, printable};

use crate::results::Workload;

/// More pairs than this would take longer to verify than to time.
const MOST_FROM_A_FILE: usize = 10_000;
/// With this share of the words in one component, any pairs are pairs in that component.
const NEARLY_ALL: f64 = 0.99;
/// The common words are the commonest tenth of a list, but no more than about this many.
const MOST_COMMON_WORDS: usize = 10_000;

/// `count` pairs for each random workload that suits the list.
pub(super) fn draw(
    graph: &WordGraph,
    count: usize,
    mut rng: Rng,
) -> Result<Vec<(Workload, Vec<Query>)>> {
    let (mut workloads, mut connected) = (Vec::new(), 0);
    if let Some(largest) = Component::largest(graph)? {
        connected = largest.words.len();
        workloads.push((Workload::Connected, largest.pairs(count, &mut rng)));
    }
    if graph.dictionary().has_commonness() {
        workloads.push((Workload::Common, common_pairs(graph, count, &mut rng)?));
    }
    if (connected as f64) < NEARLY_ALL * graph.dictionary().len() as f64 {
        workloads.push((Workload::Any, any_pairs(graph, count, &mut rng)?));
    }
    workloads.retain(|(_, queries)| !queries.is_empty());
    Ok(workloads)
}

/// Pairs of common words that a ladder joins; none if no two are joined.
fn common_pairs(graph: &WordGraph, count: usize, rng: &mut Rng) -> Result<Vec<Query>> {
    let layers = graph.layers()?;
    let words = || (layers.iter()).flat_map(|&layer| layer.ids().map(move |id| (layer, id)));
    // Words with no count share the last rank, and are not common however few the others are.
    let rarest = words().map(|(layer, id)| layer.rank(id)).max().unwrap_or(0);
    let limit = (graph.dictionary().len().div_ceil(10)).min(MOST_COMMON_WORDS) as u32;
    let mut components: BTreeMap<_, Vec<String>> = BTreeMap::new();
    for (layer, id) in words().filter(|&(layer, id)| layer.rank(id) < limit.min(rarest)) {
        let component = components.entry((layer.key(), layer.component(id)));
        component.or_default().push(layer.word(id));
    }
    let joined = components.values().filter(|words| words.len() > 1);
    let starts = joined.flat_map(|words| (0..words.len()).map(move |start| (words, start)));
    let starts = Vec::from_iter(starts);
    let pair = |_| {
        let (words, start) = starts[below(starts.len(), rng)];
        let end = (start + 1 + below(words.len() - 1, rng)) % words.len();
        Query::new(&words[start], &words[end])
    };
    let count = if starts.is_empty() { 0 } else { count };
    Ok((0..count).map(pair).collect())
}

/// Pairs of one length, the first word drawn evenly from the whole list.
fn any_pairs(graph: &WordGraph, count: usize, rng: &mut Rng) -> Result<Vec<Query>> {
    let dictionary = graph.dictionary();
    let mut groups = Vec::new();
    let mut words_so_far = 0;
    for letters in dictionary.lengths() {
        let layer = graph.layer(letters)?;
        let first = (layer.ids_of_length(letters).next()).context("a length has no words")?;
        let size = dictionary.words_of_length(letters).len();
        words_so_far += size;
        groups.push((words_so_far, layer, first.index(), size));
    }
    let pair = |_| {
        let drawn = below(words_so_far, rng);
        let (_, layer, first, size) = groups[groups.partition_point(|group| group.0 <= drawn)];
        let mut word = || layer.word(WordId::from_index(first + below(size, rng)));
        Query::new(word(), word())
    };
    Ok((0..count).map(pair).collect())
}

/// Reads the file of `--pairs`: all of it, or as much as a race can reach.
pub(super) fn read(path: &Path, whole: bool) -> Result<Vec<Query>> {
    let read = || {
        let mut queries = Vec::new();
        for line in PairReader::new(File::open(path)?) {
            match line? {
                PairLine::Pair { line, .. } if !whole && queries.len() == MOST_FROM_A_FILE => {
                    eprintln!("note: the pairs from line {line} on need --every-pair");
                    break;
                }
                PairLine::Pair { start, end, .. } => queries.push(Query::new(start, end)),
                PairLine::Heading { line, text } => {
                    let text = printable(&text);
                    eprintln!("note: line {line} of the pairs is a heading: {text}");
                }
                PairLine::Bad { line, fault } => bail!("line {line}: {fault}"),
            }
        }
        ensure!(!queries.is_empty(), "it holds no pair");
        Ok(queries)
    };
    read().with_context(|| format!("cannot read pairs from {path:?}"))
}

/// Those of the user's pairs that can be asked of this list, and a note on the others.
pub(super) fn usable(graph: &WordGraph, pairs: &[Query]) -> Result<(Vec<Query>, Option<String>)> {
    let fault = |query: &Query| {
        let error = graph.apply_rules(query).err()?;
        Some(format!("{:?} to {:?}: {error}", query.start(), query.end()))
    };
    let usable = Vec::from_iter(pairs.iter().filter(|query| fault(query).is_none()).cloned());
    let Some(example) = pairs.iter().find_map(fault) else {
        return Ok((usable, None));
    };
    ensure!(!usable.is_empty(), "no pair can be used, such as {example}");
    let left_out = pairs.len() - usable.len();
    let note = format!("{left_out} of the pairs are left out, such as {example}");
    Ok((usable, Some(note)))
}

/// Drawn as `u64`, so that a seed gives the same pairs on 32-bit machines.
fn below(limit: usize, rng: &mut Rng) -> usize {
    rng.u64(..limit as u64) as usize
}

#[test]
fn common_pairs_are_of_common_words_that_a_ladder_joins() {
    let mut builder = word_ladder::DictionaryBuilder::new();
    for (word, count) in [("cat", 9.0), ("cog", 8.0), ("emu", 7.0), ("cot", 1.0)] {
        builder.push_with_commonness(word, count).unwrap();
    }
    (('a'..='z').try_for_each(|letter| builder.push(&format!("zz{letter}")))).unwrap();
    let graph = WordGraph::new(builder.build().unwrap());
    let pairs = common_pairs(&graph, 50, &mut Rng::with_seed(1)).unwrap();
    let ends = pairs.iter().map(|pair| (pair.start(), pair.end()));
    let ends = std::collections::BTreeSet::from_iter(ends);
    assert_eq!(Vec::from_iter(ends), [("cat", "cog"), ("cog", "cat")]);
}

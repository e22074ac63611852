//! The two questions that labels answer: how far, and by which words.

use word_ladder_core::{Error, WordId};

use crate::component::{DAMAGED, Word};
use crate::entry::Packed;
use crate::index::Index;
use crate::labels::Labels;
use crate::source_label::SourceLabel;

/// The target nearest to any source.
#[derive(Clone, Copy)]
struct Nearest {
    steps: u32,
    target: Word,
}

/// One solver's scratch space for reading labels.
#[derive(Default)]
pub(crate) struct Reader {
    narrow: Scratch<u32>,
    wide: Scratch<u64>,
}

#[derive(Default)]
struct Scratch<P: Packed> {
    source_label: SourceLabel<P>,
    sources: Vec<Word>,
    targets: Vec<Word>,
}

impl Reader {
    /// The fewest steps from one of `sources` to one of `targets`, and into `path`, if given, the
    /// words on the way. Words of other components are passed over, but some of each must be in this one.
    pub(crate) fn read(
        &mut self,
        index: &Index,
        sources: &[WordId],
        targets: &[WordId],
        path: Option<&mut Vec<WordId>>,
    ) -> Result<u32, Error> {
        let steps = match index {
            Index::Narrow(labels) => self.narrow.read(labels, sources, targets, path),
            Index::Wide(labels) => self.wide.read(labels, sources, targets, path),
        };
        steps.ok_or(DAMAGED)
    }
}

impl<P: Packed> Scratch<P> {
    fn read(
        &mut self,
        labels: &Labels<P>,
        sources: &[WordId],
        targets: &[WordId],
        path: Option<&mut Vec<WordId>>,
    ) -> Option<u32> {
        let word = |&id: &WordId| labels.component.word(id);
        self.sources.clear();
        self.sources.extend(sources.iter().filter_map(word));
        self.targets.clear();
        self.targets.extend(targets.iter().filter_map(word));
        let ends = || self.sources.iter().chain(&self.targets);
        ends().for_each(|&end| labels.prefetch_row(end));
        ends().for_each(|&end| labels.prefetch_list(end));

        self.source_label.spread(labels, &self.sources);
        let nearest = (self.targets.iter())
            .map(|&target| Nearest {
                steps: self.source_label.steps_to(labels, target),
                target,
            })
            .min_by_key(|nearest| nearest.steps)
            .filter(|nearest| (nearest.steps as usize) < labels.component.len());
        let answer = nearest.and_then(|nearest| {
            path.map_or(Some(()), |path| self.walk(labels, nearest, path))?;
            Some(nearest.steps)
        });
        self.source_label.clear(labels, &self.sources);
        answer
    }

    /// Fills `path` from both ends, following hops to the hub where they meet. Only damaged labels
    /// give `None`.
    fn walk(&self, labels: &Labels<P>, nearest: Nearest, path: &mut Vec<WordId>) -> Option<()> {
        let Nearest { steps, mut target } = nearest;
        let hub = self.source_label.hub(labels, target, steps)?;
        let (hub_place, mut source) = (self.sources.iter())
            .filter_map(|&source| Some((labels.steps_to_hub(source, hub)? as usize, source)))
            .min()?;

        let id = |word| labels.component.id(word);
        path.clear();
        path.resize(steps as usize + 1, id(target));
        path[0] = id(source);
        // The two walks take turns, so that their cache misses overlap.
        let (mut front, mut back) = (0, steps as usize);
        while front < back {
            if front < hub_place {
                source = labels.step_towards(source, hub)?;
                front += 1;
                path[front] = id(source);
            }
            if back > hub_place {
                target = labels.step_towards(target, hub)?;
                back -= 1;
                path[back] = id(target);
            }
        }
        (source == target).then_some(())
    }
}

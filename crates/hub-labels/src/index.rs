//! The finished index of one component, and the two questions it answers.

use word_ladder_core::WordId;

use crate::component::Word;
use crate::entry::Packed;
use crate::labels::Labels;
use crate::viewpoint::Viewpoint;

/// Labels in whichever width their entries need.
#[cfg_attr(test, derive(PartialEq))]
pub(crate) enum Index {
    Narrow(Labels<u32>),
    Wide(Labels<u64>),
}

/// The target nearest to any source.
#[derive(Clone, Copy)]
struct Nearest {
    steps: u32,
    target: Word,
}

impl Index {
    pub(crate) fn bytes(&self) -> u64 {
        match self {
            Self::Narrow(labels) => labels.bytes(),
            Self::Wide(labels) => labels.bytes(),
        }
    }
}

/// One solver's scratch space for reading labels.
#[derive(Default)]
pub(crate) struct Reader {
    narrow: Scratch<u32>,
    wide: Scratch<u64>,
}

#[derive(Default)]
struct Scratch<P: Packed> {
    viewpoint: Viewpoint<P>,
    sources: Vec<Word>,
    targets: Vec<Word>,
}

impl Reader {
    /// The fewest steps from one of `sources` to one of `targets`, and into `path`, if given, the
    /// words on the way. Words of other components are passed over.
    pub(crate) fn read(
        &mut self,
        index: &Index,
        sources: &[WordId],
        targets: &[WordId],
        path: Option<&mut Vec<WordId>>,
    ) -> Option<u32> {
        match index {
            Index::Narrow(labels) => self.narrow.read(labels, sources, targets, path),
            Index::Wide(labels) => self.wide.read(labels, sources, targets, path),
        }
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

        self.viewpoint.enter(labels, &self.sources);
        let nearest = (self.targets.iter())
            .map(|&target| Nearest {
                steps: self.viewpoint.steps_to(labels, target),
                target,
            })
            .min_by_key(|nearest| nearest.steps);
        if let (Some(nearest), Some(path)) = (nearest, path) {
            self.trace(labels, nearest, path);
        }
        self.viewpoint.leave(labels, &self.sources);
        nearest.map(|nearest| nearest.steps)
    }

    /// Fills `path` from both ends, following hops to the hub where they meet.
    fn trace(&self, labels: &Labels<P>, nearest: Nearest, path: &mut Vec<WordId>) {
        let Nearest { steps, mut target } = nearest;
        let hub = self
            .viewpoint
            .hub(labels, target, steps)
            .expect("a hub gave that distance");
        let (hub_place, mut source) = (self.sources.iter())
            .filter_map(|&source| Some((labels.steps_to_hub(source, hub)? as usize, source)))
            .min()
            .expect("a source gave that hub");

        let id = |word| labels.component.id(word);
        path.clear();
        path.resize(steps as usize + 1, id(target));
        path[0] = id(source);
        // The two walks take turns, so that their cache misses overlap.
        let (mut front, mut back) = (0, steps as usize);
        while front < back {
            if front < hub_place {
                source = labels.step_towards(source, hub);
                front += 1;
                path[front] = id(source);
            }
            if back > hub_place {
                target = labels.step_towards(target, hub);
                back -= 1;
                path[back] = id(target);
            }
        }
    }
}

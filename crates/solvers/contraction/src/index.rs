//! Ladders through the core of a component.
//!
//! **Idea.** Remove words of few links one by one, and join the neighbours of each by a *shortcut*
//! wherever their only shortest path went through it. The words that stay are the *core*, and a
//! removed word keeps the links that it had last, which lead *up*: to words removed later, or into
//! the core. A query climbs those links from both ends, and crosses the core between the ways in
//! that it found: by the core's hub labels, or by a search where they did not fit.
//!
//! **Invariant.** No removal changes a distance between the words that stay. So some shortest path
//! goes up from one end, perhaps across the core, and down to the other: either the two climbs meet
//! on it, or they both reach the core on it.
//!
//! **Cost.** A climb visits about twenty words of a natural language, and half are ways in, whose
//! labels are read. The core has about a fifth of the words, and labels grow faster than the words.
//!
//! Geisberger, Sanders, Schultes and Delling, "Contraction hierarchies" (2008), stopped at a core.

use word_ladder_core::storage::{Column, IndexKind};
use word_ladder_core::{Error, Layer, Meter, Observer, Search, Side, WordId};
use word_ladder_labelling::{
    BuildOptions, ComponentIndex, DAMAGED, LabelReader, Labels, Route, Scope,
};

use crate::climb::Climb;
use crate::core_search::CoreSearch;
use crate::hierarchy::Hierarchy;
use crate::{Contraction, build};

/// The share of set-up that contracting takes, where labels follow.
const CONTRACTING_SHARE: f64 = 0.25;

/// One contracted component, and the labels of its core if they fit.
#[derive(Debug)]
pub struct ContractionIndex {
    hierarchy: Hierarchy,
    labels: Option<Labels>,
}

/// One solver's scratch space.
#[derive(Debug, Default)]
pub struct Reader {
    /// Indexed by [`Side`].
    climbs: [Climb; 2],
    labels: LabelReader,
    search: CoreSearch,
    route: Route,
}

impl ContractionIndex {
    /// The number of words in the core.
    pub fn core_words(&self) -> usize {
        self.hierarchy.core_words
    }

    /// Whether the core has labels, or else is searched.
    pub fn has_labels(&self) -> bool {
        self.labels.is_some()
    }
}

impl ComponentIndex for ContractionIndex {
    const KIND: IndexKind = IndexKind::Contraction;
    type Solver = Contraction;
    type Reader = Reader;

    fn build(layer: &Layer, root: WordId, options: BuildOptions) -> Result<Self, Error> {
        let contracting = |share| (options.progress)(CONTRACTING_SHARE * share);
        let hierarchy = build::contract(layer, root, options.reporting_to(&contracting))?;

        let labelling = |share| (options.progress)(1.0 - (1.0 - CONTRACTING_SHARE) * (1.0 - share));
        let options = options.reporting_to(&labelling);
        let (core, max_steps) = (hierarchy.core(), hierarchy.max_steps);
        let labels = match Labels::build(&core, max_steps, Scope::Core, 0, options) {
            Err(Error::IndexTooLarge { .. } | Error::TooManyWords) => None,
            labels => Some(labels?),
        };
        labelling(1.0);
        Ok(Self { hierarchy, labels })
    }

    fn read(
        &self,
        reader: &mut Reader,
        search: &Search,
        observer: &mut impl Observer,
        path: Option<&mut Vec<WordId>>,
    ) -> Result<u32, Error> {
        let hierarchy = &self.hierarchy;
        let [from_start, from_end] = &mut reader.climbs;
        from_start.run(hierarchy, Side::Start, search.sources(), observer)?;
        from_end.run(hierarchy, Side::End, search.targets(), observer)?;
        let meeting = from_start.meeting(from_end);

        let route = &mut reader.route;
        route.legs.clear();
        let ways_in = [from_start.ways_in(), from_end.ways_in()];
        let limit = meeting.map_or(hierarchy.max_steps + 1, |meeting| meeting.steps);
        let wanted = path.is_some().then_some(&mut *route);
        let crossing = match &self.labels {
            Some(labels) => reader.labels.read(labels, ways_in, limit, wanted)?,
            None => (reader.search).run(hierarchy, ways_in, limit, observer, wanted)?,
        };
        let (steps, tops) = match (crossing, meeting) {
            (Some(steps), _) => (steps, route.ends),
            (None, Some(meeting)) => (meeting.steps, [meeting.word; 2]),
            (None, None) => return Err(DAMAGED),
        };

        if let Some(path) = path {
            route.ends = [
                from_start.descend(Side::Start, tops[0], &mut route.legs),
                from_end.descend(Side::End, tops[1], &mut route.legs),
            ];
            let along = |link| hierarchy.words_along(link);
            route.unpack(steps, &hierarchy.numbering, along, path);
        }
        Ok(steps)
    }

    fn bytes(&self) -> u64 {
        self.hierarchy.bytes() + self.labels.as_ref().map_or(0, Labels::bytes)
    }

    fn to_columns(&self) -> Vec<Column> {
        let mut columns = self.hierarchy.to_columns().to_vec();
        columns.extend(self.labels.iter().flat_map(Labels::to_columns));
        columns
    }

    fn from_columns(
        layer: &Layer,
        root: WordId,
        columns: &[Column],
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        let (hierarchy, labels) = columns.split_first_chunk().ok_or(DAMAGED)?;
        let hierarchy = Hierarchy::from_columns(layer, root, hierarchy, meter)?;
        let labels = match labels {
            [] => None,
            _ => Some(Labels::from_columns(&hierarchy.core(), labels)?),
        };
        Ok(Self { hierarchy, labels })
    }
}

//! The two questions that labels answer: how far, and by which links.

use word_ladder_core::{Error, Side};

use super::entry::{Hub, Packed};
use super::packed::PackedLabels;
use super::source_label::SourceLabel;
use super::{Labels, Width};
use crate::{DAMAGED, Leg, Reached, Route};

/// One solver's scratch space for reading labels.
#[derive(Debug, Default)]
pub struct LabelReader {
    narrow: SourceLabel<u8>,
    wide: SourceLabel<u32>,
}

impl LabelReader {
    /// The fewest steps from the start, through one of `sources` and one of `targets`, to the end,
    /// if they are fewer than `limit`. Then `route`, if given, gains the way between those two.
    pub fn read(
        &mut self,
        labels: &Labels,
        [sources, targets]: [&[Reached]; 2],
        limit: u32,
        route: Option<&mut Route>,
    ) -> Result<Option<u32>, Error> {
        match &labels.0 {
            Width::Narrow(labels) => read(labels, &mut self.narrow, sources, targets, limit, route),
            Width::Wide(labels) => read(labels, &mut self.wide, sources, targets, limit, route),
        }
    }
}

fn read<P: Packed>(
    labels: &PackedLabels<P>,
    source_label: &mut SourceLabel<P::Steps>,
    sources: &[Reached],
    targets: &[Reached],
    limit: u32,
    route: Option<&mut Route>,
) -> Result<Option<u32>, Error> {
    let ends = || sources.iter().chain(targets);
    ends().for_each(|end| labels.prefetch_row(end.word));
    ends().for_each(|end| labels.prefetch_list(end.word));

    source_label.spread(labels, sources);
    let through = |&target: &Reached| {
        let steps = source_label.steps_to(labels, target.word);
        (steps + target.steps, target)
    };
    let nearest = targets.iter().map(through).min();
    let nearest = nearest.filter(|&(steps, _)| steps < limit);
    let walked = nearest
        .zip(route)
        .map_or(Some(()), |((steps, target), route)| {
            let hub = source_label.hub(labels, target.word, steps - target.steps)?;
            let to_hub =
                |&end: &Reached| Some((end.steps + labels.steps_to_hub(end.word, hub)?, end));
            let (hub_depth, source) = sources.iter().filter_map(to_hub).min()?;
            let hub_depths = [hub_depth, steps.checked_sub(hub_depth)?];
            walk(labels, [source, target], hub, hub_depths, route)
        });
    source_label.clear(labels, sources);
    walked.ok_or(DAMAGED)?;
    Ok(nearest.map(|(steps, _)| steps))
}

/// Follows links from both ends to a hub, which is `hub_depths` steps from each. Only damaged
/// labels give `None`.
fn walk(
    labels: &PackedLabels<impl Packed>,
    mut walkers: [Reached; 2],
    hub: Hub,
    hub_depths: [u32; 2],
    route: &mut Route,
) -> Option<()> {
    route.ends = walkers.map(|walker| walker.word);
    // The two walks take turns, so that their cache misses overlap.
    while walkers.map(|walker| walker.steps) != hub_depths {
        for side in [Side::Start, Side::End] {
            let Reached { steps: depth, word } = &mut walkers[side as usize];
            let steps_left = hub_depths[side as usize].checked_sub(*depth)?;
            if steps_left > 0 {
                let link = labels.link_towards(*word, hub, steps_left)?;
                route.legs.push(Leg {
                    side,
                    depth: *depth,
                    link,
                });
                let link = labels.rows.link(link);
                (*word, *depth) = (link.to, *depth + link.steps);
            }
        }
    }
    (walkers[0].word == walkers[1].word).then_some(())
}

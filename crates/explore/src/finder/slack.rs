//! Trades a few more steps for commoner words.
//!
//! Allowing rarer words never makes the shortest ladder longer. So a binary search finds the
//! lowest rank that, as a ceiling, still leaves a ladder short enough.

use word_ladder_core::{Error, Ladder, Plan, Query, WordId};

use super::base::Finder;
use crate::ends::Ends;
use crate::meeting::Route;
use crate::ranks::Ranks;
use crate::shortest::ShortestLadders;

/// The most slack that [`Finder::suggest_slack`] proposes.
const LITTLE_SLACK: usize = 2;

impl Finder {
    /// Of the ladders of at most par + `slack` steps, one whose rarest inner word is commonest;
    /// of those, a shortest. Further ties go as in [`ShortestLadders::commonest`].
    pub fn commonest(&mut self, query: &Query, slack: usize) -> Result<Option<Ladder>, Error> {
        let ladders = self.with_slack(query, slack)?;
        Ok(ladders.map(|ladders| ladders.commonest()))
    }

    /// The ladders among which [`commonest`](Self::commonest) chooses: without slack, all the
    /// shortest; with some, the shortest of those whose rarest word is as common as it can be.
    pub fn with_slack(
        &mut self,
        query: &Query,
        slack: usize,
    ) -> Result<Option<ShortestLadders>, Error> {
        if slack == 0 {
            return self.shortest(query);
        }
        let ends = match Ends::plan(&self.graph, query)? {
            Plan::Settled(ladder) => return Ok(ladder.as_ref().map(ShortestLadders::only)),
            Plan::Search(ends) => ends,
        };
        let ranks = self.ranks(ends.layer);
        let mut route = ends.route(&self.avoided);
        let Some(fewest_words) = self.meeting.find(&route)? else {
            return Ok(None);
        };
        route.most_words = fewest_words.saturating_add(slack);

        let (mut lowest, mut enough) = (0, ranks.rarest());
        while lowest < enough {
            let ceiling = lowest.midpoint(enough);
            match self.meeting.find(&up_to(ceiling, &route, &ends, &ranks))? {
                Some(_) => enough = ceiling,
                None => lowest = ceiling + 1,
            }
        }
        let route = up_to(enough, &route, &ends, &ranks);
        ShortestLadders::along(&ends, &route, |id| ranks.of(id), &mut self.meeting)
    }

    /// If every shortest ladder has a rare inner word, and a slack of 1 or 2 does without, the
    /// least such slack and its [`commonest`](Self::commonest) ladder.
    ///
    /// A word is rare if half the words are commoner, or if none is rarer.
    pub fn suggest_slack(&mut self, query: &Query) -> Result<Option<(usize, Ladder)>, Error> {
        let Plan::Search(ends) = Ends::plan(&self.graph, query)? else {
            return Ok(None);
        };
        let ranks = self.ranks(ends.layer);
        let first_rare = ranks.rarest().min(ends.layer.ids().len() as u32 / 2);
        let mut route = ends.route(&self.avoided);
        if first_rare == 0 {
            return Ok(None);
        }
        let Some(fewest_words) = self.meeting.find(&route)? else {
            return Ok(None);
        };
        route.most_words = fewest_words + LITTLE_SLACK;
        let words = (self.meeting).find(&up_to(first_rare - 1, &route, &ends, &ranks))?;
        drop(route);
        match words.map(|words| words - fewest_words) {
            None | Some(0) => Ok(None),
            Some(slack) => Ok(self.commonest(query, slack)?.map(|ladder| (slack, ladder))),
        }
    }
}

/// The same route, with no inner word ranked above `ceiling`.
fn up_to<'a>(
    ceiling: u32,
    route: &'a Route<impl Fn(WordId) -> bool>,
    ends: &Ends,
    ranks: &'a Ranks,
) -> Route<'a, impl Fn(WordId) -> bool> {
    let ends = ends.listed;
    route.only(move |id| ranks.of(id) <= ceiling || ends.contains(&Some(id)))
}

//! Trades a few more steps for commoner words.
//!
//! Allowing rarer words never makes the shortest ladder longer. So a binary search finds the
//! lowest rank that, as a ceiling, still leaves a ladder short enough.

use word_ladder_core::{End, Error, Ladder, Plan, Query, WordId};
use word_ladder_stepping::Question;

use super::base::Finder;
use super::puzzle::Puzzle;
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
        let puzzle = match Puzzle::plan(&self.graph, query, &self.avoided)? {
            Plan::Settled(ladder) => return Ok(ladder.as_ref().map(ShortestLadders::only)),
            Plan::Search(puzzle) => puzzle,
        };
        let (question, searcher) = (puzzle.question(), &mut self.searcher);
        let ranks = self.ranks.of(&self.graph, question.layer);
        let spell = |diagram| puzzle.ladders(diagram, ranks);
        if slack == 0 {
            return Ok(searcher.diagram(&question)?.map(spell));
        }
        let Some(par) = searcher.steps(&question)? else {
            return Ok(None);
        };
        let max_steps = par.saturating_add(slack);
        let (mut lowest, mut enough) = (0, ranks.rarest());
        while lowest < enough {
            let ceiling = lowest.midpoint(enough);
            match up_to(ceiling, max_steps, question, ranks, |q| searcher.steps(q))? {
                Some(_) => enough = ceiling,
                None => lowest = ceiling + 1,
            }
        }
        let diagram = up_to(enough, max_steps, question, ranks, |q| searcher.diagram(q))?;
        Ok(diagram.map(spell))
    }

    /// If every shortest ladder has a rare inner word, and a slack of 1 or 2 does without, the
    /// least such slack and its [`commonest`](Self::commonest) ladder.
    ///
    /// A word is rare if half the words are commoner, or if none is rarer.
    pub fn suggest_slack(&mut self, query: &Query) -> Result<Option<(usize, Ladder)>, Error> {
        let Plan::Search(puzzle) = Puzzle::plan(&self.graph, query, &self.avoided)? else {
            return Ok(None);
        };
        let (question, searcher) = (puzzle.question(), &mut self.searcher);
        let ranks = self.ranks.of(&self.graph, question.layer);
        let first_rare = ranks.rarest().min(question.layer.ids().len() as u32 / 2);
        if first_rare == 0 {
            return Ok(None);
        }
        let Some(par) = searcher.steps(&question)? else {
            return Ok(None);
        };
        let (ceiling, max_steps) = (first_rare - 1, par + LITTLE_SLACK);
        let steps = up_to(ceiling, max_steps, question, ranks, |q| searcher.steps(q))?;
        match steps.map(|steps| steps - par) {
            None | Some(0) => Ok(None),
            Some(slack) => Ok(self.commonest(query, slack)?.map(|ladder| (slack, ladder))),
        }
    }
}

/// Asks the same question of ladders with at most `max_steps`, and no inner word ranked above `ceiling`.
fn up_to<T>(
    ceiling: u32,
    max_steps: usize,
    question: Question,
    ranks: &Ranks,
    ask: impl FnOnce(&Question) -> T,
) -> T {
    let ends = question.ends.0.each_ref().map(End::listed);
    let is_common = |id: WordId| ranks.of(id) <= ceiling || ends.contains(&Some(id));
    ask(&Question {
        only: Some(&is_common),
        max_steps,
        ..question
    })
}

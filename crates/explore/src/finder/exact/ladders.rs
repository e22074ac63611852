//! One ladder of an exact length, their count, and all of them in order.

use std::sync::Arc;

use word_ladder_core::{Deadline, Error, Ladder, Meter, Query};

use super::candidates::Candidates;
use super::walk::{ExactProgress, Walk};
use crate::finder::base::Finder;
use crate::shortest::{LadderCount, Ladders, ShortestLadders};

/// The ladders of an exact number of steps that repeat no word. See [`Finder::exactly`].
///
/// Beyond par they are found by trial, which can take time exponential in the steps, above all
/// to count them or to prove that there is none. Each method therefore takes a deadline, at
/// which it fails, and reports its progress.
#[derive(Clone, Debug, Default)]
pub struct ExactLadders(Kind);

#[derive(Clone, Debug, Default)]
enum Kind {
    #[default]
    None,
    Shortest(ShortestLadders),
    Longer(Arc<Candidates>),
}

impl Finder {
    /// The ladders of exactly `steps` steps that repeat no word.
    pub fn exactly(&mut self, query: &Query, steps: usize) -> Result<ExactLadders, Error> {
        let kind = match self.par(query)? {
            Some(par) if par == steps => self.shortest(query)?.map(Kind::Shortest),
            // A ladder back to its start would repeat that word.
            Some(par) if 0 < par && par < steps => Candidates::new(self, query, steps)?
                .map(|candidates| Kind::Longer(Arc::new(candidates))),
            _ => None,
        };
        Ok(ExactLadders(kind.unwrap_or_default()))
    }
}

/// The ladders of exactly par.
impl From<ShortestLadders> for ExactLadders {
    fn from(ladders: ShortestLadders) -> Self {
        Self(Kind::Shortest(ladders))
    }
}

impl ExactLadders {
    /// One ladder, if there is any, with as common a rarest inner word as a bounded effort finds.
    pub fn common(
        &self,
        deadline: Deadline,
        mut progress: impl FnMut(ExactProgress),
    ) -> Result<Option<Ladder>, Error> {
        match &self.0 {
            Kind::None => Ok(None),
            Kind::Shortest(ladders) => Ok(Some(ladders.commonest())),
            Kind::Longer(candidates) => {
                candidates.common(&mut Meter::new(&deadline), &mut progress)
            }
        }
    }

    /// How many there are.
    pub fn count(
        &self,
        deadline: Deadline,
        mut progress: impl FnMut(ExactProgress),
    ) -> Result<LadderCount, Error> {
        let candidates = match &self.0 {
            Kind::None => return Ok(0.into()),
            Kind::Shortest(ladders) => return Ok(ladders.count()),
            Kind::Longer(candidates) => candidates,
        };
        let meter = &mut Meter::new(&deadline);
        let mut walk = candidates.walk(meter)?;
        let mut count = 0;
        while walk.next(u64::MAX, meter, &mut progress)?.is_some() {
            count += 1;
        }
        Ok(count.into())
    }

    /// Lists them lazily, comparing word by word in code-point order.
    pub fn list(&self) -> ExactListing {
        ExactListing(match &self.0 {
            Kind::None => Listing::None,
            Kind::Shortest(ladders) => Listing::Shortest(ladders.clone().into_iter()),
            Kind::Longer(candidates) => Listing::Longer(Arc::clone(candidates), None),
        })
    }
}

/// A place in the list of [`ExactLadders`].
#[derive(Debug)]
pub struct ExactListing(Listing);

#[derive(Debug)]
enum Listing {
    None,
    Shortest(Ladders<'static>),
    /// The search begins with the first draw.
    Longer(Arc<Candidates>, Option<Walk>),
}

impl ExactListing {
    /// The next ladder, or `None` after the last.
    ///
    /// # Errors
    ///
    /// Fails at the deadline. A later call carries on from there.
    pub fn draw(
        &mut self,
        deadline: Deadline,
        mut progress: impl FnMut(ExactProgress),
    ) -> Result<Option<Ladder>, Error> {
        deadline.check()?;
        match &mut self.0 {
            Listing::None => Ok(None),
            Listing::Shortest(ladders) => Ok(ladders.next()),
            Listing::Longer(candidates, walk) => {
                let meter = &mut Meter::new(&deadline);
                let walk = match walk {
                    Some(walk) => walk,
                    None => walk.insert(candidates.walk(meter)?),
                };
                let path = walk.next(u64::MAX, meter, &mut progress)?;
                Ok(path.and_then(|path| candidates.ladder(path)))
            }
        }
    }
}

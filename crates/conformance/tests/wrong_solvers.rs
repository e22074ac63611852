//! Each solver here has one flaw, which the checks must find and name.

use word_ladder_bfs::Bfs;
use word_ladder_core::{
    Deadline, Dictionary, Error, Ladder, Moves, Query, Solver, Trace, WordGraph,
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Flaw {
    CountsSteps,
    IgnoresEndRule,
    SkipsAWordOfLongLadders,
    TakesADetourOnLongLadders,
    CountsDistanceInAByte,
    PanicsOnLongWords,
    TimesOutUnasked,
    IgnoresDeadlines,
    BrokenByATimeout,
    DependsOnHistory,
    ForksWithoutItsWords,
    DependsOnThreads,
    IndexesPastDeadlines,
    TakesSwapsForChanges,
    TracesTooFewWords,
    CountsButTracesNoWords,
    TracesNoLadder,
}

#[derive(Debug)]
struct Flawed {
    flaw: Flaw,
    graph: WordGraph,
    right: Bfs,
    asked: usize,
    timed_out: bool,
}

impl Flawed {
    fn boxed(flaw: Flaw, graph: &WordGraph) -> Box<dyn Solver> {
        Box::new(Flawed {
            flaw,
            graph: graph.clone(),
            right: match graph.moves() {
                Moves::CHANGE | Moves::EDIT => Bfs::new(graph),
                _ if flaw == Flaw::TakesSwapsForChanges => {
                    Bfs::new(&WordGraph::new(graph.dictionary().clone()))
                }
                _ => Bfs::new(graph),
            },
            asked: 0,
            timed_out: false,
        })
    }

    /// Another shortest ladder, found from the far end.
    fn backwards(&mut self, ladder: &Ladder) -> Result<Option<Ladder>, Error> {
        let back = self
            .right
            .solve(&Query::new(ladder.end(), ladder.start()))?;
        Ok(back.and_then(|back| Ladder::from_words(back.words().rev())))
    }
}

impl Solver for Flawed {
    fn solve(&mut self, query: &Query) -> Result<Option<Ladder>, Error> {
        let required = query.requires_end() && self.flaw != Flaw::IgnoresEndRule;
        let mut query = query.clone().require_end(required);
        if matches!(
            self.flaw,
            Flaw::IgnoresDeadlines | Flaw::IndexesPastDeadlines
        ) {
            query = query.with_deadline(Deadline::NONE);
        }
        let answer = self.right.solve(&query);
        self.asked += 1;
        self.timed_out |= answer == Err(Error::TimedOut);
        let Some(ladder) = answer? else {
            return Ok(None);
        };
        let mut words: Vec<&str> = ladder.words().collect();
        match self.flaw {
            Flaw::SkipsAWordOfLongLadders if words.len() > 7 => drop(words.remove(3)),
            Flaw::TakesADetourOnLongLadders if words.len() > 7 => {
                words = [&words[..3], &words[1..]].concat();
            }
            Flaw::CountsDistanceInAByte if words.len() > 256 => return Ok(None),
            Flaw::PanicsOnLongWords if words[0].len() > 25 => panic!("no room for the word"),
            Flaw::TimesOutUnasked if words.len() > 7 => return Err(Error::TimedOut),
            Flaw::BrokenByATimeout if self.timed_out => return Ok(None),
            Flaw::DependsOnHistory if self.asked > 20 => return self.backwards(&ladder),
            Flaw::DependsOnThreads if rayon::current_num_threads() == 8 => {
                return self.backwards(&ladder);
            }
            _ => {}
        }
        Ok(Ladder::from_words(words))
    }

    fn length(&mut self, query: &Query) -> Result<usize, Error> {
        let measure = if self.flaw == Flaw::CountsSteps {
            Ladder::steps
        } else {
            Ladder::length
        };
        Ok(self.solve(query)?.as_ref().map_or(0, measure))
    }

    fn expanded(&self) -> u64 {
        match self.flaw {
            Flaw::IndexesPastDeadlines => 0,
            _ => self.right.expanded(),
        }
    }

    fn trace(&mut self, query: &Query) -> Result<Trace, Error> {
        let mut trace = self.right.trace(query)?;
        match self.flaw {
            Flaw::TracesTooFewWords => drop(trace.levels.pop()),
            Flaw::CountsButTracesNoWords => trace.levels.clear(),
            Flaw::TracesNoLadder => trace.ladder = None,
            _ => {}
        }
        Ok(trace)
    }

    fn fork(&self) -> Box<dyn Solver> {
        if self.flaw == Flaw::ForksWithoutItsWords {
            let nothing = Dictionary::from_words([""; 0]).unwrap();
            return Flawed::boxed(self.flaw, &WordGraph::new(nothing));
        }
        Flawed::boxed(self.flaw, &self.graph)
    }
}

#[test]
fn every_flaw_is_found() {
    for (flaw, complaint) in [
        (Flaw::CountsSteps, "length counts words, not steps"),
        (Flaw::IgnoresEndRule, "where the rules allow none"),
        (Flaw::SkipsAWordOfLongLadders, "is not one step"),
        (
            Flaw::TakesADetourOnLongLadders,
            "but the shortest has length",
        ),
        (Flaw::CountsDistanceInAByte, "list: one long path"),
        (Flaw::PanicsOnLongWords, "panicked: no room for the word"),
        (Flaw::TimesOutUnasked, "unexpected error"),
        (Flaw::IgnoresDeadlines, "past the deadline"),
        (Flaw::DependsOnHistory, "in another order"),
        (Flaw::BrokenByATimeout, "list: wide levels"),
        (Flaw::ForksWithoutItsWords, "list: wide levels"),
        (Flaw::DependsOnThreads, "on 8 threads instead of 1"),
        (Flaw::IndexesPastDeadlines, "expected Some(TimedOut)"),
        (Flaw::TakesSwapsForChanges, "a swap of distant letters"),
        (Flaw::TracesTooFewWords, "when traced"),
        (Flaw::CountsButTracesNoWords, "the trace shows 0"),
        (Flaw::TracesNoLadder, "became None"),
    ] {
        let verdict = word_ladder_conformance::check(|graph| Flawed::boxed(flaw, graph));
        let failure = verdict.expect_err(complaint).to_string();
        assert!(
            failure.contains(complaint),
            "expected {complaint:?} in {failure}"
        );
        assert!(failure.contains("pair: "), "{failure}");
    }
}

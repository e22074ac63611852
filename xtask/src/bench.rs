//! `cargo xtask bench`: times the solvers, checking every answer. See docs/benchmarks.md.

mod against;
mod budget;
mod command;
mod comparison;
mod contender;
mod machine;
mod pairs;
pub(crate) mod peak_memory;
mod plan;
mod program;
mod queries_csv;
mod race;
mod samples;
mod scaling;
mod series;
mod session;
mod solvers;
mod subject;
mod sweeps;
mod traces;
mod turns;
mod workloads;

use std::path::PathBuf;

use anyhow::{Context, Result};
use word_ladder::Query;
use word_ladder_benches::peers::LIBRARIES;
use word_ladder_lists::printable;

use crate::corpus::{Design, List};
use crate::results::{Comparison, Workload};
use crate::solvers::{OWN, is_named, named};
use comparison::Setting;
use contender::Candidate;
pub(crate) use plan::Args;
use plan::Section;
use session::Session;
use subject::Subject;
use workloads::Largest;

/// All that is read or compiled before the clock starts, so that a failure comes at once.
struct Bench {
    args: Args,
    candidates: Vec<Candidate>,
    own_pairs: Option<Vec<Query>>,
    builds: Option<[against::Build; 2]>,
    command: PathBuf,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let lists = args.lists()?;
    let own_pairs = args.pairs.as_deref().map(workloads::read).transpose()?;
    if let Some(threads) = args.threads {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads.get())
            .build_global()?;
    }
    let candidates = candidates(&args)?;
    let with_peers = candidates.iter().any(|own| own.profile().peer);
    let builds = (args.against.as_deref()).map(|commit| against::build_both(commit, with_peers));
    let needs_command = args.runs(Section::Process) || args.runs(Section::Buckets);
    let bench = Bench {
        builds: builds.transpose()?,
        command: match needs_command {
            true => program::compile_command(crate::workspace_root())?,
            false => PathBuf::new(),
        },
        args,
        candidates,
        own_pairs,
    };

    let mut session = Session::start(&bench.args)?;
    if bench.args.runs(Section::Solvers) {
        let traced = traces::record(&bench.candidates)?;
        session.record(|results| results.traced = Some(traced))?;
    }
    bench.series(&mut session)?;
    for (index, list) in lists.iter().enumerate() {
        let (name, seed) = (printable(list.name()), bench.args.seed);
        session.enter(format!("{name} (list {} of {})", index + 1, lists.len()));
        (bench.list(&mut session, list)).with_context(|| format!("on {name} with seed {seed}"))?;
    }
    session.finish()
}

/// Those that `--solver` names, or all of ours. `--peers` adds every peer, unless one is named.
fn candidates(args: &Args) -> Result<Vec<Candidate>> {
    let entries = word_ladder_benches::entries().into_iter();
    let entries = entries.chain(OWN.iter().map(|&own| own.into()));
    let mut candidates = Vec::from_iter(entries.map(Candidate::Here));
    for program in &args.with {
        let served = Candidate::served_by(program)?.into_iter();
        let is_new = |new: &Candidate| candidates.iter().all(|old| old.name() != new.name());
        let (new, taken): (Vec<_>, Vec<_>) = served.partition(is_new);
        for candidate in taken {
            eprintln!(
                "note: {program:?} has a second {:?}, which is left out",
                candidate.name()
            );
        }
        candidates.extend(new);
    }

    let mut names = args.solver.clone();
    let is_peer = |name: &String| LIBRARIES.iter().any(|library| is_named(name, library));
    let names_a_peer = names.iter().any(is_peer);
    if names_a_peer || (args.peers && args.runs(Section::Solvers)) {
        let program = program::compile_contenders(crate::workspace_root(), true)?;
        let served = Candidate::served_by(&program)?.into_iter();
        candidates.extend(served.filter(|candidate| candidate.profile().peer));
        if !names_a_peer && !names.is_empty() {
            names.extend(LIBRARIES.iter().map(|&library| library.to_owned()));
        }
    }
    let chosen = named("solver", candidates, &names, Candidate::name);
    chosen.map_err(|error| anyhow::anyhow!("{error}, or a peer: {}", LIBRARIES.join(", ")))
}

impl Bench {
    /// These cannot be hurried much, so they come before the lists, which can.
    fn series(&self, session: &mut Session) -> Result<()> {
        let Self {
            args, candidates, ..
        } = self;
        let measure = |session: &mut Session, name: &str, designs: &[Design]| {
            session.enter(name.to_owned());
            series::run(session, designs, candidates, args.seconds_for(name))
                .with_context(|| format!("in the {name} series with seed {}", args.seed))
        };
        if args.runs(Section::Density) {
            let (densest, lists) = match args.quick {
                true => (Design::new(4, 8, 60_000), 5),
                false => (Design::new(4, 10, 950_000), 8),
            };
            let densest = args.generate.first().map_or(densest, |&own| own);
            let rows = measure(session, "density", &series::ever_denser(densest, lists))?;
            session.record(|results| results.density = rows)?;
        }
        if args.runs(Section::Growth) {
            let lists = if args.quick {
                2
            } else {
                4 + usize::from(args.peers)
            };
            let rows = measure(session, "growth", &series::equally_dense(lists))?;
            session.record(|results| results.growth = rows)?;
        }
        Ok(())
    }

    fn list(&self, session: &mut Session, list: &List) -> Result<()> {
        let (subject, sections) = (Subject::load(list)?, self.args.sections_for(list));
        for &section in &sections {
            session.step(section.name());
            if section == Section::Solvers {
                let (workloads, seconds) = (
                    self.workloads(session, &subject)?,
                    self.args.seconds_for(list.name()),
                );
                solvers::run(session, &subject, &self.candidates, workloads, seconds)?;
                continue;
            }
            let Some(largest) = Largest::of(&subject.graph)? else {
                session.note(format_args!(
                    "{} is skipped: there are no links",
                    section.name()
                ));
                continue;
            };
            let setting = Setting {
                session,
                budget: session.budget,
                subject: &subject,
                largest,
            };
            if section == Section::Scaling {
                session.clock.grant(self.args.seconds_for("scaling"));
                // The sweep has one figure in a report.
                let rows = scaling::run(&setting, !sections.contains(&Section::Sweep))?;
                session.record(|results| results.scaling.extend(rows))?;
                continue;
            }
            let rows = session.clock.stopped(|| self.compare(section, &setting))?;
            let rows = rows.into_iter().map(|row| Comparison {
                section: section.name(),
                list: list.name().to_owned(),
                ..row
            });
            session.record(|results| results.comparisons.extend(rows))?;
        }
        Ok(())
    }

    fn workloads(
        &self,
        session: &Session,
        subject: &Subject,
    ) -> Result<Vec<(Workload, Vec<Query>)>> {
        if let Some(pairs) = &self.own_pairs {
            let (usable, note) = workloads::usable(&subject.graph, pairs)?;
            note.into_iter().for_each(|note| session.note(note));
            return Ok(vec![(Workload::File, usable)]);
        }
        let mut drawn = workloads::draw(&subject.graph, session.budget.pairs, session.rng())?;
        drawn.retain(|&(workload, _)| self.args.runs_workload(workload, subject.list));
        if drawn.is_empty() {
            session.note(format_args!("{} has no such pairs", subject.list.name()));
        }
        Ok(drawn)
    }

    fn compare(&self, section: Section, setting: &Setting) -> Result<Vec<Comparison>> {
        match (section, &self.builds) {
            (Section::Build, _) => comparison::build::against_symscan(setting),
            (Section::Anagrams, _) => comparison::build::with_anagrams(setting),
            (Section::Sweep, _) => comparison::sweeps::from_one_word(setting),
            (Section::AllPairs, _) => comparison::sweeps::all_pairs(setting),
            (Section::Buckets, _) => comparison::process::first_ladder(setting, &self.command),
            (Section::Process, _) => comparison::process::whole_runs(setting, &self.command),
            (Section::Against, Some(builds)) => against::run(setting, builds, &self.candidates),
            _ => unreachable!("this section yields no ratios"),
        }
    }
}

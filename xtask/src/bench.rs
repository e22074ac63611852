//! `cargo xtask bench`: times the solvers, checking every answer. See docs/benchmarks.md.

mod against;
mod contender;
mod machine;
mod pairs;
mod plan;
mod queries_csv;
mod race;
mod samples;
mod scaling;
mod series;
mod session;
mod solvers;
mod subject;
mod sweeps;
mod terms;
mod traces;
mod turns;
mod workloads;

use anyhow::{Context, Result, anyhow};
use word_ladder::Query;
use word_ladder_benches::peers::LIBRARIES;
use word_ladder_lists::printable;

use crate::candidate::Candidate;
use crate::corpus::List;
use crate::program::compile_contenders;
use crate::solvers::{is_named, named};
use against::Tree;
pub(crate) use plan::Args;
use plan::Section;
use session::Session;
use subject::Subject;

pub(crate) fn run(args: Args) -> Result<()> {
    // All that can be read or compiled comes before the first timing, so that it fails at once.
    let lists = args.lists()?;
    let read = |file| workloads::read(file, args.every_pair);
    let own_pairs = args.pairs.as_deref().map(read).transpose()?;
    if let Some(threads) = args.threads {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.get());
        pool.build_global()?;
    }
    let candidates = candidates(&args)?;
    let with_peers = candidates.iter().any(|own| own.profile().peer);
    let trees = (args.against.as_deref()).map(|commit| against::build_both(commit, with_peers));
    let trees = trees.transpose()?;

    let mut session = Session::start(&args, &candidates)?;
    if args.runs(Section::Solvers) {
        session.results.traced = Some(traces::record(&candidates)?);
    }
    let seed = args.seed;
    series::run(&mut session).with_context(|| format!("in a series with seed {seed}"))?;
    for (index, list) in lists.iter().enumerate() {
        let name = printable(list.name());
        session.enter(format!("{name} (list {} of {})", index + 1, lists.len()));
        on_list(&mut session, list, own_pairs.as_deref(), trees.as_ref())
            .with_context(|| format!("on {name} with seed {seed}"))?;
    }
    session.finish()
}

/// Those that `--solver` names, or all of ours. `--peers` adds every peer, unless one is named.
fn candidates(args: &Args) -> Result<Vec<Candidate>> {
    let mut candidates = Candidate::all(word_ladder_benches::entries(), &args.with)?;
    let mut names = args.solver.clone();
    let is_peer = |name: &String| LIBRARIES.iter().any(|library| is_named(name, library));
    let names_a_peer = names.iter().any(is_peer);
    if names_a_peer || (args.peers && args.runs(Section::Solvers)) {
        let served = Candidate::served_by(&compile_contenders(crate::workspace_root(), true)?)?;
        candidates.extend(served.into_iter().filter(|own| own.profile().peer));
        if !names_a_peer && !names.is_empty() {
            names.extend(LIBRARIES.iter().map(|&library| library.to_owned()));
        }
    }
    let chosen = named("solver", candidates, &names, Candidate::name);
    chosen.map_err(|error| anyhow!("{error}, or a peer: {}", LIBRARIES.join(", ")))
}

fn on_list(
    session: &mut Session,
    list: &List,
    own_pairs: Option<&[Query]>,
    trees: Option<&[Tree; 2]>,
) -> Result<()> {
    let (args, subject) = (session.args, Subject::load(list)?);
    if args.runs(Section::Solvers) {
        solvers::run(session, &subject, own_pairs)?;
    }
    if args.runs_scaling_on(list) {
        scaling::run(session, &subject)?;
    }
    if let Some(trees) = trees.filter(|_| args.runs_against_on(list)) {
        against::run(session, &subject, trees)?;
    }
    Ok(())
}

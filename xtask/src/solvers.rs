//! The solvers that `check` and `bench` know: the published ones, and experiments kept here.

use anyhow::{Context, Result, bail};
use word_ladder::SolverEntry;

// Tested, so that a copy of it starts out right, but not worth a row in every benchmark.
#[cfg(test)]
mod example;

/// Declares each module and lists its `ENTRY`.
macro_rules! own_solvers {
    ($($module:ident,)*) => {
        $(mod $module;)*
        const OWN: &[SolverEntry] = &[$($module::ENTRY),*];
    };
}

own_solvers! {
    // One line for each file in `solvers/`, such as: my_solver,
}

pub(crate) fn all() -> Vec<SolverEntry> {
    [word_ladder::solvers(), OWN].concat()
}

pub(crate) fn find(name: &str) -> Result<SolverEntry> {
    let entry = word_ladder::find_solver(name).copied();
    entry.with_context(|| format!("no solver is named {name}"))
}

/// Those of `solvers` with these names, or all of them if no name is given.
pub(crate) fn named(mut solvers: Vec<SolverEntry>, names: &[String]) -> Result<Vec<SolverEntry>> {
    let known: Vec<_> = solvers.iter().map(|entry| entry.name()).collect();
    if let Some(unknown) = names.iter().find(|name| !known.contains(&name.as_str())) {
        bail!(
            "no solver is named {unknown:?}; choose from {}",
            known.join(", ")
        );
    }
    solvers.retain(|entry| names.is_empty() || names.iter().any(|name| name == entry.name()));
    Ok(solvers)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_name_selects_one_solver() {
        for entry in all() {
            let selected = named(all(), &[entry.name().to_owned()]).unwrap();
            assert_eq!(selected.len(), 1, "two solvers are named {}", entry.name());
        }
    }

    #[test]
    fn an_unknown_name_lists_the_known_ones() {
        let error = named(all(), &["bogo".to_owned()])
            .err()
            .unwrap()
            .to_string();
        assert!(
            error.contains("\"bogo\"") && error.contains("two-queue"),
            "{error}"
        );
    }
}

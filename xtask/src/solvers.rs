//! The solvers that `check` and `bench` know: the published ones, and experiments kept here.

use anyhow::{Result, bail};
use word_ladder::SolverEntry;

// Tested, so that a copy of it starts out right, but not worth a row in every benchmark.
#[cfg(test)]
mod example;

/// Declares each module and lists its `ENTRY`.
macro_rules! own_solvers {
    ($($module:ident,)*) => {
        $(mod $module;)*
        pub(crate) const OWN: &[SolverEntry] = &[$($module::ENTRY),*];
    };
}

own_solvers! {
    // One line for each file in `solvers/`, such as: my_solver,
}

/// Whether `given` is the name, or its part before a `/`.
pub(crate) fn is_named(name: &str, given: &str) -> bool {
    name == given || name.split('/').next() == Some(given)
}

/// Those of `known` with these names, or all if no name is given.
pub(crate) fn named<T>(
    kind: &str,
    mut known: Vec<T>,
    names: &[String],
    name_of: impl Fn(&T) -> &str,
) -> Result<Vec<T>> {
    let is_unknown = |given: &&String| !known.iter().any(|own| is_named(name_of(own), given));
    if let Some(unknown) = names.iter().find(is_unknown) {
        let choices = Vec::from_iter(known.iter().map(&name_of)).join(", ");
        bail!("there is no {kind} {unknown:?}; choose from {choices}");
    }
    known.retain(|own| names.is_empty() || names.iter().any(|name| is_named(name_of(own), name)));
    Ok(known)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all() -> Vec<SolverEntry> {
        [word_ladder::solvers(), OWN].concat()
    }

    fn select(name: &str) -> Result<Vec<SolverEntry>> {
        named("solver", all(), &[name.to_owned()], |entry| entry.name())
    }

    #[test]
    fn each_name_selects_one_solver() {
        for entry in all() {
            let selected = select(entry.name()).unwrap();
            assert_eq!(selected.len(), 1, "two solvers are named {}", entry.name());
        }
    }

    #[test]
    fn an_unknown_name_lists_the_known_ones() {
        let error = select("bogo").unwrap_err().to_string();
        assert!(
            error.contains("\"bogo\"") && error.contains("two-queue"),
            "{error}"
        );
    }
}

//! Dictionaries, word graphs and the `Solver` trait.

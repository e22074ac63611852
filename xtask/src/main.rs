//! Cross-checks and benchmarks the solvers.

fn main() {}

//! Serves this tree's contenders to `cargo xtask bench`.

use word_ladder_benches::{entries, peers, serve};

fn main() -> std::io::Result<()> {
    serve([entries(), peers::entries()].concat())
}

#![doc = include_str!("../README.md")]

mod auto;
mod names;
mod one_call;
mod options;
mod registry;

pub use auto::{Auto, Choice};
pub use one_call::ladder_length;
pub use options::SolverOptions;
pub use registry::{SolverEntry, find_solver, solvers};
pub use word_ladder_astar::AStar;
pub use word_ladder_bfs::Bfs;
pub use word_ladder_bidirectional::Bidirectional;
pub use word_ladder_bitmap::Bitmap;
pub use word_ladder_buckets::Buckets;
pub use word_ladder_contraction::{Contraction, ContractionBuilder};
pub use word_ladder_core::*;
pub use word_ladder_depth_map::DepthMap;
pub use word_ladder_hub_labels::{HubLabels, HubLabelsBuilder};
pub use word_ladder_parallel::Parallel;
pub use word_ladder_stepping::Stepping;
pub use word_ladder_two_ended::TwoEnded;
pub use word_ladder_two_queue::TwoQueue;

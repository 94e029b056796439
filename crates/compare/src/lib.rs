//! Races solvers by modes by numbers of workers, checks every answer, and says who wins and why.
//!
//! This crate's interface may change in any release. Programs should use `sudoku-kit`.

mod activity;
mod baseline;
mod change;
mod charts;
mod colours;
mod comparison;
mod contention;
mod csv;
mod entry;
mod error;
mod field;
mod formats;
mod gate;
mod html;
mod markdown;
mod option_names;
mod overheads;
mod peer;
mod peer_referee;
mod processor;
mod projection;
mod race;
mod referee;
mod reply;
mod sampler;
mod scaling;
mod settings;
mod terminal;
mod text;
mod timeline;
mod tournament;
mod verdict;
mod workload;

pub use baseline::Baseline;
pub use comparison::Comparison;
pub use error::{BaselineError, CompareError, Dispute, MOST_PUZZLES};
pub use formats::Format;
pub use option_names::OptionNames;
pub use peer::Peer;
pub use race::Race;
pub use settings::Settings;
pub use tournament::{Turn, compare};
pub use workload::{Arrangement, Workload};

//! Races solvers by modes by numbers of workers, checks every answer, and says who wins and why.
//!
//! This crate's interface may change in any release. Programs should use `sudoku-kit`.
//!
//! ```
//! use sudoku_compare::{Format, Settings, Workload};
//! use sudoku_report::Place;
//!
//! let puzzle = "1.6.9.23.5.3...41.94.37..5..35..78966..8..1..4...6.........59.....93.58435.4.27.1";
//! let mut workload = Workload::default();
//! workload.push(puzzle.parse()?, Place { source: "example".into(), line: 1 });
//!
//! let mut settings = Settings::default();
//! settings.modes = vec![sudoku_modes::Mode::Sequential];
//! let comparison = sudoku_compare::compare(&workload, &settings, |_| {})?;
//! assert!(String::from_utf8(comparison.write(Format::Table)?)?.contains("Verdict"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod baseline;
mod charts;
mod comparison;
mod entry;
mod error;
mod formats;
mod html;
mod peer;
mod processor;
mod projection;
mod race;
mod referee;
mod scaling;
mod settings;
mod text;
mod tournament;
mod verdict;
mod workload;

pub use baseline::{Baseline, BaselineError, Mismatch};
pub use comparison::{Change, Comparison};
pub use error::{CompareError, Dispute};
pub use formats::Format;
pub use peer::Peer;
pub use race::Race;
pub use settings::{LimitNames, Settings};
pub use tournament::{Turn, compare};
pub use workload::Workload;

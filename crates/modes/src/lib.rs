//! The parallel modes. A mode knows nothing of Sudoku: it maps a function over batches and hands
//! the results on in order, in bounded memory. [`run`] takes a closure, and so stays in this process;
//! [`run_job`] takes a [`Job`], which can also be sent to others.
//!
//! This crate's interface may change in any release. Programs should use `sudoku-kit`.
//!
//! ```
//! use std::ops::ControlFlow;
//! use sudoku_modes::{Mode, Plan, WorkProfile, run};
//!
//! let numbers: Vec<u64> = (1..=1000).collect();
//! let mut squares = Vec::new();
//! let square = |_worker, batch: &[u64]| Vec::from_iter(batch.iter().map(|n| n * n));
//! let plan = Plan::new(Mode::Threads, 3);
//! run(&plan, WorkProfile::ONE_AT_A_TIME, &mut numbers.as_slice(), square, |done| {
//!     squares.extend(done.output);
//!     ControlFlow::Continue(())
//! })?;
//! assert_eq!(squares[..4], [1, 4, 9, 16]);
//! # Ok::<(), sudoku_modes::RunError>(())
//! ```

mod chunks;
mod job;
mod parallel;
mod plan;
mod pool;
mod processes;
mod replay;
mod run;
mod sequential;
mod sizing;
mod source;
mod spare;
mod spawn;
mod stealing;
mod threads;
mod wait;
mod work;

pub use job::Job;
pub use plan::{Mode, Plan, cores};
pub use processes::{WORKER_COMMAND, serve};
pub use replay::{Overheads, replay};
pub use run::{run, run_job};
pub use sizing::WorkProfile;
pub use source::Source;
pub use spare::{Seat, SpareThreads};
pub use work::{Done, RunError};

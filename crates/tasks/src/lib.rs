//! What each command does with a batch of puzzles. The runner, the kit and Python all get their answers here.

mod answer;
mod copies;
mod fastest;
mod fault;
mod generation;
mod pieces;
mod solvers;
mod solving;
mod status;
mod summary;
mod tally;
mod tasks;
mod times;

pub use answer::Answer;
pub use copies::{Shuffled, copies};
pub use fastest::Fastest;
pub use fault::Fault;
pub use generation::{Generated, Generation};
pub use pieces::{Pieces, finish_count, first_look};
pub use solvers::{SolverName, UnknownSolver};
pub use solving::{SolveOptions, Solved};
pub use status::Status;
pub use summary::Summary;
pub use tally::{Slowest, Tally};
pub use tasks::canonical::{Canonical, Fingerprint};
pub use tasks::check::{Check, Given, Score};
pub use tasks::explain::{Explain, Scope, Steps};
pub use tasks::minimise::{Minimise, Minimised};
pub use tasks::rate::{DifficultyFilter, Rate, deep_on};
pub use tasks::solve::{Count, List, Solve};
pub use tasks::{Answered, Examiner, Task};

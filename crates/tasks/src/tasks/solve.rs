//! The task for which the solver's answer is all there is to find.

use serde::{Deserialize, Serialize};

use crate::solving::SolveOptions;
use crate::task::Task;

/// Solves each puzzle.
#[derive(Serialize, Deserialize)]
pub struct Solve(pub SolveOptions);

impl Task for Solve {
    const NAME: &'static str = "solve";
    type Prepared = ();
    type Finding = ();
    type Totals = ();

    fn solving(&self) -> SolveOptions {
        self.0
    }
}

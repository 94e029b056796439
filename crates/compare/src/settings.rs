//! What to race, and for how long.

use std::time::Duration;

use sudoku_modes::{Mode, Plan};
use sudoku_tasks::{SolveOptions, SolverName};

use crate::baseline::Baseline;
use crate::option_names::OptionNames;
use crate::peer::Peer;

/// What to race, and for how long. An empty list means the usual choice.
#[derive(Debug)]
pub struct Settings {
    /// The solvers. Usually: all that take the puzzles, but none on a software adapter.
    pub solvers: Vec<SolverName>,
    /// The modes. Usually: all. For [`Mode::Processes`], the program must serve [`Race`](crate::Race).
    pub modes: Vec<Mode>,
    /// The numbers of workers. Usually: 1, 2, half the cores and all.
    pub threads: Vec<usize>,
    /// The sizes of batches. Usually: each mode's own choice.
    pub batch_sizes: Vec<usize>,
    /// Other programs to race.
    pub peers: Vec<Peer>,
    /// Whether they race alone, without our solvers.
    pub peers_only: bool,
    /// Whether they must tell one solution from several.
    pub peers_prove: bool,
    /// Whether each entry is given the puzzles once for each of its workers.
    pub is_weak: bool,
    /// An earlier comparison, and by how many percent an entry may be slower than it was there.
    pub baseline: Option<(Baseline, f64)>,
    /// The speed-up that each peer must reach with the most workers.
    pub min_speedup: Option<f64>,
    /// Timed runs of each entry, after one to warm up.
    pub runs: usize,
    /// The longest that one run may take.
    pub budget: Duration,
    /// The limits for each puzzle. Each entry puts in its own solver.
    pub solving: SolveOptions,
    /// The plan that each entry starts from, with the switch that cancels the comparison.
    pub plan: Plan,
    /// What the report calls the options.
    pub option_names: OptionNames,
}

impl Settings {
    /// Whether the entries are the usual many.
    pub(crate) fn is_abridged(&self) -> bool {
        self.modes.is_empty() && self.threads.is_empty() && self.batch_sizes.is_empty()
    }
}

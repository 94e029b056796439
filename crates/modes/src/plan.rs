//! How a run is to be shared out.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sudoku_core::Cancel;

/// How batches get to the workers. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Everything on the calling thread.
    Sequential,
    /// Standard threads, fed by a bounded channel.
    Threads,
    /// Tasks on a rayon pool.
    Rayon,
    /// Copies of this program, each behind a pipe. Only the `runner` command can use it.
    Processes,
    /// One fixed, contiguous part of the input for each worker.
    Chunks,
    /// Rayon's recursive halving, with idle workers stealing halves.
    Stealing,
    /// A new thread for each item.
    Spawn,
    /// One batch after another. The work itself shares each item among the workers.
    Split,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Self] = &[
        Self::Sequential,
        Self::Threads,
        Self::Rayon,
        Self::Processes,
        Self::Chunks,
        Self::Stealing,
        Self::Spawn,
        Self::Split,
    ];

    /// Whether it shares out a whole window of batches at once, rather than each as it is read.
    pub fn takes_windows(self) -> bool {
        matches!(self, Self::Chunks | Self::Stealing)
    }

    /// Whether the workers share each item's search, and the batches are taken one after another.
    pub fn splits_search(self) -> bool {
        self == Self::Split
    }

    /// Its name, such as `threads`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sequential => "sequential",
            Self::Threads => "threads",
            Self::Rayon => "rayon",
            Self::Processes => "processes",
            Self::Chunks => "chunks",
            Self::Stealing => "stealing",
            Self::Spawn => "spawn",
            Self::Split => "split",
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// How the user wants a run shared out.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The mode.
    pub mode: Mode,
    /// How many workers; [`Mode::Sequential`] has one.
    pub workers: usize,
    /// A size for every batch, in place of the mode's own choice.
    pub batch_size: Option<usize>,
    /// Stops the feeding when set. The run sets it if it ends early, so work should watch it.
    pub cancel: Cancel,
    /// How long a worker process may give no sign of life before it is replaced. `None` waits for ever.
    pub longest_silence: Option<Duration>,
    /// Variables to set for each worker process.
    pub worker_environment: Vec<(&'static str, &'static str)>,
    /// Is told the number and the end of each worker process that died and is replaced.
    pub on_replacement: fn(usize, ExitStatus),
}

impl Plan {
    /// A plan that leaves the size of a batch to the mode.
    pub fn new(mode: Mode, workers: usize) -> Self {
        Self {
            mode,
            workers,
            batch_size: None,
            cancel: Cancel::default(),
            longest_silence: None,
            worker_environment: Vec::new(),
            on_replacement: |_, _| {},
        }
    }

    /// How many workers take batches at once.
    pub fn batch_workers(&self) -> usize {
        if matches!(self.mode, Mode::Sequential | Mode::Split) { 1 } else { self.workers.max(1) }
    }

    /// A plan that shares the pieces of one item among the same workers.
    pub fn for_pieces(&self) -> Self {
        let mode = if self.mode.splits_search() { Mode::Threads } else { self.mode };
        Self { mode, batch_size: None, ..self.clone() }
    }

    /// The same plan under another switch.
    pub fn with_cancel(self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }
}

/// How many threads can run at once here.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, std::num::NonZero::get)
}

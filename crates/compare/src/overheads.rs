//! What a mode costs beside the work, from runs with no work at all. It goes by processor time, so that a busy
//! machine gives the same figures.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use sudoku_core::Puzzle;
use sudoku_modes::{Mode, Overheads, Plan, RunError, Source, cores, run_job};

use crate::processor;
use crate::race::Race;

const TRIES: usize = 7;
const EMPTY_BATCHES: usize = 200;

/// So many batches with nothing in them. It reads the clock of the thread that hands them out.
struct Empty {
    left: usize,
    first: Option<Duration>,
    feeding: Option<Duration>,
}

impl Source for Empty {
    type Batch = Vec<Puzzle>;

    fn next_batch(&mut self, _most: usize) -> Option<(Vec<Puzzle>, usize)> {
        if self.left == 0 {
            self.feeding =
                processor::of_this_thread().zip(self.first).map(|(now, first)| now - first);
        }
        self.first = self.first.or_else(processor::of_this_thread);
        self.left = self.left.checked_sub(1)?;
        Some((Vec::new(), 1))
    }
}

/// The least, the usual and the most of each.
pub fn measure(job: &Race, plan: &Plan) -> Result<[Overheads; 3], RunError> {
    // The time of all threads, and that of the busier of the two that every batch passes.
    let run = |workers, left| {
        let (plan, started) = (Plan { workers, ..plan.clone() }, Instant::now());
        let mut source = Empty { left, first: None, feeding: None };
        let ((ran, collecting), all) = processor::timed(plan.mode == Mode::Processes, || {
            processor::on_this_thread(|| {
                run_job::<_, _, RunError>(job, &plan, &mut source, |_| {
                    Ok(ControlFlow::Continue(()))
                })
            })
        });
        let all = all.filter(|_| source.feeding.is_some()).unwrap_or(started.elapsed());
        ran.map(|()| (all, collecting.max(source.feeding.unwrap_or_default())))
    };
    let workers = cores().min(2);
    let launch = range(|| {
        let (started, own) = processor::on_this_thread(|| std::thread::Builder::new().spawn(|| {}));
        let _ = started?.join();
        Ok(own)
    })?;
    let start = range(|| Ok(run(1, 1)?.0))?;
    let handover = range(|| {
        Ok(run(workers, EMPTY_BATCHES)?.1.saturating_sub(run(workers, workers)?.1)
            / EMPTY_BATCHES as u32)
    })?;
    Ok([0, 1, 2].map(|at| Overheads {
        launch: launch[at],
        start: start[at].saturating_sub(launch[at]),
        handover: handover[at],
    }))
}

/// The quartiles.
fn range(work: impl Fn() -> Result<Duration, RunError>) -> Result<[Duration; 3], RunError> {
    let mut times = (0..TRIES).map(|_| work()).collect::<Result<Vec<_>, _>>()?;
    times.sort_unstable();
    Ok([1, 2, 3].map(|quarter| times[quarter * TRIES / 4]))
}

//! Finds the digits that each cell holds in some solution.
//!
//! A *probe* assumes one open candidate, and steers its search to the other open ones, so that each solution settles
//! many. That suits a puzzle with many solutions. With few, each probe would repeat much of one long proof, and a
//! *sweep* of the whole search is quicker. So the sweep gets as many guesses as the probes have spent in vain.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use sudoku_core::{Cancel, Digits, End, Limits, Puzzle, Solver};
use sudoku_deduction::{Candidate, Deduction};
use sudoku_modes::SpareThreads;
use sudoku_rules::{Bookmark, Constraints, Position, Prober, Rules, Watcher};
use sudoku_sat::Learning;

use super::ledger::Ledger;

/// A job's first turn has so many guesses, and each later one twice as many as the last.
const FIRST_TURN: u64 = 200;
/// To begin a turn costs as much as so many guesses.
const COST_OF_A_TURN: u64 = 10;
/// Other threads are asked to help after so many.
const WORTH_SHARING: u64 = 300;

/// One search, which may take several turns.
struct Job<'a> {
    /// A sweep assumes nothing, unless it is a part of one.
    assumed: Option<Candidate>,
    is_sweep: bool,
    guesses: u64,
    bookmark: Bookmark<'a>,
}

/// The jobs that wait for a turn.
#[derive(Default)]
struct Queue<'a> {
    probes: VecDeque<Job<'a>>,
    sweeps: VecDeque<Job<'a>>,
    /// The guesses of the probes that have settled nothing by a solution, less those of the sweep.
    owed_to_sweep: i64,
    guesses: u64,
}

impl<'a> Queue<'a> {
    fn next(&mut self, ledger: &Ledger) -> Option<Job<'a>> {
        let entries = ledger.entries();
        let is_open = |job: &Job<'_>| {
            job.assumed.is_some_and(|own| entries.open[own.cell].contains(own.digit))
        };
        while self.probes.pop_front_if(|job| !is_open(job)).is_some() {}
        entries.open.iter().any(|digits| !digits.is_empty()).then_some(())?;
        let is_sweeps_turn = self.owed_to_sweep >= 0 || self.probes.is_empty();
        self.sweeps.pop_front_if(|_| is_sweeps_turn).or_else(|| self.probes.pop_front())
    }
}

/// What came of a job's turn.
struct Turn {
    guesses: u64,
    has_found: bool,
    is_exhausted: bool,
}

/// Settles the ledger's candidates, unless it runs out of `guesses` or is cancelled. Returns how many it took.
pub fn settle(
    puzzle: &Puzzle,
    ledger: &Ledger,
    threads: &SpareThreads,
    guesses: u64,
    cancel: &Cancel,
) -> u64 {
    let constraints = Rules.takes(puzzle).then(|| Constraints::of(puzzle));
    let job = |assumed, is_sweep| Job {
        assumed,
        is_sweep,
        guesses: FIRST_TURN,
        bookmark: Bookmark::default(),
    };
    let open = ledger.entries().open.clone();
    let candidates = |cell: usize| open[cell].map(move |digit| Candidate { cell, digit });
    let probes = (0..open.len()).flat_map(candidates).map(|each| job(Some(each), false)).collect();
    let sweeps = constraints.iter().map(|_| job(None, true)).collect();
    let queue = Mutex::new(Queue { probes, sweeps, ..Queue::default() });
    let lock = || queue.lock().unwrap_or_else(PoisonError::into_inner);

    let new_worker = || {
        let probing = constraints.as_ref().map(Constraints::prober);
        if matches!(probing, Some(None)) {
            ledger.keep(|_| Digits::NONE);
        }
        Worker { puzzle, ledger, cancel, probing: probing.flatten() }
    };
    let mut first = new_worker();
    first.work(&queue, WORTH_SHARING.min(guesses));
    if !ledger.is_settled() {
        let _own = threads.occupy();
        if threads.idle() > 0
            && let Some(cell) = first.cell_to_cut()
        {
            let parts = ledger.entries().unexhausted[cell]
                .map(|digit| job(Some(Candidate { cell, digit }), true));
            lock().sweeps = parts.collect();
        }
        let workers = [Some(first)].into_iter().chain((0..threads.idle()).map(|_| None));
        let work = |worker: Option<_>| || worker.unwrap_or_else(new_worker).work(&queue, guesses);
        threads.run(workers.map(work).collect(), cancel);
    }
    lock().guesses
}

struct Worker<'a> {
    puzzle: &'a Puzzle,
    ledger: &'a Ledger,
    cancel: &'a Cancel,
    /// With the position that is left to search. It is `None` for a shape that `rules` does not take.
    probing: Option<(Prober<'a>, Position)>,
}

impl<'a> Worker<'a> {
    /// Gives jobs their turns until none waits, or all have had so many guesses together.
    fn work(&mut self, queue: &Mutex<Queue<'a>>, guesses: u64) {
        let lock = || queue.lock().unwrap_or_else(PoisonError::into_inner);
        let next = || Some(lock()).filter(|queue| queue.guesses < guesses)?.next(self.ledger);
        while let Some(mut job) = next().filter(|_| !self.cancel.is_cancelled()) {
            let turn = self.turn(&mut job);
            if turn.is_exhausted {
                let gone = |cell| {
                    job.assumed.map_or(Digits::up_to(64), |own| {
                        Digits::only(own.digit * u8::from(own.cell == cell))
                    })
                };
                self.ledger.keep(|cell| Digits::up_to(64) - gone(cell));
            }
            let mut queue = lock();
            queue.guesses += turn.guesses;
            queue.owed_to_sweep += (turn.guesses + COST_OF_A_TURN) as i64
                * if job.is_sweep { -1 } else { i64::from(!turn.has_found) };
            if !turn.is_exhausted {
                job.guesses *= 2;
                if job.is_sweep { &mut queue.sweeps } else { &mut queue.probes }.push_back(job);
            }
        }
    }

    /// The cell by whose digits the sweep is best cut into parts.
    fn cell_to_cut(&self) -> Option<usize> {
        let (prober, position) = self.probing.as_ref()?;
        let cells =
            (0..self.puzzle.clues().len()).filter(|&cell| position.candidates(cell).len() > 1);
        cells.max_by(|&a, &b| prober.blame(a).total_cmp(&prober.blame(b)))
    }

    fn turn(&mut self, job: &mut Job<'a>) -> Turn {
        let Self { ledger, cancel, probing: Some((prober, position)), .. } = self else {
            return self.turn_of_solver(job);
        };
        let (open, left) = {
            let entries = ledger.entries();
            (
                Vec::from_iter(entries.open.iter().map(|digits| digits.bits() as u16)),
                entries.unexhausted.clone(),
            )
        };
        let mut watch = Watch {
            ledger,
            cancel,
            job: (job.assumed.filter(|_| !job.is_sweep), job.guesses),
            guesses: 0,
            has_found: false,
        };
        if left.iter().enumerate().any(|(cell, &digits)| digits != position.candidates(cell)) {
            let narrowed = prober.narrowed(position, left.into_iter().enumerate());
            ledger.keep(|cell| narrowed.as_ref().map_or(Digits::NONE, |now| now.candidates(cell)));
            *position = narrowed.unwrap_or_else(|| position.clone());
        }
        let start =
            prober.narrowed(position, job.assumed.map(|own| (own.cell, Digits::only(own.digit))));
        let flow = start.map(|start| prober.search(&start, open, &mut job.bookmark, &mut watch));
        Turn {
            guesses: watch.guesses,
            has_found: watch.has_found,
            is_exhausted: flow.is_none_or(|flow| flow.is_continue()),
        }
    }

    /// An ordinary solver cannot be steered, so its digits are turned round to make it find other solutions.
    fn turn_of_solver(&self, job: &Job<'_>) -> Turn {
        let (shape, size) = (self.puzzle.shape(), self.puzzle.shape().size());
        let mut marks = self.ledger.entries().unexhausted.clone();
        job.assumed.iter().for_each(|own| marks[own.cell] &= Digits::only(own.digit));
        let shift = job.assumed.map_or(0, |own| own.cell + 7 * usize::from(own.digit)) % size;
        let turned = |digit: u8, by: usize| ((usize::from(digit) - 1 + by) % size + 1) as u8;
        let marks = marks
            .into_iter()
            .map(|digits| digits.map(|digit| turned(digit, shift)).collect())
            .collect();
        let puzzle = Puzzle::new(shape, &*vec![0; shape.cell_count()])
            .and_then(|empty| empty.with_marks(marks));
        let (solver, guesses): (&dyn Solver, u64) = match job.guesses {
            FIRST_TURN => (&Deduction, shape.cell_count() as u64),
            guesses => (&Learning, 20 * guesses),
        };
        let limits = Limits::default()
            .with_solutions(self.ledger.needed)
            .with_guesses(guesses)
            .with_cancel(self.cancel.clone());
        let outcome = solver.for_each_solution(
            &puzzle.expect("the marks are of this shape"),
            &limits,
            &mut |cells| {
                self.ledger
                    .add(&Vec::from_iter(cells.iter().map(|&digit| turned(digit, size - shift))));
                ControlFlow::Continue(())
            },
        );
        Turn {
            guesses: outcome.guesses,
            has_found: outcome.solutions > 0,
            is_exhausted: outcome.end == End::Exhausted,
        }
    }
}

/// Follows one turn of a steered search.
struct Watch<'a> {
    ledger: &'a Ledger,
    cancel: &'a Cancel,
    /// The candidate whose settling ends the turn, and the guesses that do.
    job: (Option<Candidate>, u64),
    guesses: u64,
    has_found: bool,
}

impl Watch<'_> {
    fn is_over(&self) -> bool {
        match self.job.0 {
            Some(own) => !self.ledger.entries().open[own.cell].contains(own.digit),
            None => self.ledger.is_settled(),
        }
    }
}

fn stop_if(condition: bool) -> ControlFlow<()> {
    if condition { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

impl Watcher for Watch<'_> {
    fn solution(&mut self, digits: &[u8], wanted: &mut [u16]) -> ControlFlow<()> {
        self.ledger.add(digits);
        self.has_found = true;
        wanted
            .iter_mut()
            .zip(&self.ledger.entries().open)
            .for_each(|(own, open)| *own = open.bits() as u16);
        stop_if(self.is_over())
    }

    fn guess(&mut self) -> ControlFlow<()> {
        self.guesses += 1;
        stop_if(
            self.guesses > self.job.1
                || self.guesses.is_multiple_of(64)
                    && (self.cancel.is_cancelled() || self.is_over()),
        )
    }
}

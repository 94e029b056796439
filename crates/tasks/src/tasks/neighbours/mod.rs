//! The proper puzzles that come of taking some clues out and putting some in.
//!
//! A quick search is done by the worker that has the start. A long one, and every later round, is shared among
//! all the workers when the start's turn comes. Either way the finds are judged in the same order.

mod bases;

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::time::Duration;

pub use bases::Completions;
use bases::{Bases, Find};
use serde::{Deserialize, Serialize};
use sudoku_core::{Deadline, End, Grid, Instant, Limits, Puzzle};
use sudoku_generate::{Exchange, ExchangeSearch};
use sudoku_modes::{Job, Plan, RunError, WorkProfile, run_job};

use super::canonical::{Canonical, Fingerprint, canonical_form};
use crate::fastest::Fastest;
use crate::fault::Fault;
use crate::solvers::SolverName;
use crate::solving::{SolveOptions, Solved};
use crate::status::Status;
use crate::task::{Fold, PuzzleContext, Row, Task, WriteRow};

/// Gives a row for each neighbour whose class has had none, other than the start's own.
#[derive(Serialize, Deserialize)]
pub struct Neighbours {
    /// The solver, and the time that each start may take.
    pub solving: SolveOptions,
    /// The move.
    pub exchange: Exchange,
    /// How many moves may follow one another. With 0, the input is of known puzzles, which are to get no row.
    pub rounds: u32,
}

/// A proper puzzle that is one [`Exchange`] away from another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Neighbour {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its solution.
    pub solution: Grid,
    /// The puzzle that it came from: the start, or a find of the round before.
    pub parent: Puzzle,
    /// Its round, from 1.
    pub round: u32,
}

/// The finds of a start's first round and the time that it took, if its worker has done that round.
type FirstRound = Option<(Vec<Find>, Duration)>;

/// A start's search, as far as it has got.
#[derive(Default)]
pub struct Nearby {
    first_round: FirstRound,
    /// The neighbour that is being shown.
    pub shown: Option<Neighbour>,
}

/// The fold, which remembers the classes that a run has seen, and shares out the long searches.
pub struct Classes {
    plan: Plan,
    /// The classes that are written or known, with the rounds that have been searched from each.
    rounds_searched: HashMap<Fingerprint, u32>,
    on_find: Box<dyn FnMut(&Neighbour)>,
}

impl Classes {
    /// None so far. `on_find` sees each neighbour that is shown.
    pub fn new(plan: &Plan, on_find: impl FnMut(&Neighbour) + 'static) -> Self {
        Self {
            plan: plan.for_pieces(),
            rounds_searched: HashMap::new(),
            on_find: Box::new(on_find),
        }
    }
}

impl Neighbours {
    fn job(&self) -> Completions {
        Completions { solving: self.solving, exchange: self.exchange }
    }

    /// Goes round after round from a start of this form, and says whether it got to the end.
    fn search(
        &self,
        start: &Puzzle,
        own: Fingerprint,
        classes: &mut Classes,
        row: &mut Row<'_, Self>,
        write: &mut dyn WriteRow<Self>,
    ) -> Result<bool, RunError> {
        let Classes { plan, rounds_searched, on_find } = classes;
        let mut first_round = row.finding.first_round.take().map(|(finds, _)| finds);
        let is_over_at_once = self.rounds == 1 && first_round.is_some();
        let deadline =
            (!is_over_at_once).then(|| Deadline::set(self.solving.timeout, &plan.cancel));
        let (mut parents, mut is_whole) = (vec![start.clues().clone()], true);
        let with_clues = |clues: &Grid| start.with_clues(clues.clone()).expect("all are classic");
        for round in 1..=self.rounds {
            // With no end to the rounds, each search is as good as any other.
            let rounds_left = if self.rounds == u32::MAX { u32::MAX } else { self.rounds - round };
            let mut next = Vec::new();
            let mut take = |finds: Vec<Find>| {
                for Find { parent, form, clues, solution } in
                    finds.into_iter().filter(|find| find.form != own)
                {
                    let searched = rounds_searched.get(&form).copied();
                    rounds_searched.insert(form, rounds_left.max(searched.unwrap_or(0)));
                    if searched.is_none() {
                        let (puzzle, parent) = (with_clues(&clues), with_clues(&parents[parent]));
                        on_find(row.finding.shown.insert(Neighbour {
                            puzzle,
                            solution,
                            parent,
                            round,
                        }));
                        write(row)?;
                    }
                    next.extend((rounds_left > searched.unwrap_or(0)).then_some(clues));
                }
                ControlFlow::Continue(())
            };
            let mut is_wanted = true;
            if let Some(finds) = first_round.take() {
                is_wanted = take(finds).is_continue();
            } else if let Some(Deadline { cancel, .. }) = &deadline {
                let (plan, bases) =
                    (plan.clone().with_cancel(cancel), &mut Bases::new(self.exchange, &parents));
                run_job::<_, _, RunError>(&self.job(), &plan, bases, |done| {
                    let Some(finds) = done.output else { return Ok(ControlFlow::Break(())) };
                    let flow = take(finds);
                    is_wanted = flow.is_continue();
                    Ok(flow)
                })?;
                is_whole = !is_wanted || !cancel.is_cancelled();
            }
            if !is_wanted || !is_whole || next.is_empty() {
                break;
            }
            parents = next;
        }
        Ok(is_whole)
    }
}

impl Task for Neighbours {
    const NAME: &'static str = "neighbours";
    const SOLVES: bool = false;
    type Prepared = FirstRound;
    type Finding = Nearby;
    type Totals = ();

    fn solving(&self) -> SolveOptions {
        self.solving
    }

    fn profile(&self) -> WorkProfile {
        let quick_ones =
            WorkProfile { lanes: 8, most_items: 32, bytes_per_item: 50_000, is_in_memory: false };
        if self.rounds == 0 { Canonical.profile() } else { quick_ones }
    }

    /// The first round of each start for which that is quick.
    fn prepare(&self, starts: &[Puzzle], solved: &mut Solved, limits: &Limits) -> Vec<FirstRound> {
        if self.rounds == 0 {
            return Vec::new();
        }
        solved.note(self.solving.solver.map_or(Fastest::for_batches(), SolverName::solver));
        // Starts that share their batches cannot be stopped one by one.
        if limits.timeout.is_some() {
            return Vec::new();
        }
        let is_quick = |start: &Puzzle| {
            ExchangeSearch(self.exchange).is_quick(start.clue_count())
                && canonical_form(start).is_ok()
        };
        let (started, are_quick) = (Instant::now(), Vec::from_iter(starts.iter().map(is_quick)));
        let quick = starts.iter().zip(&are_quick).filter(|&(_, &is_quick)| is_quick);
        let quick = Vec::from_iter(quick.map(|(start, _)| start.clues().clone()));
        let (job, mut bases) = (self.job(), Bases::new(self.exchange, &quick).peekable());
        let mut by_start = Vec::from_iter(quick.iter().map(|_| Vec::new()));
        while bases.peek().is_some() {
            let batch = bases.by_ref().take(2 * job.profile().lanes).collect();
            let Some(finds) = job.run(batch, 0, &limits.cancel) else { return Vec::new() };
            finds
                .into_iter()
                .for_each(|find| by_start[find.parent].push(Find { parent: 0, ..find }));
        }
        let (share, mut by_start) =
            (started.elapsed() / quick.len().max(1) as u32, by_start.into_iter());
        let mut first_round = || by_start.next().map(|finds| (finds, share));
        are_quick.into_iter().map(|is_quick| is_quick.then(&mut first_round).flatten()).collect()
    }

    fn examine(&self, context: PuzzleContext<'_, Self>) -> Nearby {
        Nearby { first_round: context.prepared, shown: None }
    }
}

impl Fold<Neighbours> for Classes {
    fn fold(
        &mut self,
        row: &mut Row<'_, Neighbours>,
        write: &mut dyn WriteRow<Neighbours>,
    ) -> Result<(), RunError> {
        let Some(start) = row.puzzle.filter(|_| row.answer.status == Status::Valid) else {
            return Ok(());
        };
        let form = canonical_form(start).map_err(|fault| match fault {
            Fault::NoLeastForm(shape) => row.answer.refuse(Fault::NoNeighbours(shape)),
            fault => row.answer.refuse(fault),
        });
        let Ok(own) = form.as_ref().map(Fingerprint::of) else { return Ok(()) };
        if row.task.rounds == 0 {
            self.rounds_searched.insert(own, u32::MAX);
            return Ok(());
        }
        row.answer.time =
            row.finding.first_round.as_ref().map_or(Duration::ZERO, |&(_, time)| time);
        // The rows are those of the neighbours, whatever the start is.
        row.answer.status = Status::Unique;
        let started = Instant::now();
        let is_whole = row.task.search(start, own, self, row, write)?;
        (row.answer.status, row.answer.time) = (Status::Valid, row.answer.time + started.elapsed());
        if !is_whole {
            row.answer.cut_short(if self.plan.cancel.is_cancelled() {
                End::Cancelled
            } else {
                End::TimedOut
            });
            row.answer.faults.push(Fault::Status(row.answer.status));
        }
        Ok(())
    }
}

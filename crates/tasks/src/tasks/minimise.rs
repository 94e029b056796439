//! A puzzle without its spare clues.

use serde::{Deserialize, Serialize};
use sudoku_core::{End, Instant, Limits, Puzzle};

use crate::conflict::rule_words;
use crate::fault::Fault;
use crate::setting::spare_rules;
use crate::solving::{SolveOptions, Solved};
use crate::status::Status;
use crate::task::{PuzzleContext, Row, Task, totals};

/// What is left of a puzzle when its spare clues are gone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Minimised {
    /// It has the same solution, and no other.
    pub puzzle: Puzzle,
    /// How many clues went.
    pub removed: usize,
    /// How many rules went.
    pub rules_removed: usize,
    /// Whether every clue that is left, and every rule if those were tried, is proved to be needed. On a large grid that may take too long.
    pub is_minimal: bool,
}

/// Takes the spare clues from each proper puzzle.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Minimise {
    /// How to solve the puzzles, and each trial without a clue.
    pub solving: SolveOptions,
    /// Decides the order in which the clues are tried.
    pub seed: u64,
    /// Whether the spare rules go too, after the clues.
    pub removes_rules: bool,
}

totals! {
    /// What minimising has come to.
    MinimiseTotals {
        /// The clues that went.
        removed: u64,
        /// The rules that went.
        rules_removed: u64,
        /// The puzzles that may still have a spare clue.
        not_minimal: u64,
    }
}

impl Task for Minimise {
    const NAME: &'static str = "minimise";
    type Prepared = Option<Minimised>;
    type Finding = Option<Minimised>;
    type Totals = MinimiseTotals;

    fn solving(&self) -> SolveOptions {
        self.solving.with_solutions(2)
    }

    /// Each round tries one removal in every puzzle, which fills the lanes.
    fn prepare(
        &self,
        puzzles: &[Puzzle],
        Solved { outcomes, .. }: &mut Solved,
        limits: &Limits,
    ) -> Vec<Option<Minimised>> {
        let started = Instant::now();
        let is_fit =
            |&at: &usize| outcomes[at].proves_proper(&puzzles[at]) && puzzles[at].marks().is_none();
        let fit = Vec::from_iter((0..outcomes.len()).filter(is_fit));
        let proper =
            fit.iter().filter_map(|&at| Some((&puzzles[at], outcomes[at].solution.as_deref()?)));
        let made = sudoku_generate::minimise(
            &Vec::from_iter(proper),
            self.seed,
            self.solving.solver(),
            limits,
        );
        let (share, mut findings) =
            (started.elapsed() / fit.len().max(1) as u32, vec![None; outcomes.len()]);
        for (at, made) in fit.into_iter().zip(made) {
            let removed = puzzles[at].clue_count() - made.puzzle.clue_count();
            findings[at] = Some(Minimised {
                puzzle: made.puzzle,
                removed,
                rules_removed: 0,
                is_minimal: made.is_minimal,
            });
            outcomes[at].time += share;
        }
        findings
    }

    /// Takes the spare rules away, or says why a puzzle was left out.
    fn examine(
        &self,
        PuzzleContext { puzzle, answer, mut prepared, limits, .. }: PuzzleContext<'_, Self>,
    ) -> Self::Finding {
        if let (Some(made), Some(solution), true) =
            (&mut prepared, &answer.solution, self.removes_rules)
        {
            let (started, left) = (Instant::now(), limits.after(answer.time));
            made.is_minimal &= spare_rules::remove(
                &mut made.puzzle,
                solution,
                self.seed,
                self.solving.solver(),
                &left,
            );
            made.rules_removed = rule_words(puzzle).len() - rule_words(&made.puzzle).len();
            answer.time += started.elapsed();
            prepared.take_if(|_| limits.cancel.is_cancelled());
        }
        match answer.status {
            _ if prepared.is_some() => {}
            Status::Unique if puzzle.marks().is_some() => answer.refuse(Fault::PencilMarks),
            Status::Unique => answer.cut_short(End::Cancelled),
            _ => answer.demand_unique(),
        }
        prepared
    }

    fn count(row: &Row<'_, Self>, totals: &mut MinimiseTotals) {
        if let Some(found) = &row.finding {
            totals.removed += found.removed as u64;
            totals.rules_removed += found.rules_removed as u64;
            totals.not_minimal += u64::from(!found.is_minimal);
        }
    }
}

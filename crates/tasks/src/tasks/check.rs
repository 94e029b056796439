//! Whether a puzzle is proper, and the solution given for it right.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sudoku_core::read::ReadError;
use sudoku_core::validate::Breach;
use sudoku_core::{Grid, Limits, Puzzle, validate};

use crate::answer::Answer;
use crate::conflict::Conflict;
use crate::fault::Fault;
use crate::setting::{spare_clues, spare_rules};
use crate::solving::{SolveOptions, Solved};
use crate::status::Status;
use crate::task::{InputEntry, PuzzleContext, Row, Task, Totals, totals};

/// Checks each puzzle, and the solution that its input gives.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Check {
    /// How to solve the puzzles.
    pub solving: SolveOptions,
    /// Whether a puzzle with no given solution fails.
    pub needs_answers: bool,
    /// Whether a puzzle with a spare clue fails.
    pub needs_minimal: bool,
    /// Whether a spare rule fails it too.
    pub counts_rules: bool,
}

/// The judgement on a given solution. A filled grid is its own, unless answers are needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It solves the puzzle.
    Right,
    /// It keeps the rules that were read, but the puzzle states more.
    Conditional,
    /// It breaks a rule, has a blank, lacks a cell, or is some other text.
    Wrong,
    /// There is none.
    Missing,
}

impl Verdict {
    /// The verdict on a grid in which the validator finds nothing wrong.
    fn without_violations(puzzle: &Puzzle) -> Self {
        if puzzle.has_unread_rule() { Self::Conditional } else { Self::Right }
    }

    /// Its name in the runner's output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Conditional => "conditional",
            Self::Wrong => "wrong",
            Self::Missing => "missing",
        }
    }
}

/// How well a puzzle was answered in one column, or at worst in several.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mark {
    /// `None` if there is no answer, and none is needed.
    pub given: Option<Verdict>,
    /// How many of the puzzle's blanks are filled rightly.
    pub cells_right: u64,
}

impl Mark {
    fn worse(self, other: Self) -> Self {
        let badness = |given| {
            [Some(Verdict::Right), Some(Verdict::Conditional), None, Some(Verdict::Missing)]
                .iter()
                .position(|each| *each == given)
                .unwrap_or(usize::MAX)
        };
        let given = std::cmp::max_by_key(self.given, other.given, |&given| badness(given));
        Self { given, cells_right: self.cells_right.min(other.cells_right) }
    }
}

/// How well a puzzle was answered.
#[derive(Clone, Debug, Default)]
pub struct Score {
    /// The worst of its answers.
    pub mark: Mark,
    /// The mark of each column. The first on a line of free text has no name.
    pub columns: Vec<(String, Mark)>,
    /// The cells whose clue could go; `None` if that was not asked, or the puzzle is not proper.
    pub spare: Option<Vec<usize>>,
    /// The words of the rules that could go, in the same way.
    pub spare_rules: Option<Vec<String>>,
    /// What cannot all hold, if the puzzle has no solution.
    pub conflict: Option<Box<Conflict>>,
    /// How many blanks the puzzle has.
    pub blanks: u64,
    is_lone_grid: bool,
}

impl Score {
    /// Whether nothing is spare; `None` if that was not asked, or the puzzle is not proper.
    pub fn is_minimal(&self) -> Option<bool> {
        Some(self.spare.as_ref()?.is_empty() && self.spare_rules.as_ref().is_none_or(Vec::is_empty))
    }
}

/// For each column, the answers that are right, wrong and conditional, and the blanks that they fill rightly.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct ColumnTotals {
    /// The figures of the columns that have names.
    pub named: BTreeMap<String, [u64; 4]>,
    /// The figures of the first answer on a line of free text.
    pub unnamed: [u64; 4],
}

impl Totals for ColumnTotals {
    fn add(&mut self, other: Self) {
        other
            .named
            .into_iter()
            .for_each(|(name, own)| self.named.entry(name).or_default().add(own));
        self.unnamed.add(other.unnamed);
    }
}

totals! {
    /// How well a run's puzzles were answered.
    CheckTotals {
        /// The answers that are right.
        right: u64,
        /// The answers that are wrong.
        wrong: u64,
        /// The answers that may break a rule that was not read.
        conditional: u64,
        /// The puzzles that have none.
        missing: u64,
        /// The puzzles' blank cells.
        blanks: u64,
        /// The blanks that the answers fill rightly.
        right_blanks: u64,
        /// The puzzles that have answers in several columns.
        compared: u64,
        /// Each column's own figures.
        columns: ColumnTotals,
        /// The filled grids that stand by themselves.
        lone_grids: u64,
        /// The input and the line of the first of those.
        first_lone_grid: Option<(String, u64)>,
        /// The proper puzzles that have no spare clue.
        minimal: u64,
        /// The proper puzzles that have a spare clue, or a spare rule if those count.
        not_minimal: u64,
        /// Those of them that have a spare rule.
        with_spare_rules: u64,
    }
}

impl Check {
    /// A list of solutions is right if each is. The fault is that of the first that is not.
    #[inline]
    fn mark(
        &self,
        puzzle: &Puzzle,
        grids: &[Result<Grid, ReadError>],
        answer: &Answer,
        fault: &mut Option<Fault>,
    ) -> Mark {
        if grids.is_empty() {
            *fault = self.needs_answers.then_some(Fault::MissingSolution);
            return Mark { given: self.needs_answers.then_some(Verdict::Missing), cells_right: 0 };
        }
        let given = Some(Verdict::without_violations(puzzle));
        let mut worst = Mark { given, cells_right: puzzle.clues().blanks() as u64 };
        for grid in grids {
            if !grid.as_ref().is_ok_and(|cells| validate::is_solution(puzzle, cells)) {
                let (mark, own) = mark_wrong(puzzle, grid, answer);
                worst = worst.worse(mark);
                fault.get_or_insert(own);
            }
        }
        worst
    }
}

/// The mark of an answer that is not a solution, or cannot be read.
#[cold]
fn mark_wrong(puzzle: &Puzzle, grid: &Result<Grid, ReadError>, answer: &Answer) -> (Mark, Fault) {
    let (clues, wrong) = (puzzle.clues(), Mark { given: Some(Verdict::Wrong), cells_right: 0 });
    let cells = match grid {
        Ok(cells) => cells,
        Err(error) => return (wrong, Fault::UnreadableSolution(error.clone())),
    };
    let mut violations = validate::solution(puzzle, cells);
    violations.sort_by_key(|violation| matches!(violation.breach(), Breach::Blank { .. }));
    // With a cell lost, there is no telling which of the others are in their places.
    let Some(solution) = answer.solution.as_ref().filter(|_| cells.len() == clues.len()) else {
        return (wrong, Fault::WrongSolution(violations));
    };
    let (right, slips): (Vec<usize>, Vec<usize>) = (0..cells.len())
        .filter(|&cell| cells[cell] != 0)
        .partition(|&cell| cells[cell] == solution[cell]);
    let cells_right = right.into_iter().filter(|&cell| clues[cell] == 0).count() as u64;
    // In a part-filled attempt, a wrong digit need not break any rule yet.
    let fault = match cells.blanks() {
        left @ 1.. if answer.status == Status::Unique && !slips.is_empty() => Fault::WrongDigits(
            slips.into_iter().map(|cell| puzzle.shape().coordinates(cell)).collect(),
            left,
        ),
        _ => Fault::WrongSolution(violations),
    };
    (Mark { cells_right, ..wrong }, fault)
}

impl Task for Check {
    const NAME: &'static str = "check";
    type Prepared = spare_clues::Known;
    type Finding = Score;
    type Totals = CheckTotals;

    fn solving(&self) -> SolveOptions {
        self.solving.with_solutions(2)
    }

    /// A lone puzzle has too few trials to fill the lanes.
    fn prepare(
        &self,
        puzzles: &[Puzzle],
        solved: &mut Solved,
        limits: &Limits,
    ) -> Vec<Self::Prepared> {
        if self.needs_minimal && puzzles.len() > 1 && self.solving.solver().lanes() > 1 {
            spare_clues::first_look(puzzles, &mut solved.outcomes, limits)
        } else {
            Vec::new()
        }
    }

    #[inline]
    fn examine(
        &self,
        PuzzleContext { puzzle, entry, answer, limits, prepared, .. }: PuzzleContext<'_, Self>,
    ) -> Score {
        let given = entry.and_then(|entry| entry.solution);
        let columns = entry.map_or(&[][..], InputEntry::columns);
        let conflict = answer.find_conflict(puzzle, limits).map(Box::new);
        answer.demand_unique();
        let mut score =
            Score { blanks: puzzle.clues().blanks() as u64, conflict, ..Score::default() };
        for column in columns {
            let mut fault = None;
            let mark = self.mark(puzzle, &column.grids, answer, &mut fault);
            let is_named = columns.len() > 1 && !column.name.is_empty();
            answer.faults.extend(fault.map(|fault| {
                if is_named { Fault::InColumn(column.name.clone(), fault.into()) } else { fault }
            }));
            score.columns.push((column.name.clone(), mark));
        }
        score.is_lone_grid = score.blanks == 0 && given.is_none() && !self.needs_answers;
        score.mark = match score.columns.iter().map(|column| column.1).reduce(Mark::worse) {
            _ if score.is_lone_grid => {
                let verdict = if answer.status == Status::Invalid {
                    Verdict::Wrong
                } else {
                    Verdict::without_violations(puzzle)
                };
                Mark { given: Some(verdict), cells_right: 0 }
            }
            Some(worst) => worst,
            None => {
                let (grids, mut fault) = (given.map_or(&[][..], std::slice::from_ref), None);
                let mark = self.mark(puzzle, grids, answer, &mut fault);
                if let Some(fault) = fault {
                    answer.faults.push(fault);
                }
                mark
            }
        };
        let find_spare =
            || spare_clues::find(puzzle, &prepared, answer, self.solving.solver(), limits);
        score.spare = self.needs_minimal.then(find_spare).flatten();
        if let Some(cells @ [_, ..]) = score.spare.as_deref() {
            let named = cells.iter().map(|&cell| puzzle.shape().coordinates(cell));
            answer.faults.push(Fault::SpareClues(named.collect()));
        }
        if self.counts_rules && score.spare.is_some() {
            score.spare_rules = spare_rules::find(puzzle, answer, self.solving.solver(), limits);
            score.spare.take_if(|_| score.spare_rules.is_none());
            answer.faults.extend(
                score.spare_rules.clone().filter(|words| !words.is_empty()).map(Fault::SpareRules),
            );
        }
        score
    }

    #[inline]
    fn count(Row { finding: score, source, line, .. }: &Row<'_, Self>, totals: &mut CheckTotals) {
        match score.mark.given {
            Some(Verdict::Right) => totals.right += 1,
            Some(Verdict::Wrong) => totals.wrong += 1,
            Some(Verdict::Conditional) => totals.conditional += 1,
            Some(Verdict::Missing) => totals.missing += 1,
            // A puzzle that cannot be read has no blanks, and its answer is not looked for.
            None => totals.missing += u64::from(score.blanks > 0),
        }
        totals.minimal += u64::from(score.is_minimal() == Some(true));
        totals.not_minimal += u64::from(score.is_minimal() == Some(false));
        totals.with_spare_rules += u64::from(matches!(score.spare_rules.as_deref(), Some([_, ..])));
        totals.blanks += score.blanks;
        totals.right_blanks += score.mark.cells_right;
        let figures = |Mark { given, cells_right }| {
            [
                u64::from(given == Some(Verdict::Right)),
                u64::from(given == Some(Verdict::Wrong)),
                u64::from(given == Some(Verdict::Conditional)),
                cells_right,
            ]
        };
        if score.is_lone_grid {
            totals.lone_grids += 1;
            totals.first_lone_grid.get_or_insert_with(|| (source.to_string(), *line));
        } else if score.columns.is_empty() {
            totals.columns.unnamed.add(figures(score.mark));
        }
        totals.compared += u64::from(score.columns.len() > 1);
        for (name, mark) in &score.columns {
            match name.as_str() {
                "" => totals.columns.unnamed.add(figures(*mark)),
                _ => totals.columns.named.entry(name.clone()).or_default().add(figures(*mark)),
            }
        }
    }
}

//! Whether a puzzle is proper, and the solution given for it right.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sudoku_core::read::ReadError;
use sudoku_core::validate::Breach;
use sudoku_core::{Grid, Limits, Puzzle, validate};
use sudoku_modes::WorkProfile;

use crate::answer::Answer;
use crate::conflict::Conflict;
use crate::fault::Fault;
use crate::scoring::mark::{Mark, Verdict};
use crate::scoring::moves::{JudgedMoves, Move, first_wrong};
use crate::setting::{spare_clues, spare_rules};
use crate::solving::{SolveOptions, Solved};
use crate::status::Status;
use crate::task::{InputEntry, PuzzleContext, Row, Task, Totals, totals};

/// Checks each puzzle, and the solution that its input gives.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Check {
    /// How to solve the puzzles.
    pub solving: SolveOptions,
    /// Whether a puzzle with no given solution fails.
    pub needs_answers: bool,
    /// Whether a puzzle with a spare clue fails.
    pub needs_minimal: bool,
    /// Whether a spare rule fails it too.
    pub counts_rules: bool,
    /// Whether the answers are moves.
    pub has_moves: bool,
    /// Whether those number their rows and columns from 0.
    pub counts_from_zero: bool,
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
    /// The moves, if the answers are such.
    pub moves: Option<Vec<Move>>,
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
        /// The puzzles that are invalid, unless their answer is wrong anyway.
        invalid: u64,
        /// Those of them that cannot be read, and whose blanks are not known.
        unreadable: u64,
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
        answer: &mut Answer,
        limits: &Limits,
    ) -> (Mark, Option<Fault>) {
        let mark = Mark::of(puzzle, grids, answer, limits);
        match mark.given {
            None if self.needs_answers => {
                (Mark { given: Some(Verdict::Missing), ..mark }, Some(Fault::MissingSolution))
            }
            Some(Verdict::Wrong) => {
                (mark, grids.iter().find_map(|grid| fault_of_grid(puzzle, grid, answer)))
            }
            _ => (mark, None),
        }
    }
}

#[cold]
fn fault_of_grid(
    puzzle: &Puzzle,
    grid: &Result<Grid, ReadError>,
    answer: &Answer,
) -> Option<Fault> {
    let cells = match grid {
        Ok(cells) => cells,
        Err(error) => return Some(Fault::UnreadableSolution(error.clone())),
    };
    // In a part-filled attempt, a wrong digit need not break any rule yet.
    if let (Status::Unique, Some(solution), left @ 1..) =
        (answer.status, &answer.solution, cells.blanks())
        && cells.len() == solution.len()
    {
        let slips = (0..cells.len()).filter(|&cell| ![0, solution[cell]].contains(&cells[cell]));
        let slips = Vec::from_iter(slips.map(|cell| puzzle.shape().coordinates(cell)));
        if !slips.is_empty() {
            return Some(Fault::WrongDigits(slips, left));
        }
    }
    let mut violations = validate::solution(puzzle, cells);
    violations.sort_by_key(|violation| matches!(violation.breach(), Breach::Blank { .. }));
    (!violations.is_empty()).then_some(Fault::WrongSolution(violations))
}

/// A puzzle without a solution has a fault of its own, which says more than that every move is wrong.
fn fault_of_moves(
    puzzle: &Puzzle,
    JudgedMoves { mark, moves }: &JudgedMoves,
    answer: &Answer,
) -> Option<Fault> {
    let Some(at) = first_wrong(moves).filter(|_| answer.solution.is_some()) else {
        let left = puzzle.clues().blanks() as u64 - mark.cells_right;
        let too_few = (left > 0 && answer.solution.is_some()).then_some(Fault::TooFewMoves(left));
        return if mark.is_readable { too_few } else { Some(Fault::NoMoves) };
    };
    let Move { row, column, digit, .. } = moves[at];
    let is_in_alphabet = (1..=puzzle.shape().size()).contains(&digit.into());
    let digit = if is_in_alphabet { puzzle.symbols().name(digit) } else { digit.to_string() };
    let (written, is_outside) =
        (format!("r{}c{}={digit}", row + 1, column + 1), moves[at].cell(puzzle).is_none());
    Some(Fault::WrongMove { number: at + 1, written, is_outside })
}

impl Task for Check {
    const NAME: &'static str = "check";
    type Prepared = spare_clues::Known;
    type Finding = Score;
    type Totals = CheckTotals;

    fn solving(&self) -> SolveOptions {
        self.solving.with_solutions(2)
    }

    fn profile(&self) -> WorkProfile {
        if self.has_moves {
            JudgedMoves::PROFILE
        } else {
            WorkProfile::with_lanes(self.solving.solver().lanes())
        }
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
            let (mark, fault) = if column.moves.is_empty() {
                self.mark(puzzle, &column.grids, answer, limits)
            } else {
                let judged =
                    JudgedMoves::of(puzzle, &column.moves, self.counts_from_zero, answer, limits);
                let fault = fault_of_moves(puzzle, &judged, answer);
                score.moves.get_or_insert_default().extend(judged.moves);
                (Mark { given: judged.mark.given.or(Some(Verdict::Missing)), ..judged.mark }, fault)
            };
            let is_named = columns.len() > 1 && !column.name.is_empty();
            answer.faults.extend(fault.map(|fault| {
                if is_named { Fault::InColumn(column.name.clone(), fault.into()) } else { fault }
            }));
            score.columns.push((column.name.clone(), mark));
        }
        score.is_lone_grid = score.blanks == 0 && given.is_none() && !self.needs_answers;
        score.mark = match score.columns.iter().map(|column| column.1).reduce(Mark::worse) {
            _ if score.is_lone_grid && answer.status == Status::Invalid => Mark::of_attempt(0),
            _ if score.is_lone_grid => Mark::of_solution(puzzle),
            Some(worst) => worst,
            // A grid where moves should be.
            None if self.has_moves && given.is_some() => {
                answer.faults.push(Fault::NoMoves);
                Mark::UNREADABLE
            }
            None => {
                let (mark, fault) =
                    self.mark(puzzle, given.map_or(&[], std::slice::from_ref), answer, limits);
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
    fn count(row: &Row<'_, Self>, totals: &mut CheckTotals) {
        let Row { finding: score, source, line, .. } = row;
        totals.blanks += score.blanks;
        if row.answer.status == Status::Invalid && score.mark.given != Some(Verdict::Wrong) {
            totals.invalid += 1;
            totals.unreadable += u64::from(row.puzzle.is_none());
            return;
        }
        match score.mark.given {
            Some(Verdict::Right) => totals.right += 1,
            Some(Verdict::Wrong) => totals.wrong += 1,
            Some(Verdict::Conditional) => totals.conditional += 1,
            Some(Verdict::Missing) | None => totals.missing += 1,
        }
        totals.minimal += u64::from(score.is_minimal() == Some(true));
        totals.not_minimal += u64::from(score.is_minimal() == Some(false));
        totals.with_spare_rules += u64::from(matches!(score.spare_rules.as_deref(), Some([_, ..])));
        totals.right_blanks += score.mark.cells_right;
        let figures = |Mark { given, cells_right, .. }| {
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

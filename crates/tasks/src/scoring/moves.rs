//! Judges an answer move by move.

use std::collections::HashMap;

use sudoku_core::read::{GivenMove, find_moves};
use sudoku_core::{End, Instant, Limits, Puzzle};
use sudoku_logic::{Candidate, Study, Technique};
use sudoku_modes::WorkProfile;

use super::mark::Mark;
use super::position::Position;
use crate::answer::Answer;

/// One move of an answer, and the judgement on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The row, from 0. That of a wrong move may be outside the grid.
    pub row: i32,
    /// The column, in the same way.
    pub column: i32,
    /// The digit.
    pub digit: u8,
    /// Whether the position still has a solution with it. A wrong move is not made, so later ones can be right.
    pub is_right: bool,
    /// The hardest technique on the way to this cell's digit, from the position before the move. `None` if the
    /// cell is no blank there, or the puzzle has no solution.
    pub technique: Option<Technique>,
}

impl Move {
    /// The cell that it names; `None` if the puzzle has no such cell.
    pub fn cell(&self, puzzle: &Puzzle) -> Option<usize> {
        puzzle.shape().cell_at(self.row.try_into().ok()?, self.column.try_into().ok()?)
    }
}

/// The moves of an answer, and the mark that they earn.
#[derive(Clone, Debug, Default)]
pub struct JudgedMoves {
    /// They are right if none is wrong and they fill the grid.
    pub mark: Mark,
    /// If a limit ended the work, those judged until then.
    pub moves: Vec<Move>,
}

impl JudgedMoves {
    /// The techniques take far longer than the solving, so the lanes have no say in the size of a batch.
    pub const PROFILE: WorkProfile =
        WorkProfile { bytes_per_item: 10_000, ..WorkProfile::ONE_AT_A_TIME };

    /// Judges the moves of a reply, which numbers its rows and columns from 1 unless `from_zero`. If a limit ends
    /// the work, `answer` says so.
    pub fn of(
        puzzle: &Puzzle,
        reply: &str,
        from_zero: bool,
        answer: &mut Answer,
        limits: &Limits,
    ) -> Self {
        let (started, given) = (Instant::now(), find_moves(reply, puzzle, from_zero));
        if given.is_empty() {
            let is_missing = matches!(reply.trim(), "" | "[]");
            return Self {
                mark: if is_missing { Mark::default() } else { Mark::UNREADABLE },
                moves: Vec::new(),
            };
        }
        let Some(position) = Position::new(puzzle, answer, limits) else {
            return Self {
                mark: Mark::of_attempt(0),
                moves: given.into_iter().map(wrong).collect(),
            };
        };
        let (mut judge, mut moves) =
            (Judge { puzzle, position, study: None, needs: HashMap::new() }, Vec::new());
        let ended = given
            .into_iter()
            .try_for_each(|each| judge.judge(each).map(|judged| moves.push(judged)));
        ended.unwrap_or_else(|end| answer.cut_short(end));
        answer.time += started.elapsed();
        let left = judge.position.cells().blanks();
        let mark = match left {
            0 if ended.is_ok() && moves.iter().all(|each| each.is_right) => {
                Mark::of_solution(puzzle)
            }
            _ => Mark::of_attempt((puzzle.clues().blanks() - left) as u64),
        };
        Self { mark, moves }
    }
}

/// The index of the first wrong move.
pub fn first_wrong(moves: &[Move]) -> Option<usize> {
    moves.iter().position(|each| !each.is_right)
}

fn wrong(GivenMove { row, column, digit }: GivenMove) -> Move {
    Move { row, column, digit, is_right: false, technique: None }
}

struct Judge<'a> {
    puzzle: &'a Puzzle,
    position: Position<'a>,
    /// It is kept from move to move once the position has only one solution.
    study: Option<Study>,
    /// What each cell needs in this position, since a reply may repeat a wrong move without end.
    needs: HashMap<usize, Option<Technique>>,
}

impl Judge<'_> {
    fn judge(&mut self, given: GivenMove) -> Result<Move, End> {
        let Some(cell) = wrong(given).cell(self.puzzle) else { return Ok(wrong(given)) };
        let is_blank = self.position.cells()[cell] == 0;
        let technique = if is_blank { self.technique(cell)? } else { None };
        let is_right = self.position.play(cell, given.digit)?;
        if is_right && is_blank {
            self.needs.clear();
            self.study.take_if(|_| !self.position.is_unique());
            self.study.iter_mut().for_each(|study| study.place(Candidate::new(cell, given.digit)));
        }
        Ok(Move { is_right, technique, ..wrong(given) })
    }

    fn technique(&mut self, cell: usize) -> Result<Option<Technique>, End> {
        if let Some(&known) = self.needs.get(&cell) {
            return Ok(known);
        } else if self.position.is_open(cell)? {
            // No reasoning can settle it, and it would take long to try them all.
            return Ok(Some(Technique::Hypothesis));
        } else if self.study.is_none() {
            let (now, outcome) = self.position.solved()?;
            self.study =
                Study::new(&now, &outcome).map(|study| study.with_limits(&self.position.limits()));
        }
        let needed = self.study.as_ref().map_or(Ok(None), |study| study.hardest_for_cell(cell))?;
        self.needs.insert(cell, needed);
        Ok(needed)
    }
}

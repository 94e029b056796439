//! From a position to the solution, or to the next digit, by the steps that are needed.
//!
//! A first walk takes the simplest step again and again. Then each of its steps beyond the singles is left
//! out on trial, and a second walk takes those that could not be spared.

use sudoku_core::End;
use sudoku_deduction::{Board, Candidate};

use super::premises;
use crate::step::Step;
use crate::study::Study;
use crate::technique::{Level, Technique};
use crate::techniques::ladder;

/// A step beyond the singles, and the candidates that must be gone before it.
struct Move {
    step: Step,
    premises: Vec<Candidate>,
}

/// Where a walk ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    Blanks(usize),
    Cell(usize),
}

impl Goal {
    fn is_reached(self, board: &Board) -> bool {
        match self {
            Self::Blanks(most) => board.blanks() <= most,
            Self::Cell(cell) => board.values()[cell] != 0,
        }
    }
}

impl Study {
    /// The steps to a solution, without any that lead nowhere. If a limit ends the work, the error comes
    /// with the steps found until then.
    pub fn steps(&self) -> Result<Vec<Step>, (End, Vec<Step>)> {
        self.walk(Goal::Blanks(0))
    }

    /// The same, up to the first placement.
    pub fn steps_to_a_digit(&self) -> Result<Vec<Step>, (End, Vec<Step>)> {
        self.walk(Goal::Blanks(self.board.blanks().saturating_sub(1)))
    }

    pub(super) fn walk(&self, goal: Goal) -> Result<Vec<Step>, (End, Vec<Step>)> {
        let mut all = Vec::new();
        let needed = self.explore(goal, &mut all).and_then(|moves| self.retrace(moves, goal));
        needed.map_err(|end| (end, all))
    }

    /// Lists every step in `all`, and returns the moves that are needed.
    fn explore(&self, goal: Goal, all: &mut Vec<Step>) -> Result<Vec<Move>, End> {
        let (mut study, mut nested, mut moves) = (self.clone(), None, Vec::new());
        while !goal.is_reached(&study.board) {
            let Some(mut step) = study.simplest_step(&mut nested)? else { break };
            if step.technique.level() == Level::Medium
                && moves.iter().all(|each: &Move| each.step.technique.level() == Level::Easy)
                && goal == Goal::Blanks(0)
            {
                let sufficient = study.sufficient_step(true)?;
                step = sufficient.and_then(|found| found.into_step(study.names())).unwrap_or(step);
            }
            if !step.technique.is_single() {
                let premises = premises::of(&step, &self.board, &study.board);
                moves.push(Move { step: step.clone(), premises });
            }
            study.apply(&step);
            all.push(step);
        }
        for spared in (0..moves.len()).rev() {
            self.deadline()()?;
            if self.is_enough(moves[..spared].iter().chain(&moves[spared + 1..]), goal) {
                moves.remove(spared);
            }
        }
        Ok(moves)
    }

    /// Whether singles and these moves, each holding in its turn, reach the goal.
    fn is_enough<'a>(&self, mut moves: impl Iterator<Item = &'a Move>, goal: Goal) -> bool {
        let mut study = self.clone();
        study.place_usable_singles();
        let is_gone =
            |board: &Board, gone: &Candidate| !board.candidates(gone.cell).contains(gone.digit);
        let all_hold = moves.all(|Move { step, premises }| {
            let holds = premises.iter().all(|premise| is_gone(&study.board, premise));
            study.apply(step);
            study.place_usable_singles();
            holds
        });
        all_hold && goal.is_reached(&study.board)
    }

    /// The moves, with the singles before, between and after them.
    fn retrace(&self, moves: Vec<Move>, goal: Goal) -> Result<Vec<Step>, End> {
        let (mut study, mut moves, mut steps) = (self.clone(), moves.into_iter(), Vec::new());
        while !goal.is_reached(&study.board) {
            let single = study.first(ladder::SINGLES, true)?;
            let step = match single.and_then(|found| found.into_step(study.names())) {
                Some(single) => Some(single),
                None => moves.next().and_then(|Move { step, .. }| match step.technique {
                    Technique::Hypothesis => study.hypothesis(Some(step.placements[0].cell)),
                    _ => Some(step),
                }),
            };
            let Some(mut step) = step else { break };
            if let room @ [_, ..] = &premises::room_of_subset(&step)[..] {
                step.pattern = room
                    .iter()
                    .copied()
                    .filter(|each| study.candidates(each.cell).contains(each.digit))
                    .collect();
            }
            study.apply(&step);
            steps.push(step);
        }
        Ok(steps)
    }

    fn place_usable_singles(&mut self) {
        if self.may_use(Technique::HiddenSingle) && self.may_use(Technique::NakedSingle) {
            return self.board.place_singles();
        }
        while let Ok(Some(single)) = self.first(ladder::SINGLES, false) {
            self.take(&single.effect);
        }
    }
}

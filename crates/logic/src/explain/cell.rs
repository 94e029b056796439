//! The steps that settle one cell. A walk to it also places every single on the way, and most of those are
//! beside the point.

use std::collections::HashSet;

use sudoku_core::End;
use sudoku_deduction::Candidate;

use super::premises;
use super::walk::Goal;
use crate::step::Step;
use crate::study::Study;
use crate::technique::Technique;

const SINGLES: [Technique; 3] =
    [Technique::FullHouse, Technique::HiddenSingle, Technique::NakedSingle];

impl Study {
    /// The steps on which a cell's digit rests, the last of which places it; none if it is filled. If a limit
    /// ends the work, the error comes with the steps found until then.
    pub fn steps_to_cell(&self, cell: usize) -> Result<Vec<Step>, (End, Vec<Step>)> {
        let walked = self.walk(Goal::Cell(cell))?;
        self.needed(&walked, cell)
            .and_then(|needed| self.retold(needed))
            .map_err(|end| (end, walked))
    }

    /// The hardest technique of those steps: by rating, and in a variant first by level. `None` if the cell is filled.
    pub fn hardest_for_cell(&self, cell: usize) -> Result<Option<Technique>, End> {
        if let Some(single) = self.kind_of_single(cell) {
            return Ok(Some(single));
        }
        let hardness = |step: &Step| {
            (
                self.rules.is_some().then(|| step.technique.level()),
                step.rating.is_none(),
                step.rating,
            )
        };
        let steps = self.steps_to_cell(cell).map_err(|(end, _)| end)?;
        Ok(steps.into_iter().max_by_key(hardness).map(|step| step.technique))
    }

    /// The simplest single that fills a cell, if any does.
    fn kind_of_single(&self, cell: usize) -> Option<Technique> {
        let (board, digits) = (&self.board, self.candidates(cell));
        let houses = || board.shape().houses_of(cell).iter().copied();
        let is_hidden_in =
            |house| digits.into_iter().any(|digit| board.places(house, digit).is_power_of_two());
        let holds = [
            houses().any(|house| board.blanks_in(house) == 1 && is_hidden_in(house)),
            houses().any(is_hidden_in),
            digits.len() == 1,
        ];
        let kinds = SINGLES.into_iter().zip(holds).filter(|_| board.values()[cell] == 0);
        kinds.filter_map(|(kind, holds)| holds.then_some(kind)).find(|&kind| self.may_use(kind))
    }

    fn single_at(&self, cell: usize) -> Result<Option<Step>, End> {
        let Some(kind) = self.kind_of_single(cell) else { return Ok(None) };
        let singles = self.clone().only(&[kind]).all_steps()?;
        Ok(singles
            .into_iter()
            .find(|single| single.placements.iter().any(|placed| placed.cell == cell)))
    }

    /// Going back from the cell, a step is needed if it removes a candidate that a needed one has to have gone.
    fn needed(&self, walked: &[Step], cell: usize) -> Result<Vec<Step>, End> {
        let (mut study, mut path) = (self.clone(), Vec::new());
        for step in walked {
            let (before, single) = (study.board.clone(), study.single_at(cell)?);
            let is_last = single.is_some();
            let step = single.unwrap_or_else(|| step.clone());
            study.apply(&step);
            path.push((step, before, study.board.clone()));
            if is_last {
                break;
            }
        }
        let (mut needed, mut gone, mut needs_all) = (Vec::new(), HashSet::new(), false);
        for (step, before, after) in path.into_iter().rev() {
            let is_removed = |&Candidate { cell, digit }: &Candidate| {
                before.candidates(cell).contains(digit) && !after.candidates(cell).contains(digit)
            };
            if needs_all || needed.is_empty() || gone.iter().any(is_removed) {
                gone.extend(premises::of(&step, &self.board, &before));
                // A hypothesis was tried on the whole position.
                needs_all |= step.technique == Technique::Hypothesis;
                needed.push(step);
            }
        }
        Ok(needed.into_iter().rev().collect())
    }

    /// A single's words name the digits round it, which must be ones that the player has been given.
    fn retold(&self, mut steps: Vec<Step>) -> Result<Vec<Step>, End> {
        let mut study = self.clone();
        for step in &mut steps {
            if let (true, [placed]) = (step.technique.is_single(), &step.placements[..]) {
                study.single_at(placed.cell)?.into_iter().for_each(|single| *step = single);
            }
            study.apply(step);
        }
        Ok(steps)
    }
}

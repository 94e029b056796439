//! What a puzzle needs: steps that lead nowhere do not count.

use std::ops::ControlFlow;

use sudoku_core::End;
use sudoku_deduction::Board;

use crate::study::Study;
use crate::technique::{Level, Technique};
use crate::techniques::ladder::{self, RARE, TEACHING};
use crate::techniques::report::{Finding, Purpose};
use crate::techniques::{singles, variant};

impl Study {
    /// The level.
    pub fn level(&self) -> Result<Level, End> {
        let mut stuck = self.clone();
        self.settle(&mut stuck.board);
        let (mut study, mut level, mut steps) = (stuck.clone(), Level::Easy, 0);
        while study.board.blanks() > 0 {
            let Some(found) =
                study.first(ladder::of_levels(Level::Medium, Level::Expert), false)?
            else {
                return Ok(Level::Diabolical);
            };
            (level, steps) = (level.max(found.effect.technique.level()), steps + 1);
            study.take(&found.effect);
            self.settle(&mut study.board);
        }
        let needs_several =
            level == Level::Medium && steps > 1 && stuck.sufficient_step(false)?.is_none();
        Ok(if needs_several { Level::Hard } else { level })
    }

    /// Whether it is easy, and each single is the last of its house or shows within one box.
    pub fn is_solved_box_by_box(&self) -> bool {
        let mut board = self.board.clone();
        loop {
            let blanks = board.blanks();
            singles::place_plainest(&mut board);
            if board.blanks() == blanks && !self.sweep(&mut board) {
                return blanks == 0;
            }
        }
    }

    /// Takes all the easy steps.
    fn settle(&self, board: &mut Board) {
        board.place_singles();
        while self.sweep(board) {
            board.place_singles();
        }
    }

    /// Takes away what a variant's rules plainly forbid, and says whether that was anything.
    fn sweep(&self, board: &mut Board) -> bool {
        self.rules.as_ref().is_some_and(|rules| variant::sweep(board, rules, false) == Ok(true))
    }

    /// The hardest technique that is needed, when each is tried only if the simpler ones fail. It gives up on
    /// any that is harder than `most`, and returns [`Technique::Hypothesis`] then.
    ///
    /// The patterns from finned fish on would replace nearly every short chain, so a chain has to do without
    /// them.
    pub fn hardest_up_to(&self, most: Technique) -> Result<Technique, End> {
        let rung_of = |technique| TEACHING.iter().position(|rung| rung.contains(&technique));
        let ladder = rung_of(most).map_or(TEACHING, |last| &TEACHING[..=last]);
        let is_usual = |technique: &Technique| RARE.contains(&most) || !RARE.contains(technique);
        let mut study =
            self.clone().only(&Vec::from_iter(Technique::ALL.iter().copied().filter(is_usual)));
        let mut hardest = Technique::FullHouse;
        while let Some(Finding { effect: step, .. }) = study.first(ladder, false)? {
            // Of techniques on one rung, `most` counts as the harder.
            if step.technique == most || rung_of(step.technique) > rung_of(hardest) {
                hardest = step.technique;
            }
            study.take(&step);
        }
        Ok(if study.board.blanks() == 0 { hardest } else { Technique::Hypothesis })
    }

    /// The simplest medium step after which easy ones fill the grid.
    pub(crate) fn sufficient_step(&self, with_reasons: bool) -> Result<Option<Finding>, End> {
        let mut sufficient = None;
        for rung in ladder::of_levels(Level::Medium, Level::Medium) {
            self.look(rung, Purpose::Teaching { all: true }, with_reasons, &mut |found| {
                let mut board = self.board.clone();
                board.apply(&[], &found.effect.eliminations);
                self.settle(&mut board);
                sufficient = Some(found).filter(|_| board.blanks() == 0);
                if sufficient.is_some() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            })?;
            if sufficient.is_some() {
                break;
            }
        }
        Ok(sufficient)
    }
}

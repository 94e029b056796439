//! What follows a puzzle and changes its entry: an answer, a map or rules.

use super::{Between, Entries, Form, Unmapped};
use crate::read::batch::OwnedEntry;
use crate::read::cells::symbols::Cells;
use crate::read::cells::token::has_cells;
use crate::read::draft::Draft;
use crate::read::error::{Cause, ReadError};
use crate::read::notation::reply::find_answers;
use crate::read::text::answers::{is_bare_answer, is_captioned_answer, words_after_puzzle};
use crate::read::words::{RuleLine, Stated};
use crate::{Grid, Puzzle};

impl Entries<'_, '_, '_> {
    pub(super) fn add_answers_on_line(&mut self, number: u64, answers: &[&str], after: &str) {
        for text in answers {
            self.answer(number, |puzzle| find_answers(text, puzzle));
            self.out.survey.iter_mut().for_each(|survey| survey.has_answers_on_lines = true);
        }
        // Where other lines have their answers, words in that place are a wrong one.
        if self.out.layout.has_answers_on_lines
            && answers.is_empty()
            && let Some(words) = words_after_puzzle(after)
        {
            self.answer(number, |puzzle| find_answers(words, puzzle));
        }
    }

    /// Whether a grid is the answer to the last puzzle. With no caption to say so, only scoring takes it for that.
    pub(super) fn answers_last(
        &self,
        draft: &Result<Draft, ReadError>,
        is_captioned: bool,
    ) -> bool {
        if !(is_captioned || self.options().scores) || self.last.is_none() {
            return false;
        }
        let (Some((last, has_answer)), Ok(draft)) = (self.out.batch.last(), draft) else {
            return is_captioned;
        };
        if is_captioned {
            is_captioned_answer(last, draft)
        } else {
            !has_answer && last.is_some_and(|last| is_bare_answer(last, draft))
        }
    }

    fn amend(&mut self, change: impl FnOnce(&mut OwnedEntry)) {
        if let Some(mut entry) = self.last.and_then(|_| self.out.batch.pop()) {
            change(&mut entry);
            self.out.batch.push(entry);
        }
    }

    pub(super) fn answer(
        &mut self,
        line: u64,
        grids: impl FnOnce(&Puzzle) -> Vec<Result<Grid, Cause>>,
    ) {
        self.amend(|entry| {
            if let Ok(puzzle) = &entry.puzzle {
                let grids =
                    grids(puzzle).into_iter().map(|grid| grid.map_err(|cause| cause.at(line)));
                entry.add_answer(grids.collect());
            }
        });
    }

    /// Makes the last puzzle invalid if it lacks any of these rules.
    pub(super) fn apply(&mut self, rules: &[RuleLine]) {
        let objection = rules
            .iter()
            .find_map(|rule| rule.objection_to(self.last.and(self.out.batch.last()?.0)?));
        if let Some(cause) = objection {
            self.unmapped = Unmapped::None;
            self.amend(|entry| *entry = OwnedEntry::new(entry.line, Err(cause.at(entry.line))));
        }
    }

    /// Takes a jigsaw's map, which is for the grid before it unless that has one.
    pub fn map(&mut self, line: u64, labels: Result<Vec<char>, Cause>) {
        self.between.stray.take_if(|stray| !has_cells(stray.text));
        (self.between.heading, self.between.has_blank) = (None, false);
        let is_after_fault =
            self.last == Some(Form::Grid) && matches!(self.out.batch.last(), Some((None, _)));
        let draft = match (std::mem::take(&mut self.unmapped), self.out.batch.last()) {
            (Unmapped::Other(draft), _) => Some(*draft),
            (Unmapped::Classic, Some((Some(last), _))) => {
                Some(Draft::square(Cells::of_numbers(last.clues().clone()), 9))
            }
            _ => None,
        };
        match draft {
            Some(mut draft) => {
                let mapped = labels.and_then(|labels| draft.set_map(&labels));
                let puzzle = mapped.and_then(|()| self.out.build(draft));
                self.amend(|entry| entry.puzzle = puzzle.map_err(|cause| cause.at(line)));
            }
            // The grid has its row already, and its map would not mend it.
            None if is_after_fault => {}
            None => {
                self.settle(false);
                self.between.map = Some((line, labels));
            }
        }
    }

    /// Whether a blank line has come since the last puzzle, if that is a grid and no rule has come.
    pub fn gap_after_grid(&self) -> Option<bool> {
        let Between { rules, heading, has_blank, .. } = &self.between;
        (self.last == Some(Form::Grid) && rules.is_empty() && heading.is_none())
            .then_some(*has_blank)
    }

    /// Whether the last puzzle is a grid without rules.
    pub fn has_bare_grid(&self) -> bool {
        self.last == Some(Form::Grid)
            && matches!(self.out.batch.last(), Some((Some(last), _)) if !last.is_variant())
    }

    /// Gives the last puzzle, which is a grid, what is stated on some lines below it.
    pub fn add_to_grid(&mut self, lines: impl IntoIterator<Item = (u64, Stated)>) {
        let Some((Some(last), _)) = self.out.batch.last() else { return };
        let (mut draft, mut last_line, options) = (Ok(Draft::of_puzzle(last)), 0, self.options());
        for (line, stated) in lines {
            draft = draft
                .and_then(|draft| draft.with(&stated, options).map_err(|cause| cause.at(line)));
            last_line = line;
        }
        if !matches!(self.unmapped, Unmapped::None) {
            self.unmapped =
                draft.clone().map_or(Unmapped::None, |draft| Unmapped::Other(draft.into()));
        }
        let puzzle =
            draft.and_then(|draft| self.out.build(draft).map_err(|cause| cause.at(last_line)));
        self.amend(|entry| entry.puzzle = puzzle);
        // Such as `Rules:` is their heading.
        self.between.stray.take_if(|stray| stray.text.ends_with(':'));
        self.settle_stray();
        self.between.has_blank = false;
    }
}

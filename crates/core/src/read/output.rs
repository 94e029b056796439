//! Where a parser puts what it has read.

use super::batch::{Batch, GivenAnswer, OwnedEntry};
use super::draft::{Builder, Draft};
use super::error::{Cause, ReadError};
use super::layout::{Layout, Survey};
use super::words::names::is_same;
use crate::{Grid, Puzzle};

/// A record has no more fields than this. With more, it is a list.
pub const MOST_FIELDS: usize = 1000;

pub struct Output<'a> {
    pub layout: &'a Layout,
    pub batch: &'a mut Batch,
    /// It is there only while the start of the input is surveyed.
    pub survey: Option<&'a mut Survey>,
    builder: Builder,
}

impl<'a> Output<'a> {
    pub fn new(layout: &'a Layout, batch: &'a mut Batch, survey: Option<&'a mut Survey>) -> Self {
        Self { layout, batch, survey, builder: Builder::default() }
    }

    pub fn build(&mut self, draft: Draft) -> Result<Puzzle, Cause> {
        let puzzle = self.builder.build(draft, &self.layout.options)?;
        let objection = self.layout.top_rules.iter().find_map(|rule| rule.objection_to(&puzzle));
        objection.map_or(Ok(puzzle), Err)
    }

    /// Makes the solution inside a link the entry's last answer, under the first name that is free and wanted.
    pub fn add_own_solution(&mut self, entry: &mut OwnedEntry, grid: Grid) {
        let options = &self.layout.options;
        let is_free = |name| !entry.answers.iter().any(|given| is_same(&given.name, name));
        let is_wanted = |name| {
            options.answers.is_none() || options.answer_names().any(|wanted| is_same(name, wanted))
        };
        if let Some(name) = ["solution", "puzzle.solution"]
            .into_iter()
            .find(|name| is_free(name) && is_wanted(name))
        {
            self.note_answers(name);
            entry.answers.push(GivenAnswer::new(name, vec![Ok(grid)]));
        }
    }

    /// Tells the survey that a field of this name holds an answer.
    pub fn note_answers(&mut self, name: &str) {
        if let Some(Survey { answers, .. }) = &mut self.survey
            && answers.len() < MOST_FIELDS
            && !answers.iter().any(|known| known == name)
        {
            answers.push(name.to_owned());
        }
    }

    /// Gives a row to something that is no puzzle, though it stands where one should.
    pub fn refuse(&mut self, fault: ReadError) {
        self.batch.push(OwnedEntry::new(fault.line, Err(fault)));
    }

    pub fn warn(&mut self, warning: ReadError) {
        self.batch.warnings.push(warning);
    }
}

//! The call that searches round puzzles.

use std::ops::ControlFlow;

use sudoku_core::Puzzle;
use sudoku_generate::Exchange;
use sudoku_tasks::{Classes, Fold, Neighbour, Neighbours, Row, Status};

use super::Options;
use crate::error::Error;

/// The first rounds of this many starts are held at once.
const STARTS_AT_ONCE: usize = 1024;

/// What a search found round one start.
#[derive(Debug)]
#[non_exhaustive]
pub struct Neighbourhood {
    /// The neighbours whose class no earlier start gave.
    pub found: Vec<Neighbour>,
    /// Why they may not be all: the start is not a classic puzzle free of clashes, or a limit ended the search.
    pub error: Option<Error>,
}

impl Options {
    /// See [`neighbours`](crate::neighbours).
    pub fn neighbours(
        &self,
        starts: &[Puzzle],
        exchange: Exchange,
        rounds: u32,
        against: &[Puzzle],
    ) -> Vec<Neighbourhood> {
        let mut classes = Classes::new(&self.plan(usize::MAX).with_cancel(&self.cancel), |_| {});
        let mut pass = |puzzles: &[Puzzle], rounds| {
            let task = &Neighbours { solving: self.solving, exchange, rounds };
            let examined = puzzles
                .chunks(STARTS_AT_ONCE)
                .flat_map(|some| self.many(task, some, |_, answer, nearby| (answer, nearby)));
            let each = |(start, (mut answer, nearby))| {
                let (mut row, mut found) =
                    (Row::new(task, Some(start), &mut answer, nearby), Vec::new());
                let mut keep = |row: &mut Row<'_, Neighbours>| {
                    found.extend(row.finding.shown.take());
                    ControlFlow::Continue(())
                };
                let error = match classes.fold(&mut row, &mut keep) {
                    Ok(()) if answer.status == Status::Valid => None,
                    Ok(()) if answer.status == Status::Timeout => Some(Error::Timeout),
                    Ok(()) => Some(Error::of(answer)),
                    Err(error) => Some(error.into()),
                };
                Neighbourhood { found, error }
            };
            Vec::from_iter(puzzles.iter().zip(examined).map(each))
        };
        pass(against, 0);
        pass(starts, rounds.max(1))
    }
}

//! Reading for the commands that take no batches: they want one puzzle, or all at once.

use std::sync::Arc;

use anyhow::{Result, bail};
use sudoku_core::Puzzle;
use sudoku_core::read::Batch;
use sudoku_game::Game;
use sudoku_modes::Source;
use sudoku_report::Place;
use sudoku_tasks::Fault;

use super::Inputs;
use crate::advice;
use crate::terminal::{Diagnostics, say_escaped};

impl Inputs {
    fn next_parsed(&mut self, most: usize) -> Option<Batch> {
        self.next_batch(most).map(|(pending, _)| pending.into())
    }

    /// The first entry's puzzle, and the game if the input is a saved one; `None` if interrupted.
    pub fn read_first(mut self) -> Result<Option<(Puzzle, Option<Game>)>> {
        while let Some(batch) = self.next_parsed(1) {
            if let Some(game) = self.games.remove(batch.source()) {
                return Ok(Some((game.puzzle().clone(), Some(game))));
            }
            match batch.entries().next().map(|entry| entry.puzzle).or(batch.failure().map(Err)) {
                Some(Ok(puzzle)) => return Ok(Some((puzzle.clone(), None))),
                Some(Err(error)) => {
                    bail!(
                        "{}:{}: {}",
                        batch.source(),
                        error.line(),
                        advice::on_cause(error.cause())
                    )
                }
                None => {}
            }
        }
        Ok(None)
    }

    /// Hands every puzzle to `keep`, for commands that need them all at once. Damaged entries are
    /// reported; the count says how many there were.
    pub fn read_all(&mut self, most: usize, mut keep: impl FnMut(Puzzle, Place)) -> Result<u64> {
        let (mut kept, mut damaged, mut diagnostics) = (0, 0, Diagnostics::default());
        while let Some(batch) = self.next_parsed(4096) {
            let source: Arc<str> = batch.source().into();
            let place = |line: u64| Place { source: source.clone(), line };
            for entry in batch.entries() {
                match entry.puzzle {
                    Ok(puzzle) => keep(puzzle.clone(), place(entry.line)),
                    Err(error) => {
                        damaged += 1;
                        diagnostics
                            .faults(&place(error.line()), &[Fault::Unreadable(error.clone())]);
                    }
                }
            }
            for warning in batch.warnings() {
                diagnostics.warning(&place(warning.line()), warning);
            }
            if let Some(failure) = batch.failure() {
                say_escaped(format!(
                    "{}: {}",
                    place(failure.line()),
                    advice::on_cause(failure.cause())
                ));
                bail!("cannot read all of the input");
            }
            kept += batch.puzzles().len();
            if kept > most {
                bail!(
                    "this command takes at most {most} puzzles; take a part of the input with --shard"
                );
            }
        }
        diagnostics.finish();
        if kept == 0 {
            bail!("no readable puzzle in the input");
        }
        Ok(damaged)
    }
}

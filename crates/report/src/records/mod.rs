//! What each command's result consists of, a file for each.

mod canonical;
mod check;
mod count;
mod dedupe;
mod explain;
mod generate;
mod minimise;
mod rate;
mod shuffle;
mod solve;

pub use count::ListedSolution;
pub use dedupe::Sifted;
pub use generate::NewPuzzle;
pub use shuffle::ShuffledCopy;
use sudoku_core::Puzzle;
use sudoku_tasks::{Answered, Task};

use crate::record::{Align, Column, Drawing, Sink, Value};

const NUMBER: Column = Column("#", Align::Right, 7);
const STATUS: Column = Column("status", Align::Left, 10);
const TIME: Column = Column("time", Align::Right, 8);

/// Puts a puzzle that other words follow on its line.
fn put_before_words(puzzle: &Puzzle, sink: &mut impl Sink) {
    sink.put(Value::Puzzle(puzzle));
    // The `#` makes the rest a comment, where a bare word might be read as a part of the puzzle.
    if !puzzle.is_plain() {
        sink.put(Value::Text("#"));
    }
}

/// The record of a puzzle that was read and answered.
pub struct Row<'a, T: Task> {
    /// What became of it.
    pub answered: Answered<'a, T>,
    /// The name of its input.
    pub source: &'a str,
    /// The worker that answered it.
    pub worker: usize,
    /// Its faults, in the caller's words.
    pub error: Option<&'a str>,
    /// How to ask for more, in the caller's words, should a person be shown only a part of what they want.
    pub tip: Option<&'a str>,
}

/// The names of a row's fields, given the command's own. Those after a `;` come last, so that the
/// others stay in their columns.
macro_rules! field_names {
    ($($own:literal),* $(; $($later:literal),*)?) => {
        &["index", "source", "line", "puzzle", "status", $($own,)* "nanos", "worker", "error", $($($later),*)?]
    };
}
use field_names;

impl<T: Task> Row<'_, T> {
    /// The fields that come before a command's own.
    #[inline(always)]
    fn first_fields(&self, sink: &mut impl Sink) {
        self.first_fields_with(self.puzzle(), sink);
    }

    #[inline(always)]
    fn first_fields_with(&self, puzzle: Value<'_>, sink: &mut impl Sink) {
        sink.put(Value::Integer(self.answered.index));
        sink.put(Value::Text(self.source));
        sink.put(Value::Integer(self.answered.line));
        sink.put(puzzle);
        sink.put(self.status());
    }

    /// The fields that come after them.
    #[inline(always)]
    fn last_fields(&self, sink: &mut impl Sink) {
        sink.put(self.time());
        sink.put(Value::Integer(self.worker as u64));
        sink.put(self.error.map_or(Value::Null, Value::Text));
    }

    /// The cells under [`NUMBER`] and [`STATUS`].
    #[inline(always)]
    fn first_cells(&self, sink: &mut impl Sink) {
        sink.put(Value::Integer(self.answered.index));
        sink.put(self.status());
    }

    #[inline(always)]
    fn status(&self) -> Value<'_> {
        Value::Status(self.answered.answer.status)
    }

    #[inline(always)]
    fn puzzle(&self) -> Value<'_> {
        self.answered.puzzle.map_or(Value::Null, Value::Puzzle)
    }

    #[inline(always)]
    fn solution(&self) -> Value<'_> {
        let solved = self.answered.puzzle.zip(self.answered.answer.solution.as_deref());
        solved.map_or(Value::Null, |(puzzle, cells)| Value::Cells(puzzle, cells))
    }

    #[inline(always)]
    fn guesses(&self) -> Value<'_> {
        Value::Integer(self.answered.answer.guesses)
    }

    #[inline(always)]
    fn time(&self) -> Value<'_> {
        Value::Time(self.answered.answer.time.as_nanos() as u64)
    }

    /// A puzzle that the command made, or else the status that says why there is none.
    fn or_status<'a>(&'a self, made: Option<&'a Puzzle>) -> Value<'a> {
        made.map_or(self.status(), Value::Puzzle)
    }

    /// Such a puzzle under a caption, or else the clues under the status.
    fn drawing_of<'a>(&'a self, made: Option<(&'a Puzzle, String)>) -> Drawing<'a> {
        let Some((puzzle, caption)) = made else {
            return self.clues_under(self.answered.answer.status);
        };
        Drawing { index: self.answered.index, caption, grid: Some((puzzle, puzzle.clues())) }
    }

    /// The puzzle's clues under a caption.
    fn clues_under(&self, caption: impl ToString) -> Drawing<'_> {
        let grid = self.answered.puzzle.map(|puzzle| (puzzle, &**puzzle.clues()));
        Drawing { index: self.answered.index, caption: caption.to_string(), grid }
    }
}

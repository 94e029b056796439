//! What each command's result consists of, a file for each.

mod candidates;
mod canonical;
mod check;
mod count;
mod dedupe;
mod explain;
mod generate;
mod list;
mod minimise;
mod neighbours;
mod rate;
mod shuffle;
mod solve;

pub use generate::NewPuzzle;
use sudoku_core::Puzzle;
use sudoku_tasks::{Conflict, Row, Task};

use crate::record::{Align, Column, Drawing, Record, Sink, Value};
use crate::style::OutputStyle;

const NUMBER: Column = Column("#", Align::Right, 7);
const STATUS: Column = Column("status", Align::Left, 11);
const TIME: Column = Column("time", Align::Right, 8);

/// Puts a puzzle that other words follow on its line.
fn put_before_words(puzzle: &Puzzle, sink: &mut dyn Sink) {
    sink.put(Value::Puzzle(puzzle));
    // The `#` makes the rest a comment, where a bare word might be read as a part of the puzzle.
    if !puzzle.is_plain() {
        sink.put(Value::Text("#"));
    }
}

/// The names of a row's fields, given the command's own. Those after a `;` come last, so that the
/// others stay in their columns.
macro_rules! field_names {
    ($($own:literal),* $(; $($later:literal),*)?) => {
        &["index", "source", "line", "puzzle", "status", $($own,)* "nanos", "worker", "error", $($($later),*)?]
    };
}
use field_names;

/// The fields that come before a command's own.
#[inline(always)]
fn first_fields<T: Task>(row: &Row<'_, T>, sink: &mut dyn Sink) {
    first_fields_with(row, puzzle_of(row), sink);
}

#[inline(always)]
fn first_fields_with<T: Task>(row: &Row<'_, T>, puzzle: Value<'_>, sink: &mut dyn Sink) {
    sink.put(Value::Integer(row.index));
    sink.put(Value::Text(row.source));
    sink.put(Value::Integer(row.line));
    sink.put(puzzle);
    sink.put(status_of(row));
}

/// The fields that come after them.
#[inline(always)]
fn last_fields<T: Task>(row: &Row<'_, T>, sink: &mut dyn Sink) {
    sink.put(time_of(row));
    sink.put(Value::Integer(row.worker as u64));
    sink.put(row.error.as_deref().map_or(Value::Null, Value::Text));
}

/// The cells under [`NUMBER`] and [`STATUS`].
#[inline(always)]
fn first_cells<T: Task>(row: &Row<'_, T>, sink: &mut dyn Sink) {
    sink.put(Value::Integer(row.index));
    sink.put(status_of(row));
}

#[inline(always)]
fn status_of<'a, T: Task>(row: &'a Row<'_, T>) -> Value<'a> {
    Value::Status(row.answer.status)
}

#[inline(always)]
fn puzzle_of<'a, T: Task>(row: &'a Row<'_, T>) -> Value<'a> {
    row.puzzle.map_or(Value::Null, Value::Puzzle)
}

#[inline(always)]
fn solution_of<'a, T: Task>(row: &'a Row<'_, T>) -> Value<'a> {
    let solved = row.puzzle.zip(row.answer.solution.as_deref());
    solved.map_or(Value::Null, |(puzzle, cells)| Value::Cells(puzzle, cells))
}

#[inline(always)]
fn guesses_of<'a, T: Task>(row: &'a Row<'_, T>) -> Value<'a> {
    Value::Integer(row.answer.guesses)
}

#[inline(always)]
fn time_of<'a, T: Task>(row: &'a Row<'_, T>) -> Value<'a> {
    Value::Time(row.answer.time.as_nanos() as u64)
}

/// The parts of a conflict, as a list.
fn put_conflict(conflict: Option<&Conflict>, sink: &mut dyn Sink) {
    put_list(conflict.map(|conflict| &conflict.parts[..]), sink);
}

fn put_list(words: Option<&[String]>, sink: &mut dyn Sink) {
    sink.put(words.map(serde_json::Value::from).as_ref().map_or(Value::Null, Value::Json));
}

/// A puzzle that the command made, or else the status that says why there is none.
fn or_status<'a, T: Task>(row: &'a Row<'_, T>, made: Option<&'a Puzzle>) -> Value<'a> {
    made.map_or(status_of(row), Value::Puzzle)
}

/// Such a puzzle under a caption, or else the clues under the status.
fn drawing_of<'a, T: Task>(row: &'a Row<'_, T>, made: Option<(&'a Puzzle, String)>) -> Drawing<'a> {
    let Some((puzzle, caption)) = made else {
        return clues_under(row, row.answer.status);
    };
    Drawing { index: row.index, caption, grid: Some((puzzle, puzzle.clues())) }
}

/// The puzzle's clues under a caption.
fn clues_under<'a, T: Task>(row: &'a Row<'_, T>, caption: impl ToString) -> Drawing<'a> {
    let grid = row.puzzle.map(|puzzle| (puzzle, &**puzzle.clues()));
    Drawing { index: row.index, caption: caption.to_string(), grid }
}

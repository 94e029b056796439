//! A new puzzle.

use sudoku_generate::Made;

use super::NUMBER;
use crate::record::{Align, Column, Drawing, Record, Sink, Value};
use crate::style::OutputStyle;
use crate::units;

/// The record of a generated puzzle.
#[derive(Clone, Copy, Debug)]
pub struct NewPuzzle<'a> {
    /// Its number, from 1.
    pub index: u64,
    /// The puzzle and its solution.
    pub made: &'a Made,
}

impl NewPuzzle<'_> {
    fn clues(&self) -> u64 {
        self.made.puzzle.clue_count() as u64
    }
}

impl Record for NewPuzzle<'_> {
    const FIELDS: &'static [&'static str] = &["index", "puzzle", "solution", "clues", "minimal"];
    const COLUMNS: &'static [Column] =
        &[NUMBER, Column("clues", Align::Right, 5), Column("puzzle", Align::Left, 0)];

    fn fields(&self, _: OutputStyle, sink: &mut dyn Sink) {
        let Made { puzzle, solution, is_minimal, .. } = self.made;
        sink.put(Value::Integer(self.index));
        sink.put(Value::Puzzle(puzzle));
        sink.put(Value::Cells(puzzle, solution));
        sink.put(Value::Integer(self.clues()));
        sink.put(Value::Boolean(*is_minimal));
    }

    fn cells(&self, _: OutputStyle, sink: &mut dyn Sink) {
        sink.put(Value::Integer(self.index));
        sink.put(Value::Integer(self.clues()));
        sink.put(Value::Puzzle(&self.made.puzzle));
    }

    fn words(&self, _: OutputStyle, sink: &mut dyn Sink) {
        sink.put(Value::Puzzle(&self.made.puzzle));
    }

    fn passed_on(&self) -> Value<'_> {
        Value::Puzzle(&self.made.puzzle)
    }

    fn new_solution(&self) -> Option<&[u8]> {
        Some(&self.made.solution)
    }

    fn drawing(&self) -> Drawing<'_> {
        let (puzzle, caption) = (&self.made.puzzle, units::plural(self.clues(), "clue"));
        Drawing { index: self.index, caption, grid: Some((puzzle, puzzle.clues())) }
    }
}

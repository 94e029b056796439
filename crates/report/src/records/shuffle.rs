//! A random equivalent of a puzzle.

use sudoku_tasks::{Shuffled, Solve};

use super::{NUMBER, Row, STATUS, field_names, put_before_words};
use crate::record::{Align, Column, Drawing, Record, Sink, Value};
use crate::style::OutputStyle;

/// The record of one of a puzzle's equivalents, or of a puzzle that has none for lack of a solution.
pub struct ShuffledCopy<'a> {
    /// The puzzle that was read.
    pub original: &'a Row<'a, Solve>,
    /// The equivalent, and its number from 1.
    pub copy: Option<(&'a Shuffled, u64)>,
}

impl ShuffledCopy<'_> {
    fn number(&self) -> Value<'_> {
        self.copy.map_or(Value::Null, |(_, number)| Value::Integer(number))
    }

    fn solution(&self) -> Value<'_> {
        self.copy.map_or(Value::Null, |(copy, _)| Value::Cells(&copy.puzzle, &copy.solution))
    }
}

impl Record for ShuffledCopy<'_> {
    const FIELDS: &'static [&'static str] = field_names!["solution", "copy"];
    const COLUMNS: &'static [Column] =
        &[NUMBER, STATUS, Column("copy", Align::Right, 5), Column("puzzle", Align::Left, 0)];

    fn fields(&self, _: OutputStyle, sink: &mut impl Sink) {
        self.original.first_fields_with(self.passed_on(), sink);
        sink.put(self.solution());
        sink.put(self.number());
        self.original.last_fields(sink);
    }

    fn cells(&self, _: OutputStyle, sink: &mut impl Sink) {
        self.original.first_cells(sink);
        sink.put(self.number());
        sink.put(self.passed_on());
    }

    fn words(&self, _: OutputStyle, sink: &mut impl Sink) {
        let Some((copy, _)) = self.copy else { return sink.put(self.original.status()) };
        put_before_words(&copy.puzzle, sink);
        sink.put(self.solution());
    }

    fn passed_on(&self) -> Value<'_> {
        self.copy.map_or(Value::Null, |(copy, _)| Value::Puzzle(&copy.puzzle))
    }

    fn drawing(&self) -> Drawing<'_> {
        self.original
            .drawing_of(self.copy.map(|(copy, number)| (&copy.puzzle, format!("copy {number}"))))
    }
}

//! A puzzle and its solution.

use sudoku_tasks::{Solve, Status};

use super::{NUMBER, Row, STATUS, TIME, field_names};
use crate::record::{Align, Column, Drawing, Record, Sink, Value};
use crate::style::OutputStyle;

impl Record for Row<'_, Solve> {
    const FIELDS: &'static [&'static str] = field_names!["solution", "guesses"];
    const COLUMNS: &'static [Column] = &[
        NUMBER,
        STATUS,
        Column("solution", Align::Left, 81),
        Column("guesses", Align::Right, 7),
        TIME,
        Column("worker", Align::Right, 6),
    ];

    #[inline(always)]
    fn fields(&self, _: OutputStyle, sink: &mut impl Sink) {
        self.first_fields(sink);
        sink.put(self.solution());
        sink.put(self.guesses());
        self.last_fields(sink);
    }

    #[inline(always)]
    fn cells(&self, _: OutputStyle, sink: &mut impl Sink) {
        self.first_cells(sink);
        sink.put(self.solution());
        sink.put(self.guesses());
        sink.put(self.time());
        sink.put(Value::Integer(self.worker as u64));
    }

    #[inline(always)]
    fn words(&self, _: OutputStyle, sink: &mut impl Sink) {
        match self.answered.answer.status {
            Status::Unique | Status::Solved => sink.put(self.solution()),
            _ => sink.put(self.status()),
        }
    }

    fn passed_on(&self) -> Value<'_> {
        self.puzzle()
    }

    fn drawing(&self) -> Drawing<'_> {
        let answer = self.answered.answer;
        let mut drawing = self.clues_under(answer.status);
        drawing.grid = self.answered.puzzle.zip(answer.solution.as_deref()).or(drawing.grid);
        drawing
    }
}

//! A puzzle, and what is left of it without its spare clues.

use sudoku_core::Puzzle;
use sudoku_tasks::Minimise;

use super::{NUMBER, Row, STATUS, field_names};
use crate::record::{Align, Column, Drawing, Record, Sink, Value};
use crate::style::OutputStyle;
use crate::units;

impl Row<'_, Minimise> {
    fn minimised(&self) -> Option<&Puzzle> {
        self.answered.finding.as_ref().map(|found| &found.puzzle)
    }

    fn clues_and_removed(&self, sink: &mut impl Sink) {
        let counts =
            self.answered.finding.as_ref().map(|found| [found.puzzle.clue_count(), found.removed]);
        let values = counts
            .map_or([Value::Null; 2], |counts| counts.map(|count| Value::Integer(count as u64)));
        values.into_iter().for_each(|value| sink.put(value));
    }
}

impl Record for Row<'_, Minimise> {
    const FIELDS: &'static [&'static str] =
        field_names!["original", "solution", "clues", "removed", "minimal"];
    const COLUMNS: &'static [Column] = &[
        NUMBER,
        STATUS,
        Column("clues", Align::Right, 5),
        Column("removed", Align::Right, 7),
        Column("puzzle", Align::Left, 0),
    ];

    fn fields(&self, _: OutputStyle, sink: &mut impl Sink) {
        self.first_fields_with(self.passed_on(), sink);
        sink.put(self.puzzle());
        sink.put(self.solution());
        self.clues_and_removed(sink);
        sink.put(
            self.answered
                .finding
                .as_ref()
                .map_or(Value::Null, |found| Value::Boolean(found.is_minimal)),
        );
        self.last_fields(sink);
    }

    fn cells(&self, _: OutputStyle, sink: &mut impl Sink) {
        self.first_cells(sink);
        self.clues_and_removed(sink);
        sink.put(self.passed_on());
    }

    fn words(&self, _: OutputStyle, sink: &mut impl Sink) {
        sink.put(self.or_status(self.minimised()));
    }

    fn passed_on(&self) -> Value<'_> {
        self.minimised().map_or(Value::Null, Value::Puzzle)
    }

    fn drawing(&self) -> Drawing<'_> {
        self.drawing_of(
            self.minimised()
                .map(|puzzle| (puzzle, units::plural(puzzle.clue_count() as u64, "clue"))),
        )
    }
}

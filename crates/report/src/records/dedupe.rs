//! A puzzle, and the earlier one that it repeats.

use sudoku_tasks::{Dedupe, Earlier};

use super::*;
use crate::text::escape_controls;

fn verdict(row: &Row<'_, Dedupe>) -> String {
    match &row.finding.earlier {
        Some(Earlier { source, line, .. }) => format!("repeats {}:{line}", escape_controls(source)),
        None if row.finding.is_kept() => "kept".to_owned(),
        None => row.answer.status.to_string(),
    }
}

impl Record for Row<'_, Dedupe> {
    const FIELDS: &'static [&'static str] = field_names!["kept", "repeats_source", "repeats_line"];
    const COLUMNS: &'static [Column] =
        &[NUMBER, Column("puzzle", Align::Left, 81), Column("verdict", Align::Left, 0)];

    fn fields(&self, _: OutputStyle, sink: &mut dyn Sink) {
        let earlier = self.finding.earlier.as_ref();
        first_fields(self, sink);
        sink.put(Value::Boolean(self.finding.is_kept()));
        sink.put(earlier.map_or(Value::Null, |earlier| Value::Text(&earlier.source)));
        sink.put(earlier.map_or(Value::Null, |earlier| Value::Integer(earlier.line)));
        last_fields(self, sink);
    }

    fn cells(&self, _: OutputStyle, sink: &mut dyn Sink) {
        sink.put(Value::Integer(self.index));
        sink.put(puzzle_of(self));
        sink.put(Value::Text(&verdict(self)));
    }

    fn words(&self, _: OutputStyle, sink: &mut dyn Sink) {
        sink.put(or_status(self, self.puzzle));
    }

    fn passed_on(&self) -> Value<'_> {
        puzzle_of(self)
    }

    fn drawing(&self) -> Drawing<'_> {
        clues_under(self, verdict(self))
    }
}

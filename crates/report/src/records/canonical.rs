//! A puzzle and its least form.

use sudoku_tasks::Canonical;

use super::{NUMBER, Row, STATUS, field_names};
use crate::record::{Align, Column, Drawing, Record, Sink, Value};
use crate::style::OutputStyle;

impl Record for Row<'_, Canonical> {
    const FIELDS: &'static [&'static str] = field_names!["canonical"];
    const COLUMNS: &'static [Column] = &[NUMBER, STATUS, Column("canonical", Align::Left, 0)];

    fn fields(&self, _: OutputStyle, sink: &mut impl Sink) {
        self.first_fields(sink);
        sink.put(self.passed_on());
        self.last_fields(sink);
    }

    fn cells(&self, _: OutputStyle, sink: &mut impl Sink) {
        self.first_cells(sink);
        sink.put(self.passed_on());
    }

    fn words(&self, _: OutputStyle, sink: &mut impl Sink) {
        sink.put(self.or_status(self.answered.finding.as_ref()));
    }

    fn passed_on(&self) -> Value<'_> {
        self.answered.finding.as_ref().map_or(Value::Null, Value::Puzzle)
    }

    fn drawing(&self) -> Drawing<'_> {
        self.drawing_of(self.answered.finding.as_ref().map(|form| (form, "least form".to_owned())))
    }
}

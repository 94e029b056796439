//! A puzzle and its canonical form.

use sudoku_tasks::Canonical;

use super::*;

impl Record for Row<'_, Canonical> {
    const FIELDS: &'static [&'static str] = field_names!["canonical"];
    const COLUMNS: &'static [Column] = &[NUMBER, STATUS, Column("canonical", Align::Left, 0)];

    fn fields(&self, _: OutputStyle, sink: &mut dyn Sink) {
        first_fields(self, sink);
        sink.put(self.passed_on());
        last_fields(self, sink);
    }

    fn cells(&self, _: OutputStyle, sink: &mut dyn Sink) {
        first_cells(self, sink);
        sink.put(self.passed_on());
    }

    fn words(&self, _: OutputStyle, sink: &mut dyn Sink) {
        sink.put(or_status(self, self.finding.as_ref()));
    }

    fn passed_on(&self) -> Value<'_> {
        self.finding.as_ref().map_or(Value::Null, Value::Puzzle)
    }

    fn drawing(&self) -> Drawing<'_> {
        drawing_of(self, self.finding.as_ref().map(|form| (form, "canonical form".to_owned())))
    }
}

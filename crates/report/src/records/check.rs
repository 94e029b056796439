//! A puzzle, and the judgement on the solution given for it.

use sudoku_tasks::{Check, Given, Status};

use super::{NUMBER, Row, STATUS, field_names};
use crate::record::{Align, Column, Drawing, Record, Sink, Value};
use crate::style::OutputStyle;

impl Row<'_, Check> {
    fn given(&self) -> Value<'_> {
        self.answered.finding.given.map_or(Value::Null, |given| Value::Text(given.name()))
    }

    /// The spare clues, as `r1c2 r3c4`.
    fn spare(&self) -> Option<String> {
        let (shape, cells) = (self.answered.puzzle?.shape(), self.answered.finding.spare.as_ref()?);
        Some(
            Vec::from_iter(cells.iter().map(|&cell| shape.coordinates(cell).to_string())).join(" "),
        )
    }

    /// The status, unless the given solution or a spare clue is all that is wrong.
    fn verdict(&self) -> &'static str {
        match (self.answered.answer.status, self.answered.finding.given) {
            (Status::Unique, Some(given)) if given != Given::Right => given.name(),
            _ if self.answered.finding.spare.as_ref().is_some_and(|spare| !spare.is_empty()) => {
                "not-minimal"
            }
            (status, _) => status.name(),
        }
    }
}

impl Record for Row<'_, Check> {
    const FIELDS: &'static [&'static str] =
        field_names!["solution", "guesses", "given"; "minimal", "spare"];
    const COLUMNS: &'static [Column] = &[NUMBER, STATUS, Column("given solution", Align::Left, 0)];

    fn fields(&self, _: OutputStyle, sink: &mut impl Sink) {
        self.first_fields(sink);
        [self.solution(), self.guesses(), self.given()].into_iter().for_each(|own| sink.put(own));
        self.last_fields(sink);
        let spare = self.spare();
        sink.put(spare.as_ref().map_or(Value::Null, |spare| Value::Boolean(spare.is_empty())));
        sink.put(spare.as_deref().map_or(Value::Null, Value::Text));
    }

    fn cells(&self, _: OutputStyle, sink: &mut impl Sink) {
        self.first_cells(sink);
        sink.put(self.given());
    }

    fn words(&self, _: OutputStyle, sink: &mut impl Sink) {
        sink.put(Value::Text(self.verdict()));
    }

    fn passed_on(&self) -> Value<'_> {
        self.puzzle()
    }

    fn drawing(&self) -> Drawing<'_> {
        self.clues_under(self.verdict())
    }
}

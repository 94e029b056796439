//! A random equivalent of a puzzle.

use sudoku_tasks::{Shuffle, Status};

use super::*;

fn copy_number<'a>(row: &'a Row<'_, Shuffle>) -> Value<'a> {
    row.finding.as_ref().map_or(Value::Null, |&(_, number)| Value::Integer(number))
}

fn copy_solution<'a>(row: &'a Row<'_, Shuffle>) -> Value<'a> {
    row.finding.as_ref().map_or(Value::Null, |(copy, _)| Value::Cells(&copy.puzzle, &copy.solution))
}

impl Record for Row<'_, Shuffle> {
    const FIELDS: &'static [&'static str] = field_names!["solution", "copy"];
    const COLUMNS: &'static [Column] =
        &[NUMBER, STATUS, Column("copy", Align::Right, 5), Column("puzzle", Align::Left, 0)];

    fn fields(&self, _: OutputStyle, sink: &mut dyn Sink) {
        first_fields_with(self, self.passed_on(), sink);
        sink.put(copy_solution(self));
        sink.put(copy_number(self));
        last_fields(self, sink);
    }

    fn cells(&self, _: OutputStyle, sink: &mut dyn Sink) {
        first_cells(self, sink);
        sink.put(copy_number(self));
        sink.put(self.passed_on());
    }

    fn words(&self, _: OutputStyle, sink: &mut dyn Sink) {
        let Some((copy, _)) = &self.finding else { return sink.put(status_of(self)) };
        put_before_words(&copy.puzzle, sink);
        sink.put(copy_solution(self));
    }

    fn passed_on(&self) -> Value<'_> {
        self.finding.as_ref().map_or(Value::Null, |(copy, _)| Value::Puzzle(&copy.puzzle))
    }

    fn new_solution(&self) -> Option<&[u8]> {
        self.finding
            .as_ref()
            .filter(|_| self.answer.status == Status::Unique)
            .map(|(copy, _)| &*copy.solution)
    }

    fn drawing(&self) -> Drawing<'_> {
        drawing_of(
            self,
            self.finding.as_ref().map(|(copy, number)| (&copy.puzzle, format!("copy {number}"))),
        )
    }
}

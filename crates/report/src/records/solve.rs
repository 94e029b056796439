//! A puzzle and its solution.

use sudoku_tasks::{Solve, Status};

use super::*;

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
    fn fields(&self, _: OutputStyle, sink: &mut dyn Sink) {
        first_fields(self, sink);
        sink.put(solution_of(self));
        sink.put(guesses_of(self));
        last_fields(self, sink);
    }

    #[inline(always)]
    fn cells(&self, _: OutputStyle, sink: &mut dyn Sink) {
        first_cells(self, sink);
        sink.put(solution_of(self));
        sink.put(guesses_of(self));
        sink.put(time_of(self));
        sink.put(Value::Integer(self.worker as u64));
    }

    #[inline(always)]
    fn words(&self, _: OutputStyle, sink: &mut dyn Sink) {
        match (self.answer.status, self.puzzle, &self.answer.solution) {
            // A value whose kind is known here is written without a jump.
            (Status::Unique | Status::Solved, Some(puzzle), Some(cells)) => {
                sink.put(Value::Cells(puzzle, cells))
            }
            _ => sink.put(status_of(self)),
        }
    }

    fn passed_on(&self) -> Value<'_> {
        puzzle_of(self)
    }

    fn drawing(&self) -> Drawing<'_> {
        let answer = &*self.answer;
        let mut drawing = clues_under(self, answer.status);
        drawing.grid = self.puzzle.zip(answer.solution.as_deref()).or(drawing.grid);
        drawing
    }
}

//! A neighbour of a puzzle.

use sudoku_tasks::{Neighbour, Neighbours};

use super::*;
use crate::units;

fn of_neighbour<'a>(
    row: &'a Row<'_, Neighbours>,
    value: fn(&'a Neighbour) -> Value<'a>,
) -> Value<'a> {
    row.finding.shown.as_ref().map_or(Value::Null, value)
}

fn round_and_clues(row: &Row<'_, Neighbours>, sink: &mut dyn Sink) {
    sink.put(of_neighbour(row, |found| Value::Integer(found.round.into())));
    sink.put(of_neighbour(row, |found| Value::Integer(found.puzzle.clue_count() as u64)));
}

impl Record for Row<'_, Neighbours> {
    const FIELDS: &'static [&'static str] =
        &["index", "source", "line", "puzzle", "solution", "parent", "round", "clues"];
    const COLUMNS: &'static [Column] = &[
        NUMBER,
        Column("round", Align::Right, 5),
        Column("clues", Align::Right, 5),
        Column("puzzle", Align::Left, 0),
    ];

    fn fields(&self, _: OutputStyle, sink: &mut dyn Sink) {
        sink.put(Value::Integer(self.index));
        sink.put(Value::Text(self.source));
        sink.put(Value::Integer(self.line));
        sink.put(self.passed_on());
        sink.put(of_neighbour(self, |found| Value::Cells(&found.puzzle, &found.solution)));
        sink.put(of_neighbour(self, |found| Value::Puzzle(&found.parent)));
        round_and_clues(self, sink);
    }

    fn cells(&self, _: OutputStyle, sink: &mut dyn Sink) {
        sink.put(Value::Integer(self.index));
        round_and_clues(self, sink);
        sink.put(self.passed_on());
    }

    fn words(&self, _: OutputStyle, sink: &mut dyn Sink) {
        sink.put(self.passed_on());
    }

    fn passed_on(&self) -> Value<'_> {
        of_neighbour(self, |found| Value::Puzzle(&found.puzzle))
    }

    fn new_solution(&self) -> Option<&[u8]> {
        Some(&self.finding.shown.as_ref()?.solution)
    }

    fn drawing(&self) -> Drawing<'_> {
        let found = self.finding.shown.as_ref().map(|found| &found.puzzle);
        drawing_of(
            self,
            found.map(|puzzle| (puzzle, units::plural(puzzle.clue_count() as u64, "clue"))),
        )
    }
}

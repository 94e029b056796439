//! A puzzle, and what is left of it without its spare clues.

use sudoku_core::Puzzle;
use sudoku_tasks::Minimise;

use super::*;
use crate::units;

fn minimised<'a>(row: &'a Row<'_, Minimise>) -> Option<&'a Puzzle> {
    row.finding.as_ref().map(|found| &found.puzzle)
}

fn clues_and_removed(row: &Row<'_, Minimise>, sink: &mut dyn Sink) {
    let counts = row.finding.as_ref().map(|found| [found.puzzle.clue_count(), found.removed]);
    let values =
        counts.map_or([Value::Null; 2], |counts| counts.map(|count| Value::Integer(count as u64)));
    values.into_iter().for_each(|value| sink.put(value));
}

impl Record for Row<'_, Minimise> {
    const FIELDS: &'static [&'static str] =
        field_names!["original", "solution", "clues", "removed", "minimal"; "rules_removed"];
    const COLUMNS: &'static [Column] = &[
        NUMBER,
        STATUS,
        Column("clues", Align::Right, 5),
        Column("removed", Align::Right, 7),
        Column("puzzle", Align::Left, 0),
    ];

    fn fields(&self, _: OutputStyle, sink: &mut dyn Sink) {
        first_fields_with(self, self.passed_on(), sink);
        sink.put(puzzle_of(self));
        sink.put(solution_of(self));
        clues_and_removed(self, sink);
        sink.put(
            self.finding.as_ref().map_or(Value::Null, |found| Value::Boolean(found.is_minimal)),
        );
        last_fields(self, sink);
        sink.put(
            self.finding
                .as_ref()
                .map_or(Value::Null, |found| Value::Integer(found.rules_removed as u64)),
        );
    }

    fn cells(&self, _: OutputStyle, sink: &mut dyn Sink) {
        first_cells(self, sink);
        clues_and_removed(self, sink);
        sink.put(self.passed_on());
    }

    fn words(&self, _: OutputStyle, sink: &mut dyn Sink) {
        sink.put(or_status(self, minimised(self)));
    }

    fn passed_on(&self) -> Value<'_> {
        minimised(self).map_or(Value::Null, Value::Puzzle)
    }

    fn drawing(&self) -> Drawing<'_> {
        drawing_of(
            self,
            minimised(self)
                .map(|puzzle| (puzzle, units::plural(puzzle.clue_count() as u64, "clue"))),
        )
    }
}

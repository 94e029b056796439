//! One solution among a puzzle's many.

use sudoku_tasks::List;

use super::*;

impl Record for Row<'_, List> {
    const FIELDS: &'static [&'static str] = &["index", "source", "line", "number", "solution"];
    const COLUMNS: &'static [Column] =
        &[NUMBER, Column("number", Align::Right, 9), Column("solution", Align::Left, 0)];

    fn fields(&self, _: OutputStyle, sink: &mut dyn Sink) {
        sink.put(Value::Integer(self.index));
        sink.put(Value::Text(self.source));
        sink.put(Value::Integer(self.line));
        sink.put(Value::Integer(self.finding.number));
        sink.put(self.passed_on());
    }

    fn cells(&self, _: OutputStyle, sink: &mut dyn Sink) {
        sink.put(Value::Integer(self.index));
        sink.put(Value::Integer(self.finding.number));
        sink.put(self.passed_on());
    }

    fn passed_on(&self) -> Value<'_> {
        let solved = self.puzzle.zip(self.finding.solution.as_deref());
        solved.map_or(Value::Null, |(puzzle, cells)| Value::Cells(puzzle, cells))
    }

    fn words(&self, _: OutputStyle, sink: &mut dyn Sink) {
        sink.put(self.passed_on());
    }

    fn drawing(&self) -> Drawing<'_> {
        let grid = self.puzzle.zip(self.finding.solution.as_deref());
        Drawing { index: self.index, caption: format!("solution {}", self.finding.number), grid }
    }
}

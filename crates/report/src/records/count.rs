//! How many solutions a puzzle has, or those solutions one by one.

use sudoku_core::Puzzle;
use sudoku_tasks::{Count, Status};

use super::{NUMBER, Row, STATUS, TIME, field_names};
use crate::record::{Align, Column, Drawing, Record, Sink, Value};
use crate::style::OutputStyle;
use crate::units;

impl Row<'_, Count> {
    /// The count as `name` words it, and whether that is all; `None` for an invalid puzzle.
    fn count(&self, name: impl Fn(u64) -> String) -> Option<String> {
        let answer = self.answered.answer;
        let at_least = if answer.is_exact { "" } else { "at least " };
        (answer.status != Status::Invalid).then(|| format!("{at_least}{}", name(answer.solutions)))
    }
}

impl Record for Row<'_, Count> {
    const FIELDS: &'static [&'static str] = field_names!["count", "exact", "guesses"];
    const COLUMNS: &'static [Column] = &[
        NUMBER,
        STATUS,
        Column("solutions", Align::Right, 24),
        Column("guesses", Align::Right, 13),
        TIME,
    ];

    fn fields(&self, _: OutputStyle, sink: &mut impl Sink) {
        let answer = self.answered.answer;
        let own = match answer.status {
            Status::Invalid => [Value::Null, Value::Null, Value::Integer(0)],
            _ => {
                [Value::Integer(answer.solutions), Value::Boolean(answer.is_exact), self.guesses()]
            }
        };
        self.first_fields(sink);
        own.into_iter().for_each(|value| sink.put(value));
        self.last_fields(sink);
    }

    fn cells(&self, _: OutputStyle, sink: &mut impl Sink) {
        self.first_cells(sink);
        sink.put(self.count(units::count).as_deref().map_or(Value::Null, Value::Text));
        sink.put(Value::Text(&units::count(self.answered.answer.guesses)));
        sink.put(self.time());
    }

    fn words(&self, _: OutputStyle, sink: &mut impl Sink) {
        let is_finished = self.answered.answer.status != Status::Timeout;
        let count = self.count(|count| count.to_string()).filter(|_| is_finished);
        sink.put(count.as_deref().map_or(self.status(), Value::Text));
    }

    fn passed_on(&self) -> Value<'_> {
        self.puzzle()
    }

    fn drawing(&self) -> Drawing<'_> {
        let count = self.count(|count| units::plural(count, "solution"));
        self.clues_under(count.as_deref().unwrap_or(Status::Invalid.name()))
    }
}

/// The record of one solution among a puzzle's many.
#[derive(Clone, Copy, Debug)]
pub struct ListedSolution<'a> {
    /// The puzzle's number, from 1.
    pub index: u64,
    /// The name of its input.
    pub source: &'a str,
    /// The line on which it starts.
    pub line: u64,
    /// The puzzle.
    pub puzzle: &'a Puzzle,
    /// The solution's number, from 1.
    pub number: u64,
    /// The solution.
    pub cells: &'a [u8],
}

impl Record for ListedSolution<'_> {
    const FIELDS: &'static [&'static str] = &["index", "source", "line", "number", "solution"];
    const COLUMNS: &'static [Column] =
        &[NUMBER, Column("number", Align::Right, 9), Column("solution", Align::Left, 0)];

    fn fields(&self, _: OutputStyle, sink: &mut impl Sink) {
        sink.put(Value::Integer(self.index));
        sink.put(Value::Text(self.source));
        sink.put(Value::Integer(self.line));
        sink.put(Value::Integer(self.number));
        sink.put(Value::Cells(self.puzzle, self.cells));
    }

    fn cells(&self, _: OutputStyle, sink: &mut impl Sink) {
        sink.put(Value::Integer(self.index));
        sink.put(Value::Integer(self.number));
        sink.put(Value::Cells(self.puzzle, self.cells));
    }

    fn words(&self, _: OutputStyle, sink: &mut impl Sink) {
        sink.put(Value::Cells(self.puzzle, self.cells));
    }

    fn passed_on(&self) -> Value<'_> {
        Value::Cells(self.puzzle, self.cells)
    }

    fn drawing(&self) -> Drawing<'_> {
        let caption = format!("solution {}", self.number);
        Drawing { index: self.index, caption, grid: Some((self.puzzle, self.cells)) }
    }
}

//! A puzzle, and the earlier one that it repeats.

use sudoku_core::Puzzle;
use sudoku_tasks::Status;

use super::{NUMBER, field_names};
use crate::record::{Align, Column, Drawing, Record, Sink, Value};
use crate::style::OutputStyle;
use crate::text::escape_controls;

/// The record of a puzzle that has been held against those before it.
#[derive(Clone, Copy, Debug)]
pub struct Sifted<'a> {
    /// Its number, from 1.
    pub index: u64,
    /// The name of its input, and the line on which it starts.
    pub place: (&'a str, u64),
    /// The same of the puzzle that it repeats.
    pub repeats: Option<(&'a str, u64)>,
    /// `None` if it cannot be read.
    pub puzzle: Option<&'a Puzzle>,
    /// Why it has no least form.
    pub error: Option<&'a str>,
    /// The time that its least form took.
    pub nanos: u64,
    /// The worker that found that.
    pub worker: usize,
}

impl Sifted<'_> {
    /// [`Status::Valid`] if it has a least form.
    pub fn status(&self) -> Status {
        if self.error.is_some() { Status::Invalid } else { Status::Valid }
    }

    /// Whether it is the first of its form.
    pub fn is_kept(&self) -> bool {
        self.error.is_none() && self.repeats.is_none()
    }

    fn verdict(&self) -> String {
        match (self.error, self.repeats) {
            (Some(_), _) => Status::Invalid.to_string(),
            (_, Some((source, line))) => format!("repeats {}:{line}", escape_controls(source)),
            _ => "kept".to_owned(),
        }
    }
}

impl Record for Sifted<'_> {
    const FIELDS: &'static [&'static str] = field_names!["kept", "repeats_source", "repeats_line"];
    const COLUMNS: &'static [Column] =
        &[NUMBER, Column("puzzle", Align::Left, 81), Column("verdict", Align::Left, 0)];

    fn fields(&self, _: OutputStyle, sink: &mut impl Sink) {
        let values = [
            Value::Integer(self.index),
            Value::Text(self.place.0),
            Value::Integer(self.place.1),
            self.passed_on(),
            Value::Status(self.status()),
            Value::Boolean(self.is_kept()),
            self.repeats.map_or(Value::Null, |(source, _)| Value::Text(source)),
            self.repeats.map_or(Value::Null, |(_, line)| Value::Integer(line)),
            Value::Time(self.nanos),
            Value::Integer(self.worker as u64),
            self.error.map_or(Value::Null, Value::Text),
        ];
        values.into_iter().for_each(|value| sink.put(value));
    }

    fn cells(&self, _: OutputStyle, sink: &mut impl Sink) {
        sink.put(Value::Integer(self.index));
        sink.put(self.passed_on());
        sink.put(Value::Text(&self.verdict()));
    }

    fn words(&self, _: OutputStyle, sink: &mut impl Sink) {
        sink.put(self.puzzle.map_or(Value::Status(Status::Invalid), Value::Puzzle));
    }

    fn passed_on(&self) -> Value<'_> {
        self.puzzle.map_or(Value::Null, Value::Puzzle)
    }

    fn drawing(&self) -> Drawing<'_> {
        let grid = self.puzzle.map(|puzzle| (puzzle, &**puzzle.clues()));
        Drawing { index: self.index, caption: self.verdict(), grid }
    }
}

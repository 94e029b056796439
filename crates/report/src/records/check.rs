//! A puzzle, and the judgement on the solution given for it.

use sudoku_tasks::{Check, Mark, Move, Score, Status, Verdict, first_wrong};

use super::*;

fn given_of<'a>(row: &'a Row<'_, Check>) -> Value<'a> {
    row.finding.mark.given.map_or(Value::Null, |given| Value::Text(given.name()))
}

fn scores_of(columns: &[(String, Mark)]) -> serde_json::Value {
    let each = |(name, mark): &(String, Mark)| {
        let score = serde_json::json!({"given": mark.given.map(Verdict::name), "cells_right": mark.cells_right});
        (if name.is_empty() { "1" } else { name }.to_owned(), score)
    };
    columns.iter().map(each).collect()
}

fn moves_of(moves: &[Move]) -> serde_json::Value {
    let each = |each: &Move| {
        serde_json::json!({
            "row": each.row + 1,
            "column": each.column + 1,
            "digit": each.digit,
            "is_right": each.is_right,
            "technique": each.technique.map(|technique| technique.name()),
        })
    };
    moves.iter().map(each).collect()
}

/// The spare clues, as `r1c2 r3c4`.
fn spare_text(row: &Row<'_, Check>) -> Option<String> {
    let (shape, cells) = (row.puzzle?.shape(), row.finding.spare.as_ref()?);
    Some(Vec::from_iter(cells.iter().map(|&cell| shape.coordinates(cell).to_string())).join(" "))
}

/// The status, unless the given solution or a spare clue is all that is wrong.
fn verdict(row: &Row<'_, Check>) -> &'static str {
    match (row.answer.status, row.finding.mark.given) {
        (Status::Unique, Some(given)) if given != Verdict::Right => given.name(),
        _ if row.finding.is_minimal() == Some(false) => "not-minimal",
        (status, _) => status.name(),
    }
}

impl Record for Row<'_, Check> {
    const FIELDS: &'static [&'static str] = field_names!["solution", "guesses", "given"; "minimal", "spare", "blanks", "cells_right", "scores", "conflict", "spare_rules", "readable", "first_wrong", "moves"];
    const COLUMNS: &'static [Column] = &[NUMBER, STATUS, Column("given solution", Align::Left, 0)];

    fn fields(&self, _: OutputStyle, sink: &mut dyn Sink) {
        first_fields(self, sink);
        [solution_of(self), guesses_of(self), given_of(self)]
            .into_iter()
            .for_each(|own| sink.put(own));
        last_fields(self, sink);
        let spare = spare_text(self);
        sink.put(self.finding.is_minimal().map_or(Value::Null, Value::Boolean));
        sink.put(spare.as_deref().map_or(Value::Null, Value::Text));
        let Score { mark, blanks, columns, moves, .. } = &self.finding;
        sink.put(self.puzzle.map_or(Value::Null, |_| Value::Integer(*blanks)));
        sink.put(mark.given.map_or(Value::Null, |_| Value::Integer(mark.cells_right)));
        let scores = (columns.len() > 1).then(|| scores_of(columns));
        sink.put(scores.as_ref().map_or(Value::Null, Value::Json));
        put_conflict(self.finding.conflict.as_deref(), sink);
        put_list(self.finding.spare_rules.as_deref(), sink);
        sink.put(mark.given.map_or(Value::Null, |_| Value::Boolean(mark.is_readable)));
        let wrong = moves.as_deref().and_then(first_wrong);
        sink.put(wrong.map_or(Value::Null, |at| Value::Integer(at as u64 + 1)));
        sink.put(moves.as_deref().map(moves_of).as_ref().map_or(Value::Null, Value::Json));
    }

    fn cells(&self, _: OutputStyle, sink: &mut dyn Sink) {
        first_cells(self, sink);
        sink.put(given_of(self));
    }

    fn words(&self, _: OutputStyle, sink: &mut dyn Sink) {
        sink.put(Value::Text(verdict(self)));
    }

    fn passed_on(&self) -> Value<'_> {
        puzzle_of(self)
    }

    fn drawing(&self) -> Drawing<'_> {
        clues_under(self, verdict(self))
    }
}

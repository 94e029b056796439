//! How many solutions a puzzle has, or those solutions one by one.

use sudoku_tasks::{Count, Status};

use super::*;
use crate::units;

/// The count as `name` words it, and whether that is all; `None` for an invalid puzzle.
fn count_text(row: &Row<'_, Count>, name: impl Fn(u64) -> String) -> Option<String> {
    let answer = &*row.answer;
    let bound = match answer.status {
        Status::Conditional => "at most ",
        _ if answer.is_exact => "",
        _ => "at least ",
    };
    (answer.status != Status::Invalid).then(|| format!("{bound}{}", name(answer.solutions)))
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

    fn fields(&self, _: OutputStyle, sink: &mut dyn Sink) {
        let answer = &*self.answer;
        let own = match answer.status {
            Status::Invalid => [Value::Null, Value::Null, Value::Integer(0)],
            _ => [
                Value::Integer(answer.solutions),
                Value::Boolean(answer.is_exact),
                guesses_of(self),
            ],
        };
        first_fields(self, sink);
        own.into_iter().for_each(|value| sink.put(value));
        last_fields(self, sink);
    }

    fn cells(&self, _: OutputStyle, sink: &mut dyn Sink) {
        first_cells(self, sink);
        sink.put(count_text(self, units::count).as_deref().map_or(Value::Null, Value::Text));
        sink.put(Value::Text(&units::count(self.answer.guesses)));
        sink.put(time_of(self));
    }

    fn words(&self, _: OutputStyle, sink: &mut dyn Sink) {
        let is_known = !matches!(self.answer.status, Status::Timeout | Status::Conditional);
        let count = count_text(self, |count| count.to_string()).filter(|_| is_known);
        sink.put(count.as_deref().map_or(status_of(self), Value::Text));
    }

    fn passed_on(&self) -> Value<'_> {
        puzzle_of(self)
    }

    fn drawing(&self) -> Drawing<'_> {
        let count = count_text(self, |count| units::plural(count, "solution"));
        clues_under(self, count.as_deref().unwrap_or(Status::Invalid.name()))
    }
}

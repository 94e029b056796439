//! How many solutions a puzzle has, or those solutions one by one.

use sudoku_tasks::{Count, Estimate, Status};

use super::*;
use crate::units;

/// To two figures, since an estimate has no more.
fn rounded(count: f64) -> String {
    let text = format!("{count:.1e}");
    if count < 1e6 {
        text.parse::<f64>().map_or(text, |count| count.round().to_string())
    } else {
        text
    }
}

/// The count as `name` words it, and whether that is all; `None` for an invalid puzzle.
fn count_text(row: &Row<'_, Count>, name: impl Fn(u64) -> String) -> Option<String> {
    let answer = &*row.answer;
    if let Some(Estimate { solutions, range: [low, high], .. }) =
        row.finding.filter(|_| !answer.is_exact)
    {
        return Some(format!(
            "about {} ({} to {})",
            rounded(solutions),
            rounded(low),
            rounded(high)
        ));
    }
    let bound = match answer.status {
        Status::Conditional => "at most ",
        _ if answer.is_exact => "",
        _ => "at least ",
    };
    (answer.status != Status::Invalid).then(|| format!("{bound}{}", name(answer.solutions)))
}

impl Record for Row<'_, Count> {
    const FIELDS: &'static [&'static str] =
        field_names!["count", "exact", "guesses"; "estimate", "estimate_range"];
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
        sink.put(self.finding.map_or(Value::Null, |estimate| Value::Number(estimate.solutions)));
        let range = self.finding.map(|estimate| serde_json::json!(estimate.range));
        sink.put(range.as_ref().map_or(Value::Null, Value::Json));
    }

    fn cells(&self, _: OutputStyle, sink: &mut dyn Sink) {
        first_cells(self, sink);
        sink.put(count_text(self, units::count).as_deref().map_or(Value::Null, Value::Text));
        sink.put(Value::Text(&units::count(self.answer.guesses)));
        sink.put(time_of(self));
    }

    fn words(&self, _: OutputStyle, sink: &mut dyn Sink) {
        let is_known = self.finding.is_some()
            || !matches!(self.answer.status, Status::Timeout | Status::Conditional);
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

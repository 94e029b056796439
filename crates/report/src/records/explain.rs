//! A puzzle and its steps.

use sudoku_kit::Status;
use sudoku_kit::pipeline::Explain;

use super::{Row, field_names};
use crate::record::{Column, Drawing, Record, Sink, Value};
use crate::steps::WIDTH;
use crate::style::{Detail, OutputStyle};
use crate::text::wrap;
use crate::{candidates, steps};

impl Row<'_, Explain> {
    fn remark(&self) -> Option<&'static str> {
        let is_full = self.answered.puzzle.is_some_and(|puzzle| !puzzle.clues().contains(&0));
        match (self.answered.answer.status, &self.answered.finding.steps[..]) {
            (Status::Multiple, _) => Some(
                "This has more than one solution, so no step relies on uniqueness, and guesses \
                 lead to just one.",
            ),
            (Status::Unsolvable, _) => {
                Some("This position has no solution: some digit or pencil mark in it is wrong.")
            }
            (Status::Unique, []) if is_full => Some("The grid is full and right."),
            (Status::Unique, []) => Some("No such step is available here."),
            _ => None,
        }
    }

    /// What follows the steps.
    fn afterword(&self, style: OutputStyle) -> Option<String> {
        let places_nothing =
            matches!(&self.answered.finding.steps[..], [only] if only.placements.is_empty());
        self.tip.filter(|_| places_nothing && style.detail == Detail::Step).map(str::to_owned)
    }
}

impl Record for Row<'_, Explain> {
    const FIELDS: &'static [&'static str] = field_names!["steps"];
    const COLUMNS: &'static [Column] = &[];

    fn fields(&self, style: OutputStyle, sink: &mut impl Sink) {
        let each = |step| Some(steps::to_json(self.answered.puzzle?, step, style.detail));
        self.first_fields(sink);
        sink.put(Value::Json(&self.answered.finding.steps.iter().filter_map(each).collect()));
        self.last_fields(sink);
    }

    fn cells(&self, _: &mut impl Sink) {}

    fn words(&self, style: OutputStyle, sink: &mut impl Sink) {
        match &self.answered.finding.steps[..] {
            [] if self.answered.answer.status.has_solution() => sink.put(Value::Text("none")),
            [] => sink.put(self.status()),
            found => {
                let told = found.iter().map(|step| steps::sentences(step, style.detail));
                sink.put(Value::Text(&Vec::from_iter(told).join(" | ")));
            }
        }
    }

    fn passed_on(&self) -> Value<'_> {
        self.puzzle()
    }

    fn drawing(&self) -> Drawing<'_> {
        self.clues_under(self.answered.answer.status)
    }

    fn prose(&self, style: OutputStyle) -> Option<String> {
        let (found, status) = (self.answered.finding, self.answered.answer.status);
        let is_drawn = style.grids && style.detail == Detail::Step && !found.steps.is_empty();
        let key = if is_drawn { format!("; {}", candidates::KEY) } else { String::new() };
        let mut text = format!("Puzzle {}: {status}{key}\n", self.answered.index);
        text.extend(self.remark().map(|remark| format!("{remark}\n")));
        let mut number = 0;
        found.replay(|position, step| {
            number += 1;
            text.extend([&steps::paragraph(number, step, style.detail), "\n"]);
            if let Some(puzzle) = self.answered.puzzle.filter(|_| is_drawn) {
                text.extend([&candidates::draw(puzzle, position, step, style.colour), "\n"]);
            }
        });
        text.extend(self.afterword(style).map(|words| wrap(&words, WIDTH, "") + "\n"));
        Some(text)
    }
}

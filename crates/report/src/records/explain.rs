//! A puzzle and its steps.

use sudoku_language::phrase::joined;
use sudoku_language::{Language, phrase};
use sudoku_print::escape;
use sudoku_tasks::{Explain, Status, Steps};

use super::{Row, field_names};
use crate::record::{Column, Drawing, Record, Sink, Value};
use crate::steps::WIDTH;
use crate::style::{Detail, OutputStyle};
use crate::text::wrap;
use crate::{candidates, picture, steps};

/// How many steps of a survey a person is shown, unless the simplest kind alone has more.
const MOST_SURVEYED: usize = 12;

impl Row<'_, Explain> {
    fn heading(&self, language: Language) -> String {
        let (number, status) = (self.answered.index as usize, self.answered.answer.status.name());
        language.say(&phrase!("puzzle-heading", number, status))
    }

    fn remark(&self, language: Language) -> Option<String> {
        let is_full = self.answered.puzzle.is_some_and(|puzzle| !puzzle.clues().contains(&0));
        Some(language.words(
            match (self.answered.answer.status, &self.answered.finding.steps[..]) {
                (Status::Multiple, _) => "several-solutions",
                (Status::Unsolvable, _) => "position-unsolvable",
                (Status::Unique, []) if is_full => "grid-full",
                (Status::Unique, []) => "no-such-step",
                _ => return None,
            },
        ))
    }

    /// How many of the steps a person is shown. A survey ends with a whole kind.
    fn shown(&self) -> usize {
        let Steps { steps, is_survey, .. } = self.answered.finding;
        let kinds = steps.chunk_by(|a, b| a.technique == b.technique).map(<[_]>::len);
        let mut ends = kinds.scan(0, |end, kind| {
            *end += kind;
            Some(*end)
        });
        match ends.next().filter(|_| *is_survey) {
            Some(first) => ends.take_while(|&end| end <= MOST_SURVEYED).last().unwrap_or(first),
            None => steps.len(),
        }
    }

    /// What follows the steps.
    fn afterword(&self, style: OutputStyle) -> Option<String> {
        let (found, tip) = (self.answered.finding, self.tip.unwrap_or_default());
        match (&found.steps[..], &found.steps[self.shown()..]) {
            ([only], _)
                if only.placements.is_empty()
                    && !found.is_survey
                    && style.detail == Detail::Step =>
            {
                self.tip.map(str::to_owned)
            }
            (_, []) => None,
            (_, rest) => {
                let (count, kinds) = (rest.len(), rest.chunk_by(|a, b| a.technique == b.technique));
                let kinds = joined(
                    kinds.map(|kind| format!("{} {}", kind.len(), kind[0].technique.name())),
                    ", ",
                );
                let more = match style.detail {
                    Detail::Where => phrase!("more-steps", count),
                    _ => phrase!("more-kinds", count, kinds),
                };
                Some(format!("{} {tip}", style.language.say(&more)))
            }
        }
    }
}

impl Record for Row<'_, Explain> {
    const FIELDS: &'static [&'static str] = field_names!["steps"];
    const COLUMNS: &'static [Column] = &[];
    const HAS_PICTURES: bool = true;

    fn fields(&self, style: OutputStyle, sink: &mut impl Sink) {
        let each = |step| Some(steps::to_json(self.answered.puzzle?, step, style));
        self.first_fields(sink);
        sink.put(Value::Json(&self.answered.finding.steps.iter().filter_map(each).collect()));
        self.last_fields(sink);
    }

    fn cells(&self, _: OutputStyle, _: &mut impl Sink) {}

    fn words(&self, style: OutputStyle, sink: &mut impl Sink) {
        match &self.answered.finding.steps[..] {
            [] if self.answered.answer.status.has_solution() => sink.put(Value::Text("none")),
            [] => sink.put(self.status()),
            found => {
                let told = found.iter().map(|step| steps::sentences(step, style));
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
        let found = self.answered.finding;
        let is_drawn = style.grids && style.detail == Detail::Step && !found.steps.is_empty();
        let key = if is_drawn {
            format!("; {}", style.language.words("grid-key"))
        } else {
            String::new()
        };
        let mut text = format!("{}{key}\n", self.heading(style.language));
        text.extend(self.remark(style.language).map(|remark| format!("{remark}\n")));
        let mut number = 0;
        found.replay(self.shown(), |position, step| {
            number += 1;
            text.extend([&steps::paragraph(number, step, style), "\n"]);
            if let Some(puzzle) = self.answered.puzzle.filter(|_| is_drawn) {
                text.extend([&candidates::draw(puzzle, position, step, style.colour), "\n"]);
            }
        });
        text.extend(self.afterword(style).map(|words| wrap(&words, WIDTH, "") + "\n"));
        Some(text)
    }

    fn article(&self, style: OutputStyle) -> String {
        let paragraph = |words: &str| format!("<p>{}</p>\n", escape(words));
        let mut html = format!("<h2>{}</h2>\n", escape(&self.heading(style.language)));
        html.extend(
            self.remark(style.language).as_deref().into_iter().chain(self.error).map(paragraph),
        );
        let mut numbers = 1..;
        self.answered.finding.replay(self.shown(), |position, step| {
            let numbered = numbers.next().zip(self.answered.puzzle);
            html.extend(
                numbered.map(|(number, puzzle)| {
                    picture::section(number, puzzle, position, step, style)
                }),
            );
        });
        html.extend(self.afterword(style).as_deref().map(paragraph));
        html
    }
}

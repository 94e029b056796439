//! A puzzle and its steps.

use sudoku_language::phrase::{joined, or};
use sudoku_language::{Language, phrase};
use sudoku_print::{escape, rule_sentences};
use sudoku_tasks::{Explain, Scope, Status, Steps};

use super::*;
use crate::steps::WIDTH;
use crate::style::Detail;
use crate::text::wrap;
use crate::{candidates, picture, steps};

/// How many steps of a survey a person is shown, unless the simplest kind alone has more.
const MOST_SURVEYED: usize = 12;

fn heading_of(row: &Row<'_, Explain>, language: Language) -> String {
    let (number, status) = (row.index as usize, row.answer.status.name());
    language.say(&phrase!("puzzle-heading", number, status))
}

fn remark_on(row: &Row<'_, Explain>, language: Language) -> Option<String> {
    if let cells @ [_, ..] = &row.finding.mistakes[..] {
        return Some(
            language.say(&phrase!("hint-mistakes", cells = joined(cells.iter().copied(), ", "))),
        );
    }
    if let Some(conflict) = row.finding.conflict.as_ref().filter(|each| !each.parts.is_empty()) {
        let (count, parts) = (conflict.parts.len(), &conflict.parts);
        let culprits = (!conflict.culprits.is_empty())
            .then(|| phrase!("position-culprits", parts = or(&conflict.culprits)));
        return Some(language.say(&joined(
            [phrase!("position-conflict", count, parts)].into_iter().chain(culprits),
            " ",
        )));
    }
    let is_full = row.puzzle.is_some_and(|puzzle| !puzzle.clues().contains(&0));
    Some(language.words(match (row.answer.status, &row.finding.steps[..]) {
        (Status::Multiple, _) => "several-solutions",
        (Status::Conditional, _) => "conditional",
        (Status::Unsolvable, _) => "position-unsolvable",
        (Status::Unique, []) if is_full => "grid-full",
        (Status::Unique, []) => "no-such-step",
        _ => return None,
    }))
}

/// How many of the steps a person is shown. A survey ends with a whole kind.
fn shown(row: &Row<'_, Explain>) -> usize {
    let Steps { steps, is_survey, .. } = &row.finding;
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
fn afterword(row: &Row<'_, Explain>, style: OutputStyle) -> Option<String> {
    let (found, language) = (&row.finding, style.language);
    match (&found.steps[..], &found.steps[shown(row)..]) {
        ([only], _) if row.task.scope == Scope::Next => {
            let wants_more = only.placements.is_empty() && style.detail == Detail::Step;
            wants_more.then(|| language.words("tip-digit"))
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
            Some(format!("{} {}", language.say(&more), language.words("tip-kinds")))
        }
    }
}

impl Record for Row<'_, Explain> {
    const FIELDS: &'static [&'static str] = field_names!["steps"; "conflict"];
    const COLUMNS: &'static [Column] = &[];
    const HAS_PICTURES: bool = true;

    fn fields(&self, style: OutputStyle, sink: &mut dyn Sink) {
        let each = |step| Some(steps::to_json(self.puzzle?, step, style));
        first_fields(self, sink);
        sink.put(Value::Json(&self.finding.steps.iter().filter_map(each).collect()));
        last_fields(self, sink);
        put_conflict(self.finding.conflict.as_ref(), sink);
    }

    fn cells(&self, _: OutputStyle, _: &mut dyn Sink) {}

    fn words(&self, style: OutputStyle, sink: &mut dyn Sink) {
        match &self.finding.steps[..] {
            [] if self.answer.status.has_solution() => sink.put(Value::Text("none")),
            [] => sink.put(status_of(self)),
            found => {
                let told = found.iter().map(|step| steps::sentences(step, style));
                sink.put(Value::Text(&Vec::from_iter(told).join(" | ")));
            }
        }
    }

    fn passed_on(&self) -> Value<'_> {
        puzzle_of(self)
    }

    fn drawing(&self) -> Drawing<'_> {
        clues_under(self, self.answer.status)
    }

    fn prose(&self, style: OutputStyle) -> Option<String> {
        let found = &self.finding;
        let is_drawn = style.grids && style.detail == Detail::Step && !found.steps.is_empty();
        let key = if is_drawn {
            format!("; {}", style.language.words("grid-key"))
        } else {
            String::new()
        };
        let mut text = format!("{}{key}\n", heading_of(self, style.language));
        text.extend(remark_on(self, style.language).map(|remark| wrap(&remark, WIDTH, "") + "\n"));
        let mut number = 0;
        found.replay(shown(self), |position, step| {
            number += 1;
            text.extend([&steps::paragraph(number, step, style), "\n"]);
            if let Some(puzzle) = self.puzzle.filter(|_| is_drawn) {
                text.extend([&candidates::draw(puzzle, position, step, style.colour), "\n"]);
            }
        });
        text.extend(afterword(self, style).map(|words| wrap(&words, WIDTH, "") + "\n"));
        Some(text)
    }

    fn article(&self, style: OutputStyle) -> String {
        let paragraph = |words: &str| format!("<p>{}</p>\n", escape(words));
        let mut html = format!("<h2>{}</h2>\n", escape(&heading_of(self, style.language)));
        html.extend(
            remark_on(self, style.language)
                .as_deref()
                .into_iter()
                .chain(self.error.as_deref())
                .map(paragraph),
        );
        let rules =
            self.puzzle.into_iter().flat_map(|puzzle| rule_sentences(puzzle, style.language));
        html.extend(rules.map(|rule| paragraph(&rule)));
        if shown(self) > 1 && style.detail != Detail::Where {
            html +=
                &picture::contents(self.index, &self.finding.steps[..shown(self)], style.language);
        }
        let mut numbers = 1..;
        self.finding.replay(shown(self), |position, step| {
            let numbered = numbers.next().zip(self.puzzle);
            html.extend(numbered.map(|(number, puzzle)| {
                picture::section((self.index, number), puzzle, position, step, style)
            }));
        });
        html.extend(afterword(self, style).as_deref().map(paragraph));
        html
    }
}

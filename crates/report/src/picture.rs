//! Steps on a page: a list of them, and a section for each with its picture and its words.

use sudoku_core::Puzzle;
use sudoku_language::{Language, phrase};
use sudoku_logic::reason::Line;
use sudoku_logic::{Level, Step, Study};
use sudoku_print::{Item, Reveal, escape, step_figure};

use crate::steps;
use crate::style::{Detail, OutputStyle};

/// A link to each step's section. Those beyond the easy ones stand out, and name their level.
pub fn contents(puzzle_number: u64, steps: &[Step], language: Language) -> String {
    let link = |(step, number): (&Step, usize)| {
        let (title, level) = (escape(&step.title(language)), step.technique.level());
        let words = match level {
            Level::Easy => title,
            _ => format!("<b>{title}</b>, {}", escape(&language.say(&level))),
        };
        format!("<li><a href=\"#step-{puzzle_number}-{number}\">{words}</a></li>\n")
    };
    format!("<ol class=\"steps\">\n{}</ol>\n", String::from_iter(steps.iter().zip(1..).map(link)))
}

/// `position` is that before the step. The picture gives away no more than the style does.
pub fn section(
    (puzzle_number, number): (u64, usize),
    puzzle: &Puzzle,
    position: &Study,
    step: &Step,
    style: OutputStyle,
) -> String {
    let (heading, lines, reveal) = match style.detail {
        Detail::Step => (step.title(style.language), step.lines(), Reveal::Step),
        Detail::Where => (steps::sentences(step, style), Vec::new(), Reveal::Place),
        Detail::Technique => (step.title(style.language), Vec::new(), Reveal::Nothing),
    };
    let paragraph = |Line { depth, words }| match depth {
        0 => format!("<p>{}</p>\n", escape(&style.language.say(&words))),
        _ => format!("<p style=\"--depth: {depth}\">{}</p>\n", escape(&style.language.say(&words))),
    };
    let caption = style.language.say(&phrase!("grid-at", number));
    let picture = Item::of_position(puzzle, position)
        .map(|item| step_figure(&Item { caption, ..item }, step, reveal))
        .unwrap_or_default();
    let (heading, words) = (escape(&heading), String::from_iter(lines.into_iter().map(paragraph)));
    format!(
        "<section id=\"step-{puzzle_number}-{number}\" tabindex=\"-1\">{picture}\n<div><h3>{number}. {heading}</h3>\n{words}</div></section>\n"
    )
}

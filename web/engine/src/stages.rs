//! A step, given away a little at a time.

use serde::Serialize;
use sudoku_language::{Language, phrase};
use sudoku_logic::Step;
use sudoku_print::{Item, Reveal, step_figure};
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct Stage {
    pub heading: String,
    pub lines: Vec<Paragraph>,
    /// An SVG, of the same size as the board's backdrop.
    pub picture: String,
    /// A cell to bring into sight.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct Paragraph {
    /// How far the argument has branched.
    depth: usize,
    text: String,
}

/// Nothing, then where to look, then the technique, then the whole step.
pub fn stages(position: &Item, step: &Step, language: Language) -> Vec<Stage> {
    let look = language.say(&phrase!("look-at", place = step.focus));
    let title = language.say(&step.technique);
    let argument = step.lines().into_iter().map(|line| (line.depth, language.say(&line.words)));
    let stages = [
        (String::new(), Vec::new(), Reveal::Nothing),
        (look.clone(), Vec::new(), Reveal::Place),
        (title.clone(), vec![(0, look)], Reveal::Place),
        (title, argument.collect(), Reveal::Step),
    ];
    let stage = |(heading, lines, reveal): (_, Vec<_>, _)| Stage {
        heading,
        lines: lines.into_iter().map(|(depth, text)| Paragraph { depth, text }).collect(),
        picture: step_figure(position, step, reveal),
        cell: match reveal {
            Reveal::Nothing => None,
            Reveal::Place => step.pattern.first(),
            Reveal::Step => step.placements.first().or(step.eliminations.first()),
        }
        .map(|candidate| candidate.cell),
    };
    stages.map(stage).into()
}

//! Steps as text and as JSON.

use serde_json::{Value, json};
use sudoku_core::Puzzle;
use sudoku_deduction::{Candidate, Step, Study};

use super::draw;
use super::terminal::wrap;

const WIDTH: usize = 100;
pub const KEY: &str = "(1) the pattern, [1] placed, x1 removed";

pub fn title(step: &Step) -> String {
    step.rating.map_or_else(
        || step.technique.to_string(),
        |rating| format!("{} ({rating})", step.technique),
    )
}

/// A numbered paragraph.
pub fn paragraph(number: usize, text: &str) -> String {
    // Each branch of a forcing chain starts a line.
    let pieces = text.split(". (").enumerate();
    let lines = pieces.map(|(at, piece)| {
        if at == 0 { format!("{number:>3}. {piece}") } else { format!("     ({piece}") }
    });
    Vec::from_iter(lines.map(|line| wrap(&line, WIDTH - 1, "     "))).join(".\n")
}

pub fn to_json(puzzle: &Puzzle, step: &Step) -> Value {
    let list = |candidates: &[Candidate]| -> Value {
        let each = |candidate: &Candidate| {
            let (row, column) = puzzle.shape().position(candidate.cell);
            json!({"row": row + 1, "column": column + 1, "digit": candidate.digit})
        };
        candidates.iter().map(each).collect()
    };
    json!({
        "technique": step.technique.name(),
        "rating": step.rating.map(|rating| rating.value()),
        "text": step.text,
        "where": step.place,
        "pattern": list(&step.pattern),
        "placements": list(&step.placements),
        "eliminations": list(&step.eliminations),
    })
}

/// The candidates before `step`, marked as [`KEY`] says.
pub fn candidate_grid(puzzle: &Puzzle, study: &Study, step: &Step, colour: bool) -> String {
    let symbols = puzzle.symbols();
    let between =
        if symbols.characters().is_none() && puzzle.shape().size() > 9 { "," } else { "" };
    let label = |(cell, &value): (usize, &u8)| {
        let group = |list: &[Candidate], digit| list.contains(&Candidate { cell, digit });
        let kind = |digit| {
            [&step.placements, &step.eliminations, &step.pattern]
                .iter()
                .position(|list| group(list, digit))
        };
        let names = |wanted| {
            Vec::from_iter(
                study
                    .candidates(cell)
                    .filter(|&digit| kind(digit) == wanted)
                    .map(|digit| symbols.name(digit)),
            )
            .join(between)
        };
        let marked = [(None, "", ""), (Some(2), "(", ")"), (Some(0), "[", "]"), (Some(1), "x", "")];
        let text = marked.map(|(kind, open, close)| {
            Some(names(kind))
                .filter(|names| !names.is_empty())
                .map(|names| format!("{open}{names}{close}"))
        });
        if value == 0 { text.into_iter().flatten().collect() } else { symbols.name(value) }
    };
    let grid =
        draw::framed(puzzle.shape(), &Vec::from_iter(study.values().iter().enumerate().map(label)));
    if colour { coloured(&grid) } else { grid }
}

fn coloured(grid: &str) -> String {
    use clap::builder::styling::{AnsiColor, Reset};
    let paint = |character: char| match character {
        '(' => format!("{}(", AnsiColor::Cyan.on_default().bold()),
        '[' => format!("{}[", AnsiColor::Green.on_default().bold()),
        'x' => format!("{}x", AnsiColor::Red.on_default().bold()),
        _ => character.to_string(),
    };
    let word = |word: &str| {
        if word.contains(['(', '[', 'x']) {
            word.chars().map(paint).collect::<String>() + &Reset.to_string()
        } else {
            word.to_owned()
        }
    };
    Vec::from_iter(grid.split(' ').map(word)).join(" ")
}

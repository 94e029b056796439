//! Draws the candidates of a position, with a step marked on them.

use anstyle::{AnsiColor, Reset};
use sudoku_core::Puzzle;
use sudoku_logic::{Candidate, Step, Study};

use crate::draw::{self, Label};

/// The part that a candidate has in a step.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Bystander,
    Pattern,
    Placed,
    Removed,
}

/// Each role in the order shown, with the signs round its digits and its colour.
const MARKS: [(Role, &str, &str, Option<AnsiColor>); 4] = [
    (Role::Bystander, "", "", None),
    (Role::Pattern, "(", ")", Some(AnsiColor::Cyan)),
    (Role::Placed, "[", "]", Some(AnsiColor::Green)),
    (Role::Removed, "{-", "}", Some(AnsiColor::Red)),
];

fn role(step: &Step, candidate: Candidate) -> Role {
    match () {
        () if step.placements.contains(&candidate) => Role::Placed,
        () if step.eliminations.contains(&candidate) => Role::Removed,
        () if step.pattern.contains(&candidate) => Role::Pattern,
        () => Role::Bystander,
    }
}

/// The candidates before `step`, marked as the message `grid-key` says.
pub fn draw(puzzle: &Puzzle, position: &Study, step: &Step, colour: bool) -> String {
    let symbols = puzzle.symbols();
    let is_spaced = symbols.characters().is_none() && puzzle.shape().size() > 9;
    let blockers = step.argument.blockers();
    let label = |(cell, &value): (usize, &u8)| {
        if value != 0 {
            let is_blocker =
                blockers.iter().any(|clue| clue.cell == puzzle.shape().coordinates(cell));
            let name = symbols.name(value);
            return Label::new(if is_blocker { format!("<{name}>") } else { name });
        }
        let (mut label, mut is_coloured) = (Label::default(), false);
        for (wanted, open, close, hue) in MARKS {
            let has_role = |&digit: &u8| role(step, Candidate { cell, digit }) == wanted;
            let names = Vec::from_iter(
                position.candidates(cell).filter(has_role).map(|digit| symbols.name(digit)),
            );
            if names.is_empty() {
                continue;
            }
            if let Some(hue) = hue.filter(|_| colour) {
                label.text += &hue.on_default().bold().to_string();
                is_coloured = true;
            }
            let group = format!("{open}{}{close}", names.join(if is_spaced { "," } else { "" }));
            label.width += group.chars().count();
            label.text += &group;
        }
        label.text.extend(is_coloured.then(|| Reset.to_string()));
        label
    };
    draw::with_headings(
        puzzle.shape(),
        &Vec::from_iter(position.values().iter().enumerate().map(label)),
    )
}

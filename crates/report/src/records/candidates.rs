//! A puzzle's true candidates.

use serde_json::json;
use sudoku_core::{Digits, Puzzle};
use sudoku_logic::Candidate;
use sudoku_tasks::{Candidates, TrueCandidates};

use super::*;
use crate::draw::{self, Label};
use crate::steps::WIDTH;
use crate::text::wrap;
use crate::units;

/// Commas part the symbols only if some are numbers above 9.
fn symbols(puzzle: &Puzzle, digits: Digits) -> String {
    let is_spaced = puzzle.symbols().characters().is_none() && puzzle.shape().size() > 9;
    Vec::from_iter(digits.map(|digit| puzzle.symbols().name(digit))).join(if is_spaced {
        ","
    } else {
        ""
    })
}

fn found<'a>(row: &'a Row<'_, Candidates>) -> Option<(&'a Puzzle, &'a TrueCandidates)> {
    row.puzzle.zip(row.finding.as_ref())
}

/// The same, unless there is no solution.
fn shown<'a>(row: &'a Row<'_, Candidates>) -> Option<(&'a Puzzle, &'a TrueCandidates)> {
    found(row).filter(|(_, found)| count(&found.cells) + count(&found.open) > 0)
}

fn count(cells: &[Digits]) -> u64 {
    cells.iter().map(|digits| digits.len() as u64).sum()
}

/// Each cell's candidates, and then in brackets those that are still open.
fn marks(puzzle: &Puzzle, found: &TrueCandidates) -> Vec<String> {
    let each = |(&seen, &open): (&Digits, &Digits)| match open {
        Digits::NONE => symbols(puzzle, seen),
        _ => format!("{}({})", symbols(puzzle, seen), symbols(puzzle, open)),
    };
    found.cells.iter().zip(&found.open).map(each).collect()
}

fn clue_words(puzzle: &Puzzle, clues: &[Candidate]) -> String {
    let word = |clue: &Candidate| {
        format!("{}={}", puzzle.shape().coordinates(clue.cell), puzzle.symbols().name(clue.digit))
    };
    if clues.is_empty() {
        "none".to_owned()
    } else {
        Vec::from_iter(clues.iter().map(word)).join(" ")
    }
}

impl Record for Row<'_, Candidates> {
    const FIELDS: &'static [&'static str] =
        field_names!["candidates", "open", "proper_with", "guesses"];
    const COLUMNS: &'static [Column] = &[];

    fn fields(&self, _: OutputStyle, sink: &mut dyn Sink) {
        let list = |puzzle, cells: &[Digits]| {
            cells.iter().map(|&digits| symbols(puzzle, digits)).collect::<serde_json::Value>()
        };
        let clue = |puzzle: &Puzzle, &Candidate { cell, digit }: &Candidate| {
            let (row, column) = puzzle.shape().position(cell);
            json!({"row": row + 1, "column": column + 1, "digit": digit})
        };
        let own = [
            found(self).map(|(puzzle, found)| list(puzzle, &found.cells)),
            found(self)
                .filter(|(_, found)| count(&found.open) > 0)
                .map(|(puzzle, found)| list(puzzle, &found.open)),
            found(self).and_then(|(puzzle, found)| {
                Some(found.proper_with.as_ref()?.iter().map(|each| clue(puzzle, each)).collect())
            }),
        ];
        first_fields(self, sink);
        own.iter().for_each(|json| sink.put(json.as_ref().map_or(Value::Null, Value::Json)));
        sink.put(guesses_of(self));
        last_fields(self, sink);
    }

    fn cells(&self, _: OutputStyle, _: &mut dyn Sink) {}

    fn words(&self, _: OutputStyle, sink: &mut dyn Sink) {
        let Some((puzzle, found)) = shown(self) else { return sink.put(status_of(self)) };
        sink.put(Value::Text(&marks(puzzle, found).join(" ")));
        if let Some(clues) = &found.proper_with {
            sink.put(Value::Text(&format!("# {}", clue_words(puzzle, clues))));
        }
    }

    fn passed_on(&self) -> Value<'_> {
        puzzle_of(self)
    }

    fn drawing(&self) -> Drawing<'_> {
        clues_under(self, self.answer.status)
    }

    fn prose(&self, _: OutputStyle) -> Option<String> {
        let mut text = format!("# {}: {}", self.index, self.answer.status);
        let Some((puzzle, found)) = shown(self) else { return Some(text + "\n") };
        text += &match count(&found.open) {
            0 => format!(
                ", {}",
                units::plural(
                    found.cells.iter().filter(|digits| digits.len() > 1).count() as u64,
                    "undecided cell"
                )
            ),
            open => format!(", {} in brackets still open", units::plural(open, "candidate")),
        };
        let labels = Vec::from_iter(marks(puzzle, found).into_iter().map(Label::new));
        text.extend(["\n", &draw::framed(puzzle.shape(), &labels)]);
        if let Some(clues) = &found.proper_with {
            let words = wrap(
                &format!("clues that would leave one solution: {}", clue_words(puzzle, clues)),
                WIDTH,
                "",
            );
            text.extend(words.lines().map(|line| format!("# {line}\n")));
        }
        Some(text)
    }
}

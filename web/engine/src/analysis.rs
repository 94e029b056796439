//! The answers to a setter's questions. The `line` gives the shape and the rules of the `clues`.

use std::time::Duration;

use serde::Serialize;
use sudoku_core::read::Credits;
use sudoku_core::{Coordinates, Puzzle};
use sudoku_game::{Part, parts_of};
use sudoku_language::phrase::{Phrase, and, joined, or};
use sudoku_language::{Language, phrase};
use sudoku_report::sudokupad_link;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::enter::entered;
use crate::setting::cells_of;
use crate::words::language;
use crate::{Result, options};

/// The limit for each answer that comes after a change.
const TIMEOUT: Duration = Duration::from_secs(10);

/// Some clues and parts, and what is to be said of them.
#[derive(Default, Serialize, Tsify)]
pub struct Finding {
    text: String,
    cells: Vec<usize>,
    /// The words of the parts.
    parts: Vec<String>,
}

impl Finding {
    /// Takes in a clue, such as `r1c1=5`, or the word of a rule. Returns its name.
    fn add(&mut self, word: &str, puzzle: &Puzzle, language: Language) -> String {
        let Ok(rule) = word.parse::<Part>() else {
            let cell = word.split('=').next().and_then(Coordinates::named);
            self.cells.extend(cell.and_then(|cell| puzzle.shape().cell_of(cell)));
            return word.to_owned();
        };
        // The solver knows the regions of an unfinished jigsaw as rules.
        let (region, parts) = (Part::Region(rule.cells().to_vec()), parts_of(puzzle));
        let part = if parts.contains(&rule) { rule } else { region };
        self.cells.extend(cells_of(&part, puzzle));
        self.parts.push(part.to_string());
        part.describe(language)
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Candidates {
    cells: Vec<Vec<u8>>,
    /// Whether time ran out, so that some of them may be in no solution.
    is_unsure: bool,
}

/// `None` if a rule was not read.
#[wasm_bindgen]
pub fn candidates(line: &str, clues: &[u8]) -> Result<Option<Ts<Candidates>>> {
    let Ok(found) = options().with_timeout(TIMEOUT).candidates(&entered(line, clues)?) else {
        return Ok(None);
    };
    let cells = found.cells.iter().zip(&found.open).map(|(&seen, &open)| (seen | open).collect());
    let is_unsure = found.open.iter().any(|open| !open.is_empty());
    Ok(Some(Candidates { cells: cells.collect(), is_unsure }.into_ts()?))
}

/// The number of solutions or its estimate, in words; `None` if neither is found in time.
#[wasm_bindgen]
pub fn count(line: &str, clues: &[u8], code: &str) -> Result<Option<String>> {
    let estimate = options().with_timeout(TIMEOUT).estimate(&entered(line, clues)?, 1);
    Ok(estimate.ok().map(|estimate| {
        let [low, high] = estimate.range.map(rounded);
        language(code).say(&if estimate.range[0] == estimate.range[1] {
            phrase!("entry-several", count = estimate.solutions as usize)
        } else {
            phrase!("estimate", count = rounded(estimate.solutions), low, high)
        })
    }))
}

/// To two figures, as `3100` or `3.1×10¹²`.
fn rounded(count: f64) -> Phrase {
    let text = format!("{count:.1e}");
    let (figures, power) = text.split_once('e').unwrap_or((&text, "0"));
    if count < 1e5 {
        return Phrase::Text(format!("{:.0}", text.parse().unwrap_or(count)));
    }
    let raised = power.bytes().filter_map(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth((digit - b'0').into()));
    phrase!("power", whole = figures[..1], tenths = figures[2..], power = String::from_iter(raised))
}

/// A few clues and parts that cannot all hold.
#[wasm_bindgen]
pub fn conflict(line: &str, clues: &[u8], code: &str) -> Result<Option<Ts<Finding>>> {
    let (puzzle, language, mut found) = (entered(line, clues)?, language(code), Finding::default());
    let Ok(Some(conflict)) = options().with_timeout(TIMEOUT).conflict(&puzzle) else {
        return Ok(None);
    };
    let parts = and(conflict.parts.iter().map(|word| found.add(word, &puzzle, language)));
    let name = |word: &String| Finding::default().add(word, &puzzle, language);
    let culprits = or(conflict.culprits.iter().map(name));
    let sentences = [
        Some(if conflict.parts.is_empty() {
            phrase!("conflict-shape")
        } else {
            phrase!("conflict", parts)
        }),
        (!conflict.is_minimal).then(|| phrase!("conflict-loose")),
        (!conflict.culprits.is_empty()).then(|| phrase!("conflict-culprits", culprits)),
    ];
    found.text = language.say(&joined(sentences.into_iter().flatten(), " "));
    Ok(Some(found.into_ts()?))
}

/// The clues and rules of a proper puzzle that could each go. Only the clues are among the `cells`.
#[wasm_bindgen]
pub fn spare(line: &str, clues: &[u8], code: &str) -> Result<Ts<Finding>> {
    let (puzzle, language, mut found) = (entered(line, clues)?, language(code), Finding::default());
    let (cells, rules) = options().spare_all(std::slice::from_ref(&puzzle)).remove(0).1?;
    let mut names = Vec::from_iter(cells.iter().map(|&cell| puzzle.shape().cell_name(cell)));
    names.extend(rules.iter().map(|word| found.add(word, &puzzle, language)));
    let text = if names.is_empty() { phrase!("spare-none") } else { phrase!("spare", names) };
    Ok(Finding { text: language.say(&text), cells, ..found }.into_ts()?)
}

/// With a `solution`, SudokuPad can tell a player that theirs is right. `None` if SudokuPad cannot show the puzzle.
#[wasm_bindgen]
pub fn link(
    line: &str,
    title: String,
    author: String,
    solution: Option<Vec<u8>>,
    code: &str,
) -> Result<Option<String>> {
    let credits = Credits {
        title,
        author,
        rules: String::new(),
        solution: solution.as_deref().map(Into::into),
    };
    Ok(sudokupad_link(&line.parse()?, &credits, language(code)))
}

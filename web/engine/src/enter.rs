//! Typing clues in.

use serde::Serialize;
use sudoku_core::{Limits, Puzzle};
use sudoku_game::Entry;
use sudoku_kit::Fastest;
use sudoku_language::phrase;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::board::clashes;
use crate::words::language;

#[derive(Serialize, Tsify)]
pub struct Edited {
    line: String,
    clashes: Vec<usize>,
}

/// The puzzle with other clues. It needs no search.
#[wasm_bindgen]
pub fn edit(line: &str, clues: &[u8]) -> Result<Ts<Edited>> {
    let puzzle = line.parse::<Puzzle>()?.with_clues(clues)?;
    Ok(Edited { line: puzzle.to_string(), clashes: clashes(&puzzle) }.into_ts()?)
}

/// Its shape and its number of clues, in words.
#[wasm_bindgen(js_name = entryTitle)]
pub fn entry_title(line: &str, code: &str) -> Result<String> {
    let (puzzle, language) = (line.parse::<Puzzle>()?, language(code));
    let (shape, clues) = (language.shape(puzzle.shape()), puzzle.clue_count());
    Ok(language.say(&phrase!("entry-summary", shape, clues)))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    text: String,
    is_proper: bool,
    /// The first few.
    solutions: Vec<Vec<u8>>,
    /// If it has a rule that was not read: its line without that.
    #[serde(skip_serializing_if = "Option::is_none")]
    as_read: Option<String>,
}

#[wasm_bindgen]
pub fn verdict(line: &str, code: &str) -> Result<Ts<Verdict>> {
    let entry = Entry::new(line.parse()?, &Fastest, &Limits::default());
    let verdict = Verdict {
        text: entry.verdict(language(code)),
        is_proper: entry.is_proper(),
        solutions: entry.solutions().iter().map(|solution| solution.to_vec()).collect(),
        as_read: entry
            .puzzle
            .has_unread_rule()
            .then(|| entry.puzzle.without_unread_rule().to_string()),
    };
    Ok(verdict.into_ts()?)
}

//! Typing clues in. The `line` gives the shape and the rules, and its own clues do not count.

use serde::Serialize;
use sudoku_core::Puzzle;
use sudoku_kit::{Fastest, Fault};
use sudoku_language::{Language, phrase};
use sudoku_web_verdict::Verdict;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::words::language;
use crate::{Result, options};

pub(crate) fn entered(line: &str, clues: &[u8]) -> Result<Puzzle> {
    Ok(line.parse::<Puzzle>()?.with_clues(clues)?)
}

#[wasm_bindgen(js_name = lineOf)]
pub fn line_of(line: &str, clues: &[u8]) -> Result<String> {
    Ok(entered(line, clues)?.to_string())
}

#[wasm_bindgen]
pub fn verdict(line: &str, clues: &[u8], code: &str) -> Result<Ts<Verdict>> {
    Ok(Verdict::new(entered(line, clues)?, &Fastest, code).into_ts()?)
}

/// Another puzzle that may have been meant, and the words of a button that opens it.
#[derive(Serialize, Tsify)]
pub struct Offer {
    label: String,
    line: String,
}

impl Offer {
    pub(crate) fn of_shape(puzzle: &Puzzle, language: Language) -> Self {
        let label = language.say(&phrase!("read-as", shape = language.shape(puzzle.shape())));
        Self { label, line: puzzle.to_string() }
    }
}

/// The puzzle without a rule that was not read, or with its boxes turned if it does better so.
#[wasm_bindgen]
pub fn offer(line: &str, clues: &[u8], code: &str) -> Result<Option<Ts<Offer>>> {
    let (puzzle, language) = (entered(line, clues)?, language(code));
    let offer = if puzzle.has_unread_rule() {
        let line = puzzle.without_unread_rule().to_string();
        Some(Offer { label: language.words("ignore-unread"), line })
    } else {
        turned(&puzzle).map(|turned| Offer::of_shape(&turned, language))
    };
    Ok(offer.map(|offer| offer.into_ts()).transpose()?)
}

fn turned(puzzle: &Puzzle) -> Option<Puzzle> {
    let turned = puzzle.with_shape(&puzzle.shape().with_turned_boxes()?).ok()?;
    let faults = options().solve(puzzle).faults;
    faults.iter().any(|fault| matches!(fault, Fault::TurnedBoxes { .. })).then_some(turned)
}

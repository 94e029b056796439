//! `fpuzzles`: a link that opens the puzzle in SudokuPad. It holds the JSON of f-puzzles, packed.

mod drawings;
mod keys;
mod values;

use serde_json::{Value as Json, json};
use sudoku_core::read::{Credits, FURTHER_RULES};
use sudoku_core::{Digits, LARGEST_VARIANT, Puzzle, Rule, RuleKind, Shape, Symbols, validate};
use sudoku_language::Language;
use sudoku_print::{Item, rule_sentences, usual_rules};
use values::push;

use crate::record::{Record, Value};

/// A puzzle that f-puzzles cannot hold is written as itself, so that it is not lost.
pub fn write(record: &impl Record, credits: &Credits, language: Language, text: &mut Vec<u8>) {
    let puzzle = match record.passed_on() {
        Value::Puzzle(puzzle) => Some(puzzle.clone()),
        Value::Cells(puzzle, cells) => puzzle.with_clues(cells).ok(),
        _ => None,
    };
    let Some(puzzle) = puzzle else { return };
    let line = sudokupad_link(&puzzle, credits, language)
        .unwrap_or_else(|| format!("# SudokuPad cannot show this {}:\n{puzzle}", puzzle.shape()));
    text.extend(line.bytes().chain([b'\n']));
}

/// A link that opens the puzzle in SudokuPad; `None` if that cannot show it.
pub fn sudokupad_link(puzzle: &Puzzle, credits: &Credits, language: Language) -> Option<String> {
    let packed = lz_str::compress_to_base64(&document(puzzle, credits, language)?.to_string());
    Some(format!("https://sudokupad.app/fpuzzles{}", packed.trim_end_matches('=')))
}

fn document(puzzle: &Puzzle, credits: &Credits, language: Language) -> Option<Json> {
    let (shape, size) = (puzzle.shape(), puzzle.shape().size());
    let has_options = (0..shape.cell_count()).all(|cell| !puzzle.allowed(cell).is_empty());
    (size <= LARGEST_VARIANT && shape.origins() == [(0, 0)] && has_options).then_some(())?;
    let cells = Vec::from_iter((0..size * size).map(|cell| fields_of(puzzle, cell)));
    let mut json = json!({"size": size, "grid": Vec::from_iter(cells.chunks(size))});
    let diagonals = [RuleKind::RisingDiagonal, RuleKind::FallingDiagonal]
        .into_iter()
        .filter(|_| shape.has_diagonals());
    let rules =
        Vec::from_iter(puzzle.rules().iter().cloned().chain(diagonals.map(Rule::everywhere)));
    for rule in &rules {
        keys::add(&mut json, rule, size);
        drawings::add(&mut json, rule, size);
    }
    let Credits { title, author, rules: words, solution } = credits;
    for (key, text) in [("title", title), ("author", author), ("ruleset", words)] {
        if !text.is_empty() {
            json[key] = text.as_str().into();
        }
    }
    if let Some(solution) = solution.as_ref().filter(|cells| validate::is_solution(puzzle, cells)) {
        json["solution"] = solution.to_vec().into();
    }
    if words.is_empty()
        && (!rules.is_empty() || puzzle.marks().is_some() || shape.box_size().is_none())
    {
        // SudokuPad shows this as the rules. Under `ruleset`, readers would suspect more than the keys state.
        let text = format!("rules: {}", rules_in_words(puzzle, language));
        push(&mut json, "cage", json!({"cells": [], "value": text, "fromConstraint": "rules"}));
    } else if puzzle.has_unread_rule() {
        // The words may not show that there was a drawing too.
        push(&mut json, FURTHER_RULES, RuleKind::Unread.name().into());
    }
    Some(json)
}

fn rules_in_words(puzzle: &Puzzle, language: Language) -> String {
    let houses = usual_rules(
        &Item::new(puzzle.clone().with_symbols(Symbols::NUMBERS).unwrap_or(puzzle.clone())),
        language,
    );
    let marks = puzzle.marks().map(|_| language.words("rule-marks"));
    Vec::from_iter([houses].into_iter().chain(marks).chain(rule_sentences(puzzle, language)))
        .join(" ")
}

fn fields_of(puzzle: &Puzzle, cell: usize) -> Json {
    let (shape, allowed) = (puzzle.shape(), puzzle.allowed(cell));
    let mut fields = match puzzle.clues()[cell] {
        0 if allowed == Digits::up_to(shape.size()) => json!({}),
        // Solvers read the first, and SudokuPad shows only the second.
        0 => {
            json!({"givenPencilMarks": Vec::from_iter(allowed), "centerPencilMarks": Vec::from_iter(allowed)})
        }
        clue => json!({"value": clue, "given": true}),
    };
    if shape.box_size().is_none() || shape.box_size() != Shape::default_box(shape.size()) {
        fields["region"] = shape.region_of(cell).into();
    }
    fields
}

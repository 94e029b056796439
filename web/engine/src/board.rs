//! What it takes to show a puzzle, on the screen and on paper.

use serde::Serialize;
use sudoku_core::{Digits, Puzzle};
use sudoku_game::parts_of;
use sudoku_print::{Backdrop, Item, rule_sentences, sheet_figure, usual_rules};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::words::language;

/// All that stays the same while digits are typed.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    line: String,
    /// The words of its diagonals, regions and rules.
    parts: Vec<String>,
    cells: Vec<Cell>,
    /// The name of each digit, and the key that types it.
    symbols: Vec<String>,
    keys: Vec<char>,
    /// The lines and the rules, as an SVG. The next four are lengths in it.
    backdrop: String,
    width: f32,
    height: f32,
    margin: f32,
    side: f32,
    is_variant: bool,
    /// Whether it is a classic grid in digits, and no more.
    is_plain: bool,
}

#[derive(Serialize, Tsify)]
pub struct Cell {
    name: String,
    row: usize,
    column: usize,
    houses: Vec<usize>,
    clue: u8,
    /// The pencil marks that came with the puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<u8>>,
}

#[wasm_bindgen]
pub fn board(line: &str) -> Result<Ts<Board>> {
    Ok(Board::of(&line.parse()?).into_ts()?)
}

impl Board {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let (shape, Backdrop { svg, width, height, margin, side }) =
            (puzzle.shape(), Backdrop::new(puzzle));
        let cell = |(at, &clue): (usize, &u8)| {
            let ((row, column), houses) = (shape.position(at), shape.houses_of(at).to_vec());
            let marks = puzzle.marks().map(|marks| marks[at].collect());
            Cell { name: shape.cell_name(at), row, column, houses, clue, marks }
        };
        Self {
            line: puzzle.to_string(),
            parts: parts_of(puzzle).iter().map(ToString::to_string).collect(),
            cells: puzzle.clues().iter().enumerate().map(cell).collect(),
            symbols: Digits::up_to(shape.size())
                .map(|digit| puzzle.symbols().name(digit))
                .collect(),
            keys: sudoku_game::digit_keys(puzzle),
            backdrop: svg,
            width,
            height,
            margin,
            side,
            is_variant: puzzle.is_variant(),
            is_plain: puzzle.is_plain(),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Sheet {
    /// The shape's name.
    name: String,
    /// The clues, as an SVG.
    picture: String,
    usual_rules: String,
    /// A sentence for each kind of variant rule, and where each rule is, for those who cannot see it.
    rules: Vec<String>,
    places: Vec<String>,
}

#[wasm_bindgen]
pub fn sheet(line: &str, code: &str) -> Result<Ts<Sheet>> {
    let (item, language) = (Item::new(line.parse()?), language(code));
    let sheet = Sheet {
        name: language.shape(item.puzzle.shape()),
        picture: sheet_figure(&item),
        usual_rules: usual_rules(&item, language),
        rules: rule_sentences(&item.puzzle, language),
        places: parts_of(&item.puzzle).iter().map(|part| part.describe(language)).collect(),
    };
    Ok(sheet.into_ts()?)
}

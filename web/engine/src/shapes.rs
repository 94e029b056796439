//! The shapes that can be chosen from a list, empty or as a new puzzle.

use std::time::Duration;

use serde::Serialize;
use sudoku_core::{Puzzle, Shape, Symbols};
use sudoku_kit::{Error, Layout, Level, Order, Symmetry};
use sudoku_language::{Language, phrase};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::words::language;
use crate::{Result, options};

/// Some shapes have next to no puzzles of some levels.
const GENERATING_TIMEOUT: Duration = Duration::from_secs(30);
/// A larger puzzle takes too long to make.
const LARGEST_NEW: usize = 16;

enum Kind {
    Fixed(Puzzle),
    Jigsaw,
    Killer,
}

fn empty(shape: &Shape) -> Result<Puzzle> {
    Ok(Puzzle::new(shape, vec![0; shape.cell_count()].as_slice())?)
}

fn kinds() -> Result<Vec<Kind>> {
    let classic = Shape::classic();
    let mut shapes = vec![classic.clone()];
    for (rows, columns) in [(2, 2), (2, 3), (2, 4), (2, 5), (3, 4), (4, 4), (5, 5), (6, 6)] {
        shapes.push(Shape::boxed(rows, columns)?);
        shapes.extend((rows != columns).then_some(Shape::boxed(columns, rows)?));
    }
    shapes.extend([classic.with_diagonals(), Shape::twin(3, 3)?, Shape::samurai(3, 3)?]);
    let mut puzzles = shapes.iter().map(empty).collect::<Result<Vec<_>>>()?;
    puzzles.push(empty(classic)?.with_symbols(Symbols::alphabet('A'..='I').unwrap_or_default())?);
    Ok(puzzles.into_iter().map(Kind::Fixed).chain([Kind::Jigsaw, Kind::Killer]).collect())
}

impl Kind {
    fn name(&self, language: Language) -> String {
        let Self::Fixed(puzzle) = self else {
            let id = if matches!(self, Self::Jigsaw) { "shape-jigsaw" } else { "shape-killer" };
            return language.say(&phrase!(id, name = language.shape(Shape::classic())));
        };
        let name = language.shape(puzzle.shape());
        match puzzle.symbols().characters() {
            Some(_) => language.say(&phrase!("chapter-letters", name)),
            None => name,
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    name: String,
    /// The empty grid, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<String>,
    can_be_made: bool,
}

/// The classic one is first.
#[wasm_bindgen]
pub fn shapes(code: &str) -> Result<Vec<Ts<Choice>>> {
    let choice = |kind: &Kind| {
        let empty = if let Kind::Fixed(puzzle) = kind { Some(puzzle) } else { None };
        let can_be_made = empty.is_none_or(|puzzle| puzzle.shape().size() <= LARGEST_NEW);
        let (name, line) = (kind.name(language(code)), empty.map(Puzzle::to_string));
        Ok(Choice { name, line, can_be_made }.into_ts()?)
    };
    kinds()?.iter().map(choice).collect()
}

/// A new puzzle of one of the [`shapes`]; `None` if there is none, or none is found in time.
#[wasm_bindgen]
pub fn generate(shape: usize, level: &str, seed: u32) -> Result<Option<String>> {
    let (mut order, mut symbols) = (Order::default(), Symbols::NUMBERS);
    order.levels = Vec::from_iter(Level::ALL.into_iter().filter(|each| each.name() == level));
    order.symmetry = Symmetry::Rotate180;
    match kinds()?.swap_remove(shape) {
        Kind::Fixed(empty) => {
            (order.layout, symbols) =
                (Layout::Fixed(empty.shape().clone()), empty.symbols().clone())
        }
        Kind::Jigsaw => order.layout = Layout::Jigsaw { size: 9, diagonal: false },
        Kind::Killer => (order.is_killer, order.symmetry) = (true, Symmetry::None),
    }
    match options().with_timeout(GENERATING_TIMEOUT).generate(&order, 1, seed.into()) {
        Err(Error::Order(_) | Error::Timeout) => Ok(None),
        made => Ok(Some(made?.remove(0).puzzle.with_symbols(symbols)?.to_string())),
    }
}

//! Takes back a line that states everything, as `{:#}` writes it.

use super::annotations::Annotations;
use crate::{Grid, Puzzle};

/// `None` for any other text.
pub fn stated_in_full(line: &str) -> Option<Puzzle> {
    let words_start = [" box=", " regions=", " diagonal", " marks="]
        .iter()
        .filter_map(|word| line.find(word))
        .min()?;
    let (cells, words) = line.split_at(words_start);
    let mut stated = Annotations::default();
    words.split(' ').skip(1).all(|word| stated.add(word) == Some(true)).then_some(())?;
    let Annotations { shape, symbols, marks, rules, .. } = stated;
    let shape = shape.build()?.ok()?;

    let symbols = symbols.unwrap_or_default();
    let names = Vec::from_iter((0..=shape.size() as u8).map(|digit| symbols.name(digit)));
    let digit = |name: &str| Some(names.iter().position(|known| known == name)? as u8);
    let clues: Option<Grid> = if cells.contains(' ') {
        cells.split(' ').map(digit).collect()
    } else {
        cells.split_inclusive(|_| true).map(digit).collect()
    };
    let puzzle =
        Puzzle::new(&shape, clues?).ok()?.with_symbols(symbols).ok()?.with_rules(rules).ok()?;
    match marks {
        Some(marks) => puzzle.with_marks(marks).ok(),
        None => Some(puzzle),
    }
}

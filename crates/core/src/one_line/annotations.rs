//! The words after a one-line puzzle that say what its cells cannot: `diagonal`, `box=3x2` and so
//! on.

use super::rule;
use crate::rules::fit::Tally;
use crate::{Coordinates, Digits, Rule, Shape, ShapeError, Symbols};

/// What a text says of a shape.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct StatedShape {
    pub size: usize,
    pub box_size: Option<(usize, usize)>,
    pub origins: Vec<(usize, usize)>,
    pub regions: Option<Vec<char>>,
    pub diagonal: bool,
}

#[derive(Clone, Default)]
pub struct Annotations {
    pub shape: StatedShape,
    pub symbols: Option<Symbols>,
    pub marks: Option<Vec<Digits>>,
    pub rules: Vec<Rule>,
    pub tally: Tally,
}

impl Annotations {
    /// Whether anything is stated.
    pub fn any(&self) -> bool {
        let StatedShape { box_size, origins, regions, diagonal, .. } = &self.shape;
        box_size.is_some()
            || !origins.is_empty()
            || regions.is_some()
            || *diagonal
            || self.symbols.is_some()
            || self.marks.is_some()
            || !self.rules.is_empty()
    }

    /// Takes a word, and returns whether its value makes sense; `None` if it is no word of the notation.
    pub fn add(&mut self, word: &str) -> Option<bool> {
        let (name, value) = word.split_once('=').unwrap_or((word, ""));
        let is = |known: &str| name.eq_ignore_ascii_case(known) && !value.is_empty();
        Some(if word == "diagonal" {
            self.shape.diagonal = true;
            true
        } else if is("box") {
            self.shape.box_size = pair(value, 'x');
            self.shape.box_size.is_some()
        } else if is("regions") {
            self.shape.regions = Some(value.chars().collect());
            true
        } else if is("grids") {
            let corner = |name| Coordinates::named(name).map(|at| (at.row, at.column));
            let origins: Option<Vec<_>> = value.split('+').map(corner).collect();
            origins.map(|origins| self.shape.origins = origins).is_some()
        } else if is("symbols") {
            self.symbols = Symbols::alphabet(value.chars());
            self.symbols.is_some()
        } else if is("marks") {
            let cell = |mask| u64::from_str_radix(mask, 16).ok().map(Digits::from_bits);
            self.marks = value.split('+').map(cell).collect();
            self.marks.is_some()
        } else {
            rule::parse(word, &mut self.tally)?.map(|rule| self.rules.push(rule)).is_ok()
        })
    }
}

impl StatedShape {
    /// `None` if it has neither regions nor boxes.
    pub fn build(&self) -> Option<Result<Shape, ShapeError>> {
        let shape = match (&self.regions, self.box_size) {
            (Some(labels), _) => Shape::jigsaw(labels),
            (_, Some((rows, columns))) if self.origins.is_empty() => Shape::boxed(rows, columns),
            (_, Some((rows, columns))) => Shape::overlapping(rows, columns, &self.origins),
            (None, None) => return None,
        };
        Some(shape.map(|shape| if self.diagonal { shape.with_diagonals() } else { shape }))
    }
}

fn pair(text: &str, between: char) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(between)?;
    Some((first.parse::<u8>().ok()?.into(), second.parse::<u8>().ok()?.into()))
}

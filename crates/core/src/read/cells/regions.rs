//! A jigsaw's regions: a map with a label for each cell, or the cells of each region.

use super::token::{characters, is_square, number, single};
use crate::one_line::FROM_ZERO;
use crate::read::error::Cause;
use crate::{Shape, ShapeError};

/// Whether tokens, in rows of this width, are a map. There, neighbours are mostly equal, and in a puzzle never.
pub fn is_map(labels: &[&str], width: usize) -> bool {
    let equal =
        |step: usize| labels.iter().zip(labels.iter().skip(step)).filter(|(a, b)| a == b).count();
    let count = |label: &str| labels.iter().filter(|&&other| other == label).count();
    (1..=36 * 36).contains(&labels.len())
        && labels.iter().all(|label| single(label).is_some_and(char::is_alphanumeric))
        && 4 * (equal(1) + equal(width)) >= 3 * labels.len()
        && count("0") + count("x") + count("X") <= width + 1
        && labels.iter().all(|label| count(label) <= 2 * width)
}

/// Whether a word is a whole map.
#[inline]
pub fn is_map_word(word: impl AsRef<[u8]>) -> bool {
    // The cheap test comes first, since every solution on a line is asked.
    let word = word.as_ref();
    let repeats = word.iter().zip(word.iter().skip(1)).map(|(a, b)| u16::from(a == b));
    (16..=36 * 36).contains(&word.len()) && 4 * usize::from(repeats.sum::<u16>()) >= word.len() && {
        let labels = Vec::from_iter(characters(str::from_utf8(word).unwrap_or("")));
        is_map(&labels, labels.len().isqrt())
    }
}

/// A field's regions, as a label for each cell. Brackets and commas mean nothing, so a list reads as its text does.
pub fn read(text: &str) -> Result<Vec<char>, Cause> {
    let split = |is_gap: fn(char) -> bool| {
        Vec::from_iter(text.split(is_gap).filter(|word| !word.is_empty()))
    };
    let is_grid = |count: usize| count >= 16 && is_square(count);
    let (words, numbers) =
        (split(|sign| !sign.is_alphanumeric()), split(|sign| !sign.is_numeric()));
    let values = Vec::from_iter(numbers.iter().filter_map(|word| number(word)));
    let lowest = values.iter().copied().min().unwrap_or(0);
    let labels = if values.len() % 2 == 0 && is_grid(values.len() / 2) {
        let size = (values.len() / 2).isqrt();
        let cell = |pair: &[usize]| {
            (pair[0] - lowest).min(size) * size + (pair[1] - lowest).min(size * size)
        };
        of_cells(&Vec::from_iter(values.chunks(2).map(cell)))
    } else if !is_grid(words.len()) || words.iter().all(|word| word.len() == words.len()) {
        Some(of_labels(&Vec::from_iter(words.iter().flat_map(|word| characters(word)))))
    } else {
        let cells = Vec::from_iter(values.iter().map(|value| value - lowest));
        of_cells(&cells).or_else(|| Some(of_labels(&words)))
    };
    let labels =
        labels.ok_or(ShapeError::Size(0)).and_then(|labels| Shape::jigsaw(&labels).map(|_| labels));
    labels.map_err(|error| match error {
        ShapeError::Size(_) => Cause::UnreadableMap,
        _ => Cause::InMap(Cause::Shape(error).into()),
    })
}

/// `None` unless every cell comes once.
fn of_cells(cells: &[usize]) -> Option<Vec<char>> {
    let mut labels = vec![None; cells.len()];
    for (region, label) in cells.chunks(cells.len().isqrt().max(1)).zip(FROM_ZERO.chars()) {
        region.iter().try_for_each(|&cell| labels.get_mut(cell).map(|own| *own = Some(label)))?;
    }
    labels.into_iter().collect::<Option<Vec<_>>>().filter(|labels| !labels.is_empty())
}

fn of_labels(labels: &[&str]) -> Vec<char> {
    if labels.iter().all(|label| label.chars().count() == 1) {
        return labels.concat().chars().collect();
    }
    let mut known = labels.to_vec();
    known.sort_unstable();
    known.dedup();
    let character = |label| FROM_ZERO.chars().nth(known.partition_point(|other| other < label));
    labels.iter().map(|label| character(label).unwrap_or('?')).collect()
}

/// Whether the regions are just the usual boxes, as data sets of several kinds give them for a classic puzzle.
pub fn are_boxes(labels: &[char]) -> bool {
    let size = labels.len().isqrt();
    Shape::default_box(size).is_some_and(|(rows, columns)| {
        let corner =
            |cell: usize| cell / size / rows * rows * size + cell % size / columns * columns;
        (0..labels.len()).all(|cell| labels[cell] == labels[corner(cell)])
    })
}

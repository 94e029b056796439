//! Random regions for a jigsaw.

use rand::Rng;
use sudoku_core::Shape;

/// Each cell's region before any shuffling: the usual boxes, or else the rows.
pub fn plain(size: usize) -> Vec<usize> {
    let (rows, columns) = Shape::default_box(size).unwrap_or((1, size));
    (0..size * size).map(|cell| cell / size / rows * rows + cell % size / columns).collect()
}

pub fn labels(regions: &[usize]) -> Vec<char> {
    regions.iter().map(|&region| char::from(b'A' + region as u8)).collect()
}

/// Swaps cells between neighbouring regions, as long as both stay in one piece.
pub fn random(size: usize, rng: &mut impl Rng) -> Vec<usize> {
    let mut regions = plain(size);
    let mut swaps_left =
        if Shape::default_box(size).is_some() { size * size / 2 } else { 2 * size * size };
    while swaps_left > 0 {
        let (a, b) = (rng.random_range(0..regions.len()), rng.random_range(0..regions.len()));
        let touches =
            |cell, other: usize| neighbours(cell, size).any(|next| regions[next] == regions[other]);
        if regions[a] == regions[b] || !touches(a, b) || !touches(b, a) {
            continue;
        }
        regions.swap(a, b);
        if is_whole(&regions, a, size) && is_whole(&regions, b, size) {
            swaps_left -= 1;
        } else {
            regions.swap(a, b);
        }
    }
    regions
}

fn neighbours(cell: usize, size: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / size, cell % size);
    let steps = [
        (row > 0).then(|| cell - size),
        (row + 1 < size).then_some(cell + size),
        (column > 0).then(|| cell - 1),
        (column + 1 < size).then_some(cell + 1),
    ];
    steps.into_iter().flatten()
}

/// Whether all of `start`'s region can be reached from it.
fn is_whole(regions: &[usize], start: usize, size: usize) -> bool {
    let (mut reached, mut waiting) = (Vec::new(), vec![start]);
    while let Some(cell) = waiting.pop() {
        if regions[cell] == regions[start] && !reached.contains(&cell) {
            reached.push(cell);
            waiting.extend(neighbours(cell, size));
        }
    }
    reached.len() == size
}

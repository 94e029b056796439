//! Holds the canonical form against a plain search of all 3,359,232 arrangements.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sudoku_canonical::canonical_form;
use sudoku_core::{Puzzle, Shape, shuffle};

const SOLVED: &[u8; 81] =
    b"416792538372854691859361427124637985685219743793548162938176254561423879247985316";

/// The 1,296 orders of nine lines that keep their threes together.
fn line_orders() -> Vec<[usize; 9]> {
    const THREES: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |n: usize| {
        let [outer, inner @ ..] = [1, 6, 36, 216].map(|unit| THREES[n / unit % 6]);
        std::array::from_fn(|at| 3 * outer[at / 3] + inner[at / 3][at % 3])
    };
    (0..1296).map(order).collect()
}

fn exhaustive(cells: &[u8; 81]) -> [u8; 81] {
    let (orders, mut least) = (line_orders(), [u8::MAX; 81]);
    for (down, across) in [(9, 1), (1, 9)] {
        for rows in &orders {
            for columns in &orders {
                let (mut labels, mut used) = ([0; 10], 0);
                let form = (0..81).map(move |at| {
                    let digit = usize::from(cells[rows[at / 9] * down + columns[at % 9] * across]);
                    if digit != 0 && labels[digit] == 0 {
                        used += 1;
                        labels[digit] = used;
                    }
                    labels[digit]
                });
                if form.clone().lt(least) {
                    least = Vec::from_iter(form).try_into().unwrap();
                }
            }
        }
    }
    least
}

fn with_clues(grid: [u8; 81], clues: usize, rng: &mut impl Rng) -> [u8; 81] {
    let (mut order, mut cells) = (Vec::from_iter(0..81), grid);
    order.shuffle(rng);
    order[clues..].iter().for_each(|&at| cells[at] = 0);
    cells
}

/// A plain grid and one with 648 symmetries, each with any number of clues, and some regular patterns.
fn samples(counts: impl Iterator<Item = usize>) -> Vec<[u8; 81]> {
    let mut rng = ChaCha8Rng::seed_from_u64(16);
    let regular: [u8; 81] = std::array::from_fn(|at| {
        ((at / 9 % 3 + at / 3 % 3) % 3 * 3 + (at / 27 + at) % 3 + 1) as u8
    });
    let only = |keeps: fn(usize, u8) -> bool| {
        std::array::from_fn(|at| regular[at] * u8::from(keeps(at, regular[at])))
    };
    let mut samples = vec![
        regular,
        only(|at, _| at % 10 == 0),
        only(|_, digit| digit < 3),
        only(|at, _| at < 27),
    ];
    for clues in counts {
        samples.push(with_clues(
            if clues % 2 == 1 { SOLVED.map(|byte| byte - b'0') } else { regular },
            clues,
            &mut rng,
        ));
    }
    samples
}

#[test]
fn it_is_the_least_of_all_arrangements() {
    for cells in samples([2, 5, 9, 14, 17, 22, 25, 30, 45, 64, 79, 81].into_iter()) {
        assert_eq!(canonical_form(&cells), Some(exhaustive(&cells)), "{cells:?}");
    }
    assert_eq!(canonical_form(&[0; 81]), Some([0; 81]));
}

#[test]
fn equivalent_puzzles_have_one_form() {
    for (cells, seed) in samples((0..82).cycle().take(1000)).into_iter().zip(0..) {
        let shuffled = shuffle(&Puzzle::new(Shape::classic(), cells).unwrap(), seed);
        let least = canonical_form(&cells).unwrap();
        assert_eq!(
            canonical_form(shuffled.clues().first_chunk().unwrap()),
            Some(least),
            "{cells:?}"
        );
        assert_eq!(canonical_form(&least), Some(least));
    }
}

#[test]
fn clashes_and_other_numbers_have_no_form() {
    for (at, digit) in [(8, 1), (72, 1), (20, 1), (40, 10), (40, 255)] {
        let mut cells = [0; 81];
        (cells[0], cells[at]) = (1, digit);
        assert_eq!(canonical_form(&cells), None);
    }
}

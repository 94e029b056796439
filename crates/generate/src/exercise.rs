//! An exercise in subsets: the candidates of one house.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sudoku_core::Digits;
use sudoku_logic::house;

/// Nine cells with no single, in which a subset of two to four cells removes something.
pub fn house_exercise(seed: u64) -> Vec<Digits> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    loop {
        let mut filling = Vec::from_iter(1..=9);
        filling.shuffle(&mut rng);
        // The first so many cells are a naked subset, and so the others a hidden one.
        let naked = rng.random_range(2..=7);
        let mut cells = Vec::from_iter((0..9).map(|cell| {
            let others = &filling[..if cell < naked { naked } else { 9 }];
            Digits::from_iter(others.iter().copied().filter(|_| rng.random_bool(0.35)))
                | Digits::only(filling[cell])
        }));
        cells.shuffle(&mut rng);
        let has_no_single =
            (0..9).all(|cell| cells[cell].len() > 1 && !house::is_useful(&cells, &[cell]));
        if has_no_single && house::steps(&cells).is_ok_and(|steps| !steps.is_empty()) {
            return cells;
        }
    }
}

//! The techniques, a file for each family. Each looks at a board and reports steps; none applies
//! them.

pub mod aligned;
pub mod almost_locked;
pub mod bug;
pub mod cell_set;
pub mod chains;
pub mod colouring;
pub mod direct;
pub mod empty_rectangle;
pub mod finned;
pub mod fish;
pub mod forcing;
pub mod fruitless;
pub mod grouped;
pub mod hidden_rectangle;
pub mod hypothesis;
pub mod intersections;
pub mod ladder;
pub mod links;
pub mod nested;
pub mod remote_pair;
pub mod report;
pub mod singles;
pub mod subsets;
pub mod sue_de_coq;
pub mod turbots;
pub mod unique;
pub mod variant;
pub mod wings;

use sudoku_deduction::Board;

/// The places of a house's blank cells.
fn open_places(board: &Board, house: usize) -> u64 {
    board.places_in(house).iter().fold(0, |all, places| all | places)
}

/// The candidates of each cell of a house, and after those none.
fn sets_of(board: &Board, house: usize) -> [u64; 36] {
    let mut sets = [0; 36];
    for (set, &cell) in sets.iter_mut().zip(board.shape().houses()[house].cells()) {
        *set = board.candidates(cell).bits();
    }
    sets
}

/// The houses that hold every one of `cells`.
fn shared_houses<'a>(board: &'a Board, cells: &'a [usize]) -> impl Iterator<Item = usize> + 'a {
    let holds_all = |house: &usize| {
        cells[1..].iter().all(|&cell| board.shape().houses_of(cell).contains(house))
    };
    board.shape().houses_of(cells[0]).iter().copied().filter(holds_all)
}

/// The places that `cells` have in one of their houses.
fn places_of(board: &Board, house: usize, cells: &[usize]) -> u64 {
    cells
        .iter()
        .flat_map(|&cell| &board.tables().slots[cell])
        .filter(|slot| slot.house == house)
        .fold(0, |places, slot| places | slot.bit)
}

/// The tenths that a proof of so many nodes adds to a chain's rating: one for each of 4, 6, 8, 12,
/// 16, 24 and so on that its length exceeds.
pub fn length_bonus(nodes: usize) -> usize {
    let thresholds = (0..).map(|step: usize| (4 + 2 * (step % 2)) << (step / 2));
    thresholds.take_while(|&threshold| nodes > threshold + 2).count()
}

//! A test that is too dear for every position: whether each house can give each digit a cell of its own.

use super::guess::{Cells, each_cell};

static HOUSES: [Cells; 27] = {
    let (mut houses, mut cell) = ([0; 27], 0);
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        let bit = 1 << (row / 3 * 32 + row % 3 * 10 + column);
        houses[row] |= bit;
        houses[9 + column] |= bit;
        houses[18 + row / 3 * 3 + column / 3] |= bit;
        cell += 1;
    }
    houses
};

/// Whether some digits of a house have fewer cells between them than they need.
pub fn is_overcrowded(places: &[Cells; 9]) -> bool {
    HOUSES.iter().any(|&house| {
        let mut seats = [None; 9];
        !(0..9).all(|digit| seat(digit, places, &mut house.clone(), &mut seats))
    })
}

/// Finds a digit one of the `untried` cells, moving others on if need be.
fn seat(
    digit: usize,
    places: &[Cells; 9],
    untried: &mut Cells,
    seats: &mut [Option<u32>; 9],
) -> bool {
    let own = places[digit] & *untried;
    *untried &= !own;
    let free = each_cell(own).find(|&cell| !seats.contains(&Some(cell)));
    let found = free.or_else(|| {
        each_cell(own).find(|&cell| {
            let holder = seats.iter().position(|&seat| seat == Some(cell));
            holder.is_some_and(|holder| seat(holder, places, untried, seats))
        })
    });
    seats[digit] = found.or(seats[digit]);
    found.is_some()
}

//! A start for full grids, where all 23,328 ways of choosing and ordering a first row tie.
//!
//! The first row is 1 to 9, so the second can begin no lower than 4, 5. It always can with those: of the
//! three digits in its first stack, two lie in one other stack of the first row. Only the orders that
//! do so are tried, and only those with the least second row become arrangements.

use crate::arrangement::Arrangement;
use crate::lines::Lines;

const ORDERS: [[u8; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// The start of a second row that begins 4, 5, 6, with places counted from 0.
const PURE: u64 = 0x345;

pub fn after_first_row(lines: &Lines, all: &mut Vec<Arrangement>) {
    let pairs =
        (0..6).flat_map(|band| ORDERS.map(|order| order.map(|line| 3 * band + usize::from(line))));
    let mut least = u64::MAX;
    for [first, second, _] in pairs {
        // For each column, where the first row has the digit that the second has there.
        let mut above = [0; 16];
        (0..9).for_each(|column| {
            above[usize::from(lines.cells(first)[usize::from(column)])] = column
        });
        let above = lines.cells(second).map(|digit| above[usize::from(digit & 15)]);
        let above = |column: u8| above[usize::from(column & 15)];
        for [a, b, c] in (0..3).flat_map(stack_orders) {
            let (d, e) = (above(a), above(b));
            if d / 3 != e / 3 {
                continue;
            }
            let f = d / 3 * 9 + 3 - d - e;
            // The third digit is 6 if it lies in the same stack, and otherwise can be made 7.
            let orders = stack_orders(3 - a / 3 - d / 3);
            let orders = match above(c) {
                g if g == f => &orders[..],
                _ if least >> 24 == PURE => continue,
                g => &orders[usize::from(2 * (g % 3))..][..2],
            };
            for &[g, h, i] in orders {
                let columns = [a, b, c, d, e, f, g, h, i];
                let row = second_row(columns, above);
                if row < least {
                    least = row;
                    all.clear();
                }
                if row == least {
                    all.push(Arrangement::with_first_row(lines, first, columns, second));
                }
            }
        }
    }
}

/// The second row under an order of the columns, as a number that compares as the row does.
#[inline(always)]
fn second_row(columns: [u8; 9], above: impl Fn(u8) -> u8) -> u64 {
    let mut places = [0u8; 16];
    (0..).zip(columns).for_each(|(place, column)| places[usize::from(column & 15)] = place);
    columns
        .iter()
        .fold(0, |row, &column| row << 4 | u64::from(places[usize::from(above(column) & 15)]))
}

/// The six orders of a stack's columns.
fn stack_orders(stack: u8) -> [[u8; 3]; 6] {
    ORDERS.map(|order| order.map(|column| 3 * stack + column))
}

//! A start for full grids, where all 23,328 ways of choosing and ordering a first row tie.
//!
//! The first row is 1 to 9, so the second can begin no lower than 4, 5. It always can with those: of the
//! three digits in its first stack, two lie in one other stack of the first row. Only the arrangements
//! that do so are made, which is about one in fifteen.

use crate::arrangement::Arrangement;
use crate::lines::Lines;

const ORDERS: [[u8; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

pub fn after_first_row(lines: &Lines, all: &mut Vec<Arrangement>) {
    let pairs =
        (0..6).flat_map(|band| ORDERS.map(|order| order.map(|line| 3 * band + usize::from(line))));
    for [first, second, _] in pairs {
        // For each column, where the first row has the digit that the second has there.
        let mut above = [0; 16];
        (0..9).for_each(|column| {
            above[usize::from(lines.cells(first)[usize::from(column)])] = column
        });
        let above = |column: u8| above[usize::from(lines.cells(second)[usize::from(column)])];
        for [a, b, c] in (0..3).flat_map(stack_orders) {
            let (d, e) = (above(a), above(b));
            if d / 3 == e / 3 {
                let f = d / 3 * 9 + 3 - d - e;
                let each = |[g, h, i]: [u8; 3]| {
                    Arrangement::with_first_row(lines, first, [a, b, c, d, e, f, g, h, i], second)
                };
                all.extend(stack_orders(3 - a / 3 - d / 3).map(each));
            }
        }
    }
}

/// The six orders of a stack's columns.
fn stack_orders(stack: u8) -> [[u8; 3]; 6] {
    ORDERS.map(|order| order.map(|column| 3 * stack + column))
}

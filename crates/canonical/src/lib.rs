//! The canonical form of a classic puzzle: the least of its equivalents, often called *minlex*.
//!
//! This crate's interface may change in any release. Programs should use `sudoku-kit`.
//!
//! A puzzle stays the same puzzle if it is transposed, if its bands, its stacks or the lines inside
//! them change places, or if its digits are relabelled. Of all those forms, the least is the one whose
//! 81 cells come first in dictionary order, with a blank lowest.
//!
//! ```
//! let mut cells = [0; 81];
//! (cells[0], cells[40]) = (7, 7);
//! let least = sudoku_canonical::canonical_form(&cells).expect("no clues clash");
//! assert_eq!((least[53], least[77], least.iter().sum()), (1, 1, 2));
//! ```
//!
//! The form is found row by row. Every *arrangement* that gives the least rows so far is kept, and is
//! offered each row that may come next. Columns that have held only blanks are left unordered until a
//! clue tells them apart, so a few arrangements stand for thousands.

mod arrangement;
mod full;
mod lines;
mod prefix;

use arrangement::Arrangement;
use lines::Lines;
use prefix::Prefix;

/// The canonical form of 81 cells, with 0 for a blank. It needs no solution. `None` if clues clash, or one
/// is above 9.
pub fn canonical_form(cells: &[u8; 81]) -> Option<[u8; 81]> {
    let lines = Lines::new(cells)?;
    let (mut kept, mut next, mut ties) =
        (Vec::with_capacity(32), Vec::with_capacity(32), Vec::with_capacity(32));
    let (mut prefix, first_open) = if cells.contains(&0) {
        kept.push(Arrangement::start(&lines));
        (Prefix::EMPTY, 0)
    } else {
        full::after_first_row(&lines, &mut kept);
        (Prefix::FULL_ROW, 1)
    };
    let mut form = [[1, 2, 3, 4, 5, 6, 7, 8, 9]; 9];
    for (depth, row) in form.iter_mut().enumerate().skip(first_open) {
        let mut least = u64::MAX;
        for (at, arrangement) in kept.iter().enumerate() {
            for line in arrangement.next_lines(&lines) {
                let order = arrangement.order_for(lines.cells(line), &prefix);
                if order.values() < least {
                    least = order.values();
                    ties.clear();
                }
                if order.values() == least {
                    ties.push((at, line, order));
                }
            }
        }
        let step = prefix.extend(ties[0].2);
        for (at, line, order) in ties.drain(..) {
            kept[at].extend(line, order, depth, &step, &lines, &mut next);
        }
        *row = step.row;
        std::mem::swap(&mut kept, &mut next);
        next.clear();
    }
    form.as_flattened().try_into().ok()
}

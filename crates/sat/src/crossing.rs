//! How a house falls into *segments*, the cells that a line shares with a box.

use sudoku_core::{HouseKind, Shape};

/// Which of the houses that cross another a cell lies in.
type Crossing = fn(&Shape, usize) -> usize;

/// A box is crossed by the rows and by the columns, and a line by the boxes.
pub fn of(kind: HouseKind) -> &'static [Crossing] {
    match kind {
        HouseKind::Box | HouseKind::Region => {
            &[|shape, cell| shape.position(cell).0, |shape, cell| shape.position(cell).1]
        }
        _ => &[Shape::region_of],
    }
}

//! The strict one-line notation: the cells, then words for whatever they cannot show.
//!
//! ```text
//! ..3.....3.2....4.....2.....3 box=2x2 grids=r1c1+r3c3
//! ```
//!
//! `Display` and serde use it, and nothing here guesses. The [reader](crate::read) takes this
//! notation among many others.

pub mod annotations;
#[cfg(feature = "serde")]
pub mod parse;
pub mod rule;
mod write;

/// The cells of a *plain line*: exactly 81 digits and dots.
///
/// Written without branches, so that it compiles to vector code.
#[inline]
pub fn plain_cells(bytes: &[u8]) -> Option<[u8; 81]> {
    let mut cells: [u8; 81] = bytes.try_into().ok()?;
    let mut highest = 0;
    for cell in &mut cells {
        *cell = if *cell == b'.' { 0 } else { cell.wrapping_sub(b'0') };
        highest = highest.max(*cell);
    }
    (highest <= 9).then_some(cells)
}

/// The customary alphabets of large grids, to be cut to size.
pub const FROM_ONE: &str = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub const FROM_ZERO: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub const FROM_A: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

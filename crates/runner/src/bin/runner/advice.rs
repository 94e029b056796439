//! The libraries' errors say what is wrong. This adds the flag that would cure it.

use sudoku_core::read::{Cause, ReadError};

pub fn on_reading(error: &ReadError) -> String {
    let cure = match *error.cause() {
        Cause::NoCustomaryAlphabet { .. } => "; name them with --symbols",
        Cause::TooFewLetters { .. } => "; name them all with --symbols",
        Cause::AmbiguousAlphabet { .. } => "; say which with --symbols",
        Cause::NumbersFromZero { .. } => " and --symbols",
        Cause::AmbiguousZero { size } => {
            let digits = |first| String::from_iter((first..='9').take(size));
            &format!("; settle it with --symbols {} or --symbols {}", digits('1'), digits('0'))
        }
        Cause::UnstatedSize { size } => {
            &format!("; for a {size}x{size}, give --box, or its map of regions on the same line")
        }
        _ => "",
    };
    format!("{error}{cure}")
}

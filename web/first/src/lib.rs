//! The verdict on a classic puzzle, which is all that the page's first screen needs.
//!
//! It is a module of its own so that it arrives long before the engine, most of which is the reader, the
//! techniques and the other solvers. So it must call none of those.

use sudoku_core::{Puzzle, Shape};
use sudoku_simd::Bands;
use sudoku_web_verdict::Verdict;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn verdict(clues: &[u8], code: &str) -> Result<Ts<Verdict>, JsError> {
    Ok(Verdict::new(Puzzle::new(Shape::classic(), clues)?, &Bands::new(), code).into_ts()?)
}

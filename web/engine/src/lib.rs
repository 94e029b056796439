//! What the web page asks of the crates, with a module for each part of the page.
//!
//! A puzzle comes and goes in the one-line notation, and a game in its saved form. The page keeps
//! both, so it loses nothing when it stops a search by ending the worker.

pub mod analysis;
pub mod board;
pub mod enter;
pub mod learn;
pub mod open;
pub mod play;
pub mod race;
pub mod setting;
pub mod shapes;
mod stages;
pub mod standings;
pub mod stored;
pub mod words;

/// A failure is thrown in JavaScript.
type Result<T> = std::result::Result<T, wasm_bindgen::JsError>;

/// A worker has one thread.
fn options() -> sudoku_kit::Options {
    sudoku_kit::Options::default().with_threads(1)
}

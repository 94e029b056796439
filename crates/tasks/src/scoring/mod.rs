//! The one scorer. It marks an answer to a solved puzzle, whether that is a grid or a list of moves.

pub mod mark;
pub mod moves;
mod position;

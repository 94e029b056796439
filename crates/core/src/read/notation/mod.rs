//! The ways of writing one puzzle down. Each takes its cells, for any shape, and leaves the rest to the
//! [words](super::words).

pub mod answer;
pub mod field;
pub mod flat;
pub mod grid;
pub mod line;
pub mod moves;
pub mod numbers;
pub mod overlap;
pub mod reply;
pub mod row;
pub mod runs;
pub mod spaces;

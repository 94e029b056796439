//! The parallel modes of the `runner` command. They are those of [`sudoku_modes`], which a program
//! can depend on without the command line's many packages.

pub use sudoku_modes::{Done, Mode, Plan, RunError, Source, run};

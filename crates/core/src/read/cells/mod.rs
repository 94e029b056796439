//! Cells as they are written: how text is split into them, and which digit each stands for.

pub mod marks;
pub mod regions;
pub mod split;
pub mod symbols;
pub mod tidy;
pub mod token;

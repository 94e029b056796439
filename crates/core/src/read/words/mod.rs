//! The one reader of what stands beside a puzzle's cells, whether on its line or in other fields of its record.
//!
//! Each word is a rule or a label. What looks like a rule and is not understood becomes an objection, so that
//! the puzzle is never answered without it.

mod apart;
pub mod names;
mod stated;
pub mod vocabulary;
pub mod wording;

pub use apart::RuleLine;
pub use stated::{Stated, is_label};

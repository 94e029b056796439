//! Every sentence that a player reads, from a Fluent catalogue for each language.
//!
//! This crate's interface may change in any release. Programs should use `sudoku-kit`.
//!
//! ```
//! use sudoku_language::{Language, phrase};
//!
//! let russian = Language::named("ru_RU.UTF-8").expect("it is built in");
//! assert_eq!(russian.say(&phrase!("level-easy")), "лёгкий");
//! ```

mod catalogues;
mod errors;
mod language;
pub mod phrase;
mod rules;
mod variables;

pub use language::Language;
pub use rules::{rule_name, rule_sentence};

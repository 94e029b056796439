//! Says what players read in their language, from a Fluent catalogue for each.
//!
//! ```
//! use sudoku_language::{Language, phrase};
//!
//! let russian = Language::named("ru").expect("it is built in");
//! assert_eq!(Language::ENGLISH.say(&phrase!("places-of", digit = 7)), "the places for 7");
//! assert_eq!(russian.say(&phrase!("places-of", digit = 7)), "места для цифры 7");
//! ```

mod catalogues;
mod language;

pub use language::Language;
pub use sudoku_deduction::phrase;

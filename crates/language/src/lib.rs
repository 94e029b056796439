//! Says what players read in their language, from a Fluent catalogue for each.
//!
//! ```
//! use sudoku_logic::Level;
//! use sudoku_language::Language;
//!
//! let russian = Language::named("ru_RU.UTF-8").expect("it is built in");
//! assert_eq!((russian.code(), russian.level(Level::Easy).as_str()), ("ru", "лёгкий"));
//! ```

mod catalogues;
mod language;

pub use language::Language;
#[doc(hidden)]
pub use sudoku_logic::phrase;

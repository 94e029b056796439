//! The catalogues.

use sudoku_language::Language;
use wasm_bindgen::prelude::*;

pub(crate) fn language(code: &str) -> Language {
    Language::named(code).unwrap_or_default()
}

/// The code of each language, English first.
#[wasm_bindgen]
pub fn languages() -> Vec<String> {
    Language::all().map(|language| language.code().to_owned()).collect()
}

/// A message that has no arguments.
#[wasm_bindgen]
pub fn message(id: &str, code: &str) -> String {
    language(code).words(id)
}

//! Text that is safe to show, and fits a terminal.

use std::borrow::Cow;

use sudoku_core::guard::is_control;
pub use sudoku_print::escape as escape_markup;

/// Whether no format has to escape or quote anything in the text, as in most names of files.
#[inline]
pub(crate) fn is_ordinary(text: &str) -> bool {
    let is_special = |byte: u8| {
        !(b' '..=b'~').contains(&byte)
            | (byte == b',')
            | (byte == b';')
            | (byte == b'"')
            | (byte == b'\\')
    };
    // With no early exit, this compiles to vector instructions.
    !text
        .bytes()
        .fold(text.starts_with([' ', '\'', '=', '+', '-', '@']), |any, byte| any | is_special(byte))
}

/// The text with anything that a terminal would act on spelled out.
pub fn escape_controls(text: &str) -> Cow<'_, str> {
    if !text.contains(is_control) {
        return text.into();
    }
    let escape =
        |c: char| if is_control(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(escape).collect()
}

/// JSON with the same characters written as `\u…`. Its own rules leave all but the first 32 as they are.
pub fn escape_json_controls(json: &str) -> Cow<'_, str> {
    let is_left = |character: char| character > ' ' && is_control(character);
    if !json.contains(is_left) {
        return json.into();
    }
    json.chars()
        .map(|c| if is_left(c) { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() })
        .collect()
}

/// Breaks text into lines of at most `width` characters, indenting all but the first.
pub fn wrap(text: &str, width: usize, indent: &str) -> String {
    // The library has this short cut only where there is no indent.
    if text.len() < width && !text.contains('\n') {
        return text.trim_end_matches(' ').to_owned();
    }
    let options = textwrap::Options::new(width)
        .subsequent_indent(indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options)
}

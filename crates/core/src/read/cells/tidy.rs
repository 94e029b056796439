//! Undoes what editors and word processors do to text, so that the notations see plain characters.

use std::borrow::Cow;

/// The text has the same lines afterwards.
pub fn tidy(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for part in text.split_inclusive(|character: char| !character.is_ascii()) {
        plain += part;
        match plain.pop() {
            // A CR before it and an LF after it must stay two line breaks.
            Some(invisible) if is_invisible(invisible) && plain.ends_with('\r') => plain.push(' '),
            Some('…') => plain += "...",
            last => plain.extend(last.filter(|&last| !is_invisible(last)).map(plain_form)),
        }
    }
    plain.into()
}

fn is_invisible(character: char) -> bool {
    matches!(character, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}')
}

fn plain_form(character: char) -> char {
    match character {
        '·' | '•' | '∙' | '⋅' | '□' => '.',
        '‘' | '’' => '\'',
        '“' | '”' | '„' => '"',
        '−' | '‐' | '‑' => '-',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        // Not `-`, which may be a blank.
        '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' => '=',
        '\u{2500}'..='\u{257f}' => '+',
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character),
        _ if character.is_whitespace() && !character.is_ascii() => ' ',
        _ => character,
    }
}

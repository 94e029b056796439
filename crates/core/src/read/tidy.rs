//! Undoes what editors and word processors do to a line, so that the forms see plain characters.

use std::borrow::Cow;

use super::notation::whole_float;

/// A line of nothing but long floats, as NumPy's `savetxt` writes them, as one of digits.
pub fn without_decimals(text: Cow<'_, str>) -> Cow<'_, str> {
    let digit = |word: &str| {
        if word == "nan" {
            Some(0)
        } else {
            whole_float(word).filter(|_| word.len() > 3 || word.len() == 3 && text.len() > 300)
        }
    };
    let digits: Option<Vec<_>> =
        text.split([' ', ',', ';', '\t']).map(|word| Some(digit(word)?.to_string())).collect();
    digits.filter(|digits| digits.len() >= 4).map_or(text, |digits| digits.join(" ").into())
}

pub fn tidy(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.ends_with('\x1a') && !text.contains('\r') {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for character in text.replace("\r\n", "\n").chars() {
        match character {
            '\r' => plain.push('\n'),
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\x1a' => {}
            '…' => plain.push_str("..."),
            '·' | '•' | '∙' | '⋅' | '□' => plain.push('.'),
            '‘' | '’' => plain.push('\''),
            '“' | '”' => plain.push('"'),
            '−' | '‐' | '‑' => plain.push('-'),
            '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => {
                plain.push('|')
            }
            // Not `-`, which may be a blank.
            '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' => {
                plain.push('=')
            }
            '\u{2500}'..='\u{257f}' => plain.push('+'),
            '！'..='～' => plain.extend(char::from_u32(u32::from(character) - 0xfee0)),
            _ if character.is_whitespace() && !character.is_ascii() => plain.push(' '),
            _ => plain.push(character),
        }
    }
    plain.into()
}

//! Undoes what editors and word processors do to a line, so that the forms see plain characters.

use std::borrow::Cow;

pub fn tidy(bytes: &[u8]) -> Cow<'_, str> {
    let text = match std::str::from_utf8(bytes) {
        Ok(text) if text.is_ascii() && !text.ends_with('\x1a') => return text.into(),
        Ok(text) => text.into(),
        Err(_) => encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0,
    };
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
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

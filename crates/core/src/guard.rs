//! Keeps the text in a CSV field from acting as a formula or on a terminal, in a way that can be undone.

use std::borrow::Cow;

const ESCAPE: &str = "\\u{";

/// The control characters, and those that turn the direction of the text after them.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A signed number is no formula. Text that looks guarded already is one, so that it comes back as it was.
fn is_formula(text: &str) -> bool {
    let start = text.trim_start_matches(|first: char| first == '\'' || first.is_whitespace());
    start.starts_with(['=', '+', '-', '@']) && !text.parse::<f64>().is_ok_and(f64::is_finite)
}

/// Puts an apostrophe before a formula, and writes any control character but a tab or a line break as `\u{1b}`.
pub fn guard(text: &str) -> String {
    let mut guarded = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        let is_layout = matches!(character, '\t' | '\n') || text[at..].starts_with("\r\n");
        if is_control(character) && !is_layout || text[at..].starts_with(ESCAPE) {
            guarded.extend(character.escape_unicode());
        } else {
            guarded.push(character);
        }
    }
    if is_formula(&guarded) { format!("'{guarded}") } else { guarded }
}

/// The text that [`guard`] was given.
pub fn unguard(guarded: &str) -> Cow<'_, str> {
    let text = guarded.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(guarded);
    let Some((first, rest)) = text.split_once(ESCAPE) else { return text.into() };
    let restore = |part: &str| {
        let restored = part.split_once('}').and_then(|(code, after)| {
            Some(format!("{}{after}", char::from_u32(u32::from_str_radix(code, 16).ok()?)?))
        });
        restored.unwrap_or_else(|| format!("{ESCAPE}{part}"))
    };
    (first.to_owned() + &String::from_iter(rest.split(ESCAPE).map(restore))).into()
}

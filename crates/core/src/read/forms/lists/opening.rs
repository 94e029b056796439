//! Tells the start of a literal from other lines with brackets in them.

use crate::read::forms::is_comment;
use crate::read::notation::{is_blank, number};

/// A declaration's name and value without its type: `board: list[list[int]] = [`.
pub fn without_type(text: &str) -> Option<String> {
    let (declared, value) = text.split_once('=')?;
    let (name, type_) = declared.split_once(':')?;
    let is_plain = declared.len() < 80 && !declared.contains(['"', '\'', '{', '/']);
    (is_plain && type_.contains(char::is_alphabetic)).then(|| format!("{name} ={value}"))
}

/// Whether a line starts a literal, unlike `[Puzzle]`, `(easy)` or `[12] 003020…`.
pub fn opens_a_list(text: &str) -> bool {
    let Some(at) = text.find(['[', '{', '(']).filter(|_| !is_comment(text)) else { return false };
    let (before, inside) = (text[..at].trim(), text[at + 1..].trim_start());
    let is_assigned = text.split_once('=').is_some_and(|(name, value)| {
        name.len() < 60
            && !name.contains(['.', '|', '?'])
            && value
                .trim_start()
                .trim_start_matches(|c: char| c.is_alphanumeric() || "._!".contains(c))
                .starts_with(['[', '{', '('])
    });
    let is_call = before.ends_with("array") || before.ends_with("tensor");
    let first = inside.split([',', ' ']).next().unwrap_or("");
    let has_values = inside.is_empty()
        || inside.starts_with(['[', '{', '(', '"', '\'', '#', ']', '}'])
        || number(first).is_some()
        || is_blank(first);
    (is_assigned && text.find('=') < Some(at + 12))
        || ((before.is_empty() || is_call) && has_values)
}

/// Whether a line starts as each does in a file of JSON lines.
pub fn opens_a_record(text: &str) -> bool {
    text.starts_with('{') || text.starts_with("[[")
}

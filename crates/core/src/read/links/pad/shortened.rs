//! Spells out the short form of JSON that SudokuPad packs into its links. It is no dialect that a library reads.

/// The keys that can hold a rule, short and in full.
const KEYS: [(&str, &str); 9] = [
    ("ce", "cells"),
    ("v", "value"),
    ("re", "regions"),
    ("ca", "cages"),
    ("t", "title"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
];
const PUNCTUATION: [char; 6] = ['{', '}', '[', ']', ',', ':'];

/// A bare value becomes a string, since a solution or a colour may look like a number.
pub fn to_json(mut text: &str) -> Option<String> {
    let mut json = String::new();
    while let Some(sign) = text.chars().next() {
        let length = if PUNCTUATION.contains(&sign) {
            let is_empty_slot =
                sign == ',' && json.ends_with(['[', ',']) || sign == ']' && json.ends_with(',');
            json.extend(is_empty_slot.then_some("{}"));
            json.push(sign);
            1
        } else if sign == '\'' {
            push_string(text, &mut json)?
        } else {
            let (word, rest) = text.split_at(text.find(PUNCTUATION)?);
            let key = KEYS.iter().find(|key| key.0 == word).map_or(word, |key| key.1);
            json += &match word {
                _ if rest.starts_with(':') => serde_json::to_string(key).ok()?,
                "t" | "true" => "true".to_owned(),
                "f" | "false" | "null" => "false".to_owned(),
                _ => serde_json::to_string(word).ok()?,
            };
            word.len()
        };
        text = &text[length..];
    }
    Some(json)
}

/// Appends the string in single quotes that a text begins with, and returns its length there.
fn push_string(text: &str, json: &mut String) -> Option<usize> {
    let mut signs = text.char_indices().skip(1);
    json.push('"');
    loop {
        match signs.next()? {
            (at, '\'') => {
                json.push('"');
                return Some(at + 1);
            }
            (_, '\\') => match signs.next()?.1 {
                '\'' => json.push('\''),
                escaped => json.extend(['\\', escaped]),
            },
            (_, '"') => json.push_str("\\\""),
            (_, sign) => json.push(sign),
        }
    }
}

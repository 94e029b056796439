//! Takes off what a forum, a mail or a program puts round the rows of a grid.

use std::borrow::Cow;

pub fn remove(line: &str) -> Cow<'_, str> {
    let mut text = line;
    while let Some(quoted) = text.strip_prefix('>') {
        text = quoted.strip_prefix(' ').unwrap_or(quoted);
    }
    for (opening, closing) in [("[code]", "[/code]"), ("\"\"\"", "\"\"\""), ("'''", "'''")] {
        text = text.trim_end().strip_suffix(closing).unwrap_or(text);
        text = match text.split_once(opening) {
            Some((before, row)) if before.is_empty() || before.contains('=') => row,
            _ => text,
        };
    }
    // Candidates written as `{679}` or `(679)`.
    let brackets = ['{', '}', '(', ')'];
    let is_candidates = text.contains(['{', '('])
        && text.split([' ', '|']).filter(|word| !word.is_empty()).count() == 9
        && !text.contains(char::is_alphabetic);
    if is_candidates { text.replace(brackets, " ").into() } else { text.into() }
}

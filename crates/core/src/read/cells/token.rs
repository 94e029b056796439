//! What one written cell may look like. A *token* is the text of one cell.

/// No row of a grid has more cells than this with its labels, so a longer run is a whole puzzle or the remains
/// of one.
pub const LONGEST_ROW: usize = 38;

/// Each character as a token of its own.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// A blank in any notation. `0` and `x` are blanks in some, and values in others.
pub fn is_blank(token: &str) -> bool {
    matches!(token, "" | "." | "-1" | "null" | "None" | "nan" | "NaN" | "NA" | "nil" | "?" | "*")
        || token.len() <= 2 && token.bytes().all(|byte| matches!(byte, b'.' | b'_' | b'-'))
}

/// A blank in a grid of numbers.
pub fn is_blank_or_zero(token: &str) -> bool {
    is_blank(token) || matches!(token, "x" | "X") || number(token) == Some(0)
}

/// A character of a line or row of digits.
pub const fn is_cell_character(character: char) -> bool {
    matches!(character, '0'..='9' | '.' | '_' | '-' | '*' | 'x' | 'X' | '?')
}

/// The share of a text's characters, spaces aside, that are digits or blanks.
pub fn cell_share(text: &str) -> f64 {
    let cells = text.chars().filter(|&character| is_cell_character(character)).count();
    cells as f64 / text.chars().filter(|&character| character != ' ').count().max(1) as f64
}

/// A whole number. A small one may be written as NumPy writes floats: `7.`, `7.0` or `7.000e+00`.
#[inline]
pub fn number(token: &str) -> Option<usize> {
    match *token.as_bytes() {
        [digit @ b'0'..=b'9'] => Some(usize::from(digit - b'0')),
        [b'0'..=b'9', b'.', ..] | [b'0'..=b'9', b'E', b'+', ..] | [b'0'..=b'9', _, b'.', ..] => {
            let value = token.parse::<f64>().ok()?;
            (value.fract() == 0.0 && value < 100.0).then_some(value as usize)
        }
        [b'0'..=b'9', ..] => token.parse().ok(),
        _ => None,
    }
}

/// The character of a token that has just one.
pub fn single(token: &str) -> Option<char> {
    let mut characters = token.chars();
    characters.next().filter(|_| characters.next().is_none())
}

/// `1.509E+78`, as a spreadsheet shows a long number.
pub fn is_scientific(text: &str) -> bool {
    text.split_once(['E', 'e']).is_some_and(|(mantissa, exponent)| {
        let exponent = exponent.strip_prefix('+').and_then(|digits| digits.parse::<u16>().ok());
        exponent > Some(14) && mantissa.replace(',', ".").parse::<f64>().is_ok()
    })
}

/// Whether a word that is too short to be a puzzle looks like the start of one.
pub fn is_truncated_puzzle(word: &str) -> bool {
    let is_mostly_zeros = word.len() > 12 && word.matches('0').count() > word.len() / 2;
    word.len() >= 9
        && word.chars().all(is_cell_character)
        && (word.contains("..") || is_mostly_zeros)
}

/// Whether a value is what is left of a puzzle, given that it stands where one should.
pub fn is_remains(value: &str) -> bool {
    let is_spreadsheet_error = ["#NUM!", "#VALUE!", "#REF!", "#NAME?", "#N/A"].contains(&value);
    is_blank(value.trim())
        || is_truncated_puzzle(value)
        || is_scientific(value)
        || is_spreadsheet_error
}

/// Whether a text holds what may be a row or more of a puzzle, and so must not pass unmentioned.
pub fn has_cells(text: &str) -> bool {
    let cells = |run: &str| run.matches(|sign: char| sign.is_ascii_digit() || sign == '.').count();
    let is_row = |run: &str| {
        cells(run) >= 9
            && (run.contains("..") || run.matches(['0', '.']).count() >= 4)
            && !run.contains(['-', ':'])
    };
    text.len() >= 9
        && text.split(char::is_alphabetic).any(|run| is_row(run.trim_start_matches([':', ' '])))
}

/// Whether a clue comes twice, as it does in no row of a proper puzzle.
pub fn has_repeat(tokens: &[&str]) -> bool {
    (1..tokens.len()).any(|at| tokens[..at].contains(&tokens[at]) && !is_blank_or_zero(tokens[at]))
}

/// Whether so many cells fill a square grid.
pub fn is_square(count: usize) -> bool {
    count.isqrt().pow(2) == count
}

/// Whether tokens may be a whole 4x4 or 6x6, though there are only as many as a row of a large grid has.
pub fn is_small_puzzle(tokens: &[&str]) -> bool {
    let side = tokens.len().isqrt();
    let fits = |token: &&str| number(token).map_or(is_blank_or_zero(token), |value| value <= side);
    matches!(tokens.len(), 16 | 36) && tokens.iter().all(fits)
}

/// Whether tokens look enough like cells for a count of them, or a complaint about one, to mean anything.
pub fn are_cells(tokens: &[&str]) -> bool {
    let share = |test: &dyn Fn(&str) -> bool| {
        tokens.iter().filter(|token| test(token)).count() as f64 / tokens.len() as f64
    };
    let highest = if tokens.len() > 90 { 36 } else { 9 };
    let is_letter = |token: &str| single(token).is_some_and(char::is_alphabetic);
    let is_digit = |token: &str| {
        is_blank_or_zero(token) || number(token).is_some_and(|value| value <= highest)
    };
    let is_of_one_case = share(&|token| token.contains(char::is_lowercase)) < 0.05
        || share(&|token| token.contains(char::is_uppercase)) < 0.05;
    let is_large_square = tokens.len() > 64 && is_square(tokens.len());
    share(&is_digit) >= 0.9
        || share(&|token| is_digit(token) || is_letter(token)) >= 0.97
            && is_of_one_case
            && (share(&is_blank_or_zero) >= 0.25 || is_large_square)
}

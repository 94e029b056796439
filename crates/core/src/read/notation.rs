//! Works out which digit each symbol stands for.

use super::Cause;
use super::error::excerpt;
use crate::one_line::{FROM_A, FROM_ONE, FROM_ZERO};
use crate::{Digits, Grid, Symbols};

/// A grid's contents, not yet on a shape.
#[derive(Clone, Debug)]
pub struct Cells {
    pub clues: Grid,
    pub marks: Option<Vec<Digits>>,
    pub symbols: Symbols,
}

/// Why symbols cannot be read, and the index of the cell at fault if there is one.
pub struct Misread {
    pub cell: Option<usize>,
    pub cause: Cause,
}

impl From<[u8; 81]> for Cells {
    fn from(clues: [u8; 81]) -> Self {
        Self { clues: clues.into(), marks: None, symbols: Symbols::NUMBERS }
    }
}

/// Each character as a token of its own.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// A blank in any notation. `0` and `x` are blanks in some, and values in others.
pub fn is_blank(token: &str) -> bool {
    matches!(token, "" | "-1" | "null" | "None" | "nan" | "NaN" | "NA" | "nil" | "?" | "*")
        || (token.len() <= 2 && token.bytes().all(|byte| matches!(byte, b'.' | b'_' | b'-')))
}

/// A blank in a grid of numbers.
pub fn is_blank_or_zero(token: &str) -> bool {
    is_blank(token) || matches!(token, "0" | "00" | "0.0" | "x" | "X")
}

/// A character of a line or row of digits.
pub fn is_cell_character(character: char) -> bool {
    matches!(character, '0'..='9' | '.' | '_' | '-' | '*' | 'x' | 'X' | '?')
}

/// A whole number, perhaps as a data frame with missing values writes it: `5.0`.
pub fn number(token: &str) -> Option<usize> {
    let whole = token.strip_suffix(".0").unwrap_or(token);
    whole.bytes().all(|byte| byte.is_ascii_digit()).then(|| whole.parse().ok())?
}

/// A digit as NumPy writes it in an array of floats: `7.` or `7.000000000000000000e+00`.
pub fn whole_float(token: &str) -> Option<usize> {
    let is_float = token.starts_with(|first: char| first.is_ascii_digit())
        && token.find('.').is_some_and(|at| at <= 2)
        && token.len() < 30;
    let value = token
        .parse::<f64>()
        .ok()
        .filter(|value| is_float && value.fract() == 0.0 && *value < 100.0)?;
    Some(value as usize)
}

/// Reads a token for each cell of a grid with `size` digits.
pub fn decode(tokens: &[&str], size: usize, given: Option<&Symbols>) -> Result<Cells, Misread> {
    let symbols = match given {
        Some(symbols) => symbols.clone(),
        None => infer(tokens, size).map_err(|cause| Misread { cell: None, cause })?,
    };
    if let Some(marks) =
        candidate_lists(tokens).filter(|_| size == 9 && symbols == Symbols::NUMBERS)
    {
        return Ok(from_marks(marks));
    }
    let read = |(cell, token): (usize, &&str)| {
        digit(token, size, &symbols)
            .ok_or_else(|| Misread { cell: Some(cell), cause: objection(token, size, &symbols) })
    };
    let clues = tokens.iter().enumerate().map(read).collect::<Result<_, _>>()?;
    Ok(Cells { clues, marks: None, symbols })
}

/// A cell with one candidate is a clue.
pub fn from_marks(marks: Vec<Digits>) -> Cells {
    let clues = marks.iter().map(|cell| cell.single().unwrap_or(0)).collect();
    Cells { clues, marks: Some(marks), symbols: Symbols::NUMBERS }
}

/// Tokens such as `2369`, if every one is a list of different digits and some list several.
fn candidate_lists(tokens: &[&str]) -> Option<Vec<Digits>> {
    let list = |token: &&str| {
        let digits: Digits = token
            .bytes()
            .filter(|byte| (b'1'..=b'9').contains(byte))
            .map(|byte| byte - b'0')
            .collect();
        (!token.is_empty() && digits.len() == token.len()).then_some(digits)
    };
    tokens.iter().any(|token| token.len() > 1).then(|| tokens.iter().map(list).collect())?
}

pub fn digit(token: &str, size: usize, symbols: &Symbols) -> Option<u8> {
    let value = match symbols.characters() {
        None => number(token).filter(|&value| value <= size),
        Some(alphabet) => single(token).and_then(|symbol| {
            let exact = alphabet.iter().position(|&known| known == symbol);
            exact
                .or_else(|| alphabet.iter().position(|known| known.eq_ignore_ascii_case(&symbol)))
                .map(|index| index + 1)
        }),
    };
    value.map(|value| value as u8).or_else(|| is_blank_or_zero(token).then_some(0))
}

fn objection(token: &str, size: usize, symbols: &Symbols) -> Cause {
    let text = excerpt(token);
    match (token, symbols.characters()) {
        _ if token.contains(char::REPLACEMENT_CHARACTER) => Cause::Undecodable,
        (_, Some(alphabet)) => Cause::NotASymbol { text, alphabet: String::from_iter(alphabet) },
        ("O" | "o", _) => Cause::LetterForDigit { letter: text, digit: 0 },
        ("l" | "I", _) => Cause::LetterForDigit { letter: text, digit: 1 },
        _ => Cause::NotADigit { text, size },
    }
}

fn single(token: &str) -> Option<char> {
    let mut characters = token.chars();
    characters.next().filter(|_| characters.next().is_none())
}

/// The alphabet that the tokens are written in.
fn infer(tokens: &[&str], size: usize) -> Result<Symbols, Cause> {
    let count = |test: &dyn Fn(&str) -> bool| tokens.iter().filter(|token| test(token)).count();
    let (zeros, marked_blanks) = (count(&|token| token == "0"), count(&is_blank));
    let x_is_blank =
        marked_blanks == 0 && count(&|token| matches!(token, "x" | "X")) > tokens.len() / size;
    let is_letter =
        |symbol: &char| symbol.is_alphabetic() && !(x_is_blank && matches!(symbol, 'x' | 'X'));
    let mut letters: Vec<char> =
        tokens.iter().filter_map(|token| single(token)).filter(is_letter).collect();
    let (lettered, numbered) =
        (letters.len(), count(&|token| number(token).is_some_and(|value| value > 0)));
    letters.sort_unstable();
    letters.dedup();
    let lower_case = letters.iter().all(char::is_ascii_lowercase);
    if letters.len() > size || size > 9 && !lower_case {
        letters.iter_mut().for_each(char::make_ascii_uppercase);
        letters.sort_unstable();
        letters.dedup();
    }
    let alphabet = |symbols: &str| {
        let cased = symbols.chars().map(|symbol| {
            if lower_case && lettered > 0 { symbol.to_ascii_lowercase() } else { symbol }
        });
        let full = Symbols::alphabet(cased.take(size)).filter(|_| symbols.len() >= size);
        full.ok_or(Cause::NoCustomaryAlphabet { size })
    };
    // A blank can be frequent; a value comes once in a house.
    let zero_may_be_value =
        (1..=tokens.len() / size).contains(&zeros) && (marked_blanks > 0 || size > 9);
    let letters_mean_blanks = letters.iter().all(|letter| matches!(letter, 'x' | 'X' | 'o' | 'O'));

    if letters_mean_blanks
        || (size <= 9 && numbered >= lettered)
        || count(&|token| number(token) > Some(9)) > 0
    {
        let highest = tokens.iter().filter_map(|token| number(token)).max();
        return match size {
            _ if !zero_may_be_value || highest != Some(size - 1) => Ok(Symbols::NUMBERS),
            10 => alphabet(FROM_ZERO),
            ..10 => Err(Cause::AmbiguousZero { size }),
            _ => Err(Cause::NumbersFromZero { size }),
        };
    }
    if numbered == 0 || size <= 9 {
        let within_a_to_z = letters
            .iter()
            .all(|letter| FROM_A.find(letter.to_ascii_uppercase()).is_some_and(|at| at < size));
        return match letters.len() {
            found if found == size => alphabet_of(letters),
            _ if within_a_to_z && size != 9 => alphabet(FROM_A),
            found if found < size => Err(Cause::TooFewLetters { found, size }),
            found => Err(Cause::TooManyLetters { found, size }),
        };
    }
    let last_from_one = FROM_ONE.chars().nth(size - 1);
    if letters.iter().any(|letter| Some(letter.to_ascii_uppercase()) == last_from_one)
        || zeros > tokens.len() / size
    {
        alphabet(FROM_ONE)
    } else if zero_may_be_value || last_from_one.is_none() {
        alphabet(FROM_ZERO)
    } else {
        Err(Cause::AmbiguousAlphabet { size })
    }
}

fn alphabet_of(letters: Vec<char>) -> Result<Symbols, Cause> {
    Symbols::alphabet(letters).ok_or(Cause::UnusableLetters)
}

/// Whether labels are a jigsaw's map: there, neighbours are mostly equal, and in a puzzle never.
pub fn is_region_map(rows: &[&[&str]]) -> bool {
    let labels = || rows.iter().flat_map(|row| row.iter());
    let across =
        rows.iter().flat_map(|row| row.windows(2)).filter(|pair| pair[0] == pair[1]).count();
    let down = rows
        .windows(2)
        .flat_map(|pair| pair[0].iter().zip(pair[1]))
        .filter(|(a, b)| a == b)
        .count();
    let commonest = || labels().map(|label| labels().filter(|&other| other == label).count()).max();
    labels().all(|label| single(label).is_some_and(char::is_alphanumeric))
        && 4 * (across + down) >= 3 * labels().count()
        && labels().filter(|label| matches!(**label, "0" | "x" | "X")).count() <= rows.len() + 1
        && commonest() <= Some(2 * rows.len())
}

//! Works out which digit each token stands for.

use super::marks;
use super::token::{is_blank, is_blank_or_zero, number, single};
use crate::one_line::{FROM_A, FROM_ONE, FROM_ZERO};
use crate::read::error::{Cause, excerpt};
use crate::{Digits, Grid, Symbols};

/// A grid's contents, not yet on a shape.
#[derive(Clone, Debug)]
pub struct Cells {
    pub clues: Grid,
    pub marks: Option<Vec<Digits>>,
    pub symbols: Symbols,
}

/// Why tokens cannot be read, and the index of the one at fault if there is one.
pub struct Misread {
    pub cell: Option<usize>,
    pub cause: Cause,
}

impl Cells {
    pub fn of_numbers(clues: impl Into<Grid>) -> Self {
        Self { clues: clues.into(), marks: None, symbols: Symbols::NUMBERS }
    }

    /// A cell with one candidate is a clue.
    pub fn of_marks(marks: Vec<Digits>) -> Self {
        let clues = marks.iter().map(|cell| cell.single().unwrap_or(0)).collect();
        Self { clues, marks: Some(marks), symbols: Symbols::NUMBERS }
    }
}

/// Reads a token for each cell of a grid with `size` digits.
pub fn decode(tokens: &[&str], size: usize, given: Option<&Symbols>) -> Result<Cells, Misread> {
    let symbols = match given {
        Some(symbols) => symbols.clone(),
        None => infer(tokens, size).map_err(|cause| Misread { cell: None, cause })?,
    };
    let mut clues = Vec::with_capacity(tokens.len());
    clues.extend(tokens.iter().map_while(|token| digit(token, size, &symbols)));
    let Some(odd) = tokens.get(clues.len()) else {
        return Ok(Cells { clues: clues.as_slice().into(), marks: None, symbols });
    };
    let marks = marks::of_lists(tokens).filter(|_| size == 9 && symbols == Symbols::NUMBERS);
    let misread = || Misread { cell: Some(clues.len()), cause: objection(odd, size, &symbols) };
    marks.map(Cells::of_marks).ok_or_else(misread)
}

/// The digit of a token, which is 0 for a blank.
#[inline]
pub fn digit(token: &str, size: usize, symbols: &Symbols) -> Option<u8> {
    let value = match symbols.characters() {
        None => number(token).filter(|&value| value <= size),
        Some(alphabet) => single(token).and_then(|symbol| {
            let exact = alphabet.iter().position(|&known| known == symbol);
            let in_any_case = || alphabet.iter().position(|own| own.eq_ignore_ascii_case(&symbol));
            exact.or_else(in_any_case).map(|index| index + 1)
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

/// What kinds of token a grid has.
#[derive(Default)]
struct Census {
    zeros: usize,
    /// The blanks that are not written as `0` or `x`.
    blanks: usize,
    /// How many numbers there are above 0, and the highest.
    numbers: usize,
    highest: usize,
    letters: Vec<char>,
}

impl Census {
    fn of(tokens: &[&str]) -> Self {
        let mut census = Self::default();
        for token in tokens {
            match number(token) {
                Some(0) => census.zeros += 1,
                Some(value) => {
                    census.numbers += 1;
                    census.highest = census.highest.max(value);
                }
                None if is_blank(token) => census.blanks += 1,
                None => census.letters.extend(single(token).filter(|sign| sign.is_alphabetic())),
            }
        }
        census
    }
}

/// The alphabet that the tokens are written in.
fn infer(tokens: &[&str], size: usize) -> Result<Symbols, Cause> {
    let Census { zeros, blanks, numbers, highest, mut letters } = Census::of(tokens);
    // A blank can be frequent, but a value comes once in a row.
    let rows = tokens.len() / size;
    let is_x = |letter: &char| matches!(letter, 'x' | 'X');
    if blanks == 0 && letters.iter().filter(|letter| is_x(letter)).count() > rows {
        letters.retain(|letter| !is_x(letter));
    }
    let zero_may_be_value = (1..=rows).contains(&zeros) && (blanks > 0 || size > 9);
    let letters_mean_blanks = letters.iter().all(|letter| matches!(letter, 'x' | 'X' | 'o' | 'O'));
    let is_lower_case = !letters.is_empty() && letters.iter().all(char::is_ascii_lowercase);
    let customary = |symbols| customary(symbols, size, is_lower_case);

    if letters_mean_blanks || size <= 9 && numbers >= letters.len() || highest > 9 {
        return match size {
            _ if !zero_may_be_value || highest != size - 1 => Ok(Symbols::NUMBERS),
            10 => customary(FROM_ZERO),
            ..10 => Err(Cause::AmbiguousZero { size }),
            _ => Err(Cause::NumbersFromZero { size }),
        };
    }
    let letters = different(letters, size, is_lower_case);
    if numbers == 0 || size <= 9 {
        let is_early =
            |letter: &char| FROM_A.chars().take(size).any(|own| own.eq_ignore_ascii_case(letter));
        return match letters.len() {
            found if found == size => Symbols::alphabet(letters).ok_or(Cause::UnusableLetters),
            _ if size != 9 && letters.iter().all(is_early) => customary(FROM_A),
            found if found < size => Err(Cause::TooFewLetters { found, size }),
            found => Err(Cause::TooManyLetters { found, size }),
        };
    }
    let last_from_one = FROM_ONE.chars().nth(size - 1);
    let has_last = letters.iter().any(|letter| Some(letter.to_ascii_uppercase()) == last_from_one);
    if has_last || zeros > rows {
        customary(FROM_ONE)
    } else if zero_may_be_value || last_from_one.is_none() {
        customary(FROM_ZERO)
    } else {
        Err(Cause::AmbiguousAlphabet { size })
    }
}

/// Each letter once, in order. Case tells them apart only in a small grid, and only if they are then not too many.
fn different(mut letters: Vec<char>, size: usize, is_lower_case: bool) -> Vec<char> {
    letters.sort_unstable();
    letters.dedup();
    if letters.len() > size || size > 9 && !is_lower_case {
        letters.iter_mut().for_each(char::make_ascii_uppercase);
        letters.sort_unstable();
        letters.dedup();
    }
    letters
}

fn customary(symbols: &str, size: usize, is_lower_case: bool) -> Result<Symbols, Cause> {
    let cased = |symbol: char| if is_lower_case { symbol.to_ascii_lowercase() } else { symbol };
    let alphabet = symbols.get(..size).and_then(|own| Symbols::alphabet(own.chars().map(cased)));
    alphabet.ok_or(Cause::NoCustomaryAlphabet { size })
}

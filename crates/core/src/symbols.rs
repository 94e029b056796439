//! How digits are written.

use std::fmt;
use std::sync::Arc;

/// The notation of a puzzle's digits: numbers, or a character for each.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Symbols(Option<Arc<[char]>>);

impl Symbols {
    /// Digits written as the numbers 1, 2, 3 and so on.
    pub const NUMBERS: Self = Self(None);

    /// The first character stands for the digit 1, and so on.
    /// `None` if one is repeated, is `.`, or cannot be seen.
    pub fn alphabet(characters: impl IntoIterator<Item = char>) -> Option<Self> {
        let all: Vec<char> = characters.into_iter().collect();
        let usable = |(i, &c): (usize, &char)| {
            c != '.' && !c.is_whitespace() && !c.is_control() && !all[..i].contains(&c)
        };
        if all.len() <= 9 && all.iter().copied().eq(('1'..='9').take(all.len())) {
            return Some(Self::NUMBERS);
        }
        all.iter().enumerate().all(usable).then(|| Self(Some(all.into())))
    }

    /// The alphabet; `None` for numbers.
    #[inline]
    pub fn characters(&self) -> Option<&[char]> {
        self.0.as_deref()
    }

    /// One digit in this notation.
    pub fn symbol(&self, digit: u8) -> Symbol {
        let character = match (digit, self.characters()) {
            (0, _) => Some('.'),
            (_, None) => None,
            (_, Some(all)) => Some(*all.get(usize::from(digit) - 1).unwrap_or(&'?')),
        };
        Symbol { digit, character }
    }

    /// One digit as text, with `.` for a blank.
    pub fn name(&self, digit: u8) -> String {
        self.symbol(digit).to_string()
    }
}

/// A digit that displays as its puzzle writes it: as a number, or as a letter of a Wordoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Symbol {
    digit: u8,
    character: Option<char>,
}

impl Symbol {
    /// The digit, from 1, or 0 for a blank.
    pub fn digit(self) -> u8 {
        self.digit
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.character {
            Some(character) => character.fmt(f),
            None => self.digit.fmt(f),
        }
    }
}

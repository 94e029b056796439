//! How digits are written.

use std::sync::Arc;

/// The notation of a puzzle's digits: numbers, or a character for each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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

    /// One digit as text, with `.` for a blank.
    pub fn name(&self, digit: u8) -> String {
        match (digit, self.characters()) {
            (0, _) => ".".into(),
            (_, None) => digit.to_string(),
            (_, Some(all)) => all.get(usize::from(digit) - 1).unwrap_or(&'?').to_string(),
        }
    }
}

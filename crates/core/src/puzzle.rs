//! A puzzle: clues on a shape, perhaps with pencil marks.

use std::io::Write;
use std::sync::Arc;

use crate::rules::fit::{self, RuleError};
use crate::rules::{Rule, RuleKind};
use crate::{Digits, Grid, Shape, Symbols};

/// Clues on a shape, perhaps with pencil marks and further [rules](Rule). The clues may clash: see
/// [`validate`](crate::validate).
///
/// Parse one with [`str::parse`]. It displays as one line that parses back: the cells, then
/// whatever else cannot be told from them, such as `diagonal` or `regions=AAB…`. With `{:#}`, any
/// but a [plain](Puzzle::is_plain) puzzle states its shape, marks and symbols in full.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    clues: Grid,
    /// `None` for a classic puzzle in numbers without marks, which so costs no allocation.
    detail: Option<Arc<Detail>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Detail {
    shape: Shape,
    symbols: Symbols,
    marks: Option<Vec<Digits>>,
    rules: Vec<Rule>,
}

/// Why clues, marks, symbols or rules do not fit a shape.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum PuzzleError {
    /// There is not one value for each cell.
    #[error("{found} cells, expected {expected}")]
    CellCount {
        /// How many were given.
        found: usize,
        /// How many the shape has.
        expected: usize,
    },
    /// A digit is above the shape's size.
    #[error("the digit {digit} in a grid whose digits end at {size}")]
    Digit {
        /// The digit.
        digit: u8,
        /// The shape's size.
        size: usize,
    },
    /// There is not one symbol for each digit.
    #[error("{found} symbols, expected {expected}")]
    SymbolCount {
        /// How many were given.
        found: usize,
        /// The shape's size.
        expected: usize,
    },
    /// A rule does not fit.
    #[error(transparent)]
    Rule(#[from] RuleError),
}

impl Puzzle {
    /// A puzzle with a clue or a 0 for each cell of `shape`.
    pub fn new(shape: &Shape, clues: impl Into<Grid>) -> Result<Self, PuzzleError> {
        let clues = clues.into();
        fit(shape, clues.len(), clues.iter().copied().max())?;
        if shape.is_classic() {
            return Ok(Self { clues, detail: None });
        }
        let detail = Detail {
            shape: shape.clone(),
            symbols: Symbols::NUMBERS,
            marks: None,
            rules: Vec::new(),
        };
        Ok(Self::assemble(clues, detail))
    }

    /// For the reader's fast path, which has already checked that no clue is above 9.
    #[inline]
    pub(crate) fn classic(clues: [u8; 81]) -> Self {
        Self { clues: clues.into(), detail: None }
    }

    /// Whether the cells alone say everything: a classic puzzle in numbers, without marks or rules.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.detail.is_none()
    }

    /// The same shape, symbols, marks and rules with other clues.
    #[inline]
    pub fn with_clues(&self, clues: impl Into<Grid>) -> Result<Self, PuzzleError> {
        let clues = clues.into();
        fit(self.shape(), clues.len(), Some(clues.iter().fold(0, |most, &clue| most.max(clue))))?;
        Ok(Self { clues, detail: self.detail.clone() })
    }

    /// The same clues, symbols, marks and rules in another shape.
    pub fn with_shape(&self, shape: &Shape) -> Result<Self, PuzzleError> {
        let moved = Self::new(shape, self.clues.clone())?.with_symbols(self.symbols().clone())?;
        let marks = self.marks().map(<[_]>::to_vec);
        marks.into_iter().try_fold(moved.with_rules(self.rules().to_vec())?, Self::with_marks)
    }

    /// Limits each blank cell to its pencil marks. The marks of a cell with a clue are ignored.
    pub fn with_marks(self, marks: Vec<Digits>) -> Result<Self, PuzzleError> {
        fit(self.shape(), marks.len(), marks.iter().filter_map(|cell| cell.last()).max())?;
        let detail = Detail { marks: Some(marks), ..self.detail() };
        Ok(Self::assemble(self.clues, detail))
    }

    /// The same puzzle without pencil marks.
    #[must_use]
    pub fn without_marks(self) -> Self {
        let detail = Detail { marks: None, ..self.detail() };
        Self::assemble(self.clues, detail)
    }

    /// The same puzzle with these rules beyond its houses, in place of any that it had.
    pub fn with_rules(self, rules: Vec<Rule>) -> Result<Self, PuzzleError> {
        if rules.is_empty() && self.rules().is_empty() {
            return Ok(self);
        }
        fit::check(&rules, self.shape())?;
        let detail = Detail { rules, ..self.detail() };
        Ok(Self::assemble(self.clues, detail))
    }

    /// The same puzzle in another notation.
    pub fn with_symbols(self, symbols: Symbols) -> Result<Self, PuzzleError> {
        if symbols == *self.symbols() {
            return Ok(self);
        }
        let expected = self.shape().size();
        if let Some(found) =
            symbols.characters().map(<[char]>::len).filter(|&count| count != expected)
        {
            return Err(PuzzleError::SymbolCount { found, expected });
        }
        let detail = Detail { symbols, ..self.detail() };
        Ok(Self::assemble(self.clues, detail))
    }

    fn detail(&self) -> Detail {
        let marks = self.marks().map(<[Digits]>::to_vec);
        Detail {
            shape: self.shape().clone(),
            symbols: self.symbols().clone(),
            marks,
            rules: self.rules().to_vec(),
        }
    }

    fn assemble(clues: Grid, detail: Detail) -> Self {
        let plain = detail.shape.is_classic()
            && detail.symbols == Symbols::NUMBERS
            && detail.marks.is_none()
            && detail.rules.is_empty();
        Self { clues, detail: (!plain).then(|| Arc::new(detail)) }
    }

    /// The cells and houses.
    #[inline]
    pub fn shape(&self) -> &Shape {
        self.detail.as_ref().map_or_else(|| Shape::classic(), |detail| &detail.shape)
    }

    /// Whether it has [rules](Puzzle::rules) beyond its houses.
    #[inline]
    pub fn is_variant(&self) -> bool {
        !self.rules().is_empty()
    }

    /// Whether its input may have had a rule that was [not read](RuleKind::Unread).
    pub fn has_unread_rule(&self) -> bool {
        self.rules().iter().any(|rule| rule.kind == RuleKind::Unread)
    }

    /// The puzzle as it was read, on the word of the caller that its drawings and its text add no rule.
    #[must_use]
    pub fn without_unread_rule(self) -> Self {
        if !self.has_unread_rule() {
            return self;
        }
        let mut detail = self.detail();
        detail.rules.retain(|rule| rule.kind != RuleKind::Unread);
        Self::assemble(self.clues, detail)
    }

    /// The same puzzle, in which the two long diagonals are no houses.
    #[must_use]
    pub fn without_diagonals(self) -> Self {
        let detail = Detail { shape: self.shape().without_diagonals(), ..self.detail() };
        Self::assemble(self.clues, detail)
    }

    /// Its rules beyond the houses.
    #[inline]
    pub fn rules(&self) -> &[Rule] {
        self.detail.as_ref().map_or(&[], |detail| &detail.rules)
    }

    /// Whether it has the classic shape and no other rules.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.detail
            .as_ref()
            .is_none_or(|detail| detail.shape.is_classic() && detail.rules.is_empty())
    }

    /// The given digits, with 0 for a blank.
    #[inline]
    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// How many cells have a clue.
    pub fn clue_count(&self) -> usize {
        self.clues.len() - self.clues.blanks()
    }

    /// The pencil marks, if the puzzle came with any.
    #[inline]
    pub fn marks(&self) -> Option<&[Digits]> {
        self.detail.as_ref()?.marks.as_deref()
    }

    /// The notation that the puzzle came in.
    #[inline]
    pub fn symbols(&self) -> &Symbols {
        static NUMBERS: Symbols = Symbols::NUMBERS;
        self.detail.as_ref().map_or(&NUMBERS, |detail| &detail.symbols)
    }

    /// What a cell may hold before its peers are looked at: its clue, its marks, or any digit.
    #[inline]
    pub fn allowed(&self, cell: usize) -> Digits {
        match (self.clues[cell], self.marks()) {
            (0, Some(marks)) => marks[cell],
            (0, None) => Digits::up_to(self.shape().size()),
            (clue, _) => Digits::only(clue),
        }
    }

    /// What a cell may hold, less the clues of its peers.
    pub fn candidates(&self, cell: usize) -> Digits {
        self.allowed(cell) - self.shape().peers(cell).iter().map(|&peer| self.clues[peer]).collect()
    }

    /// Appends `cells` as one line of UTF-8 in this puzzle's notation, with `.` for a blank.
    /// Spaces part the cells if the symbols are numbers above 9.
    #[inline]
    pub fn write_cells(&self, cells: &[u8], text: &mut Vec<u8>) {
        if let (true, Ok(cells)) = (self.is_plain(), <&[u8; 81]>::try_from(cells)) {
            // With a fixed length, this compiles to a few vector instructions.

            text.extend_from_slice(&std::array::from_fn::<_, 80, _>(|at| sign(cells[at])));
            return text.push(sign(cells[80]));
        }
        self.write_symbols(cells, text);
    }

    #[inline(never)]
    fn write_symbols(&self, cells: &[u8], text: &mut Vec<u8>) {
        let is_spaced = self.shape().size() > 9;
        if self.symbols().characters().is_some() {
            let symbols = cells.iter().map(|&digit| self.symbols().symbol(digit));
            symbols.for_each(|symbol| drop(write!(text, "{symbol}")));
        } else if !is_spaced && cells.iter().fold(0, |most, &digit| most.max(digit)) <= 9 {
            text.extend(cells.iter().map(|&digit| sign(digit)));
        } else {
            for (cell, &digit) in cells.iter().enumerate() {
                text.extend((is_spaced && cell > 0).then_some(b' '));
                text.extend((digit > 99).then(|| b'0' + digit / 100));
                text.extend((digit > 9).then(|| b'0' + digit / 10 % 10));
                text.push(if digit > 9 { b'0' + digit % 10 } else { sign(digit) });
            }
        }
    }

    /// The line that [`Puzzle::write_cells`] writes.
    pub fn format_cells(&self, cells: &[u8]) -> String {
        let mut text = Vec::with_capacity(cells.len());
        self.write_cells(cells, &mut text);
        String::from_utf8_lossy(&text).into_owned()
    }
}

#[inline]
fn fit(shape: &Shape, found: usize, highest: Option<u8>) -> Result<(), PuzzleError> {
    let (expected, size) = (shape.cell_count(), shape.size());
    match highest {
        _ if found != expected => Err(PuzzleError::CellCount { found, expected }),
        Some(digit) if usize::from(digit) > size => Err(PuzzleError::Digit { digit, size }),
        _ => Ok(()),
    }
}

/// The character of a digit up to 9, or a `.` for a blank.
#[inline(always)]
fn sign(digit: u8) -> u8 {
    (b'0' | digit) - (b'0' - b'.') * u8::from(digit == 0)
}

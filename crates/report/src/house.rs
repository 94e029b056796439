//! The subsets of one house, as text.

use sudoku_core::{Digits, Symbols};
use sudoku_language::phrase::{Phrase, and, joined};
use sudoku_language::{Language, phrase};
use sudoku_logic::house::{Shortage, Step, Subset};

use crate::steps::WIDTH;
use crate::text::wrap;

/// Writes about one house.
#[derive(Clone, Copy, Debug)]
pub struct HouseWriter<'a> {
    /// How its digits are written.
    pub symbols: &'a Symbols,
    /// The language.
    pub language: Language,
}

impl HouseWriter<'_> {
    /// The candidates, under the cells' numbers.
    pub fn cells(self, cells: &[Digits]) -> String {
        let heading = self.language.words("house-cell");
        let (mut numbers, mut row) = (heading.clone(), " ".repeat(heading.chars().count()));
        for (number, digits) in (1..).zip(cells) {
            let names = String::from_iter(digits.map(|digit| self.symbols.name(digit)));
            let width = digits.len().max(2);
            numbers += &format!("  {number:<width$}");
            row += &format!("  {names:<width$}");
        }
        format!("{}\n{}\n", numbers.trim_end(), row.trim_end())
    }

    /// Each step from `cells` on, and what is left after the last.
    pub fn lesson<'a>(self, mut cells: &'a [Digits], steps: &'a [Step]) -> String {
        let mut text = String::new();
        for (number, Step { naked, hidden, after, .. }) in (1..).zip(steps) {
            let lost =
                (1..).zip(cells.iter().zip(after)).filter(|(_, (before, after))| before != after);
            let lost = lost.map(|(cell, (&before, &after))| {
                phrase!("house-loses", cell, digits = self.digits(before - after))
            });
            let sentences = [
                self.about("house-naked", naked),
                self.about("house-hidden", hidden),
                phrase!("remove", digits = joined(lost, "; ")),
            ];
            for (lead, sentence) in
                [format!("{number:>2}."), String::new(), String::new()].iter().zip(&sentences)
            {
                text += &wrap(&format!("{lead:4}{}", self.language.say(sentence)), WIDTH, "    ");
                text.push('\n');
            }
            cells = after;
        }
        format!("{text}{}\n{}", self.language.words("house-end"), self.cells(cells))
    }

    /// Why there is no filling.
    pub fn shortage(self, shortage: &Shortage) -> String {
        self.language.say(&match shortage {
            Shortage::OfDigits(subset) => self.about("house-few-digits", subset),
            Shortage::OfCells(subset) => self.about("house-few-cells", subset),
        })
    }

    fn about(self, id: &'static str, Subset { cells, digits }: &Subset) -> Phrase {
        phrase!(id, cells = and(cells.iter().map(|cell| cell + 1)), digits = self.digits(*digits))
    }

    fn digits(self, digits: Digits) -> Phrase {
        and(digits.map(|digit| self.symbols.symbol(digit)))
    }
}

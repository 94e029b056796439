//! Writes a puzzle as one line. A word is left out only where the cells show what it would say.

use std::fmt;

use super::{FROM_A, FROM_ONE, FROM_ZERO, digits_without_repeats, shows_side};
use crate::{Coordinates, Digits, Puzzle, Rule, Shape};

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (shape, cells) = (self.shape(), self.format_cells(self.clues()));
        if self.is_plain() {
            return f.write_str(&cells);
        }
        if !f.alternate() && self.rules().is_empty() {
            if fits_729_characters(self) {
                return f.write_str(&candidates(self));
            }
            if cells_say_everything(self) {
                return f.write_str(&cells);
            }
        }
        let mut words = shape_words(shape);
        if let Some(marks) = self.marks() {
            let masks = Vec::from_iter(marks.iter().map(|cell| format!("{:x}", cell.bits())));
            words.push(format!("marks={}", masks.join("+")));
        }
        let is_clear = !(words.is_empty() && self.rules().is_empty())
            && (!has_usual_boxes(shape) || shows_its_size(self))
            && shows_its_symbols(self);
        if f.alternate() || !is_clear {
            words.extend(box_word(shape).filter(|_| has_usual_boxes(shape)));
            let alphabet = self.symbols().characters().map(String::from_iter);
            words.extend(alphabet.map(|alphabet| format!("symbols={alphabet}")));
        }
        words.extend(self.rules().iter().map(Rule::to_string));
        write!(f, "{cells} {}", words.join(" "))
    }
}

/// One grid, with the boxes that its side implies.
fn has_usual_boxes(shape: &Shape) -> bool {
    shape.origins() == [(0, 0)]
        && shape.box_size().is_some_and(|size| Shape::default_box(shape.size()) == Some(size))
}

fn box_word(shape: &Shape) -> Option<String> {
    shape.box_size().map(|(rows, columns)| format!("box={rows}x{columns}"))
}

/// Whatever is unusual about a shape.
fn shape_words(shape: &Shape) -> Vec<String> {
    let mut words = Vec::from_iter(box_word(shape).filter(|_| !has_usual_boxes(shape)));
    words.extend(shape.region_labels().map(|labels| format!("regions={labels}")));
    if shape.origins() != [(0, 0)] {
        let corners = shape.origins().iter().map(|&corner| Coordinates::from(corner).to_string());
        words.push(format!("grids={}", Vec::from_iter(corners).join("+")));
    }
    words.extend(shape.has_diagonals().then(|| "diagonal".to_owned()));
    words
}

fn blank_cells(puzzle: &Puzzle) -> impl Iterator<Item = usize> {
    (0..puzzle.clues().len()).filter(|&cell| puzzle.clues()[cell] == 0)
}

/// In that form, a blank with one mark could not be told from a clue.
fn fits_729_characters(puzzle: &Puzzle) -> bool {
    puzzle.shape().is_classic()
        && puzzle.symbols().characters().is_none()
        && blank_cells(puzzle).all(|cell| puzzle.allowed(cell).len() != 1)
}

/// Nine characters for each cell, a `.` for each digit that it cannot hold.
fn candidates(puzzle: &Puzzle) -> String {
    let cell = |cell| {
        (1..=9).map(move |digit| if puzzle.allowed(cell).contains(digit) { digit } else { 0 })
    };
    puzzle.format_cells(&Vec::from_iter((0..81).flat_map(cell)))
}

fn cells_say_everything(puzzle: &Puzzle) -> bool {
    let (shape, size) = (puzzle.shape(), puzzle.shape().size());
    let is_usual = has_usual_boxes(shape) && !shape.has_diagonals() && shows_its_size(puzzle);
    // A short run of letters with few blanks looks like a word.
    let is_wordlike = puzzle.symbols().characters().is_some()
        && (size < 8 || size == 8 && blank_cells(puzzle).count() < 16);
    (is_usual || shape.is_classic_samurai())
        && blank_cells(puzzle).all(|cell| puzzle.allowed(cell) == Digits::up_to(size))
        && shows_its_symbols(puzzle)
        && !is_wordlike
}

/// Whether the cells cannot be a 9x9 that was cut short or ran on: they use a symbol that a 9x9 has
/// not, or nearly all of the digits and none twice in a line.
fn shows_its_size(puzzle: &Puzzle) -> bool {
    let (clues, size) = (puzzle.clues(), puzzle.shape().size());
    let shown: Digits = clues.iter().copied().collect();
    let is_beyond_nine = |digit| match puzzle.symbols().characters() {
        Some(alphabet) => !alphabet[usize::from(digit) - 1].is_ascii_digit(),
        None => digit > 9,
    };
    // 729 characters are a classic puzzle's pencil marks, and 441 blanks an empty Samurai.
    if size == 27 && !shown.into_iter().any(|digit| puzzle.symbols().name(digit).len() > 1) {
        return false;
    }
    if shown.is_empty() {
        return size != 21;
    }
    size == 9
        || shown.into_iter().any(is_beyond_nine)
        || digits_without_repeats(clues, size).is_some_and(|digits| shows_side(digits, size))
}

/// Whether the clues show the alphabet: all of its letters, in order, or what tells one customary
/// alphabet from the others.
fn shows_its_symbols(puzzle: &Puzzle) -> bool {
    let Some(alphabet) = puzzle.symbols().characters() else { return true };
    let (size, most) = (alphabet.len(), puzzle.clues().len() / alphabet.len());
    let clues = || {
        puzzle.clues().iter().filter_map(|&clue| alphabet.get(usize::from(clue).checked_sub(1)?))
    };
    let count = |symbol: char| clues().filter(|&&clue| clue == symbol).count();
    let is = |customary: &str| {
        let spelled = String::from_iter(alphabet);
        customary.starts_with(&spelled) || customary.to_lowercase().starts_with(&spelled)
    };
    // 0, O and X also serve as blanks, when there are more of them than a digit can have.
    let is_blank_like = |symbol: &char| "0OoXx".contains(*symbol);
    let has_letter = clues().any(|clue| clue.is_alphabetic() && !is_blank_like(clue));
    let has_number = clues().any(|clue| matches!(clue, '1'..='9'));
    if alphabet.iter().any(|symbol| is_blank_like(symbol) && count(*symbol) > most) {
        false
    } else if is(FROM_ONE) {
        has_letter && has_number && count(alphabet[size - 1]) > 0
    } else if is(FROM_ZERO) && size == 10 {
        count('0') > 0 && count('9') > 0
    } else if is(FROM_ZERO) {
        has_letter && has_number && count('0') > 0
    } else {
        let is_one_case = alphabet.iter().all(char::is_ascii_lowercase)
            || !alphabet.iter().any(char::is_ascii_lowercase);
        let is_whole = alphabet.iter().all(|&letter| letter.is_alphabetic() && count(letter) > 0);
        has_letter
            && ((is_whole && is_one_case && alphabet.is_sorted()) || (is(FROM_A) && size != 9))
    }
}

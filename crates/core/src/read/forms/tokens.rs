//! Reads a whole puzzle from a flat list of cells, telling its size from how many there are.

use std::borrow::Cow;

use super::regions;
use super::rules::Rules;
use crate::one_line::annotations::{self, Annotations};
use crate::one_line::plain_cells;
use crate::read::draft::{Draft, Written};
use crate::read::error::excerpt;
use crate::read::notation::{self, Cells, characters, is_blank_or_zero, is_cell_character};
use crate::read::tidy::tidy;
use crate::read::{Cause, Options, variants};
use crate::shape::samurai_origins;
use crate::{Digits, Grid, Shape, ShapeError};

const SAMURAI_CELLS: usize = 369;
const TWIN_CELLS: usize = 153;

/// The text before any annotations, and those.
pub fn split_annotations(text: &str) -> (&str, Result<Annotations, Cause>) {
    let (before, found) = annotations::split(text);
    (before, found.map_err(|word| Cause::BadAnnotation(excerpt(word))))
}

/// Reads a field that is known to hold a puzzle: a table's cell, or a string in a document. Any words in it
/// add to the `rules`.
pub fn read_field(text: &str, rules: &mut Rules, options: &Options) -> Result<Draft, Cause> {
    if let Some(variant) = variants::read(text, options.ignores_rules) {
        return variant.map(|variant| Draft::of(&variant));
    }
    let text = tidy(text);
    let bare = without_prose(unwrapped(&text));
    if bare.len() + 2 < text.len() {
        rules.add_prose(&text);
    }
    let (cells, annotations) = split_annotations(&bare);
    read_text(cells, annotations?.with_map_of(rules), options).map(Draft::in_record)
}

impl Annotations {
    /// A map tells the size of a grid that has no boxes, so it is needed before the cells are read.
    pub fn with_map_of(mut self, rules: &Rules) -> Self {
        let map = rules.regions.as_ref().and_then(|labels| labels.as_ref().ok());
        self.shape.regions =
            self.shape.regions.or(map.filter(|map| !regions::are_boxes(map)).cloned());
        self
    }
}

/// Strips what people put round digits to keep a spreadsheet from reading a number: `="003…"`.
pub fn unwrapped(field: &str) -> &str {
    field.trim().trim_start_matches('=').trim_matches(['"', '\'', '`'])
}

/// The puzzle in a prompt: its one word of cells, or else its lines that are neither words nor borders.
pub fn without_prose(text: &str) -> Cow<'_, str> {
    let states_rules = || {
        !text.contains('\n')
            && matches!(annotations::split(text), (cells, Ok(stated)) if !stated.rules.is_empty() && !cells.contains(char::is_lowercase))
    };
    if plain_cells(text.as_bytes()).is_some() || states_rules() {
        return text.into();
    }
    let has_words = |text: &str| {
        text.split(' ').any(|word| {
            word.len() < 16
                && word.matches(char::is_lowercase).filter(|letter| *letter != "x").count() >= 3
                && !word.contains(['=', '.'])
                && word != "diagonal"
                && !is_blank_or_zero(word)
        })
    };
    let words = text.split(|c: char| c.is_whitespace() || ":`\"'".contains(c));
    let is_grid = |word: &&str| {
        matches!(word.len(), 16 | 36 | 81)
            && word.chars().all(is_cell_character)
            && word.contains(char::is_numeric)
    };
    let grids =
        words.map(|word| word.strip_suffix('.').filter(is_grid).unwrap_or(word)).filter(is_grid);
    match Vec::from_iter(grids)[..] {
        [only] if has_words(text) => only.into(),
        _ if text.contains('\n') => {
            let rows = text.lines().filter(|line| !has_words(line));
            without_borders(rows.skip_while(|line| is_size(line))).into()
        }
        _ => text.into(),
    }
}

/// Whether a line is the rows and columns of a grid or of its boxes: `9 9`, `2 3`.
pub fn is_size(line: &str) -> bool {
    let sides = line.split([' ', ',', 'x', '\t']).filter(|word| !word.is_empty());
    matches!(Vec::from_iter(sides.take(3).map(notation::number))[..], [Some(2..=36), Some(2..=36)])
}

fn without_borders<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let is_border = |line: &&str| {
        (line.contains("==") || line.contains("---") && line.len() > 9 || line.starts_with("```"))
            && !line.contains(char::is_numeric)
    };
    Vec::from_iter(lines.filter(|line| !is_border(line))).join("\n").trim().to_owned()
}

pub fn read_text(text: &str, annotations: Annotations, options: &Options) -> Result<Draft, Cause> {
    let text = text.trim().trim_start_matches('\'');
    if let (Some(cells), false, None) =
        (plain_cells(text.as_bytes()), annotations.any(), &options.symbols)
    {
        return Ok(Draft::square(cells.into(), 9, Written::Line));
    }
    if is_scientific(text) {
        return Err(Cause::PuzzleAsNumber(excerpt(text)));
    }
    let tokens = split(text);
    read(&tokens, annotations, options).map_err(|cause| {
        let lost_zeros = (40..80).contains(&text.len())
            && !text.starts_with('0')
            && text.bytes().all(|byte| byte.is_ascii_digit());
        if lost_zeros && !matches!(cause, Cause::UnstatedSize { .. }) {
            Cause::LostZeros(cause.into())
        } else {
            cause
        }
    })
}

/// Cells parted by commas or spaces, or else one to a character.
pub fn split(text: &str) -> Vec<&str> {
    let text = text.trim_matches(['[', ']', '(', ')']);
    for delimiter in [',', ';', '\t'] {
        if text.matches(delimiter).count() >= 12
            && text.matches([delimiter, ';', '\n', '|']).count() >= 15
        {
            // Rows may be parted by something else than their cells are.
            let rows = text
                .split([';', '\n', '|'])
                .filter(|_| delimiter == ',')
                .map(|row| row.trim())
                .filter(|row| !row.is_empty());
            let fields = rows.flat_map(|row| {
                row.strip_suffix(',')
                    .filter(|_| row.matches(',').count() == 9)
                    .unwrap_or(row)
                    .split(',')
            });
            let others = text.split([delimiter, '\n']).filter(|_| delimiter != ',');
            let mut tokens = Vec::from_iter(
                fields
                    .chain(others)
                    .map(|token| token.trim_matches([' ', '\r', '"', '\'', '[', ']'])),
            );
            if tokens.len() == 82 && tokens[81].is_empty() {
                tokens.pop();
            }
            return tokens;
        }
    }
    let words: Vec<&str> = text
        .split(|c: char| c.is_whitespace() || matches!(c, '|' | '/' | ',' | ';'))
        .filter(|word| !word.is_empty())
        .collect();
    let grouped = words.len() < 16 || words.iter().all(|word| word.len() > 2);
    if grouped { words.into_iter().flat_map(characters).collect() } else { words }
}

/// `1.509E+78`, as a spreadsheet shows a long number.
pub fn is_scientific(text: &str) -> bool {
    text.split_once(['E', 'e']).is_some_and(|(mantissa, exponent)| {
        let exponent = exponent.strip_prefix('+').and_then(|digits| digits.parse::<u16>().ok());
        exponent > Some(14) && mantissa.replace(',', ".").parse::<f64>().is_ok()
    })
}

pub fn read(tokens: &[&str], annotations: Annotations, options: &Options) -> Result<Draft, Cause> {
    if tokens.iter().any(|token| token.contains(char::REPLACEMENT_CHARACTER)) {
        return Err(Cause::Undecodable);
    }
    let form = if annotations.any() { Written::Record } else { Written::Line };
    let Annotations { mut shape, symbols: own_symbols, marks, rules } = annotations;
    let symbols = own_symbols.as_ref().or(options.symbols.as_ref());
    let stated =
        shape.box_size.or(options.box_size).map(|(rows, columns)| rows.saturating_mul(columns));
    let stated = stated.or(shape.regions.as_ref().map(|labels| labels.len().isqrt()));
    let stated = stated.or(symbols.and_then(|symbols| symbols.characters()).map(<[char]>::len));
    let count = tokens.len();

    if count == 729
        && stated.is_none_or(|size| size == 9)
        && tokens.iter().all(|token| token.len() == 1)
    {
        shape.size = 9;
        return Ok(Draft {
            cells: candidate_line(tokens)?,
            shape,
            rules,
            answers: Vec::new(),
            own_solution: None,
            form: Written::Line,
        });
    }
    if let Some(inside) = samurai_in_a_square(tokens).filter(|_| stated.is_none()) {
        return read(&inside, Annotations { shape, symbols: own_symbols, marks, rules }, options);
    }
    if count == SAMURAI_CELLS && shape.origins.is_empty() {
        shape.origins = samurai_origins(3, 3).to_vec();
    }
    shape.size = if shape.origins.is_empty() { count.isqrt() } else { stated.unwrap_or(9) };
    let size = shape.size;
    if shape.origins.is_empty()
        && (size * size != count
            || !(4..=36).contains(&size)
            || stated.is_some_and(|stated| stated != size))
    {
        let expected =
            stated.map_or_else(|| nearest_count(tokens), |size| size.saturating_mul(size));
        return Err(match (count, expected) {
            _ if !are_cells(tokens) => not_understood(tokens),
            (TWIN_CELLS, 81) => Cause::TwinWithoutGrids(count),
            _ => Cause::CellCount { found: count, expected },
        });
    }
    if !(4..=36).contains(&size) {
        return Err(Cause::Shape(ShapeError::Size(size)));
    }
    let guessed = stated.is_none() && size != 9;
    if guessed && (Shape::default_box(size).is_none() || !could_be_whole(tokens, size)) {
        return Err(if are_cells(tokens) {
            Cause::UnstatedSize { size }
        } else {
            not_understood(tokens)
        });
    }
    let mut cells =
        notation::decode(tokens, size, symbols).map_err(|misread| match misread.cell {
            _ if !are_cells(tokens) => not_understood(tokens),
            Some(cell) => Cause::InCell(cell + 1, misread.cause.into()),
            None => misread.cause,
        })?;
    cells.marks = marks.or(cells.marks);
    Ok(Draft { cells, shape, rules, answers: Vec::new(), own_solution: None, form })
}

/// Whether tokens look enough like cells for a count of them, or a complaint about one, to mean anything.
pub fn are_cells(tokens: &[&str]) -> bool {
    let share = |test: &dyn Fn(&str) -> bool| {
        tokens.iter().filter(|token| test(token)).count() as f64 / tokens.len() as f64
    };
    let highest = if tokens.len() > 90 { 36 } else { 9 };
    let is_letter =
        |token: &str| token.chars().count() == 1 && token.chars().all(char::is_alphabetic);
    let is_digit = |token: &str| {
        is_blank_or_zero(token) || notation::number(token).is_some_and(|value| value <= highest)
    };
    let is_of_one_case = share(&|token| token.contains(char::is_lowercase))
        .min(share(&|token| token.contains(char::is_uppercase)))
        < 0.05;
    let is_square = tokens.len().isqrt().pow(2) == tokens.len();
    share(&is_digit) >= 0.9
        || share(&|token| is_digit(token) || is_letter(token)) >= 0.97
            && is_of_one_case
            && (share(&is_blank_or_zero) >= 0.25 || is_square && tokens.len() > 64)
}

pub fn not_understood(tokens: &[&str]) -> Cause {
    let gap = if tokens.iter().take(24).all(|token| token.chars().count() == 1) { "" } else { " " };
    Cause::NotUnderstood(excerpt(&tokens[..tokens.len().min(25)].join(gap)))
}

/// The cells of a Samurai whose gaps are filled up with blanks to 21 by 21.
fn samurai_in_a_square<'a>(tokens: &[&'a str]) -> Option<Vec<&'a str>> {
    if tokens.len() != 21 * 21
        || tokens.iter().any(|token| {
            !is_blank_or_zero(token) && !matches!(notation::number(token), Some(1..=9))
        })
    {
        return None;
    }
    let is_inside = |at: usize| {
        samurai_origins(3, 3).iter().any(|&(top, left)| {
            (top..top + 9).contains(&(at / 21)) && (left..left + 9).contains(&(at % 21))
        })
    };
    let (inside, outside): (Vec<usize>, Vec<usize>) =
        (0..tokens.len()).partition(|&at| is_inside(at));
    outside
        .iter()
        .all(|&at| is_blank_or_zero(tokens[at]))
        .then(|| inside.iter().map(|&at| tokens[at]).collect())
}

/// The count of cells that a damaged line most likely had.
fn nearest_count(tokens: &[&str]) -> usize {
    let beyond_nine = tokens
        .iter()
        .filter(|token| !is_blank_or_zero(token) && !matches!(notation::number(token), Some(..=9)))
        .count();
    let counts: &[usize] = if beyond_nine > 4 { &[81, 144, 256, 625, 1296] } else { &[81, 729] };
    counts.iter().copied().min_by_key(|count| count.abs_diff(tokens.len())).unwrap_or(81)
}

/// Whether cells read well as a grid of this side, rather than as a 9x9 cut short or run on.
fn could_be_whole(tokens: &[&str], size: usize) -> bool {
    let clues: Vec<(usize, &str)> =
        tokens.iter().copied().enumerate().filter(|(_, token)| !is_blank_or_zero(token)).collect();
    let digits: Option<Digits> = clues
        .iter()
        .map(|(_, token)| notation::number(token).filter(|&n| n <= 9).map(|n| n as u8))
        .collect();
    let Some(digits) = digits.filter(|digits| !digits.is_empty()) else { return true };
    let in_line = |a: usize, b: usize| a / size == b / size || a % size == b % size;
    let clash = clues.iter().any(|&(a, first)| {
        clues.iter().any(|&(b, second)| a < b && first == second && in_line(a, b))
    });
    let zero_is_tenth = size == 10 && tokens.contains(&"0") && tokens.contains(&".");
    let fits = (digits - Digits::up_to(size)).is_empty() && (size == 4 || digits.len() + 1 >= size);
    !clash && (fits || zero_is_tenth)
}

/// Nine characters for each cell: the digit in its place if it is a candidate, or else a blank.
fn candidate_line(tokens: &[&str]) -> Result<Cells, Cause> {
    let mut marks = vec![Digits::NONE; 81];
    for (index, token) in tokens.iter().enumerate().filter(|(_, token)| !is_blank_or_zero(token)) {
        let digit = index % 9 + 1;
        if notation::number(token) != Some(digit) {
            return Err(Cause::MisplacedMark { place: index + 1, text: excerpt(token), digit });
        }
        marks[index / 9] |= Digits::only(digit as u8);
    }
    Ok(notation::from_marks(marks))
}

/// Reads a given solution in the notation of its puzzle.
pub fn read_solution(text: &str, puzzle: &Draft) -> Result<Grid, Cause> {
    let text = text.trim().trim_start_matches('\'');
    if let (Some(cells), None) = (plain_cells(text.as_bytes()), puzzle.cells.symbols.characters()) {
        return Ok(cells.into());
    }
    if is_scientific(text) {
        return Err(Cause::SolutionAsNumber(excerpt(text)));
    }
    let cells = notation::decode(&split(text), puzzle.shape.size, Some(&puzzle.cells.symbols));
    cells.map(|cells| cells.clues).map_err(|misread| Cause::InSolution(misread.cause.into()))
}

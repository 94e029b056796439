//! What a line of a peer's output says about a puzzle.

use sudoku_core::Puzzle;

const SEVERAL: [&str; 7] = [
    "multiple",
    "ambiguous",
    "not unique",
    "non-unique",
    "several solutions",
    "many solutions",
    "more than one",
];
const NONE: [&str; 10] = [
    "none",
    "no solution",
    "unsolv",
    "not solv",
    "not be solved",
    "unsat",
    "invalid",
    "impossible",
    "infeasible",
    "fail",
];

/// The number of solutions that a line gives in words or by a count, with 2 for any more than one.
pub fn stated_solutions(puzzle: &Puzzle, line: &str) -> Option<u64> {
    let is_filled = filled_grids(puzzle, line).next().is_some();
    let line = line.replace(&puzzle.to_string(), " ").to_lowercase();
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| line.contains(phrase));
    let is_word = |word: &&str| !word.is_empty() && word.len() < puzzle.clues().len();
    let words = Vec::from_iter(line.split([' ', '\t', ',', ';', ':', '+']).filter(is_word));
    let count = match words[..] {
        _ if says(&SEVERAL) => return Some(2),
        _ if says(&NONE) => return Some(0),
        // Beside a solution, a bare number may be a time or a count of guesses.
        [only] if !is_filled => only,
        _ => words.windows(2).find(|pair| pair[1] == "solutions")?[0],
    };
    count.parse::<i64>().ok().map(|count| count.clamp(0, 2) as u64)
}

/// Whether a line holds a grid, right or wrong, and perhaps with blanks or a cell too few: as one run of signs, or as
/// numbers with spaces between them.
pub fn holds_grid(puzzle: &Puzzle, line: &str) -> bool {
    let (symbols, cells) = (symbols(puzzle), puzzle.clues().len() - 1);
    let is_digit = |sign: char| sign != ' ' && symbols.contains(sign);
    let is_grid = |run: &str| {
        run.chars().count() >= cells && run.matches(is_digit).count() >= puzzle.clue_count().max(1)
    };
    let is_cell = |word: &&str| {
        *word == "." || word.parse().is_ok_and(|digit: usize| digit <= puzzle.shape().size())
    };
    line.split(|sign| !is_digit(sign) && !".0".contains(sign)).any(is_grid)
        || line.split([' ', ',', ':', '"', '[', ']']).filter(is_cell).count() >= cells
}

/// The words of a line that have one of the puzzle's symbols for every cell.
pub fn filled_grids<'a>(puzzle: &'a Puzzle, line: &'a str) -> impl Iterator<Item = Vec<u8>> + 'a {
    let symbols = symbols(puzzle);
    let digit =
        move |symbol| symbols.chars().position(|known| known == symbol).map(|at| at as u8 + 1);
    line.split([' ', '\t', ',', ';', ':', '"'])
        .filter_map(move |word| word.chars().map(&digit).collect::<Option<Vec<u8>>>())
        .filter(|cells| cells.len() == puzzle.clues().len())
}

fn symbols(puzzle: &Puzzle) -> String {
    puzzle.format_cells(&Vec::from_iter(1..=puzzle.shape().size() as u8))
}

//! Checks clues and solutions against the rules. It shares no logic with any solver.

mod houses;
mod rules;

use std::fmt;

use crate::{Coordinates, Puzzle, RuleKind, Symbol};

/// One broken rule. It displays as a sentence that names the cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Violation {
    cells: Vec<usize>,
    breach: Breach,
    /// The cells by name, if the breach does not name them.
    named: Vec<Coordinates>,
}

/// Which rule is broken, and by what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it and its fields are")]
pub enum Breach {
    #[error("{found} cells, expected {expected}")]
    CellCount { found: usize, expected: usize },
    #[error("{cell} is blank")]
    Blank { cell: Coordinates },
    #[error("{cell} holds {digit}, but the digits end at {size}")]
    TooHigh { cell: Coordinates, digit: u8, size: usize },
    #[error("{cell} holds {digit}, but its clue is {clue}")]
    AgainstClue { cell: Coordinates, digit: Symbol, clue: Symbol },
    #[error("{cell} holds {digit}, which is not among its pencil marks")]
    AgainstMarks { cell: Coordinates, digit: Symbol },
    #[error("{first} and {second} both hold {digit}")]
    Clash { first: Coordinates, second: Coordinates, digit: Symbol },
    #[error("the rule `{kind}` is broken")]
    Rule { kind: RuleKind },
}

impl Violation {
    /// The cells at fault.
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// What is wrong with them.
    pub fn breach(&self) -> Breach {
        self.breach
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.breach.fmt(f)?;
        let names = Vec::from_iter(self.named.iter().map(Coordinates::to_string));
        if names.is_empty() { Ok(()) } else { write!(f, " at {}", names.join(", ")) }
    }
}

/// The first few violations as one sentence, and how many more there are.
pub fn describe(violations: &[Violation]) -> String {
    const SHOWN: usize = 6;
    let mut texts = Vec::from_iter(violations.iter().take(SHOWN).map(ToString::to_string));
    texts.extend(
        (violations.len() > SHOWN).then(|| format!("and {} more", violations.len() - SHOWN)),
    );
    texts.join("; ")
}

/// Whether the filled ones of `cells` keep to a puzzle's rules beyond the houses, as far as that can be seen.
pub fn keeps_rules(puzzle: &Puzzle, cells: &[u8]) -> bool {
    rules::breaches(puzzle, cells).is_empty()
}

/// Every pair of clues that clash, and every rule that the clues break; empty if there is none.
pub fn clues(puzzle: &Puzzle) -> Vec<Violation> {
    clashes(puzzle, puzzle.clues())
}

/// Every way in which `cells` fails to solve `puzzle`; empty if it is a solution.
#[inline]
pub fn solution(puzzle: &Puzzle, cells: &[u8]) -> Vec<Violation> {
    if is_solution(puzzle, cells) { Vec::new() } else { faults(puzzle, cells) }
}

/// Whether `cells` solve `puzzle`. That is far quicker to tell than what is wrong with them.
#[inline]
pub fn is_solution(puzzle: &Puzzle, cells: &[u8]) -> bool {
    if let (true, Ok(cells), Some(clues)) =
        (puzzle.is_plain(), <&[u8; 81]>::try_from(cells), puzzle.clues().first_chunk::<81>())
    {
        return houses::keeps_clues(clues, cells) && houses::fills_classic(cells);
    }
    cells.len() == puzzle.clues().len()
        && houses::keeps_clues(puzzle.clues(), cells)
        && houses::fills(puzzle.shape(), cells)
        && (puzzle.marks().is_none() || mistakes(puzzle, cells).is_empty())
        && keeps_rules(puzzle, cells)
}

fn faults(puzzle: &Puzzle, cells: &[u8]) -> Vec<Violation> {
    let (shape, symbols) = (puzzle.shape(), puzzle.symbols());
    if cells.len() != shape.cell_count() {
        let breach = Breach::CellCount { found: cells.len(), expected: shape.cell_count() };
        return vec![Violation { cells: Vec::new(), breach, named: Vec::new() }];
    }
    let mut violations = Vec::new();
    for (index, (&value, &clue)) in cells.iter().zip(puzzle.clues().iter()).enumerate() {
        let (cell, digit) = (shape.coordinates(index), symbols.symbol(value));
        let breach = if value == 0 {
            Breach::Blank { cell }
        } else if usize::from(value) > shape.size() {
            Breach::TooHigh { cell, digit: value, size: shape.size() }
        } else if clue != 0 && value != clue {
            Breach::AgainstClue { cell, digit, clue: symbols.symbol(clue) }
        } else if !puzzle.allowed(index).contains(value) {
            Breach::AgainstMarks { cell, digit }
        } else {
            continue;
        };
        violations.push(Violation { cells: vec![index], breach, named: Vec::new() });
    }
    violations.extend(clashes(puzzle, cells));
    violations
}

/// The cells where a position has another digit than `solution`, or has ruled that one out.
pub fn mistakes(position: &Puzzle, solution: &[u8]) -> Vec<usize> {
    (0..solution.len()).filter(|&cell| !position.allowed(cell).contains(solution[cell])).collect()
}

fn clashes(puzzle: &Puzzle, cells: &[u8]) -> Vec<Violation> {
    let shape = puzzle.shape();
    let mut violations = Vec::new();
    let suspects = if houses::has_repeat(shape, cells) { cells } else { &[] };
    for (cell, &digit) in suspects.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
        for &peer in shape.peers(cell).iter().filter(|&&peer| cells[peer] == digit && peer > cell) {
            let (first, second) = (shape.coordinates(cell), shape.coordinates(peer));
            let breach = Breach::Clash { first, second, digit: puzzle.symbols().symbol(digit) };
            violations.push(Violation { cells: vec![cell, peer], breach, named: Vec::new() });
        }
    }
    violations.extend(rules::breaches(puzzle, cells).into_iter().map(|(kind, cells)| {
        let named = cells.iter().map(|&cell| shape.coordinates(cell)).collect();
        Violation { cells, breach: Breach::Rule { kind }, named }
    }));
    violations
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Digits, Grid, Shape};

    const SOLVED: [u8; 16] = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];

    fn puzzle(given: &[(usize, u8)]) -> Puzzle {
        let mut cells = [0; 16];
        given.iter().for_each(|&(cell, digit)| cells[cell] = digit);
        Puzzle::new(&Shape::boxed(2, 2).unwrap(), &cells[..]).unwrap()
    }

    fn texts(violations: Vec<Violation>) -> Vec<String> {
        violations.iter().map(Violation::to_string).collect()
    }

    #[test]
    fn clashes_in_a_row_a_column_and_a_box_are_named() {
        assert_eq!(texts(clues(&puzzle(&[(0, 1), (3, 1)]))), ["r1c1 and r1c4 both hold 1"]);
        assert_eq!(texts(clues(&puzzle(&[(1, 2), (13, 2)]))), ["r1c2 and r4c2 both hold 2"]);
        assert_eq!(texts(clues(&puzzle(&[(0, 3), (5, 3)]))), ["r1c1 and r2c2 both hold 3"]);
        assert_eq!(clues(&puzzle(&[(0, 3), (6, 3)])), []);
    }

    #[test]
    fn a_solution_must_keep_the_clues_and_the_marks() {
        assert_eq!(solution(&puzzle(&[(0, 1)]), &SOLVED), []);
        assert_eq!(
            texts(solution(&puzzle(&[(0, 2)]), &SOLVED)),
            ["r1c1 holds 1, but its clue is 2"]
        );
        let mut marks = vec![Digits::up_to(4); 16];
        marks[1] = Digits::only(4);
        let marked = puzzle(&[]).with_marks(marks).unwrap();
        assert_eq!(solution(&marked, &SOLVED)[0].cells(), [1]);
    }

    #[test]
    fn the_quick_answer_is_yes_only_where_there_is_no_fault() {
        for (rows, columns) in [(2, 3), (3, 3), (6, 6)] {
            let (shape, size) = (Shape::boxed(rows, columns).unwrap(), rows * columns);
            let digit =
                |cell: usize| (cell / size % rows * columns + cell / size / rows + cell) % size + 1;
            let solved = Vec::from_iter((0..size * size).map(|cell| digit(cell) as u8));
            let clues = solved.iter().zip(0..).map(|(&digit, cell)| digit * u8::from(cell == 7));
            let puzzle = Puzzle::new(&shape, Grid::from_iter(clues)).unwrap();
            assert!(is_solution(&puzzle, &solved));
            let changed = |change: &dyn Fn(&mut [u8])| {
                let mut cells = solved.clone();
                change(&mut cells);
                assert_eq!(is_solution(&puzzle, &cells), faults(&puzzle, &cells).is_empty());
                is_solution(&puzzle, &cells)
            };
            for value in [0, size as u8 + 1, 63, 65, 255] {
                assert!(!changed(&|cells| cells[20] = value));
            }
            // These break only the columns, only the rows, only the boxes, and only the clue.
            assert!(!changed(&|cells| cells.swap(0, 1)) && !changed(&|cells| cells.swap(0, size)));
            assert!(!changed(&|cells| cells[(rows - 1) * size..][..2 * size].rotate_left(size)));
            assert!(!changed(&|cells| cells
                .iter_mut()
                .for_each(|cell| *cell = *cell % size as u8 + 1)));
        }
    }

    #[test]
    fn a_solution_must_be_whole_and_follow_the_rules() {
        let with_first = |digit| [&[digit], &SOLVED[1..]].concat();
        assert_eq!(texts(solution(&puzzle(&[]), &with_first(0))), ["r1c1 is blank"]);
        assert_eq!(solution(&puzzle(&[]), &with_first(5)).len(), 1);
        assert_eq!(solution(&puzzle(&[]), &with_first(2)).len(), 2);
        assert_eq!(texts(solution(&puzzle(&[]), &SOLVED[1..])), ["15 cells, expected 16"]);
    }
}

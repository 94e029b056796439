//! Checks clues and solutions against the rules. It shares no logic with any solver.

use std::fmt;

use crate::Puzzle;

/// One broken rule. It displays as a sentence that names the cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    cells: Vec<usize>,
    text: String,
}

impl Violation {
    /// The cells at fault.
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Every pair of clues that clash; empty if there is none.
pub fn clues(puzzle: &Puzzle) -> Vec<Violation> {
    clashes(puzzle, puzzle.clues())
}

/// Every way in which `cells` fails to solve `puzzle`; empty if it is a solution.
pub fn solution(puzzle: &Puzzle, cells: &[u8]) -> Vec<Violation> {
    let (shape, symbols) = (puzzle.shape(), puzzle.symbols());
    if cells.len() != shape.cell_count() {
        let text = format!("{} cells, expected {}", cells.len(), shape.cell_count());
        return vec![Violation { cells: Vec::new(), text }];
    }
    let mut violations = Vec::new();
    for (cell, (&digit, &clue)) in cells.iter().zip(puzzle.clues().iter()).enumerate() {
        let fault = if digit == 0 {
            "is blank".to_owned()
        } else if usize::from(digit) > shape.size() {
            format!("holds {digit}, but the digits end at {}", shape.size())
        } else if clue != 0 && digit != clue {
            format!("holds {}, but its clue is {}", symbols.name(digit), symbols.name(clue))
        } else if !puzzle.allowed(cell).contains(digit) {
            format!("holds {}, which is not among its pencil marks", symbols.name(digit))
        } else {
            continue;
        };
        violations.push(Violation {
            cells: vec![cell],
            text: format!("{} {fault}", shape.cell_name(cell)),
        });
    }
    violations.extend(clashes(puzzle, cells));
    violations
}

fn clashes(puzzle: &Puzzle, cells: &[u8]) -> Vec<Violation> {
    let shape = puzzle.shape();
    let mut violations = Vec::new();
    for (cell, &digit) in cells.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
        for &peer in shape.peers(cell).iter().filter(|&&peer| cells[peer] == digit && peer > cell) {
            let (first, second) = (shape.cell_name(cell), shape.cell_name(peer));
            let text = format!("{first} and {second} both hold {}", puzzle.symbols().name(digit));
            violations.push(Violation { cells: vec![cell, peer], text });
        }
    }
    violations
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Digits, Shape};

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
    fn a_solution_must_be_whole_and_follow_the_rules() {
        let with_first = |digit| [&[digit], &SOLVED[1..]].concat();
        assert_eq!(texts(solution(&puzzle(&[]), &with_first(0))), ["r1c1 is blank"]);
        assert_eq!(solution(&puzzle(&[]), &with_first(5)).len(), 1);
        assert_eq!(solution(&puzzle(&[]), &with_first(2)).len(), 2);
        assert_eq!(texts(solution(&puzzle(&[]), &SOLVED[1..])), ["15 cells, expected 16"]);
    }
}

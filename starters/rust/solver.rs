//! Solves the Sudoku puzzles in a file, one after another. Your task is to make it use every core.
//!
//! Each line of the file has 81 characters, with a dot or a 0 for a blank. For each it prints the
//! solution, or "none".

use std::error::Error;

const ALL_DIGITS: u16 = 0b11_1111_1110;

/// The cells, with 0 for a blank, and for each row, column and box a bit for each digit in it.
struct Grid {
    cells: [u8; 81],
    houses: [u16; 27],
}

fn houses_of(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

impl Grid {
    fn candidates(&self, cell: usize) -> u16 {
        houses_of(cell).iter().fold(ALL_DIGITS, |open, &house| open & !self.houses[house])
    }

    /// Enters a digit in a cell, or takes the same digit out again.
    fn toggle(&mut self, cell: usize, digit: u8) {
        self.cells[cell] ^= digit;
        for house in houses_of(cell) {
            self.houses[house] ^= 1 << digit;
        }
    }

    /// Tries each candidate of the blank that has the fewest.
    fn search(&mut self) -> bool {
        let blanks = (0..81).filter(|&cell| self.cells[cell] == 0);
        let Some(cell) = blanks.min_by_key(|&cell| self.candidates(cell).count_ones()) else {
            return true;
        };
        let candidates = self.candidates(cell);
        for digit in (1..=9).filter(|digit| candidates & 1 << digit != 0) {
            self.toggle(cell, digit);
            if self.search() {
                return true;
            }
            self.toggle(cell, digit);
        }
        false
    }
}

fn solve(puzzle: &str) -> String {
    let mut grid = Grid { cells: [0; 81], houses: [0; 27] };
    for (cell, sign) in puzzle.bytes().enumerate().filter(|&(_, sign)| sign > b'0') {
        if grid.candidates(cell) & 1 << (sign - b'0') == 0 {
            return "none".into();
        }
        grid.toggle(cell, sign - b'0');
    }
    match grid.search() {
        true => grid.cells.iter().map(|&digit| char::from(b'0' + digit)).collect(),
        false => "none".into(),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: solver FILE")?;
    let text = std::fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    let mut puzzles = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        match line.bytes().take_while(|sign| b".0123456789".contains(sign)).count() {
            81 => puzzles.push(&line[..81]),
            _ if line.is_empty() || line.starts_with('#') => {}
            _ => return Err(format!("{path}:{number}: expected 81 digits or dots").into()),
        }
    }

    // No puzzle depends on another, so this is the work to share out, with rayon's `par_iter` or
    // with `std::thread::scope`. The number of workers is in the variable RAYON_NUM_THREADS.
    let answers: Vec<String> = puzzles.iter().map(|puzzle| solve(puzzle)).collect();

    println!("{}", answers.join("\n"));
    Ok(())
}

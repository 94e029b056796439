//! Writes any puzzle as one line that the reader takes back.

use std::fmt::{self, Write};

use crate::{Coordinates, Puzzle, Shape};

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = self.format_cells(self.clues());
        if self.is_plain() {
            return f.write_str(&cells);
        }
        let is_explicit = f.alternate();
        let reads_back = |line: &String| {
            !is_explicit && line.parse::<Self>().is_ok_and(|read| self.means_the_same(&read))
        };
        let mut line = match self.marks() {
            Some(_) if self.shape().is_classic() => candidates(self),
            _ => cells.clone(),
        };
        if reads_back(&line) {
            return f.write_str(&line);
        }
        line = cells;
        write_shape(self.shape(), &mut line)?;
        if let Some(marks) = self.marks() {
            let masks: Vec<String> =
                marks.iter().map(|cell| format!("{:x}", cell.bits())).collect();
            write!(line, " marks={}", masks.join("+"))?;
        }
        if !reads_back(&line) {
            if let (Some((rows, columns)), false) =
                (self.shape().box_size(), line.contains(" box="))
            {
                write!(line, " box={rows}x{columns}")?;
            }
            if let Some(characters) = self.symbols().characters() {
                write!(line, " symbols={}", String::from_iter(characters))?;
            }
        }
        f.write_str(&line)
    }
}

impl Puzzle {
    /// Equality that does not look at the marks of cells with clues.
    fn means_the_same(&self, other: &Self) -> bool {
        (self.shape(), self.symbols(), self.clues())
            == (other.shape(), other.symbols(), other.clues())
            && (0..self.clues().len()).all(|cell| self.allowed(cell) == other.allowed(cell))
    }
}

/// Nine characters for each cell, a `.` for each digit that it cannot hold.
fn candidates(puzzle: &Puzzle) -> String {
    let cell = |cell| {
        (1..=9).map(move |digit| if puzzle.allowed(cell).contains(digit) { digit } else { 0 })
    };
    puzzle.format_cells(&Vec::from_iter((0..81).flat_map(cell)))
}

fn write_shape(shape: &Shape, line: &mut String) -> fmt::Result {
    const LABELS: &[u8; 36] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
    let several = shape.origins() != [(0, 0)];
    match shape.box_size() {
        Some(size) if !several && Shape::default_box(shape.size()) == Some(size) => {}
        Some((rows, columns)) => write!(line, " box={rows}x{columns}")?,
        None => {
            line.push_str(" regions=");
            line.extend(
                (0..shape.cell_count()).map(|cell| char::from(LABELS[shape.houses_of(cell)[0]])),
            );
        }
    }
    if several {
        let corners: Vec<String> =
            shape.origins().iter().map(|&corner| Coordinates::from(corner).to_string()).collect();
        write!(line, " grids={}", corners.join("+"))?;
    }
    if shape.has_diagonals() {
        line.push_str(" diagonal");
    }
    Ok(())
}

//! The 18 lines that can become rows of the form: the puzzle's rows, and then its columns.

/// Some lines, a bit for each.
pub type LineSet = u32;

pub const ROWS: LineSet = 0o777;

pub struct Lines {
    /// Padded, so that any four bits are an index.
    cells: [[u8; 16]; 18],
    pub empty: LineSet,
    /// The lines that make the least first row.
    pub sparsest: LineSet,
}

impl Lines {
    /// `None` if clues clash, or one is above 9.
    #[inline]
    pub fn new(grid: &[u8; 81]) -> Option<Self> {
        let mut cells = [[0; 16]; 18];
        // The digits of each line and box, and the number of clues in each third of each line.
        let (mut digits, mut thirds, mut clashes) = ([0u16; 27], [[0u8; 3]; 18], 0);
        for at in clues(grid) {
            let (row, column, digit) = (at / 9, at % 9, grid[at]);
            let bit = 1 << digit.min(10);
            (cells[row][column], cells[9 + column][row]) = (digit, digit);
            thirds[row][column / 3] += 1;
            thirds[9 + column][row / 3] += 1;
            for house in [row, 9 + column, 18 + row / 3 * 3 + column / 3] {
                clashes |= (digits[house] | 1 << 10) & bit;
                digits[house] |= bit;
            }
        }
        // In a first row only the blanks count: fewest clues in the first stack, then in the second.
        let weights = thirds.map(|[a, b, c]| {
            let (fewest, most) = (a.min(b).min(c), a.max(b).max(c));
            16 * fewest + 4 * (a + b + c - fewest - most) + most
        });
        let with = |wanted| {
            weights.iter().rev().fold(0, |set, &weight| 2 * set + LineSet::from(weight == wanted))
        };
        let sparsest = with(weights.into_iter().fold(u8::MAX, u8::min));
        (clashes == 0).then(|| Self { cells, empty: with(0), sparsest })
    }

    #[inline(always)]
    pub fn cells(&self, line: usize) -> &[u8; 16] {
        &self.cells[line]
    }
}

/// The cells that hold a clue, found without a branch for each cell.
#[inline(always)]
fn clues(grid: &[u8; 81]) -> impl Iterator<Item = usize> {
    let (mut found, mut count) = ([0; 81], 0);
    for (at, &digit) in (0u8..).zip(grid) {
        found[count] = at;
        count += usize::from(digit != 0);
    }
    found.into_iter().take(count).map(usize::from)
}

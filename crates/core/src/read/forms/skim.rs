//! The quick way through the lines of large files: 81 digits and dots among a few short fields.
//!
//! It takes only lines that leave no doubt, and must give what the forms would have made of them.

use crate::one_line::plain_cells;
use crate::read::draft::Written;

/// A classic puzzle, and the solution given beside it.
pub struct Skimmed {
    pub clues: [u8; 81],
    pub solution: Option<[u8; 81]>,
    pub form: Written,
    pub kept: Vec<Option<String>>,
}

pub type Skimmer = std::sync::Arc<dyn Fn(&[u8]) -> Option<Skimmed> + Send + Sync>;

pub enum Field<'a> {
    Grid(&'a [u8; 81]),
    Other(&'a [u8]),
}

/// Shows each field to `visit`. `None` if that says so, or if anything might mean more than it seems
/// to: a quote, a bracket, a comment or an annotation.
#[inline]
pub fn fields(
    mut line: &[u8],
    is_delimiter: impl Fn(u8) -> bool,
    mut visit: impl FnMut(Field<'_>) -> Option<()>,
) -> Option<()> {
    line.first().filter(|&&first| first.is_ascii_alphanumeric() || first == b'.')?;
    loop {
        let ends_after_a_grid = line.get(81).is_none_or(|&next| is_delimiter(next));
        let length = match line.get(..81).filter(|_| ends_after_a_grid).and_then(plain_cells) {
            Some(cells) => visit(Field::Grid(&cells)).map(|()| 81)?,
            None => {
                let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"._-/ ".contains(&byte);
                let length =
                    line.iter().take_while(|&&byte| is_plain(byte) && !is_delimiter(byte)).count();
                visit(Field::Other(&line[..length])).map(|()| length)?
            }
        };
        line = match line[length..].split_first() {
            None => return Some(()),
            Some((&next, rest)) => is_delimiter(next).then_some(rest)?,
        };
    }
}

#[inline]
pub fn blanks(cells: &[u8; 81]) -> u8 {
    cells.iter().map(|&cell| u8::from(cell == 0)).sum()
}

/// A map of regions has no blanks either, but many equal neighbours.
#[inline]
pub fn is_solution(cells: &[u8; 81]) -> bool {
    let repeats: u8 = (1..81).map(|cell| u8::from(cells[cell] == cells[cell - 1])).sum();
    blanks(cells) == 0 && repeats < 20
}

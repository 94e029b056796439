//! The one-line texts of 9x9 killers.

use crate::read::error::Cause;
use crate::{Puzzle, Rule, RuleKind, Shape};

/// For each cell, a number that its cage has to itself, and the cage's sum if this cell states it.
type Cells = Vec<(usize, u16)>;

/// The killer that a text begins with, and the length of its text.
pub fn read(text: &str) -> Option<(Result<Puzzle, Cause>, usize)> {
    let mut word = text.split(char::is_whitespace).next()?;
    let diagonal = word.strip_prefix("3x3:d:k:");
    // Only SudokuWiki's and the arrow form have cages without a sum.
    let (cells, keeps_bare) = if let Some(numbers) = diagonal.or(word.strip_prefix("3x3::k:")) {
        word = word.split([',', ';']).next()?;
        (numbered(numbers), false)
    } else if let Some((_, data)) =
        word.split_once("killersudoku.").and_then(|(_, page)| page.split_once("bd="))
    {
        (coloured(data), false)
    } else {
        // A comma is also an arrow, so only the length tells where the next field begins.
        let own = word
            .split_at_checked(81)
            .filter(|(_, rest)| rest.len() > 1 && rest.starts_with([',', ';']));
        word = own.map_or(word, |(own, _)| own);
        let is_arrows = (60..100).contains(&word.len())
            && word.contains('^')
            && word.matches(['<', '>', '^']).count() > 20;
        (is_arrows.then(|| pointed(word))?, true)
    };
    let cells = cells.map_err(|what| Cause::BadKiller(what.into()));
    Some((cells.and_then(|cells| killer(&cells, diagonal.is_some(), keeps_bare)), word.len()))
}

/// With `keeps_bare`, several cells without a sum are a cage too.
fn killer(cells: &Cells, has_diagonals: bool, keeps_bare: bool) -> Result<Puzzle, Cause> {
    let classic = Shape::classic();
    let shape = if has_diagonals { classic.with_diagonals() } else { classic.clone() };
    let is_first = |&cell: &usize| cells[..cell].iter().all(|other| other.0 != cells[cell].0);
    let cages = (0..81).filter(is_first).map(|first| {
        let members = (first..81).filter(|&cell| cells[cell].0 == cells[first].0);
        let sum = members.clone().map(|cell| cells[cell].1).max().filter(|&sum| sum > 0);
        Rule::new(RuleKind::Cage, sum, members.map(|cell| shape.coordinates(cell)))
    });
    let cages = cages.filter(|cage| !cage.values.is_empty() || keeps_bare && cage.cells.len() > 1);
    let empty = Puzzle::new(&shape, [0; 81]);
    empty.and_then(|empty| empty.with_rules(cages.collect())).map_err(Cause::Puzzle)
}

/// Each number is 256 times its cage's sum, and an id.
fn numbered(text: &str) -> Result<Cells, &'static str> {
    let numbers = text
        .split([',', ';'])
        .take(1)
        .flat_map(|numbers| numbers.split_terminator(':'))
        .map(|number| number.parse::<u16>().ok())
        .collect::<Option<Vec<_>>>();
    let numbers =
        numbers.filter(|numbers| numbers.len() == 81).ok_or("it should have 81 numbers")?;
    Ok(numbers.into_iter().map(|number| (number.into(), number / 256)).collect())
}

/// A cell has its cage's sum, or points to a neighbour in the same cage.
fn pointed(text: &str) -> Result<Cells, &'static str> {
    const SUMS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
    const POINTERS: &[u8] = b"`^'< >,v.";
    let signs: &[u8; 81] =
        text.as_bytes().try_into().map_err(|_| "it should have 81 characters")?;
    let head = |mut cell: usize| {
        for _ in 0..81 {
            let find = |signs_of: &[u8]| signs_of.iter().position(|&sign| sign == signs[cell]);
            if let Some(sum) = find(SUMS) {
                return Ok((cell, sum as u16));
            }
            let pointer = find(POINTERS).ok_or("a character is neither a sum nor an arrow")?;
            let moved = |at: usize, by: usize| {
                (at + by).checked_sub(1).filter(|&to| to < 9).ok_or("an arrow leaves the grid")
            };
            cell = 9 * moved(cell / 9, pointer / 3)? + moved(cell % 9, pointer % 3)?;
        }
        Err("some arrows go round in a circle")
    };
    (0..81).map(head).collect()
}

/// A colour for each cell, a comma, and two digits for each cell. A cage is a patch of one colour.
fn coloured(text: &str) -> Result<Cells, &'static str> {
    let text = text.replace("%2C", ",");
    let signs = text.bytes().take(81 + 1 + 162).filter(u8::is_ascii_digit);
    let digits = Vec::from_iter(signs.map(|digit| digit - b'0'));
    let (colours, sums) = digits
        .split_at_checked(81)
        .filter(|(_, sums)| sums.len() == 162)
        .ok_or("it should have 81 colours and 81 sums")?;
    let mut cells =
        Vec::from_iter(sums.chunks(2).map(|pair| u16::from(10 * pair[0] + pair[1])).enumerate());
    let beside = (0..81).filter(|cell| cell % 9 < 8).map(|cell| (cell, cell + 1));
    let below = (0..72).map(|cell| (cell, cell + 9));
    for (a, b) in beside.chain(below).filter(|&(a, b)| colours[a] == colours[b]) {
        let (kept, merged) = (cells[a].0, cells[b].0);
        cells.iter_mut().filter(|cell| cell.0 == merged).for_each(|cell| cell.0 = kept);
    }
    let sums_of = |cage: usize| cells.iter().filter(|cell| cell.0 == cage && cell.1 > 0).count();
    if cells.iter().all(|cell| sums_of(cell.0) <= 1) {
        Ok(cells)
    } else {
        Err("a cage has two sums")
    }
}

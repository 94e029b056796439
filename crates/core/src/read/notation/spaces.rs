//! A 9x9 whose blanks are spaces, where a digit's place on the line tells its column.

use crate::read::cells::split::split;
use crate::read::cells::token::is_blank_or_zero;

/// Splits the lines of one grid into cells, by their places if its blanks are spaces.
pub fn split_rows<'a>(lines: &[&'a str]) -> Vec<Vec<&'a str>> {
    let mut rows = Vec::from_iter(lines.iter().map(|line| split(line)));
    let is_ragged = rows.iter().any(|row| row.len() != rows[0].len() || row.len() < 4);
    let shows_blanks = || rows.iter().flatten().any(|cell| is_blank_or_zero(cell));
    if rows.len() < 3 || !is_ragged || shows_blanks() || !lines.iter().all(|line| line.is_ascii()) {
        return rows;
    }
    // A filled grid with a cell missing is damaged. It does not have one blank at the end of a row.
    let is_open = rows.iter().map(Vec::len).sum::<usize>() + rows.len() / 3 < 9 * rows.len();
    let unbarred = unbarred_columns(lines).filter(|_| is_open);
    for (row, line) in rows.iter_mut().zip(lines) {
        if let Some(cells) =
            unbarred.map_or_else(|| between_bars(line), |columns| pick(line, &columns))
        {
            *row = cells;
        }
    }
    rows
}

/// The nine columns of a grid without bars: every character, every other, or those with a gap between boxes.
fn unbarred_columns(lines: &[&str]) -> Option<[usize; 9]> {
    const COLUMNS: [[usize; 9]; 4] = [
        [0, 1, 2, 3, 4, 5, 6, 7, 8],
        [0, 2, 4, 6, 8, 10, 12, 14, 16],
        [1, 3, 5, 7, 9, 11, 13, 15, 17],
        [0, 2, 4, 8, 10, 12, 16, 18, 20],
    ];
    let fits = |columns: &[usize; 9]| {
        lines.iter().all(|line| !line.contains('|') && pick(line, columns).is_some())
    };
    COLUMNS.into_iter().find(fits)
}

/// The characters at `columns`, if there is nothing but spaces and bars elsewhere.
fn pick<'a>(line: &'a str, columns: &[usize]) -> Option<Vec<&'a str>> {
    let is_stray = |(column, sign): (usize, char)| {
        !matches!(sign, ' ' | '|' | ':' | '!') && !columns.contains(&column)
    };
    let cell = |&column: &usize| line.get(column..=column).unwrap_or("").trim();
    (!line.char_indices().any(is_stray)).then(|| columns.iter().map(cell).collect())
}

/// A row with a bar between its boxes, and perhaps round them.
fn between_bars(line: &str) -> Option<Vec<&str>> {
    let bars = Vec::from_iter(line.match_indices(['|', ':', '!']).map(|(column, _)| column));
    let ([left, right] | [_, left, right, _]) = bars[..] else { return None };
    let period = right - left;
    let in_a_box: &[[usize; 3]] = match period - 1 {
        3 => &[[1, 2, 3]],
        5 => &[[1, 3, 5], [2, 3, 4]],
        6 => &[[1, 3, 5], [2, 4, 6]],
        7 => &[[2, 4, 6]],
        9 => &[[2, 5, 8], [3, 5, 7]],
        11 => &[[2, 6, 10]],
        _ => &[],
    };
    // A label may stand before the frame.
    let start = if bars.len() == 4 { bars[0] } else { 0 };
    in_a_box.iter().find_map(|offsets| {
        let column = |cell: usize| {
            (left + cell / 3 * period + offsets[cell % 3]).checked_sub(period + start)
        };
        pick(&line[start..], &(0..9).map(column).collect::<Option<Vec<_>>>()?)
    })
}

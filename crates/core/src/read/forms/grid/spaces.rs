//! Grids whose blanks are spaces, where a digit's place on the line tells its column.

use super::row::RawRow;
use crate::read::notation::is_blank_or_zero;

/// Reads the cells of such a 9x9 again. Any other rows are left as they are.
pub fn fill_in(rows: &mut [RawRow]) {
    let is_spaced = |row: &RawRow| {
        row.text.is_ascii() && !row.row.cells.iter().any(|cell| is_blank_or_zero(cell))
    };
    let is_ragged = rows.iter().any(|row| row.width() != rows[0].width()) || rows[0].width() < 4;
    if rows.len() < 3 || !is_ragged || !rows.iter().all(is_spaced) {
        return;
    }
    let unbarred = unbarred_pitch(rows);
    for row in rows {
        let cells = match unbarred {
            Some(columns) => pick(&row.text, &columns),
            None => between_bars(&row.text),
        };
        if let Some(cells) = cells {
            row.row.cells = cells;
        }
    }
}

/// The nine columns of a grid without bars: every character, every other, or those with a gap
/// between boxes.
fn unbarred_pitch(rows: &[RawRow]) -> Option<[usize; 9]> {
    const LAYOUTS: [[usize; 9]; 4] = [
        [0, 1, 2, 3, 4, 5, 6, 7, 8],
        [0, 2, 4, 6, 8, 10, 12, 14, 16],
        [1, 3, 5, 7, 9, 11, 13, 15, 17],
        [0, 2, 4, 8, 10, 12, 16, 18, 20],
    ];
    // A filled grid with a cell missing is damaged; it does not have one blank at the end of a row.
    let clues: usize = rows.iter().map(RawRow::width).sum();
    let fits = |columns: &[usize; 9]| rows.iter().all(|row| pick(&row.text, columns).is_some());
    LAYOUTS.into_iter().find(fits).filter(|_| {
        clues + rows.len() / 3 < 9 * rows.len() && !rows.iter().any(|row| row.text.contains('|'))
    })
}

/// The characters at `columns`, if there is nothing but spaces and bars elsewhere.
fn pick(text: &str, columns: &[usize]) -> Option<Vec<String>> {
    let is_stray = |(column, character): (usize, char)| {
        !matches!(character, ' ' | '|') && !columns.contains(&column)
    };
    let cell = |&column: &usize| text.get(column..=column).unwrap_or("").trim().to_owned();
    (!text.char_indices().any(is_stray)).then(|| columns.iter().map(cell).collect())
}

/// A row with a bar between boxes, or between all cells.
fn between_bars(text: &str) -> Option<Vec<String>> {
    let bars: Vec<usize> = text.match_indices(['|', ':', '!']).map(|(column, _)| column).collect();
    let (left, right) = match bars[..] {
        [left, right] | [_, left, right, _] => (left, right),
        _ => {
            let fields: Vec<&str> = text.split(['|', ':', '!']).collect();
            let inner =
                if bars.len() == 8 { &fields[..] } else { fields.get(1..fields.len() - 1)? };
            let cells: Vec<String> = inner
                .iter()
                .filter(|field| !field.is_empty() || bars.len() == 8)
                .map(|field| field.trim().to_owned())
                .collect();
            return (cells.len() == 9).then_some(cells);
        }
    };
    let period = right - left;
    let layouts: &[[usize; 3]] = match period - 1 {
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
    layouts.iter().find_map(|offsets| {
        let columns = (0..9)
            .map(|cell| (left + cell / 3 * period + offsets[cell % 3]).checked_sub(period + start));
        pick(&text[start..], &columns.collect::<Option<Vec<usize>>>()?)
    })
}

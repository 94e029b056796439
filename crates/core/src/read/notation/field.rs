//! A text that should hold one puzzle, such as a table's field or a prompt. It is a line or a grid, perhaps in prose.

use super::grid::{self, Drawn};
use super::row::{self, Kind, Row};
use super::{answer, flat, line, numbers, spaces};
use crate::one_line::plain_cells;
use crate::read::cells::split::{plain_row, split, unquoted};
use crate::read::cells::symbols::Cells;
use crate::read::cells::tidy::tidy;
use crate::read::cells::token::{LONGEST_ROW, cell_share, is_cell_character, is_scientific};
use crate::read::draft::Draft;
use crate::read::error::{Cause, excerpt};
use crate::read::lines::Lines;
use crate::read::links::{self, iss};
use crate::read::options::Options;
use crate::read::words::Stated;

/// Whether a text has enough of a puzzle about it to be worth reading as one.
pub fn may_hold_puzzle(text: &str) -> bool {
    let signs =
        || text.matches(|sign| is_cell_character(sign) || matches!(sign, ',' | '…' | '·')).count();
    text.len() >= 16
        && (signs() >= 12
            || text.split(' ').any(|word| word.len() >= 64 || word.starts_with("symbols=")))
}

fn is_iss_text(text: &str) -> bool {
    text.lines().find(|line| !line.trim_start().starts_with('#')).is_some_and(iss::begins)
}

/// The text's words are added to `stated`.
pub fn read(text: &str, stated: &mut Stated, options: &Options) -> Result<Draft, Cause> {
    if plain_cells(text.as_bytes()).is_some() || is_scientific(text) {
        return line::read_run(text, stated, options);
    } else if options.box_size.is_none()
        && options.symbols.is_none()
        && !stated.any()
        && let Some((clues, size)) = numbers::whole(text)
    {
        return Ok(Draft::square(Cells::of_numbers(clues), size));
    } else if let Some(variant) = links::read_json(text, options.ignores_rules) {
        return variant.map(Draft::of);
    } else if is_iss_text(text) {
        return iss::read(text, options.ignores_rules).map(Draft::of).map_err(|(_, cause)| cause);
    }
    let tidied = tidy(text);
    let text = unquoted(&tidied);
    if text.contains(['\n', '\r']) {
        let plain = options.expects_classic().then(|| plain_grid_in(text, stated)).flatten();
        return plain
            .map_or_else(|| read_lines(text, stated, options), |clues| Ok(Draft::classic(clues)));
    }
    let spaced = Some(&*tidied).filter(|text| text.len() == 81 && text.contains("  "));
    let is_words = || text.len() < 9 || text.contains(' ') && cell_share(text) < 0.6;
    read_line(spaced.unwrap_or(text), stated, options).unwrap_or_else(|| {
        match links::refusal(text) {
            Some((cause, _)) => Err(cause),
            None if text.is_empty() => Err(Cause::EmptyValue),
            None if is_words() => Err(Cause::InPlaceOfPuzzle(excerpt(text))),
            None => line::read_run(text, stated, options),
        }
    })
}

fn read_line(text: &str, stated: &mut Stated, options: &Options) -> Option<Result<Draft, Cause>> {
    // In a sentence, a full stop after the cells is none of them.
    let is_stopped = |word: &&str| matches!(word.len(), 17 | 37 | 82) && word.ends_with('.');
    let stopped = text.split([' ', ':']).skip(1).find(is_stopped);
    let unstopped = stopped.map(|word| text.replace(word, &word[..word.len() - 1]));
    let found = line::read(unstopped.as_deref().unwrap_or(text), stated, options)?;
    if found.has_second_grid || !found.further.is_empty() {
        return Some(Err(Cause::SeveralPuzzles));
    }
    // A filled grid in a prompt is only an example.
    let given = found.answers.first().filter(|_| !found.before.contains(char::is_alphabetic));
    Some(found.draft.map(|mut draft| {
        let given = given
            .and_then(|text| answer::decode(text, draft.shape.size, &draft.cells.symbols).ok());
        if let Some(given) = given {
            draft.credits.get_or_insert_default().solution.get_or_insert(given);
        }
        draft
    }))
}

/// The commonest case of several lines: nine plain rows, among borders and sentences that have no cells.
fn plain_grid_in(text: &str, stated: &mut Stated) -> Option<[u8; 81]> {
    let (mut signs, mut prose) = (Vec::with_capacity(81), Vec::new());
    for (_, line) in Lines::new(text, 0) {
        let is_sentence = || {
            line.matches(char::is_lowercase).count()
                > 2 * line.matches(is_cell_character).count() + 2
                && line.split(' ').all(|word| word.len() < 25)
        };
        match plain_row(line) {
            Some(row) => signs.extend(row),
            None if line.is_empty() || row::is_border(line) => {}
            None => prose.push(is_sentence().then_some(line)?),
        }
    }
    let clues = grid::plain_grid(signs.as_slice().try_into().ok()?)?;
    stated.add_labels(&prose.join("\n"));
    Some(clues)
}

/// The puzzle is the one line that is a whole puzzle, or else the lines that are rows.
fn read_lines(text: &str, stated: &mut Stated, options: &Options) -> Result<Draft, Cause> {
    let (mut whole, mut rows, mut prose) = (Vec::new(), Vec::new(), String::new());
    for (_, line) in Lines::new(text, 0) {
        let line = row::split_heading(line).map_or(line, |(_, row)| row);
        let found = read_line(line, &mut Stated::default(), options);
        let is_puzzle = found.as_ref().is_some_and(Result::is_ok);
        match row::classify(line, 0) {
            Kind::Row(cells, _) if found.is_some() && split(cells).len() > LONGEST_ROW => {
                whole.push(line)
            }
            Kind::Row(cells, note) if !row::is_size(cells) && !is_caption(cells) => {
                whole.extend(is_puzzle.then_some(line));
                rows.push(cells);
                prose += note;
            }
            Kind::Undecodable => return Err(Cause::Undecodable),
            _ if is_puzzle => whole.push(line),
            _ => prose.extend([line, "\n"]),
        }
    }
    stated.add_labels(&prose);
    // A row of a 16x16 may look like a whole 4x4.
    match whole[..] {
        [only] if !matches!(rows.len(), 16 | 36) => {
            read_line(only, stated, options).unwrap_or(Err(Cause::NoPuzzle))
        }
        [] if rows.is_empty() => Err(Cause::InPlaceOfPuzzle(excerpt(text))),
        _ if rows.is_empty() => Err(Cause::SeveralPuzzles),
        _ => read_rows(rows, stated, options),
    }
}

/// A word such as `SUDOKU`. A map's rows are letters too, but repeat them in runs.
fn is_caption(cells: &str) -> bool {
    let has_runs = cells.as_bytes().windows(2).filter(|pair| pair[0] == pair[1]).count() > 1;
    row::is_wordy(cells) && !has_runs && cells.len() > 4
}

fn read_rows(mut lines: Vec<&str>, stated: &Stated, options: &Options) -> Result<Draft, Cause> {
    let width = lines.last().map_or(0, |line| split(line).len());
    if lines.len() > 4 && row::is_header(lines[0]) && lines.len() == split(lines[0]).len() + 1 {
        lines.remove(0);
    }
    let mut rows =
        Vec::from_iter(spaces::split_rows(&lines).into_iter().map(|cells| Row { line: 0, cells }));
    let cells = Vec::from_iter(rows.iter().flat_map(|row| &row.cells).copied());
    let is_even = rows.iter().all(|row| row.cells.len() == width);
    let map =
        (is_even && rows.len() == 2 * width).then(|| grid::read(rows.split_off(width), options));
    match (grid::read(rows, options), map) {
        (Drawn::Puzzle(Ok(draft)), None) => Ok(draft),
        (Drawn::Puzzle(Ok(mut draft)), Some(Drawn::Map(labels))) => {
            draft.set_map(&labels?).map(|()| draft)
        }
        (Drawn::Puzzle(Ok(_)), Some(_)) => Err(Cause::SeveralPuzzles),
        // The cells may be wrapped over lines of some other length.
        (Drawn::Puzzle(Err(error)), _) if is_even => {
            flat::read(&cells, stated, options).map_err(|_| error.cause)
        }
        (Drawn::Puzzle(Err(error)), _) => Err(error.cause),
        (Drawn::Map(_), _) => Err(Cause::MapWithoutPuzzle),
    }
}

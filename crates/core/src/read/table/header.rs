//! Whether a line is the header of a table.

use std::ops::Range;

use super::csv_row::fields_of_line;
use crate::read::cells::split::unquoted;
use crate::read::cells::tidy::tidy;
use crate::read::cells::token::{cell_share, is_cell_character, is_scientific, number};
use crate::read::layout::Header;
use crate::read::options::Options;
use crate::read::words::names::puzzle_rank;

const DELIMITERS: [u8; 4] = *b"\t;,|";

/// The header that a line is, if the `next` that is not empty is a row under it. Where the caller says that the
/// input is CSV, a line that is a row itself gives a header without titles.
pub fn read<'a>(
    line: &str,
    mut next: impl Iterator<Item = &'a str>,
    options: &Options,
) -> Option<Header> {
    let header = candidate(line, options)?;
    let is_empty = |row: &&str| {
        row.trim_matches([' ', '"', header.delimiter.into()]).is_empty() && *row != "\"\""
    };
    let is_table = header.titles.is_empty()
        || next.find(|row| !is_empty(row)).is_some_and(|row| is_row(row, &header, options));
    is_table.then_some(header)
}

fn is_named(titles: &[String], options: &Options) -> bool {
    titles.iter().any(|title| puzzle_rank(title, options).is_some())
}

/// The line as a header, under the delimiter that suits it best.
fn candidate(line: &str, options: &Options) -> Option<Header> {
    if line.trim().is_empty() || line.starts_with("sep=") || line.contains("= [") {
        return None;
    }
    // All the delimiters that are absent read alike.
    let is_present = |delimiter: &u8| line.as_bytes().contains(delimiter);
    let absent = DELIMITERS.into_iter().rfind(|delimiter| !is_present(delimiter));
    let delimiters = DELIMITERS
        .into_iter()
        .filter(|delimiter| is_present(delimiter) || absent == Some(*delimiter));
    let (delimiter, titles) = delimiters
        .map(|delimiter| (delimiter, fields_of_line(line, delimiter)))
        .max_by_key(|(_, titles)| (is_named(titles, options), titles.len()))?;
    let cells = if options.column.is_none() { cell_columns(&titles, options) } else { 0..0 };
    if cells.is_empty() && !titles.iter().all(|title| is_title(title)) {
        return options.format.map(|_| Header { delimiter, titles: Vec::new(), cells });
    }
    let words = titles
        .iter()
        .filter(|title| title.len() > 1 && title.contains(char::is_alphabetic))
        .count();
    // A lone title is as likely to head a list or a grid, which are free text.
    let is_enough = match (titles.len(), is_named(&titles, options)) {
        (2.., is_named) if is_named || words > 1 => true,
        (_, is_named) => {
            (options.format.is_some() || options.column.is_some()) && (words > 0 || is_named)
        }
    };
    (is_enough || !cells.is_empty()).then_some(Header { delimiter, titles, cells })
}

fn is_title(field: &str) -> bool {
    !(field.len() >= 16 && cell_share(field) > 0.4
        || field.len() >= 81 && !field.contains(' ')
        || is_scientific(field))
}

/// The columns such as `c0,…,c80` or `r1c1,…,r9c9`. A data frame only numbers them.
fn cell_columns(titles: &[String], options: &Options) -> Range<usize> {
    let is_numbered =
        titles.iter().rev().map(|title| number(title)).take(81).eq((0..81).rev().map(Some));
    let names_a_cell = |title: &String| match number(title) {
        Some(_) => is_numbered,
        None => {
            title.starts_with(char::is_alphabetic)
                && title.ends_with(|last: char| last.is_ascii_digit())
        }
    };
    let first = titles.iter().position(names_a_cell).unwrap_or(titles.len());
    match titles[first..].iter().take_while(|title| names_a_cell(title)).count() {
        81 => first..first + 81,
        // A 16x16 may have such labels over its columns, but seldom with the rows' numbers in them.
        count @ (16 | 36) if titles[first].starts_with('r') && !is_named(titles, options) => {
            first..first + count
        }
        count @ (64 | 144 | 256 | 625) if !is_named(titles, options) => first..first + count,
        _ => 0..0,
    }
}

/// Whether a field has the 81 cells of a classic grid.
pub fn is_classic_grid(field: &str) -> bool {
    let cells = tidy(unquoted(field));
    cells.len() == 81 && cells.chars().all(is_cell_character)
}

fn is_row(line: &str, Header { delimiter, titles, cells }: &Header, options: &Options) -> bool {
    let (row, count) = (fields_of_line(line, *delimiter), titles.len());
    let (has_grid, has_titles) = (
        row.iter().any(|field| is_classic_grid(field)),
        titles.iter().filter(|title| !title.is_empty()).count() > 1,
    );
    if !is_named(titles, options) && cells.is_empty() {
        // A title with commas in it may stand above the true header.
        let is_header = options.column.is_none()
            && candidate(line, options).is_some_and(|next| is_named(&next.titles, options));
        let is_asked_for = options.format.is_some() && options.column.is_none();
        return !is_header
            && (is_asked_for || has_grid && (row.len() == count || options.column.is_some()));
    }
    options.format.is_some()
        || options.column.is_some()
        || !cells.is_empty()
        || row.len() > 1 && row.iter().any(|field| field.trim().len() >= 16)
        || line.contains('"') && (row.len() <= count || has_titles)
        || row.len() == count && (has_titles || count < 4)
}

//! Whether a line is the header of a table, and which of its columns hold the puzzles.

use super::columns::{Columns, Place};
use super::record::split;
use crate::read::error::excerpt;
use crate::read::forms::{Line, fields, is_comment, names, tokens};
use crate::read::kept;
use crate::read::notation::number;
use crate::read::{Cause, Options, ReadError};

const DELIMITERS: [u8; 4] = *b"\t;,|";

/// A line that may be a table's header.
pub struct Header {
    delimiter: u8,
    /// Empty for a table that is known to be one, and begins with a row.
    titles: Vec<String>,
}

impl Header {
    pub fn read(text: &str, options: &Options) -> Option<Self> {
        if text.trim().is_empty()
            || text.starts_with("sep=")
            || text.contains("= [")
            || (is_comment(text)
                && !(options.format.is_some()
                    && text.split([',', ';', '\t']).any(fields::is_open_grid))
                && text.as_bytes().get(1).is_none_or(|next| !DELIMITERS.contains(next)))
        {
            return None;
        }
        // Making a parser is dear, and all delimiters that are absent read alike.
        let is_present = |delimiter: &u8| text.as_bytes().contains(delimiter);
        let absent = DELIMITERS.into_iter().rfind(|delimiter| !is_present(delimiter));
        let best = DELIMITERS
            .into_iter()
            .filter(|delimiter| is_present(delimiter) || absent == Some(*delimiter))
            .map(|delimiter| Self { delimiter, titles: split(text, delimiter) })
            .max_by_key(|each| (each.named(options).is_some(), each.titles.len()))?;
        let is_title = |title: &String| {
            !(title.len() >= 16 && fields::cell_share(title) > 0.4
                || title.len() >= 81 && !title.contains(' ')
                || tokens::is_scientific(title))
        };
        let is_word = |title: &&String| title.len() > 1 && title.contains(char::is_alphabetic);
        let words = best.titles.iter().filter(is_word).count();
        let is_asked_for = options.format.is_some() || options.column.is_some();
        // A lone title is as likely to head a list or a grid, which are free text.
        let is_enough = best.titles.len() > 1 && (words > 1 || best.named(options).is_some())
            || is_asked_for && words > 0
            || options.column.is_some() && best.named(options).is_some();
        match best.cell_columns().is_some() || best.titles.iter().all(is_title) && is_enough {
            true => Some(best),
            false => options
                .format
                .filter(|_| !best.titles.iter().all(is_title))
                .map(|_| Self { titles: Vec::new(), ..best }),
        }
    }

    pub fn split(&self, line: &Line<'_>) -> Vec<String> {
        split(line.raw, self.delimiter)
    }

    pub fn is_absent(&self) -> bool {
        self.titles.is_empty()
    }

    /// The column whose title says that it holds the puzzles.
    fn named(&self, options: &Options) -> Option<usize> {
        let ranks = self.titles.iter().map(|title| names::puzzle_rank(title, options));
        ranks.zip(0..).filter_map(|(rank, column)| Some((rank?, column))).min().map(|best| best.1)
    }

    /// The first of 81 columns such as `c0,…,c80` or `r1c1,…,r9c9`.
    fn cell_columns(&self) -> Option<usize> {
        // A data frame numbers its columns.
        let is_numbered = self
            .titles
            .iter()
            .rev()
            .map(|title| number(title))
            .take(81)
            .eq((0..81).rev().map(Some));
        let names_a_cell = |title: &String| {
            (is_numbered && number(title).is_some())
                || title.starts_with(char::is_alphabetic)
                    && title.ends_with(|last: char| last.is_ascii_digit())
        };
        let first = self.titles.iter().position(names_a_cell)?;
        (self.titles[first..].iter().take_while(|title| names_a_cell(title)).count() == 81)
            .then_some(first)
    }

    /// `None` if the line after the header shows that this is no table.
    pub fn columns(self, line: &Line<'_>, options: &Options) -> Result<Option<Columns>, ReadError> {
        let (row, count) = (self.split(line), self.titles.len());
        let (named, spread) =
            (self.named(options), self.cell_columns().filter(|_| options.column.is_none()));
        let open =
            Vec::from_iter((0..row.len()).filter(|&column| fields::is_open_grid(&row[column])));
        let has_titles = self.titles.iter().filter(|title| !title.is_empty()).count() > 1;
        let is_row = row.len() > 1 && row.iter().any(|field| field.trim().len() >= 16)
            || line.raw.contains('"') && (row.len() <= count || named.is_some() && has_titles)
            || row.len() == count && (has_titles || count < 4);
        let find = |name: &str| {
            let found = kept::place_of(name, self.titles.iter().map(String::as_str));
            let titles = self.titles.iter().take(20).map(|title| excerpt(title)).collect();
            found.ok_or_else(|| {
                ReadError::new(
                    line.number.max(2) - 1,
                    Cause::NoSuchColumn { name: name.to_owned(), titles },
                )
            })
        };
        let is_an_id = |column| {
            row.get(column).is_some_and(|field: &String| {
                !fields::is_remains(field)
                    && field.len() < 39
                    && fields::cell_share(field) * (field.len() as f64) < 12.0
            })
        };
        let puzzle = match (&options.column, spread, named, &open[..]) {
            (None, _, None, _)
                if Header::read(line.raw, options)
                    .is_some_and(|next| next.named(options).is_some()) =>
            {
                return Ok(None);
            }
            (Some(_), _, None, []) => return Ok(None),
            (Some(name), ..) => Place::Column(find(name)?),
            (_, Some(first), ..) => Place::Spread(first),
            // A name such as `puzzle` may also head a column of numbers or titles.
            (_, _, Some(named), &[other]) if row.len() == count && is_an_id(named) => {
                Place::Column(other)
            }
            (_, _, Some(named), _) if is_row || options.format.is_some() => Place::Column(named),
            (_, _, None, [_, ..]) if row.len() == count => Place::Unnamed,
            _ if row.len() == count && row.iter().any(|field| fields::is_solved_grid(field)) => {
                Place::Unnamed
            }
            _ if options.format.is_some() => Place::Unnamed,
            _ => return Ok(None),
        };
        let kept = options.keep.iter().map(String::as_str).filter(|_| !options.may_lack_kept);
        options.answer_names().chain(kept).try_for_each(|name| find(name).map(drop))?;
        Ok(Some(Columns::new(self.delimiter, self.titles, puzzle, options)))
    }
}

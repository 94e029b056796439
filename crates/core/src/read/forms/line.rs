//! A puzzle on one line, perhaps between an id, a rating, a name or its solution, or inside a link.

use std::sync::Arc;

use super::fields::*;
use super::skim::{self, Field, Skimmed, Skimmer, blanks};
use super::{Form, Line, is_comment, names, tokens};
use crate::Digits;
use crate::one_line::annotations::Annotations;
use crate::read::draft::{Draft, Item, Written};
use crate::read::error::excerpt;
use crate::read::notation::is_cell_character;
use crate::read::{Cause, Options, ReadError};

pub struct OneLine {
    options: Options,
    /// Whether the last line of several fields had a puzzle and its solution.
    has_solution_column: bool,
}

impl OneLine {
    pub fn new(options: &Options) -> Self {
        Self { options: options.clone(), has_solution_column: false }
    }

    /// The puzzles among `fields`, each with the solution or the map that stands beside it.
    fn read_fields(&self, fields: &[&str]) -> Vec<Result<Draft, Cause>> {
        if let [only] = fields
            && is_whole_grid(only)
        {
            return vec![tokens::read_text(only, Annotations::default(), &self.options)];
        }
        let maps: Vec<&str> = fields.iter().copied().filter(|field| is_map(field)).collect();
        let others = fields.iter().copied().filter(|field| !maps.contains(field));
        let (mut filled, mut open): (Vec<&str>, Vec<&str>) =
            others.partition(|field| is_filled(field));
        if open.iter().any(|field| is_whole_grid(field)) {
            filled.extend(open.extract_if(.., |field| tokens::is_scientific(field)));
        }
        // With only filled grids, the first is the puzzle. Otherwise none of them is.
        let (puzzles, solution) = match (&open[..], &filled[..]) {
            ([], []) => {
                return vec![Err(Cause::MapOnItsOwnLine)];
            }
            ([], _) => (&filled[..1], filled.get(1)),
            ([first, second], []) if is_answer_to(first, second) => (&open[..1], Some(second)),
            _ => (&open[..], filled.first()),
        };
        let complete = |field: &&str| {
            let mut annotations = Annotations::default();
            annotations.shape.regions = maps.first().map(|map| map.chars().collect());
            let mut draft = tokens::read_text(field, annotations, &self.options)?;
            draft.solution = solution.map(|text| tokens::read_solution(text, &draft));
            Ok(draft)
        };
        let mut drafts = Vec::from_iter(puzzles.iter().map(complete));
        // Pieces that are all damaged are most likely those of one puzzle.
        if drafts.iter().all(Result::is_err) {
            drafts.truncate(1);
        }
        drafts
    }

    /// HoDoKu's `:0000:x:+43..7…:114 314::`, where a `+` marks a digit that the player placed, and
    /// each triple is a digit, a row and a column that were ruled out. Or a record with nothing in it.
    fn position(&self, text: &str) -> Option<Result<Draft, Cause>> {
        let (cells, removed) = match Vec::from_iter(text.trim().splitn(6, ':'))[..] {
            ["\"\""] => return Some(Err(Cause::EmptyValue)),
            ["", code, _, cells, removed, ..] if code.len() >= 4 => (cells, removed),
            [cells]
                if cells.contains('+')
                    && !cells.contains("--")
                    && is_whole_grid(&cells.replace('+', ""))
                    && cells.len() > 81 =>
            {
                (cells, "")
            }
            _ => return None,
        };
        Some(tokens::read_field(&cells.replace('+', ""), &self.options).and_then(|mut draft| {
            for word in removed.split_whitespace() {
                let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] =
                    word.as_bytes()
                else {
                    return Err(Cause::BadAnnotation(excerpt(word)));
                };
                let marks = draft.cells.marks.get_or_insert_with(|| vec![Digits::up_to(9); 81]);
                marks[usize::from(9 * (row - b'1') + column - b'1')] -= Digits::only(digit - b'0');
            }
            Ok(Draft { form: Written::Line, ..draft })
        }))
    }

    /// Whether a lone filled grid is the solution of a puzzle that is lost.
    fn has_lost_its_puzzle(&self, text: &str, fields: &[&str]) -> bool {
        let [only] = fields else { return false };
        let Some((before, after)) = text.trim_matches(' ').split_once(only) else { return false };
        let mut others = before.split(is_separator).chain(after.split(is_separator));
        let is_alone = before.is_empty() && after.is_empty();
        is_solved_grid(only)
            && !is_alone
            && (self.has_solution_column
                || matches!(before, "," | ";" | "\t")
                || others.any(is_truncated_puzzle))
    }

    /// A line whose cells, or rows, are parted by spaces, commas or bars; or whose blanks are
    /// spaces.
    fn spread_out(&self, text: &str) -> Option<Result<Draft, Cause>> {
        if text.len() == 81
            && text.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b' '))
            && text.contains("  ")
            && !text.trim().is_empty()
        {
            let draft =
                tokens::read_text(&text.replace(' ', "."), Annotations::default(), &self.options);
            return Some(draft.map(|draft| Draft { form: Written::Line, ..draft }));
        }
        let cells = tokens::split(text);
        let is_cell = |token: &&&str| {
            token.chars().all(is_cell_character)
                || (token.len() == 1 && text.len() > 2 * cells.len() - 2)
        };
        let is_row_of_candidates = text.split(is_separator).filter(|word| !word.is_empty()).count()
            <= 11
            && !text.contains(['.', '0', '_']);
        let is_border = !text.contains(|c: char| c.is_alphanumeric() || c == '.')
            || text.contains("---") && !text.contains(char::is_numeric);
        let mostly_cells = cells.len() > LONGEST_ROW
            && 10 * cells.iter().filter(is_cell).count() >= 8 * cells.len();
        (mostly_cells && !is_row_of_candidates && !is_border)
            .then(|| tokens::read(&cells, Annotations::default(), &self.options))
    }
}

impl Form for OneLine {
    fn offer(&mut self, line: &Line<'_>, items: &mut Vec<Item>) -> Result<bool, ReadError> {
        if is_comment(&line.text) {
            return Ok(false);
        }
        if let Some(draft) = self.position(&line.text) {
            items.push(Item::entry(line.number, draft));
            return Ok(true);
        }
        let uncommented = line.text.split_once(" # ").map_or(&*line.text, |(before, _)| before);
        let (text, annotations) = tokens::split_annotations(uncommented);
        let annotated = annotations.as_ref().map_or(true, Annotations::any);
        let is_link = text.contains("://");
        let fields =
            text.split(is_separator).map(|field| if is_link { from_link(field) } else { field });
        let fields = fields.filter(|field| {
            is_run_of_cells(field)
                || tokens::is_scientific(field)
                || is_short_answer(field.as_bytes()) && text.split(is_separator).any(is_open_grid)
        });
        let fields = small_jigsaw(text).unwrap_or_else(|| fields.collect());

        let mut drafts = if annotated
            && (!fields.is_empty()
                || cell_share(text) > 0.6
                || (text.len() >= 16 && !text.trim().contains(' ')))
        {
            let cells = if let [only] = fields[..] { only } else { text };
            vec![annotations.and_then(|found| tokens::read_text(cells, found, &self.options))]
        } else if let Some(whole) = broken_by_one_character(text, &fields) {
            vec![tokens::read_text(whole, Annotations::default(), &self.options)]
        } else if self.has_lost_its_puzzle(text, &fields) {
            vec![Err(Cause::SolutionWithoutPuzzle)]
        } else if !fields.is_empty() {
            self.read_fields(&fields)
        } else if let Some(draft) = self.spread_out(text) {
            vec![draft]
        } else {
            return Ok(false);
        };
        if let [Ok(draft)] = &mut drafts[..] {
            if fields.len() > 1 {
                self.has_solution_column = draft.solution.is_some();
            }
            match text.split_once(':').map(|(label, _)| label) {
                Some(label) if label.len() > LONGEST_ROW => {}
                Some(label) if names::is_solution(label) => {
                    items.push(Item::Text(line.number, label.to_owned()));
                }
                // Like a grid, it may be followed by its solution.
                Some(label) if names::heading(label).is_some() => draft.form = Written::Grid,
                _ => {}
            }
        }
        items.extend(drafts.into_iter().map(|draft| Item::entry(line.number, draft)));
        Ok(true)
    }

    fn skim(&mut self, line: &[u8]) -> Option<Skimmed> {
        skim_line(line).inspect(|found| self.has_solution_column |= found.solution.is_some())
    }

    fn skimmer(&self) -> Option<Skimmer> {
        let takes_solutions = self.has_solution_column;
        Some(Arc::new(move |line| {
            skim_line(line).filter(|found| takes_solutions || found.solution.is_none())
        }))
    }
}

#[inline]
fn skim_line(line: &[u8]) -> Option<Skimmed> {
    let (mut clues, mut solution) = (None, None);
    // A map of regions has few blanks, and many equal neighbours.
    let is_solution = |cells: &[u8; 81]| {
        let repeats: u8 = (1..81).map(|cell| u8::from(cells[cell] == cells[cell - 1])).sum();
        blanks(cells) == 0 && repeats < 20
    };
    skim::fields(
        line,
        |byte| matches!(byte, b' ' | b'\t' | b',' | b';'),
        |field| match field {
            Field::Grid(cells) if blanks(cells) > 10 => {
                clues.replace(*cells).is_none().then_some(())
            }
            Field::Grid(cells) if is_solution(cells) => {
                solution.replace(*cells).is_none().then_some(())
            }
            Field::Grid(_) => None,
            Field::Other(word) => {
                (word.len() <= LONGEST_ROW && word != b"diagonal" && !is_short_answer(word))
                    .then_some(())
            }
        },
    )?;
    Some(Skimmed { clues: clues?, solution, form: Written::Line, kept: Vec::new() })
}

fn is_separator(character: char) -> bool {
    !is_cell_character(character)
        && character != '+'
        && (character.is_ascii_punctuation() || character.is_whitespace())
}

/// Too many digits without a blank to be an id or a rating: an answer that has lost cells.
fn is_short_answer(field: &[u8]) -> bool {
    field.len() >= 24 && field.iter().all(|byte| matches!(byte, b'1'..=b'9'))
}

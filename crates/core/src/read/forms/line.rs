//! A puzzle on one line, perhaps between an id, a rating, a name or its solution, or inside a link.

use std::sync::Arc;

use super::fields::*;
use super::names::{self, Role};
use super::rules::{self, Rules};
use super::skim::{self, Field, Skimmed, Skimmer, blanks};
use super::{Form, Line, is_comment, reply, tokens};
use crate::Digits;
use crate::one_line::annotations::Annotations;
use crate::read::draft::{Draft, Item, Written};
use crate::read::error::excerpt;
use crate::read::notation::is_cell_character;
use crate::read::{Cause, Options, ReadError};

const DELIMITERS: [char; 3] = [',', ';', '\t'];

pub struct OneLine {
    options: Options,
    skimmer: Skimmer,
}

impl OneLine {
    pub fn new(options: &Options) -> Self {
        let scores = options.scores;
        Self { options: options.clone(), skimmer: Arc::new(move |line| skim_line(line, scores)) }
    }

    /// The puzzles among the `grids` of a line, each with the answers or the map that stand beside it.
    fn read_grids(
        &self,
        line: u64,
        text: &str,
        grids: &[&str],
        items: &mut Vec<Item>,
    ) -> Vec<Result<Draft, Cause>> {
        let (maps, others): (Vec<&str>, Vec<&str>) = grids
            .iter()
            .partition(|field| is_map(field) && !(grids.len() == 1 && is_whole_grid(field)));
        let is_open = |field: &&str| !is_filled(field) && !tokens::is_scientific(field);
        let first =
            others.iter().position(is_open).or(others.iter().position(|field| !is_filled(field)));
        // With only filled grids, the first is the puzzle. Otherwise none of them is.
        let Some(&puzzle) = others.get(first.unwrap_or(0)) else {
            return vec![Err(Cause::MapOnItsOwnLine)];
        };
        let rest = others.iter().copied().filter(|field| !std::ptr::eq(*field, puzzle));
        let (mut more, answers): (Vec<&str>, Vec<&str>) =
            rest.partition(|field| is_open(field) && !is_answer_to(puzzle, field));
        // A line with anything else on it is a record, and that gives one row.
        let is_record = !answers.is_empty()
            || text.split(is_separator).filter(|word| !word.is_empty()).count() > grids.len();
        if is_record && more.drain(..).any(is_open_grid) {
            items.push(Item::warning(line, Cause::SecondGrid));
        }
        let complete = |field: &str| {
            let mut annotations = Annotations::default();
            annotations.shape.regions = maps.first().map(|map| map.chars().collect());
            let mut draft = tokens::read_text(field, annotations, &self.options)?;
            for answer in &answers {
                let grid = tokens::read_solution(answer, &draft);
                draft.answer(line, vec![grid], true);
            }
            let last = answers
                .last()
                .map_or(field, |&answer| std::cmp::max_by_key(field, answer, |each| each.as_ptr()));
            if let Some(words) = text
                .rsplit_once(last)
                .and_then(|(_, after)| words_in_place_of_answer(after))
                .filter(|_| self.options.scores)
            {
                let grids = reply::read(words, &draft);
                let is_sure = grids.iter().flatten().any(|cells| draft.is_answered_by(cells));
                draft.answer(line, grids, is_sure);
            }
            Ok(draft)
        };
        let mut drafts = Vec::from_iter([puzzle].into_iter().chain(more).map(complete));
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
        Some(
            tokens::read_field(&cells.replace('+', ""), &mut Rules::default(), &self.options)
                .and_then(|mut draft| {
                    for word in removed.split_whitespace() {
                        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] =
                            word.as_bytes()
                        else {
                            return Err(Cause::BadAnnotation(excerpt(word)));
                        };
                        let marks =
                            draft.cells.marks.get_or_insert_with(|| vec![Digits::up_to(9); 81]);
                        marks[usize::from(9 * (row - b'1') + column - b'1')] -=
                            Digits::only(digit - b'0');
                    }
                    Ok(Draft { form: Written::Line, ..draft })
                }),
        )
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
        let alphabet = annotations.iter().find_map(|stated| stated.symbols.as_ref()?.characters());
        let parts_fields =
            |sign: char| is_separator(sign) && !alphabet.unwrap_or_default().contains(&sign);
        let fields =
            text.split(parts_fields).map(|field| if is_link { from_link(field) } else { field });
        let fields = fields.filter(|field| {
            is_run_of_cells(field) && (!is_link || cell_share(field) > 0.8)
                || tokens::is_scientific(field)
                || is_short_answer(field.as_bytes()) && text.split(is_separator).any(is_open_grid)
        });
        let fields = small_jigsaw(text).unwrap_or_else(|| fields.collect());

        let mut rules = Rules::default();
        if !is_link && text.contains(|letter: char| letter.is_alphabetic()) {
            let is_note = |name: &str| {
                !matches!(Role::of(name, &Options::default()), Role::Unknown | Role::Rule(_))
            };
            rules.add_words(text, is_note);
        }
        let read = |cells, stated: Annotations| {
            tokens::read_text(cells, stated.with_map_of(&rules), &self.options)
        };
        let is_small = cell_share(text) > 0.6 || text.len() >= 16 && !text.trim().contains(' ');
        let small = text
            .split(' ')
            .next()
            .filter(|first| matches!(first.len(), 16 | 25 | 36) && cell_share(first) == 1.0);
        let mut drafts = match (&fields[..], annotations) {
            ([_, ..], Err(cause)) => vec![Err(cause)],
            (&[only], Ok(stated)) if annotated => vec![read(only, stated)],
            ([_, _, ..], Ok(stated))
                if annotated && fields.iter().any(|field| is_filled(field)) =>
            {
                (rules.diagonal, rules.regions) =
                    (rules.diagonal || stated.shape.diagonal, stated.shape.regions.map(Ok));
                rules.known.extend(stated.rules);
                self.read_grids(line.number, text, &fields, items)
            }
            (_, stated) if annotated && (is_small || !fields.is_empty()) => {
                vec![stated.and_then(|stated| read(text, stated))]
            }
            ([], _) if rules.any() && small.is_some() => {
                Vec::from_iter(small.map(|cells| read(cells, Annotations::default())))
            }
            _ => match broken_by_one_character(text, &fields) {
                Some(whole) => vec![read(whole, Annotations::default())],
                None if has_lost_its_puzzle(text, &fields) => {
                    vec![Err(Cause::SolutionWithoutPuzzle)]
                }
                None if !fields.is_empty() => self.read_grids(line.number, text, &fields, items),
                None => Vec::from_iter(self.spread_out(text)),
            },
        };
        if let [Ok(draft)] = &mut drafts[..] {
            match text.split_once(':').map(|(label, _)| label) {
                Some(label) if label.len() > LONGEST_ROW => {}
                Some(label) if names::is_solution(label) => {
                    items.push(Item::Text(line.number, label.to_owned()))
                }
                // Like a grid, it may be followed by its solution.
                Some(label) if names::heading(label).is_some() => draft.form = Written::Grid,
                _ => {}
            }
        }
        let is_claimed = !drafts.is_empty();
        for draft in drafts {
            let ruled = draft.and_then(|mut draft| {
                rules.clone().apply(&mut draft, &self.options).map(|()| draft)
            });
            items.push(Item::entry(line.number, ruled));
        }
        Ok(is_claimed)
    }

    fn skimmer(&self) -> Option<Skimmer> {
        Some(self.skimmer.clone())
    }
}

/// Whether a lone filled grid is the solution of a puzzle that is lost: the field beside it is what is left.
fn has_lost_its_puzzle(text: &str, fields: &[&str]) -> bool {
    let [only] = fields else { return false };
    let Some((before, after)) = text.trim_matches(' ').split_once(only) else { return false };
    let field_before =
        before.strip_suffix(DELIMITERS).and_then(|before| before.rsplit(DELIMITERS).next());
    let field_after =
        after.strip_prefix(DELIMITERS).and_then(|after| after.split(DELIMITERS).next());
    let is_left = |field: &str| {
        is_remains(field) || field.starts_with('#') && field.ends_with(['!', '?', 'A'])
    };
    is_solved_grid(only)
        && (field_before.is_some_and(is_left)
            || field_after.is_some_and(|field| after.len() > 1 && is_left(field))
            || before.contains("://") && before.matches('=').count() > 1
            || [before, after]
                .iter()
                .flat_map(|side| side.split(is_separator))
                .any(is_truncated_puzzle))
}

/// The words after a line's last grid, which are a wrong answer if other lines have one there.
fn words_in_place_of_answer(after: &str) -> Option<&str> {
    let is_empty = after.strip_prefix(DELIMITERS).is_some_and(|rest| rest.starts_with(DELIMITERS));
    let words = after.trim_start_matches([',', ';', '\t', ' ', ':']);
    Some(words)
        .filter(|words| !is_empty && words.contains(char::is_alphabetic) && !words.contains('='))
}

#[inline]
fn skim_line(line: &[u8], scores: bool) -> Option<Skimmed> {
    let (mut clues, mut solution) = (None, None);
    skim::fields(
        line,
        |byte| matches!(byte, b' ' | b'\t' | b',' | b';'),
        |field| match field {
            Field::Grid(cells) if blanks(cells) > 10 => {
                clues.replace(*cells).is_none().then_some(())
            }
            Field::Grid(cells) if skim::is_solution(cells) => {
                solution.replace(*cells).is_none().then_some(())
            }
            Field::Grid(_) => None,
            Field::Other(word) if word.len() > LONGEST_ROW || is_short_answer(word) => None,
            Field::Other(word) if !word.iter().any(u8::is_ascii_alphabetic) => Some(()),
            Field::Other(word) => {
                (!(scores && clues.is_some() || rules::may_name_one(word))).then_some(())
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

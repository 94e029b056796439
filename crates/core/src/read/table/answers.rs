//! Finds the answers among a record's fields. A grid that is neither the puzzle nor an answer is reported.

use super::field::{Content, Field, is_list};
use super::inspect::Inspector;
use crate::read::batch::{GivenAnswer, OwnedEntry};
use crate::read::cells::token::is_scientific;
use crate::read::error::{Cause, ReadError, excerpt};
use crate::read::notation::answer::{Fill, is_answer};
use crate::read::notation::field::may_hold_puzzle;
use crate::read::notation::reply::find_answers;
use crate::read::output::Output;
use crate::read::words::names::{self, Role};
use crate::read::words::vocabulary::words;
use crate::{Grid, Puzzle};

/// The answers to a puzzle, the surest first. Unless they are to be scored, that one is enough.
pub fn find(
    puzzle: &Puzzle,
    line: u64,
    fields: &mut [Field<'_>],
    inspector: &Inspector<'_>,
    out: &mut Output<'_>,
) -> Result<Vec<GivenAnswer>, ReadError> {
    let (layout, mut answers) = (out.layout, Vec::new());
    let (options, are_named) = (&layout.options, layout.options.answers.is_some());
    fields.sort_by_key(|field| (!field.role.is_answer(), field.role));
    for field in &*fields {
        if options.answers_are_moves && field.role == Role::Answer(0) {
            out.note_answers(&field.name);
            let moves = field.written().unwrap_or_default();
            answers.push(GivenAnswer { moves, ..GivenAnswer::new(&*field.name, Vec::new()) });
            continue;
        }
        let is_named = field.role == Role::Answer(0)
            || field.role.is_answer() && !are_named && !is_remark(field);
        let is_needed = options.scores || answers.is_empty();
        let may_be_answer = || match field.text() {
            _ if are_named || field.role.is_answer() || names::is_copy(&field.name) => false,
            Some(text) if field.role == Role::Unknown => {
                may_hold_puzzle(text) || is_scientific(text)
            }
            _ => {
                (field.text().is_some() || field.role != Role::Note)
                    && inspector.content(field).fill > Fill::Nothing
            }
        };
        let grids =
            (is_needed && (is_named || may_be_answer())).then(|| grids(field, puzzle, inspector));
        let is_own = |grid: &Result<Grid, Cause>| match grid {
            Ok(cells) => is_answer(puzzle.clues(), cells),
            Err(cause) => matches!(cause, Cause::SolutionAsNumber(_)),
        };
        let Some(grids) = grids.filter(|grids| is_named || grids.iter().any(is_own)) else {
            if is_other_puzzle(field, puzzle, inspector, out) {
                out.warn(Cause::OtherGrids(excerpt(&field.name)).at(line));
            }
            continue;
        };
        if field.role == Role::Unknown
            && options.scores
            && out.survey.is_none()
            && !layout.holds_answers(&field.name)
        {
            return Err(Cause::LateAnswer(excerpt(&field.name)).at(line));
        }
        out.note_answers(&field.name);
        let grids = grids.into_iter().map(|grid| grid.map_err(|cause| cause.at(line))).collect();
        answers.push(GivenAnswer::new(&*field.name, grids));
    }
    Ok(answers)
}

/// Adds an empty answer for each name that was asked for and that the record lacks. The only answer of a table
/// needs no name.
pub fn complete(entry: &mut OwnedEntry, out: &Output<'_>) {
    let options = &out.layout.options;
    for name in options.answer_names().filter(|_| options.scores) {
        let is_it = |given: &GivenAnswer| {
            let outer = given.name.split('.').next().unwrap_or("");
            names::is_same(&given.name, name) || names::is_same(outer, name)
        };
        if !entry.answers.iter().any(is_it) {
            entry.answers.push(GivenAnswer::new(name, Vec::new()));
        }
    }
    if !(options.scores && out.layout.has_several_answers())
        && let [only] = &mut entry.answers[..]
    {
        only.name.clear();
        entry.answers.retain(|given| !(given.grids.is_empty() && given.moves.is_empty()));
    }
}

/// What a field gives as its answer: one grid, or one for each member of a list of them.
fn grids(
    field: &Field<'_>,
    puzzle: &Puzzle,
    inspector: &Inspector<'_>,
) -> Vec<Result<Grid, Cause>> {
    let has_several = |content: Content| !content.is_grid && content.fill > Fill::Nothing;
    let members =
        (field.text().is_none() && has_several(inspector.content(field))).then(|| field.members());
    match members.filter(|members| is_list(members)) {
        Some(members) => {
            members.iter().flat_map(|member| grids(member, puzzle, inspector)).collect()
        }
        None if field.text().is_none()
            && field.flattened().trim_matches(['[', ']', ' ']).is_empty() =>
        {
            Vec::new()
        }
        None => find_answers(&field.flattened(), puzzle),
    }
}

/// Whether a field with an answer's name is a date, a time, or the number of solutions.
fn is_remark(field: &Field<'_>) -> bool {
    let Some(text) = field.text().map(str::trim).filter(|text| (1..=40).contains(&text.len()))
    else {
        return false;
    };
    let joins_digits = |signs: &[u8]| {
        text.as_bytes().windows(3).any(|three| {
            three[0].is_ascii_digit() && signs.contains(&three[1]) && three[2].is_ascii_digit()
        })
    };
    let has_year =
        text.split([' ', '.', ',']).any(|part| part.len() == 4 && part.starts_with("20"));
    // The rows of a 4x4 may be joined like a date, but have more digits.
    let is_date = (joins_digits(b"-/") || has_year) && text.matches(char::is_numeric).count() < 16;
    let is_time =
        (is_date || joins_digits(b":")) && words(text).count() <= 4 && !text.contains("--");
    let is_count = text.len() < 6 || text.len() < 16 && text.starts_with(char::is_numeric);
    is_time || is_count && names::may_be_a_count(&field.name) && !is_scientific(text)
}

/// Whether a field has puzzles that nobody has asked to pass over.
fn is_other_puzzle(
    field: &Field<'_>,
    puzzle: &Puzzle,
    inspector: &Inspector<'_>,
    out: &Output<'_>,
) -> bool {
    let options = &out.layout.options;
    let is_known = field.role.is_answer()
        || options.column.is_some()
        || names::place_of(&field.name, options.keep.iter().map(String::as_str)).is_some();
    let is_the_same =
        || grids(field, puzzle, inspector).iter().flatten().all(|cells| cells == puzzle.clues());
    !is_known
        && !names::is_copy(&field.name)
        && inspector.content(field).fill == Fill::Open
        && !is_the_same()
}

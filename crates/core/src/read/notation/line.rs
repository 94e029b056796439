//! A puzzle on one line, as cells or as a link, perhaps among an id, a rating, its rules and its solution.

use super::answer::is_answer_text;
use super::flat;
use super::runs::Parts;
use crate::one_line::plain_cells;
use crate::read::cells::marks;
use crate::read::cells::regions::is_map_word;
use crate::read::cells::split::{DELIMITERS, split, whole_plain_list, whole_words};
use crate::read::cells::token::{
    LONGEST_ROW, characters, has_repeat, is_blank_or_zero, is_remains, is_scientific,
    is_truncated_puzzle, number,
};
use crate::read::draft::Draft;
use crate::read::error::{Cause, excerpt};
use crate::read::lines::offset;
use crate::read::links;
use crate::read::options::Options;
use crate::read::words::Stated;

/// A line's puzzle, and what else the line holds.
pub struct Line<'a> {
    pub draft: Result<Draft, Cause>,
    pub answers: Vec<&'a str>,
    /// The texts of further puzzles, if the line has nothing but puzzles.
    pub further: Vec<&'a str>,
    /// Whether the line is a record that has a second puzzle, which gets no row.
    pub has_second_grid: bool,
    /// What stands before the puzzle, and after the last grid.
    pub before: &'a str,
    pub after: &'a str,
    /// Whether it may as well be a row of a 16x16 or a 36x36.
    pub may_be_row: bool,
}

impl Line<'_> {
    fn of(draft: Result<Draft, Cause>) -> Self {
        let (answers, further) = (Vec::new(), Vec::new());
        Self {
            draft,
            answers,
            further,
            has_second_grid: false,
            before: "",
            after: "",
            may_be_row: false,
        }
    }
}

/// `None` if the line holds no whole puzzle, nor the remains of one. Otherwise its words are added to `stated`.
pub fn read<'a>(line: &'a str, stated: &mut Stated, options: &Options) -> Option<Line<'a>> {
    let text = without_comment(without_id(line));
    if text.len() < 16 && !text.contains('+') {
        None
    } else if text.len() == 81 && text.contains("  ") && is_spaced_out(text) {
        Some(Line::of(read_run(&text.replace(' ', "."), stated, options)))
    } else if let Some(clues) = whole_plain_list(text).filter(|_| options.symbols.is_none()) {
        Some(Line::of(Ok(Draft::classic(clues))))
    } else {
        read_link(text, stated, options)
            .or_else(|| read_cells(text, text.len() == line.len(), stated, options))
    }
}

/// `is_bare` says that the line had no id and no comment.
fn read_cells<'a>(
    text: &'a str,
    is_bare: bool,
    stated: &mut Stated,
    options: &Options,
) -> Option<Line<'a>> {
    let Parts { mut runs, words } = Parts::of(text);
    // A filled grid beside a link that cannot be read is that link's solution.
    let mut refusals = words.iter().filter_map(|word| links::refusal(word));
    if runs.iter().all(|run| is_filled(run))
        && let Some((cause, _)) = refusals.find(|(_, is_sure)| *is_sure)
    {
        return Some(Line::of(Err(cause)));
    }
    let last = *runs.last()?;
    stated.add_words(words.iter().copied());
    if let Some(map) = take_map(&mut runs) {
        stated.known.shape.regions.get_or_insert_with(|| map.chars().collect());
    }
    // With only filled grids, the first is the puzzle. Otherwise none of them is.
    let is_open = |run: &&str| !is_filled(run) && !is_scientific(run);
    let first =
        runs.iter().position(is_open).or_else(|| runs.iter().position(|run| is_scientific(run)));
    let Some(puzzle) = (!runs.is_empty()).then(|| runs.remove(first.unwrap_or(0))) else {
        return Some(Line::of(Err(Cause::MapOnItsOwnLine)));
    };
    let draft = match first {
        None if runs.is_empty() && has_lost_its_puzzle(text, puzzle) => {
            Err(Cause::SolutionWithoutPuzzle)
        }
        _ => read_run(puzzle, stated, options).and_then(|draft| eliminate(draft, text, puzzle)),
    };
    let is_answer = |run: &str| is_answer_text(puzzle, run) || options.scores && run == puzzle;
    let mut further = Vec::from_iter(runs.extract_if(.., |run| is_open(run) && !is_answer(run)));
    // A line with anything else on it gives one row, and so do the pieces of one damaged puzzle.
    let is_whole = |run: &&str| read_run(run, &Stated::default(), options).is_ok();
    let is_list =
        runs.is_empty() && words.is_empty() && (draft.is_ok() || further.iter().any(is_whole));
    Some(Line {
        may_be_row: is_bare && runs.is_empty() && !stated.any() && may_be_row(puzzle, &words),
        has_second_grid: !is_list && std::mem::take(&mut further).iter().any(is_whole),
        draft,
        answers: runs,
        further,
        before: &text[..offset(puzzle, text)],
        after: &text[offset(last, text) + last.len()..],
    })
}

/// `#12 003020…`, where the sign is part of an id and begins no comment.
pub fn without_id(line: &str) -> &str {
    let parted = line
        .trim_start()
        .strip_prefix('#')
        .and_then(|rest| rest.split_once([' ', '\t', ',', ';', ':']));
    let is_id = |id: &str| id.len() < 9 && number(id.trim_end_matches(['.', ')'])).is_some();
    parted.filter(|(id, _)| is_id(id)).map_or(line, |(_, rest)| rest)
}

fn without_comment(line: &str) -> &str {
    let begins_comment =
        |&at: &usize| line[..at].ends_with([' ', '\t']) && line[at + 1..].starts_with(' ');
    &line[..memchr::memchr_iter(b'#', line.as_bytes()).find(begins_comment).unwrap_or(line.len())]
}

/// Whether a line is digits with a space for each blank.
fn is_spaced_out(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b' ')) && !text.trim().is_empty()
}

fn read_link<'a>(text: &'a str, stated: &mut Stated, options: &Options) -> Option<Line<'a>> {
    let (variant, link) = links::find(text, options.ignores_rules)?;
    let (before, rest) = (&text[..link.start], &text[link.end..]);
    let (after, further) =
        rest.split_at(links::find(rest, true).map_or(rest.len(), |(_, next)| next.start));
    let cells = variant.as_ref().map_or(81, |variant| variant.puzzle.clues().len());
    let beside = [before, after].into_iter().flat_map(whole_words);
    let (answers, mut words): (Vec<&str>, Vec<&str>) =
        beside.partition(|word| word.len() == cells && is_filled(word));
    // In a title such as `Diagonal Lines`, an ordinary word with a capital is no rule.
    if words.iter().filter(|word| word.contains(char::is_alphabetic)).count() > 1 {
        words.retain(|word| !matches!(*word, "Diagonal" | "Diagonals" | "Disjoint"));
    }
    stated.add_words(words);
    let further = Vec::from_iter(Some(further).filter(|text| !text.is_empty()));
    Some(Line { answers, further, before, ..Line::of(variant.map(Draft::of)) })
}

/// Reads text that is nothing but the cells of a puzzle. HoDoKu puts a `+` before each digit that the player placed.
pub fn read_run(run: &str, stated: &Stated, options: &Options) -> Result<Draft, Cause> {
    let has_symbols = stated.known.symbols.is_some() || options.symbols.is_some();
    if let Some(clues) = plain_cells(run.as_bytes())
        .filter(|_| !has_symbols && stated.known.shape.origins.is_empty())
    {
        return Ok(Draft::classic(clues));
    } else if is_scientific(run) {
        return Err(Cause::PuzzleAsNumber(excerpt(run)));
    }
    let unmarked = run.replace('+', "");
    // A stray sign among 81 characters is a cell at fault, and no gap.
    let is_word = unmarked.len() == 81 && !unmarked.contains([' ', '\t', ',', ';', '[']);
    let tokens = if is_word { characters(&unmarked).collect() } else { split(&unmarked) };
    flat::read(&tokens, stated, options).map_err(|cause| {
        let is_a_number =
            (40..80).contains(&run.len()) && run.bytes().all(|byte| byte.is_ascii_digit());
        let has_lost_zeros =
            is_a_number && !run.starts_with('0') && !matches!(cause, Cause::UnstatedSize { .. });
        if has_lost_zeros { Cause::LostZeros(cause.into()) } else { cause }
    })
}

/// Takes a jigsaw's map from among the runs. Digits that stand alone are a puzzle, however they repeat.
fn take_map<'a>(runs: &mut Vec<&'a str>) -> Option<&'a str> {
    let is_alone = matches!(runs[..], [only] if plain_cells(only.as_bytes()).is_some());
    runs.iter().position(|run| !is_alone && is_map_word(run)).map(|at| runs.remove(at))
}

/// Whether a run has no blank. Digits that are too few and hold no 0 count, since they are a damaged solution.
fn is_filled(run: &str) -> bool {
    if let Some(cells) = plain_cells(run.as_bytes()) {
        return !cells.contains(&0);
    }
    let tokens = split(run);
    let count = |signs: &[&str]| tokens.iter().filter(|token| signs.contains(token)).count();
    let (side, crosses) = (tokens.len().isqrt(), count(&["x", "X"]));
    let zeros_as_values = if side >= 16 && count(&["0"]) == side { side } else { 0 };
    let blanks = tokens.iter().filter(|token| is_blank_or_zero(token)).count();
    blanks == crosses + zeros_as_values && crosses + count(&["o", "O"]) <= 2 * side
}

/// Applies the eliminations in HoDoKu's `:0000:x:CELLS:139 245::`, or in just `CELLS:139 245`. One number alone
/// after bare cells is as likely an id or a count.
fn eliminate(mut draft: Draft, text: &str, run: &str) -> Result<Draft, Cause> {
    let Some(after) = text[offset(run, text) + run.len()..].strip_prefix(':') else {
        return Ok(draft);
    };
    let field = after.split([':', '\t', ',', ';']).next().unwrap_or("").trim_start();
    let triples =
        field.split(' ').take_while(|word| word.len() == 3 && number(word).is_some()).count();
    let eliminations = match triples {
        _ if text.starts_with(':') => field,
        1.. if triples > 1 || run.contains('+') => &field[..4 * triples - 1],
        _ => "",
    };
    if !eliminations.is_empty() && draft.cells.clues.len() == 81 && draft.cells.marks.is_none() {
        draft.cells.marks = Some(marks::without(eliminations)?);
    }
    Ok(draft)
}

/// Whether a lone filled grid is the solution of a puzzle that is lost: the field beside it is what is left.
fn has_lost_its_puzzle(text: &str, run: &str) -> bool {
    let (before, after) = (&text[..offset(run, text)], &text[offset(run, text) + run.len()..]);
    let field_before =
        before.strip_suffix(DELIMITERS).and_then(|before| before.rsplit(DELIMITERS).next());
    let field_after =
        after.strip_prefix(DELIMITERS).filter(|after| !after.trim_matches(' ').is_empty());
    let field_after = field_after.and_then(|after| after.split(DELIMITERS).next());
    let mut words =
        [before, after].into_iter().flat_map(|side| side.split([' ', '\t', ',', ';', ':', '"']));
    field_before.into_iter().chain(field_after).any(is_remains)
        || before.contains("://") && before.matches('=').count() > 1
        || words.any(is_truncated_puzzle)
}

/// A row of a large grid has no digit twice, and no word beside it but a short label.
fn may_be_row(run: &str, words: &[&str]) -> bool {
    let is_label = |word: &&str| {
        word.as_ptr() < run.as_ptr() && word.len() <= 3 || word.trim_matches('|').is_empty()
    };
    plain_cells(run.as_bytes()).is_none() && words.iter().all(is_label) && {
        let tokens = split(run);
        (16..=LONGEST_ROW).contains(&tokens.len()) && !has_repeat(&tokens)
    }
}

//! The two ways in which setters spread one puzzle over lines: ISS's text, and rules below a grid.

use super::entries::{Entries, Form, Found};
use super::remarks::is_comment;
use crate::one_line::annotations::Annotations;
use crate::read::cells::split::whole_words;
use crate::read::draft::Draft;
use crate::read::error::Cause;
use crate::read::lines::Lines;
use crate::read::links::iss;
use crate::read::words::Stated;
use crate::read::words::vocabulary::{Meaning, kind_named, names_a_cell, terms};
use crate::rules::fit::Tally;

/// Takes the lines that pass a test, and the comments among them.
fn take_while<'t>(lines: &mut Lines<'t>, test: impl Fn(&str) -> bool) -> Vec<(u64, &'t str)> {
    let (mut taken, mut ahead) = (Vec::new(), lines.clone());
    while let Some((number, line)) = ahead.next().filter(|(_, line)| is_comment(line) || test(line))
    {
        if !is_comment(line) {
            taken.push((number, line));
            *lines = ahead.clone();
        }
    }
    taken
}

/// Reads a text that begins with `first`, and goes on in `lines` up to a blank one.
pub fn read_iss<'t>(
    first: (u64, &'t str),
    lines: &mut Lines<'t>,
    entries: &mut Entries<'t, '_, '_>,
) {
    let goes_on = |line: &str| iss::begins(line) || line.contains('~') && !line.contains("://");
    let all = Vec::from_iter([first].into_iter().chain(take_while(lines, goes_on)));
    let text = Vec::from_iter(all.iter().map(|(_, line)| *line)).join("\n");
    let variant = iss::read(&text, entries.options().ignores_rules);
    let draft = variant.map(Draft::of).map_err(|(nth, cause)| cause.at(all[nth as usize].0));
    // ISS takes a plain grid and the items round it for one puzzle.
    let lacks_clues =
        draft.as_ref().is_ok_and(|draft| draft.cells.clues.iter().all(|&clue| clue == 0));
    let may_be_for_grid = lacks_clues && entries.has_bare_grid();
    entries.puzzle(Found::new(first.0, Form::Line, draft));
    if let Some((line, _)) = all.iter().filter(|(_, line)| iss::may_be_whole(line)).nth(1) {
        entries.output().warn(Cause::JoinedLines.at(*line));
    } else if may_be_for_grid {
        entries.output().warn(Cause::ItemsApart.at(first.0));
    }
}

/// The words of a line, up to any comment.
fn words_of(line: &str) -> impl Iterator<Item = &str> {
    whole_words(line).filter(|word| !word.is_empty()).take_while(|word| !word.starts_with('#'))
}

/// Whether a line is meant as rules: it begins with a word of the one-line notation, or has nothing but names.
pub fn states_rules(line: &str) -> bool {
    let is_assignment = |word: &str| match word.split_once('=') {
        // These change how the cells are read, which is too late here.
        Some(("symbols" | "grids", _)) | None => false,
        Some((name, value)) => {
            let is_known = || {
                Annotations::default().add(word).is_some()
                    || kind_named(name).is_some() && names_a_cell(line)
            };
            !names_a_cell(name) && (names_a_cell(value) || is_known())
        }
    };
    let is_name = |word: &str| {
        use Meaning::*;
        terms(word).all(|(_, meaning)| matches!(meaning, Some(Rule(_) | Diagonals | Misspelt)))
    };
    let is_word = |word: &str| word.starts_with(char::is_alphabetic);
    words_of(line).next().is_some()
        && words_of(line)
            .find(|word| !(is_word(word) && is_name(word)))
            .is_none_or(|word| is_word(word) && is_assignment(word))
}

/// Gives the last grid the rules on `first` and on the lines after it. Returns whether they are surely meant for it.
pub fn read_rules<'t>(
    first: (u64, &'t str),
    lines: &mut Lines<'t>,
    entries: &mut Entries<'t, '_, '_>,
) -> bool {
    let Some(is_straight_below) = entries.gap_after_grid().map(|has_gap| !has_gap) else {
        return false;
    };
    let mut rest = lines.clone();
    let all = Vec::from_iter([first].into_iter().chain(take_while(&mut rest, states_rules)));
    // After a blank line, they might be the heading of the next grid.
    let stand_alone = rest.clone().next().is_none_or(|(_, next)| next.trim().is_empty());
    let are_for_it =
        is_straight_below || stand_alone && all.iter().any(|(_, line)| names_a_cell(line));
    if are_for_it {
        *lines = rest;
        let mut tally = Tally::default();
        let stated = |(number, line): (u64, &str)| {
            let mut stated = Stated::default();
            stated.known.tally.clone_from(&tally);
            stated.add_words(words_of(line));
            tally.clone_from(&stated.known.tally);
            (number, stated)
        };
        entries.add_to_grid(all.into_iter().map(stated));
    }
    are_for_it
}

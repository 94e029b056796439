//! Lines that are known by sight and hold no puzzle that can be read: a rule by itself, or another program's
//! form. Each is named for what it is, where it would otherwise pass for a title or a damaged puzzle.

use super::fields::{LONGEST_ROW, cell_share, is_open_grid};
use super::{Form, Line, is_comment, rules};
use crate::one_line::annotations;
use crate::read::draft::Item;
use crate::read::notation::number;
use crate::read::{Cause, Foreign, Options, ReadError};

pub struct Remarks {
    pub options: Options,
    /// The key of a YAML value that goes on in the lines below it.
    pub key: Option<String>,
}

impl Form for Remarks {
    fn offer(&mut self, line: &Line<'_>, items: &mut Vec<Item>) -> Result<bool, ReadError> {
        let is_alone = || {
            let states_rules = matches!(annotations::split(&line.text), (cells, Ok(stated)) if !stated.rules.is_empty() && cells.len() >= 16);
            !states_rules && !line.text.split([' ', ',', ';', '\t', ':', '=']).any(is_open_grid)
        };
        let key = self.key.take().filter(|_| {
            line.text.starts_with([' ', '-'])
                && !line.text.contains(':')
                && cell_share(&line.text) < 0.5
        });
        let text =
            key.as_ref().map_or(line.text.clone(), |key| format!("{key}: {}", line.text).into());
        self.key = key.or(line
            .text
            .trim_end_matches([' ', '|', '>', '-'])
            .strip_suffix(':')
            .map(str::to_owned));
        let rule = || rules::on_line(&text, &self.options).filter(|_| is_alone());
        let item = match foreign(&line.text) {
            _ if is_comment(&line.text) => None,
            Some(kind @ Foreign::SavedGame) => {
                return Err(ReadError::new(line.number, Cause::Foreign(kind)));
            }
            Some(kind) => Some(Item::fault(line.number, Cause::Foreign(kind))),
            None => rule().map(|name| Item::Rule(line.number, name.to_owned())),
        };
        Ok(item.map(|item| items.push(item)).is_some())
    }
}

fn foreign(text: &str) -> Option<Foreign> {
    let text = text.trim();
    let parts = || text.split(|sign: char| !sign.is_alphanumeric() && !"._-+*".contains(sign));
    if text.starts_with("SAVEFILE:")
        || text.starts_with("<!DOCTYPE ksudoku")
        || text.starts_with("<ksudoku")
    {
        Some(Foreign::SavedGame)
    } else if text.contains("://") {
        let is_packed = |part: &str| {
            part.len() > LONGEST_ROW && part.matches('-').count() < 4 || part == "puzz.link"
        };
        let is_cells = |part: &str| part.len() > LONGEST_ROW && cell_share(part) > 0.8;
        (parts().any(is_packed) && !parts().any(is_cells)).then_some(Foreign::Link)
    } else if is_game_id(text) {
        Some(Foreign::GameId)
    } else {
        has_long_side(text).then_some(Foreign::LongSide)
    }
}

/// A size such as `3x3` or `9j`, a colon, and cells in which a letter stands for a run of blanks.
fn is_game_id(text: &str) -> bool {
    text.split_once(':').is_some_and(|(size, cells)| {
        size.len() < 10
            && size.starts_with(char::is_numeric)
            && size.contains(['x', 'j'])
            && !cells.contains(' ')
            && cells.matches(|sign| matches!(sign, 'a'..='w' | ':')).count() > 4
            && !cells.contains('.')
    })
}

/// Whether a line is a row of such a grid, or all of it.
fn has_long_side(text: &str) -> bool {
    let cells = || text.split([' ', ',', ';', '\t', '|']).filter(|cell| !cell.is_empty());
    let Some(count) = (text.len() > 100).then(|| cells().count()).filter(|&count| count > 36)
    else {
        return false;
    };
    let high = cells().filter_map(number).filter(|value| (37..=count).contains(value)).count();
    let is_whole = count > 36 * 36 && count.isqrt().pow(2) == count;
    let are_candidates = cells().all(|cell| cell.bytes().is_sorted_by(|a, b| a < b));
    !are_candidates
        && cells().all(|cell| cell.len() <= 3)
        && (is_whole || high > 0 && count != 81 && count.isqrt().pow(2) == count || high > 2)
}

//! A link to a variant or a killer's text, perhaps between a title and its solution.

use super::{Form, Line, fields, is_comment, tokens};
use crate::read::draft::{Draft, Item, Variant, Written};
use crate::read::variants::{self, SEPARATORS};
use crate::read::{Cause, Options, ReadError};

pub struct Variants {
    pub options: Options,
}

impl Variants {
    fn read(&self, text: &str) -> Option<Result<Variant, Cause>> {
        variants::read(text, self.options.ignores_rules)
    }

    /// Where each variant of a line begins. The signs that may come before the first are also arrows of a
    /// killer, so a later one has to follow a space.
    fn starts(&self, text: &str) -> Vec<usize> {
        let after = |signs: &'static [char]| text.match_indices(signs).map(|(at, _)| at + 1);
        let is_start = |&start: &usize| {
            !text[start..].starts_with([' ', '\t']) && self.read(&text[start..]).is_some()
        };
        let early = after(&[' ', '\t', ',', ';', '(', '<']).take(30);
        let Some(first) = [0].into_iter().chain(early).find(is_start) else { return Vec::new() };
        let is_whole = |&start: &usize| {
            let word = text[start..].split([' ', '\t']).next().unwrap_or_default();
            self.read(word).is_some_and(|read| !matches!(read, Err(Cause::ShortLink(_))))
        };
        let later = after(&[' ', '\t']).filter(|&start| start > first).filter(is_whole);
        [first].into_iter().chain(later).collect()
    }
}

impl Form for Variants {
    fn offer(&mut self, line: &Line<'_>, items: &mut Vec<Item>) -> Result<bool, ReadError> {
        // As it was written, since tidying would take the arrows for quotes.
        let text = line.raw.trim_start_matches('\u{feff}');
        if is_comment(text)
            || !(text.contains(['^', '/']) || text.contains(":k:") || text.contains("N4Ig"))
        {
            return Ok(false);
        }
        let mut starts = self.starts(text);
        // A short link beside a puzzle's cells only says where those are from.
        if text.split(SEPARATORS).any(fields::is_open_grid) {
            starts.retain(|&start| {
                !matches!(self.read(&text[start..]), Some(Err(Cause::ShortLink(_))))
            });
        }
        for (at, &start) in starts.iter().enumerate() {
            let end = starts.get(at + 1).copied().unwrap_or(text.len());
            let Some(read) = self.read(&text[start..end]) else { continue };
            let draft = read.map(|variant| {
                let mut draft = Draft { form: Written::Grid, ..Draft::of(&variant) };
                let is_answer = |word: &&str| {
                    word.len() == variant.puzzle.clues().len() && fields::is_filled(word)
                };
                let words = text[if at == 0 { 0 } else { start }..end].split(SEPARATORS);
                for answer in words.filter(is_answer) {
                    draft.answer(line.number, vec![tokens::read_solution(answer, &draft)], true);
                }
                draft
            });
            items.push(Item::entry(line.number, draft));
        }
        Ok(!starts.is_empty())
    }
}

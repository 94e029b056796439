//! A link to a variant or a killer's text, perhaps between a title and its solution.

use super::{Form, Line, fields, is_comment, tokens};
use crate::read::draft::{Draft, Item, Written};
use crate::read::{Options, ReadError, variants};

pub struct Variants {
    pub options: Options,
}

impl Form for Variants {
    fn offer(&mut self, line: &Line<'_>, items: &mut Vec<Item>) -> Result<bool, ReadError> {
        // As it was written, since tidying would take the arrows for quotes.
        let text = line.raw.trim_start_matches('\u{feff}');
        let starts =
            text.match_indices([' ', '\t', ',', ';', '(', '<']).map(|(at, _)| at + 1).take(30);
        let may_be_one = !is_comment(text)
            && (text.contains(['^', '/']) || text.contains(":k:") || text.contains("N4Ig"));
        let read = |start: usize| {
            variants::read(&text[start..], self.options.ignores_rules).map(|read| (start, read))
        };
        let Some((start, read)) =
            may_be_one.then(|| [0].into_iter().chain(starts).find_map(read)).flatten()
        else {
            return Ok(false);
        };
        let draft = read.map(|puzzle| {
            let mut draft = Draft { form: Written::Grid, ..Draft::of(&puzzle) };
            let is_answer =
                |word: &&str| word.len() == puzzle.clues().len() && fields::is_filled(word);
            let words = text[start..]
                .split([' ', '\t'])
                .skip(1)
                .chain(text[..start].split([' ', '\t', ',', ';']));
            for answer in words.filter(is_answer) {
                draft.answer(line.number, vec![tokens::read_solution(answer, &draft)], true);
            }
            draft
        });
        items.push(Item::entry(line.number, draft));
        Ok(true)
    }
}

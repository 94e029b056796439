//! SudokuPad's `scf` form of a classic puzzle, perhaps with diagonals or windows.

use percent_encoding::percent_decode_str;

use crate::read::error::Cause;
use crate::read::links::parts::{Parts, Variant};
use crate::{Rule, RuleKind};

/// A sign's place here is a digit, and ten for each blank after that.
const SIGNS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/// `None` if the text has no 81 cells, and so may be a short link's name.
pub fn read(text: &str, ignores_rules: bool) -> Option<Result<Variant, Cause>> {
    let (mut signs, mut clues) = (text.chars(), Vec::new());
    while clues.len() < 81 {
        let place = SIGNS.find(signs.next()?)?;
        clues.push((place % 10) as u8);
        clues.extend(vec![0; place / 10]);
    }
    let (mut parts, mut kinds) = (Parts::empty(9), Vec::new());
    parts.clues = clues[..81].into();
    let options = percent_decode_str(signs.as_str()).decode_utf8_lossy();
    let mut options = options.chars().peekable();
    while let Some(option) = options.next() {
        // A text runs to a lone star, and two stand for one.
        let text = std::iter::from_fn(|| {
            options.next().filter(|&sign| sign != '*' || options.next_if_eq(&'*').is_some())
        });
        match option {
            'x' => kinds.extend([RuleKind::RisingDiagonal, RuleKind::FallingDiagonal]),
            'w' => kinds.push(RuleKind::Windoku),
            't' => parts.credits.title = text.collect(),
            'a' => parts.credits.author = text.collect(),
            _ => {}
        }
    }
    parts.rules = Ok(kinds.into_iter().map(Rule::everywhere).collect());
    Some(parts.finish(ignores_rules))
}

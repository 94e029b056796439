//! The words after a one-line puzzle that say what its cells cannot: `diagonal`, `box=3x2` and so
//! on.

use super::rule;
use crate::{Coordinates, Digits, Rule, Symbols, rules};

/// What a text says of a shape.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct StatedShape {
    pub size: usize,
    pub box_size: Option<(usize, usize)>,
    pub origins: Vec<(usize, usize)>,
    pub regions: Option<Vec<char>>,
    pub diagonal: bool,
}

#[derive(Default)]
pub struct Annotations {
    pub shape: StatedShape,
    pub symbols: Option<Symbols>,
    pub marks: Option<Vec<Digits>>,
    pub rules: Vec<Rule>,
}

impl Annotations {
    /// Whether anything is stated.
    pub fn any(&self) -> bool {
        self.shape != StatedShape::default()
            || self.symbols.is_some()
            || self.marks.is_some()
            || !self.rules.is_empty()
    }
}

/// Splits the annotations off the end of `text`. The error is a word whose value makes no sense.
pub fn split(mut text: &str) -> (&str, Result<Annotations, &str>) {
    let mut found = Annotations::default();
    while let Some((before, word)) = text.trim_end().rsplit_once(' ') {
        let understood = match word.split_once('=').unwrap_or((word, "")) {
            ("diagonal", "") if !before.contains('#') => {
                found.shape.diagonal = true;
                true
            }
            ("box", value) if !value.is_empty() => {
                found.shape.box_size = pair(value, 'x');
                found.shape.box_size.is_some()
            }
            ("regions", value) if !value.is_empty() => {
                found.shape.regions = Some(value.chars().collect());
                true
            }
            ("grids", value) if !value.is_empty() => {
                let origins: Option<Vec<_>> = value
                    .split('+')
                    .map(|name| Coordinates::named(name).map(|at| (at.row, at.column)))
                    .collect();
                origins.map(|origins| found.shape.origins = origins).is_some()
            }
            ("symbols", value) if !value.is_empty() => {
                found.symbols = Symbols::alphabet(value.chars());
                found.symbols.is_some()
            }
            ("marks", value) if !value.is_empty() => {
                found.marks = value
                    .split('+')
                    .map(|mask| u64::from_str_radix(mask, 16).ok().map(Digits::from_bits))
                    .collect();
                found.marks.is_some()
            }
            // Another field follows the rule, which is then one of the words round the puzzle.
            _ if word.contains([',', ';', '\t']) => break,
            _ => match rule::parse(word).filter(|_| word.contains('=') || !before.contains('#')) {
                Some(rule) => rule.map(|rule| rules::add(&mut found.rules, rule)).is_some(),
                None => break,
            },
        };
        if !understood {
            return (before, Err(word));
        }
        text = before;
    }
    found.rules.reverse();
    (text, Ok(found))
}

fn pair(text: &str, between: char) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(between)?;
    Some((first.parse::<u8>().ok()?.into(), second.parse::<u8>().ok()?.into()))
}

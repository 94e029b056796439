//! The words after a one-line puzzle that say what its cells cannot: `diagonal`, `box=3x2` and so
//! on.

use crate::read::draft::Layout;
use crate::read::tidy::quote;
use crate::{Digits, Symbols};

#[derive(Default)]
pub struct Annotations {
    pub layout: Layout,
    pub symbols: Option<Symbols>,
    pub marks: Option<Vec<Digits>>,
}

impl Annotations {
    /// Whether anything is stated.
    pub fn any(&self) -> bool {
        self.layout != Layout::default() || self.symbols.is_some() || self.marks.is_some()
    }
}

/// Splits the annotations off the end of `text`.
pub fn split(mut text: &str) -> (&str, Result<Annotations, String>) {
    let mut found = Annotations::default();
    while let Some((before, word)) = text.trim_end().rsplit_once(' ') {
        let understood = match word.split_once('=').unwrap_or((word, "")) {
            ("diagonal", "") if !before.contains('#') => {
                found.layout.diagonal = true;
                true
            }
            ("box", value) if !value.is_empty() => {
                found.layout.box_size = pair(value, 'x');
                found.layout.box_size.is_some()
            }
            ("regions", value) if !value.is_empty() => {
                found.layout.regions = Some(value.chars().collect());
                true
            }
            ("grids", value) if !value.is_empty() => {
                let origins: Option<Vec<_>> = value.split('+').map(corner).collect();
                origins.map(|origins| found.layout.origins = origins).is_some()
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
            _ => break,
        };
        if !understood {
            return (before, Err(format!("cannot make sense of {}", quote(word))));
        }
        text = before;
    }
    (text, Ok(found))
}

fn pair(text: &str, between: char) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(between)?;
    Some((first.parse::<u8>().ok()?.into(), second.parse::<u8>().ok()?.into()))
}

/// `r7c7`, counted from 0.
fn corner(name: &str) -> Option<(usize, usize)> {
    let (row, column) = pair(name.strip_prefix('r')?, 'c')?;
    Some((row.checked_sub(1)?, column.checked_sub(1)?))
}

//! The relations, regular expressions and automata that ISS packs into base64.

use crate::read::links::lz_string::{bits_of, sextet};
use crate::{Automaton, Body};

/// The values of a code's characters. In its base64, `-` and `_` stand for `+` and `/`.
fn sextets(code: &str) -> Option<Vec<usize>> {
    let standard = |sign| match sign {
        b'-' => b'+',
        b'_' => b'/',
        sign => sign,
    };
    code.trim_end_matches('=').bytes().map(standard).map(sextet).collect()
}

pub fn relation(key: &str, size: usize) -> Option<Body> {
    let table = sextets(key)?;
    let is_set = |bit: usize| table.get(bit / 6).is_some_and(|sextet| sextet >> (bit % 6) & 1 == 1);
    Some(Body::pairs(size, |a, b| is_set((a - 1) * size + b - 1)))
}

/// Fields of some bits each, the highest first.
struct Fields(std::vec::IntoIter<usize>);

impl Fields {
    fn of(code: &str) -> Option<Self> {
        Some(Self(Vec::from_iter(sextets(code)?.into_iter().flat_map(bits_of)).into_iter()))
    }

    fn next(&mut self, width: usize) -> Option<usize> {
        (0..width).try_fold(0, |number, _| Some(number << 1 | self.0.next()?))
    }
}

pub fn regex(code: &str) -> Option<Body> {
    let mut fields = Fields::of(code)?;
    let signs = std::iter::from_fn(|| fields.next(8)).map(|byte| char::from(byte as u8));
    Body::regex(&String::from_iter(signs.filter(|sign| !sign.is_whitespace())))
}

/// An automaton as ISS has it. Its symbols are the digits, and one more for a `-` among the cells.
pub struct Machine {
    start_count: usize,
    is_final: Vec<bool>,
    /// For each state, its symbols from 1 and where they lead.
    moves: Vec<Vec<(usize, usize)>>,
}

impl Machine {
    pub fn read(code: &str) -> Option<Self> {
        let mut fields = Fields::of(code)?;
        let (format, width, symbols) = (fields.next(2)?, fields.next(4)? + 1, fields.next(4)? + 1);
        let (start_count, final_count) = (fields.next(width)?, fields.next(width)?);
        let mut is_final =
            (0..start_count).map(|_| Some(fields.next(1)? == 1)).collect::<Option<Vec<_>>>()?;
        is_final.reverse();
        is_final.extend(vec![true; final_count]);
        let count_width = match format {
            0 => fields.next(4)?,
            1 => symbols,
            _ => return None,
        };
        let symbol_width = (usize::BITS - (symbols - 1).leading_zeros()) as usize;
        let state = || {
            let head = fields.next(count_width).filter(|_| count_width > 0)?;
            if format == 1 {
                let listed = (1..=symbols).filter(|symbol| head >> (symbol - 1) & 1 == 1);
                listed.map(|symbol| Some((symbol, fields.next(width)?))).collect()
            } else {
                (0..head)
                    .map(|_| Some((fields.next(symbol_width)? + 1, fields.next(width)?)))
                    .collect()
            }
        };
        Some(Self { start_count, is_final, moves: std::iter::from_fn(state).collect() })
    }

    fn after(&self, states: Vec<usize>, symbol: usize) -> Vec<usize> {
        let moves = states.into_iter().filter_map(|state| self.moves.get(state)).flatten();
        let mut next = Vec::from_iter(moves.filter(|each| each.0 == symbol).map(|each| each.1));
        next.sort_unstable();
        next.dedup();
        next
    }

    /// The automaton over digits alone, for a line that has so many `dashes` before each cell and at its end.
    pub fn over_digits(&self, dashes: &[usize], size: usize) -> Option<Automaton> {
        let has_dashes = dashes.iter().any(|&count| count > 0);
        let after_dashes = |(state, place): (usize, usize)| {
            (0..dashes[place]).fold(vec![state], |states, _| self.after(states, size + 1))
        };
        // Only dashes make it matter how far along the line a state is.
        let step = |(state, place): (usize, usize), digit| {
            let next = place + usize::from(has_dashes);
            let states = if next < dashes.len() {
                self.after(after_dashes((state, place)), digit)
            } else {
                Vec::new()
            };
            states.into_iter().map(move |state| (state, next))
        };
        let is_final =
            |at| after_dashes(at).into_iter().any(|state| self.is_final.get(state) == Some(&true));
        Automaton::explore(size, (0..self.start_count).map(|state| (state, 0)), step, is_final)
    }
}

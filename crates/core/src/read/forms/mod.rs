//! The recognisers of free text. Each line is offered to them in turn, and the first to claim it
//! reads it.

mod captioned;
pub mod document;
pub mod fields;
mod grid;
mod line;
mod literal;
pub mod names;
pub mod own_solution;
mod regions;
mod remark;
mod reply;
pub mod rules;
pub mod skim;
pub mod tokens;
mod variant;

use std::borrow::Cow;

use skim::Skimmer;

use super::draft::Item;
use super::notation::number;
use super::tidy::{tidy, without_decimals};
use super::{Cause, Options, ReadError};

const SPREADSHEET_ERRORS: [&str; 5] = ["#NUM!", "#VALUE!", "#REF!", "#NAME?", "#N/A"];

pub struct Line<'a> {
    pub number: u64,
    pub break_before: &'static str,
    /// As it was written, and as free text is read.
    pub raw: &'a str,
    pub text: Cow<'a, str>,
    /// Whether this is a piece of an overlong line, with more to come.
    pub continues: bool,
}

impl<'a> Line<'a> {
    pub fn new(number: u64, raw: &'a str, continues: bool) -> Self {
        Self { number, break_before: "\n", raw, text: raw.into(), continues }
    }
}

/// One way of writing puzzles down.
pub trait Form: Send {
    /// Reads the line and returns `true`, or leaves it to the next form. An error ends the input.
    fn offer(&mut self, line: &Line<'_>, items: &mut Vec<Item>) -> Result<bool, ReadError>;

    /// Whether a line of nothing but 81 digits and dots is a puzzle here.
    fn takes_plain_lines(&self) -> bool {
        false
    }

    /// What reads a line of several fields [the quick way](skim), on any thread, or leaves it to [`Form::offer`].
    fn skimmer(&self) -> Option<Skimmer> {
        None
    }

    /// Whether it is in the middle of something, and must see the next line whatever that is.
    fn is_open(&self) -> bool {
        false
    }

    /// Whether what it is in the middle of is a bracketed list.
    fn is_in_brackets(&self) -> bool {
        false
    }

    /// The input has paused: hands over what is complete.
    fn pause(&mut self, _items: &mut Vec<Item>) {}

    /// The input has ended or gone on in another form: hands over everything.
    fn finish(&mut self, _items: &mut Vec<Item>) {}
}

/// Free text.
pub struct Forms {
    all: [Box<dyn Form>; 6],
    /// The form that read the line before.
    current: usize,
}

const LITERAL: usize = 2;
const ONE_LINE: usize = 4;

impl Forms {
    pub fn new(options: &Options) -> Self {
        let all: [Box<dyn Form>; 6] = [
            Box::new(variant::Variants { options: options.clone() }),
            Box::new(captioned::Captioned::new(options)),
            Box::new(literal::Literal::new(options)),
            Box::new(remark::Remarks { options: options.clone(), key: None }),
            Box::new(line::OneLine::new(options)),
            Box::new(grid::Grids::new(options)),
        ];
        Self { all, current: 0 }
    }
}

impl Form for Forms {
    fn offer(&mut self, line: &Line<'_>, items: &mut Vec<Item>) -> Result<bool, ReadError> {
        let line = Line { text: without_decimals(tidy(line.raw)), ..*line };
        // A list that is open keeps its lines from the form before it.
        let first = if self.is_in_brackets() { LITERAL } else { 0 };
        for index in (first..self.all.len()).filter(|&index| !line.continues || index == LITERAL) {
            let before = items.len();
            let claimed = self.all[index].offer(&line, items);
            if claimed != Ok(false) {
                if index != self.current {
                    let own = items.split_off(before);
                    self.finish(items);
                    items.extend(own);
                }
                self.current = index;
                return claimed;
            }
        }
        Err(ReadError::new(line.number, Cause::LongLine))
    }

    fn takes_plain_lines(&self) -> bool {
        true
    }

    fn skimmer(&self) -> Option<Skimmer> {
        self.all[ONE_LINE].skimmer()
    }

    fn is_open(&self) -> bool {
        self.all[self.current].is_open()
    }

    fn is_in_brackets(&self) -> bool {
        self.all[self.current].is_in_brackets()
    }

    fn pause(&mut self, items: &mut Vec<Item>) {
        self.all[self.current].pause(items);
    }

    fn finish(&mut self, items: &mut Vec<Item>) {
        self.all[self.current].finish(items);
    }
}

pub fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    (text.starts_with(['#', '%']) || text.starts_with("//"))
        && !is_numbered_puzzle(text)
        && !SPREADSHEET_ERRORS.iter().any(|error| text.starts_with(error))
}

/// `#12 003020…`, where the sign is part of an id.
fn is_numbered_puzzle(text: &str) -> bool {
    let mut words = text.split([' ', '\t', ',', ';', ':']);
    let id = words.next().and_then(|first| first.trim_end_matches(['.', ')']).strip_prefix('#'));
    id.is_some_and(|id| id.len() < 9 && number(id).is_some()) && words.any(fields::is_whole_grid)
}

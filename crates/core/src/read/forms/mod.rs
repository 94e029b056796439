//! The recognisers. Each line is offered to them in turn, and the first to claim it reads it.

mod captioned;
mod grid;
mod line;
mod lists;
pub mod names;
mod skim;
mod table;
mod tokens;
mod xml;

use super::collector::Collector;
use super::draft::Item;
use super::lines::RawLine;
use super::notation::number;
use super::tidy::tidy;
use super::{Cause, Options, ReadError};
use skim::Skimmed;

const SPREADSHEET_ERRORS: [&str; 5] = ["#NUM!", "#VALUE!", "#REF!", "#NAME?", "#N/A"];

pub struct Line<'a> {
    pub number: u64,
    pub text: &'a str,
    /// Whether more of this line is to come. Only a form that [streams](Form::streams) sees such
    /// pieces.
    pub continues: bool,
}

/// One way of writing puzzles down.
trait Form: Send {
    /// Reads the line and returns `true`, or leaves it to the next form. An error ends the input.
    fn offer(&mut self, line: &Line<'_>, items: &mut Vec<Item>) -> Result<bool, ReadError>;

    /// Whether the next line with a puzzle among other fields is its to read.
    fn takes_fields(&self) -> bool {
        false
    }

    /// Reads such a line [the quick way](skim), or leaves it to [`Form::offer`].
    fn skim(&mut self, _line: &[u8]) -> Option<Skimmed> {
        None
    }

    /// Whether it is in the middle of something, and must see the next line whatever that is.
    fn is_open(&self) -> bool {
        false
    }

    /// Whether it can take an overlong line in pieces.
    fn streams(&self) -> bool {
        false
    }

    /// The input has paused: hands over what is complete.
    fn pause(&mut self, _items: &mut Vec<Item>) {}

    /// The input has ended or gone on in another form: hands over everything.
    fn finish(&mut self, _items: &mut Vec<Item>) {}
}

pub struct Forms {
    all: Vec<Box<dyn Form>>,
    /// The form that read the line before.
    current: usize,
    items: Vec<Item>,
}

impl Forms {
    pub fn new(options: &Options) -> Self {
        let all: Vec<Box<dyn Form>> = vec![
            Box::new(captioned::Captioned::new(options)),
            Box::new(xml::Xml::new(options)),
            Box::new(lists::Lists::new(options)),
            Box::new(table::Table::new(options)),
            Box::new(line::OneLine::new(options)),
            Box::new(grid::Grids::new(options)),
        ];
        Self { all, current: 0, items: Vec::new() }
    }

    pub fn is_at_rest(&self) -> bool {
        !self.all[self.current].is_open()
    }

    /// For use while at rest.
    #[inline]
    pub fn skim(&mut self, line: &[u8]) -> Option<Skimmed> {
        self.all.iter_mut().find(|form| form.takes_fields())?.skim(line)
    }

    pub fn read(&mut self, raw: &RawLine<'_>, collector: &mut Collector) -> Result<(), ReadError> {
        if !collector.has_entries()
            && self.is_at_rest()
            && raw.bytes.iter().filter(|&&byte| byte == 0).count() > 1
        {
            return Err(ReadError::new(
                raw.number,
                Cause::NotText("binary data, not text".to_owned()),
            ));
        }
        let text = tidy(raw.bytes);
        let line = Line { number: raw.number, text: &text, continues: raw.continues };
        // A document that is open keeps its lines from the forms before it.
        let first =
            if !self.is_at_rest() && self.current + 1 < self.all.len() { self.current } else { 0 };
        for index in first..self.all.len() {
            if line.continues && !self.all[index].streams() {
                continue;
            }
            let claimed = self.all[index].offer(&line, &mut self.items);
            if claimed != Ok(false) {
                if index != self.current {
                    self.finish(collector);
                    self.current = index;
                }
                self.items.drain(..).for_each(|item| collector.push(item));
                return claimed.map(drop);
            }
        }
        Err(ReadError::new(raw.number, Cause::LongLine))
    }

    pub fn pause(&mut self, collector: &mut Collector) {
        self.all[self.current].pause(&mut self.items);
        self.items.drain(..).for_each(|item| collector.push(item));
    }

    pub fn finish(&mut self, collector: &mut Collector) {
        let mut items = Vec::new();
        self.all[self.current].finish(&mut items);
        items.into_iter().for_each(|item| collector.push(item));
    }
}

fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    (text.starts_with(['#', '%']) || text.starts_with("//"))
        && !is_numbered_puzzle(text)
        && !SPREADSHEET_ERRORS.iter().any(|error| text.starts_with(error))
}

/// `#12 003020…`, where the sign is part of an id.
fn is_numbered_puzzle(text: &str) -> bool {
    let mut words = text.split([' ', '\t', ',', ';', ':']);
    let id = words.next().and_then(|first| first.trim_end_matches(['.', ')']).strip_prefix('#'));
    id.is_some_and(|id| id.len() < 9 && number(id).is_some()) && words.any(line::is_whole_grid)
}

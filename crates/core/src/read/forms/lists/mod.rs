//! JSON and Python: nested lists of cells, strings that hold puzzles, and records of either.

mod document;
mod opening;
mod scanner;
mod value;

use super::{Form, Line};
use crate::read::draft::Item;
use crate::read::{Options, ReadError};
use document::Document;
use opening::{opens_a_list, opens_a_record, without_type};
use scanner::Scanner;

pub struct Lists {
    scanner: Scanner,
    document: Document,
    /// Whether more of an overlong line is to come.
    in_line: bool,
    /// Whether the last line began a record and left it open, as in a JSON line that is cut short.
    is_broken_off: bool,
}

impl Lists {
    pub fn new(options: &Options) -> Self {
        let (scanner, document) = (Scanner::default(), Document::new(options));
        Self { scanner, document, in_line: false, is_broken_off: false }
    }
}

impl Form for Lists {
    fn offer(&mut self, line: &Line<'_>, items: &mut Vec<Item>) -> Result<bool, ReadError> {
        if std::mem::take(&mut self.is_broken_off) && opens_a_record(line.text) {
            self.finish(items);
        }
        let is_between = !self.document.is_in_brackets() && !self.in_line;
        let untyped = is_between.then(|| without_type(line.text)).flatten();
        let text = untyped.as_deref().unwrap_or(line.text);
        if is_between && !opens_a_list(text) {
            return Ok(false);
        }
        self.in_line = line.continues;
        let mut tokens = Vec::new();
        for character in text.chars().chain((!line.continues).then_some('\n')) {
            self.scanner
                .scan(character, &mut tokens)
                .map_err(|cause| ReadError::new(line.number, cause))?;
            tokens.drain(..).try_for_each(|token| self.document.take(line.number, token, items))?;
        }
        if !self.document.is_in_brackets() && !line.continues {
            self.document.end_statement(line.number, items)?;
        }
        self.is_broken_off = is_between
            && self.document.is_in_brackets()
            && !line.continues
            && opens_a_record(text)
            && !text.trim_end().ends_with(['[', '{', '(', ',', ':']);
        Ok(true)
    }

    fn is_open(&self) -> bool {
        self.document.is_in_brackets() || self.in_line || self.document.has_loose_rows()
    }

    fn streams(&self) -> bool {
        true
    }

    fn finish(&mut self, items: &mut Vec<Item>) {
        self.document.finish(items);
    }
}

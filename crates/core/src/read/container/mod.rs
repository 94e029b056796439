//! Decides once, before the first puzzle, what an input is: CSV, JSON, XML or free text. The first
//! three are then parsed as such to their last byte, and only free text goes to the [forms](Forms).

mod columns;
mod csv;
mod header;
mod json;
mod json_lines;
mod record;
mod simple;
mod xml;

use header::Header;

use super::draft::Item;
use super::forms::{Form, Forms, Line};
use super::{Cause, InputFormat, Options, ReadError, SAVED_GAME, decode};

/// A saved game is a JSON object that names its format within so many bytes.
const GAME_MARK_WITHIN: usize = 1 << 16;

/// More blank lines than this mean no more to free text.
const MOST_BLANKS_HELD: usize = 100;

pub struct Container {
    options: Options,
    pub form: Box<dyn Form>,
    /// `None` once it is decided.
    tentative: Option<TentativeFormat>,
    /// The lines that wait for the format to be decided.
    held: Vec<(u64, String, bool)>,
    /// How many bytes have been searched for the mark of a saved game.
    head: usize,
    pub is_saved_game: bool,
    has_keys: bool,
}

/// What the input may turn out to be, going by its lines so far.
enum TentativeFormat {
    /// So far there are only titles and comments, which any container may follow.
    Preamble,
    /// A line of titles is a header if a row follows it.
    Header(Header),
    /// Python's lists and dictionaries begin as JSON does.
    Json(Box<json::Probe>),
}

impl Container {
    pub fn new(options: &Options) -> Self {
        let (form, tentative): (Box<dyn Form>, _) = match options.format {
            Some(InputFormat::Json) => (Box::new(json::Json::new(options)), None),
            Some(InputFormat::Xml) => (Box::new(xml::Xml::new(options)), None),
            Some(InputFormat::Text) => (Box::new(Forms::new(options)), None),
            _ => (Box::new(Forms::new(options)), Some(TentativeFormat::Preamble)),
        };
        Self {
            options: options.clone(),
            form,
            tentative,
            held: Vec::new(),
            head: 0,
            is_saved_game: false,
            has_keys: false,
        }
    }

    /// Whether the next line may be taken [the quick way](super::forms::skim).
    pub fn is_at_rest(&self) -> bool {
        let needs_header = self.tentative.is_some() && self.wants_table();
        self.held.is_empty() && !self.form.is_open() && !needs_header
    }

    fn wants_table(&self) -> bool {
        self.options.column.is_some()
            || self.options.answers.is_some()
            || self.options.format.is_some()
    }

    /// Puzzles have been read, so the input is what it seemed to be.
    pub fn settle(&mut self) {
        (self.tentative, self.head) = (None, GAME_MARK_WITHIN);
    }

    fn look_for_game(&mut self, text: &str) {
        if self.head == 0 && !text.is_empty() && !text.starts_with('{') {
            self.head = GAME_MARK_WITHIN;
        } else if self.head < GAME_MARK_WITHIN {
            self.head += text.len();
            self.is_saved_game |= text.split('"').any(|quoted| quoted == SAVED_GAME.0);
        }
    }

    pub fn read(&mut self, line: &Line<'_>, items: &mut Vec<Item>) -> Result<(), ReadError> {
        self.look_for_game(line.raw.trim());
        let Some(tentative) = self.tentative.take() else {
            return self.form.offer(line, items).map(drop);
        };
        if let Some(kind) =
            decode::other_than_text(line.raw.as_bytes()).filter(|_| line.raw.contains('\0'))
        {
            return Err(ReadError::new(line.number, Cause::NotText(kind)));
        }
        let start = line.raw.trim_start();
        let may_begin = self.options.format.is_none() && !self.form.is_in_brackets();
        match tentative {
            TentativeFormat::Json(mut probe) => match probe.read(line) {
                Some(true) => return self.choose(json::Json::new(&self.options), line, items),
                Some(false) => return self.release(Some(line), items),
                None => self.tentative = Some(TentativeFormat::Json(probe)),
            },
            TentativeFormat::Header(header)
                if start.is_empty() || is_empty_row(&header.split(line)) =>
            {
                self.tentative = Some(TentativeFormat::Header(header));
                if self.held.len() > MOST_BLANKS_HELD {
                    return Ok(());
                }
            }
            TentativeFormat::Header(header) => {
                let Some(columns) = header.columns(line, &self.options)? else {
                    return self.release(None, items).and_then(|()| self.read(line, items));
                };
                self.held.clear();
                return self.choose(csv::Csv::new(columns), line, items);
            }
            _ if may_begin && xml::begins(start) => {
                return self.choose(xml::Xml::new(&self.options), line, items);
            }
            _ if may_begin && start.starts_with(['{', '[']) => {
                self.tentative = Some(TentativeFormat::Json(Box::default()));
                return self.read(line, items);
            }
            _ => {
                match Header::read(line.raw, &self.options).filter(|_| !self.form.is_in_brackets())
                {
                    Some(header) if header.is_absent() => {
                        self.tentative = Some(TentativeFormat::Header(header));
                        return self.read(line, items);
                    }
                    Some(header) => self.tentative = Some(TentativeFormat::Header(header)),
                    None => return self.release(Some(line), items),
                }
            }
        }
        self.held.push((line.number, line.raw.to_owned(), line.continues));
        Ok(())
    }

    fn choose(
        &mut self,
        form: impl Form + 'static,
        line: &Line<'_>,
        items: &mut Vec<Item>,
    ) -> Result<(), ReadError> {
        self.form.finish(items);
        self.form = Box::new(form);
        self.replay(Some(line), items)
    }

    fn replay(&mut self, last: Option<&Line<'_>>, items: &mut Vec<Item>) -> Result<(), ReadError> {
        for (number, text, continues) in std::mem::take(&mut self.held) {
            self.form.offer(&Line::new(number, &text, continues), items)?;
        }
        last.map_or(Ok(()), |line| self.form.offer(line, items).map(drop))
    }

    /// Reads the held lines as free text. The format stays open until that yields a puzzle.
    fn release(&mut self, last: Option<&Line<'_>>, items: &mut Vec<Item>) -> Result<(), ReadError> {
        // A program's dictionary has keys, though it has no header.
        self.has_keys |= self.form.is_in_brackets()
            || self
                .held
                .iter()
                .map(|held| &*held.1)
                .chain(last.map(|line| line.raw))
                .any(|text| text.contains('{') || text.contains("= ["));
        self.replay(last, items)?;
        let first = items.iter().find_map(Item::entry_line);
        self.tentative = first.is_none().then_some(TentativeFormat::Preamble);
        match (
            first.filter(|_| !self.has_keys),
            self.options.column.as_ref().or(self.options.answers.as_ref()),
        ) {
            (Some(line), Some(name)) => {
                items.clear();
                Err(ReadError::new(
                    line,
                    Cause::NoSuchColumn { name: name.clone(), titles: Vec::new() },
                ))
            }
            _ => Ok(()),
        }
    }

    pub fn finish(&mut self, items: &mut Vec<Item>) -> Result<(), ReadError> {
        if matches!(self.tentative.take(), Some(TentativeFormat::Json(probe)) if probe.has_text) {
            self.form.finish(items);
            self.form = Box::new(json::Json::new(&self.options));
        }
        let replayed = self.replay(None, items);
        self.form.finish(items);
        replayed
    }
}

/// A blank line, DOS's end of a file, or the fence that a chat puts round what it quotes.
fn is_filler(line: &str) -> bool {
    line.trim_matches([' ', '\x1a']).is_empty() || line.starts_with("```") && line.len() < 12
}

/// The bare commas that a spreadsheet leaves for a blank line.
fn is_empty_row(fields: &[String]) -> bool {
    fields.len() > 1 && fields.iter().all(|field| field.trim().is_empty())
}

//! JSON and JSON Lines, parsed by `json-event-parser`.

use json_event_parser::{JsonEvent, LowLevelJsonParser};

use super::json_lines;
use crate::read::draft::Item;
use crate::read::forms::document::{Bracket, Document, Token};
use crate::read::forms::skim::Skimmer;
use crate::read::forms::{Form, Line};
use crate::read::lines::LONGEST_LINE;
use crate::read::{Cause, Options, ReadError};

/// How much of a longer document must be valid for it to count as JSON.
const CONVINCING_BYTES: usize = 1 << 16;

/// Feeds lines to the parser. One value may follow another.
#[derive(Default)]
struct Tokens {
    parser: LowLevelJsonParser,
    /// The start of a token that the end of an overlong line's piece has cut.
    rest: String,
    depth: usize,
}

impl Tokens {
    fn read(
        &mut self,
        line: &Line<'_>,
        mut take: impl FnMut(Token) -> Result<(), Cause>,
    ) -> Result<(), Cause> {
        let mut text =
            std::mem::take(&mut self.rest) + line.raw + if line.continues { "" } else { "\n" };
        // A piece may end in the middle of what has to be mended.
        let whole = if line.continues { text.rfind(',').unwrap_or(0) } else { text.len() };
        let unmended = text.split_off(whole);
        let (text, mut at) = (mended(text), 0);
        loop {
            let parsed = self.parser.parse_next(&text.as_bytes()[at..], false);
            at += parsed.consumed_bytes;
            let token = match parsed
                .event
                .transpose()
                .map_err(|error| Cause::BadJson(error.message().to_owned()))?
            {
                None => break,
                Some(JsonEvent::StartArray) => Token::Open(Bracket::List),
                Some(JsonEvent::StartObject) => Token::Open(Bracket::Object),
                Some(JsonEvent::EndArray | JsonEvent::EndObject) => Token::Close,
                Some(JsonEvent::ObjectKey(name)) => Token::Name(name.into()),
                Some(JsonEvent::String(text)) => Token::Text(text.into()),
                Some(JsonEvent::Number(number)) => Token::Word(number.into()),
                Some(JsonEvent::Boolean(truth)) => Token::Word(truth.to_string()),
                Some(_) => Token::Word("null".to_owned()),
            };
            self.depth = self.depth + usize::from(matches!(token, Token::Open(_)))
                - usize::from(token == Token::Close);
            if self.depth == 0 {
                self.parser = LowLevelJsonParser::new();
            }
            take(token)?;
        }
        self.rest = (text.get(at..).unwrap_or("").to_owned() + &unmended).trim_start().to_owned();
        match self.rest.len() {
            1.. if !line.continues => {
                Err(Cause::BadJson("a string that its line does not close".to_owned()))
            }
            length if length > LONGEST_LINE + 3 => Err(Cause::LongValue),
            _ => Ok(()),
        }
    }
}

/// Replaces what programs write and the parser refuses: Python's words for numbers that JSON cannot
/// hold, and half of a surrogate pair, as a text that was cut short has.
fn mended(text: String) -> String {
    const WORDS: [&str; 3] = ["NaN", "Infinity", "-Infinity"];
    if !text.contains("\\u") && !WORDS[..2].iter().any(|word| text.contains(word)) {
        return text;
    }
    let unit = |rest: &str| u16::from_str_radix(rest.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let (mut mended, mut rest, mut is_quoted) = (String::new(), text.as_str(), false);
    while let Some(first) = rest.chars().next() {
        let word = WORDS.iter().find(|word| !is_quoted && rest.starts_with(**word));
        let (length, instead) = match (word, unit(rest)) {
            (Some(word), _) => (word.len(), Some("null")),
            (_, Some(0xd800..=0xdbff)) if matches!(unit(&rest[6..]), Some(0xdc00..=0xdfff)) => {
                (12, None)
            }
            (_, Some(0xd800..=0xdfff)) => (6, Some("\\ufffd")),
            _ if rest.starts_with("\\\\") || rest.starts_with("\\\"") => (2, None),
            _ => (first.len_utf8(), None),
        };
        is_quoted ^= first == '"';
        mended += instead.unwrap_or(&rest[..length]);
        rest = &rest[length..];
    }
    mended
}

/// Looks at the beginning of what may be JSON.
#[derive(Default)]
pub struct Probe {
    tokens: Tokens,
    bytes: usize,
    /// Lists of bare cells are the same in every language, and are left to free text.
    pub has_text: bool,
}

impl Probe {
    /// Whether it is JSON; `None` until that is known.
    pub fn read(&mut self, line: &Line<'_>) -> Option<bool> {
        self.bytes += line.raw.len() + 1;
        let read = self.tokens.read(line, |token| {
            self.has_text |= matches!(&token, Token::Text(text) if text.len() > 9)
                || matches!(token, Token::Name(_));
            Ok(())
        });
        match read {
            Err(_) => Some(false),
            Ok(()) if self.bytes > CONVINCING_BYTES => Some(true),
            Ok(()) => (self.tokens.depth == 0).then_some(self.has_text),
        }
    }
}

pub struct Json {
    tokens: Tokens,
    document: Document,
    /// Whether the first value stood on a line of its own, so that a fault spoils only its line.
    is_lines: Option<bool>,
    is_skipping: bool,
    options: Options,
    skimmer: Option<Skimmer>,
    /// How many lines have been read without one.
    unskimmed: u64,
}

impl Json {
    pub fn new(options: &Options) -> Self {
        Self {
            tokens: Tokens::default(),
            document: Document::new(options),
            is_lines: None,
            is_skipping: false,
            options: options.clone(),
            skimmer: None,
            unskimmed: 0,
        }
    }
}

impl Form for Json {
    fn offer(&mut self, line: &Line<'_>, items: &mut Vec<Item>) -> Result<bool, ReadError> {
        if self.is_skipping || (!self.document.is_open() && super::is_filler(line.raw.trim())) {
            self.is_skipping &= line.continues;
            return Ok(true);
        }
        let (document, before) = (&mut self.document, items.len());
        let mut read = self.tokens.read(line, |token| {
            document.take(line.number, token)?;
            if document.is_open() { Ok(()) } else { document.end_record(items) }
        });
        if read.is_ok() && matches!(line.raw.trim(), "{" | "[") {
            self.is_lines = Some(false);
        }
        if !line.continues
            && *self.is_lines.get_or_insert(read.is_err() || !document.is_open())
            && document.is_open()
        {
            read = read.and(Err(Cause::OpenBracket));
        }
        match read {
            Err(cause @ (Cause::BadJson(_) | Cause::OpenBracket))
                if self.is_lines == Some(true) =>
            {
                (self.tokens, self.is_skipping) = (Tokens::default(), line.continues);
                items.truncate(before);
                items.push(Item::fault(line.number, cause));
                document.abandon();
            }
            Err(cause) => {
                let cause = document.salvage(items).err().unwrap_or(cause);
                return Err(ReadError::new(line.number, cause));
            }
            Ok(()) => {}
        }
        // Records that are not simple seldom become so, and are tried less and less often.
        self.unskimmed += 1;
        if self.is_lines == Some(true) && self.skimmer.is_none() && self.unskimmed.is_power_of_two()
        {
            self.skimmer = json_lines::skimmer(line.raw, &items[before..], &self.options);
        }
        Ok(true)
    }

    fn skimmer(&self) -> Option<Skimmer> {
        self.skimmer.clone().filter(|_| !self.is_skipping && !self.document.is_open())
    }

    fn finish(&mut self, items: &mut Vec<Item>) {
        self.document.finish(items);
    }
}

//! Parts a line into its runs of cells, each of which is a puzzle, an answer or a map, and the words round them.

use crate::one_line::plain_cells;
use crate::read::cells::regions::is_map_word;
use crate::read::cells::split::{DELIMITERS, SEPARATORS, pieces, split, word_length};
use crate::read::cells::token::{
    LONGEST_ROW, cell_share, is_blank, is_cell_character, is_scientific, is_small_puzzle,
    is_square, number, single,
};
use crate::read::lines::offset;
use crate::read::words::names::Topic;
use crate::read::words::vocabulary::{names_a_cell, terms};

/// The signs that cannot be symbols, and so part a run from what is joined to it.
const FIELD_SIGNS: &str = "\"#%'()/:=[]`{|}";

#[derive(Default)]
pub struct Parts<'a> {
    pub runs: Vec<&'a str>,
    pub words: Vec<&'a str>,
}

impl<'a> Parts<'a> {
    /// The runs are long words if there are any, then short ones, and last cells with gaps between them.
    pub fn of(line: &'a str) -> Self {
        let mut parts = Self::with_long_runs(line);
        if parts.runs.iter().any(|run| run.len() == 81) {
            parts.promote(is_short_answer);
        } else if parts.runs.is_empty() {
            parts.find_small();
        }
        if parts.runs.is_empty() {
            parts.find_spaced(line);
        }
        if parts.runs.is_empty() && parts.words.iter().any(|word| states_shape_or_rule(word)) {
            parts.find_odd();
        }
        parts
    }

    pub fn with_long_runs(line: &'a str) -> Self {
        let (mut parts, mut rest) = (Self::default(), line);
        let is_separator = |byte: &u8| matches!(byte, b' ' | b'\t' | b',' | b';');
        while let bytes @ [_, ..] = rest.as_bytes() {
            let is_plain = bytes.get(81).is_none_or(is_separator)
                && bytes.get(..81).and_then(plain_cells).is_some();
            let length = if is_plain { 81 } else { word_length(rest) };
            match &rest[..length] {
                "" => {}
                run if is_plain => parts.runs.push(run),
                word => parts.add(word),
            }
            rest = rest.get(length + 1..).unwrap_or("");
        }
        parts
    }

    fn add(&mut self, word: &'a str) {
        let is_whole = |part: &str| part.len() == 81 && part.chars().all(is_cell_character);
        if word.contains('+') && is_scientific(word.trim_matches('"')) {
            self.runs.push(word.trim_matches('"'));
        } else if word.len() < 16 || states_shape_or_rule(word) {
            self.words.push(word);
        } else if word.contains("://") {
            self.add_link(word);
        } else if word.len() == 81 && cell_share(word) > 0.95 && word.contains(char::is_numeric) {
            self.runs.push(word);
        } else if word.split(is_sign).any(is_whole) {
            self.add_parts(word.split(is_sign));
        } else {
            let parts = word.split(|sign| FIELD_SIGNS.contains(sign));
            let has_run = parts.clone().any(|part| part.len() >= 16);
            if has_run { self.add_parts(parts) } else { self.words.push(word) }
        }
    }

    fn add_parts(&mut self, parts: impl Iterator<Item = &'a str>) {
        for part in parts.filter(|part| !part.is_empty()) {
            if is_long_run(part) { self.runs.push(part) } else { self.words.push(part) }
        }
    }

    fn add_link(&mut self, link: &'a str) {
        let without_ending = |part: &'a str| {
            [".html", ".htm", ".php"].iter().find_map(|end| part.strip_suffix(end)).unwrap_or(part)
        };
        let parts = link.split(is_sign).map(without_ending);
        self.runs.extend(parts.filter(|part| is_long_run(part) && cell_share(part) > 0.8));
        self.words.push(link);
        // Its page may be that of a variant, or one of its settings may state a rule.
        let (page, settings) = link.split_once('?').unwrap_or_default();
        let page = page.rsplit('/').next().and_then(|name| name.split('.').next());
        self.words.extend(page.filter(|page| terms(page).all(|(_, meaning)| meaning.is_some())));
        let is_rule = |setting: &&str| {
            setting.split_once('=').is_some_and(|(name, _)| Topic::of(name).is_some())
        };
        self.words.extend(settings.split('&').filter(is_rule));
    }

    /// Makes runs of the words that pass a test.
    fn promote(&mut self, is_run: impl Fn(&str) -> bool) {
        self.runs.extend(self.words.extract_if(.., |word| is_run(word)));
        self.runs.sort_unstable_by_key(|run| run.as_ptr());
    }

    /// A 4x4 or a 6x6, or a 5x5 with its map, and whatever of the same length stands beside it.
    fn find_small(&mut self) {
        let has_map = self
            .words
            .iter()
            .any(|word| word.starts_with("regions=") || word.len() == 25 && is_map_word(word));
        let is_small = |word: &&&str| {
            let is_low = |digit: u32| digit.pow(2) as usize <= word.len();
            (matches!(word.len(), 16 | 36) || word.len() == 25 && has_map)
                && word
                    .chars()
                    .all(|sign| sign.to_digit(10).map_or(is_cell_character(sign), is_low))
                && word.contains(|sign: char| sign == '.' || sign.is_ascii_digit())
                && !is_map_word(word)
        };
        if let Some(length) = self.words.iter().find(is_small).map(|word| word.len()) {
            self.promote(|word| {
                word.len() == length && (word.chars().all(is_cell_character) || is_map_word(word))
            });
        }
    }

    /// Where the words show that a line is a puzzle, it is the longest word, however odd its cells are.
    fn find_odd(&mut self) {
        let has_symbols = self.words.iter().any(|word| word.starts_with("symbols="));
        let may_be_cells =
            |word: &str| !word.contains('=') && (has_symbols || cell_share(word) > 0.6);
        let lengths =
            self.words.iter().filter(|word| may_be_cells(word)).map(|word| word.chars().count());
        if let Some(longest @ 12..) = lengths.max() {
            self.promote(|word| may_be_cells(word) && word.chars().count() == longest);
        }
    }

    /// Cells, or rows, that are parted by spaces, commas or bars. A few commas or tabs part fields instead.
    fn find_spaced(&mut self, line: &'a str) {
        if (1..12).contains(&line.matches(DELIMITERS).count()) {
            self.runs.extend(line.split(DELIMITERS).filter_map(spaced_run));
        }
        if self.runs.is_empty() {
            self.runs.extend(spaced_run(line));
        }
        let is_in = |word: &str, run: &str| run.as_bytes().as_ptr_range().contains(&word.as_ptr());
        self.words.retain(|word| !self.runs.iter().any(|run| is_in(word, run)));
    }
}

fn is_sign(character: char) -> bool {
    character.is_ascii_punctuation() && !is_cell_character(character) && character != '+'
}

/// Whether a word is such as `box=3x2`, `variant=killer` or `thermo=r1c1-r1c4`.
fn states_shape_or_rule(word: &str) -> bool {
    word.split_once('=').is_some_and(|(name, value)| {
        name.chars().all(|sign| sign.is_alphabetic() || "-_".contains(sign))
            && (["box", "grids", "symbols", "marks"].contains(&name)
                || names_a_cell(value)
                || Topic::of(name).is_some())
    })
}

/// Whether a word is a puzzle, a solution or the remains of one, rather than a hash, a border or a name.
fn is_long_run(word: &str) -> bool {
    let length = word.chars().count();
    if length <= LONGEST_ROW {
        return false;
    }
    let is_border = word.contains('+') && word.contains("--")
        || !word.contains(char::is_alphanumeric)
            && (word.contains(['-', '+']) || !word.contains('.'));
    let is_hash = matches!(length, 40 | 56 | 64 | 96 | 128)
        && word.bytes().all(|byte| byte.is_ascii_hexdigit())
        && cell_share(word) < 0.9;
    let blanks = word.matches(['.', '*', '0']).count();
    let is_name = length < 70 && length != 49 && cell_share(word) < 0.7 && 4 * blanks < length;
    !(is_border || is_hash || is_name)
}

/// Too many digits without a blank to be an id or a rating: an answer that has lost cells.
fn is_short_answer(word: &str) -> bool {
    word.len() >= 24 && word.bytes().all(|byte| matches!(byte, b'1'..=b'9'))
}

/// The cells with gaps between them in a text, if they are a whole puzzle or the remains of one.
fn spaced_run(text: &str) -> Option<&str> {
    let cells = Some(longest_stretch_of_cells(text)).filter(|cells| cells.len() >= 16)?;
    let is_border =
        !cells.contains(char::is_alphanumeric) && (cells.contains("--") || !cells.contains('.'));
    let is_whole = |run: &str| is_square(split(run).len());
    // A rating after the last cell looks like a group of cells.
    let rated =
        cells.trim_end().rsplit_once(' ').filter(|(_, last)| last.len() > 2 && last.contains('.'));
    let run =
        rated.map(|(run, _)| run).filter(|run| !is_whole(cells) && is_whole(run)).unwrap_or(cells);
    let tokens = split(run);
    (!is_border && (tokens.len() > LONGEST_ROW || is_small_puzzle(&tokens))).then_some(run)
}

fn longest_stretch_of_cells(text: &str) -> &str {
    let is_cells = |piece: &str| {
        single(piece).is_some_and(char::is_alphanumeric)
            || is_blank(piece)
            || number(piece).is_some()
            || piece.chars().all(is_cell_character)
            || piece.contains("..") && !piece.contains(char::is_lowercase)
    };
    let words =
        text.split(SEPARATORS).filter(|word| word.ends_with(':') || !pieces(word).all(is_cells));
    let bounds = words
        .map(|word| (offset(word, text).saturating_sub(1), offset(word, text) + word.len() + 1));
    let mut start = 0;
    let stretches = bounds
        .chain([(text.len(), 0)])
        .map(|(end, next)| text.get(std::mem::replace(&mut start, next)..end));
    stretches.flatten().max_by_key(|stretch| stretch.len()).unwrap_or("")
}

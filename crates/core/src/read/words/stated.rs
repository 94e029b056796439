//! Gathers what the words and the fields beside one puzzle state.

use serde_json::Value;

use super::names::{self, Topic};
use super::vocabulary::{Meaning, WordList, kind_named, meaning_of, names_a_cell, terms, words};
use super::wording;
use crate::one_line::annotations::Annotations;
use crate::read::cells::regions;
use crate::read::cells::split::whole_words;
use crate::read::error::{Cause, excerpt};
use crate::rules::add_once;
use crate::{Rule, RuleKind};

static YES: WordList = WordList::new("true yes y on 1 1.0 both x t");
static NO: WordList = WordList::new("false no n off 0 0.0 f");
static NOTHING: WordList = WordList::new(" null none nil nan na n/a - [] {}");
static DENIALS: WordList = WordList::new("no not without but except");

/// More words than this are a sentence, in which a rule's name need not state the rule.
const LONGEST_LABEL: usize = 8;

#[derive(Clone, Default)]
pub struct Stated {
    /// The shape and the rules that were understood.
    pub known: Annotations,
    /// Lists of rules under their names, which cannot be read until the size is known.
    pub lists: Vec<(String, Value)>,
    /// Rules that are named but not stated in full. The puzzle must get them from elsewhere.
    pub mentions: Vec<(Meaning, String)>,
    /// Rules that a field says are false.
    pub denials: Vec<(Meaning, String)>,
    /// The first rule that was not understood.
    pub objection: Option<Cause>,
    /// The same for the shape, which the caller cannot choose to ignore.
    pub shape_fault: Option<Cause>,
}

impl Stated {
    /// Whether anything but a label has been read.
    pub fn any(&self) -> bool {
        self.known.any()
            || !(self.lists.is_empty() && self.mentions.is_empty())
            || self.objection.is_some()
            || self.shape_fault.is_some()
    }

    fn object(&mut self, cause: fn(String) -> Cause, text: &str) {
        self.objection.get_or_insert_with(|| cause(excerpt(text.trim())));
    }

    fn mention(&mut self, meaning: Meaning, name: &str) {
        if self.mentions.len() < 100 {
            self.mentions.push((meaning, excerpt(name)));
        }
    }

    fn add(&mut self, meaning: Meaning, name: &str) {
        match meaning {
            Meaning::Rule(kind) => add_once(&mut self.known.rules, Rule::everywhere(kind)),
            Meaning::Diagonals => self.known.shape.diagonal = true,
            Meaning::Misspelt => self.object(Cause::UnknownRule, name),
            Meaning::Jigsaw | Meaning::Killer | Meaning::Variant => self.mention(meaning, name),
        }
    }

    /// Takes the words round a puzzle on its line. A title, a file's name or a rating is no rule.
    pub fn add_words<'a>(&mut self, words: impl IntoIterator<Item = &'a str>) {
        let (mut labels, mut previous) = (String::new(), "");
        for word in words.into_iter().filter(|word| word.contains(char::is_alphabetic)) {
            if word.starts_with(char::is_alphabetic) && word.contains('=') && !is_address(word) {
                // The rules keep the order in which they were written.
                self.add_labels(&std::mem::take(&mut labels));
                self.add_assignment(word);
            } else if names_a_cell(word) {
                self.add_loose_cells(previous, word);
            } else if !is_address(word) && word.len() <= 38 {
                labels.extend([word, " "]);
            }
            previous = word;
        }
        self.add_labels(&labels);
    }

    /// Takes a word such as `cage=7:r1c1+r1c2`, `box=3x2`, `variant=windoku` or `ED=7.1`.
    pub(super) fn add_assignment(&mut self, word: &str) {
        let (name, value) = word.split_once('=').unwrap_or((word, ""));
        let is_note = || names::is_note(name) || names::heads_a_grid(name) || names_a_cell(name);
        match self.known.add(word) {
            Some(true) => {}
            Some(false) if kind_named(name) == Some(RuleKind::Sum) => {
                self.object(Cause::BadSum, word)
            }
            Some(false) if kind_named(name).is_some() => self.object(Cause::BadAnnotation, word),
            Some(false) => self.shape_fault = Some(Cause::BadAnnotation(excerpt(word))),
            None if name.len() <= 2 && name != "xv" && is_note() => {}
            None => match Topic::of(name) {
                Some(topic) if topic != Topic::Marking => self.add_field(name, topic, value),
                None if is_note() => {}
                _ => self.object(Cause::UnknownRule, name),
            },
        }
    }

    /// Takes cells that no `=` joins to a name, as in `between:r1c1-r1c3`, `odd r1c1` or `cage=7:r2c1, r2c2`.
    pub(super) fn add_loose_cells(&mut self, previous: &str, word: &str) {
        let own_name = words(word).next().filter(|name| name.len() > 1 || word.contains(':'));
        let previous_name = previous.trim_end_matches(':');
        let is_rule = |name| kind_named(name).is_some() || terms(name).any(|term| term.1.is_some());
        if own_name.is_some_and(|name| !names::is_note(name)) {
            self.object(Cause::BadAnnotation, word);
        } else if names_a_cell(previous) && self.any() || is_rule(previous_name) {
            self.object(Cause::StrayCell, word);
        }
    }

    /// Takes the names of rules from a text, and nothing else.
    pub fn add_labels(&mut self, text: &str) {
        let mut before = ["", ""];
        for (term, meaning) in terms(text) {
            if let Some(meaning) = meaning {
                // A sentence may speak of a diagonal without making both of them houses.
                let is_both =
                    meaning == Meaning::Diagonals && !term.eq_ignore_ascii_case("diagonal");
                let is_label =
                    || terms(text).filter(|term| term.1.is_none()).nth(LONGEST_LABEL).is_none();
                let is_denied = before.iter().any(|word| DENIALS.has(word));
                if !is_denied && (is_both || is_label()) {
                    self.add(meaning, term);
                } else {
                    self.mention(meaning, term);
                }
            }
            before = [before[1], term];
        }
    }

    /// Takes a field whose value is a text or a number.
    pub fn add_field(&mut self, name: &str, topic: Topic, text: &str) {
        let text = text.trim();
        match topic {
            Topic::Flag(meaning) if NO.has(text) => self.denials.push((meaning, excerpt(name))),
            _ if NO.has(text) || NOTHING.has(text) => {}
            Topic::Regions { sure } => self.add_regions(sure, text),
            Topic::Flag(meaning) if YES.has(text) || terms(text).eq([(text, Some(meaning))]) => {
                self.add(meaning, name)
            }
            Topic::Marking if !text.starts_with(['[', '{']) && !names_a_cell(text) => {}
            Topic::Flag(_) | Topic::Marking => self.add_drawn(name, text),
            Topic::Labels | Topic::Rules
                if text.eq_ignore_ascii_case("x") && !name.to_lowercase().contains("tag") =>
            {
                self.known.shape.diagonal = true
            }
            Topic::Labels => self.add_labels(text),
            Topic::Rules => self.add_sentences(name, text),
            Topic::Words => self.add_words(whole_words(text)),
        }
    }

    /// Takes a rule that has cells: a list as JSON, or what would follow its `=` on a line.
    pub fn add_drawn(&mut self, name: &str, text: &str) {
        if let Ok(list @ Value::Array(_)) = serde_json::from_str(text) {
            return self.lists.push((name.to_owned(), list));
        }
        let word = kind_named(name).map(|kind| format!("{kind}={text}"));
        if word.and_then(|word| self.known.add(&word)) != Some(true) {
            self.object(Cause::UnknownRule, name);
        }
    }

    fn add_regions(&mut self, is_sure: bool, text: &str) {
        if is_sure && YES.has(text) {
            return self.mention(Meaning::Jigsaw, text);
        } else if text.len() < 3 || text.len() < 16 && words(text).all(wording::is_classic_word) {
            return;
        }
        match regions::read(text) {
            Ok(labels) if regions::are_boxes(&labels) => {}
            Ok(labels) => drop(self.known.shape.regions.get_or_insert(labels)),
            Err(cause) if is_sure => self.shape_fault = Some(cause),
            Err(_) => {}
        }
    }

    /// Takes a text that is meant as the rules, so that whatever else it says is a rule too.
    fn add_sentences(&mut self, name: &str, text: &str) {
        let (drawn, others): (Vec<_>, Vec<_>) =
            text.split(' ').partition(|word| word.contains('=') && names_a_cell(word));
        drawn.into_iter().for_each(|word| self.add_assignment(word.trim_end_matches([',', ';'])));
        let text = &others.join(" ");
        self.add_labels(text);
        let unnamed = || terms(text).filter(|term| term.1.is_none()).map(|term| term.0);
        if !unnamed().all(wording::is_classic_word) {
            return self.object(Cause::UnknownRule, if text.len() < 24 { text } else { name });
        }
        // Diagonals and a jigsaw's regions count as houses.
        let shapes = terms(text).filter(|term| term.1.is_some()).take(LONGEST_LABEL);
        let plain = shapes.fold(text.clone(), |text, (term, _)| text.replace(term, "houses"));
        let is_only_names = unnamed().all(|word| word == "x" || wording::is_classic(word, None));
        if !is_only_names && !wording::is_classic(&plain, None) {
            self.add(Meaning::Rule(RuleKind::Unread), name);
        }
    }
}

/// Whether a word is plainly a number, an id, a rating or a name, by itself and after the one before it.
#[inline]
pub fn is_label(previous: &str, word: &str) -> bool {
    let is_number = |text: &str| text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'/'));
    let (letters, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_alphabetic).count());
    match rest.strip_prefix('=') {
        Some(rating) => is_number(rating) && letters.len() == 2 && names::is_note(letters),
        None if letters.is_empty() && is_number(rest) => !rest.starts_with(['/', '.']),
        // A hash has no rule in it.
        None if !rest.is_empty() && word.bytes().all(|byte| byte.is_ascii_hexdigit()) => true,
        None if !rest.is_empty() => {
            word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
                && !names_a_cell(word)
                && meaning_of(previous, letters).is_none()
                && terms(word).all(|(_, meaning)| meaning.is_none())
        }
        None => {
            let is_one_word = letters.bytes().skip(1).all(|byte| byte.is_ascii_lowercase());
            is_one_word
                && meaning_of(letters, "").is_none()
                && meaning_of(previous, letters).is_none()
        }
    }
}

/// A link or a file's name.
fn is_address(word: &str) -> bool {
    let ending = word.rsplit_once('.').map_or("", |(_, ending)| ending);
    word.contains("://") || ending.starts_with(char::is_lowercase) && !word.contains('=')
}

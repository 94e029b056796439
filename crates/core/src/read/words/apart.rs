//! A rule on a line of its own. It cannot be tied to one puzzle, so those beside it must have that rule already.

use super::names::{self, Topic};
use super::stated::{Stated, is_label};
use super::vocabulary::{Meaning, WordList, names_a_cell, terms, words};
use crate::read::cells::split::SEPARATORS;
use crate::read::cells::token::number;
use crate::read::error::{Cause, excerpt};
use crate::read::options::Options;
use crate::{Puzzle, RuleKind};

const QUOTING: [char; 6] = [' ', '-', ',', ';', '"', '\''];

#[derive(Clone)]
pub struct RuleLine {
    name: String,
    stated: Stated,
}

impl RuleLine {
    /// `None` if a line of text states no rule.
    pub fn read(text: &str, options: &Options) -> Option<Self> {
        let mut previous = "";
        if text.split(' ').all(|word| is_label(std::mem::replace(&mut previous, word), word)) {
            return None;
        }
        let (mut stated, mut name) = (Stated::default(), text);
        let field = text.split_once([':', '=']).and_then(|(name, value)| {
            let name = name.trim_matches(QUOTING);
            let is_key = name.len() < 24 && words(name).count() <= 3;
            Some((name, is_key.then(|| Topic::of(name))??, value.trim_matches(QUOTING)))
        });
        match field {
            _ if has_sums(text) => {
                name = "cages";
                stated.mentions.push((Meaning::Killer, name.into()));
            }
            Some((key, Topic::Flag(meaning), "")) => {
                name = key;
                stated.mentions.push((meaning, key.into()));
            }
            Some((key, topic, value)) => {
                name = key;
                stated.add_field(key, topic, value);
            }
            None => add_title(&mut stated, text),
        }
        // A jigsaw's map is a grid of its own, which may yet follow.
        stated.mentions.retain(|(meaning, _)| *meaning != Meaning::Jigsaw);
        stated.known.rules.retain(|rule| rule.kind != RuleKind::Unread || !options.ignores_unread);
        stated.any().then(|| {
            let stated = if options.ignores_rules { Stated::default() } else { stated };
            Self { name: excerpt(name), stated }
        })
    }

    /// Why a puzzle beside it is invalid, unless it has all that the line states.
    pub fn objection_to(&self, puzzle: &Puzzle) -> Option<Cause> {
        let (Stated { known, lists, mentions, objection, shape_fault, .. }, shape) =
            (&self.stated, puzzle.shape());
        let is_met = |(meaning, _): &(Meaning, String)| match meaning {
            Meaning::Diagonals => shape.has_diagonals(),
            _ => puzzle.is_variant(),
        };
        let has_all = known.rules.iter().all(|rule| puzzle.rules().contains(rule))
            && mentions.iter().all(is_met)
            && (!known.shape.diagonal || shape.has_diagonals())
            && known.shape.box_size.is_none_or(|stated| shape.box_size() == Some(stated))
            && known.symbols.as_ref().is_none_or(|stated| stated == puzzle.symbols())
            && (known.shape.regions.is_none() && known.shape.origins.is_empty())
            && (lists.is_empty() && objection.is_none() && shape_fault.is_none());
        (!has_all).then(|| Cause::RuleApart(self.name.clone()))
    }
}

/// Whether a line has the sums of cages, as in `a=21 b=16 c=9`.
fn has_sums(text: &str) -> bool {
    let is_sum = |word: &&str| {
        word.split_once('=').is_some_and(|(cage, sum)| cage.len() <= 2 && number(sum).is_some())
    };
    text.split([' ', ',']).filter(is_sum).count() >= 3
}

/// A title, a sentence or a line of a program may have a word such as `king` or `n=9` and mean no rule by it.
fn add_title(stated: &mut Stated, text: &str) {
    let mut previous = "";
    for word in text.split(SEPARATORS).filter(|word| !word.is_empty()) {
        match word.split_once('=') {
            Some((_, value)) if names_a_cell(value) => stated.add_assignment(word),
            Some(("box" | "symbols" | "regions", _)) => stated.add_assignment(word),
            None if names_a_cell(word) => stated.add_loose_cells(previous, word),
            _ => {}
        }
        previous = word;
    }
    if text.contains("://") || terms(text).all(|(_, meaning)| meaning.is_none()) {
        return;
    }
    let is_only_names =
        terms(text).all(|(term, meaning)| meaning.is_some() || names::is_title_word(term));
    let is_no_ordinary_word = |term: &str| {
        let term = term.to_lowercase();
        term.ends_with(['+', '-'])
            || ["anti", "non", "doku", "all"].iter().any(|part| term.contains(part))
    };
    static RULING: WordList = WordList::new("contain contains cannot must repeat");
    let are_all_meant = is_only_names || RULING.has_word_of(text);
    for (term, _) in terms(text).filter(|(term, _)| are_all_meant || is_no_ordinary_word(term)) {
        stated.add_labels(term);
    }
}

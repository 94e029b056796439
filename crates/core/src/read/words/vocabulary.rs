//! The words that name rules, in any letter case and spelling.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use crate::read::lines::offset;
use crate::{Coordinates, KindDetails, RuleKind, Scope};

/// Some words with spaces between them, which match in any letter case.
pub struct WordList(&'static str, OnceLock<Vec<u64>>);

impl WordList {
    pub const fn new(words: &'static str) -> Self {
        Self(words, OnceLock::new())
    }

    /// The word's place in the list.
    pub fn rank(&self, word: &str) -> Option<usize> {
        let keys =
            self.1.get_or_init(|| self.0.split(' ').map(|word| key_of([word, ""])).collect());
        let key = (word.len() <= LONGEST_NAME).then(|| key_of([word, ""]))?;
        keys.iter().position(|&known| known == key)
    }

    pub fn has(&self, word: &str) -> bool {
        self.rank(word).is_some()
    }

    pub fn has_word_of(&self, text: &str) -> bool {
        words(text).any(|word| self.has(word))
    }
}

/// The runs of letters, parted also where a capital follows a small letter.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|sign: char| !sign.is_alphabetic());
        let mut is_after_small = false;
        let ends = |sign: char| {
            let was_small = std::mem::replace(&mut is_after_small, sign.is_lowercase());
            !sign.is_alphabetic() || was_small && sign.is_uppercase()
        };
        let word;
        (word, rest) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
        Some(word).filter(|word| !word.is_empty())
    })
}

/// What a name says of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    /// A rule that needs no more than its name.
    Rule(RuleKind),
    Diagonals,
    /// It must have a map.
    Jigsaw,
    /// It must have cages.
    Killer,
    /// It has a rule that the name is not enough for.
    Variant,
    /// It is one slip away from a rule that needs only its name, and would otherwise pass for a title.
    Misspelt,
}

/// Each may also begin with `anti` or `non`, and end in `s` or `sudoku`.
const VARIANTS: &str = "cage killer killercage thermo thermoline thermometer arrow knight king queen hyper nrc \
    consecutive kropki xv sandwich whisper renban palindrome asterisk girandola argyle diagonal \
    inequality inequalitie futoshiki greaterthan evenodd oddeven littlekiller quadruple clone fortress \
    entropic modular nabner lockout zipper regionsum extraregion centerdot centredot magicsquare \
    chaos sukaku toroidal miracle";

/// These may have the same endings. The words of the one-line notation need not be listed.
const NAMES: [(&str, Meaning); 8] = [
    ("diagonal diag sudokux xsudoku", Meaning::Diagonals),
    ("jigsaw irregular squiggly nonomino nonominoe", Meaning::Jigsaw),
    ("killer", Meaning::Killer),
    ("anticonsecutive", Meaning::Rule(RuleKind::NonConsecutive)),
    ("hypersudoku", Meaning::Rule(RuleKind::Windoku)),
    ("disjointgroup disjointset", Meaning::Rule(RuleKind::Disjoint)),
    ("positivediagonal risingdiagonal", Meaning::Rule(RuleKind::RisingDiagonal)),
    ("negativediagonal fallingdiagonal", Meaning::Rule(RuleKind::FallingDiagonal)),
];
const LONGEST_NAME: usize = 32;

/// A hash of two parts of a name, in small letters. A file may have millions of labels, and each is looked up.
#[inline]
fn key_of(parts: [&str; 2]) -> u64 {
    let mix = |key: u64, byte: u8| {
        (key ^ u64::from(byte.to_ascii_lowercase())).wrapping_mul(0x0100_0000_01b3)
    };
    parts.iter().fold(0xcbf2_9ce4_8422_2325, |key, part| part.bytes().fold(key, mix))
}

/// The keys of the names in order, with their meanings.
static MEANINGS: LazyLock<Vec<(u64, Meaning)>> = LazyLock::new(|| {
    let mut meanings = BTreeMap::new();
    let mut add = |name: &str, meaning| {
        meanings.extend(["", "s", "sudoku"].map(|end| (key_of([name, end]), meaning)))
    };
    for name in VARIANTS.split(' ') {
        ["", "anti", "non"].iter().for_each(|start| add(&[start, name].concat(), Meaning::Variant));
    }
    for &kind in RuleKind::ALL.iter().filter(|kind| kind.scope() == Scope::Everywhere) {
        add(&kind.name().replace('-', ""), Meaning::Rule(kind));
    }
    for (names, meaning) in NAMES {
        names.split(' ').for_each(|name| add(name, meaning));
    }
    meanings.into_iter().collect()
});

/// What one word means, or two that are joined.
pub fn meaning_of(first: &str, second: &str) -> Option<Meaning> {
    let key = (first.len() + second.len() <= LONGEST_NAME).then(|| key_of([first, second]))?;
    MEANINGS
        .binary_search_by_key(&key, |&(key, _)| key)
        .ok()
        .map(|at| MEANINGS[at].1)
        .or_else(|| is_misspelt(first, second).then_some(Meaning::Misspelt))
}

fn is_misspelt(first: &str, second: &str) -> bool {
    // No ordinary word is as close to one of these.
    const NAMES: [&str; 6] =
        ["antiknight", "antiking", "nonconsecutive", "anticonsecutive", "disjoint", "windoku"];
    let is_near = |name: &&str| {
        name.len().abs_diff(first.len() + second.len()) <= 1
            && first.get(..1).is_some_and(|initial| initial.eq_ignore_ascii_case(&name[..1]))
            && strsim::osa_distance(name, &[first, second].concat().to_lowercase()) == 1
    };
    // A whole name, with a letter after it, is no slip.
    NAMES.iter().any(is_near) && (second.is_empty() || second.len() > 1)
}

/// The words of a text with their meanings. Two words that make one name, such as `anti-knight`, come as one.
pub fn terms(text: &str) -> impl Iterator<Item = (&str, Option<Meaning>)> + Clone {
    let mut words = words(text).peekable();
    std::iter::from_fn(move || {
        let word = words.next()?;
        let (start, end) = (offset(word, text), offset(word, text) + word.len());
        let is_joined =
            |next: &&&str| matches!(&text[end..offset(next, text)], "" | " " | "-" | "_");
        if let Some(next) = words.peek().filter(is_joined).copied()
            && let Some(meaning) = meaning_of(word, next)
        {
            words.next();
            return Some((&text[start..offset(next, text) + next.len()], Some(meaning)));
        }
        // Such as the `xv` of `a9xv3` is part of an id.
        let is_in_code = word.len() < 4 && text[..start].ends_with(char::is_numeric);
        let meaning = if word.len() < 2 || is_in_code { None } else { meaning_of(word, "") };
        let signed =
            text.get(start..=end).filter(|_| !text[end + 1..].starts_with(char::is_alphanumeric));
        let one_diagonal = signed
            .filter(|_| meaning == Some(Meaning::Diagonals))
            .and_then(|signed| Some((signed, RuleKind::named(&signed.to_ascii_lowercase())?)));
        Some(one_diagonal.map_or((word, meaning), |(name, kind)| (name, Some(Meaning::Rule(kind)))))
    })
}

/// The rule that a word of the one-line notation, or a key of f-puzzles, stands for.
pub fn kind_named(name: &str) -> Option<RuleKind> {
    let name = name.to_ascii_lowercase().replace(['_', ' '], "-");
    let by_key = || RuleKind::ALL.iter().copied().find(|kind| kind.fpuzzles_key() == Some(&name));
    RuleKind::named(&name).or_else(by_key)
}

/// Whether a text names a cell, as in `r1c1`.
pub fn names_a_cell(text: &str) -> bool {
    let is_cell = |part: &str| {
        part.starts_with(['r', 'R']) && Coordinates::named(&part.to_ascii_lowercase()).is_some()
    };
    text.split(|sign: char| !sign.is_ascii_alphanumeric()).any(is_cell)
}

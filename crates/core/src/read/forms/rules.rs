//! The rules that an input states beside a puzzle. Those that cannot be honoured are named, never dropped.

use std::collections::HashSet;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::regions;
use crate::one_line::rule;
use crate::read::draft::Draft;
use crate::read::error::excerpt;
use crate::read::notation::number;
use crate::read::variants::{cages, fpuzzles};
use crate::read::{Cause, Options, wording};
use crate::rules::add_once;
use crate::{KindDetails, Rule, RuleKind};

/// Each may also begin with `anti` or `non`, and end in `s` or `sudoku`.
const VARIANTS: &str = "cage killer thermo thermometer arrow knight king queen windoku hyper nrc \
    consecutive kropki xv sandwich whisper renban palindrome disjoint asterisk girandola argyle \
    inequality inequalitie futoshiki greaterthan evenodd oddeven littlekiller quadruple clone fortress \
    entropic modular nabner lockout zipper regionsum extraregion centerdot centredot magicsquare \
    chaos sukaku toroidal miracle";
/// The rules that a name states in full, and the killer, which needs its cages too.
const PLAIN: [(&str, RuleKind); 6] = [
    ("antiknight antiknights", RuleKind::AntiKnight),
    ("antiking antikings", RuleKind::AntiKing),
    ("nonconsecutive anticonsecutive", RuleKind::NonConsecutive),
    ("windoku hypersudoku", RuleKind::Windoku),
    ("disjoint disjointgroups disjointsets", RuleKind::Disjoint),
    ("killer", RuleKind::Cage),
];
/// These are rules only as the name of a list.
const MARKINGS: &str = "lines dots sums even odd evens odds circles overlays underlays elements ratio \
    difference minimum maximum betweenline skyscraper skyscrapers";
const DIAGONAL: &str = "diagonal diagonals diag sudokux xsudoku";
const JIGSAW: &str = "regions jigsaw irregular squiggly nonomino nonominoes";
const QUOTING: [char; 6] = [' ', '-', ',', ';', '"', '\''];
const RULES: &str = "rule rules ruleset variant variants variation constraint constraints";
/// What else a name for the puzzle's rules may say, unlike `model_variant`.
const OF_THE_PUZZLE: &str =
    "sudoku puzzle game extra additional special global text name type list set";
/// All that it takes to state the classic rules, or a level. Any other word of a field of rules names a rule.
const CLASSIC: &str = "a all also an and any appear appears applies apply are as basic be blank blanks block \
    blocks bold box boxes but by can cannot cell cells classic classical column columns complete contain \
    containing contains default different digit digits do does each easy empty every exactly expert false \
    fill filled from given givens grid hard has have hold holds in inclusive into is it its long main marked may \
    medium must nan nine no none normal not null number numbers occur occurs of on once one only or \
    ordinary original outlined per place plain puzzle region regular repeat repeated repeating repeats repetition \
    row rows rule rules same should so solve square squares standard sub subgrid subgrids grids such sudoku that \
    the through time to traditional true twice two unique use using usual value values vanilla with within \
    without x both along col cols zero zeros represent represents denote denotes indicate indicates shown \
    solution solutions missing change changing clue clues initial starting prefilled pre house houses unit units \
    enter put write goal you your need needs there these this will fun enjoy good luck logic";

/// What a field's name says that it states.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Topic {
    /// A map. A name that is not `sure`, such as `boxes`, may also be that of something else.
    Regions {
        sure: bool,
    },
    Diagonal,
    /// One rule, such as `cages`.
    Variant,
    Marking,
    /// Rules in words, which are all taken to be known only if they are.
    Rules,
    /// Labels such as a `type`, among which only the name of a variant counts.
    Labels,
}

/// The runs of letters, parted also where a capital follows a small letter.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|sign: char| !sign.is_alphabetic());
        let mut pairs = rest.chars().zip(rest.char_indices().skip(1));
        let end = pairs.find(|&(last, (_, next))| {
            !next.is_alphabetic() || last.is_lowercase() && next.is_uppercase()
        });
        let word;
        (word, rest) = rest.split_at(end.map_or(rest.len(), |(_, (at, _))| at));
        Some(word).filter(|word| !word.is_empty())
    })
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// The words of a text in small letters, and each joined to the next, as in `sudoku-x`.
fn terms(text: &str) -> impl Iterator<Item = String> {
    // The x of `9x9` is no variant.
    let is_times = move |word: &&str| {
        let at = word.as_ptr().addr() - text.as_ptr().addr();
        word.eq_ignore_ascii_case("x") && text[..at].trim_end().ends_with(char::is_numeric)
    };
    let words = move |text| words(text).filter(move |word| !is_times(word));
    let pairs =
        words(text).zip(words(text).skip(1)).map(|(first, second)| [first, second].concat());
    pairs
        .filter(|pair| pair.len() > 2)
        .chain(words(text).map(str::to_owned))
        .map(|term| term.to_lowercase())
}

/// Whether a text says no more than the classic rules, if diagonals and a jigsaw's regions count as houses.
fn is_classic_but_for_shape(text: &str) -> bool {
    let is_shape =
        |word: &str| word != "regions" && (is_among(DIAGONAL, word) || is_among(JIGSAW, word));
    let is_name = words(text)
        .all(|word| is_shape(word) || is_among("x", word) || wording::is_classic(word, None));
    let shapes = words(text).filter(|word| is_shape(word));
    let plain = || shapes.take(8).fold(text.to_owned(), |text, word| text.replace(word, "houses"));
    is_name || wording::is_classic(&plain(), None)
}

fn is_variant(term: &str) -> bool {
    let stem = term.trim_start_matches("anti").trim_start_matches("non").trim_end_matches("sudoku");
    [stem, stem.strip_suffix('s').unwrap_or(stem)].iter().any(|stem| is_among(VARIANTS, stem))
        || term == "antidiagonal"
        || term.starts_with("killerc")
        || term.starts_with("thermol")
}

/// A quick test that lets no word pass which [`Rules::add_words`] would take for a rule, or for half of one.
pub fn may_name_one(word: &[u8]) -> bool {
    /// Every name has one of these beginnings somewhere in it.
    static STARTS: LazyLock<HashSet<&[u8]>> = LazyLock::new(|| {
        let names = [VARIANTS, DIAGONAL, JIGSAW].into_iter().flat_map(|list| list.split(' '));
        names.filter_map(|name| name.as_bytes().get(..3)).collect()
    });
    let word = word.to_ascii_lowercase();
    let names_cells = |three: &[u8]| matches!(three, [b'=' | b':', b'r', b'0'..=b'9']);
    word.windows(2).any(|pair| pair == b"xv")
        || word.windows(3).any(names_cells)
        || matches!(&word[..], b"all-ratios" | b"unread")
        || word
            .windows(3)
            .any(|three| three.iter().all(u8::is_ascii_lowercase) && STARTS.contains(three))
}

/// The name of the rule that a line of text states: `antiKnight: true`, `cages:`, or sums such as `a=21 b=16 c=9`.
pub fn on_line<'a>(text: &'a str, options: &Options) -> Option<&'a str> {
    let is_sum = |word: &str| {
        word.split_once('=').is_some_and(|(cage, sum)| cage.len() <= 2 && number(sum).is_some())
    };
    if text.split([' ', ',']).filter(|word| is_sum(word)).count() >= 3 {
        return Some("cages");
    }
    let (name, value) = text.split_once([':', '='])?;
    let (name, mut rules) = (name.trim_matches(QUOTING), Rules::default());
    match (
        Topic::of(name).filter(|_| name.len() < 24 && words(name).count() <= 3)?,
        value.trim_matches(QUOTING),
    ) {
        (Topic::Variant, "") => rules.add_unknown(name),
        (topic, value) => rules.add(name, topic, value),
    }
    // A jigsaw's map is a form of its own.
    let may_have_rule = rules.is_variant() || rules.has_unread && !options.ignores_unread;
    (may_have_rule || rules.regions.is_some() || rules.diagonal && !options.diagonal)
        .then_some(name)
}

impl Topic {
    pub fn of(name: &str) -> Option<Self> {
        let has = |list: &str| terms(name).any(|term| is_among(list, &term));
        let is_only = |list: &str| words(name).all(|word| is_among(list, word));
        Some(match () {
            () if has("symmetry symmetric count id") => return None,
            () if terms(name).any(|term| is_variant(&term)) => Self::Variant,
            () if name == "negative" => Self::Marking,
            () if !has(MARKINGS)
                && RuleKind::ALL.iter().any(|kind| kind.fpuzzles_key() == Some(name)) =>
            {
                Self::Variant
            }
            () if has(DIAGONAL) => {
                let is_both = is_only(
                    "diagonal diagonals diag is has use with rule constraint sudoku x sudokux xsudoku",
                );
                if is_both && !name.ends_with(['+', '-']) { Self::Diagonal } else { Self::Variant }
            }
            () if has(JIGSAW) || has("regionmap") => Self::Regions { sure: true },
            () if has(RULES)
                && words(name)
                    .all(|word| is_among(RULES, word) || is_among(OF_THE_PUZZLE, word)) =>
            {
                Self::Rules
            }
            () if has("region areas boxes blocks groups houses zones layout") => {
                Self::Regions { sure: false }
            }
            () if has(MARKINGS) => Self::Marking,
            () if has(RULES)
                || has(
                    "type subtype game genre kind tag tags category style mode system instruction instructions",
                ) =>
            {
                Self::Labels
            }
            () => return None,
        })
    }
}

/// What has been stated for one puzzle.
#[derive(Clone, Default)]
pub struct Rules {
    pub diagonal: bool,
    pub regions: Option<Result<Vec<char>, Cause>>,
    /// Whether it is called a jigsaw, and so must have a map.
    is_jigsaw: bool,
    /// Whether it is called a killer, and so must have cages.
    is_killer: bool,
    /// Whether a text of rules may say more than has been read of it.
    has_unread: bool,
    pub known: Vec<Rule>,
    /// Lists of rules under their names, which cannot be read until the size is known.
    lists: Vec<(String, Value)>,
    unknown: Option<String>,
    /// A cell that a space or a comma has parted from its rule.
    stray: Option<String>,
}

impl Rules {
    pub fn add_unknown(&mut self, name: &str) {
        self.unknown.get_or_insert_with(|| excerpt(name.trim()));
    }

    pub fn add_list(&mut self, name: &str, list: Value) {
        self.lists.push((name.to_owned(), list));
    }

    /// Takes the rules that need no more than their names, and returns the other words. A text that may deny
    /// them is returned whole.
    fn take_plain(&mut self, text: &str) -> String {
        if words(text).any(|word| is_among("no not without but except", word)) {
            return text.to_owned();
        }
        let (mut known, mut others) = (Vec::new(), Vec::new());
        // The notation's own words come first, since the sign in `diagonal+` is no part of a word.
        for part in text.split([' ', ',', ';']) {
            match rule::parse(part).flatten() {
                Some(rule) => add_once(&mut known, rule),
                None => others.extend(words(part)),
            }
        }
        let (words, mut rest, mut at) = (others, String::new(), 0);
        while at < words.len() {
            let named = |count: usize| {
                let name = words.get(at..at + count)?.concat();
                PLAIN
                    .iter()
                    .find(|(names, _)| is_among(names, &name))
                    .map(|&(_, kind)| (kind, count))
            };
            let found = named(2).or_else(|| named(1));
            match found {
                Some((RuleKind::Cage, _)) => self.is_killer = true,
                Some((kind, _)) => add_once(&mut known, Rule::everywhere(kind)),
                None => rest.extend([words[at], " "]),
            }
            at += found.map_or(1, |(_, count)| count);
        }
        let has_any = !known.is_empty() || self.is_killer;
        known.into_iter().for_each(|rule| add_once(&mut self.known, rule));
        if has_any { rest } else { text.to_owned() }
    }

    /// Takes the names of variants from a few words, and nothing else.
    pub fn add_labels(&mut self, text: &str) {
        let rest = self.take_plain(text);
        self.add_mentions(&rest);
    }

    fn add_mentions(&mut self, text: &str) {
        for term in terms(text) {
            self.diagonal |= is_among(DIAGONAL, &term);
            self.is_jigsaw |= term != "regions" && is_among(JIGSAW, &term);
            if is_variant(&term) {
                self.add_unknown(&term);
            }
        }
    }

    /// The same for sentences, which may mention a diagonal without making both of them houses.
    pub fn add_prose(&mut self, text: &str) {
        let diagonal = self.diagonal;
        self.add_mentions(text);
        let is_both = terms(text).any(|term| {
            term != "diagonal" && is_among(DIAGONAL, &term) || term == "diagonalsudoku"
        });
        if self.diagonal && !diagonal && !is_both && words(text).count() > 3 {
            self.add_unknown("diagonal");
        }
    }

    /// Takes a field whose value is a text or a number.
    pub fn add(&mut self, name: &str, topic: Topic, text: &str) {
        let text = text.trim();
        let is_yes = is_among("true yes y on 1 1.0 both x t", text);
        match topic {
            _ if text.is_empty()
                || is_among("false no n off 0 0.0 f null none nil nan na n/a - [] {}", text) => {}
            Topic::Diagonal if is_yes || is_among(DIAGONAL, text) => self.diagonal = true,
            Topic::Regions { sure: true } if is_yes => self.is_jigsaw = true,
            Topic::Regions { sure }
                if text.len() < 16
                    && (!sure
                        || text.len() < 3
                        || words(text).all(|word| is_among(CLASSIC, word))) => {}
            Topic::Regions { sure } => {
                let labels = regions::read(text);
                self.regions =
                    self.regions.take().or(Some(labels).filter(|labels| sure || labels.is_ok()));
            }
            Topic::Marking if !text.starts_with(['[', '{']) => {}
            Topic::Variant if is_yes => {
                let rest = self.take_plain(name);
                if !words(&rest)
                    .all(|word| is_among("is has use with rule constraint sudoku", word))
                {
                    self.add_unknown(name);
                }
            }
            Topic::Diagonal | Topic::Variant | Topic::Marking => match serde_json::from_str(text) {
                Ok(list @ Value::Array(_)) => self.add_list(name, list),
                _ => self.add_unknown(name),
            },
            Topic::Labels | Topic::Rules
                if text.eq_ignore_ascii_case("x") && !name.to_lowercase().contains("tag") =>
            {
                self.diagonal = true
            }
            Topic::Labels | Topic::Rules => {
                let is_short = words(text).count() <= 8;
                let rest = if is_short { self.take_plain(text) } else { text.to_owned() };
                self.add_prose(&rest);
                let is_known = |word: &str| {
                    [CLASSIC, DIAGONAL, JIGSAW].iter().any(|list| is_among(list, word))
                };
                if topic == Topic::Rules && !words(&rest).all(is_known) {
                    self.add_unknown(if text.len() < 24 { text } else { name });
                }
                self.has_unread |= topic == Topic::Rules && !is_classic_but_for_shape(&rest);
            }
        }
    }

    /// Takes the fields of a record that was saved as text: `{"variant": "killer"}`.
    pub fn add_pairs(&mut self, text: &str) {
        for (name, value) in text.split([',', '{']).filter_map(|pair| pair.split_once(':')) {
            let (name, value) = (
                name.trim_matches(QUOTING),
                value.trim_matches(QUOTING).trim_end_matches('}').trim_matches(QUOTING),
            );
            Topic::of(name).into_iter().for_each(|topic| self.add(name, topic, value));
        }
    }

    /// Takes the words round a puzzle on its line. A title, a file's name or a rating is no rule.
    pub fn add_words(&mut self, text: &str, is_note: impl Fn(&str) -> bool) {
        let mut labels = String::new();
        for word in text.split([' ', ',', ';', '\t']).filter(|word| !word.contains("://")) {
            let is_file = word
                .rsplit_once('.')
                .is_some_and(|(_, ending)| ending.starts_with(char::is_lowercase));
            if let Some(Some(rule)) = rule::parse(word).filter(|_| word.contains('=')) {
                add_once(&mut self.known, rule);
                continue;
            }
            if rule::is_stray_cell(word) && self.known.iter().any(|rule| !rule.cells.is_empty()) {
                self.stray.get_or_insert_with(|| excerpt(word));
            }
            match word.split_once('=').filter(|(name, _)| name.starts_with(char::is_alphabetic)) {
                Some((name, value)) => match Topic::of(name) {
                    Some(topic) if topic != Topic::Marking => self.add(name, topic, value),
                    None if is_note(name) => {}
                    _ => self.add_unknown(name),
                },
                None if is_file
                    || word.len() > 38
                    || word.len() >= 16 && word.contains(['.', '0', '*']) => {}
                None => labels.extend([word, " "]),
            }
        }
        self.add_labels(&labels);
    }

    /// Puts the rules on a puzzle, or names one that cannot be honoured.
    pub fn apply(self, draft: &mut Draft, options: &Options) -> Result<(), Cause> {
        let has_map = self.regions.is_some() || draft.shape.regions.is_some();
        let without_map = (self.is_jigsaw && !has_map).then_some(Cause::JigsawWithoutMap);
        let mut objection = self
            .unknown
            .map(Cause::UnknownRule)
            .or(self.stray.map(Cause::StrayCell))
            .or(without_map);
        for rule in self.known {
            add_once(&mut draft.rules, rule);
        }
        for (name, list) in &self.lists {
            let is_cages =
                words(name).all(|word| is_among("cage cages killer killercage killercages", word));
            let cages = cages::read(list, draft.shape.size).filter(|_| is_cages);
            match cages.unwrap_or_else(|| fpuzzles::rules_of(name, list, draft.shape.size)) {
                Ok(rules) => draft.rules.extend(rules),
                Err(_) if is_cages && cages::cell_count(list).is_none() => {
                    objection = objection.or(Some(Cause::BadRule(excerpt(name))))
                }
                Err(cause) => objection = objection.or(Some(cause)),
            }
        }
        if self.has_unread {
            add_once(&mut draft.rules, Rule::everywhere(RuleKind::Unread));
        }
        let lacks_cages =
            self.is_killer && draft.rules.iter().all(|rule| rule.kind != RuleKind::Cage);
        let objection = objection.or(lacks_cages.then_some(Cause::KillerWithoutCages));
        objection.filter(|_| !options.ignores_rules).map_or(Ok(()), Err)?;
        draft.shape.diagonal |= self.diagonal;
        match self.regions.transpose()? {
            Some(labels) if labels.len() != draft.cells.clues.len() => {
                return Err(Cause::UnreadableMap);
            }
            Some(labels) if !regions::are_boxes(&labels) => draft.shape.regions = Some(labels),
            _ => {}
        }
        Ok(())
    }

    pub fn any(&self) -> bool {
        self.diagonal
            || self.regions.is_some()
            || self.is_jigsaw
            || self.has_unread
            || self.is_variant()
    }

    fn is_variant(&self) -> bool {
        self.unknown.is_some() || self.is_killer || !self.known.is_empty() || !self.lists.is_empty()
    }
}

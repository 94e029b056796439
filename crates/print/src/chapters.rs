//! Sorts a bound book's puzzles into chapters, one for each level of each kind of puzzle. The classic ones
//! come first, and then the others from the smallest. Each kind, and each chapter, rises in difficulty.

use sudoku_core::RuleKind;
use sudoku_language::{Language, phrase};

use crate::item::Item;

pub struct Chapter<'a> {
    pub title: String,
    pub rules: String,
    /// Numbered through the whole book.
    pub items: Vec<(usize, &'a Item)>,
}

pub fn of(items: &[Item], language: Language) -> Vec<Chapter<'_>> {
    let mut sorted = Vec::from_iter(items);
    sorted.sort_by_cached_key(|item| {
        let kind = kind(item, language).map(|name| (item.puzzle.shape().cell_count(), name));
        let level = (item.level.is_none(), item.level, !item.is_gentle);
        (kind, level, item.rating.is_none(), item.rating)
    });
    let mut chapters: Vec<Chapter<'_>> = Vec::new();
    for item in sorted {
        let symbols =
            if item.is_wordoku() { language.words("rule-letters") } else { item.symbols() };
        let (title, rules) = (title(item, language), rules(item, &symbols, language));
        match chapters
            .iter_mut()
            .find(|chapter| (&chapter.title, &chapter.rules) == (&title, &rules))
        {
            Some(chapter) => chapter.items.push((0, item)),
            None => chapters.push(Chapter { title, rules, items: vec![(0, item)] }),
        }
    }
    chapters
        .iter_mut()
        .flat_map(|chapter| &mut chapter.items)
        .zip(1..)
        .for_each(|(item, number)| item.0 = number);
    chapters
}

/// What sort of puzzle it is; `None` for a classic one in digits.
fn kind(item: &Item, language: Language) -> Option<String> {
    let (puzzle, name) = (&item.puzzle, language.shape(item.puzzle.shape()));
    let is_killer = puzzle.rules().iter().all(|rule| rule.kind == RuleKind::Cage);
    let id = match puzzle.is_variant() {
        true if is_killer => "shape-killer",
        true => "chapter-variants",
        false if item.is_wordoku() => "chapter-letters",
        false if puzzle.is_classic() && puzzle.symbols().characters().is_none() => return None,
        false => return Some(name),
    };
    Some(language.say(&phrase!(id, name)))
}

fn title(item: &Item, language: Language) -> String {
    let title = match (kind(item, language), item.level_name(language)) {
        (Some(kind), Some(level)) => language.say(&phrase!("chapter-kind", kind, level)),
        (None, Some(level)) => language.say(&phrase!("chapter-level", level)),
        (kind, None) => kind.unwrap_or_else(|| language.shape(item.puzzle.shape())),
    };
    title.chars().take(1).flat_map(char::to_uppercase).chain(title.chars().skip(1)).collect()
}

/// The rules of a puzzle's houses, in words.
pub fn usual_rules(item: &Item, language: Language) -> String {
    rules(item, &item.symbols(), language)
}

fn rules(item: &Item, symbols: &str, language: Language) -> String {
    let (shape, grids) = (item.puzzle.shape(), item.puzzle.shape().origins().len());

    let rules = [
        Some(phrase!(
            if shape.box_size().is_some() { "rule-boxes" } else { "rule-regions" },
            symbols
        )),
        shape.has_diagonals().then(|| phrase!("rule-diagonals")),
        (grids > 1).then(|| phrase!("rule-grids", grids)),
    ];
    language.say(&phrase::joined(rules.into_iter().flatten(), " "))
}

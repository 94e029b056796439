//! Sorts a bound book's puzzles into chapters: the classic ones by level, and then the others by shape,
//! the smallest first.

use sudoku_language::{Language, phrase};

use crate::item::Item;

pub struct Chapter<'a> {
    pub title: String,
    pub rules: String,
    /// Numbered through the whole book.
    pub items: Vec<(usize, &'a Item)>,
}

pub fn of(items: &[Item], language: Language) -> Vec<Chapter<'_>> {
    let mut sorted = Vec::from_iter(items.iter().map(|item| (title(item, language), item)));
    sorted.sort_by_cached_key(|(title, item)| {
        let shape = (!is_plain(item)).then(|| (item.puzzle.shape().cell_count(), title.clone()));
        (shape, item.level.is_none(), item.level)
    });
    let mut chapters: Vec<Chapter<'_>> = Vec::new();
    for (title, item) in sorted {
        let symbols =
            if item.is_wordoku() { language.words("rule-letters") } else { item.symbols() };
        let rules = rules(item, &symbols, language);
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

/// Whether it is a classic puzzle in digits.
fn is_plain(item: &Item) -> bool {
    item.puzzle.is_classic() && item.puzzle.symbols().characters().is_none()
}

fn title(item: &Item, language: Language) -> String {
    let name = language.shape(item.puzzle.shape());
    let title = match item.level {
        Some(level) if is_plain(item) => {
            language.say(&phrase!("chapter-level", level = language.say(&level)))
        }
        _ if item.puzzle.is_variant() => language.say(&phrase!("chapter-variants", name)),
        _ if item.is_wordoku() => language.say(&phrase!("chapter-letters", name)),
        _ => name,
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

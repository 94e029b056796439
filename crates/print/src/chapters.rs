//! Sorts a bound book's puzzles into chapters: the classic ones by level, and then the others by shape.

use sudoku_core::Puzzle;
use sudoku_language::{Language, phrase};

use crate::item::Item;

pub struct Chapter<'a> {
    pub title: String,
    pub rules: String,
    /// Numbered through the whole book.
    pub items: Vec<(usize, &'a Item)>,
}

pub fn of(items: &[Item], language: Language) -> Vec<Chapter<'_>> {
    let is_classic = |item: &Item| {
        item.puzzle.shape().is_classic() && item.puzzle.symbols().characters().is_none()
    };
    let mut sorted = Vec::from_iter(items);
    sorted.sort_by_key(|item| (!is_classic(item), item.level.is_none(), item.level));
    let mut chapters: Vec<Chapter<'_>> = Vec::new();
    for item in sorted {
        let name = language.shape(item.puzzle.shape());
        let title = match (item.level, item.puzzle.symbols().characters()) {
            (Some(level), _) if is_classic(item) => {
                language.say(&phrase!("chapter-level", level = language.level(level)))
            }
            (_, Some(symbols)) if symbols.iter().all(|symbol| symbol.is_alphabetic()) => {
                language.say(&phrase!("chapter-letters", name))
            }
            _ => name,
        };
        let title = String::from_iter(
            title.chars().take(1).flat_map(char::to_uppercase).chain(title.chars().skip(1)),
        );
        let rules = rules(&item.puzzle, language);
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

fn rules(puzzle: &Puzzle, language: Language) -> String {
    let (shape, grids) = (puzzle.shape(), puzzle.shape().origins().len());
    let symbols = puzzle.symbols().characters().map_or_else(
        || format!("1–{}", shape.size()),
        |all| Vec::from_iter(all.iter().map(char::to_string)).join(" "),
    );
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

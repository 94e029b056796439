//! Puzzles that are built part by part.

use sudoku_core::{Coordinates, Puzzle, RuleKind};
use sudoku_game::{Part, PartKind, SettingError, parts_of, with_parts};
use sudoku_language::Language;

fn cells(names: &str) -> Vec<Coordinates> {
    names.split_whitespace().map(|name| Coordinates::named(name).unwrap()).collect()
}

fn empty() -> Puzzle {
    ".".repeat(16).parse().unwrap()
}

#[test]
fn a_rule_is_made_from_what_was_selected_and_typed() {
    let made = |kind, value, names| {
        let part = Part::new(PartKind::Rule(kind), value, cells(names), 4)?;
        with_parts(&empty(), &[part]).map(|puzzle| puzzle.rules()[0].to_string())
    };
    for (kind, value, names, word) in [
        (RuleKind::Cage, " 7 ", "r1c1 r1c2", "cage=7:r1c1+r1c2"),
        (RuleKind::Thermo, "", "r3c1 r2c1 r1c1", "thermo=r3c1-r1c1"),
        (RuleKind::Quadruple, "13, 4", "r1c1 r1c2 r2c1", "quad=1+3+4:r1c1+r1c2+r2c1"),
        (RuleKind::Sandwich, "5", "r4c2 r3c2", "sandwich=5:r4c2-r1c2"),
        (RuleKind::LittleKiller, "6", "r1c2 r2c3", "little-killer=6:r1c2-r3c4"),
        (RuleKind::AntiKing, "3", "r1c1", "antiking"),
    ] {
        assert_eq!(made(kind, value, names).as_deref(), Ok(word));
    }
    for (kind, value, names, cause) in [
        (RuleKind::Sandwich, "5", "r2c2 r3c2", "the cell at the edge"),
        (RuleKind::X, "", "r1c1 r1c3", "two cells that touch"),
        (RuleKind::Cage, "ten", "r1c1", "`ten` does not suit"),
        (RuleKind::Cage, "", "", "its cells first"),
        (RuleKind::Thermo, "", "r1c1", "two cells or more"),
    ] {
        let error = made(kind, value, names).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert!(Language::all().skip(1).all(|language| !language.error(&error).contains(cause)));
    }
}

#[test]
fn a_jigsaw_is_a_puzzle_while_it_is_drawn() {
    let region = |names| Part::new(PartKind::Region, "", cells(names), 4);
    assert_eq!(region("r1c1"), Err(SettingError::RegionSize(4)));
    let regions = ["r1c1 r1c2 r1c3 r2c1", "r1c4 r2c2 r2c3 r2c4", "r3c1 r3c2 r4c1 r4c2"];
    let regions = regions.map(|names| region(names).unwrap());
    let begun: Puzzle = with_parts(&empty(), &regions[..2]).unwrap().to_string().parse().unwrap();
    assert!(begun.shape().is_latin_square() && parts_of(&begun) == regions[..2]);
    let whole = with_parts(&begun, &regions).unwrap();
    assert_eq!(whole.to_string(), "................ regions=AAABABBBCCDDCCDD");
    assert_eq!(with_parts(&whole, &[]), Ok(empty()));
}

#[test]
fn every_puzzle_comes_back_from_the_words_of_its_parts() {
    let rules = include_str!("../../runner/tests/cli/every-rule.txt").lines();
    let shapes = ["box=3x2 diagonal", "regions=AAAAAABBBBBBCCCCCCDDDDDDEEEEEEFFFFFF"];
    let shapes = shapes.map(|words| format!("{} {words}", ".".repeat(36)));
    let lines =
        rules.filter(|line| !line.starts_with('#')).chain(shapes.iter().map(String::as_str));
    for puzzle in lines.map(|line| line.parse::<Puzzle>().unwrap()) {
        let parts = parts_of(&puzzle).into_iter().map(|part| part.to_string().parse().unwrap());
        assert_eq!(with_parts(&puzzle, &Vec::from_iter(parts)), Ok(puzzle));
    }
}

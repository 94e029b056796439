//! Real steps, in every language.

use sudoku_core::{HouseName, Limits, Puzzle, Shape, Solver};
use sudoku_deduction::Deduction;
use sudoku_language::{Language, phrase};
use sudoku_logic::{Step, Study, Technique};

/// Every step on offer where each technique is at home, and a hypothesis.
fn steps() -> Vec<Step> {
    let positions = std::fs::read_to_string(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../logic/tests/positions.txt"
    ));
    let mut steps = Vec::new();
    for line in positions.unwrap().lines().filter(|line| !line.starts_with('#')) {
        let puzzle: Puzzle = line.rsplit(" | ").next().unwrap().parse().unwrap();
        let study = Study::new(&puzzle, &Deduction.solve(&puzzle, &Limits::default())).unwrap();
        steps.extend(study.all_steps().unwrap().into_iter().step_by(3));
        steps.extend(study.only(&[Technique::FullHouse]).next_step().unwrap());
    }
    steps
}

#[test]
fn fluent_gives_the_same_english_as_a_step_has_and_fills_in_every_other_language() {
    for step in steps() {
        assert_eq!(Language::ENGLISH.say(&step), step.text);
        for language in Language::all().skip(1) {
            let text = language.say(&step);
            assert!(text != step.text && !text.contains('$') && !text.contains("  "), "{text}");
        }
    }
}

#[test]
fn houses_take_their_cases_and_counts_their_plurals() {
    let [russian, french] = ["ru_RU.UTF-8", "FR-be"].map(|locale| Language::named(locale).unwrap());
    let of = phrase!("digits-of", digits = vec![5], house = HouseName::Box(2));
    assert_eq!([russian.say(&of), french.say(&of)], ["цифру 5 блока 2", "le 5 du bloc 2"]);
    assert_eq!(
        russian.say(&phrase!("each-place", house = HouseName::Row(4), digit = 7, outcome = "x")),
        "Где бы в строке 4 ни стояла цифра 7, получаем x:"
    );
    let more = |more: usize| russian.say(&phrase!("many-singles", singles = "x", more));
    assert_eq!(
        [21, 23, 25].map(|count| more(count).rsplit(' ').next().unwrap().to_owned()),
        ["цифру.", "цифры.", "цифр."]
    );
    assert_eq!(Language::named("de"), None);
}

#[test]
fn a_shape_has_its_own_name_in_english() {
    for shape in [
        Shape::classic().with_diagonals(),
        Shape::twin(3, 3).unwrap(),
        Shape::samurai(3, 3).unwrap(),
    ] {
        assert_eq!(Language::ENGLISH.shape(&shape), shape.to_string());
    }
}

#[test]
fn french_puts_a_space_before_a_semicolon() {
    let clauses = phrase::joined(["a", "b"], "; ");
    let said = ["fr", "nl"].map(|code| Language::named(code).unwrap().say(&clauses));
    assert_eq!(said, ["a\u{a0}; b", "a; b"]);
}

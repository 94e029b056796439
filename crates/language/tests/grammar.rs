//! Cases, plurals and punctuation.

use sudoku_core::{HouseName, Shape};
use sudoku_language::{Language, phrase};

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

//! Moves are found as models write them, and nothing else is taken for one.

use proptest::prelude::*;
use sudoku_core::Puzzle;
use sudoku_core::read::find_moves;

/// Each move as three digits, with its row and column from 1.
fn found_in(reply: &str, puzzle: &str) -> String {
    let moves = find_moves(reply, &puzzle.parse().unwrap(), false).into_iter();
    Vec::from_iter(moves.map(|each| format!("{}{}{}", each.row + 1, each.column + 1, each.digit)))
        .join(" ")
}

fn found(reply: &str) -> String {
    found_in(reply, &".".repeat(81))
}

#[test]
fn each_form_is_read_alone_and_among_others() {
    let forms = [
        "r1c2=5",
        "R1C2: 5",
        "**R1 C2** → `5`",
        "r1c2 -> 5",
        "(1, 2) = 5",
        "[1,2]: 5",
        "grid[1][2] = 5",
        "[1, 2, 5]",
        "(1,2,5)",
        "(r1c2, 5)",
        "r1c2 5",
        "| 7 | r1c2 | 5 |",
        "\\(\\text{r1c2} = 5\\)",
        "Row 1, Column 2 must be a 5",
        "cell (row 1, col 2) can only be 5",
        "row=1 col=2 value=5",
        "Place 5 in r1c2",
        "put the digit 5 at position (1, 2)",
        "5 goes in row 1 column 2",
        "fill r1c2 with 5",
        r#"{"row": 1, "col": 2, "value": 5}"#,
        r#"{"column": 2, "digit": 5, "reason": "the last in its box", "row": 1}"#,
        r#"{"cell": "r1c2", "digit": "5"}"#,
        r#"{"r1c2": 5}"#,
        "ｒ１ｃ２＝５",
    ];
    for form in forms {
        assert_eq!(found(form), "125", "{form}");
        for between in ["\n", ", ", "; ", ". Then ", "\n2. ", "\\n"] {
            let reply = format!("First r9c9=1{between}{form}{between}r8c8=2.");
            assert_eq!(found(&reply), "991 125 882", "{reply}");
        }
    }
    assert_eq!(found("1) r1c2=5, 2) r3c4=6"), "125 346");
    assert_eq!(found("1 2 5\n3,4,6\n1 2 3 4 5 6 7 8 9"), "125 346");
    assert_eq!(found("[[1, 2, 5], [3, 4, 6]]"), "125 346");
    assert_eq!(found("r1c2=5 r3c4=6 (5, 6) = 7 [7, 8, 9]"), "125 346 567 789");
    assert_eq!(found("\\boxed{r1c2: 5, r3c4: 6}"), "125 346");
}

#[test]
fn candidates_eliminations_and_suppositions_are_no_moves() {
    let others = [
        "r1c2<>5",
        "r1c2 != 5",
        "r1c2 ≠ 5",
        "r1c2 is not 5",
        "r1c2 can be 5",
        "r1c2 can't be 5",
        "r1c2 = 5 or 6",
        "r1c2: 1, 2, 5",
        "r1c2 = 1/2",
        "r1c2 = {1, 2}",
        "r1c2: [1, 2, 5]",
        "its candidates are (1, 2, 5)",
        "In r1c2, 5 is ruled out",
        "remove 5 from r1c2",
        "the 5 in r1c2 blocks it",
        "we cannot place a 5 in r1c2",
        "If r1c2=5, then r1c3=6",
        "<think>r1c2=5</think>",
    ];
    for other in others {
        assert_eq!(found(&format!("{other}. So r8c8=2")), "882", "{other}");
    }
}

#[test]
fn a_move_need_not_fit_the_grid() {
    assert_eq!(found("[0, 0, 5] r10c1=5 r1c1=12 r1c1=0"), "005 1015 1112 110");
    let puzzle: Puzzle = ".".repeat(81).parse().unwrap();
    assert_eq!(find_moves("[0, 8, 5]", &puzzle, true), find_moves("r1c9=5", &puzzle, false));
}

#[test]
fn letters_are_digits_where_the_puzzle_has_them() {
    let letters = format!("{} box=3x3 symbols=ABCDEFGHI", ".".repeat(81));
    let reply = "r1c1=A r1c2 is a B, r1c3: d. Place A in r2c2, and r3c3 = C";
    assert_eq!(found_in(reply, &letters), "111 122 134 221 333");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn no_text_hides_the_move_on_the_next_line(noise in "[rc0-9(){}\\[\\],:=é→ ]{0,40}") {
        let moves = found(&format!("{noise}\nr8c8=2"));
        prop_assert!(moves.ends_with("882"));
    }
}

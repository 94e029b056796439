//! Nothing that stands beside a puzzle is dropped in silence.

mod common;

use common::{A, B, SOLVED_A, grid, read};
use sudoku_core::read::{Options, Reader, find_answers};

const KILLER: &str = "................ cage=3:r1c1+r1c2";

fn one(text: &str) -> String {
    read(text.as_bytes()).join("\n")
}

fn warnings(text: &str) -> Vec<u64> {
    let batch = Reader::new(text.as_bytes(), Options::default()).next_batch(99).unwrap().unwrap();
    batch.warnings().iter().map(|warning| warning.line()).collect()
}

#[test]
fn a_small_killer_may_have_an_id_and_a_rating() {
    assert_eq!(one(&format!("#12 {KILLER}\n{KILLER} 2.3")), [one(KILLER), one(KILLER)].join("\n"));
}

#[test]
fn a_rule_word_counts_beside_any_notation() {
    let list =
        format!("{:?}", Vec::from_iter(A.chars().map(|cell| cell.to_digit(10).unwrap_or(0))));
    let beside_grid = grid(A, " ").replacen('\n', "  antiknight\n", 1);
    for text in [format!("{A} Anti-Knight"), format!("{list} anti_knight"), beside_grid] {
        assert_eq!(one(&text), format!("{A} antiknight"), "{text}");
    }
    assert_eq!(one(&format!("{A} Diagonal+")), format!("{A} diagonal+"));
}

#[test]
fn a_rule_that_is_not_understood_or_is_also_denied_spoils_its_puzzle() {
    assert!(one(&format!("{A} between:r1c1-r1c3")).starts_with("1: cannot make sense"));
    let both =
        format!(r#"{{"puzzle": "{A}", "a": {{"antiKing": true}}, "b": {{"antiKing": false}}}}"#);
    assert!(one(&both).starts_with("1: ") && one(&both).contains("antiKing"));
}

#[test]
fn eliminations_after_the_cells_become_pencil_marks() {
    let puzzle: sudoku_core::Puzzle = format!("{B}:319 245").parse().unwrap();
    let (all, first) = (sudoku_core::Digits::up_to(9), sudoku_core::Digits::only(2));
    assert_eq!((puzzle.allowed(0), puzzle.allowed(31)), (all, all - first));
}

#[test]
fn a_list_of_puzzles_in_letters_keeps_them_all() {
    let puzzle = "Z...Y...X...W... box=2x2 symbols=ZYXW";
    assert_eq!(read(format!("puzzles = ['{puzzle}', '{puzzle}', '{puzzle}']").as_bytes()).len(), 3);
}

#[test]
fn a_stray_member_among_a_grids_rows_is_named() {
    let rows = format!("{:?}", common::rows(A)).replacen(", ", ", antiknight, ", 1);
    assert_eq!(one(&format!("board = {rows}")), "1: `antiknight` is in no form that can be read");
}

#[test]
fn a_damaged_grid_under_a_caption_is_reported() {
    let (first, damaged) = (grid(A, " "), grid(B, " ").replacen(". ", "", 1));
    assert_eq!(read(format!("{first}Solutions: 1\n\n{damaged}").as_bytes()).len(), 2);
    assert_eq!(warnings(&format!("{first}Solution:\n{damaged}")), [11]);
}

#[test]
fn a_link_that_cannot_be_read_is_named_and_its_solution_is_no_puzzle() {
    for link in ["sudokupad.app/abc123", "https://example.org/sudoku/abc123?setting-nogrid=1"] {
        assert!(one(link).starts_with("1: the short link `abc123`"), "{link}");
    }
    assert!(one(&format!("https://sudokupad.app/abc123\t{SOLVED_A}")).contains("short link"));
}

#[test]
fn a_long_stack_and_a_long_line_of_borders_are_read_to_their_ends() {
    assert_eq!(read(grid(A, "").repeat(20_000).as_bytes()), [A; 20_000]);
    assert_eq!(read("+-------+-------+-------+ | 8 ".repeat(30_000).as_bytes()).len(), 1);
}

#[test]
fn the_last_grid_of_a_reply_is_its_answer() {
    let reply = format!("I had {}, but no. The answer is {SOLVED_A}.", SOLVED_A.replace('1', "2"));
    let solved: sudoku_core::Puzzle = SOLVED_A.parse().unwrap();
    assert_eq!(find_answers(&reply, &A.parse().unwrap()), [Ok(solved.clues().clone())]);
}

#[test]
fn cells_whose_names_were_sorted_as_text_keep_their_places() {
    let named = A.chars().enumerate().map(|(at, cell)| (format!("c{at}"), cell.to_string()));
    let cells = std::collections::BTreeMap::from_iter(named);
    let (titles, row): (Vec<_>, Vec<_>) = cells.clone().into_iter().unzip();
    assert_eq!(one(&format!("{}\n{}", titles.join(","), row.join(","))), A);
    assert_eq!(one(&serde_json::json!({"puzzle": cells}).to_string()), A);
}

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

/// For each entry, its first answer or `-`.
fn answers(text: &str) -> Vec<String> {
    let mut options = Options::default();
    options.scores = true;
    let batch = Reader::new(text.as_bytes(), options).next_batch(99).unwrap().unwrap();
    let each = batch.entries().map(|entry| match entry.solution {
        Some(Ok(grid)) => grid.to_string(),
        Some(Err(error)) => error.to_string(),
        None => "-".into(),
    });
    each.collect()
}

#[test]
fn an_answer_is_found_wherever_programs_put_it() {
    let list = format!("{:?}", Vec::from_iter(SOLVED_A.bytes().map(|cell| cell - b'0')));
    let call = format!(
        r#"{{"role": "assistant", "content": null, "tool_calls": [{{"arguments": "{SOLVED_A}"}}]}}"#
    );
    for text in [
        format!(r#"assert solve("{A}") == "{SOLVED_A}""#),
        format!(r#"{{"{A}": "{SOLVED_A}"}}"#),
        format!(r#"<s><game data="{A}" solution="{SOLVED_A}"/></s>"#),
        format!(r#"{{"puzzle": "{A}", "reply": "It is {list}."}}"#),
        format!(r#"{{"puzzle": "{A}", "reply": "{A}\n\n{SOLVED_A}"}}"#),
        format!(r#"{{"messages": [{{"role": "user", "content": "{A}"}}, {call}]}}"#),
    ] {
        assert_eq!(answers(&text), [SOLVED_A], "{text}");
    }
}

#[test]
fn a_wrong_answer_is_not_taken_for_a_date_a_count_or_a_puzzle() {
    let small = answers("puzzle,solution\n.1../.43./..1./...2,3314/2431/4213/1342");
    assert_eq!(small, ["3314243142131342"]);
    assert!(answers(&format!("quizzes,solutions\n{A},7.35128E+80"))[0].contains("spreadsheet"));
    assert_eq!(answers(&format!("{A},{A}")), [A]);
}

#[test]
fn a_damaged_puzzle_keeps_its_row_in_a_chat_and_among_named_ones() {
    let named = format!(r#"{{"easy": "{A}", "medium": "{}", "hard": "{B}"}}"#, &B[..60]);
    assert_eq!(read(named.as_bytes()), [A, "1: 60 cells, expected 81", B]);
    let said = |role: &str, text: &str| format!(r#"{{"role": "{role}", "content": "{text}"}}"#);
    let (asked, reply) =
        (said("user", &format!("Solve:\\n{}", &A[1..])), said("assistant", SOLVED_A));
    assert_eq!(one(&format!(r#"{{"messages": [{asked}, {reply}]}}"#)), "1: 80 cells, expected 81");
}

#[test]
fn a_rule_counts_in_a_link_an_attribute_and_a_sentence() {
    for text in [
        format!("https://example.org/SudokuX.aspx?bd={A}"),
        format!("https://example.org/play?bd={A}&variant=diagonal"),
        format!(r#"<s><game data="{A}" variant="diagonal"/></s>"#),
        format!(r#"<opensudoku><variant>X</variant><game data="{A}"/></opensudoku>"#),
    ] {
        assert_eq!(one(&text), format!("{A} diagonal"), "{text}");
    }
    let told = format!("{}Both diagonals also contain 1-9.", grid(A, " "));
    assert!(one(&told).contains("on a line of its own"));
}

#[test]
fn a_list_of_regions_is_a_map_and_a_data_frame_is_a_grid() {
    let list = |cells: &str| {
        format!(
            "{:?}",
            Vec::from_iter(
                common::rows(cells)
                    .iter()
                    .map(|row| Vec::from_iter(row.bytes().map(|cell| cell.saturating_sub(b'0'))))
            )
        )
    };
    let map = String::from_iter((0..81).map(|cell| char::from(b'1' + cell / 9)));
    assert!(one(&format!("{}\n\n{}", list(A), list(&map))).starts_with(&format!("{A} regions=")));
    assert_eq!(one(&format!(r#"{{"columns":[0,1,2,3,4,5,6,7,8],"data":{}}}"#, list(A))), A);
}

#[test]
fn a_reply_may_label_its_rows_and_columns() {
    let (puzzle, solved) = (A.parse().unwrap(), SOLVED_A.parse::<sudoku_core::Puzzle>().unwrap());
    let numbered = |cells| {
        String::from_iter(
            grid(cells, " ").lines().zip(1..).map(|(row, at)| format!("{at}. {row}\n")),
        )
    };
    for reply in [
        format!("<answer>1 2 3 4 5 6 7 8 9\n{}</answer>", grid(SOLVED_A, " ").trim_end()),
        format!("{}\n{}", numbered(A), numbered(SOLVED_A)),
        format!("It is:\n{} |.", grid(SOLVED_A, " | ").trim_end()),
    ] {
        assert_eq!(find_answers(&reply, &puzzle), [Ok(solved.clues().clone())], "{reply}");
    }
}

/// A fuzzer found that this made a link end inside a character.
#[test]
fn a_killers_text_after_a_rare_space_is_refused() {
    assert!(one(&format!("\x0b{}é", "^".repeat(70))).starts_with("1: "));
}

#[test]
fn two_stray_quotes_swallow_no_rows() {
    let name_last = format!("puzzle\tname\n{A}\t\"odd\n{A}\tplain\n{B}\ttall 6\"\n");
    let name_first = format!("name,puzzle\n\"odd,{A}\nplain,{A}\ntall 6\",{B}\n");
    for text in [name_last, name_first] {
        assert_eq!(read(text.as_bytes()), ["2: a quote that is never closed", A, B], "{text}");
    }
    assert_eq!(one(&format!("puzzle,reply\n{A},\"Given\n{A}, I give up.\"\n")), A);
}

#[test]
fn a_game_may_have_its_rules_as_json_in_an_attribute() {
    let game =
        format!(r#"<opensudoku><game data="{A}" meta='{{"antiknight": true}}'/></opensudoku>"#);
    assert_eq!(one(&game), format!("{A} antiknight"));
}

#[test]
fn a_pair_whose_answer_only_repeats_its_puzzle_is_one_entry() {
    let pairs = serde_json::json!([[A, SOLVED_A], [B, B], [A, SOLVED_A]]);
    assert_eq!(answers(&pairs.to_string()), [SOLVED_A, B, SOLVED_A]);
}

#[test]
fn a_reply_may_give_each_row_of_the_puzzle_before_its_answer() {
    let (puzzle, solved) = (grid(A, " "), grid(SOLVED_A, " "));
    let rows = puzzle.lines().zip(solved.lines()).map(|(clues, row)| format!("{clues} -> {row}\n"));
    let solved: sudoku_core::Puzzle = SOLVED_A.parse().unwrap();
    assert_eq!(
        find_answers(&String::from_iter(rows), &A.parse().unwrap()),
        [Ok(solved.clues().clone())]
    );
}

#[test]
fn a_section_of_solutions_is_named_and_answers_no_other_puzzle() {
    let book = format!("{A}\n{B}\n\nSolutions\n{SOLVED_A}\n");
    assert_eq!(read(book.as_bytes()), [A, B, SOLVED_A]);
    assert_eq!((answers(&book), warnings(&book)), (vec!["-".to_owned(); 3], vec![5]));
    assert_eq!(answers(&format!("{A}\nSolutions:\n{SOLVED_A}\n")), [SOLVED_A]);
}

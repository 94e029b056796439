//! Other sizes, shapes and notations, on puzzles made here.

use serde_json::json;

use super::*;

/// A generated puzzle as a drawn grid without its caption, and its solution as a line.
fn made(shape: &str) -> (String, String) {
    let generate = |format| run(&format!("generate --seed 4 {shape} --format {format}")).ok();
    let drawn = generate("grid").out.split_once('\n').unwrap().1.to_owned();
    (drawn, generate("jsonl").column("solution")[0].as_str().unwrap().to_owned())
}

#[test]
fn every_solver_takes_every_shape_as_drawn() {
    let shapes = [
        "--size 4",
        "--size 6",
        "--size 8",
        "--size 12 --clues 90",
        "--size 16 --clues 180",
        "--size 5 --jigsaw",
        "--size 7 --jigsaw",
        "--jigsaw --clues 40",
        "--twin --clues 90",
        "--samurai --clues 240",
    ];
    for shape in shapes {
        let (drawn, solution) = made(shape);
        for solver in ["", "--solver naive", "--solver mrv", "--solver deduction", "--solver sat"] {
            assert_eq!(
                piped(&format!("--format line {solver}"), drawn.clone()).ok().out.trim_end(),
                solution,
                "{shape} {solver}"
            );
        }
        assert_eq!(piped("count --format line", drawn.clone()).ok().out, "1\n");
        let rated = piped("rate --format jsonl", drawn.clone()).ok();
        assert!(rated.column("rating")[0].is_null() && rated.column("level")[0].is_string());
        assert!(piped("explain", drawn.clone()).ok().out.contains("Place"));
        assert!(piped("print", drawn).ok().out.starts_with("%PDF"));
    }
}

#[test]
fn a_caption_tells_what_the_drawing_cannot() {
    for shape in [
        "--diagonal",
        "--box 3x2",
        "--size 4 --twin",
        "--size 6 --jigsaw --diagonal",
        "--size 12 --twin --clues 200",
        "--symbols ABCDEFGHI",
    ] {
        let made = |format| run(&format!("generate -n 2 --seed 2 {shape} --format {format}")).out;
        let read = |text| piped("--format jsonl", text).ok().column("puzzle");
        assert_eq!(read(made("grid")), read(made("line")), "{shape}");
    }
    let marks = format!("1........1........{}", "123456789".repeat(79)).replacen('1', ".", 1);
    assert_eq!(piped("--format line", piped("--format grid", marks).out).out, "unsolvable\n");
}

#[test]
fn a_jigsaw_may_have_its_map_on_its_line() {
    for size in [5, 6, 7, 9] {
        let line = run(&format!("generate --seed 1 --jigsaw --size {size}")).ok().out;
        let bare = line.replace(" regions=", ",");
        assert_ne!(bare, line);
        assert_eq!(solution_of(&bare), solution_of(&line));
    }
}

#[test]
fn large_grids_are_answered_in_their_own_notation() {
    let row = &run("generate --seed 4 --size 16 --clues 180 --format jsonl").ok().rows()[0];
    for alphabet in ["123456789ABCDEFG", "0123456789ABCDEF", "ABCDEFGHIJKLMNOP", "0123456789abcdef"]
    {
        let spell = |name: &str| -> String {
            row[name]
                .as_str()
                .unwrap()
                .split(' ')
                .map(|cell| cell.parse::<usize>().map_or(".", |digit| &alphabet[digit - 1..digit]))
                .collect()
        };
        assert_eq!(solution_of(&spell("puzzle")), spell("solution"));
    }
    let with_commas = row["puzzle"].as_str().unwrap().replace(' ', ",").replace('.', "0");
    assert_eq!(json!(solution_of(&with_commas)), row["solution"]);
    let ambiguous = format!("1A{}", ".".repeat(254));
    piped("-", ambiguous.clone()).fails(1, "--symbols");
    assert!(
        piped("--first --format line --symbols 0123456789ABCDEF", ambiguous)
            .ok()
            .out
            .starts_with("1A")
    );
}

#[test]
fn turned_boxes_and_diagonals_are_named_by_flags() {
    let (tall, solution) = made("--box 3x2");
    assert!(piped("-", tall.clone()).err.contains("with --box 3x2 it has exactly one solution"));
    assert_eq!(piped("--box 3x2 --format line", tall).ok().out.trim_end(), solution);
    let (diagonal, solution) = made("--diagonal");
    assert_eq!(piped("--format line", diagonal.clone()).out, "multiple\n");
    assert_eq!(
        piped("--diagonal --format line --mode processes", diagonal).ok().out.trim_end(),
        solution
    );
}

#[test]
fn advice_to_turn_the_boxes_fails_only_the_commands_that_need_one_solution() {
    let tall = "215...........4.3.3......2.......1.6";
    piped("solve", tall).succeeds("with --box 3x2");
    piped("check", tall).fails(1, "more than one solution; with --box 3x2");
    piped("minimise", tall).fails(1, "more than one solution; with --box 3x2");
}

#[test]
fn tall_boxes_are_suggested_for_a_puzzle_that_is_not_proper() {
    let tall = format!("1.......1{}2345.", ".".repeat(22));
    piped("solve", tall).fails(1, "with --box 3x2 it has solutions");
    assert!(!piped("solve", ".".repeat(36)).ok().err.contains("--box"));
}

#[test]
fn twins_may_share_any_whole_boxes() {
    for (down, across) in [(0, 3), (0, 6), (3, 3), (6, 0), (3, 6), (6, 6)] {
        let shape = sudoku_core::Shape::overlapping(3, 3, &[(0, across), (down, 0)]).unwrap();
        let blank =
            sudoku_core::Puzzle::new(&shape, vec![0; shape.cell_count()].as_slice()).unwrap();
        let solved = piped("--first --format line", blank.to_string()).ok().out;
        let sign = |row, column| {
            shape
                .cell_at(row, column)
                .map_or("-", |cell| if cell % 7 == 0 { "." } else { &solved[cell..=cell] })
        };
        let text = String::from_iter((0..9 + down).map(|row| {
            Vec::from_iter((0..9 + across).map(|column| sign(row, column))).join(" ") + "\n"
        }));
        assert_eq!(piped("--format line", text).ok().out, solved);
    }
}

#[test]
fn what_is_wrong_with_a_shape_is_named() {
    piped("-", "1...\n....\n....\n....\n\nAABB\nAABB\nCCDD\nCCCD\n")
        .fails(1, "<stdin>:6: region C has 5 cells, expected 4");
    piped("-", "1 2 . . .\n".to_owned() + &". . . . .\n".repeat(4))
        .fails(1, "a map of its regions must follow");
    piped("--solver bands", made("--size 6").0).fails(1, "use --solver simd or learning");
    let raced = piped("compare --runs 1 --mode sequential --format csv", made("--size 6").0).ok();
    assert!(raced.out.contains("\nsat,") && !raced.out.contains("bands"));
}

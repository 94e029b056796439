//! `generate` and `print`.

use super::*;

#[test]
fn a_seed_gives_the_same_puzzles_in_every_mode() {
    for order in [
        "--count 300",
        "--count 5 --level hard --symmetry rotate180",
        "--count 4 --size 6 --jigsaw",
    ] {
        let made = MODES.map(|mode| {
            run(&format!("generate --seed 5 {order} --mode {mode} --threads 3"))
                .fails(0, "seed 5, ")
                .out
        });
        assert!(made.iter().all(|other| *other == made[0]));
        assert_eq!(made[0].lines().count().to_string(), order.split(' ').nth(1).unwrap());
        piped("check", made[0].clone()).ok();
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_on_every_machine() {
    assert_eq!(
        run("generate --seed 1").ok().out,
        ".......6.6...9....9....51.2..76..52...6.5.......3.....5.42..9......7..1..92...37.\n"
    );
}

#[test]
fn the_reported_seed_makes_the_puzzle_again_and_shards_join_up() {
    let first = run("generate --count 5").ok();
    assert_eq!(first.lines().len(), 5);
    let seed = first.err.split(['\n', ',']).find_map(|part| part.strip_prefix("seed ")).unwrap();
    assert_eq!(
        String::from_iter((1..=2).map(|part| {
            run(&format!("generate --count 5 --seed {seed} --shard {part}/2")).ok().out
        })),
        first.out
    );
}

#[test]
fn every_shape_reads_back_with_its_solution() {
    for shape in [
        "--size 4",
        "--box 3x2",
        "--size 12",
        "--diagonal",
        "--size 7 --jigsaw",
        "--twin",
        "--samurai --clues 200",
        "--symbols ABCDEFGHI",
    ] {
        for format in ["csv", "jsonl"] {
            piped("check", run(&format!("generate --seed 3 {shape} --format {format}")).ok().out)
                .fails(0, "1 right");
        }
    }
}

#[test]
fn an_impossible_order_is_refused_and_an_unlikely_one_times_out() {
    run("generate --clues 16").fails(2, "at least 17");
    run("generate --size 6 --samurai").fails(2, "would touch");
    run("generate --technique direct-pointing").fails(2, "only ratings use");
    run("generate --technique remote-pair").fails(2, "colouring");
    run("generate --size 7").fails(2, "add --jigsaw");
    run("generate --twin --symmetry mirror").fails(2, "does not have that symmetry");
    run("generate --clues 17 --seed 1 --timeout 200ms").fails(1, "0 of 1 were found");
}

#[test]
fn a_puzzle_can_be_ordered_for_a_chain_that_a_rare_pattern_would_replace() {
    let made = run("generate --technique xy-chain --seed 1 --timeout 60s").ok().out;
    assert!(piped("hint --until-digit", made).ok().out.contains("Place"));
}

#[test]
fn a_booklet_has_its_pages() {
    let puzzles = run("generate --count 12 --seed 1").ok().out;
    let pages = |flags: &str| {
        piped(&format!("print {flags}"), puzzles.clone()).ok().out.matches("/Type /Page\n").count()
    };
    assert_eq!(
        [
            pages(""),
            pages("--solutions"),
            pages("--per-page 1 --paper letter"),
            pages("--per-page 6 --candidates")
        ],
        [3, 5, 12, 2]
    );
}

#[test]
fn a_sheet_sets_clues_apart_and_keeps_its_title_as_text() {
    let svg =
        feed(command("print --format svg --solutions --title").arg("<script>&\x07"), EASY).ok().out;
    assert!(
        svg.contains(">&lt;script&gt;&amp; <")
            && !svg.contains("<script")
            && svg.contains(">easy<")
    );
    let digits = |weight: &str| {
        svg.lines()
            .filter(|line| {
                line.contains(weight) && line.contains("middle") && !line.contains("\"9.00\"")
            })
            .count()
    };
    assert_eq!((digits("\"bold\""), digits("\"normal\"")), (2 * 38, 81 - 38));

    let cyrillic =
        feed(command("print --title").arg("Судоку) Tj (x"), "аб....а.б......в symbols=абвг").ok();
    assert!(!cyrillic.err.contains("lacks") && !cyrillic.out.contains(") Tj (x"));
    // Both fonts are embedded, cut down, and say which letter each glyph is.
    assert!(cyrillic.out.matches("/FontFile2").count() == 2 && cyrillic.out.len() < 200_000);
    assert!(cyrillic.out.contains("<0421>") && !cyrillic.out.contains("Helvetica"));
    feed(command("print --title").arg("数独"), EASY).fails(0, "lacks 数 (U+6570), 独 (U+72EC)");
    piped("print", "数............... symbols=数独ab").fails(2, "lacks 数 (U+6570)");
}

#[test]
fn blank_and_faulty_grids_are_printed_too() {
    assert_eq!(piped("print --solutions", ".".repeat(81)).ok().err, "");
    assert!(
        piped("print", "1".repeat(81))
            .fails(1, "<stdin>:1: printed without a level")
            .out
            .starts_with("%PDF")
    );
}

#[test]
fn a_large_puzzle_takes_room_only_for_itself_and_a_book_has_chapters() {
    let made = |order: &str| run(&format!("generate --seed 1 {order}")).ok().out;
    let mixed = [
        made("--count 8 --level hard"),
        made("--samurai --level easy"),
        made("--count 4 --level easy"),
    ]
    .concat();
    assert_eq!(piped("print", mixed.clone()).ok().out.matches("/Type /Page\n").count(), 4);

    let book = piped("print --book --language ru --paper a5 --format svg", mixed).ok().out;
    let pages = Vec::from_iter(book.split("<g transform").skip(1));
    let has = |page: usize, words: &str| pages[page - 1].contains(&format!(">{words}"));
    assert!(has(1, "Судоку") && has(1, "13 задач") && has(2, "Содержание"));
    for (title, page) in
        [("Уровень: лёгкий", 3), ("Уровень: сложный", 5), ("Самурай 9x9", 9), ("Решения", 10)]
    {
        let listed = pages[1].lines().skip_while(|line| !line.contains(title)).nth(1).unwrap();
        assert!(
            has(page, title)
                && !has(page - 1, title) | (page == 3)
                && listed.contains(&format!(">{page}<")),
            "{title}"
        );
    }
    assert!(pages[8].contains("Это верно") && pages.len() == 12);
    // The gutter is on the left of an odd page.
    assert!(pages[2].contains("<text x=\"58.68\"") && pages[3].contains("<text x=\"36.00\""));
}

#[test]
fn a_saved_game_prints_with_the_level_that_it_began_with() {
    let start = run("generate --level expert --seed 1").ok().out.trim().to_owned();
    let nearly = format!(".{}", &solution_of(&start)[1..]);
    let game = serde_json::json!({"format": "sudoku-runner-game", "version": 1, "puzzle": nearly, "start": start,
        "automatic_marks": false, "cells": [], "bookmark": null, "undo": [], "redo": []});
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("game.json"), game.to_string()).unwrap();
    assert!(
        feed(command("print --format svg game.json").current_dir(folder.path()), "")
            .ok()
            .out
            .contains(">expert<")
    );
}

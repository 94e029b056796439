//! `print`.

use super::*;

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
    feed(command("print --title").arg("数独"), EASY).succeeds("lacks 数 (U+6570), 独 (U+72EC)");
    feed(command("print --title").arg("סודוקו"), EASY).fails(2, "from left to right");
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
fn a_puzzle_that_has_no_one_solution_to_print_fails_a_book() {
    for (puzzle, cause) in [
        (format!("{}1", ".".repeat(80)), "more than one solution"),
        (format!("{EASY} unread"), "it has a rule that is only drawn or told in words"),
    ] {
        let (input, remark) = (
            format!("{EASY}\n{puzzle}"),
            format!(":2: printed without a level or a solution: {cause}"),
        );
        for (flags, code) in [("", 0), ("--solutions", 1), ("--book", 1)] {
            let ran = piped(&format!("print {flags}"), &*input).fails(code, &remark);
            assert!(ran.out.starts_with("%PDF"));
        }
    }
}

#[test]
fn a_book_says_which_puzzles_it_has_twice() {
    let (disguised, small) = (piped("shuffle --seed 1", EASY).ok().out, ".1...43...1....2");
    let blank = ".".repeat(81);
    let input = format!("{small}\n{small}\n{EASY}\n{blank}\n{blank}\n{EASY}\n{disguised}");
    let warning = "warning: the book has this puzzle already, from <stdin>";
    assert_eq!(
        piped("print --book", &*input).ok().err,
        format!(
            "<stdin>:2: {warning}:1\n<stdin>:6: {warning}:3\n<stdin>:7: {warning}:3, in disguise\n"
        )
    );
    assert_eq!(piped("print", input).ok().err, "");
    let reordered = format!("{small} odd=r1c2 even=r4c4\n{small} even=r4c4 odd=r1c2");
    piped("print --book", reordered).succeeds(&format!(":2: {warning}:1"));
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
        [("Уровень: лёгкий", 3), ("Уровень: сложный", 5), ("Самурай 9x9", 9), ("Решения", 11)]
    {
        let listed = pages[1].lines().skip_while(|line| !line.contains(title)).nth(1).unwrap();
        assert!(
            has(page, title)
                && !has(page - 1, title) | (page == 3)
                && listed.contains(&format!(">{page}<")),
            "{title}"
        );
    }
    assert!(pages[8].contains("Это верно") && pages.len() == 13);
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

#[test]
fn a_long_title_is_whole_on_the_title_page_and_cut_short_above_the_others() {
    let title = "The Big Winter Book of Sudoku for Long Evenings by the Fire";
    let mut print = command("print --book --paper a5 --per-page 1 --format svg --title");
    let book = feed(print.arg(title), [EASY, EASY].join("\n")).ok().out;
    let pages = Vec::from_iter(book.split("<g transform").skip(1));
    let bold_lines = |page: usize| {
        let lines = pages[page - 1].lines().filter(|line| line.contains("\"bold\""));
        Vec::from_iter(lines.filter_map(|line| line.split(['>', '<']).nth(2)))
    };
    assert!(bold_lines(1).len() > 2);
    assert_eq!(bold_lines(1).join(" "), title);
    let head = bold_lines(4)[0].strip_suffix('…').unwrap();
    assert!(head.len() > 20 && title.starts_with(head));
}

#[test]
fn wordokus_share_a_chapter_and_shapes_come_smallest_first() {
    let made = |order: &str| run(&format!("generate --seed 1 {order}")).ok().out;
    let orders = [
        "--twin",
        "--symbols ABCDEFGHI --level easy",
        "--size 4",
        "--symbols JKLMNOPQR --level easy",
    ];
    let book = piped("print --book --format svg", orders.map(made).concat()).ok().out;
    let pages = Vec::from_iter(book.split("<g transform").skip(1));
    assert!(pages[2].contains(">4x4: ") && pages[6].contains(">9x9 twin: "));
    for words in
        [">9x9 in letters: easy<", "above the grid", ">A B C D E F G H I<", ">J K L M N O P Q R<"]
    {
        assert!(pages[4].contains(words), "{words}");
    }
}

#[test]
fn no_line_is_thinner_than_printers_ask() {
    let killer = run("generate --killer --seed 1").ok().out;
    let book = piped("print --book --paper a5 --format svg", killer).ok().out;
    let widths = book.split("stroke-width=\"").skip(1);
    let widths = widths.map(|rest| rest.split('"').next().unwrap().parse::<f32>().unwrap());
    assert_eq!(widths.reduce(f32::min), Some(0.75));
}

#[test]
fn paper_has_any_size() {
    for (paper, size) in [("7x10in", "504 720"), ("254x127MM", "720 360"), ("6x9", "432 648")] {
        let pdf = piped(&format!("print --paper {paper}"), EASY).ok().out;
        assert!(pdf.contains(&format!("/MediaBox [0 0 {size}]")), "{paper}");
    }
    piped("print --paper 7x10", EASY).fails(2, "such as 7x10in");
    piped("print --paper 7x10mm", EASY).fails(2, "from 100 to 1200 mm");
}

#[test]
fn a_book_has_an_author_and_can_start_at_any_page() {
    let book = piped("print --book --format svg --author A&B --first-page 7", EASY).ok().out;
    let pages = Vec::from_iter(book.split("<g transform").skip(1));
    assert!(pages[0].contains(">A&amp;B<") && !pages[0].contains(">7<"));
    // The contents have their own number, and that of the chapter.
    assert!(pages[1].contains(">8<") && pages[1].contains(">9<"));
    assert!(piped("print --author Ann", EASY).ok().out.contains("/Author (Ann)"));
    piped("print --first-page 0", EASY).fails(2, "--first-page");
}

#[test]
fn chapters_rise_in_difficulty_and_start_on_the_right() {
    let made = |order: &str| run(&format!("generate --seed 1 {order}")).ok().out;
    let orders = ["--killer --book hard=1,easy=1", "--book easy=2,gentle=1"];
    let book = piped("print --book --format svg --first-page 4", orders.map(made).concat());
    let book = book.ok().out;
    let pages = Vec::from_iter(book.split("<g transform").skip(1));
    let titles = ["Level: gentle", "Level: easy", "9x9 killer: easy", "9x9 killer: hard"];
    for (title, number) in titles.iter().zip([7, 9, 11, 13]) {
        assert!(pages[number - 4].contains(&format!(">{title}<")), "{title}");
        assert!(!pages[number - 3].contains("<text") && pages[2].contains(&format!(">{number}<")));
    }

    let [lower, higher] = ["--min-rating 6 --max-rating 7", "--min-rating 8"]
        .map(|range| made(&format!("--level diabolical {range}")));
    let printed = |input: String| piped("print --book --format svg", input).ok().out;
    assert!(printed(format!("{higher}{lower}")) == printed(format!("{lower}{higher}")));
}

#[test]
fn gentle_and_easy_are_apart_on_a_grid_where_both_have_many_clues() {
    for (level, other) in [("gentle", "easy"), ("easy", "gentle")] {
        let made = run(&format!("generate --seed 1 --size 25 --book {level}=1")).ok().out;
        let book = piped("print --book --format svg", made).ok().out;
        assert!(book.contains(&format!(": {level}<")) && !book.contains(other), "{level}");
    }
}

#[test]
fn each_puzzle_can_have_a_file_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let print = |flags: &str| {
        let mut print = command(&format!("print --output p{{n}}.svg {flags}"));
        feed(print.current_dir(folder.path()), format!("{EASY}\n.1...43...1....2 box=2x2"))
    };
    print("--book").fails(2, "a book is one file");
    print("--solutions").ok();
    let digits = ["1", "1-solution", "2", "2-solution"].map(|name| {
        let svg = std::fs::read_to_string(folder.path().join(format!("p{name}.svg"))).unwrap();
        svg.matches("<text").count()
    });
    assert_eq!((digits, folder.path().read_dir().unwrap().count()), ([38, 81, 5, 16], 4));
}

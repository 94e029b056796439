//! `neighbours`, and the options of `generate` that it searches for.

use std::collections::BTreeSet;

use super::*;

/// Its {-1+1} neighbours, and theirs, soon come to an end.
const LOW: &str =
    "................12..3.45...............1.6..7.54.8...3......5.....2.....2..7....9";

fn minimal(count: usize) -> String {
    String::from_iter(dataset("minimal1000").lines().take(count).map(|line| format!("{line}\n")))
}

fn forms(puzzles: &str) -> BTreeSet<String> {
    piped("canonical", puzzles).ok().out.lines().map(str::to_owned).collect()
}

#[test]
fn neighbours_are_the_same_in_every_mode_and_one_of_each_class() {
    for (flags, starts) in
        [("", 20), ("--rounds 2", 2), ("--remove 3 --add 1", 1), ("--remove 0 --add 2", 1)]
    {
        let found = MODES.map(|mode| {
            piped(&format!("neighbours {flags} --mode {mode} --threads 3"), minimal(starts))
                .ok()
                .out
        });
        assert!(found.iter().all(|other| *other == found[0]), "{flags}");
        assert_eq!(forms(&found[0]).len(), found[0].lines().count());
        piped("check", found[0].clone()).ok();
    }
}

#[test]
fn rounds_are_the_neighbours_of_the_neighbours_whatever_start_came_first() {
    let first = piped("neighbours", minimal(1)).ok().out;
    let second = piped("neighbours", first.clone()).ok().out;
    let both = piped("neighbours --rounds 2 --format jsonl", minimal(1)).ok().rows();
    let text = |row: &Value, name: &str| format!("{}\n", row[name].as_str().unwrap());
    let found = String::from_iter(both.iter().map(|row| text(row, "puzzle")));
    assert_eq!(forms(&found), &forms(&(first.clone() + &second)) - &forms(&minimal(1)));
    for row in &both {
        assert!(
            if row["round"] == 1 { minimal(1) } else { first.clone() }
                .contains(&text(row, "parent"))
        );
    }
    // The second start's first round was the first start's last, and must still be searched.
    let child = format!("{}\n", first.lines().next().unwrap());
    let apart = found + &piped("neighbours --rounds 2", child.clone()).ok().out;
    assert_eq!(forms(&piped("neighbours --rounds 2", minimal(1) + &child).ok().out), forms(&apart));
}

#[test]
fn all_rounds_end_when_nothing_is_new_and_known_puzzles_are_dropped() {
    let all = run(&format!("neighbours --rounds all {LOW}")).ok().out + LOW;
    assert_eq!(forms(&piped("neighbours", all.clone()).ok().out), forms(&all));
    let known = tempfile::NamedTempFile::new().unwrap();
    let first = piped("neighbours", minimal(1)).ok();
    std::fs::write(
        &known,
        piped("shuffle --format puzzle", first.lines()[1..].join("\n")).ok().out,
    )
    .unwrap();
    let left = piped(&format!("neighbours --against {}", known.path().display()), minimal(1));
    assert_eq!(left.succeeds("1 neighbour found").lines(), first.lines()[..1]);
}

#[test]
fn a_start_that_cannot_be_searched_is_named_and_a_timeout_keeps_the_finds() {
    run("neighbours --remove 4 -").fails(2, "up to 3 clues can be removed");
    piped("neighbours", ".1...43...1....2").fails(1, "classic 9x9 only");
    piped("neighbours", format!("11{}", ".".repeat(79))).fails(1, "clues clash");
    assert_eq!(piped("neighbours --remove 0 --add 2", ".".repeat(81)).ok().out, "");
    let cut = piped("neighbours --rounds all --timeout 300ms", minimal(1)).fails(1, "timeout");
    assert!(cut.out.starts_with(&piped("neighbours", minimal(1)).out));
}

#[test]
fn a_search_gives_the_same_puzzles_in_every_mode_and_with_any_solver() {
    let order = format!("generate --seed 2 --count 3 --pattern {}", minimal(1));
    let made = run(&order).ok().out;
    for flags in MODES
        .map(|mode| format!("--mode {mode} --threads 2"))
        .into_iter()
        .chain(["--solver bands".into()])
    {
        assert_eq!(run(&format!("{order} {flags}")).ok().out, made);
    }
    let blanks = |puzzle: &str| Vec::from_iter(puzzle.trim().chars().map(|cell| cell == '.'));
    assert!(
        made.lines().count() == 3
            && made.lines().all(|puzzle| blanks(puzzle) == blanks(&minimal(1)))
    );
    run("generate --pattern x.x").fails(2, "has 3 of the 81 cells");
    run(&format!("generate --pattern {}", "x".repeat(81))).fails(2, "has no blank");
    run(&format!("generate --pattern {}{}", ".".repeat(18), "x".repeat(63)))
        .fails(2, "rows 1 and 2");
    run("generate --size 6 --solver mrv").fails(2, "classic 9x9 only");
}

#[test]
fn a_book_has_so_many_of_each_level_in_order() {
    let made = run("generate --seed 1 --book gentle=2,hard=1,easy=2 --format jsonl").ok();
    assert_eq!(made.column("index"), serde_json::json!([1, 2, 3, 4, 5]));
    let rated = piped("rate --format jsonl", made.out.clone()).ok();
    assert_eq!(rated.column("level"), serde_json::json!(["easy", "easy", "hard", "easy", "easy"]));
    for (made, rated) in made.rows().iter().zip(rated.rows()).take(2) {
        assert!(made["clues"].as_u64() >= Some(36) && rated["rating"].as_f64() <= Some(1.2));
    }
    run("generate --book tough=3").fails(2, "the levels are gentle, easy");
    run("generate --gentle --level hard").fails(2, "an easy one");
}

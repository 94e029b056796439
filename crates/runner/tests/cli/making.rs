//! `generate`.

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
                .succeeds("seed 5, ")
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
                .succeeds("1 right");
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
    run("generate --min-rating 11.9 --seed 1 --timeout 200ms").fails(1, "0 of 1 were found");
}

#[test]
fn full_houses_alone_need_many_clues() {
    run("generate --technique full-house").fails(2, "ask for 54 clues or more");
    assert_eq!(
        run("generate --technique full-house --clues 72 --seed 1").ok().out.matches('.').count(),
        9
    );
}

#[test]
fn a_puzzle_can_be_ordered_for_a_chain_that_a_rare_pattern_would_replace() {
    let made = run("generate --technique xy-chain --seed 1 --timeout 60s").ok().out;
    assert!(piped("hint --until-digit", made).ok().out.contains("Place"));
}

#[test]
fn an_alphabet_reads_back_or_is_refused() {
    let made = run("generate --count 20 --seed 1 --symbols @$&~^!<>?").ok().out;
    assert_eq!(piped("--format puzzle", made.clone()).ok().out, made);
    run("generate --symbols ab,c").fails(2, "the symbol `,` could not be read back");
}

#[test]
fn a_range_of_clues_gives_each_of_its_numbers() {
    let made = run("generate --count 60 --seed 1 --clues 28-31").ok();
    let mut counts =
        Vec::from_iter(made.lines().iter().map(|line| line.matches(char::is_numeric).count()));
    counts.sort_unstable();
    counts.dedup();
    assert_eq!(counts, [28, 29, 30, 31]);
    run("generate --clues 5-30").ok();
    run("generate --clues 5-16").fails(2, "that takes at least 17");
    run("generate --clues 30-28").fails(2, "the range of clues is empty");
}

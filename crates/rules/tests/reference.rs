//! Holds the solver against `naive`, which knows the rules only through the validator.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sudoku_core::RuleKind::*;
use sudoku_core::{
    Coordinates, KindDetails, Limits, Puzzle, Rule, RuleDetails, RuleKind, Scope, Shape, Solver,
    Symmetries, shuffle, validate,
};
use sudoku_naive::Naive;
use sudoku_rules::Rules;

fn solutions(solver: &dyn Solver, puzzle: &Puzzle) -> Vec<Vec<u8>> {
    let mut all = Vec::new();
    solver.for_each_solution(puzzle, &Limits::default().with_solutions(u64::MAX), &mut |cells| {
        all.push(cells.to_vec());
        ControlFlow::Continue(())
    });
    all.sort();
    all
}

/// All but the rare ones, which have a test of their own. The last is the choice.
fn common_kinds() -> &'static [RuleKind] {
    &RuleKind::ALL[..=Either as usize]
}

/// It may not fit its kind. A line wanders, and may cross itself or be closed.
fn any_rule(kind: RuleKind, size: usize, rng: &mut impl Rng) -> Rule {
    let any_step = |rng: &mut dyn rand::RngCore| [0; 2].map(|_| rng.random_range(-1..=1i8).into());
    let moved = |at: Coordinates, [down, across]: [isize; 2]| {
        let (row, column) =
            (at.row.checked_add_signed(down)?, at.column.checked_add_signed(across)?);
        (row.max(column) < size).then_some(Coordinates { row, column })
    };
    let (first, step) =
        ((rng.random_range(0..size), rng.random_range(0..size)).into(), any_step(rng));
    let length = match kind.scope() {
        Scope::Everywhere => 0,
        Scope::Outside => size,
        _ => rng.random_range(1..=6),
    };
    let next = |&at: &Coordinates| {
        moved(at, if kind.scope() == Scope::Outside { step } else { any_step(rng) })
    };
    let mut cells = Vec::from_iter(std::iter::successors(Some(first), next).take(length));
    cells.extend((kind.scope() == Scope::Line && rng.random_bool(0.3)).then_some(first));
    let is_sum = matches!(
        kind,
        Cage | Sandwich | XSum | LittleKiller | SumLine | Lunchbox | RellikCage | Sum
    );
    let most = if is_sum { 3 * size } else { size };
    let count = rng.random_range(
        0..=if matches!(kind, Quadruple | Contains | ContainsExactly) { 4 } else { 1 },
    );
    let values = (0..count).map(|_| rng.random_range(0..=most as u16)).collect();
    let mut pick = |options: &[&'static str]| *options.choose(rng).unwrap();
    let names = Vec::from_iter(cells.iter().map(|cell| match kind {
        Sum => format!("{}{cell}", pick(&["", "", "-1*", "2*", "0*"])),
        _ => cell.to_string(),
    }));
    let mut regex = |length, repeats| {
        String::from_iter(
            (0..length)
                .flat_map(|_| [pick(&[".", "[12]", "[^3]", "[2-5]", "(1|4)"]), pick(repeats)]),
        )
    };
    let head = match kind {
        Relation | AllPairs => format!("{}|{}", regex(2, &[""]), regex(2, &[""])),
        Regex => regex(3, &["", "*", "+", "?"]),
        Automaton => "123>1+3456789>0/!2468>0+135>2/!1479>2+23>1".to_owned(),
        Sum => rng.random_range(-5..=most as i32).to_string(),
        Either => {
            let fits = |rule: &Rule| {
                !rule.cells.is_empty() && empty(size).with_rules(vec![rule.clone()]).is_ok()
            };
            let mut any = || {
                std::iter::repeat_with(|| any_rule(*RuleKind::ALL.choose(rng).unwrap(), size, rng))
                    .find(fits)
                    .unwrap()
            };
            let word = format!("either=({}&{})({})", any(), any(), any());
            return word.parse().unwrap_or(Rule::everywhere(Either));
        }
        _ => return Rule::new(kind, None, cells).with_values(values),
    };
    format!("{kind}={head}:{}", names.join("+")).parse().unwrap()
}

fn empty(size: usize) -> Puzzle {
    let (rows, columns) = Shape::default_box(size).unwrap();
    Puzzle::new(&Shape::boxed(rows, columns).unwrap(), &vec![0; size * size][..]).unwrap()
}

/// Some clues of a solved grid, and rules that it mostly keeps.
fn any_variant(kind: RuleKind, rng: &mut impl Rng) -> Puzzle {
    let size = match kind {
        Windoku | Either => 4,
        _ => *[4, 4, 6, 6, 9].choose(rng).unwrap(),
    };
    let empty = empty(size);
    let rules = Vec::from_iter((kind.scope() == Scope::Everywhere).then(|| Rule::everywhere(kind)));
    let limits = Limits::default().with_solutions(1).with_guesses(2000);
    let solve = |puzzle: &Puzzle| puzzle.with_clues(Rules.solve(puzzle, &limits).solution?).ok();
    let solved =
        solve(&empty.clone().with_rules(rules.clone()).unwrap()).or(solve(&empty)).unwrap();
    let (solved, mut rules) = (shuffle(&solved, rng.random()), rules);
    let drawn =
        Vec::from_iter(common_kinds().iter().filter(|kind| kind.scope() != Scope::Everywhere));
    let others = [0; 2].map(|_| **drawn[..drawn.len() - 1].choose(rng).unwrap());
    for kind in [kind; 4].into_iter().filter(|kind| drawn.contains(&kind)).chain(others) {
        let may_break = rng.random_bool(0.03);
        let is_fit = |rule: &Rule| {
            let variant = solved.clone().with_rules(vec![rule.clone()]);
            variant.is_ok_and(|variant| may_break || validate::clues(&variant).is_empty())
        };
        rules.extend((0..500).map(|_| any_rule(kind, size, rng)).find(is_fit));
    }
    let share = 0.1 * (size as f64 - 3.3);
    let clues = solved.clues().iter().map(|&digit| digit * u8::from(rng.random_bool(share)));
    empty.with_clues(&Vec::from_iter(clues)[..]).unwrap().with_rules(rules).unwrap()
}

#[test]
fn every_kind_of_rule_leaves_the_solutions_that_its_definition_does() {
    let mut rng = ChaCha8Rng::seed_from_u64(2026);
    let (mut solvable, mut narrowing) = (BTreeSet::new(), BTreeSet::new());
    for &kind in common_kinds().iter().flat_map(|kind| [kind; 25]) {
        let puzzle = any_variant(kind, &mut rng);
        let found = solutions(&Rules, &puzzle);
        assert_eq!(found, solutions(&Naive, &puzzle), "{puzzle}");
        assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle));
        let others = puzzle.rules().iter().filter(|rule| rule.kind != kind).cloned().collect();
        let more = solutions(&Rules, &puzzle.clone().with_rules(others).unwrap());
        solvable.extend((!found.is_empty()).then_some(kind));
        narrowing.extend((more.len() > found.len()).then_some(kind));
    }
    let is_idle = |kind: &&RuleKind| !solvable.contains(kind) || !narrowing.contains(kind);
    assert_eq!(Vec::from_iter(common_kinds().iter().filter(is_idle)), [&Unread]);
}

#[test]
fn a_grid_breaks_a_rule_as_often_as_its_equivalent_does() {
    let (mut rng, mut changed) = (ChaCha8Rng::seed_from_u64(38), BTreeSet::new());
    let jigsaw =
        format!("{} regions=AABBBBAAAABBCCDDEECDDFFECDDFEECCFFFE", ".".repeat(36)).parse().unwrap();
    let limits = Limits::default().with_solutions(1);
    for empty in [empty(6), empty(9), jigsaw] {
        let size = empty.shape().size();
        let solved = empty.with_clues(Rules.solve(&empty, &limits).solution.unwrap()).unwrap();
        for &kind in RuleKind::ALL.iter().flat_map(|kind| [kind; 12]) {
            let grid = shuffle(&solved, rng.random());
            let mut fitting = (0..200).map(|_| any_rule(kind, size, &mut rng));
            let Some(grid) = fitting.find_map(|rule| grid.clone().with_rules(vec![rule]).ok())
            else {
                continue;
            };
            let Ok(symmetries) = Symmetries::of(&grid) else { continue };
            let copy = symmetries.choose(rng.random()).of_puzzle(&grid);
            assert_eq!(
                validate::clues(&copy).len(),
                validate::clues(&grid).len(),
                "{grid}\n{copy}"
            );
            changed.extend((copy != grid).then_some(kind));
        }
    }
    assert_eq!(
        Vec::from_iter(RuleKind::ALL.iter().filter(|kind| !changed.contains(kind))),
        [&Unread, &BoxIndex]
    );
}

#[test]
fn the_rule_of_45_loses_no_solution() {
    let mut rng = ChaCha8Rng::seed_from_u64(45);
    let solved: Puzzle = "123456456123231564564231312645645312".parse().unwrap();
    for _ in 0..60 {
        let (solved, mut free, mut cages) =
            (shuffle(&solved, rng.random()), [true; 36], Vec::new());
        for rule in (0..300).map(|_| any_rule(Cage, 6, &mut rng)) {
            let cells = rule.indices(6);
            let digits =
                BTreeSet::from_iter(cells.iter().map(|&cell| u16::from(solved.clues()[cell])));
            if digits.len() == cells.len()
                && cells.len() > 1
                && cells.iter().all(|&cell| free[cell])
            {
                cells.iter().for_each(|&cell| free[cell] = false);
                cages.push(Rule::new(Cage, Some(digits.iter().sum()), rule.cells));
            }
        }
        let clues =
            Vec::from_iter((0..36).map(|cell| if cell < 6 { solved.clues()[cell] } else { 0 }));
        let killer = solved.with_clues(&clues[..]).unwrap().with_rules(cages).unwrap();
        assert_eq!(solutions(&Rules, &killer), solutions(&Naive, &killer), "{killer}");
    }
}

/// How many 4x4 grids have these rules, by the solver and by the validator alike.
fn count(rules: &str) -> usize {
    let puzzle: Puzzle = format!("{} {rules}", ".".repeat(16)).parse().unwrap();
    let found = solutions(&Rules, &puzzle);
    assert_eq!(found, solutions(&Naive, &puzzle), "{rules}");
    found.len()
}

#[test]
fn a_loop_has_each_cell_once_wherever_it_begins() {
    let six = ["r1c1", "r1c2", "r1c3", "r2c3", "r2c2", "r2c1"];
    let four = ["r1c2", "r1c3", "r2c3", "r2c2"];
    for (rule, cells, meaning) in [
        ("region-sum=", &four[..], "region-sum=r1c2+r2c2+r2c3+r1c3"),
        ("region-sum=", &["r2c1", "r2c2", "r3c2", "r3c1"], "region-sum=r2c1+r2c2+r3c2+r3c1"),
        ("region-sum=", &["r1c2", "r2c2", "r2c3"], "arrow=r2c3+r1c2+r2c2"),
        ("renban=", &four, "extra=r1c2+r1c3+r2c3+r2c2"),
        ("nabner=", &four[..2], "whisper=2:r1c2+r1c3"),
        ("whisper=2:", &four, "whisper=2:r1c2+r1c3+r2c3 whisper=2:r2c3+r2c2+r1c2"),
        ("modular=", &four[..3], "modular=r1c2+r1c3+r2c3"),
        ("entropic=", &four[..3], "entropic=r1c2+r1c3+r2c3"),
        ("entropic=", &six, "entropic=r1c1-r1c3+r2c3-r2c1 entropic=r2c2+r2c1+r1c1+r1c2"),
    ] {
        let expected = count(meaning);
        assert!(expected < 288 && (expected > 0 || cells.len() == 6), "{meaning}");
        for start in 0..cells.len() {
            let closed = [&cells[start..], &cells[..=start]].concat().join("+");
            assert_eq!(count(&format!("{rule}{closed}")), expected, "{rule}{closed}");
        }
    }
    assert_eq!(count("arrow=r1c2+r1c3+r2c3+r1c2"), count("arrow=r1c2+r1c3+r2c3"));
}

#[test]
fn a_rule_that_has_two_ends_takes_a_loops_first_cell_for_both() {
    let closed = "r1c2+r1c3+r2c4+r2c3+r1c2";
    for rule in ["thermo", "slow-thermo", "between", "lockout"] {
        assert_eq!(count(&format!("{rule}={closed}")), 0, "{rule}");
    }
    let around = "r2c2+r2c3+r3c3+r3c2+r2c2";
    assert_eq!(count(&format!("palindrome={around}")), count("clone=r2c3+r3c2"));
    assert_eq!(count("double-arrow=r2c2+r2c3+r2c2"), count("arrow=r2c3+r2c2+r2c2"));
    assert_eq!(
        count(&format!("zipper={around}")),
        count("arrow=r3c3+r2c2+r2c2 arrow=r3c3+r2c3+r3c2")
    );
}

#[test]
fn a_pill_is_its_numbers_written_one_after_another() {
    let digit = |cell: usize| ((cell / 12 % 3 * 4 + cell / 36 + cell % 12) % 12 + 1) as u8;
    let grid = Vec::from_iter((0..144).map(digit));
    let solved = Puzzle::new(&Shape::boxed(3, 4).unwrap(), &grid[..]).unwrap();
    let cells_with = |digits: &[u8]| {
        let nth = |(nth, &digit): (usize, &u8)| {
            let row = &grid[12 * (nth % 12)..][..12];
            (nth % 12, row.iter().position(|&own| own == digit).unwrap()).into()
        };
        Vec::from_iter(digits.iter().enumerate().map(nth))
    };
    for (pill, shaft, is_right) in [
        (&[1, 12][..], &[12, 12, 12, 12, 12, 12, 10, 10, 10, 10][..], true),
        (&[1, 12], &[12, 10], false),
        (&[2, 2], &[12, 10], true),
        (&[10, 1], &[12, 12, 12, 12, 12, 12, 12, 12, 5], true),
        (&[1, 1, 2], &[12, 12, 12, 12, 12, 12, 11, 10, 10, 9], true),
    ] {
        let arrow = Rule::new(Arrow, Some(pill.len() as u16), cells_with(&[pill, shaft].concat()));
        // Most of the first band is blank, which leaves many ways to fill the pill.
        let open = Vec::from_iter(
            (0..144).map(|cell| if cell < 36 && cell % 12 % 4 != 2 { 0 } else { grid[cell] }),
        );
        let puzzle = solved.with_clues(&open[..]).unwrap().with_rules(vec![arrow]).unwrap();
        let found = solutions(&Rules, &puzzle);
        assert_eq!(found.contains(&grid), is_right, "{pill:?}");
        assert!(found == solutions(&Naive, &puzzle), "{pill:?}");
    }
}

//! Every technique fires where it must and not where it must not, and no step is ever wrong.

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sudoku_core::{Coordinates, Digits, End, House, Limits, Puzzle, Shape, Solver, shuffle};
use sudoku_deduction::Deduction;
use sudoku_logic::reason::{Argument, Branch, Cases, Claim, Ending, Trial};
use sudoku_logic::{Level, Step, Study, Technique};

fn study(puzzle: &Puzzle) -> Study {
    Study::new(puzzle, &Deduction.solve(puzzle, &Limits::default())).expect("a solution")
}

fn first_step(puzzle: &Puzzle, technique: Technique) -> Option<Step> {
    study(puzzle).only(&[technique]).next_step().unwrap().filter(|step| step.technique == technique)
}

/// The rating, result, spoiler and puzzle of a technique's position.
fn position(technique: Technique) -> (&'static str, &'static str, &'static str, Puzzle) {
    let mut rows =
        include_str!("positions.txt").lines().map(|line| Vec::from_iter(line.split(" | ")));
    let row = rows
        .find(|row| row[0] == technique.name())
        .unwrap_or_else(|| panic!("no position for {technique}"));
    (row[1], row[2], row[3], row[4].parse().unwrap())
}

fn deductions() -> impl Iterator<Item = Technique> {
    Technique::ALL
        .iter()
        .copied()
        .filter(|&technique| technique != Technique::Hypothesis && !technique.is_nested())
        .filter(|technique| !technique.is_for_variants())
}

fn dataset(name: &str) -> Vec<Puzzle> {
    let text = std::fs::read_to_string(format!(
        "{}/../../datasets/{name}.txt",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap();
    text.lines().filter(|line| !line.starts_with('#')).map(|line| line.parse().unwrap()).collect()
}

#[track_caller]
fn assert_sound(step: &Step, solution: &[u8]) {
    assert!(step.placements.iter().all(|placed| solution[placed.cell] == placed.digit), "{}", step);
    assert!(
        step.eliminations.iter().all(|removed| solution[removed.cell] != removed.digit),
        "{}",
        step
    );
    assert!(
        !step.pattern.is_empty() && !sudoku_language::Language::ENGLISH.say(&step.focus).is_empty()
    );
}

/// Walks to the solution, and checks all the steps on offer wherever the singles are stuck.
fn assert_every_step_sound(puzzle: &Puzzle) {
    let solution = Deduction.solve(puzzle, &Limits::default()).solution.unwrap();
    let (mut study, mut surveys) = (study(puzzle), 0..3);
    while let Some(step) = study.next_step().unwrap() {
        assert_sound(&step, &solution);
        if step.technique.level() > Level::Easy && surveys.next().is_some() {
            let deduced = study.all_steps().unwrap().into_iter();
            deduced.for_each(|step| assert_sound(&step, &solution));
        }
        study.apply(&step);
    }
    assert_eq!(study.values(), &*solution);
}

#[test]
fn each_technique_fires_in_its_position() {
    for technique in deductions() {
        let (rating, result, _, puzzle) = position(technique);
        let step =
            first_step(&puzzle, technique).unwrap_or_else(|| panic!("{technique} did not fire"));
        assert!(
            step.to_string().ends_with(result) && step.rating.unwrap().to_string() == rating,
            "{technique}: {step:?}"
        );
        assert_every_step_sound(&puzzle);
    }
}

#[test]
fn no_technique_fires_on_a_near_miss_or_on_an_open_grid() {
    let open: Puzzle = format!("1...2...3{}", ".".repeat(72)).parse().unwrap();
    for technique in deductions() {
        assert_eq!(first_step(&open, technique), None);
        let (_, _, spoiler, puzzle) = position(technique);
        let &[b'r', row, b'c', column, b'=', digit] = spoiler.as_bytes() else { continue };
        let (cell, mut clues) =
            (usize::from(9 * (row - b'1') + column - b'1'), puzzle.clues().clone());
        let mut marks = Vec::from_iter((0..81).map(|cell| puzzle.allowed(cell)));
        marks[cell] = if clues[cell] == 0 {
            marks[cell] | Digits::only(digit - b'0')
        } else {
            Digits::up_to(9)
        };
        clues[cell] = 0;
        assert_eq!(
            first_step(&puzzle.with_clues(clues).unwrap().with_marks(marks).unwrap(), technique),
            None
        );
    }
}

#[test]
fn uniqueness_is_not_assumed_unless_proved() {
    for technique in [
        Technique::UniqueRectangle,
        Technique::UniqueLoop,
        Technique::HiddenRectangle,
        Technique::Bug,
    ] {
        let puzzle = position(technique).3;
        let unproved = Deduction.solve(&puzzle, &Limits::default().with_solutions(1));
        assert_eq!(
            Study::new(&puzzle, &unproved).unwrap().only(&[technique]).all_steps(),
            Ok(Vec::new())
        );
    }
}

#[test]
fn past_the_last_technique_there_is_a_hypothesis_and_no_number() {
    let study = study(&dataset("top95")[0]).only(&[Technique::FullHouse]);
    let (step, difficulty) = (study.next_step().unwrap().unwrap(), study.rate().unwrap());
    assert_eq!((step.technique, step.rating), (Technique::Hypothesis, None));
    assert_eq!(
        (difficulty.technique, difficulty.rating, study.level()),
        (Some(Technique::Hypothesis), None, Ok(Level::Diabolical))
    );
}

#[test]
fn a_puzzle_that_one_step_opens_is_medium_whatever_else_could_be_done() {
    let puzzle =
        "....469...6.7...53.7.3......812....5....9....4....819......5.8.12...3.4...546....";
    let study = study(&puzzle.parse().unwrap());
    assert_eq!(study.level(), Ok(Level::Medium));
    assert_eq!(study.steps().unwrap().iter().filter(|step| step.placements.is_empty()).count(), 1);
}

#[test]
fn a_study_honours_its_time_limit() {
    let limits = Limits::default().with_timeout(Some(Duration::ZERO));
    assert_eq!(study(&dataset("top95")[0]).with_limits(&limits).rate(), Err(End::TimedOut));
}

fn other_shapes() -> Vec<Shape> {
    let jigsaw =
        Shape::jigsaw(&Vec::from_iter("AAABCCCAABBBCCAABBBCCDDDDDDDEFFFFFGEEEFGGGEEEFGGG".chars()));
    let twin = Shape::overlapping(2, 3, &[(0, 0), (2, 3)]);
    vec![
        Shape::boxed(2, 4).unwrap(),
        Shape::classic().with_diagonals(),
        jigsaw.unwrap(),
        twin.unwrap(),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_step_contradicts_the_solution(
        puzzle in prop::sample::select(dataset("hard1000")),
        seed: u64,
    ) {
        assert_every_step_sound(&shuffle(&puzzle, seed));
    }

    #[test]
    fn no_step_contradicts_the_solution_in_other_shapes(
        shape in prop::sample::select(other_shapes()),
        order in Just(Vec::from_iter(0..81usize)).prop_shuffle(),
    ) {
        let empty = Puzzle::new(&shape, vec![0; shape.cell_count()].as_slice()).unwrap();
        let mut puzzle = empty
            .with_clues(Deduction.solve(&empty, &Limits::default()).solution.unwrap())
            .unwrap();
        for cell in order.into_iter().filter(|&cell| cell < shape.cell_count()) {
            let mut clues = puzzle.clues().clone();
            clues[cell] = 0;
            let fewer = puzzle.with_clues(clues).unwrap();
            puzzle = if Deduction.solve(&fewer, &Limits::default()).is_unique() {
                fewer
            } else {
                puzzle
            };
        }
        assert_every_step_sound(&puzzle);
    }
}

#[test]
fn a_forcing_chain_names_the_patterns_that_it_uses() {
    let technique = Technique::DynamicForcingChainPlus;
    assert!(first_step(&position(technique).3, technique).unwrap().to_string().contains(" now "));
}

/// Lists a branch's claims as they are read, and checks that none needs a later one.
fn read(branch: &Branch, said: &mut Vec<Claim>) {
    assert!(branch.inference.from.iter().all(|claim| said.contains(claim)));
    assert!(!said.contains(&branch.inference.claim));
    said.push(branch.inference.claim);
    branch.next.iter().for_each(|next| read(next, said));
}

#[test]
fn a_forcing_chain_says_each_claim_once_and_after_its_premises() {
    let technique = Technique::DynamicForcingChain;
    let steps = study(&position(technique).3).only(&[technique]).all_steps().unwrap();
    assert!(steps.len() > 20);
    for step in steps {
        let Argument::Forcing { cases, branches, .. } = &step.argument else { panic!("{step}") };
        for branch in branches {
            let mut said = Vec::new();
            read(branch, &mut said);
            if let Cases::Contradiction { outcome, .. } = *cases {
                assert!(
                    said.contains(&outcome)
                        && said.contains(&Claim { holds: !outcome.holds, ..outcome })
                );
            }
        }
    }
}

#[test]
fn a_chain_removes_all_that_its_argument_can() {
    for technique in [Technique::XyChain, Technique::RegionForcingChain] {
        let all = |other| study(&position(other).3).only(&[technique]).all_steps().unwrap();
        assert!(deductions().flat_map(all).any(|step| step.eliminations.len() > 1), "{technique}");
    }
}

#[test]
fn a_single_accounts_for_every_alternative() {
    let (mut study, mut losses) = (study(&dataset("hard1000")[0]), 0);
    while let Some(step) = study.next_step().unwrap() {
        let at = |cell: Coordinates| 9 * cell.row + cell.column;
        assert!(
            step.argument
                .blockers()
                .iter()
                .all(|clue| study.values()[at(clue.cell)] == clue.digit.digit())
        );
        let sees = |a, b| Shape::classic().peers(at(a)).contains(&at(b));
        match &step.argument {
            Argument::HiddenSingle { house, blockers, lost, .. } => {
                let house =
                    Shape::classic().houses().iter().find(|each| each.name() == *house).unwrap();
                let blanks =
                    house.cells().iter().filter(|&&cell| study.values()[cell] == 0).count();
                assert!(
                    blockers
                        .iter()
                        .all(|(clue, cells)| cells.iter().all(|&cell| sees(*clue, cell)))
                );
                assert_eq!(
                    blockers.iter().map(|(_, cells)| cells.len()).sum::<usize>() + lost.len(),
                    blanks - 1
                );
                losses += lost.len();
            }
            Argument::NakedSingle { cell, blockers, lost, .. } => {
                assert!(blockers.iter().all(|clue| sees(*cell, clue.cell)));
                assert_eq!(blockers.len() + lost.len(), 8);
            }
            _ => {}
        }
        study.apply(&step);
    }
    assert!(losses > 0);
}

#[test]
fn digits_that_fill_an_intersection_clear_its_cells() {
    // In box 1, only row 1 is left for 1, 2 and 3.
    let puzzle: Puzzle = format!(".........456......78.123...{}", ".".repeat(54)).parse().unwrap();
    let step = first_step(&puzzle, Technique::Pointing).unwrap();
    assert!(
        step.to_string()
            .contains("r1c1, r1c2 and r1c3 must take the 1, 2 and 3 of box 1. That fills them"),
        "{step}"
    );
    assert!(
        step.to_string().ends_with("9 from r1c1, r1c2 and r1c3.")
            && step.to_string().contains("Remove 1, 2 and 3 from r1c7, r1c8 and r1c9")
    );
}

/// Plays a trial out by the rules alone, and returns how deep it goes.
fn play(trial: &Trial, position: &Puzzle) -> usize {
    let at = |cell: Coordinates| 9 * cell.row + cell.column;
    let mut position = position.clone();
    let places = |position: &Puzzle, house: &House, digit| {
        let may_hold = |&&cell: &&usize| match position.clues()[cell] {
            0 => position.candidates(cell).contains(digit),
            clue => clue == digit,
        };
        house.cells().iter().filter(may_hold).count()
    };
    for claim in [&trial.assumption].into_iter().chain(&trial.singles) {
        let (cell, digit, houses) =
            (at(claim.cell), claim.digit.digit(), Shape::classic().houses());
        let is_hidden = Shape::classic()
            .houses_of(cell)
            .iter()
            .any(|&house| places(&position, &houses[house], digit) == 1);
        assert!(position.candidates(cell).contains(digit));
        assert!(*claim == trial.assumption || is_hidden || position.candidates(cell).len() == 1);
        let mut clues = position.clues().clone();
        clues[cell] = digit;
        position = position.with_clues(clues).unwrap();
    }
    match &trial.ending {
        Ending::NoDigit(cell) => assert!(position.candidates(at(*cell)).is_empty()),
        Ending::NoPlace { house, digit } => {
            let house =
                Shape::classic().houses().iter().find(|each| each.name() == *house).unwrap();
            assert_eq!(places(&position, house, digit.digit()), 0);
        }
        Ending::Split { cell, trials } => {
            assert_eq!(trials.len(), position.candidates(at(*cell)).len());
            return 1 + trials.iter().map(|inner| play(inner, &position)).max().unwrap();
        }
        other => panic!("{other:?}"),
    }
    1
}

#[test]
fn a_hypothesis_shows_every_other_digit_to_fail() {
    let depths = dataset("top95").into_iter().take(30).flat_map(|puzzle| {
        let mut study = study(&puzzle).only(&[Technique::HiddenSingle, Technique::NakedSingle]);
        let steps =
            std::iter::from_fn(|| study.next_step().unwrap().inspect(|step| study.apply(step)));
        let (mut clues, mut depths) = (puzzle.clues().clone(), Vec::new());
        for step in steps {
            if let Argument::Hypothesis { options, trials, .. } = &step.argument {
                assert_eq!((trials.len() + 1, step.eliminations.len()), (options.len(), 0));
                depths.extend(
                    trials
                        .iter()
                        .map(|trial| play(trial, &puzzle.with_clues(clues.clone()).unwrap())),
                );
            }
            clues[step.placements[0].cell] = step.placements[0].digit;
        }
        depths
    });
    assert!(depths.max() > Some(1));
}

#[test]
fn among_several_solutions_a_hypothesis_is_called_a_guess() {
    let step = study(&".".repeat(16).parse().unwrap()).next_step().unwrap().unwrap();
    assert!(
        step.to_string().contains("leads to another solution")
            && step.to_string().contains("a guess")
    );
}

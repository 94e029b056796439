//! Ratings from 9.0 up, held against Sudoku Explainer's published ones.

use std::sync::{Arc, Mutex};

use sudoku_core::{Cancel, End, Limits, Puzzle, Solver};
use sudoku_deduction::Deduction;
use sudoku_logic::{Candidate, NestedSearch, Study, Technique};

/// Arto Inkala's puzzle of 2012, which Explainer rates 10.7.
const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn study(line: &str) -> Study {
    let puzzle: Puzzle = line.parse().unwrap();
    Study::new(&puzzle, &Deduction.solve(&puzzle, &Limits::default())).unwrap()
}

#[test]
fn a_famous_puzzle_gets_its_published_rating_on_any_number_of_threads() {
    assert_eq!(study(INKALA).rate().unwrap().rating, None);
    let on_two_threads = NestedSearch::new(|mut jobs| {
        let later = jobs.split_off(jobs.len() / 2);
        std::thread::scope(|scope| {
            scope.spawn(|| later.into_iter().rev().for_each(|job| job()));
            jobs.into_iter().for_each(|job| job());
        });
    });
    let [alone, shared] = [NestedSearch::default(), on_two_threads]
        .map(|nesting| study(INKALA).with_nesting(nesting).rate().unwrap());
    assert_eq!(alone, shared);
    assert_eq!(alone.rating.unwrap().to_string(), "10.7");
    assert!(alone.technique.unwrap().is_nested());
}

/// Taking every step up to the rating so far at once would give 9.1.
#[test]
fn the_longest_chains_are_taken_one_at_a_time() {
    let puzzle =
        "7....1........847..93..5.61.......2...4.1.3....9..3..53.......6.6.5.......28....9";
    assert_eq!(study(puzzle).rate().unwrap().rating.unwrap().to_string(), "9.2");
}

#[test]
fn ep_and_ed_stop_at_the_first_placement_and_the_first_step() {
    let (quick, nesting) = (study(INKALA), study(INKALA).with_nesting(NestedSearch::default()));
    let [quick, nesting] = [quick, nesting].map(|study| study.rate().unwrap());
    assert_eq!((quick.ep, quick.ed), (None, nesting.ed));
    assert!(nesting.ed < nesting.ep && nesting.ep == nesting.rating);
}

#[test]
fn a_deep_rating_shows_its_progress_and_can_be_cancelled() {
    let (cancel, seen) = (Cancel::default(), Arc::new(Mutex::new(Vec::new())));
    let limits = Limits::default().with_cancel(cancel.clone());
    let log = seen.clone();
    let nesting = NestedSearch::default().with_progress(move |blanks| {
        log.lock().unwrap().push(blanks);
        cancel.cancel();
    });
    assert_eq!(
        study(INKALA).with_limits(&limits).with_nesting(nesting).rate(),
        Err(End::Cancelled)
    );
    assert_eq!(*seen.lock().unwrap(), [60]);
}

#[test]
fn a_deep_study_explains_with_sound_nested_chains_and_no_hypothesis() {
    let solution = Deduction.solve(&INKALA.parse().unwrap(), &Limits::default()).solution.unwrap();
    let (mut study, mut nested) = (study(INKALA).with_nesting(NestedSearch::default()), 0);
    while let Some(step) = study.next_step().unwrap() {
        let holds = |each: &Candidate| solution[each.cell] == each.digit;
        assert!(
            step.placements.iter().all(holds) && !step.eliminations.iter().any(holds),
            "{step}"
        );
        assert_ne!(step.technique, Technique::Hypothesis);
        assert_eq!(step.technique.is_nested(), step.to_string().contains("by this chain: ["));
        nested += usize::from(step.technique.is_nested());
        study.apply(&step);
    }
    assert!(nested > 0 && study.values() == &*solution);
}

//! Real steps, in every language.

use sudoku_core::{Limits, Puzzle, Solver};
use sudoku_deduction::Deduction;
use sudoku_language::Language;
use sudoku_logic::{Step, Study, Technique};

/// Every step on offer where each technique is at home, and a hypothesis.
fn steps() -> Vec<Step> {
    let mut steps = Vec::new();
    for line in include_str!("positions.txt").lines().filter(|line| !line.starts_with('#')) {
        let puzzle: Puzzle = line.rsplit(" | ").next().unwrap().parse().unwrap();
        let study = Study::new(&puzzle, &Deduction.solve(&puzzle, &Limits::default())).unwrap();
        steps.extend(study.all_steps().unwrap().into_iter().step_by(3));
        steps.extend(study.only(&[Technique::FullHouse]).next_step().unwrap());
    }
    steps
}

#[test]
fn every_language_fills_in_every_message() {
    for step in steps() {
        let english = step.to_string();
        for language in Language::all() {
            let text = language.say(&step);
            assert_eq!(text == english, language == Language::ENGLISH, "{text}");
            assert!(!text.contains('$') && !text.contains("  "), "{text}");
        }
    }
}

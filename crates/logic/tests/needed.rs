//! An explanation has the steps that are needed, each of which holds where it stands.

use sudoku_core::{Limits, Puzzle, Solver};
use sudoku_deduction::Deduction;
use sudoku_logic::{Level, Step, Study, Technique};

fn studies(dataset: &str, count: usize) -> Vec<Study> {
    let path = format!("{}/../../datasets/{dataset}.txt", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let study = |line: &str| {
        let puzzle: Puzzle = line.parse().unwrap();
        Study::new(&puzzle, &Deduction.solve(&puzzle, &Limits::default())).unwrap()
    };
    text.lines().filter(|line| !line.starts_with('#')).take(count).map(study).collect()
}

fn beyond_singles(steps: &[Step]) -> impl Iterator<Item = &Step> {
    steps.iter().filter(|step| step.technique.level() > Level::Easy)
}

/// Whether the study can find the step's result for itself. With fewer candidates gone, an argument may
/// remove more, or go by another name.
fn holds(study: &Study, step: &Step) -> bool {
    let kin = Vec::from_iter(
        Technique::ALL
            .iter()
            .copied()
            .filter(|other| other.level() <= step.technique.level().min(Level::Expert)),
    );
    let found = study.clone().only(&[&kin[..], &[step.technique]].concat()).all_steps().unwrap();
    step.placements.iter().all(|each| found.iter().any(|other| other.placements.contains(each)))
        && step
            .eliminations
            .iter()
            .all(|each| found.iter().any(|other| other.eliminations.contains(each)))
}

#[test]
fn every_step_holds_without_those_that_were_left_out() {
    let (mut kept, mut all) = (0, 0);
    for start in studies("minimal1000", 200) {
        let (steps, mut study) = (start.steps().unwrap(), start.clone());
        for step in &steps {
            assert!(
                step.technique.level() == Level::Easy
                    || step.technique.rating() >= Technique::DynamicForcingChain.rating()
                    || holds(&study, step),
                "{step}"
            );
            study.apply(step);
        }
        assert!(!study.values().contains(&0));
        let mut study = start.clone();
        let greedy =
            std::iter::from_fn(|| study.next_step().unwrap().inspect(|step| study.apply(step)));
        (kept, all) = (
            kept + beyond_singles(&steps).count(),
            all + beyond_singles(&Vec::from_iter(greedy)).count(),
        );
    }
    assert!(3 * kept < 2 * all, "{kept} of {all}");
}

#[test]
fn the_level_can_be_read_off_the_steps() {
    let mut seen = Vec::new();
    for study in studies("minimal1000", 300) {
        let steps = study.steps().unwrap();
        let several = (beyond_singles(&steps).count() > 1).then_some(Level::Hard);
        let expected =
            steps.iter().map(|step| step.technique.level()).chain(several).max().unwrap();
        assert_eq!(study.level(), Ok(expected));
        seen.push(expected);
    }
    assert!(Level::ALL.iter().all(|level| seen.contains(level)));
}

#[test]
fn the_steps_to_a_digit_end_with_the_first() {
    for mut study in studies("top95", 20) {
        while let Some(single) =
            study.next_step().unwrap().filter(|step| step.technique.level() == Level::Easy)
        {
            assert_eq!(study.steps_to_a_digit().unwrap(), std::slice::from_ref(&single));
            study.apply(&single);
        }
        let steps = study.steps_to_a_digit().unwrap();
        assert_eq!(
            steps.iter().position(|step| !step.placements.is_empty()),
            Some(steps.len() - 1)
        );
    }
}

//! The steps of variants.

use sudoku_core::{Limits, Puzzle, Solver};
use sudoku_language::Language;
use sudoku_logic::{Level, Step, Study, Technique};
use sudoku_rules::Rules;

const KILLER: &str =
    "................ cage=3:r1c1+r1c2 cage=6:r2c1+r3c1 cage=7:r1c3+r1c4 cage=5:r2c2+r2c3";

fn study(text: &str) -> (Study, Vec<u8>) {
    let puzzle: Puzzle = text.parse().unwrap();
    let outcome = Rules.solve(&puzzle, &Limits::default());
    (Study::new(&puzzle, &outcome).unwrap(), outcome.solution.unwrap().to_vec())
}

fn said(text: &str, technique: Technique) -> Vec<String> {
    study(text).0.only(&[technique]).all_steps().unwrap().iter().map(Step::to_string).collect()
}

#[test]
fn a_step_names_its_rule() {
    let thermo = said("................ thermo=r1c1-r1c3", Technique::Rule);
    assert_eq!(
        thermo,
        ["Thermometer: the digits rise from the bulb. Look at r1c1, r1c2 and r1c3. \
          Remove 1 from r1c2 and r1c3; 2 from r1c3; 3 from r1c1; 4 from r1c1 and r1c2."]
    );
    let knight = said("1............... antiknight", Technique::Rule);
    assert!(
        knight[0].starts_with("Anti-knight") && knight[0].ends_with("Remove 1 from r2c3 and r3c2.")
    );
    assert_eq!(knight.len(), 1);
}

#[test]
fn a_killer_gets_combinations_and_the_rule_of_45() {
    let has = |technique, words: &str| {
        let steps = said(KILLER, technique);
        assert!(steps.iter().any(|step| step.contains(words)), "{steps:#?}");
    };
    has(Technique::CageCombination, "sums to 3, with no digit twice");
    has(Technique::CageCombination, "can only be {1,2}");
    has(
        Technique::RuleOf45,
        "box 1 sum to 10, and the known sums there come to 3. So r2c1 + r2c2 = 7.",
    );
}

/// Whether a technique has a step with these words, in a 9x9 with no clues.
fn says(rules: &str, technique: Technique, words: &str) {
    let steps = said(&format!("{} {rules}", ".".repeat(81)), technique);
    assert!(steps.iter().any(|step| step.contains(words)), "{steps:#?}");
}

#[test]
fn a_step_gives_the_facts_that_it_rests_on() {
    says(
        "arrow=r1c1-r1c4",
        Technique::Rule,
        "r1c2 + r1c3 + r1c4 (from 6 to 24) must equal r1c1 (from 1 to 9)",
    );
    let thermo = said("..3............. thermo=r1c1-r1c3", Technique::Rule);
    assert!(thermo[0].contains("Here r1c3 is 3."), "{thermo:?}");
}

#[test]
fn one_rule_can_require_a_digit_or_fail_with_one() {
    let whisper = "whisper=r1c1-r1c3";
    says(
        whisper,
        Technique::RuleCase,
        "Suppose that r1c2=6. That gives r1c1=1 and r1c3=1, but r1c1 and r1c3 see each other.",
    );
    let dot = said("..4............. difference=r1c1+r1c2", Technique::RequiredDigit);
    assert!(dot[0].contains("So 2 is in r1c1 or r1c2"), "{dot:?}");
}

#[test]
fn sums_of_any_rules_are_combined_with_those_of_houses() {
    let rules = "arrow=r1c1-r1c3 cage=13:r1c4+r1c5+r1c6 cage=18:r1c7+r1c8+r1c9";
    says(rules, Technique::CombinedSums, "That leaves 2×r1c1 = 14.");
}

#[test]
fn a_chain_takes_links_from_the_rules_and_names_them() {
    // The 5 of row 1 is in r1c1 or r1c2, and so neither is a 4.
    let rules = "nonconsecutive regex=[1-46-9]*:r1c3+r1c4+r1c5+r1c6+r1c7+r1c8+r1c9";
    let (mut study, _) = study(&format!("{} {rules}", ".".repeat(81)));
    while let Some(step) = study.clone().only(&[Technique::Rule]).all_steps().unwrap().pop() {
        study.apply(&step);
    }
    let steps = study.only(&[Technique::RuleChain]).all_steps().unwrap();
    let texts = Vec::from_iter(steps.iter().map(Step::to_string));
    assert!(texts.iter().all(|text| text.contains("(by rule 1)") && text.contains("Rule 1. ")));
    assert!(texts.iter().any(|text| text.contains("Remove 4 from r1c1")), "{texts:#?}");
}

#[test]
fn every_step_is_sound_and_they_reach_the_end() {
    let empty = ".".repeat(36);
    let miracle = format!(
        "{}1{}2{} antiknight antiking nonconsecutive",
        ".".repeat(38),
        ".".repeat(12),
        ".".repeat(29)
    );
    for text in [
        KILLER.to_owned(),
        miracle,
        format!(
            "{empty} arrow=r1c1-r3c3 renban=r6c1-r6c4 whisper=r2c4-r5c4 sandwich=9:r1c6-r6c6 x=r4c1+r4c2"
        ),
    ] {
        let (mut study, solution) = study(&text);
        for step in study.steps().unwrap() {
            let is_true = |each: &sudoku_logic::Candidate| solution[each.cell] == each.digit;
            assert!(step.placements.iter().all(is_true) && !step.eliminations.iter().any(is_true));
            assert_ne!(step.technique, Technique::UniqueRectangle);
            assert!(Language::all().all(|language| !language.say(&step).contains('$')));
            study.apply(&step);
        }
        assert_eq!(study.values(), solution);
    }
}

#[test]
fn a_variant_has_a_level_and_no_rating() {
    let text = "1.6.9.23.5.3...41.94.37..5..35..78966..8..1..4...6.........59.....93.58435.4.27.1 even=r1c2";
    let difficulty = study(text).0.rate().unwrap();
    assert_eq!((difficulty.level, difficulty.rating), (Level::Easy, None));
}

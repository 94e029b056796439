//! A variant's rules in words.

use std::sync::LazyLock;

use sudoku_core::{Rule, RuleDetails, RuleKind};

use crate::phrase;
use crate::phrase::Phrase;

/// The sentence that names a rule, and says how it is drawn and what it means, in a grid of this side.
pub fn rule_sentence(rule: &Rule, size: usize) -> Phrase {
    static IDS: LazyLock<Vec<String>> = LazyLock::new(|| {
        RuleKind::ALL.iter().map(|kind| format!("variant-{kind}").replace('+', "-plus")).collect()
    });
    phrase!(IDS[rule.kind as usize].as_str(), size, value = rule.value(size).map_or(0, usize::from))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    #[test]
    fn every_kind_has_a_sentence() {
        for &kind in RuleKind::ALL {
            let sentence = Language::ENGLISH.say(&rule_sentence(&Rule::everywhere(kind), 9));
            assert!(sentence.ends_with('.') && !sentence.contains('{'), "{sentence}");
        }
    }
}

//! A variant's rules in words.

use std::sync::LazyLock;

use sudoku_core::{Rule, RuleDetails, RuleKind};

use crate::language::Language;
use crate::phrase;
use crate::phrase::Phrase;

/// The sentence that names a rule, and says how it is drawn and what it means, in a grid of this side.
pub fn rule_sentence(rule: &Rule, size: usize) -> Phrase {
    static IDS: LazyLock<Vec<String>> = LazyLock::new(|| {
        RuleKind::ALL.iter().map(|kind| format!("variant-{kind}").replace('+', "-plus")).collect()
    });
    phrase!(IDS[rule.kind as usize].as_str(), size, value = rule.value(size).map_or(0, usize::from))
}

/// The name with which its sentence begins.
pub fn rule_name(kind: RuleKind, language: Language) -> String {
    let sentence = language.say(&rule_sentence(&Rule::everywhere(kind), 9));
    let name = sentence.split(':').next().unwrap_or_default().trim_end();
    match kind {
        RuleKind::RisingDiagonal => format!("{name} /"),
        RuleKind::FallingDiagonal => format!("{name} \\"),
        _ => name.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_has_a_short_name_of_its_own() {
        for language in Language::all() {
            let kinds = RuleKind::ALL.iter().filter(|&&kind| kind != RuleKind::Unread);
            let mut names = std::collections::HashSet::new();
            for name in kinds.map(|&kind| rule_name(kind, language)) {
                assert!(name.chars().count() < 40 && names.insert(name.clone()), "{name}");
            }
        }
    }

    #[test]
    fn every_kind_has_a_sentence() {
        for &kind in RuleKind::ALL {
            let sentence = Language::ENGLISH.say(&rule_sentence(&Rule::everywhere(kind), 9));
            assert!(sentence.ends_with('.') && !sentence.contains('{'), "{sentence}");
        }
    }
}

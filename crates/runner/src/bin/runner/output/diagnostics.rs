//! `FILE:LINE: cause` on standard error, without burying the screen.

use std::collections::HashMap;

use super::terminal::{harmless, say};
use super::units;

const MOST_OF_A_KIND: u64 = 20;
const MOST_IN_ALL: u64 = 200;

#[derive(Default)]
pub struct Diagnostics {
    shown_by_kind: HashMap<String, u64>,
    shown: u64,
    withheld: u64,
}

impl Diagnostics {
    pub fn show(&mut self, place: &str, cause: &str) {
        if self.shown < MOST_IN_ALL {
            // Two causes are of a kind if their first words are the same, numbers and quotations
            // aside.
            let words = cause.split('`').step_by(2).flat_map(str::split_whitespace);
            let kind = words.filter(|word| !word.contains(char::is_numeric)).take(2).collect();
            let count = self.shown_by_kind.entry(kind).or_default();
            if *count < MOST_OF_A_KIND {
                *count += 1;
                self.shown += 1;
                return say!("{}", harmless(&format!("{place}: {cause}")));
            }
        }
        self.withheld += 1;
    }

    pub fn finish(&self) {
        if self.withheld > 0 {
            say!(
                "… and {} more like these; --format csv or jsonl has each puzzle's error",
                units::count(self.withheld)
            );
        }
    }
}

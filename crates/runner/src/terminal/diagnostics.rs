//! `FILE:LINE: cause` on standard error, without burying the screen.

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};

use sudoku_core::read::{Cause, ReadError};
use sudoku_report::{Place, units};
use sudoku_tasks::Fault;

use super::{say, say_escaped};
use crate::advice;

const MOST_OF_A_KIND: u64 = 20;
const MOST_IN_ALL: u64 = 200;

/// Two diagnostics are of a kind if they differ in nothing but their data.
type Kind = (Option<Discriminant<Fault>>, Option<Discriminant<Cause>>);

#[derive(Default)]
pub struct Diagnostics {
    shown_by_kind: HashMap<Kind, u64>,
    shown: u64,
    withheld: u64,
}

impl Diagnostics {
    pub fn faults(&mut self, place: &Place, faults: &[Fault]) {
        self.remark(place, faults.first(), || advice::on_faults(faults));
    }

    pub fn warning(&mut self, place: &Place, warning: &ReadError) {
        let kind = (None, Some(discriminant(warning.cause())));
        self.show(place, kind, || format!("warning: {}", advice::on_cause(warning.cause())));
    }

    /// Shows the caller's own words for a fault.
    pub fn remark(&mut self, place: &Place, fault: Option<&Fault>, words: impl FnOnce() -> String) {
        let cause = match fault {
            Some(Fault::Unreadable(error)) => Some(discriminant(error.cause())),
            _ => None,
        };
        self.show(place, (fault.map(discriminant), cause), words);
    }

    fn show(&mut self, place: &Place, kind: Kind, words: impl FnOnce() -> String) {
        let count = self.shown_by_kind.entry(kind).or_default();
        if self.shown < MOST_IN_ALL && *count < MOST_OF_A_KIND {
            *count += 1;
            self.shown += 1;
            say_escaped(format!("{place}: {}", words()));
        } else {
            self.withheld += 1;
        }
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

//! What a baseline shows of each entry.

use std::fmt;

use serde::Serialize;

/// How an entry has changed since a baseline. It displays as a sentence.
#[derive(Debug, Serialize)]
pub struct Change {
    pub entry: String,
    /// How much longer a puzzle takes, not counting the wait for a core; `None` if the entry does not finish any more.
    pub slowdown_percent: Option<f64>,
    /// Whether other programs have held up either run.
    pub contended: bool,
    pub within_noise: bool,
    pub regression: bool,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noise = if self.within_noise { ", within the noise" } else { "" };
        let waiting = if self.contended { " apart from waiting for a core" } else { "" };
        match self.slowdown_percent {
            Some(percent) => write!(f, "{} takes {percent:+.1}% time{waiting}{noise}", self.entry),
            None => write!(f, "{} finished then, and does not now", self.entry),
        }
    }
}

/// An entry of the baseline or of this comparison that has no counterpart.
#[derive(Debug, Serialize)]
pub struct NotCompared {
    pub entry: String,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// A peer of the baseline has not run, which is a failure.
    Missing,
    /// Any other entry of the baseline has not run.
    LeftOut,
    New,
    Unfinished,
}

/// A line for each reason that is no failure, with its entries.
pub fn not_compared(entries: &[NotCompared]) -> Vec<String> {
    let reasons = [
        (Reason::LeftOut, "only in the baseline"),
        (Reason::New, "not in the baseline"),
        (Reason::Unfinished, "unfinished in the baseline"),
    ];
    let line = |(reason, words)| {
        let own = entries.iter().filter(|each| each.reason == reason);
        let names = Vec::from_iter(own.map(|each| each.entry.as_str())).join(", ");
        (!names.is_empty()).then(|| format!("not compared, as {words}: {names}"))
    };
    reasons.into_iter().filter_map(line).collect()
}

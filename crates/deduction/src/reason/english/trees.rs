//! The English for arguments that branch: indented lines, which also read well run together.

use std::fmt::{self, Display, Formatter};

use super::{and, joined, or};
use crate::reason::{Argument, Branch, Cases, Claim, Ending, Inference, InnerPattern, Line, Trial};

/// Of a longer run of singles, only the first few are named.
const MOST_SINGLES: usize = 8;
const FIRST_SINGLES: usize = 4;

impl Argument {
    /// The argument in English. Most have one line; one that branches has more, indented.
    pub fn lines(&self) -> Vec<Line> {
        let mut lines = Lines(Vec::new());
        lines.argument(0, self);
        lines.0
    }
}

struct Lines(Vec<Line>);

impl Lines {
    fn push(&mut self, depth: usize, text: String) {
        self.0.push(Line { depth, text });
    }

    fn argument(&mut self, depth: usize, argument: &Argument) {
        match argument {
            Argument::Forcing { cases, branches, also } => {
                self.push(depth, format!("{cases}:"));
                branches.iter().for_each(|branch| self.branch(depth + 1, None, branch));
                if !also.is_empty() {
                    self.push(
                        depth,
                        format!("The last step of each gives {} just as well.", and(also)),
                    );
                }
            }
            Argument::Hypothesis { cell, options, guess, trials } => {
                self.push(
                    depth,
                    format!("No technique leads on, so try out {cell}, which is {}.", or(options)),
                );
                trials.iter().for_each(|trial| self.trial(depth + 1, trial));
                let is_open =
                    |trial: &Trial| matches!(trial.ending, Ending::Solution | Ending::TooLong);
                self.push(
                    depth,
                    match trials.iter().any(is_open) {
                        true => {
                            format!("So this is a guess: a search finds a solution with {guess}.")
                        }
                        false => format!("That leaves {guess}."),
                    },
                );
            }
            _ => self.push(depth, argument.to_string()),
        }
    }

    fn trial(&mut self, depth: usize, Trial { assumption, singles, ending }: &Trial) {
        let singles = match singles.len() {
            0 => String::new(),
            1..=MOST_SINGLES => format!(" Singles give {}.", and(singles)),
            all => format!(
                " Singles give {} and {} more.",
                joined(&singles[..FIRST_SINGLES], ", "),
                all - FIRST_SINGLES
            ),
        };
        let end = match ending {
            Ending::NoDigit(cell) => format!("Then {cell} has no digit left, so go back."),
            Ending::NoPlace { house, digit } => {
                format!("Then {digit} has no place in {house}, so go back.")
            }
            Ending::Split { cell, trials } => {
                format!("Then {cell} is {}:", or(trials.iter().map(|trial| trial.assumption.digit)))
            }
            Ending::Solution => "That leads to another solution.".to_owned(),
            Ending::TooLong => "To follow that would take too many trials to show.".to_owned(),
        };
        self.push(depth, format!("Try {assumption}.{singles} {end}"));
        if let Ending::Split { cell, trials } = ending {
            trials.iter().for_each(|trial| self.trial(depth + 1, trial));
            self.push(depth, format!("Nothing fits in {cell}, so {assumption} fails too."));
        }
    }

    /// One line as far as the branch has no fork, and then the forks. Each begins with the claim `before` it.
    fn branch(&mut self, depth: usize, mut before: Option<Claim>, mut branch: &Branch) {
        let mut text = before.map(|claim| claim.to_string()).unwrap_or_default();
        loop {
            let inference = &branch.inference;
            text += &link(before, inference, &[inference.claim]);
            before = Some(inference.claim);
            match &branch.next[..] {
                [next] if inner_chain(inference).is_none() => branch = next,
                _ => break,
            }
        }
        self.finish(depth, text, &branch.inference);
        self.forks(depth + 1, branch);
    }

    /// Ends a line with its `last` inference, and adds any chain that this rests on.
    fn finish(&mut self, depth: usize, text: String, last: &Inference) {
        let Some(inner) = inner_chain(last) else { return self.push(depth, text + ".") };
        self.push(depth, text + ", by this chain:");
        let first = self.0.len();
        self.argument(depth + 2, inner);
        self.0[first].text.insert(0, '[');
        self.0.last_mut().into_iter().for_each(|last| last.text.push(']'));
    }

    /// The forks that have one reason share a line, if they end there or the reason takes some saying.
    fn forks(&mut self, depth: usize, branch: &Branch) {
        let (root, mut said) = (branch.inference.claim, Vec::new());
        let is_shared = |fork: &&Branch| fork.next.is_empty() || fork.inference.pattern.is_some();
        for Branch { inference, .. } in branch.next.iter().filter(is_shared) {
            let kin = branch.next.iter().filter(is_shared).map(|fork| &fork.inference);
            let kin = kin.filter(|other| {
                (&other.from, &other.pattern) == (&inference.from, &inference.pattern)
            });
            let claims = Vec::from_iter(kin.map(|other| other.claim));
            if claims.len() > 1 && !said.contains(&inference.claim) {
                self.finish(
                    depth,
                    format!("{root}{}", link(Some(root), inference, &claims)),
                    inference,
                );
                said.extend(claims);
            }
        }
        for fork in &branch.next {
            match said.contains(&fork.inference.claim) {
                true => self.forks(depth + 1, fork),
                false => self.branch(depth, Some(root), fork),
            }
        }
    }
}

fn inner_chain(inference: &Inference) -> Option<&Argument> {
    match &inference.pattern {
        Some(InnerPattern::Chain(inner)) => Some(inner),
        _ => None,
    }
}

/// An arrow to some `claims`, and whatever else they need than the one `before` them.
fn link(
    before: Option<Claim>,
    Inference { from, pattern, .. }: &Inference,
    claims: &[Claim],
) -> String {
    let others = Vec::from_iter(from.iter().filter(|&&other| Some(other) != before));
    let with = (!others.is_empty()).then(|| format!("with {}", and(others)));
    let notes = Vec::from_iter(with.into_iter().chain(pattern.as_ref().and_then(pattern_note)));
    let arrow = if before.is_some() { " → " } else { "" };
    match notes.is_empty() {
        true => format!("{arrow}{}", and(claims)),
        false => format!("{arrow}{} ({})", and(claims), notes.join(", ")),
    }
}

fn pattern_note(pattern: &InnerPattern) -> Option<String> {
    Some(match pattern {
        InnerPattern::Intersection { digit, house, other } => {
            format!("the {digit} of {house} now lies in {other}")
        }
        InnerPattern::HiddenPair { digits, house } => {
            format!("{} are now a hidden pair in {house}", and(digits))
        }
        InnerPattern::NakedPair { cells, digits, .. } => {
            format!("{} are now a naked pair of {}", and(cells), and(digits))
        }
        InnerPattern::XWing { digit, lines } => {
            format!("{digit} now forms an X-wing in {}", and(lines))
        }
        InnerPattern::Chain(_) => return None,
    })
}

impl Display for Cases {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Contradiction { assumption, outcome } => {
                write!(
                    f,
                    "Assuming {assumption} leads to both {outcome} and {}",
                    Claim { holds: !outcome.holds, ..*outcome }
                )
            }
            Self::BothWays { assumption, outcome } => {
                write!(f, "Whether or not {assumption}, it follows that {outcome}")
            }
            Self::Cell { cell, outcome } => {
                write!(f, "Whichever digit {cell} holds, it follows that {outcome}")
            }
            Self::House { house, digit, outcome } => {
                write!(f, "Wherever {digit} goes in {house}, it follows that {outcome}")
            }
        }
    }
}

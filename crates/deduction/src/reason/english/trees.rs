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
            let Inference { claim, pattern, .. } = &branch.inference;
            text += &link(before, &branch.inference);
            before = Some(*claim);
            if let Some(InnerPattern::Chain(inner)) = pattern {
                self.push(depth, text + ", by this chain:");
                return self.nest(depth, inner, branch);
            }
            let [next] = &branch.next[..] else { break };
            branch = next;
        }
        self.push(depth, text + ".");
        self.forks(depth, branch);
    }

    fn nest(&mut self, depth: usize, inner: &Argument, branch: &Branch) {
        let first = self.0.len();
        self.argument(depth + 2, inner);
        self.0[first].text.insert(0, '[');
        self.0.last_mut().into_iter().for_each(|last| last.text.push(']'));
        self.forks(depth, branch);
    }

    fn forks(&mut self, depth: usize, branch: &Branch) {
        let is_twig = |fork: &&Branch| {
            fork.next.is_empty()
                && fork.inference.from.len() == 1
                && fork.inference.pattern.is_none()
        };
        let (twigs, limbs): (Vec<_>, Vec<_>) = branch.next.iter().partition(is_twig);
        let (root, depth) = (branch.inference.claim, depth + usize::from(limbs.len() > 1));
        if !twigs.is_empty() {
            self.push(
                depth,
                format!("{root} → {}.", and(twigs.iter().map(|twig| twig.inference.claim))),
            );
        }
        limbs.into_iter().for_each(|limb| self.branch(depth, Some(root), limb));
    }
}

/// An arrow to a claim, and whatever else it needs than the one `before` it.
fn link(before: Option<Claim>, Inference { from, claim, pattern }: &Inference) -> String {
    let others = Vec::from_iter(from.iter().filter(|&&other| Some(other) != before));
    let with = (!others.is_empty()).then(|| format!("with {}", and(others)));
    let notes = Vec::from_iter(with.into_iter().chain(pattern.as_ref().and_then(pattern_note)));
    let arrow = if before.is_some() { " → " } else { "" };
    match notes.is_empty() {
        true => format!("{arrow}{claim}"),
        false => format!("{arrow}{claim} ({})", notes.join(", ")),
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

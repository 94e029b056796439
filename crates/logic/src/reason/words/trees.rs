//! Arguments that branch, as indented lines that also read well run together.

use sudoku_language::phrase;
use sudoku_language::phrase::{Phrase, ToPhrase, and, joined, or};

use super::arguments::sentences;
use super::run;
use crate::reason::{Argument, Branch, Cases, Claim, Ending, Inference, InnerPattern, Line, Trial};

/// Of a longer run of singles, only the first few are named.
const MOST_SINGLES: usize = 8;
const FIRST_SINGLES: usize = 4;

impl Argument {
    /// Most arguments have one line; one that branches has more.
    pub(crate) fn lines(&self) -> Vec<Line> {
        let mut lines = Lines(Vec::new());
        lines.argument(0, self);
        lines.0
    }
}

struct Lines(Vec<Line>);

impl Lines {
    fn push(&mut self, depth: usize, words: Phrase) {
        self.0.push(Line { depth, words });
    }

    fn argument(&mut self, depth: usize, argument: &Argument) {
        match argument {
            Argument::Forcing { cases, branches, also } => {
                self.push(depth, opening(*cases));
                branches.iter().for_each(|branch| self.branch(depth + 1, None, branch));
                if !also.is_empty() {
                    self.push(depth, phrase!("also", claims = also));
                }
                for (number, ground) in argument.grounds() {
                    self.push(depth, phrase!("note", number, ground));
                }
            }
            Argument::Hypothesis { cell, options, guess, trials } => {
                self.push(depth, phrase!("hypothesis", cell, options = or(options)));
                trials.iter().for_each(|trial| self.trial(depth + 1, trial));
                let is_open =
                    |trial: &Trial| matches!(trial.ending, Ending::Solution | Ending::TooLong);
                self.push(
                    depth,
                    phrase!(if trials.iter().any(is_open) { "guess" } else { "leaves" }, guess),
                );
            }
            _ => self.0.extend(sentences(argument).map(|words| Line { depth, words })),
        }
    }

    fn trial(&mut self, depth: usize, Trial { assumption, singles, has_rules, ending }: &Trial) {
        let singles = match singles.len() {
            0 => None,
            _ if *has_rules => Some(phrase!(
                "ruled-singles",
                singles = joined(
                    singles
                        .iter()
                        .take(MOST_SINGLES)
                        .map(ToPhrase::phrase)
                        .chain((singles.len() > MOST_SINGLES).then(|| "…".phrase())),
                    ", "
                )
            )),
            1..=MOST_SINGLES => Some(phrase!("singles", singles)),
            all => Some(phrase!(
                "many-singles",
                singles = joined(&singles[..FIRST_SINGLES], ", "),
                more = all - FIRST_SINGLES
            )),
        };
        let end = match ending {
            Ending::NoDigit(cell) => phrase!("no-digit", cell),
            Ending::Broken(cells) => phrase!("rules-broken", cells),
            Ending::NoPlace { house, digit } => phrase!("no-place", house, digit),
            Ending::Split { cell, trials } => {
                phrase!(
                    "split",
                    cell,
                    options = or(trials.iter().map(|trial| trial.assumption.digit))
                )
            }
            Ending::Solution => phrase!("another-solution"),
            Ending::TooLong => phrase!("too-long"),
        };
        self.push(
            depth,
            joined(
                [Some(phrase!("try", assumption)), singles, Some(end)].into_iter().flatten(),
                " ",
            ),
        );
        if let Ending::Split { cell, trials } = ending {
            trials.iter().for_each(|trial| self.trial(depth + 1, trial));
            self.push(depth, phrase!("split-fails", cell, assumption));
        }
    }

    /// One line as far as the branch has no fork, and then the forks. Each begins with the claim `before` it.
    fn branch(&mut self, depth: usize, mut before: Option<Claim>, mut branch: &Branch) {
        let mut links = Vec::from_iter(before.map(|claim| claim.phrase()));
        loop {
            let inference = &branch.inference;
            links.push(link(before, inference, &[inference.claim]));
            before = Some(inference.claim);
            match &branch.next[..] {
                [next] if inner_chain(inference).is_none() => branch = next,
                _ => break,
            }
        }
        self.finish(depth, links, &branch.inference);
        self.forks(depth + 1, branch);
    }

    /// Ends a line with its `last` inference, and adds any chain that this rests on.
    fn finish(&mut self, depth: usize, links: Vec<Phrase>, last: &Inference) {
        let line = Phrase::Joined(" → ", links);
        let Some(inner) = inner_chain(last) else { return self.push(depth, run!(line, ".")) };
        self.push(depth, phrase!("by-chain", line));
        let first = self.0.len();
        self.argument(depth + 2, inner);
        self.0[first].words = run!("[", self.0[first].words);
        self.0.last_mut().into_iter().for_each(|last| last.words = run!(last.words, "]"));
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
                    vec![root.phrase(), link(Some(root), inference, &claims)],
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

/// Some `claims`, and whatever else they need than the one `before` them.
fn link(
    before: Option<Claim>,
    Inference { from, pattern, .. }: &Inference,
    claims: &[Claim],
) -> Phrase {
    let others = Vec::from_iter(from.iter().filter(|&&other| Some(other) != before));
    let with = (!others.is_empty()).then(|| phrase!("with", claims = others));
    let notes = Vec::from_iter(with.into_iter().chain(pattern.as_ref().and_then(pattern_note)));
    if notes.is_empty() { and(claims) } else { run!(and(claims), " (", joined(notes, ", "), ")") }
}

fn pattern_note(pattern: &InnerPattern) -> Option<Phrase> {
    Some(match pattern {
        InnerPattern::Intersection { digit, house, other } => {
            phrase!("now-intersection", digit, house, other)
        }
        InnerPattern::HiddenPair { digits, house } => phrase!("now-hidden-pair", digits, house),
        InnerPattern::NakedPair { cells, digits, .. } => phrase!("now-naked-pair", cells, digits),
        InnerPattern::XWing { digit, lines } => phrase!("now-x-wing", digit, lines = and(lines)),
        InnerPattern::Rule(number, _) => phrase!("by-note", number),
        InnerPattern::Chain(_) => return None,
    })
}

fn opening(cases: Cases) -> Phrase {
    match cases {
        Cases::Contradiction { assumption, outcome } => {
            phrase!(
                "contradiction",
                assumption,
                outcome,
                opposite = Claim { holds: !outcome.holds, ..outcome }
            )
        }
        Cases::BothWays { assumption, outcome } => phrase!("both-ways", assumption, outcome),
        Cases::Cell { cell, outcome } => phrase!("each-digit", cell, outcome),
        Cases::House { house, digit, outcome } => phrase!("each-place", house, digit, outcome),
    }
}

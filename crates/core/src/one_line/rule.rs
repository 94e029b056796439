//! A rule as one word: `antiknight`, `thermo=r1c1-r1c4+r2c5` or `cage=12:r1c1+r1c2`. A dash stands for a straight
//! run of cells.
//!
//! The general rules look like `sum=0:2*r1c1-1*r1c2+r1c4`, `regex=[1-3]+9:r1c1-r1c4` and
//! `either=(odd=r1c1&odd=r1c2)(v=r1c1+r1c2)`.

use std::fmt;
use std::str::FromStr;

use crate::rules::fit::Tally;
use crate::rules::{DEEPEST_CHOICE, MOST_CELLS};
use crate::{Automaton, Body, Coordinates, KindDetails, Rule, RuleError, RuleKind, Scope};

/// Cells in their order, with a dash for each straight run of three or more.
fn runs(mut rest: &[Coordinates]) -> Vec<String> {
    let mut runs = Vec::new();
    while let Some(&first) = rest.first() {
        let steps = Vec::from_iter(rest.windows(2).map(|pair| pair[0].step_to(pair[1])));
        let is_on =
            |own: &&[isize; 2]| **own == steps[0] && own.map(isize::abs).iter().max() == Some(&1);
        let last =
            Some(steps.iter().take_while(is_on).count()).filter(|&steps| steps >= 2).unwrap_or(0);
        runs.push(if last == 0 { first.to_string() } else { format!("{first}-{}", rest[last]) });
        rest = &rest[last + 1..];
    }
    runs
}

/// Each cell with its sign, and with its factor unless that is 1.
fn terms(factors: &[i16], cells: &[Coordinates]) -> String {
    let term = |(&factor, cell): (&i16, &Coordinates)| match factor {
        1 => format!("+{cell}"),
        _ => format!("{factor:+}*{cell}"),
    };
    String::from_iter(factors.iter().zip(cells).map(term)).trim_start_matches('+').to_owned()
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (head, runs) = match &self.body {
            Body::None => (
                Vec::from_iter(self.values.iter().map(u16::to_string)).join("+"),
                runs(&self.cells),
            ),
            Body::Sum { factors, total } => (total.to_string(), vec![terms(factors, &self.cells)]),
            Body::Pattern { regex: Some(regex), .. } => (regex.to_string(), runs(&self.cells)),
            Body::Pattern { automaton, .. } => (automaton.to_string(), runs(&self.cells)),
            Body::Alternatives(alternatives) => {
                let group = |rules: &Vec<Rule>| {
                    format!("({})", Vec::from_iter(rules.iter().map(Rule::to_string)).join("&"))
                };
                (String::new(), vec![String::from_iter(alternatives.iter().map(group))])
            }
        };
        match (head.is_empty(), runs.is_empty()) {
            (_, true) => write!(f, "{}", self.kind),
            (true, false) => write!(f, "{}={}", self.kind, runs.join("+")),
            (false, false) => write!(f, "{}={head}:{}", self.kind, runs.join("+")),
        }
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(word: &str) -> Result<Self, RuleError> {
        parse(word, &mut Tally::default()).unwrap_or(Err(RuleError::Word))
    }
}

/// `None` if the word is not meant as a rule. The `tally` is that of its puzzle's earlier words.
pub fn parse(word: &str, tally: &mut Tally) -> Option<Result<Rule, RuleError>> {
    parse_within(word, DEEPEST_CHOICE, tally)
}

/// It may have so many `choices`, one within another.
fn parse_within(word: &str, choices: usize, tally: &mut Tally) -> Option<Result<Rule, RuleError>> {
    let (kind, rest) = match word.split_once('=') {
        None => (RuleKind::named(word).filter(|kind| kind.scope() == Scope::Everywhere)?, ""),
        // Such as `x=3` may be a note.
        Some((_, rest)) if !rest.contains(['r', 'R']) => return None,
        Some((name, rest)) => {
            let kind = RuleKind::named(&name.to_ascii_lowercase());
            (kind.filter(|kind| kind.scope() != Scope::Everywhere)?, rest)
        }
    };
    Some(tally.check().and_then(|()| {
        let rule = of_kind(kind, &rest.to_ascii_lowercase(), choices, tally);
        let rule = rule.ok_or_else(|| tally.fail(RuleError::Word))?;
        tally.add(&rule).map(|()| rule)
    }))
}

/// `rest` is what follows the `=`.
fn of_kind(kind: RuleKind, rest: &str, choices: usize, tally: &mut Tally) -> Option<Rule> {
    let (head, cells) = rest.split_once(':').unwrap_or(("", rest));
    let general = |body| Some(Rule::general(kind, body, &cells_of(cells)?));
    match kind {
        _ if kind.scope() == Scope::Everywhere => Some(Rule::everywhere(kind)),
        RuleKind::Either => Some(Rule::either(alternatives(rest, choices.checked_sub(1)?, tally)?)),
        RuleKind::Sum => sum(head, cells),
        RuleKind::Relation | RuleKind::AllPairs | RuleKind::Regex => general(Body::regex(head)?),
        RuleKind::Automaton => general(Automaton::parse(head)?.into()),
        _ => {
            let values = head.split_terminator('+').map(|value| value.parse().ok());
            Some(
                Rule::new(kind, None, cells_of(cells)?).with_values(values.collect::<Option<_>>()?),
            )
        }
    }
}

/// A dash before a bare cell could be a minus or a run, and so it is neither.
fn sum(total: &str, text: &str) -> Option<Rule> {
    let term = |term: &str| {
        let (factor, cell) = term.split_once('*').unwrap_or(("1", term));
        Some((factor.parse::<i8>().ok()?.into(), Coordinates::named(cell)?))
    };
    let text = text.replace('-', "+-").replace("++-", "+-");
    let terms = text.strip_prefix('+').unwrap_or(&text).split('+').take(MOST_CELLS + 1).map(term);
    Some(Rule::sum(terms.collect::<Option<Vec<_>>>()?, total.parse::<i16>().ok()?.into()))
}

/// Each alternative stands in brackets, with `&` between its rules.
fn alternatives(text: &str, choices: usize, tally: &mut Tally) -> Option<Vec<Vec<Rule>>> {
    let (mut all, mut depth, mut start) = (Vec::<Vec<Rule>>::new(), 0, 0);
    for (at, sign) in text.char_indices() {
        match (depth, sign) {
            (0, '(') => all.push(Vec::new()),
            (0, _) => return None,
            (1, '&' | ')') => {
                all.last_mut()?.push(parse_within(&text[start..at], choices, tally)?.ok()?)
            }
            _ => {}
        }
        if depth == 0 || depth == 1 && sign == '&' {
            start = at + 1;
        }
        depth += i32::from(sign == '(') - i32::from(sign == ')');
    }
    (depth == 0).then_some(all)
}

/// A few letters stand for many cells, so it stops as soon as there are more than a rule may have.
fn cells_of(text: &str) -> Option<Vec<Coordinates>> {
    let mut cells: Vec<Coordinates> = Vec::new();
    for (corner, is_joined) in
        text.split('+').flat_map(|run| run.split('-').zip((0..).map(|nth| nth > 0)))
    {
        let to = Coordinates::named(corner)?;
        match cells.last().filter(|_| is_joined) {
            Some(&from) => cells.extend(run(from, to)?),
            None => cells.push(to),
        }
        if cells.len() > MOST_CELLS {
            break;
        }
    }
    Some(cells)
}

/// The cells after `from`, up to `to`; `None` if they are in no straight line.
fn run(from: Coordinates, to: Coordinates) -> Option<impl Iterator<Item = Coordinates>> {
    let [down, across] = from.step_to(to);
    let cell = move |steps: isize| Coordinates {
        row: from.row.wrapping_add_signed(steps * down.signum()),
        column: from.column.wrapping_add_signed(steps * across.signum()),
    };
    (down == 0 || across == 0 || down.abs() == across.abs())
        .then(|| (1..=down.abs().max(across.abs())).map(cell))
}

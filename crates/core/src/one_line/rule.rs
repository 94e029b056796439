//! A rule as one word: `antiknight`, `thermo=r1c1-r1c4+r2c5` or `cage=12:r1c1+r1c2`. A dash stands for a straight
//! run of cells.

use std::fmt;

use crate::rules::MOST_CELLS;
use crate::{Coordinates, KindDetails, Rule, RuleKind, Scope};

fn step(from: Coordinates, to: Coordinates) -> [isize; 2] {
    [to.row as isize - from.row as isize, to.column as isize - from.column as isize]
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut runs, mut rest) = (Vec::new(), &self.cells[..]);
        while let Some(&first) = rest.first() {
            let steps = Vec::from_iter(rest.windows(2).map(|pair| step(pair[0], pair[1])));
            let is_on = |own: &&[isize; 2]| {
                **own == steps[0] && own.map(isize::abs).iter().max() == Some(&1)
            };
            let last = Some(steps.iter().take_while(is_on).count())
                .filter(|&steps| steps >= 2)
                .unwrap_or(0);
            runs.push(if last == 0 {
                first.to_string()
            } else {
                format!("{first}-{}", rest[last])
            });
            rest = &rest[last + 1..];
        }
        let values = Vec::from_iter(self.values.iter().map(u16::to_string)).join("+");
        match (values.is_empty(), runs.is_empty()) {
            (_, true) => write!(f, "{}", self.kind),
            (true, false) => write!(f, "{}={}", self.kind, runs.join("+")),
            (false, false) => write!(f, "{}={values}:{}", self.kind, runs.join("+")),
        }
    }
}

/// `None` if the word is not meant as a rule, and `Some(None)` if it is but makes no sense.
pub fn parse(word: &str) -> Option<Option<Rule>> {
    let Some((name, rest)) = word.split_once('=') else {
        return RuleKind::named(word)
            .filter(|kind| kind.scope() == Scope::Everywhere)
            .map(|kind| Some(Rule::everywhere(kind)));
    };
    let kind = RuleKind::named(&name.to_ascii_lowercase())
        .filter(|kind| kind.scope() != Scope::Everywhere)?;
    let rest = rest.to_ascii_lowercase();
    // Such as `x=3` may be a note.
    rest.contains('r').then(|| {
        let (values, cells) = rest.split_once(':').unwrap_or(("", &rest));
        let values =
            values.split_terminator('+').map(|value| value.parse().ok()).collect::<Option<_>>()?;
        Some(Rule { values, ..Rule::new(kind, None, cells_of(cells)?) })
    })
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
    let [down, across] = step(from, to);
    let cell = move |steps: isize| Coordinates {
        row: from.row.wrapping_add_signed(steps * down.signum()),
        column: from.column.wrapping_add_signed(steps * across.signum()),
    };
    (down == 0 || across == 0 || down.abs() == across.abs())
        .then(|| (1..=down.abs().max(across.abs())).map(cell))
}

//! The English for each argument.

use std::fmt::{self, Display, Formatter};

use sudoku_core::{Coordinates, Symbol};

use super::{and, joined, or};
use crate::reason::{Argument, CellGroup, Claim, GroupClaim, Sequel};

impl Display for Argument {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::FullHouse { house, cell, digit } => {
                write!(f, "{cell} is the last blank in {house}, which lacks only {digit}.")
            }
            Self::HiddenSingle { house, cell, digit, blockers, lost } => {
                let blocks = blockers
                    .iter()
                    .map(|(clue, cells)| format!("the {digit} in {clue} blocks {}", and(cells)));
                let lost =
                    (!lost.is_empty()).then(|| format!("it has been removed from {}", and(lost)));
                write!(f, "In {house}, {digit} fits only in {cell}{}.", since(blocks.chain(lost)))
            }
            Self::NakedSingle { cell, digit, blockers, lost } => {
                let seen = blockers.iter().map(|clue| format!("{} in {}", clue.digit, clue.cell));
                let seen = (!blockers.is_empty()).then(|| format!("it sees {}", and(seen)));
                let lost = (!lost.is_empty()).then(|| format!("it has lost {}", and(lost)));
                write!(
                    f,
                    "{cell} can hold nothing but {digit}{}.",
                    since(seen.into_iter().chain(lost))
                )
            }
            Self::Intersection { house, other, digit, cells } => write!(
                f,
                "In {house}, {digit} fits only in {}, all in {other}, so the rest of {other} \
                 cannot hold it.",
                and(cells)
            ),
            Self::FullIntersection { cells, houses } => {
                let locked = houses.iter().filter(|(_, digits)| !digits.is_empty());
                let locked =
                    and(locked.map(|(house, digits)| format!("the {} of {house}", and(digits))));
                let ([(first, _), (second, _)], cells) = (houses, and(cells));
                write!(
                    f,
                    "Where {first} meets {second}, {cells} must take {locked}. That fills them, so they hold \
                     no other digit, and the rest of the two houses cannot hold those."
                )
            }
            Self::DirectIntersection { houses: [first, second, third], digit, cell } => write!(
                f,
                "In {first}, {digit} must lie in {second}. That leaves it only {cell} in {third}."
            ),
            Self::NakedSubset { house, cells, digits } => write!(
                f,
                "In {house}, {} can hold only {}, so they use those digits up, and no cell that \
                 sees them all can hold one.",
                and(cells),
                and(digits)
            ),
            Self::HiddenSubset { house, cells, digits } => write!(
                f,
                "In {house}, {} fit only in {}, so those cells have no room for another digit.",
                and(digits),
                and(cells)
            ),
            Self::DirectSubset { house, cells, digits, single: Claim { cell, digit, .. } } => {
                let (digits, cells) = (and(digits), and(cells));
                write!(f, "In {house}, {digits} fill {cells}. That leaves {digit} only {cell}.")
            }
            Self::Fish { digit, bases, covers, cells } => write!(
                f,
                "In {}, {digit} fits only in {}. These lie in {}, which must each take their \
                 {digit} from among them.",
                and(bases),
                and(cells),
                and(covers)
            ),
            Self::FinnedFish { digit, bases, covers, fins } => write!(
                f,
                "In {}, {digit} fits only in {}, or in a fin at {}. Either a fin is {digit}, or those lines \
                 take their {digit} from the fish, so their other cells that see every fin cannot hold it.",
                and(bases),
                and(covers),
                or(fins)
            ),
            Self::EmptyRectangle { digit, house, arms: [near, far], line, joint, tip } => write!(
                f,
                "In {house}, {digit} lies in {near} or {far}. In {line} it is in {tip} or {joint}, and \
                 {joint} would send that of {house} into {far}. So no other cell of {far} that sees {tip} \
                 can hold it."
            ),
            Self::RemotePair { cells, digits } => write!(
                f,
                "{} are each {}, and each sees the next, so they take the two in turn. The ends differ, and \
                 no cell that sees both can hold either digit.",
                and(cells),
                or(digits)
            ),
            Self::HiddenRectangle { ring: [corner, a, opposite, b], lines, locked, other } => {
                write!(
                    f,
                    "In {}, {locked} fits only in {corner}, {a} and {b}. If {corner} were {other}, {a} and {b} \
                 would be {locked}, and {opposite}, which is {locked} or {other}, would be {other}. The four \
                 could then be swapped, and the puzzle would have two solutions.",
                    and(lines)
                )
            }
            Self::MultiColouring { digit, clusters: [[a, b], [c, d]], touch } => {
                let [a, b, c, d] = [a, b, c, d].map(and);
                write!(
                    f,
                    "Following the houses where {digit} has just two places, it is in {a}, or else in {b}; \
                     and it is in {c}, or else in {d}. {} see each other, so it is in {b} or in {d}, and in \
                     no cell that sees one of each.",
                    and(touch)
                )
            }
            Self::SueDeCoq { core, wings: [(first, a), (second, b)] } => write!(
                f,
                "{core} lie in both {first} and {second}. Take them with {a} in {first} and {b} in \
                 {second}: there are just enough digits to fill these cells, so each is used. That takes \
                 {} from the rest of {first}, and {} from the rest of {second}.",
                confined(core, a, b),
                confined(core, b, a)
            ),
            Self::AlmostLocked { sets, links, common } => {
                let named =
                    joined(('A'..).zip(sets).map(|(name, set)| format!("{name} is {set}")), "; ");
                write!(
                    f,
                    "{named}. Each has one digit more than it has cells. {}",
                    after_sets(sets.len(), links, common)
                )
            }
            Self::Turbot { digit, lines: [first, second], joints: [a, c], tips: [b, d], link } => {
                write!(
                    f,
                    "In {first}, {digit} is in {a} or {b}; in {second}, it is in {c} or {d}. {a} \
                     and {c} share {link}, so it is in {b} or {d}, and in no cell that sees both."
                )
            }
            Self::Wing { pivot, digits, wings, common, holders } => {
                write!(f, "{pivot} is {}. ", or(digits))?;
                for (wing, digits) in wings {
                    write!(f, "If it is {}, {wing} is {common}. ", or(digits))?;
                }
                let holders = and(holders);
                write!(f, "So one of {holders} is {common}, and no cell that sees them all can be.")
            }
            Self::WWing { cells: [a, b], digits, house, bridge: [x, y], link, other } => write!(
                f,
                "{a} and {b} are each {}. In {house}, {link} is in {x}, which sees {a}, or in \
                 {y}, which sees {b}. So one of the two is {other}, and no cell that sees both \
                 can be.",
                or(digits)
            ),
            Self::Colouring { digit, colours: [first, second], clash } => {
                write!(
                    f,
                    "Following the houses where {digit} has just two places, it is either in all \
                     of {} or in all of {}. ",
                    and(first),
                    and(second)
                )?;
                match clash {
                    Some([a, b]) => {
                        write!(f, "{a} and {b} see each other, so it is not their group.")
                    }
                    None => f.write_str("A cell that sees one of each cannot hold it."),
                }
            }
            Self::UniqueRing { ring, pair, loose, extras, sequel } => write!(
                f,
                "If {} held only {}, the two could be swapped and the puzzle would have two \
                 solutions. {}",
                and(ring),
                and(pair),
                after_ring(loose, extras, sequel)
            ),
            Self::Grave { extras, sequel } => write!(
                f,
                "Without {}, every blank would have two candidates and every digit two places in \
                 a house, and the puzzle could not have just one solution. So {} is true{}.",
                and(extras),
                if extras.len() == 1 { "that" } else { "one of those" },
                after_grave(sequel)
            ),
            Self::Aligned { peers, left } => write!(
                f,
                "{} all see {}. In every way to fill them that repeats no digit in a house and \
                 leaves those something, {}.",
                and(left.iter().map(|(cell, _)| cell)),
                and(peers.iter().map(|(cell, digits)| format!("{cell} ({})", or(digits)))),
                and(left.iter().map(|(cell, digits)| format!("{cell} is {}", or(digits))))
            ),
            Self::Chain(claims) => {
                let assumption = and(claims.first());
                write!(f, "{}. So {assumption} contradicts itself.", joined(claims, " → "))
            }
            Self::Either(claims) => {
                let ends = claims.first().into_iter().chain(claims.last());
                write!(f, "{}. ", joined(claims, " → "))?;
                if claims.iter().any(|claim| claim.cells.len() > 1) {
                    f.write_str("Of cells in braces, one holds the digit or none does. ")?;
                }
                let ends = or(ends.map(|end| GroupClaim { holds: true, ..end.clone() }));
                write!(f, "So {ends}, and a candidate that conflicts with both is false.")
            }
            Self::Cycle(claims) => write!(
                f,
                "{}. The cycle holds in reverse too, so either every = in it is true or every ≠ \
                 is really an =. A cell that sees one of each for a digit cannot hold it.",
                joined(claims.iter().chain(claims.first()), " → ")
            ),
            Self::Forcing { .. } | Self::Hypothesis { .. } => {
                f.write_str(&joined(self.lines().iter().map(|line| &line.text), " "))
            }
        }
    }
}

/// Any reasons, after a colon.
fn since(reasons: impl Iterator<Item = String>) -> String {
    let reasons = joined(reasons, "; ");
    if reasons.is_empty() { reasons } else { format!(": {reasons}") }
}

/// The digits of a Sue de Coq that must fall in the house of one `wing`.
fn confined(core: &CellGroup, wing: &CellGroup, other: &CellGroup) -> String {
    let own = core
        .digits
        .iter()
        .filter(|digit| !other.digits.contains(digit) && !wing.digits.contains(digit));
    let mut digits = Vec::from_iter(own.chain(&wing.digits));
    digits.sort_by_key(|digit| digit.digit());
    and(digits)
}

fn after_sets(sets: usize, links: &[Symbol], common: &[Symbol]) -> String {
    let common = and(common);
    match (sets, links) {
        (2, [link]) => format!(
            "A and B cannot both hold {link}, so one of them holds all its other digits. A cell that sees \
             every place of {common} in both cannot hold that."
        ),
        (3, [first, second]) => format!(
            "A and B cannot both hold {first}, nor B and C {second}. B holds one of the two, so A or C holds \
             all its other digits. A cell that sees every place of {common} in A and C cannot hold that."
        ),
        _ => format!(
            "A and B cannot both hold {}. So each takes one of those, and all of its other digits. Any of \
             these digits goes from a cell that sees all its places.",
            joined(links, ", nor both ")
        ),
    }
}

fn after_ring(loose: &[Coordinates], extras: &[Symbol], sequel: &Sequel) -> String {
    let loose = and(loose);
    let one_is_extra = format!("So one of {loose} is {}", or(extras));
    match sequel {
        Sequel::OneCell => format!("So {loose}, the only one with other candidates, is neither."),
        Sequel::OneDigit => format!("{one_is_extra}, and no cell that sees them all can be."),
        Sequel::NakedSubset { house, cells, digits } => {
            format!(
                "{one_is_extra}, and with {} it uses up {} in {house}.",
                and(cells),
                and(digits)
            )
        }
        Sequel::HiddenSubset { house, cells, digits } => format!(
            "{one_is_extra}, and in {house} the digits {} need the other and {}.",
            and(digits),
            and(cells)
        ),
        Sequel::LockedDigit { house, digit } => format!(
            "In {house}, {digit} must be in one of {loose}, so neither can hold the pair's other \
             digit."
        ),
    }
}

fn after_grave(sequel: &Sequel) -> String {
    match sequel {
        Sequel::OneCell | Sequel::HiddenSubset { .. } => String::new(),
        Sequel::OneDigit => ", which rules it out of any cell that sees them all".to_owned(),
        Sequel::NakedSubset { house, cells, digits } => {
            format!(", and with {} it uses up {} in {house}", and(cells), and(digits))
        }
        Sequel::LockedDigit { house, digit } => {
            format!(", and the other cell takes the {digit} of {house}")
        }
    }
}

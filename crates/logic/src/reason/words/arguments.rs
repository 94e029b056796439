//! The sentences of each argument.

use sudoku_core::{Coordinates, Symbol};
use sudoku_language::phrase;
use sudoku_language::phrase::{Phrase, ToPhrase, and, joined, or};

use super::{run, variant};
use crate::reason::{Argument, CellGroup, Claim, Consequence, GroupClaim};

/// `None` for an argument that branches.
pub fn sentences(argument: &Argument) -> Option<Phrase> {
    use Argument::*;
    Some(match argument {
        FullHouse { house, cell, digit } => phrase!("full-house", house, cell, digit),
        HiddenSingle { house, cell, digit, blockers, lost }
            if blockers.is_empty() && lost.is_empty() =>
        {
            phrase!("hidden-single-bare", house, cell, digit)
        }
        HiddenSingle { house, cell, digit, blockers, lost } => {
            let blocks =
                blockers.iter().map(|(clue, cells)| phrase!("clue-blocks", digit, clue, cells));
            let lost = (!lost.is_empty()).then(|| phrase!("removed-from", cells = lost));
            phrase!("hidden-single", house, cell, digit, reasons = joined(blocks.chain(lost), "; "))
        }
        NakedSingle { cell, digit, blockers, lost } => {
            let clues = and(blockers
                .iter()
                .map(|Claim { digit, cell, .. }| phrase!("digit-in", digit, cell)));
            let seen = (!blockers.is_empty()).then(|| phrase!("cell-sees", clues));
            let lost = (!lost.is_empty()).then(|| phrase!("cell-has-lost", digits = lost));
            phrase!(
                "naked-single",
                cell,
                digit,
                reasons = joined(seen.into_iter().chain(lost), "; ")
            )
        }
        Intersection { house, other, digit, cells } => {
            phrase!("intersection", house, other, digit, cells)
        }
        FullIntersection { cells, houses: houses @ [(first, _), (second, _)] } => {
            let locked = houses.iter().filter(|(_, digits)| !digits.is_empty());
            let locked = and(locked.map(|(house, digits)| phrase!("digits-of", house, digits)));
            phrase!("full-intersection", first, second, cells, locked)
        }
        DirectIntersection { houses: [first, second, third], digit, cell } => {
            phrase!("direct-intersection", first, second, third, digit, cell)
        }
        NakedSubset { house, cells, digits } => phrase!("naked-subset", house, cells, digits),
        HiddenSubset { house, cells, digits } => phrase!("hidden-subset", house, cells, digits),
        DirectSubset { house, cells, digits, single: Claim { cell, digit, .. } } => {
            phrase!("direct-subset", house, cells, digits, cell, digit)
        }
        Fish { digit, bases, covers, cells } => phrase!("fish", digit, bases, covers, cells),
        FinnedFish { digit, bases, covers, fins } => {
            phrase!("finned-fish", digit, bases, covers, fins = or(fins))
        }
        Turbot { digit, lines: [first, second], joints: [a, c], tips: [b, d], link } => {
            phrase!("turbot", digit, first, second, a, b, c, d, link)
        }
        EmptyRectangle { digit, house, arms: [near, far], line, joint, tip } => {
            phrase!("empty-rectangle", digit, house, near, far, line, joint, tip)
        }
        Colouring { digit, colours: [first, second], clash } => {
            let end = clash
                .map_or(phrase!("colour-trap"), |cells| phrase!("colour-wrap", cells = and(cells)));
            run!(phrase!("colouring", digit, first, second), " ", end)
        }
        MultiColouring { digit, clusters: [[a, b], [c, d]], touch } => {
            phrase!("multi-colouring", digit, a, b, c, d, touch = and(touch))
        }
        Wing { pivot, digits, wings, common, holders } => {
            let wings = wings
                .iter()
                .map(|(wing, digits)| phrase!("wing", wing, common, digits = or(digits)));
            let pivot = phrase!("pivot", pivot, digits = or(digits));
            joined([pivot, joined(wings, " "), phrase!("wing-result", holders, common)], " ")
        }
        WWing { cells: [a, b], digits, house, bridge: [x, y], link, other } => {
            phrase!("w-wing", a, b, house, x, y, link, other, digits = or(digits))
        }
        RemotePair { cells, digits } => phrase!("remote-pair", cells, digits = or(digits)),
        Aligned { peers, left } => {
            let peers = and(peers.iter().map(|(cell, digits)| run!(cell, " (", or(digits), ")")));
            let cells = and(left.iter().map(|(cell, _)| cell));
            let left = and(left
                .iter()
                .map(|(cell, digits)| phrase!("cell-is", cell, digits = or(digits))));
            phrase!("aligned", cells, peers, left)
        }
        SueDeCoq { core, wings: [(first, a), (second, b)] } => {
            phrase!(
                "sue-de-coq",
                core,
                first,
                second,
                a,
                b,
                x = confined(core, a, b),
                y = confined(core, b, a)
            )
        }
        AlmostLocked { sets, links, common } => {
            let end = match (sets.len(), &links[..]) {
                (2, [first, second, ..]) => phrase!("two-links", first, second),
                (_, [first, second]) => phrase!("three-sets", first, second, common),
                _ => phrase!("one-link", link = links, common),
            };
            let sets =
                joined(('A'..).zip(sets).map(|(name, set)| phrase!("set-is", name, set)), "; ");
            run!(phrase!("almost-locked", sets), " ", end)
        }
        UniqueRing { ring, pair, loose, extras, consequence } => {
            run!(phrase!("ring", ring, pair), " ", after_ring(loose, or(extras), consequence))
        }
        HiddenRectangle { ring: [corner, a, opposite, b], lines, locked, other } => {
            phrase!("hidden-rectangle", corner, a, opposite, b, locked, other, lines = and(lines))
        }
        Grave { extras, consequence } => {
            run!(phrase!("grave", extras), " ", after_grave(extras.len(), consequence))
        }
        Chain(claims) => {
            phrase!("chain", chain = joined(claims, " → "), assumption = and(claims.first()))
        }
        Either(claims) => {
            let ends = claims.first().into_iter().chain(claims.last());
            let ends = or(ends.map(|end| GroupClaim { holds: true, ..end.clone() }));
            let braces =
                claims.iter().any(|claim| claim.cells.len() > 1).then(|| phrase!("braces"));
            let sentences =
                [Some(run!(joined(claims, " → "), ".")), braces, Some(phrase!("either", ends))];
            joined(sentences.into_iter().flatten(), " ")
        }
        Cycle(claims) => {
            phrase!("cycle", chain = joined(claims.iter().chain(claims.first()), " → "))
        }
        Variant(parts) => variant::sentences(&parts.0, &parts.1),
        Forcing { .. } | Hypothesis { .. } => return None,
    })
}

/// The digits of a Sue de Coq that must fall in the house of one `wing`.
fn confined(core: &CellGroup, wing: &CellGroup, other: &CellGroup) -> Vec<Symbol> {
    let own = core
        .digits
        .iter()
        .filter(|digit| !other.digits.contains(digit) && !wing.digits.contains(digit));
    let mut digits = Vec::from_iter(own.chain(&wing.digits).copied());
    digits.sort_by_key(|digit| digit.digit());
    digits
}

fn after_ring(loose: &[Coordinates], extras: Phrase, consequence: &Consequence) -> Phrase {
    let loose = and(loose);
    match consequence {
        Consequence::OneCell => phrase!("ring-cell", loose),
        Consequence::OneDigit => phrase!("ring-digit", loose, extras),
        Consequence::NakedSubset { house, cells, digits } => {
            phrase!("ring-naked", loose, extras, house, cells, digits)
        }
        Consequence::HiddenSubset { house, cells, digits } => {
            phrase!("ring-hidden", loose, extras, house, cells, digits)
        }
        Consequence::LockedDigit { house, digit } => phrase!("ring-locked", loose, house, digit),
    }
}

fn after_grave(extras: usize, consequence: &Consequence) -> Phrase {
    match consequence {
        _ if extras == 1 => phrase!("grave-one"),
        Consequence::OneCell | Consequence::HiddenSubset { .. } => phrase!("grave-cell"),
        Consequence::OneDigit => phrase!("grave-digit"),
        Consequence::NakedSubset { house, cells, digits } => {
            phrase!("grave-naked", house, cells, digits)
        }
        Consequence::LockedDigit { house, digit } => phrase!("grave-locked", house, digit),
    }
}

//! Traces a dead end back to its causes, and makes a nogood of them.

use super::choice::Activity;
use super::groups::Part;
use super::nogoods::{Nogood, Nogoods};
use super::position::{Event, Position, Reason, Time};

/// How far back to look for a proof that an atom of a nogood is needless.
const DEEPEST: u32 = 100;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unseen,
    /// The nogood's atoms imply it.
    Implied,
    Independent,
}

/// The nogood that an emptied group teaches. Its atoms come latest first, and only the first is of the
/// latest level.
pub fn learn(
    position: &Position<'_>,
    nogoods: &mut Nogoods,
    activity: &mut Activity,
    group: u32,
) -> Nogood {
    let (events, level) = (&position.events, position.level());
    let (mut marks, mut kept, mut latest) = (vec![Mark::Unseen; events.len()], Vec::new(), 0);
    let mut blamed =
        Some(Event { atom: 0, reason: Reason::Rest(Part { group, members: !0 }), level });
    for time in (position.guesses[0].0..events.len()).rev() {
        // An event that is not to stand in the nogood gives way to its causes.
        if let Some(event) = blamed.take() {
            all_causes(position, nogoods, event, |cause| {
                let is_new =
                    std::mem::replace(&mut marks[cause as usize], Mark::Implied) == Mark::Unseen;
                latest += usize::from(is_new & (events[cause as usize].level == level));
                true
            });
        }
        if marks[time] == Mark::Implied {
            let event = events[time];
            latest -= usize::from(event.level == level);
            match event.reason {
                Reason::Nogood(nogood) => nogoods.note_use(nogood),
                _ => activity.bump(position.tables, event.atom),
            }
            if event.is_denial() || latest > 0 {
                blamed = Some(event);
            } else {
                kept.push(time as Time);
            }
        }
    }
    let level_of = |&time: &Time| 1 << (events[time as usize].level % 64);
    let (first, levels) = (kept[0], kept.iter().map(level_of).fold(0, |all, one| all | one));
    let mut proof = Proof { position, nogoods, marks, levels };
    kept.retain(|&time| time == first || !proof.implies(time, 0));
    Nogood::new(kept.iter().map(|&time| events[time as usize].atom).collect(), levels.count_ones())
}

/// Shows `visit` the events that led to one, until it says no. Returns whether there are causes, and it
/// took them all.
#[inline(always)]
fn all_causes(
    position: &Position<'_>,
    nogoods: &Nogoods,
    event: Event,
    mut visit: impl FnMut(Time) -> bool,
) -> bool {
    match event.reason {
        Reason::Guess => false,
        Reason::Narrower(time) => visit(time),
        Reason::Rest(Part { group, members }) => {
            let rest = Part { group, members: members & position.tables.whole(group) };
            position
                .tables
                .each(rest)
                .all(|candidate| visit(position.removed_at[candidate as usize]))
        }
        Reason::Nogood(nogood) => {
            let mut others = nogoods.atoms(nogood).iter().filter(|&&atom| atom != event.atom);
            others.all(|&atom| visit(position.true_since[atom as usize]))
        }
    }
}

/// The search for atoms of a nogood that follow from its others.
struct Proof<'a> {
    position: &'a Position<'a>,
    nogoods: &'a Nogoods,
    /// For each event.
    marks: Vec<Mark>,
    /// A bit for each level in the nogood. An event of another level rests on a guess outside it.
    levels: u64,
}

impl Proof<'_> {
    fn implies(&mut self, time: Time, depth: u32) -> bool {
        let events = &self.position.events;
        all_causes(self.position, self.nogoods, events[time as usize], |cause| {
            let level = events[cause as usize].level;
            match self.marks[cause as usize] {
                Mark::Implied => true,
                _ if level == 0 => true,
                Mark::Unseen if self.levels >> (level % 64) & 1 == 1 && depth < DEEPEST => {
                    let follows = self.implies(cause, depth + 1);
                    self.marks[cause as usize] =
                        if follows { Mark::Implied } else { Mark::Independent };
                    follows
                }
                _ => false,
            }
        })
    }
}

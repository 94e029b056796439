//! Chooses the next guess: where the latest dead ends were, and few candidates are left.

use super::groups::{Atom, GroupTables, Part};
use super::position::Position;

/// What a dead end counts for, against the one after it.
const DECAY: f32 = 0.95;
/// What a candidate counts for that has been in no dead end.
const LEAST: f32 = 1e-3;
/// When a new dead end counts for this much, all is scaled down.
const MOST: f32 = 1e12;

/// How much each candidate has had to do with dead ends.
pub struct Activity {
    candidates: Vec<f32>,
    /// The sum over each group's members, gone or not.
    groups: Vec<f32>,
    step: f32,
    /// How many dead ends each candidate has been in, however long ago.
    totals: Vec<u32>,
}

impl Activity {
    pub fn new(tables: &GroupTables) -> Self {
        let sum = |group| LEAST * tables.members.get(group).len() as f32;
        let groups = (0..tables.members.len() as u32).map(sum).collect();
        Self {
            candidates: vec![LEAST; tables.candidates.len()],
            groups,
            step: 1.0,
            totals: vec![0; tables.candidates.len()],
        }
    }

    /// Notes an atom's part in this dead end. Segments are not guessed, and do not count.
    pub fn bump(&mut self, tables: &GroupTables, atom: Atom) {
        if let Some(activity) = self.candidates.get_mut(atom as usize) {
            *activity += self.step;
            self.totals[atom as usize] = self.totals[atom as usize].saturating_add(1);
            tables
                .parts
                .get(atom)
                .iter()
                .for_each(|part| self.groups[part.group as usize] += self.step);
        }
    }

    /// Goes on to the next dead end.
    pub fn age(&mut self) {
        self.step /= DECAY;
        if self.step > MOST {
            self.step /= MOST;
            for activity in self.candidates.iter_mut().chain(&mut self.groups) {
                *activity = (*activity / MOST).max(LEAST / MOST);
            }
        }
    }

    /// The open group that has had most to do with dead ends, for each piece that it would make.
    pub fn most_contested(&self, position: &Position<'_>) -> Option<Part> {
        let open = (0..).zip(&position.left).filter(|(_, members)| members.count_ones() > 1);
        open.map(|(group, &members)| Part { group, members }).max_by_key(|&part| {
            let count = u64::from(part.members.count_ones());
            let totals =
                position.tables.each(part).map(|member| u64::from(self.totals[member as usize]));
            (totals.sum::<u64>() << 10) / (count * (count - 1))
        })
    }

    /// The most active member of the group whose mean activity for each rival is highest; `None` if
    /// the position is solved.
    pub fn choose(&self, position: &Position<'_>) -> Option<Atom> {
        let activity = |candidate: Atom| self.candidates[candidate as usize];
        let (mut best, mut choice) = (0.0, None);
        for (group, (&whole, &members)) in (0..).zip(self.groups.iter().zip(&position.left)) {
            // The whole group's sum rules most groups out before their members are looked at.
            if (whole > 2.0 * best) & !members.is_power_of_two() {
                let part = Part { group, members };
                let add = |(count, sum), candidate| (count + 1.0, sum + activity(candidate));
                let (count, sum) = position.tables.each(part).fold((0.0, 0.0), add);
                let score = sum / (count * (count - 1.0));
                if score > best {
                    (best, choice) = (score, Some(part));
                }
            }
        }
        position.tables.each(choice?).max_by(|&a, &b| activity(a).total_cmp(&activity(b)))
    }
}

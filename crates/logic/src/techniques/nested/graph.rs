//! The links of a position as it stands, and all that each candidate denies by way of them.

use super::cover::{CANDIDATES, Constraint, Id, Position, Set, rivals, slots};

/// From a true candidate, through a rival that is therefore false, to the partner that is therefore true.
#[derive(Clone, Copy)]
pub struct Jump {
    pub through: Id,
    pub to: Id,
    /// The constraints of the two links.
    pub weak: Constraint,
    pub strong: Constraint,
}

pub struct Graph {
    pub open: Vec<Id>,
    jumps: Vec<Jump>,
    spans: Vec<(usize, usize)>,
    /// For each open candidate, those that are false if it is true.
    pub denied: Vec<Set>,
}

impl Default for Graph {
    fn default() -> Self {
        let (spans, denied) = (vec![(0, 0); CANDIDATES], vec![Set::EMPTY; CANDIDATES]);
        Self { open: Vec::new(), jumps: Vec::new(), spans, denied }
    }
}

impl Graph {
    pub fn build(&mut self, position: &Position) {
        self.open.clear();
        self.open.extend(position.open());
        self.jumps.clear();
        let open = Set::from_iter(self.open.iter().copied());
        // Only a candidate that has a partner leads on, so the others leave `linked`.
        let (mut linked, mut partners) = (position.clone(), [[None; 4]; CANDIDATES]);
        for &id in &self.open {
            let list = &mut partners[usize::from(id)];
            list.iter_mut()
                .zip(partners_of(position, id))
                .for_each(|(slot, link)| *slot = Some(link));
            if list[0].is_none() {
                linked.toggle(id);
            }
        }
        for &id in &self.open {
            let (first, box_) = (self.jumps.len(), |id| slots(id)[1].constraint);
            for (index, &slot) in slots(id).iter().enumerate() {
                // A line shares three cells with the box, which has come before it.
                for through in
                    linked.others(slot).filter(|&rival| index < 2 || box_(rival) != box_(id))
                {
                    let links = partners[usize::from(through)].iter().map_while(|&link| link);
                    for (to, strong) in links.filter(|link| link.0 != id) {
                        self.jumps.push(Jump { through, to, weak: slot.constraint, strong });
                    }
                }
            }
            self.spans[usize::from(id)] = (first, self.jumps.len());
            self.denied[usize::from(id)] = rivals(id).and(&open);
        }
        self.close(
            self.open.iter().copied().partition(|&id| partners[usize::from(id)][0].is_some()),
        );
    }

    /// Adds to each candidate's denials those of the candidates that it implies. No jump leads to a
    /// candidate without a partner, so one look at each of those is enough.
    fn close(&mut self, (mut linked, rest): (Vec<Id>, Vec<Id>)) {
        while linked.iter().fold(false, |has_grown, &id| self.absorb(id) | has_grown) {
            linked.reverse();
        }
        for id in rest {
            self.absorb(id);
        }
    }

    #[inline]
    fn absorb(&mut self, id: Id) -> bool {
        let before = self.denied[usize::from(id)];
        let after = self
            .jumps(id)
            .iter()
            .fold(before, |set, jump| set.or(&self.denied[usize::from(jump.to)]));
        self.denied[usize::from(id)] = after;
        after != before
    }

    #[inline]
    pub fn jumps(&self, from: Id) -> &[Jump] {
        let (start, end) = self.spans[usize::from(from)];
        &self.jumps[start..end]
    }

    #[inline]
    pub fn denies(&self, id: Id, other: Id) -> bool {
        self.denied[usize::from(id)].contains(other)
    }
}

/// The candidates that are true if this one is false, each with the first constraint that says so.
pub fn partners_of(position: &Position, id: Id) -> impl Iterator<Item = (Id, Constraint)> {
    let links =
        slots(id).map(|slot| position.partner(slot).map(|partner| (partner, slot.constraint)));
    let in_box = links[1].map(|link| link.0);
    (0..4).filter_map(move |index| links[index].filter(|link| index < 2 || Some(link.0) != in_box))
}

//! What the rows so far have settled. That is the same for every arrangement that gives them.

/// The value of a digit that has no label yet. It will get a higher one than any that has.
pub const NEW: u8 = 15;

/// A line's columns, in some order. Each stack has three values of four bits, and below them their three
/// columns, so that sorting the numbers sorts by value.
#[derive(Clone, Copy)]
pub struct Order([u32; 3]);

impl Order {
    /// The row that it gives, as a number that compares as the row does.
    #[inline(always)]
    pub fn values(self) -> u64 {
        self.0.iter().fold(0, |row, &stack| row << 12 | u64::from(stack >> 12))
    }

    #[inline(always)]
    pub fn columns(self) -> [u8; 9] {
        let stack = |at: usize| {
            [(self.0[at] >> 8) as u8 & 15, self.0[at] as u8 >> 4, self.0[at] as u8 & 15]
        };
        let ([a, b, c], [d, e, f], [g, h, i]) = (stack(0), stack(1), stack(2));
        [a, b, c, d, e, f, g, h, i]
    }
}

/// Places that have held only blanks may still change with each other. They come first in their
/// stack, and stacks of nothing else come first in the row.
pub struct Prefix {
    /// How many such places each stack has.
    free: [u8; 3],
    labels: u8,
}

/// What a row changes.
pub struct Step {
    pub row: [u8; 9],
    /// A bit for each place that holds a new digit.
    pub new_digits: u32,
    /// A bit for each place, and for each stack, that ties with the one before it. The row is the same
    /// either way round, but the labels are not.
    pub tied_places: u32,
    pub tied_stacks: u32,
}

#[inline(always)]
fn sorted([a, b, c]: [u32; 3]) -> [u32; 3] {
    let (low, high) = (a.min(b), a.max(b));
    [low.min(c), low.max(c).min(high), high.max(c)]
}

impl Prefix {
    pub const EMPTY: Self = Self { free: [3; 3], labels: 0 };
    pub const FULL_ROW: Self = Self { free: [0; 3], labels: 9 };

    /// The least order that is allowed of these columns, given each one's value.
    #[inline(always)]
    pub fn least_order(&self, columns: &[u8; 9], value: impl Fn(u8) -> u8) -> Order {
        let entry =
            |place: usize| u32::from(value(columns[place])) << 12 | u32::from(columns[place]);
        let mut stacks = [0; 3];
        for (at, stack) in stacks.iter_mut().enumerate() {
            let [a, b, c] = [entry(3 * at), entry(3 * at + 1), entry(3 * at + 2)];
            let [a, b, c] = match self.free[at] {
                3 => sorted([a, b, c]),
                2 => [a.min(b), a.max(b), c],
                _ => [a, b, c],
            };
            *stack = a << 8 | b << 4 | c;
        }
        let [a, b, c] = stacks;
        Order(match self.free {
            [3, 3, 3] => sorted(stacks),
            [3, 3, _] => [a.min(b), a.max(b), c],
            _ => stacks,
        })
    }

    /// Takes the next row.
    #[inline(always)]
    pub fn extend(&mut self, order: Order) -> Step {
        let (values, mut step) =
            (order.values(), Step { row: [0; 9], new_digits: 0, tied_places: 0, tied_stacks: 0 });
        for place in 0..9 {
            let value = (values >> (32 - 4 * place) & 15) as u8;
            self.labels += u8::from(value == NEW);
            step.row[place] = if value == NEW { self.labels } else { value };
            step.new_digits |= u32::from(value == NEW) << place;
        }
        let mut free_and_new = 0;
        for at in 0..3 {
            let (free, stack) = (self.free[at], order.0[at] >> 12);
            let is_tied = at > 0 && (free == 3) & (stack != 0) & (stack == order.0[at - 1] >> 12);
            step.tied_stacks |= u32::from(is_tied) << at;
            free_and_new |= step.new_digits & ((1 << free) - 1) << (3 * at);
            self.free[at] = free.min((stack.leading_zeros() as u8 - 20) / 4);
        }
        step.tied_places = free_and_new & free_and_new << 1 & 0o666;
        step
    }
}

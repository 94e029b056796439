//! A finite automaton over digits, which says what a line may read.

use std::collections::HashMap;
use std::fmt;
use std::hash::Hash;

/// No automaton has more moves than this.
const MOST_MOVES: usize = 100_000;
/// The characters of the digits from 1 to 16.
pub const DIGIT_SIGNS: &str = "123456789abcdefg";

/// It starts in its first state, and may have several moves for one digit.
///
/// It displays as its states with `/` between them. A state is a `!` if a line may end there, and then its moves with
/// `+` between them. A move is its digits, a `>`, and the number of the next state, from 0. So `!13>1/2>0` takes
/// any line such as `123212`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Automaton {
    /// There is at least one.
    pub states: Vec<State>,
}

/// One state of an [`Automaton`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct State {
    /// Whether a line may end here.
    pub is_final: bool,
    /// Some digits, of which bit 0 is the 1, and the state that they lead to.
    pub moves: Vec<(u16, usize)>,
}

impl Automaton {
    /// Finds the states that `step` leads to from `starts`, by digits up to `size`. `None` if it has too many moves.
    pub(crate) fn explore<S: Copy + Eq + Hash, Next: IntoIterator<Item = S>>(
        size: usize,
        starts: impl IntoIterator<Item = S>,
        step: impl Fn(S, usize) -> Next,
        is_final: impl Fn(S) -> bool,
    ) -> Option<Self> {
        let (mut found, mut numbers) = (Vec::<S>::new(), HashMap::new());
        let (mut states, mut move_count) = (Vec::new(), 0);
        // The first state does the work of all the starts.
        let mut sources = Vec::from_iter(starts);
        loop {
            let mut moves = Vec::new();
            for (&source, digit) in sources.iter().flat_map(|s| (1..=size).map(move |d| (s, d))) {
                for next in step(source, digit) {
                    let number = *numbers.entry(next).or_insert_with(|| {
                        found.push(next);
                        found.len()
                    });
                    moves.push((1 << (digit - 1), number));
                }
            }
            moves.sort_unstable_by_key(|&(_, next)| next);
            let joined = moves
                .chunk_by(|a, b| a.1 == b.1)
                .map(|alike| (alike.iter().fold(0, |all, &(digit, _)| all | digit), alike[0].1));
            let is_final = sources.iter().copied().any(&is_final);
            states.push(State { is_final, moves: joined.collect() });
            move_count += states[states.len() - 1].moves.len();
            match found.get(states.len() - 1) {
                _ if move_count > MOST_MOVES => return None,
                Some(&next) => sources = vec![next],
                None => return Some(Self { states }),
            }
        }
    }

    /// Whether a line may have these digits, each of which is from 1 to 16.
    pub(crate) fn accepts(&self, digits: &[usize]) -> bool {
        let mut current = vec![0];
        for digit in digits {
            let moves = current.iter().flat_map(|&state: &usize| &self.states[state].moves);
            current =
                moves.filter(|each| each.0 >> (digit - 1) & 1 == 1).map(|each| each.1).collect();
            current.sort_unstable();
            current.dedup();
        }
        current.into_iter().any(|state| self.states[state].is_final)
    }

    pub(crate) fn move_count(&self) -> usize {
        self.states.iter().map(|state| state.moves.len()).sum()
    }

    /// The one that displays as this text.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let count = text.split('/').count();
        let one_move = |text: &str| {
            let (signs, next) = text.split_once('>')?;
            let digits =
                signs.chars().try_fold(0, |all, sign| Some(all | 1 << DIGIT_SIGNS.find(sign)?));
            Some((digits?, next.parse().ok().filter(|&next| next < count)?))
        };
        let state = |text: &str| {
            let moves = text.strip_prefix('!').unwrap_or(text).split_terminator('+').map(one_move);
            Some(State { is_final: text.starts_with('!'), moves: moves.collect::<Option<_>>()? })
        };
        Some(Self { states: text.split('/').map(state).collect::<Option<_>>()? })
    }
}

/// The characters of some digits.
pub fn signs_of(digits: u16) -> String {
    DIGIT_SIGNS
        .char_indices()
        .filter(|(at, _)| digits >> at & 1 == 1)
        .map(|(_, sign)| sign)
        .collect()
}

impl fmt::Display for Automaton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let state = |State { is_final, moves }: &State| {
            let moves = moves.iter().map(|&(digits, next)| format!("{}>{next}", signs_of(digits)));
            format!("{}{}", if *is_final { "!" } else { "" }, Vec::from_iter(moves).join("+"))
        };
        f.write_str(&Vec::from_iter(self.states.iter().map(state)).join("/"))
    }
}

//! Serde for the types that travel between processes. The encoding is not a stored format.

use std::borrow::Cow;

use serde::de::{self, Deserialize, Deserializer};
use serde::{Serialize, Serializer};

use crate::{Grid, Puzzle, Shape, Symbols, one_line};

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self)
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        serde_bytes::deserialize(deserializer).map(|cells: Cow<'de, [u8]>| Self::from(&*cells))
    }
}

#[derive(serde::Serialize, serde::Deserialize)]
enum Form {
    Plain(Grid),
    Line(String),
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_plain() {
            Form::Plain(self.clues().clone())
        } else {
            Form::Line(format!("{self:#}"))
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Form::deserialize(deserializer)? {
            Form::Plain(clues) => Self::new(Shape::classic(), clues).map_err(de::Error::custom),
            Form::Line(line) => one_line::parse::stated_in_full(&line)
                .ok_or_else(|| de::Error::custom("not a puzzle in the one-line notation")),
        }
    }
}

/// A shape travels as the empty puzzle on it.
impl Serialize for Shape {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let empty = Puzzle::new(self, Grid::from_iter(vec![0; self.cell_count()]));
        empty.map_err(serde::ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Shape {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Puzzle::deserialize(deserializer)?.shape().clone())
    }
}

impl Serialize for Symbols {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        String::from_iter(self.characters().unwrap_or_default()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Symbols {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::alphabet(String::deserialize(deserializer)?.chars())
            .ok_or_else(|| de::Error::custom("not an alphabet"))
    }
}

/// Many puzzles. Plain ones travel as one run of bytes, two cells to each.
pub mod packed {
    use super::*;

    /// The low halves of a block of bytes hold one run of cells, and the high halves the next. Blocks of 32 and 8 bytes
    /// suit the vectors, and the last cell has a byte of its own.
    const BYTES: usize = 41;

    #[derive(serde::Serialize, serde::Deserialize)]
    enum Packed<'a> {
        Plain(#[serde(borrow, with = "serde_bytes")] Cow<'a, [u8]>),
        Mixed(Cow<'a, [Puzzle]>),
    }

    pub fn serialize<S: Serializer>(puzzles: &[Puzzle], serializer: S) -> Result<S::Ok, S::Error> {
        if !puzzles.iter().all(Puzzle::is_plain) {
            return Packed::Mixed(puzzles.into()).serialize(serializer);
        }
        let packed = Vec::from_iter(puzzles.iter().map(|puzzle| {
            let cells = &puzzle.clues()[..81];
            let mut bytes = [cells[80]; BYTES];
            bytes[..32].copy_from_slice(&std::array::from_fn::<_, 32, _>(|i| {
                cells[i] | cells[i + 32] << 4
            }));
            bytes[32..40].copy_from_slice(&std::array::from_fn::<_, 8, _>(|i| {
                cells[i + 64] | cells[i + 72] << 4
            }));
            bytes
        }));
        Packed::Plain(packed.as_flattened().into()).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Vec<Puzzle>, D::Error> {
        let bytes = match Packed::deserialize(deserializer)? {
            Packed::Mixed(puzzles) => return Ok(puzzles.into_owned()),
            Packed::Plain(bytes) => bytes,
        };
        let highest = bytes.iter().fold(0, |most, &byte| (byte & 15).max(byte >> 4).max(most));
        let (puzzles, rest) = bytes.as_chunks::<BYTES>();
        if highest > 9 || !rest.is_empty() || puzzles.iter().any(|packed| packed[40] > 9) {
            return Err(de::Error::custom("not the cells of classic puzzles"));
        }
        let unpack = |packed: &[u8; BYTES]| {
            let mut cells = [packed[40]; 81];
            for (from, len, to) in [(0, 32, 0), (32, 8, 64)] {
                let (low, high) = cells[to..to + 2 * len].split_at_mut(len);
                for ((low, high), byte) in low.iter_mut().zip(high).zip(&packed[from..]) {
                    (*low, *high) = (byte & 15, byte >> 4);
                }
            }
            Puzzle::classic(cells)
        };
        Ok(puzzles.iter().map(unpack).collect())
    }
}

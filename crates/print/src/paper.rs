//! Sizes of paper.

use std::ops::RangeInclusive;
use std::str::FromStr;

pub const POINTS_PER_MILLIMETRE: f32 = 72.0 / 25.4;
/// On less there is no room for six puzzles.
const MILLIMETRES: RangeInclusive<f32> = 100.0..=1200.0;

/// A size of paper. It parses from a name such as `a5`, or from a size such as `7x10in` or `170x240mm`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    /// In points.
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Default for Paper {
    fn default() -> Self {
        "a4".parse().expect("A4 is among the names")
    }
}

impl FromStr for Paper {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_lowercase().replace(' ', "").replace('×', "x").replace(',', ".");
        let size = match &*text {
            "a4" => "210x297mm",
            "a5" => "148x210mm",
            "letter" => "8.5x11in",
            "6x9" => "6x9in",
            size => size,
        };
        let in_unit = |(unit, millimetres): (&str, f32)| {
            let (width, height) = size.strip_suffix(unit)?.split_once('x')?;
            Some([width.parse::<f32>().ok()?, height.parse().ok()?].map(|side| side * millimetres))
        };
        let sides = [("mm", 1.0), ("in", 25.4)].into_iter().find_map(in_unit);
        let sides =
            sides.ok_or("expected a4, a5, letter, 6x9, or a size such as 7x10in or 170x240mm")?;
        if !sides.iter().all(|side| MILLIMETRES.contains(side)) {
            return Err("each side must be from 100 to 1200 mm, which is 4 to 47 inches");
        }
        let [width, height] =
            sides.map(|side| (100.0 * side * POINTS_PER_MILLIMETRE).round() / 100.0);
        Ok(Self { width, height })
    }
}

impl Paper {
    /// Whether it is nearer to A5 than to A4.
    pub(crate) fn is_small(self) -> bool {
        self.width.min(self.height) < 500.0
    }
}

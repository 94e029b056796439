//! DejaVu Sans, which has Latin, Greek and Cyrillic, and may be embedded freely.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

pub struct Typeface {
    pub name: &'static str,
    pub data: &'static [u8],
    pub face: Face<'static>,
}

/// The regular one and the bold.
pub static TYPEFACES: LazyLock<[Typeface; 2]> = LazyLock::new(|| {
    [("DejaVuSans", dejavu::sans::regular()), ("DejaVuSans-Bold", dejavu::sans::bold())].map(
        |(name, data)| Typeface {
            name,
            data,
            face: Face::parse(data, 0).expect("the built-in font is whole"),
        },
    )
});

impl Typeface {
    /// Glyph 0, an empty box, stands for any character that it lacks.
    pub fn glyph(&self, character: char) -> u16 {
        self.face.glyph_index(character).map_or(0, |glyph| glyph.0)
    }

    /// In thousandths of the size.
    pub fn advance(&self, glyph: u16) -> f32 {
        self.thousandths(self.face.glyph_hor_advance(GlyphId(glyph)).unwrap_or(0))
    }

    pub fn thousandths(&self, units: impl Into<f32>) -> f32 {
        units.into() * 1000.0 / f32::from(self.face.units_per_em())
    }
}

//! The part of a typeface that a PDF uses, as PDF objects.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use crate::font::Typeface;

const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub struct Subset {
    typeface: &'static Typeface,
    glyphs: GlyphRemapper,
    /// What each glyph of the subset stands for, so that the text can be searched and copied.
    characters: BTreeMap<u16, char>,
}

impl Subset {
    pub fn of(typeface: &'static Typeface) -> Self {
        Self { typeface, glyphs: GlyphRemapper::new(), characters: BTreeMap::new() }
    }

    /// Two bytes for each character, whose glyph joins the subset.
    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        let mut code = |character| {
            let glyph = self.glyphs.remap(self.typeface.glyph(character));
            self.characters.entry(glyph).or_insert(if glyph == 0 {
                char::REPLACEMENT_CHARACTER
            } else {
                character
            });
            glyph.to_be_bytes()
        };
        text.chars().flat_map(&mut code).collect()
    }

    /// Writes the font as the object `font`, and its parts as the `next` ones.
    pub fn write(&self, pdf: &mut Pdf, font: Ref, next: &mut Ref) {
        let [glyphs, descriptor, file, unicode] = [(); 4].map(|()| next.bump());
        let (Typeface { name, data, face }, typeface) = (self.typeface, self.typeface);
        let name = format!("{}+{name}", self.tag());
        let name = Name(name.as_bytes());
        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(unicode);

        let mut cid = pdf.cid_font(glyphs);
        cid.subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor);
        cid.cid_to_gid_map_predefined(Name(b"Identity"));
        cid.widths()
            .consecutive(0, self.glyphs.remapped_gids().map(|glyph| typeface.advance(glyph)));
        cid.finish();

        let bounds = face.global_bounding_box();
        let [left, bottom, right, top] = [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max]
            .map(|units| typeface.thousandths(units));
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(typeface.thousandths(face.ascender()))
            .descent(typeface.thousandths(face.descender()))
            .cap_height(729.0)
            .stem_v(if face.is_bold() { 170.0 } else { 95.0 })
            .font_file2(file);
        let subset =
            subsetter::subset(data, 0, &self.glyphs).expect("the built-in font can be cut");
        pdf.stream(file, &subset).pair(Name(b"Length1"), subset.len() as i32);

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.characters.iter().for_each(|(&glyph, &character)| map.pair(glyph, character));
        pdf.cmap(unicode, &map.finish());
    }

    /// Six capitals that tell this subset from others of the typeface, should PDFs be merged.
    fn tag(&self) -> String {
        let hash = self
            .glyphs
            .remapped_gids()
            .fold(0u64, |hash, glyph| hash.wrapping_mul(1_000_003) ^ u64::from(glyph));
        (0..6).map(|place| char::from(b'A' + (hash / 26u64.pow(place) % 26) as u8)).collect()
    }
}

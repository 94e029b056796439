//! Pages as a PDF.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use crate::document::Document;
use crate::embed::Subset;
use crate::font::TYPEFACES;
use crate::marks::{Align, Mark};
use crate::paper::Paper;

const FONTS: [Name<'_>; 2] = [Name(b"Regular"), Name(b"Bold")];

pub fn write(Document { title, author, paper, pages }: &Document<'_>) -> Vec<u8> {
    let Paper { width, height } = *paper;
    let mut next = Ref::new(1);
    let [catalog, tree, info, regular, bold] = [(); 5].map(|()| next.bump());
    let mut pdf = Pdf::new();
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(title)).author(TextStr(author));
    let mut subsets = TYPEFACES.each_ref().map(Subset::of);
    let mut kids = Vec::new();
    for marks in pages {
        let (page, contents) = (next.bump(), next.bump());
        let mut writer = pdf.page(page);
        writer.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
        writer.resources().fonts().pair(FONTS[0], regular).pair(FONTS[1], bold);
        writer.finish();
        pdf.stream(contents, &content(marks, height, &mut subsets).finish());
        kids.push(page);
    }
    for (subset, font) in subsets.iter().zip([regular, bold]) {
        subset.write(&mut pdf, font, &mut next);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.finish()
}

/// In a PDF, y runs upwards.
fn content(marks: &[Mark], height: f32, subsets: &mut [Subset; 2]) -> Content {
    let mut content = Content::new();
    content.set_line_cap(LineCapStyle::ProjectingSquareCap);
    for mark in marks {
        match *mark {
            Mark::Line { from, to, width } => {
                content
                    .set_stroke_gray(0.0)
                    .set_line_width(width)
                    .move_to(from.0, height - from.1)
                    .line_to(to.0, height - to.1)
                    .stroke();
            }
            Mark::Square { corner, side, colour } => {
                let [red, green, blue] = colour.map(|part| f32::from(part) / 255.0);
                content
                    .set_fill_rgb(red, green, blue)
                    .rect(corner.0, height - corner.1 - side, side, side)
                    .fill_nonzero();
            }
            Mark::Stroke { ref points, pen } => {
                let [red, green, blue] = pen.colour.map(|part| f32::from(part) / 255.0);
                content.save_state().set_stroke_rgb(red, green, blue).set_line_width(pen.width);
                content
                    .set_line_cap(LineCapStyle::RoundCap)
                    .set_line_join(LineJoinStyle::RoundJoin);
                content.set_dash_pattern((pen.dash > 0.0).then_some(pen.dash), 0.0);
                content.move_to(points[0].0, height - points[0].1);
                for &(x, y) in points.iter().skip(usize::from(points.len() > 1)) {
                    content.line_to(x, height - y);
                }
                content.stroke().restore_state();
            }
            Mark::Text { at, ref text, font, align } => {
                let share = match align {
                    Align::Start => 0.0,
                    Align::Middle => 0.5,
                    Align::End => 1.0,
                };
                let bytes = subsets[usize::from(font.bold)].encode(text);
                content
                    .set_fill_gray(font.grey)
                    .begin_text()
                    .set_font(FONTS[usize::from(font.bold)], font.size);
                content
                    .next_line(at.0 - share * font.width(text), height - at.1)
                    .show(Str(&bytes))
                    .end_text();
            }
        }
    }
    content
}

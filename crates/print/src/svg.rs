//! Pages as an SVG.

use crate::document::Document;
use crate::marks::{Align, Colour, Grey, Mark, Pen};
use crate::paper::Paper;

pub fn write(Document { title, paper, pages, .. }: &Document<'_>) -> String {
    let Paper { width, height } = *paper;
    let total = height * pages.len() as f32;
    let mut svg = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{total}pt\" viewBox=\"0 0 {width} {total}\" \
         font-family=\"Helvetica, Arial, sans-serif\" stroke-linecap=\"square\">\n\
         <title>{}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n",
        escape(title)
    );
    for (number, page) in pages.iter().enumerate() {
        svg += &format!("<g transform=\"translate(0 {})\">\n", height * number as f32);
        svg.extend(page.iter().map(|mark| element(mark, &style(mark)) + "\n"));
        svg += "</g>\n";
    }
    svg + "</svg>\n"
}

/// Neighbours of one style share it, which makes a grid of candidates a third as long.
pub fn elements(marks: &[Mark]) -> String {
    let styled = Vec::from_iter(marks.iter().map(|mark| (style(mark), element(mark, ""))));
    let group = |same: &[(String, String)]| {
        format!(
            "<g{}>{}</g>\n",
            same[0].0,
            String::from_iter(same.iter().map(|mark| mark.1.as_str()))
        )
    };
    styled.chunk_by(|a, b| a.0 == b.0).map(group).collect()
}

/// Attributes, each after a space.
fn style(mark: &Mark) -> String {
    match *mark {
        Mark::Line { width, .. } => format!(r##" stroke="#000" stroke-width="{width:.2}""##),
        Mark::Square { colour, .. } => format!(r#" fill="{}""#, hex_colour(colour)),
        Mark::Stroke { pen: Pen { width, colour, dash }, .. } => {
            let dashes = if dash > 0.0 {
                format!(r#" stroke-dasharray="{dash:.2}""#)
            } else {
                String::new()
            };
            format!(
                r#" fill="none" stroke="{}" stroke-width="{width:.2}" stroke-linecap="round" stroke-linejoin="round"{dashes}"#,
                hex_colour(colour)
            )
        }
        Mark::Text { font, align, .. } => {
            let anchor = match align {
                Align::Start => "start",
                Align::Middle => "middle",
                Align::End => "end",
            };
            let (size, weight, fill) =
                (font.size, if font.bold { "bold" } else { "normal" }, colour(font.grey));
            format!(
                r#" font-size="{size:.2}" font-weight="{weight}" text-anchor="{anchor}" fill="{fill}""#
            )
        }
    }
}

fn element(mark: &Mark, style: &str) -> String {
    match *mark {
        Mark::Line { from: (x1, y1), to: (x2, y2), .. } => {
            format!(r#"<path d="M{x1:.2} {y1:.2}L{x2:.2} {y2:.2}"{style}/>"#)
        }
        Mark::Square { corner: (x, y), side, .. } => {
            format!(r#"<rect x="{x:.2}" y="{y:.2}" width="{side:.2}" height="{side:.2}"{style}/>"#)
        }
        Mark::Stroke { ref points, .. } => {
            let steps = points.iter().chain(points.last()).map(|(x, y)| format!("{x:.1} {y:.1}"));
            format!(r#"<path d="M{}"{style}/>"#, Vec::from_iter(steps).join(" "))
        }
        Mark::Text { at: (x, y), ref text, .. } => {
            format!(r#"<text x="{x:.2}" y="{y:.2}"{style}>{}</text>"#, escape(text))
        }
    }
}

fn colour(grey: Grey) -> String {
    hex_colour([(255.0 * grey) as u8; 3])
}

/// A colour as the web writes it.
pub fn hex_colour([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Text as it may stand between tags, in SVG or in HTML.
pub fn escape(text: &str) -> String {
    let is_forbidden =
        |character: char| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(is_forbidden, " ")
}

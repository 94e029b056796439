//! Ways to make words fit their room.

use crate::marks::Font;

/// From one line to the next, as a share of the size.
pub const LEADING: f32 = 1.4;

/// The font, made as much smaller as the words need.
pub fn fitted(font: Font, words: &str, width: f32) -> Font {
    Font { size: font.size * (width / font.width(words)).min(1.0), ..font }
}

/// The words, or as much of them as fits before `…`.
pub fn shortened(font: Font, words: &str, width: f32) -> String {
    if font.width(words) <= width {
        return words.to_owned();
    }
    let ends = words.char_indices().map(|(end, _)| format!("{}…", words[..end].trim_end()));
    ends.take_while(|start| font.width(start) <= width).last().unwrap_or_default()
}

/// Lines of about `width`, going by the average width of the letters. No word is broken.
pub fn wrapped(font: Font, words: &str, width: f32) -> Vec<String> {
    let columns = 0.93 * width / font.width(words).max(1.0) * words.chars().count() as f32;
    let options = textwrap::Options::new(columns as usize).break_words(false);
    textwrap::wrap(words, options).into_iter().map(String::from).collect()
}

/// The words in lines, and the font, made as much smaller as they then need.
pub fn filling(mut font: Font, words: &str, (width, height): (f32, f32)) -> (Font, Vec<String>) {
    loop {
        let lines = wrapped(font, words, width);
        let is_low_enough = LEADING * font.size * lines.len() as f32 <= height;
        if is_low_enough && lines.iter().all(|line| font.width(line) <= width) {
            return (font, lines);
        }
        font.size *= 0.9;
    }
}

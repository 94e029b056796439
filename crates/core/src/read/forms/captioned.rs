//! A drawn grid under a caption that states its shape, as the runner's `grid` format writes those
//! that a drawing cannot tell: `# 1: unique (6x6 twin) box=2x3 grids=r1c1+r5c4`.

use super::{Form, Line, is_comment, tokens};
use crate::one_line::annotations::Annotations;
use crate::read::draft::Item;
use crate::read::lines::LONGEST_LINE;
use crate::read::notation::number;
use crate::read::{Cause, Options, ReadError};

pub struct Captioned {
    options: Options,
    open: Option<Drawing>,
}

struct Drawing {
    line: u64,
    annotations: Result<Annotations, Cause>,
    text: String,
}

impl Captioned {
    pub fn new(options: &Options) -> Self {
        Self { options: options.clone(), open: None }
    }
}

impl Form for Captioned {
    fn offer(&mut self, line: &Line<'_>, items: &mut Vec<Item>) -> Result<bool, ReadError> {
        if let Some(drawing) = &mut self.open
            && !(line.text.trim().is_empty() || is_comment(&line.text))
            && drawing.text.len() < LONGEST_LINE
        {
            drawing.text.extend([&line.text, " "]);
            return Ok(true);
        }
        self.finish(items);
        self.open = stated_shape(&line.text).map(|annotations| Drawing {
            line: line.number + 1,
            annotations,
            text: String::new(),
        });
        Ok(self.open.is_some())
    }

    fn is_open(&self) -> bool {
        self.open.is_some()
    }

    fn finish(&mut self, items: &mut Vec<Item>) {
        let Some(Drawing { line, annotations, text }) = self.open.take() else { return };
        let cells =
            Vec::from_iter(text.split([' ', '|', '+', '=']).filter(|cell| !cell.is_empty()));
        let draft = annotations.and_then(|stated| tokens::read(&cells, stated, &self.options));
        items.push(Item::entry(line, draft));
    }
}

/// What a caption says after the shape's name; `None` for any other line.
fn stated_shape(text: &str) -> Option<Result<Annotations, Cause>> {
    let (index, caption) = text.strip_prefix("# ")?.split_once(": ")?;
    number(index)?;
    match tokens::split_annotations(caption) {
        (_, Ok(stated)) if !stated.any() => None,
        (before, stated) => before.ends_with(')').then_some(stated),
    }
}

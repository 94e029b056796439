//! The forms in which a comparison is written.

use sudoku_report::text::escape_json_controls;

use crate::comparison::Comparison;
use crate::error::CompareError;
use crate::{csv, html, markdown, terminal};

/// The form of a written comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// For a terminal: the verdict, and the few rows that tell the story.
    Table,
    /// The same with every entry and figure.
    Details,
    /// Everything, as a document that can serve as a [`Baseline`](crate::Baseline).
    Json,
    /// A row for each entry.
    Csv,
    /// The table and the verdict in Markdown.
    Markdown,
    /// One page of charts that works offline.
    Html,
    /// The verdict alone.
    Verdict,
}

impl Comparison {
    /// The comparison as text.
    ///
    /// # Errors
    ///
    /// A chart cannot be drawn.
    pub fn write(&self, format: Format) -> Result<Vec<u8>, CompareError> {
        let failed = |error: &dyn std::fmt::Display| CompareError::Writing(error.to_string());
        Ok(match format {
            Format::Table => terminal::summary(self).into_bytes(),
            Format::Details => terminal::details(self).into_bytes(),
            Format::Json => {
                let json = serde_json::to_string_pretty(self).map_err(|error| failed(&error))?;
                format!("{}\n", escape_json_controls(&json)).into_bytes()
            }
            Format::Csv => csv::rows(self),
            Format::Markdown => markdown::document(self).into_bytes(),
            Format::Html => html::page(self).map_err(|error| failed(&error))?.into_bytes(),
            Format::Verdict => terminal::verdict(self).into_bytes(),
        })
    }
}

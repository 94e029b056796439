//! The forms in which a comparison is written.

use sudoku_report::text::escape_json_controls;

use crate::comparison::Comparison;
use crate::error::CompareError;
use crate::{html, text};

/// The form of a written comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A table for a terminal, and the verdict.
    Table,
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
            Format::Table => text::table(self).into_bytes(),
            Format::Json => {
                let json = serde_json::to_string_pretty(self).map_err(|error| failed(&error))?;
                format!("{}\n", escape_json_controls(&json)).into_bytes()
            }
            Format::Csv => text::csv(self),
            Format::Markdown => text::markdown(self).into_bytes(),
            Format::Html => html::page(self).map_err(|error| failed(&error))?.into_bytes(),
            Format::Verdict => text::verdict(self).into_bytes(),
        })
    }
}

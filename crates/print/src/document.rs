//! What goes into one file.

use crate::marks::Page;
use crate::paper::Paper;

/// Pages of one size, which are ready to be written.
pub struct Document<'a> {
    pub(crate) title: &'a str,
    pub(crate) author: &'a str,
    pub(crate) paper: Paper,
    pub(crate) pages: Vec<Page>,
}

//! The flags that say what an input cannot.

use sudoku_core::{Symbols, read};

use super::values::{self, Alphabet};

#[derive(clap::Args)]
pub struct ShapeArgs {
    /// The rows and columns of a box, such as 3x2 [default: as square as can be, and wide]
    #[arg(long = "box", value_name = "ROWSxCOLUMNS", value_parser = values::box_size)]
    pub box_size: Option<(usize, usize)>,
    /// The two long diagonals are houses too
    #[arg(long)]
    pub diagonal: bool,
    /// The alphabet, such as 0123456789ABCDEF [default: taken from the input]
    #[arg(long, value_parser = values::alphabet)]
    pub symbols: Option<Alphabet>,
}

impl ShapeArgs {
    pub fn options(&self) -> read::Options {
        let mut options = read::Options::default();
        (options.box_size, options.diagonal) = (self.box_size, self.diagonal);
        options.symbols = self.symbols.clone().map(|alphabet| alphabet.symbols);
        options
    }

    /// The notation for new puzzles.
    pub fn symbols(&self) -> Symbols {
        self.options().symbols.unwrap_or_default()
    }
}

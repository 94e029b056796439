//! New puzzles.

use pyo3::exceptions::PyTimeoutError;
use pyo3::prelude::*;
use sudoku_kit::{Error, Layout, LayoutKind, Level, Order, RuleKind, Shape, Symmetry, clue_cells};

use crate::arguments::{named, seed_of, technique_named, value_error, within};
use crate::call::{Call, Fields};
use crate::input::ArrayForm;
use crate::table::Table;

/// The keywords of `generate`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Wanted {
    size: Option<i128>,
    #[pyo3(item("box"))]
    box_size: Option<[usize; 2]>,
    diagonal: bool,
    jigsaw: bool,
    twin: bool,
    samurai: bool,
    killer: bool,
    rules: Vec<String>,
    clues: Option<[i128; 2]>,
    symmetry: String,
    pattern: Option<String>,
    gentle: bool,
    levels: Vec<String>,
    min_rating: Option<f64>,
    max_rating: Option<f64>,
    technique: Option<String>,
}

impl Wanted {
    fn layout(&self) -> PyResult<Layout> {
        let kind = match (self.jigsaw, self.twin, self.samurai) {
            (false, false, false) => LayoutKind::Single,
            (true, false, false) => LayoutKind::Jigsaw,
            (false, true, false) => LayoutKind::Twin,
            (false, false, true) => LayoutKind::Samurai,
            _ => return Err(value_error("choose one of jigsaw, twin and samurai")),
        };
        let size = self.size.map(|size| within("size", size, 4..=36)).transpose()?;
        Layout::new(
            kind,
            size.map(|size| size as usize),
            self.box_size.map(Into::into),
            self.diagonal,
        )
        .map_err(value_error)
    }

    fn order(&self) -> PyResult<Order> {
        let mut order = Order::default();
        (order.layout, order.is_killer, order.is_gentle) =
            (self.layout()?, self.killer, self.gentle);
        if let Some(ends) = self.clues {
            let [fewest, most] = ends.map(|end| within("clues", end, 0..=u32::MAX.into()));
            (order.clues, order.most_clues) = (Some(fewest? as usize), Some(most? as usize));
        }
        let ratings = self.min_rating.unwrap_or(0.0)..=self.max_rating.unwrap_or(f64::INFINITY);
        order.ratings = self.min_rating.or(self.max_rating).map(|_| ratings);
        order.rules = self.rules.iter().map(|name| rule_named(name)).collect::<PyResult<_>>()?;
        order.levels = self
            .levels
            .iter()
            .map(|name| named(&Level::ALL, Level::name, name))
            .collect::<PyResult<_>>()?;
        order.symmetry = named(Symmetry::ALL, Symmetry::name, &self.symmetry)?;
        order.technique = self.technique.as_deref().map(technique_named).transpose()?;
        order.pattern = self.pattern.as_deref().map(clue_cells);
        Ok(order)
    }
}

/// The runner writes `anti-knight`, where a puzzle's line has `antiknight`.
fn rule_named(name: &str) -> PyResult<RuleKind> {
    let kind = RuleKind::named(name).or_else(|| RuleKind::named(&name.replace('-', "")));
    kind.ok_or_else(|| value_error(format!("{name:?} is no rule, such as anti-knight or windoku")))
}

/// `None` if an array would lose a part of the puzzles.
fn array_form(order: &Order) -> Option<ArrayForm> {
    let Layout::Fixed(shape) = &order.layout else { return None };
    let (rows, columns) = Shape::default_box(shape.size())?;
    let is_usual = !order.is_variant() && Shape::boxed(rows, columns).as_ref() == Ok(shape);
    is_usual.then_some(ArrayForm { size: shape.size(), is_flat: false })
}

#[pyfunction]
pub fn generate<'py>(count: i128, seed: i128, wanted: Wanted, call: Call<'py>) -> Fields<'py> {
    let (count, seed) = (within("count", count, 0..=u32::MAX.into())? as usize, seed_of(seed)?);
    let (py, order) = (call.py, wanted.order()?);
    let table = call.watched(|options| {
        let made = options.generate(&order, count, seed).map_err(|error| match error {
            Error::Timeout => PyTimeoutError::new_err("the timeout passed with no new puzzle"),
            _ => value_error(error),
        })?;
        let mut table = Table::new(0..count, array_form(&order));
        table.puzzles("puzzles", made.iter().map(|each| Some(&each.puzzle)));
        table.grids("solutions", made.iter().map(|each| (&each.puzzle, Some(&*each.solution))));
        Ok(table)
    })?;
    table.into_fields(py, false)
}

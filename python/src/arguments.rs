//! Turns Python's values into the kit's, with an error that names the argument.

use std::ops::RangeInclusive;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use sudoku_kit::Technique;

pub fn value_error(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub fn within(name: &str, value: i128, range: RangeInclusive<u64>) -> PyResult<u64> {
    let (least, most) = (range.start(), range.end());
    let fitting = u64::try_from(value).ok().filter(|value| range.contains(value));
    fitting
        .ok_or_else(|| value_error(format!("{name} must be from {least} to {most}, not {value}")))
}

pub fn seed_of(value: i128) -> PyResult<u64> {
    within("seed", value, 0..=u64::MAX)
}

/// The one of `all` that has this name.
pub fn named<T: Copy>(all: &[T], name: fn(T) -> &'static str, given: &str) -> PyResult<T> {
    all.iter().copied().find(|&each| name(each) == given).ok_or_else(|| {
        let names = Vec::from_iter(all.iter().map(|&each| name(each))).join(", ");
        value_error(format!("{given:?} is not one of {names}"))
    })
}

pub fn technique_named(name: &str) -> PyResult<Technique> {
    named(Technique::ALL, Technique::name, name)
}

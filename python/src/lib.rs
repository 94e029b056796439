//! The compiled part of the Python package. Each function makes one call of the kit, and names the fields of its
//! result. `_calls.py` in package/ documents them.

mod arguments;
mod call;
mod column;
mod datasets;
mod generating;
mod input;
mod reasoning;
mod scoring;
mod setting;
mod solving;
mod table;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        datasets::{canonical, dedupe, minimise, neighbours, shuffle, to_strings},
        generating::generate,
        input::is_single,
        reasoning::{rate, steps},
        scoring::{check, check_moves},
        setting::{candidates, conflict, spare},
        solving::{count, estimate, solve},
    };
}

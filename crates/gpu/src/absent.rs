//! What stands for the card in a build without the feature `gpu`. None can be had.

use sudoku_core::{Device, Limits};

use crate::record::{Price, Record};

pub enum Adapter {}
pub enum Card {}

impl Adapter {
    pub fn find(_: Option<&str>) -> Result<Self, String> {
        Err("this build leaves the solver out; build or install with `--features gpu`".to_owned())
    }

    pub fn device(&self) -> Device {
        match *self {}
    }
}

impl Card {
    pub fn open(adapter: &Adapter) -> Result<Self, String> {
        match *adapter {}
    }

    pub fn solve(
        &self,
        _: usize,
        _: impl FnMut(usize, &mut Record),
        _: &Limits,
        _: impl FnOnce(&[Record], Price),
    ) -> Result<(), String> {
        match *self {}
    }
}

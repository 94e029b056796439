//! What a race's times come to. It judges the noise as `runner compare` does.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sudoku_language::phrase;
use sudoku_language::phrase::{Phrase, joined};
use sudoku_report::{Lead, Pace};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::words::language;

/// An entry's runs. Each solver's first entry has one worker.
#[derive(Deserialize, Tsify)]
pub struct Timing {
    name: String,
    solver: String,
    workers: usize,
    puzzles: usize,
    /// In milliseconds.
    times: Vec<f64>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    rate: f64,
    /// One run does not measure it.
    #[serde(skip_serializing_if = "Option::is_none")]
    spread: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    speed_up: Option<f64>,
}

#[derive(Serialize, Tsify)]
pub struct Standings {
    figures: Vec<Figures>,
    verdict: Vec<String>,
}

impl Timing {
    fn pace(&self) -> Pace {
        let seconds = self.times.iter().map(|time| Duration::from_secs_f64(time / 1000.0));
        let mut times = Vec::from_iter(seconds);
        times.sort();
        Pace::of(self.puzzles, &times)
    }

    fn figures(&self, all: &[Self]) -> Figures {
        let Pace { rate, spread } = self.pace();
        let alone = all.iter().find(|other| other.solver == self.solver && self.workers > 1);
        let speed_up = alone.map(|alone| rate / alone.pace().rate);
        Figures { rate, spread: (self.times.len() > 1).then_some(spread), speed_up }
    }
}

#[wasm_bindgen]
pub fn standings(timings: Vec<Ts<Timing>>, cores: usize, code: &str) -> Result<Ts<Standings>> {
    let timings =
        timings.iter().map(|each| Ok(each.to_rust()?)).collect::<Result<Vec<Timing>>>()?;
    let figures = Vec::from_iter(timings.iter().map(|timing| timing.figures(&timings)));
    let worst = figures.iter().filter_map(|own| own.spread).reduce(f64::max);
    let is_too_good = |(timing, own): (&Timing, &Figures)| {
        own.speed_up.is_some_and(|speed_up| speed_up > timing.workers as f64)
    };
    let verdict = [
        winner(&timings),
        worst.map(|spread| phrase!("race-noise", percent = percent(spread))),
        timings.iter().zip(&figures).any(is_too_good).then(|| phrase!("race-too-good")),
        timings.iter().any(|timing| timing.workers > cores).then(|| phrase!("race-crowded")),
    ];
    let verdict = verdict.iter().flatten().map(|line| language(code).say(line)).collect();
    Ok(Standings { figures, verdict }.into_ts()?)
}

fn percent(share: f64) -> usize {
    (100.0 * share).round() as usize
}

fn winner(timings: &[Timing]) -> Option<Phrase> {
    let mut ranked = Vec::from_iter(timings.iter().filter(|timing| !timing.times.is_empty()));
    ranked.sort_by(|a, b| b.pace().rate.total_cmp(&a.pace().rate));
    let (name, paces) =
        (&ranked.first()?.name, Vec::from_iter(ranked.iter().map(|each| each.pace())));
    Some(match Lead::of(&paces) {
        Lead::Clear => phrase!("race-wins", name),
        Lead::Doubtful => {
            let percent = percent(paces[0].distance_from(paces[1]));
            phrase!("race-leads", name, next = ranked[1].name, percent)
        }
        Lead::Tied(places) => {
            let names = [0].into_iter().chain(places).map(|at| &ranked[at].name);
            phrase!("race-ties", names = joined(names, "; "))
        }
    })
}

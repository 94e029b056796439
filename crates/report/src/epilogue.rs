//! What a command adds to the summary, from its totals.

use std::collections::BTreeMap;

use sudoku_logic::Level;
use sudoku_tasks::{CheckTotals, ColumnTotals, GenerationTotals, MinimiseTotals, RateTotals};

use crate::text::escape_controls;
use crate::units::{count, plural};

/// A command's own part of the summary.
#[derive(Default)]
pub struct Epilogue {
    /// Whole lines, for people.
    pub text: String,
    /// Named counts, for `json`.
    pub counts: BTreeMap<String, u64>,
    /// Whether the run has fallen short in a way that no single row shows.
    pub is_short: bool,
    /// Whether the summary is for a player, who has no use for percentiles or the solver's name.
    pub is_for_player: bool,
}

impl Epilogue {
    /// Some lines, and the counts behind them.
    pub fn new(text: String, counts: &[(&str, u64)]) -> Self {
        Self {
            text,
            counts: counts.iter().map(|&(name, count)| (name.to_owned(), count)).collect(),
            ..Self::default()
        }
    }

    fn count_if_any(&mut self, name: &str, number: u64) {
        self.counts.extend((number > 0).then(|| (name.to_owned(), number)));
    }

    /// The epilogue of `hint` and `explain`.
    pub fn of_steps((): ()) -> Self {
        Self { is_for_player: true, ..Self::default() }
    }

    /// The epilogue of `check`.
    pub fn of_check(totals: CheckTotals) -> Self {
        let CheckTotals {
            right,
            wrong,
            conditional,
            missing,
            invalid,
            unreadable,
            blanks,
            right_blanks,
            minimal,
            not_minimal,
            with_spare_rules,
            ..
        } = totals;
        let mut epilogue = Self::new(
            String::new(),
            &[("blank cells", blanks), ("blank cells right", right_blanks)],
        );
        for (name, number) in [
            ("right", right),
            ("wrong", wrong),
            ("conditional", conditional),
            ("missing", missing),
            ("invalid", invalid),
            ("minimal", minimal),
            ("not minimal", not_minimal),
        ] {
            epilogue.count_if_any(name, number);
        }
        let text = &mut epilogue.text;
        if let Some((source, line)) = totals.first_lone_grid.filter(|_| blanks > 0) {
            let grids = plural(totals.lone_grids, "filled grid");
            *text += &format!(
                "{}:{line}: this filled grid belongs to no puzzle ({grids} in all)\n",
                escape_controls(&source)
            );
            epilogue.is_short = true;
        }
        if minimal + not_minimal > 0 {
            let or_rules = if with_spare_rules > 0 { " or rules" } else { "" };
            *text += &format!(
                "{} minimal, {} with spare clues{or_rules}\n",
                count(minimal),
                count(not_minimal)
            );
        }
        if right + wrong + conditional == 0 {
            text.extend((missing > 0 || invalid == 0).then_some("no solutions are given\n"));
            return epilogue;
        }
        let puzzles = right + wrong + conditional + missing + invalid;
        // A puzzle that cannot be read counts for as many blanks as the others have on average.
        let blanks = blanks + unreadable * blanks.div_ceil(puzzles - unreadable);
        let scores = |figures| scores(figures, puzzles, invalid, blanks);
        let [counts, shares] = scores([right, wrong, conditional, right_blanks]);
        *text += &format!("given solutions: {counts}\nright: {shares}\n");
        let ColumnTotals { named, unnamed } = totals.columns;
        let first = (unnamed != [0; 4]).then(|| ("1".to_owned(), unnamed));
        for (name, figures) in first.into_iter().chain(named).filter(|_| totals.compared > 0) {
            let [counts, shares] = scores(figures);
            epilogue.text += &format!("  {}: {counts}; {shares}\n", escape_controls(&name));
            let [right, wrong, conditional, cells] = figures;
            let kinds = [("right", right), ("wrong", wrong), ("blank cells right", cells)];
            epilogue.counts.extend(kinds.map(|(kind, count)| (format!("{name}: {kind}"), count)));
            epilogue.count_if_any(&format!("{name}: conditional"), conditional);
        }
        epilogue
    }

    /// The epilogue of `rate`: bar charts of the levels and of the ratings.
    pub fn of_rate(totals: &RateTotals) -> Self {
        let mut epilogue = Self::default();
        epilogue.chart(
            Level::ALL.map(|level| level.to_string()).into_iter().zip(totals.levels).collect(),
        );
        let bands = (0..).map(|whole| format!("{whole}.0-{whole}.9")).zip(totals.ratings);
        epilogue.chart(bands.chain([("above".to_owned(), totals.above)]).collect());
        if totals.variants > 0 {
            epilogue.text +=
                "a variant has a level but no rating, since the scale is for the classic rules\n";
        }
        epilogue.count_if_any("filtered out", totals.filtered_out);
        if totals.filtered_out > 0 {
            epilogue.text += &format!("{} filtered out\n", count(totals.filtered_out));
        }
        epilogue
    }

    fn chart(&mut self, mut rows: Vec<(String, u64)>) {
        const LONGEST_BAR: u64 = 40;
        rows.retain(|&(_, number)| number > 0);
        let Some(most) = rows.iter().map(|&(_, number)| number).max() else { return };
        for (name, number) in &rows {
            let bar = "█".repeat((number * LONGEST_BAR).div_ceil(most) as usize);
            self.text += &format!("{name:>10} {:>10} {bar}\n", count(*number));
        }
        self.text.push('\n');
        self.counts.extend(rows);
    }

    /// The epilogue of `minimise`.
    pub fn of_minimise(
        MinimiseTotals { removed, rules_removed, not_minimal }: MinimiseTotals,
    ) -> Self {
        let rules = if rules_removed > 0 {
            format!(" and {}", plural(rules_removed, "rule"))
        } else {
            String::new()
        };
        let mut text = format!("{}{rules} removed", plural(removed, "clue"));
        if not_minimal > 0 {
            let puzzles = plural(not_minimal, "puzzle");
            text += &format!(
                "; {puzzles} may still have a spare one, which would take too long to prove"
            );
        }
        let mut epilogue =
            Self::new(text + "\n", &[("clues removed", removed), ("not minimal", not_minimal)]);
        epilogue.count_if_any("rules removed", rules_removed);
        epilogue
    }

    /// The epilogue of `generate`.
    pub fn of_generate(
        GenerationTotals { attempts, not_minimal }: GenerationTotals,
        seed: u64,
    ) -> Self {
        let mut text = String::new();
        if not_minimal > 0 {
            text += &plural(not_minimal, "puzzle");
            text += " stopped short of minimal: fewer clues would take too long to prove, or be too hard\n";
        }
        text += &format!("seed {seed}, {}\n", plural(attempts, "attempt"));
        Self::new(
            text,
            &[("seed", seed), ("attempts", attempts), ("short of minimal", not_minimal)],
        )
    }
}

/// Answers as counts and as shares. Those are rounded down, so that 100% means all.
fn scores(figures: [u64; 4], puzzles: u64, invalid: u64, blanks: u64) -> [String; 2] {
    let [right, wrong, conditional, right_blanks] = figures;
    let share = |part: u64, whole: u64| format!("{:.1}%", (1000 * part / whole) as f64 / 10.0);
    let cells =
        (blanks > 0).then(|| format!(" and {} of the blank cells", share(right_blanks, blanks)));
    let shares = format!("{} of the puzzles{}", share(right, puzzles), cells.unwrap_or_default());
    let missing = puzzles.saturating_sub(right + wrong + conditional + invalid);
    let [right, wrong, missing] = [right, wrong, missing].map(count);
    let mut counts = format!("{right} right, {wrong} wrong, {missing} missing");
    counts.extend((conditional > 0).then(|| format!(", {} conditional", count(conditional))));
    counts.extend((invalid > 0).then(|| format!(", {} invalid", plural(invalid, "puzzle"))));
    [counts, shares]
}

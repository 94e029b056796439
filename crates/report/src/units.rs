//! Numbers for people.

/// Nanoseconds to three figures, in the unit that suits them.
pub fn time(nanos: f64) -> String {
    let (value, unit) = match nanos {
        ..999.5 => return format!("{nanos:.0} ns"),
        ..999.5e3 => (nanos / 1e3, "µs"),
        ..999.5e6 => (nanos / 1e6, "ms"),
        _ => (nanos / 1e9, "s"),
    };
    format!("{} {unit}", figures(value))
}

/// About three significant figures.
pub fn figures(value: f64) -> String {
    match value {
        ..9.995 => format!("{value:.2}"),
        ..99.95 => format!("{value:.1}"),
        _ => count(value.round() as u64),
    }
}

/// In five characters: `12.3k`.
pub fn short(value: f64) -> String {
    match value {
        ..999.5 => figures(value),
        ..999.5e3 => figures(value / 1e3) + "k",
        ..999.5e6 => figures(value / 1e6) + "M",
        _ => figures(value / 1e9) + "G",
    }
}

/// With commas between the thousands.
pub fn count(value: u64) -> String {
    match (value / 1000, value % 1000) {
        (0, units) => units.to_string(),
        (thousands, units) => format!("{},{units:03}", count(thousands)),
    }
}

/// `1 puzzle`, `1,000 puzzles`.
pub fn plural(value: u64, noun: &str) -> String {
    format!("{} {noun}{}", count(value), if value == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_pick_their_unit() {
        let shown = [12.0, 999.6, 45_670.0, 2.5e6, 3e12].map(time);
        assert_eq!(shown, ["12 ns", "1.00 µs", "45.7 µs", "2.50 ms", "3,000 s"]);
    }
}

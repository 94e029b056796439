//! Numbers for people.

/// Nanoseconds to three figures, in the unit that suits them.
pub fn time(nanos: f64) -> String {
    let mut text = Vec::new();
    write_time(nanos.round() as u64, &mut text);
    String::from_utf8_lossy(&text).into_owned()
}

/// Appends [`time`]. A table has one in each row, where formatting a float would cost more than solving.
#[inline]
pub(crate) fn write_time(nanos: u64, text: &mut Vec<u8>) {
    let (scale, unit) = match nanos {
        ..1000 => (1, " ns"),
        1000..999_500 => (1000, " µs"),
        999_500..999_500_000 => (1_000_000, " ms"),
        999_500_000..999_500_000_000 => (1_000_000_000, " s"),
        _ => return text.extend(format!("{} s", figures(nanos as f64 / 1e9)).bytes()),
    };
    let decimals = match 1000 * nanos {
        _ if scale == 1 => 0,
        thousandths => {
            usize::from(thousandths < 99_950 * scale) + usize::from(thousandths < 9995 * scale)
        }
    };
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(([1, 10, 100][decimals] * nanos + scale / 2) / scale).as_bytes();
    for (at, &digit) in digits.iter().enumerate() {
        if at + decimals == digits.len() {
            text.push(b'.');
        }
        text.push(digit);
    }
    text.extend_from_slice(unit.as_bytes());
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

/// A share as a whole percentage.
pub fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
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
        let edges = [0.0, 999_499.0, 999_500.0, 9_994.0, 9_995.0, 99_950.0, 999_499e6].map(time);
        assert_eq!(edges, ["0 ns", "999 µs", "1.00 ms", "9.99 µs", "10.0 µs", "100 µs", "999 s"]);
    }
}

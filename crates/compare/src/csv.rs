//! A comparison as CSV.

use serde_json::json;
use sudoku_report::{Value, csv_line};

use crate::comparison::Comparison;

/// Each but `slowdown_percent` is a field of an entry in the JSON.
const COLUMNS: &str = "solver,mode,threads,status,rank,answered,runs,wall_nanos,spread,\
    puzzles_per_second,p50_nanos,p90_nanos,p99_nanos,max_nanos,guesses_per_puzzle,no_guess_share,\
    speedup,efficiency,busy,ties_with_best,slowdown_percent,batch_size,oversubscribed,cpu_nanos,\
    serial_fraction,replay_miss,contended,waiting,note,net_nanos";

pub fn rows(comparison: &Comparison) -> Vec<u8> {
    let mut text = format!("{COLUMNS}\n").into_bytes();
    for entry in &comparison.entries {
        let change = comparison.changes.iter().flatten().find(|each| each.entry == entry.name());
        let busy = Vec::from_iter(entry.busy.iter().map(|busy| format!("{busy:.3}")));
        let mut fields = json!(entry);
        fields["busy"] = json!(busy.join(" "));
        fields["slowdown_percent"] = json!(change.and_then(|change| change.slowdown_percent));
        text.extend(csv_line(COLUMNS.split(',').map(|name| match &fields[name] {
            serde_json::Value::Null => Value::Null,
            serde_json::Value::String(words) => Value::Text(words),
            other => Value::Json(other),
        })));
    }
    text
}

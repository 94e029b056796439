//! What the verdict says of the peers: which is fastest, and what each makes of its workers.

use sudoku_report::units::{figures, percent};

use super::usage::Usage;
use super::winner::winner;
use crate::entry::{Entry, leaderboard};

/// With this share of the work on one thread, it may not be shared out at all.
const NEARLY_ALL: f64 = 0.97;
/// Workers that lose this share of their time after they have begun were left with nothing to do.
const MUCH_IDLING: f64 = 0.1;
const GOOD_EFFICIENCY: f64 = 0.8;
/// Threads that use this many times the processor time of one do more than share the work.
const DEARER: f64 = 1.25;

#[derive(Clone, Copy, PartialEq)]
enum Finding {
    Scales,
    FixedParts,
    OneThread,
    Other,
}

pub fn verdict(entries: &[Entry]) -> Vec<String> {
    let ranked =
        Vec::from_iter(leaderboard(entries).into_iter().filter(|entry| entry.is_complete()));
    let (peers, ours): (Vec<&Entry>, Vec<&Entry>) =
        ranked.iter().partition(|entry| entry.is_peer());
    let mut lines = Vec::from_iter(match peers[..] {
        [only] => {
            Some(format!("{} solves {} puzzles/s.", only.name(), figures(only.puzzles_per_second)))
        }
        _ => winner(&peers).map(|winner| format!("Of the peers, {winner}")),
    });
    let findings = Vec::from_iter(peers.iter().filter_map(|&peer| {
        let own = || entries.iter().filter(|entry| entry.solver == peer.solver);
        // Threads that take turns at a core show little.
        let widest = own()
            .rfind(|entry| entry.threads > 1 && entry.is_complete() && !entry.oversubscribed)
            .unwrap_or(peer);
        Some((widest, scaling(own().next()?, widest)?))
    }));
    // In a class, many peers have the same story, and it is told once.
    for (at, (_, (finding, sentence))) in findings.iter().enumerate() {
        let is_alike = |other: &&(&Entry, (Finding, String))| {
            other.1.0 == *finding && *finding != Finding::Other
        };
        if findings[..at].iter().any(|other| is_alike(&other)) {
            continue;
        }
        let gain = |peer: &Entry| format!("{} ({:.2}x)", peer.solver, peer.speedup.unwrap_or(1.0));
        let others =
            Vec::from_iter(findings[at + 1..].iter().filter(is_alike).map(|other| gain(other.0)));
        lines.push(match others[..] {
            [] => sentence.clone(),
            _ => format!("{sentence} Much the same holds for {}.", others.join(", ")),
        });
    }
    lines.extend(ours.first().zip(peers.first()).map(|(ours, best)| {
        let ratio = figures(ours.puzzles_per_second / best.puzzles_per_second);
        format!(
            "{} is {ratio}x as fast as {}. {}",
            ours.name(),
            best.name(),
            ours.note.as_deref().unwrap_or("")
        )
    }));
    lines
}

/// What a peer's entry with the most workers gains over that with the fewest, and why.
fn scaling(alone: &Entry, widest: &Entry) -> Option<(Finding, String)> {
    if widest.threads == 1 || widest.contended || alone.contended {
        return None;
    }
    let gain = widest.speedup.filter(|_| alone.threads < widest.threads);
    let (name, workers) = (&widest.solver, widest.threads);
    let start = match (gain, alone.threads) {
        (Some(gain), 1) => format!("{name} has a speed-up of {gain:.2}x with {workers} workers"),
        (Some(gain), fewer) => {
            format!("{name} has a speed-up of {gain:.2}x with {workers} workers over {fewer}")
        }
        (None, _) => format!("{name} ran with {workers} workers"),
    };
    let Some(usage) = Usage::of(widest).filter(|_| !widest.oversubscribed) else {
        return gain.map(|_| (Finding::Other, start + "."));
    };
    if usage.largest_part >= NEARLY_ALL {
        let cause = "so either the work is not shared out, or its parts are fixed beforehand and very uneven";
        let part = percent(usage.largest_part);
        return Some((
            Finding::OneThread,
            format!(
                "{start}: one thread did {part} of the work while the rest stood idle, {cause}."
            ),
        ));
    }
    // The idle thread may wake at the end, to print.
    if usage.is_uneven() && usage.between + usage.after >= MUCH_IDLING.max(usage.before) {
        let cause = "That happens when parts are fixed beforehand, as by schedule(static); schedule(dynamic) or a queue hands them out as it goes";
        let part = usage.describe_largest_part();
        return Some((
            Finding::FixedParts,
            format!("{start}: one thread did {part}, and left the rest idle. {cause}."),
        ));
    }
    let mut line = format!(
        "{start}, its threads {}",
        usage.describe(["before they start", "blocked", "after they end"])
    );
    let each = |entry: &Entry| Some(entry.cpu_nanos? as f64 / entry.puzzles as f64);
    if let Some(dearer) = each(widest)
        .zip(each(alone))
        .map(|(wide, one)| wide / one)
        .filter(|&dearer| dearer > DEARER)
    {
        line += &format!(
            ". Together they use {dearer:.2}x the processor time, so they slow each other down, or spin while they wait, as OpenMP's may unless OMP_WAIT_POLICY is passive"
        );
    }
    let scales = gain.is_some() && widest.efficiency >= Some(GOOD_EFFICIENCY);
    Some((if scales { Finding::Scales } else { Finding::Other }, line + "."))
}

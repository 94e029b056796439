//! The libraries' errors say what is wrong. This adds the flag that would cure it.

use sudoku_core::read::{Cause, FileKind};
use sudoku_core::{RuleKind, Shape};
use sudoku_tasks::{Fastest, Fault, SolverName};

pub const ON_UNREAD: &str = "--ignore-unread leaves that out";

pub fn on_cause(cause: &Cause) -> String {
    let cure = match *cause {
        Cause::NoCustomaryAlphabet { .. } => "; name them with --symbols",
        Cause::TooFewLetters { .. } => "; name them all with --symbols",
        Cause::AmbiguousAlphabet { .. } => "; say which with --symbols",
        Cause::NumbersFromZero { .. } => " and --symbols",
        Cause::AmbiguousZero { size } => {
            let digits = |first| String::from_iter((first..='9').take(size));
            &format!("; settle it with --symbols {} or --symbols {}", digits('1'), digits('0'))
        }
        Cause::UnstatedSize { size } => {
            &format!("; for a {size}x{size}, give --box, or its map of regions on the same line")
        }
        Cause::Undecodable => "; name the file's encoding, as in --encoding windows-1252",
        Cause::NotText(FileKind::Binary) => "; if it is UTF-16, give --encoding utf-16le",
        Cause::RecordWithoutPuzzle => "; if it does, name the key with --column",
        Cause::BadJson(_) => "; if this is a program's text, give --input-format text",
        Cause::LateAnswer(_) => "; name that column with --answers",
        Cause::OtherGrids(_) => "; to read them as the puzzles, give --column",
        Cause::UnknownRule(_) | Cause::JigsawWithoutMap => {
            "; --ignore-rules reads it as a classic puzzle"
        }
        Cause::RuleApart(_) => "; put it in its puzzle's record, or give --ignore-rules",
        _ => "",
    };
    format!("{cause}{cure}")
}

pub fn on_faults(faults: &[Fault]) -> String {
    let each = |fault: &Fault| match fault {
        Fault::Unreadable(error) => on_cause(error.cause()),
        Fault::UnsupportedShape(shape) => {
            format!("{fault}; for a {shape}, use --solver {}", solvers_for(shape))
        }
        Fault::UnreadRule | Fault::Conditional => format!("{fault}; {ON_UNREAD}"),
        Fault::UnsupportedRule(RuleKind::Unread)
        | Fault::ClassicRulesOnly(RuleKind::Unread)
        | Fault::NoSymmetry(RuleKind::Unread) => {
            format!("{fault}; that is what is only drawn or told in words, and {ON_UNREAD}")
        }
        Fault::UnsupportedRule(_) => format!("{fault}; use --solver rules"),
        Fault::WrongMove { written, .. } if written.starts_with("r0") || written.contains("c0") => {
            format!("{fault}; if the moves count from 0, give --rows-from 0")
        }
        Fault::TurnedBoxes { .. } => fault.to_string().replace("boxes of", "--box"),
        _ => fault.to_string(),
    };
    Vec::from_iter(faults.iter().map(each)).join("; ")
}

/// `deduction, learning or sat`.
pub fn solvers_for(shape: &Shape) -> String {
    let mut names = Vec::from_iter(Fastest::solvers_for(shape).into_iter().map(SolverName::as_str));
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last.to_owned() } else { format!("{} or {last}", names.join(", ")) }
}

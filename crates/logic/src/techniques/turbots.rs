//! Skyscraper and two-string kite: two lines in which a digit has two places, joined at one end.

use std::ops::ControlFlow;

use sudoku_core::{Digits, HouseKind};
use sudoku_deduction::Board;

use super::shared_houses;
use crate::reason::{Argument, Focus};
use crate::technique::Technique::*;
use crate::techniques::report::{Effect, Reason, Report};

pub fn find(board: &Board, report: &mut Report<'_>) -> ControlFlow<()> {
    let kind = |house: usize| board.shape().houses()[house].kind();
    let is_line = |house: usize| matches!(kind(house), HouseKind::Row | HouseKind::Column);
    for digit in report.digits {
        // Each line, with the end that joins and the end that is free.
        let lines = board
            .houses()
            .filter(|&house| is_line(house))
            .filter_map(|line| Some((line, board.conjugates(line, digit)?)));
        let strings = Vec::from_iter(lines.flat_map(|(line, [a, b])| [(line, a, b), (line, b, a)]));
        for &(first, joint, tip) in &strings {
            for &(second, other_joint, other_tip) in strings
                .iter()
                .filter(|string| string.0 > first && board.tables().sees(joint, string.1))
            {
                let (joints, is_parallel) = ([joint, other_joint], kind(first) == kind(second));
                let Some(link) =
                    shared_houses(board, &joints).find(|&house| is_line(house) == is_parallel)
                else {
                    continue;
                };
                if [joint, tip].contains(&other_tip) || tip == other_joint {
                    continue;
                }
                let technique = if is_parallel { Skyscraper } else { TwoStringKite };
                report.step(
                    Effect::remove(technique, board.seen_by_all(&[tip, other_tip], digit)),
                    |names| Reason {
                        pattern: board
                            .among([joint, tip, other_joint, other_tip], Digits::only(digit))
                            .collect(),
                        focus: Focus::PlacesOf(names.digit(digit)),
                        argument: Argument::Turbot {
                            digit: names.digit(digit),
                            lines: [first, second].map(|line| names.house(line)),
                            joints: joints.map(|cell| names.cell(cell)),
                            tips: [tip, other_tip].map(|cell| names.cell(cell)),
                            link: names.house(link),
                        },
                    },
                )?;
            }
        }
    }
    ControlFlow::Continue(())
}

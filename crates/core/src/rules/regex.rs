//! Turns a regular expression over digits into an automaton, by Thompson's construction.

use regex_syntax::ParserBuilder;
use regex_syntax::hir::{Class, Hir, HirKind};

use super::automaton::{Automaton, DIGIT_SIGNS};

/// An expression comes to no more nodes than this, once its repeats are written out.
const MOST_NODES: usize = 2000;
/// The node at which a line has matched.
const END: usize = 0;

enum Node {
    /// It takes one of these digits, and goes on to that node.
    Digits(u16, usize),
    /// It goes on to any of these nodes, and takes no digit.
    Fork(Vec<usize>),
}

/// `None` if the pattern makes no sense, or is too large. It is for a whole line.
pub fn compile(pattern: &str) -> Option<Automaton> {
    // There is no digit 0, so `10` is a slip for `a`.
    let mut outside_counts = pattern.split(['{', '}']).step_by(2).flat_map(str::chars);
    outside_counts
        .all(|sign| DIGIT_SIGNS.contains(sign) || ".[]^-()|*+?".contains(sign))
        .then_some(())?;
    let tree = ParserBuilder::new().unicode(false).utf8(false).build().parse(pattern).ok()?;
    let mut nodes = vec![Node::Fork(Vec::new())];
    let start = add(&mut nodes, &tree, END)?;
    let closures = Vec::from_iter((0..nodes.len()).map(|node| closure(&nodes, node)));
    let step = |node: usize, digit: usize| {
        let nodes = &nodes;
        closures[node].iter().filter_map(move |&own| match nodes[own] {
            Node::Digits(digits, next) if digits >> (digit - 1) & 1 == 1 => Some(next),
            Node::Digits(..) | Node::Fork(_) => None,
        })
    };
    Automaton::explore(DIGIT_SIGNS.len(), [start], step, |node| closures[node].contains(&END))
}

fn push(nodes: &mut Vec<Node>, node: Node) -> Option<usize> {
    nodes.push(node);
    (nodes.len() <= MOST_NODES).then_some(nodes.len() - 1)
}

/// Adds the nodes that match `tree` and then go on to `next`. Returns the first of them.
fn add(nodes: &mut Vec<Node>, tree: &Hir, next: usize) -> Option<usize> {
    let digits = |has: &dyn Fn(u8) -> bool| {
        DIGIT_SIGNS.bytes().enumerate().map(|(at, sign)| u16::from(has(sign)) << at).sum()
    };
    match tree.kind() {
        HirKind::Empty => push(nodes, Node::Fork(vec![next])),
        HirKind::Look(_) => None,
        HirKind::Literal(text) => text.0.iter().try_rfold(next, |next, &own| {
            push(nodes, Node::Digits(digits(&|sign| sign == own), next))
        }),
        HirKind::Class(class) => {
            let class = match class {
                Class::Bytes(class) => class.clone(),
                Class::Unicode(class) => class.to_byte_class()?,
            };
            let has =
                |sign| class.iter().any(|range| (range.start()..=range.end()).contains(&sign));
            push(nodes, Node::Digits(digits(&has), next))
        }
        HirKind::Capture(group) => add(nodes, &group.sub, next),
        HirKind::Concat(parts) => parts.iter().try_rfold(next, |next, part| add(nodes, part, next)),
        HirKind::Alternation(parts) => {
            let starts = parts.iter().map(|part| add(nodes, part, next)).collect::<Option<_>>()?;
            push(nodes, Node::Fork(starts))
        }
        HirKind::Repetition(repeat) => {
            let optional = match repeat.max {
                Some(most) => (repeat.min..most).try_fold(next, |rest, _| {
                    let once_more = add(nodes, &repeat.sub, rest)?;
                    push(nodes, Node::Fork(vec![once_more, next]))
                })?,
                None => {
                    let fork = push(nodes, Node::Fork(Vec::new()))?;
                    nodes[fork] = Node::Fork(vec![add(nodes, &repeat.sub, fork)?, next]);
                    fork
                }
            };
            (0..repeat.min).try_fold(optional, |next, _| add(nodes, &repeat.sub, next))
        }
    }
}

/// The nodes that can be reached from one without a digit.
fn closure(nodes: &[Node], start: usize) -> Vec<usize> {
    let (mut is_reached, mut reached, mut waiting) =
        (vec![false; nodes.len()], Vec::new(), vec![start]);
    while let Some(node) = waiting.pop() {
        if !std::mem::replace(&mut is_reached[node], true) {
            reached.push(node);
            if let Node::Fork(others) = &nodes[node] {
                waiting.extend(others);
            }
        }
    }
    reached
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_is_for_the_whole_line() {
        for (pattern, matching, others) in [
            ("12?3", "123 13", "12 1223 1233"),
            ("([1-3]|[^1-8])+5", "15 3a95", "5 45 151"),
            ("(12)*.{2,3}", "44 12444 121299", "4 4444 1312444"),
            ("(1*)*2{2,}", "22 11222", "12 221"),
            ("[8-a]g", "8g ag", "7g bg"),
        ] {
            let automaton = compile(pattern).unwrap();
            let accepts = |line: &str| {
                automaton.accepts(&Vec::from_iter(
                    line.chars().map(|sign| sign.to_digit(17).unwrap() as usize),
                ))
            };
            assert!(
                matching.split(' ').all(accepts) && !others.split(' ').any(accepts),
                "{pattern}"
            );
            assert_eq!(Automaton::parse(&automaton.to_string()), Some(automaton));
        }
    }

    #[test]
    fn what_is_no_pattern_of_digits_is_refused() {
        for pattern in ["10", "(1", "x", "^1", r"\d", "((1{99}){99}){99}"] {
            assert_eq!(compile(pattern), None, "{pattern}");
        }
    }
}

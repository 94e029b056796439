//! An automaton along a line, laid out as a graph with a layer of moves for each cell.

use sudoku_core::Automaton;

use crate::bits::{Cell, Mask, all_if, is_single};
use crate::board::{Board, Dead, Narrowed};

#[derive(Clone, Copy)]
struct Move {
    from: u32,
    to: u32,
    digits: Mask,
}

/// Each path from node 0 through all the layers is a way to fill the line.
pub struct Paths {
    pub cells: Vec<Cell>,
    layers: Vec<Vec<Move>>,
    node_count: usize,
}

impl Paths {
    /// It leaves out the moves that lead to no final state, and those of no digit among `all`.
    pub fn new(automaton: &Automaton, cells: &[Cell], all: Mask) -> Self {
        let (mut layers, mut nodes) = (Vec::new(), vec![0]);
        let (mut first, mut node_of) = (0, vec![0; automaton.states.len()]);
        for _ in cells {
            let (mut layer, next_first) = (Vec::new(), nodes.len());
            for from in first..next_first {
                let state: usize = nodes[from];
                for &(digits, next) in
                    automaton.states[state].moves.iter().filter(|each| each.0 & all != 0)
                {
                    if node_of[next] < next_first {
                        node_of[next] = nodes.len();
                        nodes.push(next);
                    }
                    layer.push(Move { from: from as u32, to: node_of[next] as u32, digits });
                }
            }
            layers.push(layer);
            first = next_first;
        }
        let ends =
            |(node, &state): (usize, &usize)| node >= first && automaton.states[state].is_final;
        let mut can_end = Vec::from_iter(nodes.iter().enumerate().map(ends));
        for layer in layers.iter_mut().rev() {
            layer.retain(|each| can_end[each.to as usize]);
            layer.iter().for_each(|each| can_end[each.from as usize] = true);
        }
        Self { cells: cells.to_vec(), layers, node_count: nodes.len() }
    }

    /// Goes forward to find the nodes that can be reached, and back to find the moves that lead on to the end.
    pub fn narrow(&self, board: &mut Board<'_>) -> Narrowed {
        let mut marks: Vec<Mask> = vec![0; 3 * self.node_count];
        let (is_reached, rest) = marks.split_at_mut(self.node_count);
        // For each node, the digits that some way on from it can do without.
        let (can_end, spared) = rest.split_at_mut(self.node_count);
        is_reached[0] = !0;
        for (layer, &cell) in self.layers.iter().zip(&self.cells) {
            let own = board.at(cell);
            for &Move { from, to, digits } in layer {
                is_reached[to as usize] |= all_if(is_reached[from as usize] & digits & own != 0);
            }
        }
        for last in self.layers.last().ok_or(Dead)? {
            (can_end[last.to as usize], spared[last.to as usize]) = (!0, !0);
        }
        for (layer, &cell) in self.layers.iter().zip(&self.cells).rev() {
            let (own, mut supported) = (board.at(cell), 0);
            for &Move { from, to, digits } in layer {
                let usable = is_reached[from as usize] & can_end[to as usize] & digits & own;
                can_end[from as usize] |= all_if(usable != 0);
                spared[from as usize] |= all_if(usable != 0)
                    & spared[to as usize]
                    & !(usable & all_if(is_single(usable)));
                supported |= usable;
            }
            board.keep(cell, supported)?;
        }
        board.require(&self.cells, !spared[0])
    }
}

//! Beam search: breadth-first search that keeps only the most promising positions at each distance.
//!
//! It costs width × length × cells, and proves nothing: it may miss the shortest way, or every way. Tests replay
//! what it finds, and hold it equal to breadth-first search when it is wide enough to drop nothing.

use crate::{
    grid::Move,
    tiles::solve::{
        distances::{Distances, Estimate},
        meter::Meter,
        patch::{EMPTY, Patch, Piece, apply, empty_cells, fingerprint},
    },
};

const MOST_SLOTS: usize = 1 << 21;

#[derive(Clone, Copy)]
struct Node {
    estimate: Estimate,
    print: u64,
    /// Its parent's place in the layer before.
    parent: u32,
    slide: Move,
}

/// An upper bound on the bytes that each unit of width takes.
pub fn bytes_per_width(patch: &Patch, longest: usize) -> usize {
    let candidates = 4 * empty_cells(&patch.start).count();
    2 * size_of_val(&patch.start[..])
        + longest * (size_of::<(u32, Move)>() + 2 * size_of::<u64>())
        + 2 * candidates * (size_of::<Node>() + 8)
}

/// A solution of at most `longest` moves, if the beam meets one in time.
pub fn search(patch: &Patch, width: usize, longest: usize, meter: &mut Meter) -> Option<Vec<Move>> {
    let guide = Distances::new(patch, meter);
    let start = Node { estimate: guide.estimate(&patch.start), print: 0, parent: 0, slide: Move::new(0, 0) };
    if start.estimate.bound() > longest {
        return None;
    }
    let cells = patch.start.len();
    let mut seen = vec![0u64; width.saturating_mul(longest).min(MOST_SLOTS).next_power_of_two()];
    let (mut layer, mut positions) = (vec![start], patch.start.clone());
    let (mut candidates, mut ranking, mut next_positions) = (Vec::new(), Vec::new(), Vec::<Piece>::new());
    let mut history: Vec<Vec<(u32, Move)>> = Vec::new();
    while layer.first()?.estimate.bound() > 0 {
        let allowance = longest - history.len() - 1;
        candidates.clear();
        for (parent, (node, pieces)) in (0..).zip(layer.iter().zip(positions.chunks(cells))) {
            let mut weighed = 0;
            for to in empty_cells(pieces) {
                for from in patch.grid.neighbours(to) {
                    let slide = Move::new(from, to);
                    if pieces[from] != EMPTY && slide != node.slide.reversed() {
                        let print = node.print ^ fingerprint(pieces[from], slide);
                        let estimate = guide.after(&node.estimate, pieces, slide, allowance);
                        candidates.extend(estimate.map(|estimate| Node { estimate, print, parent, slide }));
                        weighed += 1;
                    }
                }
            }
            meter.spend(weighed * (guide.cost() + 2) + cells / 16).then_some(())?;
        }

        // Ties fall by fingerprint, which favours no kind of move.
        let rank = |(index, node): (u64, &Node)| {
            (node.estimate.bound() as u64) << 44 | node.print >> 52 << 32 | index
        };
        ranking.clear();
        ranking.extend((0..).zip(&candidates).map(rank));
        ranking.sort_unstable();
        let slots = seen.len();
        let is_new =
            |node: &Node| std::mem::replace(&mut seen[node.print as usize % slots], node.print) != node.print;
        layer.clear();
        layer.extend(ranking.iter().map(|&rank| candidates[rank as u32 as usize]).filter(is_new).take(width));

        next_positions.clear();
        for (index, node) in layer.iter().enumerate() {
            next_positions.extend_from_slice(&positions[node.parent as usize * cells..][..cells]);
            apply(&mut next_positions[index * cells..], node.slide);
        }
        std::mem::swap(&mut positions, &mut next_positions);
        history.push(layer.iter().map(|node| (node.parent, node.slide)).collect());
    }
    Some(trace(&history))
}

/// The moves that lead to the first position of the last layer.
fn trace(history: &[Vec<(u32, Move)>]) -> Vec<Move> {
    let (mut moves, mut index) = (Vec::new(), 0);
    for layer in history.iter().rev() {
        let (parent, slide) = layer[index];
        moves.push(slide);
        index = parent as usize;
    }
    moves.reverse();
    moves
}

//! Where a board's only hole can go.
//!
//! The hole jumps two cells a move, so it keeps to a lattice that has at most one cell of each domino.
//! That domino points from the cell to just one other, so the cells that the hole reaches make a tree,
//! with one position for each. Walking it takes linear time. Tested against search.
//!
//! ```text
//!   O<>      *.*
//!   ^<>      ...
//!   v<>      *.*
//! ```

use crate::{
    dominoes::Board,
    grid::{Direction, Move},
};

/// The tree of a board with exactly one hole: for each other cell that the hole can reach, the move
/// `from` that cell which first brings it there. A move comes after the one that it depends on.
pub fn hole_tree(board: &Board) -> Option<Vec<Move>> {
    let mut holes = board.holes();
    let root = holes.next().filter(|_| holes.next().is_none())?;
    let (mut board, mut tree) = (board.clone(), Vec::new());
    // Moves still to be made, each with whether it leads away from the root.
    let mut pending: Vec<(Move, bool)> = moves_into(&board, root).map(|slide| (slide, true)).collect();
    while let Some((slide, is_outward)) = pending.pop() {
        assert!(board.slide(slide), "the hole is back where the move was found");
        if is_outward {
            tree.push(slide);
            pending.push((slide.reversed(), false));
            let onward = moves_into(&board, slide.from as usize).filter(|&next| next != slide.reversed());
            pending.extend(onward.map(|next| (next, true)));
        }
    }
    Some(tree)
}

fn moves_into(board: &Board, hole: usize) -> impl Iterator<Item = Move> + '_ {
    Direction::ALL.into_iter().filter_map(move |side| board.move_into(hole, side))
}

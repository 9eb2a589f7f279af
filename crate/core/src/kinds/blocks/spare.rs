//! Help for designers: which pieces a puzzle could do without.

use super::board::Board;
use crate::{
    Kind, Result, Work,
    grid::Move,
    search::{Metric, Outcome, shortest_path},
};

/// The pieces that a shortest solution does not need, by name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify))]
pub struct Spare {
    /// The length of a shortest solution.
    pub length: usize,
    /// Those that one shortest solution never moves. They may still be in the way.
    pub unmoved: Vec<String>,
    /// Those of them that can be taken away, one at a time, without making the puzzle any shorter.
    pub removable: Vec<String>,
}

/// Nothing if the goal cannot be reached. A piece that some shortest solution moves is never removable, as
/// that solution would be shorter without it.
pub fn spare_pieces(board: &Board, metric: Metric, work: &Work) -> Result<Option<Spare>> {
    board.goal_layout()?;
    let length_of = |steps: &[Move]| board.grouping(metric).moves(steps).count();
    let Outcome::Reached(steps) = shortest_path(&*board.space(metric)?, work)? else { return Ok(None) };
    let (mut position, mut is_moved) = (board.clone(), vec![false; board.pieces.len()]);
    for &step in &steps {
        position.owner(step.from as usize).inspect(|&index| is_moved[index] = true);
        assert!(position.slide(step));
    }
    let mut spare = Spare { length: length_of(&steps), unmoved: Vec::new(), removable: Vec::new() };
    for (piece, _) in board.pieces.iter().zip(is_moved).filter(|(_, is_moved)| !is_moved) {
        spare.unmoved.push(piece.name.clone());
        if piece.home.is_none()
            && let Outcome::Reached(steps) = shortest_path(&*board.without(piece).space(metric)?, work)?
            && length_of(&steps) == spare.length
        {
            spare.removable.push(piece.name.clone());
        }
    }
    Ok(Some(spare))
}

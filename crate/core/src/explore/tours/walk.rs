//! How far someone has come in walking a thorough test by hand.

use crate::{
    Error, Result, Setup, Work,
    explore::census::{Limit, census_within, graph_of},
    fact,
    grid::Move,
    limits,
    search::Successors,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WalkReport {
    /// How many different moves were made, of `total`. A move from another position is another move.
    pub used: usize,
    pub total: usize,
    /// The index of the first move that had been made before.
    pub first_repeat: Option<usize>,
    /// The moves from the walk's end that are still to be made.
    pub unused_exits: Vec<Move>,
}

impl WalkReport {
    /// Whether every move was made. With no repeat, the walk is a shortest test.
    pub fn is_complete(&self) -> bool {
        self.used == self.total
    }

    /// Whether the walk cannot go on without a repeat, although moves are left elsewhere.
    pub fn is_stuck(&self) -> bool {
        !self.is_complete() && self.unused_exits.is_empty()
    }
}

/// Follows some moves from the start, which must be legal, on a board of at most [`limits::WALK_POSITIONS`].
pub fn check_walk(start: &Setup, moves: &[Move], work: &Work) -> Result<WalkReport> {
    let limit = Limit::Positions(limits::WALK_POSITIONS);
    let census = census_within(start, limit, |size| fact!(TaskCheckingWalk { size }), work)?;
    let positions = graph_of(start, census, work)?;
    let graph = &positions.graph;
    let mut is_used = vec![false; graph.arc_count()];
    let (mut position, mut first_repeat, mut next) = (0, None, Successors::default());
    for (index, slide) in moves.iter().enumerate() {
        let exit = positions.moves(position, &mut next).iter().position(|legal| legal == slide);
        let exit = exit.ok_or_else(|| Error::Input(fact!(TestWalkIllegalMove { number: index + 1 })))?;
        let arc = graph.arcs(position).start + exit;
        if std::mem::replace(&mut is_used[arc], true) {
            first_repeat.get_or_insert(index);
        }
        position = graph.head(arc);
    }
    let exits = graph.arcs(position).zip(positions.moves(position, &mut next));
    let unused_exits = exits.filter(|&(arc, _)| !is_used[arc]).map(|(_, &slide)| slide).collect();
    let used = is_used.iter().filter(|&&is_used| is_used).count();
    Ok(WalkReport { used, total: is_used.len(), first_repeat, unused_exits })
}

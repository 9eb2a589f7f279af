//! The cells that the holes of a domino board can reach.
//!
//! One hole has a position for each cell that it reaches, so the search is linear. Several can have
//! exponentially many, so it stops at a small budget and says so. Positions that have just uncovered a
//! new cell go first, which finds most cells long before that. Tested against plain search.
//!
//! ```text
//!   O<>      *.*
//!   ^<>      ...
//!   v<>      *.*
//! ```

use std::collections::VecDeque;

use super::{Board, Cell};
use crate::{
    Result, Work,
    contract::Kind,
    grid::Move,
    limits,
    search::{Metric, PositionSet, Space, Successors},
};

/// Added to the budget for each cell, so that a lone hole's positions always fit.
const BYTES_PER_CELL: usize = 16;

/// Where a hole can be after some slides, or after none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HoleReach {
    /// In reading order.
    pub cells: Vec<u32>,
    /// For each cell that is no hole yet, the move `from` it that first brings one there.
    pub arrivals: Vec<Move>,
    /// If not, the search was cut short, and there may be more cells.
    pub is_complete: bool,
}

/// The cells that the holes reach by sliding the dominoes laid so far.
///
/// ```
/// use slidelab_core::internal::{dominoes::hole_reach, text};
/// assert_eq!(hole_reach(&text::dominoes::read("O<><>..")?)?.cells, [0, 2, 4]);
/// # Ok::<(), slidelab_core::internal::Error>(())
/// ```
pub fn hole_reach(board: &Board) -> Result<HoleReach> {
    // Nothing slides into a free cell, so here it is a wall.
    let walled = board.cells().iter().map(|&cell| if cell == Cell::Free { Cell::Wall } else { cell });
    let space = Board::new(board.size(), walled.collect())?.space(Metric::Steps)?;
    let mut is_reached: Vec<bool> = board.cells().iter().map(|&cell| cell == Cell::Hole).collect();
    let work =
        Work { memory: limits::HOLE_SEARCH_BYTES + BYTES_PER_CELL * is_reached.len(), ..Work::default() };
    let mut arrivals = Vec::new();
    let is_complete = search(&*space, &mut is_reached, &mut arrivals, &work).is_ok();
    let cells = (0..).zip(is_reached).filter_map(|(cell, is_reached)| is_reached.then_some(cell)).collect();
    Ok(HoleReach { cells, arrivals, is_complete })
}

fn search(space: &dyn Space, is_reached: &mut [bool], arrivals: &mut Vec<Move>, work: &Work) -> Result<()> {
    let (mut seen, mut next) = (PositionSet::new(space.words()), Successors::within(work));
    let mut pending = VecDeque::from([seen.insert(&space.start(), work)?.0]);
    while let Some(number) = pending.pop_front() {
        space.expand(seen.get(number), &mut next);
        next.all_positions(work)?;
        for (slide, position) in next.iter() {
            let was_reached = std::mem::replace(&mut is_reached[slide.from as usize], true);
            arrivals.extend((!was_reached).then_some(slide));
            match seen.insert(position, work)? {
                (_, false) => {}
                (number, true) if was_reached => pending.push_back(number),
                (number, true) => pending.push_front(number),
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashSet};

    use super::*;
    use crate::{
        dominoes::tilings::{TilingKind, sample, testing::small_board},
        testing::for_seeds,
        text::dominoes::read,
    };

    fn by_plain_search(start: &Board) -> Vec<u32> {
        let (mut seen, mut pending) = (HashSet::from([start.clone()]), vec![start.clone()]);
        while let Some(position) = pending.pop() {
            for slide in position.moves() {
                let mut next = position.clone();
                assert!(next.slide(slide));
                pending.extend(seen.insert(next.clone()).then_some(next));
            }
        }
        Vec::from_iter(BTreeSet::from_iter(seen.iter().flat_map(Board::holes).map(|cell| cell as u32)))
    }

    #[test]
    fn agrees_with_plain_search_for_any_number_of_holes() {
        let mut travelled = 0;
        for_seeds(400, |random| {
            let partly_laid = small_board(random);
            let laid = sample(&partly_laid, TilingKind::Any, random, &Work::default()).unwrap();
            for board in laid.iter().chain([&partly_laid]) {
                let cells = by_plain_search(board);
                travelled += usize::from(cells.len() > board.holes().count() + 2);
                let reach = hole_reach(board).unwrap();
                assert_eq!(reach.arrivals.len() + board.holes().count(), cells.len());
                assert_eq!((reach.cells, reach.is_complete), (cells, true));
            }
        });
        assert!(travelled > 50);
    }

    #[test]
    fn a_search_cut_short_says_so_and_has_followed_each_hole() {
        let reach = hole_reach(&read(&["O<><><><><>"; 30].join("/")).unwrap()).unwrap();
        assert_eq!((reach.cells.len(), reach.is_complete), (30 * 6, false));
    }
}

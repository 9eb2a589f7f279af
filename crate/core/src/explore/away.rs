//! A random position a given number of moves away: by search where that is cheap, or else by a walk.

use rand::RngExt;

use super::layers::Layers;
use crate::{
    Error, Result, Setup, Work,
    grid::{Direction, Move},
    grouped, limits,
    random::Random,
};

/// A search may make this many words of successors, and hold this many bytes: a fraction of a second.
const SEARCH_WORDS: u64 = 5_000_000;
const SEARCH_BYTES: usize = 32 * limits::MEBIBYTE;

/// A position, and how far it is from the start.
pub struct Away {
    pub position: Setup,
    /// The moves asked for, or fewer if no position is that far.
    pub moves: usize,
    /// Whether the shortest way has just that many moves. After a walk it may have fewer.
    pub is_exact: bool,
}

/// A search draws evenly from the positions at that distance. A walk never takes a move straight back,
/// except in a dead end.
pub fn moves_away(setup: &Setup, moves: usize, random: &mut Random) -> Result<Away> {
    if moves > limits::MOVES {
        let (moves, limit) = (grouped(moves), grouped(limits::MOVES));
        return Err(Error::limit(format!("Going {moves} moves away is over the limit of {limit} moves.")));
    }
    match by_search(setup, moves, random) {
        Ok(Some(away)) => Ok(away),
        Ok(None) | Err(Error::Limit(_)) => Ok(by_walk(setup, moves, random)),
        Err(refusal) => Err(refusal),
    }
}

fn by_search(setup: &Setup, wanted: usize, random: &mut Random) -> Result<Option<Away>> {
    let work = Work { memory: SEARCH_BYTES, ..Work::default() };
    let (mut layers, mut moves) = (Layers::new(setup, None, &work)?, 0);
    while moves < wanted && layers.advance(&work)? {
        moves += 1;
        if moves < wanted && layers.seen.moves * layers.puzzle.words() as u64 > SEARCH_WORDS {
            return Ok(None);
        }
    }
    let chosen = layers.position(random.random_range(0..layers.width() as u32) as usize);
    Ok(Some(Away { position: layers.puzzle.unpack(chosen), moves, is_exact: true }))
}

pub(super) fn by_walk(setup: &Setup, wanted: usize, random: &mut Random) -> Away {
    let mut walk = Walk {
        position: setup.clone(),
        offers: Vec::new(),
        is_offered: vec![[false; 4]; setup.size().cells()],
    };
    setup.moves().into_iter().for_each(|slide| walk.offer_around(slide));
    let (mut back, mut moves) = (None, 0);
    while moves < wanted
        && let Some(slide) = walk.draw(back, random).or(back)
    {
        assert!(walk.position.slide(slide));
        back.into_iter().chain([slide]).for_each(|slide| walk.offer_around(slide));
        (back, moves) = (Some(slide.reversed()), moves + 1);
    }
    Away { position: walk.position, moves, is_exact: false }
}

/// Keeps a list that holds every legal move, so that a step costs the same on a board of any size.
struct Walk {
    position: Setup,
    /// A cell, and a side from which a piece may be able to enter it. Stale ones go when they are drawn.
    offers: Vec<(usize, Direction)>,
    is_offered: Vec<[bool; 4]>,
}

impl Walk {
    /// Lists the legal moves into and out of the cells that a slide touches.
    fn offer_around(&mut self, slide: Move) {
        let (size, from, to) = (self.position.size(), slide.from as usize, slide.to as usize);
        let towards = size.direction(from, to).expect("a slide is straight");
        for cell in std::iter::successors(Some(from), |&cell| size.step(cell, towards).filter(|_| cell != to))
        {
            for side in Direction::ALL {
                self.offer(cell, side);
                size.step(cell, side).inspect(|&other| self.offer(other, side.opposite()));
            }
        }
    }

    fn offer(&mut self, cell: usize, side: Direction) {
        if !self.is_offered[cell][side as usize] && self.move_into(cell, side).is_some() {
            self.is_offered[cell][side as usize] = true;
            self.offers.push((cell, side));
        }
    }

    /// A uniformly random legal move other than `back`.
    fn draw(&mut self, back: Option<Move>, random: &mut Random) -> Option<Move> {
        while !self.offers.is_empty() {
            let (cell, side) =
                self.offers.swap_remove(random.random_range(0..self.offers.len() as u32) as usize);
            self.is_offered[cell][side as usize] = false;
            if let Some(slide) = self.move_into(cell, side).filter(|&slide| Some(slide) != back) {
                return Some(slide);
            }
        }
        None
    }

    fn move_into(&self, cell: usize, side: Direction) -> Option<Move> {
        match &self.position {
            Setup::Tiles(board, _) => {
                Some(Move::new(board.size().step(cell, side)?, cell)).filter(|&slide| board.allows(slide))
            }
            Setup::Dominoes(board) => board.move_into(cell, side),
        }
    }
}

//! A random position a given number of moves away: by search where that is cheap, or else by a walk.

use rand::RngExt;

use crate::{
    Error, Kind, Result, Setup, Work, fact,
    grid::{Direction, Move},
    kinds::dispatch,
    limits,
    random::Random,
    search::{Layers, Metric},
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
        return Err(Error::limit(fact!(ExploreTooFarAway { moves, limit: limits::MOVES })));
    }
    match by_search(setup, moves, random) {
        Ok(Some(away)) => Ok(away),
        Ok(None) | Err(Error::Limit(_)) => Ok(by_walk(setup, moves, random)),
        Err(refusal) => Err(refusal),
    }
}

fn by_search(setup: &Setup, wanted: usize, random: &mut Random) -> Result<Option<Away>> {
    let work = Work { memory: SEARCH_BYTES, ..Work::default() };
    let space = setup.space(Metric::Steps)?;
    let (mut layers, mut moves) = (Layers::new(&*space, &work)?, 0);
    while moves < wanted && layers.advance(&work)? {
        moves += 1;
        if moves < wanted && layers.seen.moves * space.words() as u64 > SEARCH_WORDS {
            return Ok(None);
        }
    }
    let chosen = layers.position(random.random_range(0..layers.width() as u32) as usize);
    Ok(Some(Away { position: setup.unpack(chosen), moves, is_exact: true }))
}

pub(super) fn by_walk(setup: &Setup, wanted: usize, random: &mut Random) -> Away {
    dispatch!(setup, puzzle => {
        let mut walk = Walk::new(puzzle);
        let moves = (0..wanted).take_while(|_| walk.step(random)).count();
        Away { position: walk.position.into(), moves, is_exact: false }
    })
}

/// Keeps a list that holds every legal move, so that a step costs the same on a board of any size.
struct Walk<K> {
    position: K,
    /// The move that would undo the last one.
    back: Option<Move>,
    /// A cell, and a side from which a piece may be able to enter it. Stale ones go when they are drawn.
    offers: Vec<(usize, Direction)>,
    is_offered: Vec<[bool; 4]>,
    /// The cells around which moves must be offered again.
    changed: Vec<usize>,
}

impl<K: Kind> Walk<K> {
    fn new(start: &K) -> Self {
        let cells = start.size().cells();
        let changed = (0..cells).filter(|&cell| start.is_empty_cell(cell)).collect();
        Self {
            position: start.clone(),
            back: None,
            offers: Vec::new(),
            is_offered: vec![[false; 4]; cells],
            changed,
        }
    }

    /// Says whether there was a move to make.
    fn step(&mut self, random: &mut Random) -> bool {
        while let Some(cell) = self.changed.pop() {
            for side in Direction::ALL {
                self.offer(cell, side);
                self.position.size().step(cell, side).inspect(|&other| self.offer(other, side.opposite()));
            }
        }
        let Some(slide) = self.draw(random).or(self.back) else { return false };
        self.changed.extend(self.position.piece(slide.from as usize));
        assert!(self.position.slide(slide));
        self.changed.extend(self.position.piece(slide.to as usize));
        self.back = Some(slide.reversed());
        true
    }

    fn offer(&mut self, cell: usize, side: Direction) {
        if !self.is_offered[cell][side as usize] && self.position.move_into(cell, side).is_some() {
            self.is_offered[cell][side as usize] = true;
            self.offers.push((cell, side));
        }
    }

    /// A random legal move other than `back`.
    fn draw(&mut self, random: &mut Random) -> Option<Move> {
        while !self.offers.is_empty() {
            let (cell, side) =
                self.offers.swap_remove(random.random_range(0..self.offers.len() as u32) as usize);
            self.is_offered[cell][side as usize] = false;
            match self.position.move_into(cell, side) {
                Some(slide) if Some(slide) == self.back => self.changed.push(cell),
                Some(slide) => return Some(slide),
                None => {}
            }
        }
        None
    }
}

//! Breadth-first search from any number of sources that remembers only its frontier (after Korf and others).
//!
//! Moves can be undone, so a layer's neighbours lie in the layer before it, in itself, or in the next.
//! Single steps from one source never stay in their layer, which spares looking there. Time follows the
//! moves, and memory the widest layers. Tested against plain search on whole boards.

use std::ops::Range;

use rand::RngExt;

use super::{Census, PositionSet, Space, Successors, advised};
use crate::{Fact, Result, Work, fact, random::Random};

/// The widest layer is not known in advance, so a search is charged this much for each of its positions.
const BYTES_A_POSITION: f64 = 8.0;

/// Words of successors that the WebAssembly makes and looks up in a second, for long positions.
const WORDS_A_SECOND: f64 = 2e8;

pub struct Layers<'a> {
    space: &'a dyn Space,
    /// The layer before the present one, the present one, and what is known of the next.
    positions: PositionSet,
    present: Range<usize>,
    has_moves_within_layers: bool,
    next: Successors,
    /// The distance of the present layer.
    pub depth: usize,
    /// The positions so far, and the moves from all layers but the present one.
    pub seen: Census,
    /// The positions that count as 100% when progress is reported.
    expected: f64,
}

impl<'a> Layers<'a> {
    /// From the start.
    pub fn new(space: &'a dyn Space, work: &Work) -> Result<Self> {
        Self::from_sources(space, &space.start(), work)
    }

    /// From positions that lie end to end.
    pub fn from_sources(space: &'a dyn Space, sources: &[u64], work: &Work) -> Result<Self> {
        let mut positions = PositionSet::new(space.words());
        positions.extend(sources, work)?;
        Ok(Self {
            space,
            present: 0..positions.len(),
            has_moves_within_layers: positions.len() > 1 || !space.is_bipartite(),
            next: Successors::within(work),
            depth: 0,
            seen: Census { positions: positions.len() as u64, moves: 0 },
            expected: work.memory as f64 / BYTES_A_POSITION,
            positions,
        })
    }

    /// Takes the size of the whole search where that is known, and refuses at once if it is too much.
    pub fn expecting(mut self, census: Option<Census>, work: &Work) -> Result<Self> {
        let Some(census) = census else { return Ok(self) };
        self.expected = census.positions as f64;
        self.afford(census, true, work)?;
        let seconds = census.moves as f64 * self.space.words() as f64 / WORDS_A_SECOND;
        work.afford_seconds(seconds, || task(census, true)).map_err(advised)?;
        Ok(self)
    }

    fn afford(&self, census: Census, is_all: bool, work: &Work) -> Result<()> {
        work.afford(census.positions as f64 * BYTES_A_POSITION, || task(census, is_all)).map_err(advised)
    }

    pub fn width(&self) -> usize {
        self.present.len()
    }

    pub fn position(&self, index: usize) -> &[u64] {
        self.positions.get(self.present.start + index)
    }

    /// The positions of the present layer.
    pub fn iter(&self) -> impl Iterator<Item = &[u64]> {
        self.present.clone().map(|number| self.positions.get(number))
    }

    /// Goes one move further, unless the present layer is the last.
    pub fn advance(&mut self, work: &Work) -> Result<bool> {
        let mut pending = self.present.clone();
        while !pending.is_empty() {
            self.seen.moves += self.positions.expand(self.space, &mut pending, &mut self.next, work)? as u64;
            let found = self.seen.positions + (self.positions.len() - self.present.end) as u64;
            self.positions.pace(found as f64 / self.expected, work)?;
        }
        if self.positions.len() == self.present.end {
            return Ok(false);
        }
        let (before, all) = (self.present.len(), self.positions.len() - self.present.start);
        let findable = if self.has_moves_within_layers { all } else { before };
        self.positions.keep_from(self.present.start, findable);
        (self.present, self.depth) = (before..all, self.depth + 1);
        self.seen.positions += self.width() as u64;
        self.afford(self.seen, false, work)?;
        Ok(true)
    }

    /// Goes to the last layer, and gives the width of each on the way.
    pub fn finish(&mut self, work: &Work) -> Result<Vec<u32>> {
        let mut widths = vec![self.width() as u32];
        while self.advance(work)? {
            widths.push(self.width() as u32);
        }
        Ok(widths)
    }
}

/// The reachable positions that meet the goal, end to end.
pub fn reachable_goals(space: &dyn Space, work: &Work) -> Result<Vec<u64>> {
    if let Some(goals) = space.known_goals() {
        return Ok(goals.to_vec());
    }
    // The search gets half of the memory. The other half is for the list of goals, as it grows.
    let (half, mut goals) = (work.holding(work.memory / 2), Vec::new());
    let mut layers = Layers::new(space, &half)?;
    loop {
        goals.extend(layers.iter().filter(|position| space.is_goal(position)).flatten());
        work.afford(8.0 * size_of_val(&goals[..]) as f64, || fact!(TaskListingGoals)).map_err(advised)?;
        if !layers.advance(&half)? {
            return Ok(goals);
        }
    }
}

/// Uniform over the reachable positions: each layer replaces the choice with its share of all so far.
pub fn random_position(space: &dyn Space, random: &mut Random, work: &Work) -> Result<Vec<u64>> {
    let (mut layers, mut chosen) = (Layers::new(space, work)?, space.start());
    while layers.advance(work)? {
        let index = random.random_range(0..layers.seen.positions);
        if index < layers.width() as u64 {
            chosen = layers.position(index as usize).to_vec();
        }
    }
    Ok(chosen)
}

fn task(census: Census, is_all: bool) -> Fact {
    fact!(TaskSearch { size: census.in_positions(is_all) })
}

//! Breadth-first search that remembers only its frontier (after Korf and others).
//!
//! With no odd cycle, a layer's neighbours lie in the layer before it or the one after. So the next layer
//! is those neighbours less the previous layer, and nothing older is kept. Time follows the moves, and
//! memory the widest layer. Tested against plain search on whole boards.

use super::{
    Census, PositionSet,
    census::ADVICE,
    puzzle::{self, Puzzle, Successors},
};
use crate::{Error, Result, Setup, Work, grouped, limits};

/// The widest layer is not known in advance, so a search is charged this much for each of its positions.
const BYTES_A_POSITION: f64 = 8.0;

/// Words of successors that the WebAssembly makes and looks up in a second, for long positions.
const WORDS_A_SECOND: f64 = 2e8;

/// Positions are expanded this many words at a time.
const BATCH_WORDS: usize = 64;

pub(super) struct Layers {
    pub puzzle: Box<dyn Puzzle>,
    previous: PositionSet,
    /// The positions at the present distance, end to end.
    current: Vec<u64>,
    next: Successors,
    /// The positions so far, and the moves from all layers but the present one.
    pub seen: Census,
    /// What the progress is a share of.
    expected: f64,
}

impl Layers {
    pub fn new(setup: &Setup, foreseen: Option<Census>, work: &Work) -> Result<Self> {
        let puzzle = puzzle::of(setup)?;
        let first_layer = setup.moves().len();
        work.afford(PositionSet::bytes(puzzle.words(), first_layer as f64), || {
            format!("A search of {} positions or more", grouped(first_layer))
        })?;
        Ok(Self {
            previous: PositionSet::new(puzzle.words()),
            current: puzzle.start(),
            next: Successors::default(),
            seen: Census { positions: 1, moves: 0 },
            expected: foreseen
                .map_or(work.memory as f64 / BYTES_A_POSITION, |census| census.positions as f64),
            puzzle,
        })
    }

    /// Refuses a search of this size, or of more than it.
    fn afford(&self, census: Census, or_more: &str, work: &Work) -> Result<()> {
        let task = || format!("A search of {} positions{or_more}", grouped(census.positions));
        work.afford(census.positions as f64 * BYTES_A_POSITION, task).map_err(advised)?;
        afford_seconds(census.moves as f64 * self.puzzle.words() as f64 / WORDS_A_SECOND, task)
    }

    pub fn width(&self) -> usize {
        self.current.len() / self.puzzle.words()
    }

    pub fn position(&self, index: usize) -> &[u64] {
        &self.current[index * self.puzzle.words()..][..self.puzzle.words()]
    }

    /// Goes one move further, unless the present layer is the last.
    pub fn advance(&mut self, work: &Work) -> Result<bool> {
        let (known, words) = (self.previous.len(), self.puzzle.words());
        // The set gets what two layers outside it leave of the budget.
        let outside = (2 * size_of_val(&self.current[..])).min(work.memory / 2);
        let rest = Work { memory: work.memory - outside, ..*work };
        let refusal = |seen: Census| {
            let (positions, limit) = (grouped(seen.positions), grouped(work.memory / limits::MEBIBYTE));
            advised(Error::limit(format!(
                "A search of more than {positions} positions needs more memory than the limit of {limit} MiB."
            )))
        };
        for batch in self.current.chunks(words * (BATCH_WORDS / words).max(1)) {
            self.puzzle.expand(batch, &mut self.next);
            self.seen.moves += self.next.moves().len() as u64;
            self.previous.extend(self.next.positions(), &rest).map_err(|_| refusal(self.seen))?;
        }
        if self.previous.len() == known {
            return Ok(false);
        }
        self.current = self.previous.exchange(known, &self.current, work)?;
        self.seen.positions += self.width() as u64;
        self.afford(self.seen, " or more", work)?;
        work.report("Searching", self.seen.positions as f64 / self.expected);
        Ok(true)
    }

    /// Searches to the end, and gives the width of every layer.
    fn finish(setup: &Setup, work: &Work) -> Result<(Self, Vec<u32>)> {
        let foreseen = Census::foreseen(setup, "A search of")?;
        let mut layers = Self::new(setup, foreseen, work)?;
        layers.afford(foreseen.unwrap_or_default(), "", work)?;
        let mut widths = vec![1];
        while layers.advance(work)? {
            widths.push(layers.width() as u32);
        }
        Ok((layers, widths))
    }
}

pub(super) fn advised(refusal: Error) -> Error {
    Error::limit(format!("{refusal} {ADVICE}"))
}

/// Refuses a task that is estimated to take too long. `task` starts the message.
pub(super) fn afford_seconds(seconds: f64, task: impl FnOnce() -> String) -> Result<()> {
    if seconds <= limits::COUNT_SECONDS {
        return Ok(());
    }
    let need = if seconds < 1e9 {
        format!("about {} seconds,", grouped(seconds.ceil() as u64))
    } else {
        "years, far".into()
    };
    let limit = grouped(limits::COUNT_SECONDS as u64);
    Err(advised(Error::limit(format!("{} would take {need} over the limit of {limit} seconds.", task()))))
}

/// The layers of a search.
pub struct Distances {
    /// How many positions lie 0, 1, 2… moves away.
    pub counts: Vec<u32>,
    /// Some of the farthest: up to a dozen, and fewer on a huge board.
    pub hardest: Vec<Setup>,
}

/// Searches every position from the board. Too many are refused, before the search where a formula counts them.
pub fn distances(setup: &Setup, work: &Work) -> Result<Distances> {
    let (last, counts) = Layers::finish(setup, work)?;
    let shown = last.width().min(12).min(limits::CELLS / setup.size().cells());
    Ok(Distances {
        counts,
        hardest: (0..shown).map(|index| last.puzzle.unpack(last.position(index))).collect(),
    })
}

/// Visits every position.
pub(super) fn survey(setup: &Setup, work: &Work) -> Result<Census> {
    Ok(Layers::finish(setup, work)?.0.seen)
}

//! How many positions and moves a puzzle has: from a closed form where there is one, or else by search.

use dashu_int::UBig;

use super::survey;
use crate::{Error, Result, Setup, Work, grouped, math::product::Product, tiles::reach};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    pub positions: u64,
    /// From every position, so each pair of neighbours counts twice. A shortest thorough test is this long.
    pub moves: u64,
}

/// The positions and the moves, for the kinds of puzzle that need no search.
fn closed_forms(setup: &Setup) -> Option<[Product; 2]> {
    match setup {
        Setup::Tiles(board, _) => Some([reach::total(board), reach::test_length(board)]),
        Setup::Dominoes(_) => None,
    }
}

/// The number of positions that slides can reach, the board's own included.
pub fn count_positions(setup: &Setup, work: &Work) -> Result<UBig> {
    match closed_forms(setup) {
        Some([positions, _]) => positions.exact(),
        None => Ok(survey(setup, work)?.census.positions.into()),
    }
}

/// The moves of a shortest thorough test, which makes every move from every reachable position once.
pub fn test_length(setup: &Setup, work: &Work) -> Result<UBig> {
    match closed_forms(setup) {
        Some([_, moves]) => moves.exact(),
        None => Ok(survey(setup, work)?.census.moves.into()),
    }
}

impl Census {
    /// The census, if it is known without a search. One that is beyond every limit is refused, in a
    /// message that `task` starts: "Searching", say.
    pub(super) fn foreseen(setup: &Setup, task: &str) -> Result<Option<Self>> {
        const MOST: u64 = 1_000_000_000_000;
        let Some([positions, moves]) = closed_forms(setup) else { return Ok(None) };
        let size = match (positions.to_u64(), moves.to_u64()) {
            (Some(positions @ ..=MOST), Some(moves)) => return Ok(Some(Self { positions, moves })),
            (Some(positions), _) => grouped(positions),
            (None, _) => format!("about 10^{}", positions.log10().round() as u64),
        };
        Err(Error::limit(format!(
            "{task} {size} positions is far over the limits of time and memory. {ADVICE}"
        )))
    }
}

/// Ends a refusal.
pub(super) const ADVICE: &str = "Try a smaller board, or one with fewer different pieces.";

//! How many positions and moves a puzzle has: from a closed form where there is one, or else by search.

use dashu_int::UBig;

use super::layers::survey;
use crate::{
    Error, Result, Setup, Work, grouped, limits,
    math::product::Product,
    tiles::reach::{self, explain::Magnitude},
};

/// The size of a graph of positions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    pub positions: u64,
    /// From every position, so each pair of neighbours counts twice. A shortest thorough test is this long.
    pub moves: u64,
}

/// No search or count of more positions than this comes near the limits.
const HOPELESS: u64 = 1_000_000_000_000;

/// How large a puzzle is, and so what can be asked of it.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Extent {
    pub positions: Magnitude,
    /// The length of a shortest thorough test.
    pub moves: Magnitude,
    /// Whether every search and count would be refused, whatever the budget.
    pub is_hopeless: bool,
    pub fits_map: bool,
    /// Whether a thorough test is short enough to be written out.
    pub fits_test: bool,
}

/// Takes linear time where there is a closed form, and otherwise a search.
pub fn extent(setup: &Setup, work: &Work) -> Result<Extent> {
    let [positions, moves] = match closed_forms(setup) {
        Some(forms) => forms,
        None => {
            let Census { positions, moves } = survey(setup, work)?;
            [positions, moves].map(|count| Product::one().times_big(&count.into()).clone())
        }
    };
    let is_within = |count: &Product, most: u64| count.to_u64().is_some_and(|count| count <= most);
    Ok(Extent {
        is_hopeless: !is_within(&positions, HOPELESS),
        fits_map: is_within(&positions, limits::MAP_POSITIONS as u64),
        fits_test: is_within(&moves, limits::MOVES as u64),
        positions: Magnitude::from(&positions),
        moves: Magnitude::from(&moves),
    })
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
        None => Ok(survey(setup, work)?.positions.into()),
    }
}

/// The moves of a shortest thorough test, which makes every move from every reachable position once.
pub fn test_length(setup: &Setup, work: &Work) -> Result<UBig> {
    match closed_forms(setup) {
        Some([_, moves]) => moves.exact(),
        None => Ok(survey(setup, work)?.moves.into()),
    }
}

impl Census {
    /// The census, if it is known without a search. One that is beyond every limit is refused, in a
    /// message that `task` starts: "Searching", say.
    pub(super) fn foreseen(setup: &Setup, task: &str) -> Result<Option<Self>> {
        let Some([positions, moves]) = closed_forms(setup) else { return Ok(None) };
        let size = match (positions.to_u64(), moves.to_u64()) {
            (Some(positions @ ..=HOPELESS), Some(moves)) => return Ok(Some(Self { positions, moves })),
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

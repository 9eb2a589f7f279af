//! As much about a board's tilings as can be had without a long wait.

use dashu_int::UBig;

use super::{Counts, Obstacle, cost, count_exact, count_modular, magnitude, obstacle};
use crate::{Result, Work, dominoes::Board, fact};

/// Estimated seconds up to which every digit is worked out unasked.
const EXACT_SECONDS: f64 = 0.3;

/// The same for the magnitude.
const MAGNITUDE_SECONDS: f64 = 2.0;

/// The fullest answer that is cheap.
#[derive(Clone, Debug, PartialEq)]
pub enum Summary {
    Impossible(Obstacle),
    Exact(Counts<UBig>),
    Rough {
        /// Modulo 1,000,000,007.
        residues: Counts<u32>,
        /// The common logarithm of the number of all tilings, unless that too would take long.
        log10: Option<f64>,
        /// What [`count_exact`] would take; infinite if it would be refused.
        exact_seconds: f64,
    },
}

/// Why a board cannot be finished, or else in how many ways it can.
///
/// ```
/// use slidelab_core::internal::{Work, dominoes::tilings::{Summary, summarise}, text};
/// let odd = text::dominoes::read(".../.../...").unwrap();
/// assert!(matches!(summarise(&odd, &Work::default()), Ok(Summary::Impossible(_))));
/// ```
pub fn summarise(board: &Board, work: &Work) -> Result<Summary> {
    match obstacle(board) {
        Some(obstacle) => Ok(Summary::Impossible(obstacle)),
        None => count(board, work).map_err(|refusal| refusal.framed(|cause| fact!(TilingsExist).then(cause))),
    }
}

fn count(board: &Board, work: &Work) -> Result<Summary> {
    let cost = cost(board, work)?;
    if cost.exact <= EXACT_SECONDS {
        return count_exact(board, work).map(Summary::Exact);
    }
    let residues = count_modular(board, work)?;
    let log10 = (cost.magnitude <= MAGNITUDE_SECONDS).then(|| magnitude(board, work).ok()).flatten();
    Ok(Summary::Rough { residues, log10, exact_seconds: cost.exact })
}

//! What a search provides to take part in the [`race`](super::race).

use super::effort::Effort;
use crate::contract::Route;

/// About how long a turn is: a fraction of a millisecond.
pub const TURN_STEPS: u64 = 20_000;

pub trait Runner {
    /// Works for a short while, and improves `best` if it can. Says whether it wants another turn.
    fn take_turn(&mut self, best: &mut Route, effort: &mut Effort) -> bool;
}

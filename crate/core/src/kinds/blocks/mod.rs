//! Blocks: rigid pieces of any shape, as in Klotski, and cars that keep to their lanes, as in Rush Hour.
//!
//! Deciding them is PSPACE-complete (Hearn and Demaine), so beyond a few cheap proofs every answer is a search.
//!
//! ```
//! use slidelab_core::internal::{Work, explore, text};
//!
//! let klotski = text::read("blocks: B A A C/B A A C/D E E F/D G H F/I . . J", &Default::default())?.setup;
//! assert_eq!(explore::count_positions(&klotski, &Work::default())?.to_string(), "25955");
//! # Ok::<(), slidelab_core::internal::Error>(())
//! ```

mod annealing;
mod board;
mod edit;
mod proofs;
mod puzzle;
mod questions;
mod space;
mod spare;
#[cfg(test)]
mod tests;
pub mod text;

pub use annealing::{Harder, harder};
pub use board::{Board, Cell, Piece, Rules};
pub use spare::{Spare, spare_pieces};

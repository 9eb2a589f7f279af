//! Every rule and algorithm of slidelab, free of I/O.

pub mod dominoes;
pub mod edit;
mod error;
pub mod explore;
pub mod grid;
mod judge;
pub mod limits;
pub mod math;
pub mod play;
pub mod random;
mod setup;
#[cfg(test)]
mod testing;
pub mod text;
pub mod tiles;
mod work;

pub use error::{Error, Result, grouped};
pub use judge::judge;
pub use setup::Setup;
pub use work::{Progress, Work};

//! Thorough tests: walks from a board that make every move from every reachable position.
//!
//! A shortest one makes each move once, so it is an Euler circuit of the graph of positions. By the BEST
//! theorem their number is
//!
//! ```text
//! spanning trees × moves from the start × Π over positions (moves from it − 1)!
//! ```
//!
//! A [`Plan`] splits the trees into a product of determinants ([`cover`]), each taken on its own ([`block`]).

mod amount;
mod block;
mod count;
mod cover;
mod plan;
mod random;
mod shifts;
#[cfg(test)]
mod tests;
mod walk;
mod working;

pub use amount::Amount;
pub use count::{CountedTests, count_modular, first_moves};
pub use plan::{Plan, TestMethod};
pub use random::random_test;
pub use walk::{WalkReport, check_walk};
pub use working::{TestsWorking, working};

//! The library as Rust programs see it. These files only dress the engine's answers, and hold no rule.

mod answers;
mod budget;
mod puzzle;

pub use answers::{Count, Solution, Tilings, Verdict};
pub use budget::Budget;
pub use puzzle::{Aim, Puzzle};

//! Boards as text: one file or folder for each format, and [`read`] to choose among them.

pub mod board;
pub mod contest;
mod detect;
pub mod dominoes;
mod escape;
mod goal;
pub mod link;
pub mod notation;
mod reading;
mod source;

pub use detect::read;
pub use escape::printable;
pub use reading::{Format, ReadOptions, Reading};

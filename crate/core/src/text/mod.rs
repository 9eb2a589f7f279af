//! Boards as text: one file or folder for each format, and [`read`] to choose among them.

pub mod board;
pub mod contest;
mod decode;
mod detect;
pub mod dominoes;
mod escape;
mod goal;
pub mod link;
pub mod notation;
mod reading;
mod source;
mod write;

pub use decode::decode;
pub use detect::read;
pub use escape::printable;
pub use reading::{Format, ReadOptions, Reading};
pub use write::{Style, write};

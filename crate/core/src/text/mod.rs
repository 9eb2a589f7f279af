//! Boards as text: one file or folder for each format, and [`read`] to choose among them.

pub mod board;
mod choice;
pub mod contest;
mod decode;
mod detect;
pub mod dominoes;
mod escape;
mod goal;
pub mod link;
mod loose;
pub mod notation;
mod notes;
mod reading;
mod source;
mod tally;
mod write;

pub use decode::decode;
pub use detect::{preview, read};
pub use escape::printable;
pub use notes::{Alternative, Notes};
pub use reading::{Format, Preview, ReadOptions, Reading};
pub use source::check_bytes;
pub use write::{Style, write};

//! The starter engine: the few calls that show a board, play it and give its verdict. The page runs on
//! it while the whole engine downloads.

mod links;
mod moves;
mod play;
#[path = "kinds/tiles/verdict.rs"]
mod verdict;
#[allow(dead_code, reason = "the whole engine uses the rest")]
mod wire;

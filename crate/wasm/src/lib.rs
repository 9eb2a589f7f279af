//! The one façade over `slidelab-core`. It converts values and holds no rule.
//!
//! Every call takes and returns plain data, so any of them can run in a worker. Long calls take a
//! [`Host`](host::Host) last.

mod algebra;
mod analysis;
mod assignment;
mod blocks;
mod contests;
mod csv;
mod dominoes;
mod explore;
mod host;
mod links;
mod moves;
mod notation;
mod play;
mod reach;
mod review;
mod solve;
mod text;
mod textbook;
mod verdict;
mod wire;

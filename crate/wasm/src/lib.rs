//! The one façade over `slidelab-core`. It converts values and holds no rule.
//!
//! Every call takes and returns plain data, so any of them can run in a worker. Long calls take a
//! [`Host`](host::Host) last.

mod analysis;
mod assignment;
mod contests;
mod csv;
mod explore;
mod host;
mod kinds;
mod limits;
mod links;
mod marking;
mod moves;
mod notation;
mod play;
mod review;
mod solve;
mod text;
mod wire;

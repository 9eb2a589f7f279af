//! Every rule and algorithm of slidelab, free of I/O: sliding tiles on any shape, dominoes and blocks.
//!
//! | module | what it holds |
//! |---|---|
//! | [`text`] | reading and writing boards, links, contest inputs and moves |
//! | [`tiles`] | boards and goals; verdicts, totals and scrambles ([`tiles::reach`]); solutions ([`tiles::solve`]) |
//! | [`dominoes`] | boards, and counting and drawing their tilings |
//! | [`blocks`] | pieces of any shape and cars, their files, and help for designers |
//! | [`kind`], [`kinds`] | what a kind of puzzle provides, and [`Setup`], which is any of them |
//! | [`explore`] | distances, the hardest start, maps and thorough tests, for any kind |
//! | [`search`] | the searches beneath those, and the metrics |
//! | [`grid`], [`math`] | the geometry and the arithmetic beneath them |
//!
//! # Can it be solved, and how?
//!
//! [`text::read`] gives a [`Setup`]: a board of any kind. Verdicts on tiles take linear time, whatever the shape.
//!
//! ```
//! use slidelab_core::{Work, kind::Request, random::seeded, text::{self, notation}, tiles::{Challenge, Goal, reach}};
//!
//! let swapped = text::read("1 2 3/4 5 6/8 7 .", &Default::default())?.setup.into_challenge()?;
//! assert_eq!(reach::reason_kind(&swapped), reach::ReasonKind::Parity);
//!
//! let goal = text::board::read("a a # b/c . . d/e # f g")?;
//! let start = reach::scramble(&goal, &mut seeded(1));
//! let challenge = Challenge::new(start, Goal::Drawn(goal))?;
//! assert!(reach::is_solvable(&challenge));
//!
//! let near = text::read("1 2 3/. 5 6/4 7 8", &Default::default())?.setup;
//! let found = near.solve(&Request::shortest(near.metric()), &Work::default())?;
//! assert_eq!(notation::write(&near, &found.unwrap().moves, notation::Letters::Tile)?, "UL2");
//! # Ok::<(), slidelab_core::Error>(())
//! ```
//!
//! # How many?
//!
//! ```
//! use slidelab_core::{Work, dominoes::tilings, explore::{self, tours::Plan}, text};
//!
//! let work = Work::default();
//! let square = text::read("1 2/3 .", &Default::default())?.setup;
//! assert_eq!(explore::count_positions(&square, &work)?.to_string(), "12");
//! assert_eq!(explore::distances(&square, &work)?.counts, [1, 2, 2, 2, 2, 2, 1]);
//! assert_eq!(Plan::new(&square, &work)?.count(false, &work)?.tests.residue, 24);
//!
//! let chessboard = text::dominoes::read(&"........\n".repeat(8))?;
//! assert_eq!(tilings::count_exact(&chessboard, &work)?.all.to_string(), "12988816");
//! # Ok::<(), slidelab_core::Error>(())
//! ```
//!
//! # Budgets and refusals
//!
//! Long work takes a [`Work`], with its memory budget and a listener for its progress. What is past that budget
//! or one of the [`limits`] is refused with an [`Error`] whose message names the cause.
//!
//! ```
//! use slidelab_core::{Error, Work, explore, text};
//!
//! let eight = text::read("1 2 3/4 5 6/7 8 .", &Default::default())?.setup;
//! let frugal = Work { memory: 1_000, ..Work::default() };
//! assert!(matches!(explore::distances(&eight, &frugal), Err(Error::Limit(_))));
//! # Ok::<(), Error>(())
//! ```

mod analysis;
pub mod assignment;
mod csv;
pub mod depth;
mod error;
pub mod explore;
pub mod fact;
mod formats;
pub mod grid;
mod judge;
pub mod kind;
pub mod kinds;
pub mod limits;
pub mod math;
mod options;
pub mod play;
pub mod random;
pub mod review;
pub mod search;
#[cfg(test)]
mod testing;
pub mod text;
mod work;

pub use analysis::{Analysis, analyze, analyze_within, glance};
pub use csv::csv;
pub use error::{Error, Result, grouped};
pub(crate) use fact::fact;
pub use fact::{Fact, Id, Value};
pub use judge::judge;
pub use kind::Kind;
pub use kinds::{Setup, blocks, dominoes, tiles};
pub use work::{Deadline, Progress, Work};

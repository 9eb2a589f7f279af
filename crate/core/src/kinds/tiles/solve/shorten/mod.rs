//! Makes a solution shorter, without proving anything.
//!
//! A **window** is a stretch of the solution. Its first and last positions, cut down to the cells around its
//! moves, are a small puzzle of their own, and a shorter answer from a [`beam`] search takes its place.
//!
//! ```text
//! start ──────┬──────┬──────┬────── goal      windows, from the goal backwards
//! start ─────────────────────────── goal      longer ones; then all again with a wider beam
//! ```
//!
//! It can go on for as long as there is time and memory. Tests replay its results on random boards.

pub mod beam;
mod loops;

pub use loops::cut_loops;

use super::{
    Solution, SolveMethod,
    meter::Meter,
    patch::{Frame, Patch, Piece, apply},
    race::Search,
};
use crate::grid::Move;

const FIRST_SPAN: usize = 40;
const FIRST_WIDTH: usize = 8;

/// A beam loses its way in windows with more moves or cells than these.
const LONGEST_SPAN: usize = 6_000;
const MOST_CELLS: usize = 900;

pub struct Shortening<'a> {
    patch: &'a Patch,
    width: usize,
    /// The moves in each window.
    span: usize,
    /// The next window ends after this many moves, on the position `pieces`.
    end: usize,
    pieces: Vec<Piece>,
    /// Whether memory allowed this width for any window.
    was_affordable: bool,
}

impl<'a> Shortening<'a> {
    pub fn new(patch: &'a Patch, length: usize) -> Self {
        let pieces = patch.goal.clone();
        Self { patch, width: FIRST_WIDTH, span: FIRST_SPAN, end: length, pieces, was_affordable: false }
    }

    /// A shorter way through the window that ends on `pieces`.
    fn shorter(&mut self, window: &[Move], meter: &mut Meter) -> Option<Vec<Move>> {
        meter.spend(window.len());
        let frame =
            Frame::around(self.patch.size(), window.iter().flat_map(|slide| [slide.from, slide.to]), 1);
        if frame.size.cells() > MOST_CELLS {
            return None;
        }
        let goal: Vec<Piece> = frame.cells().map(|cell| self.pieces[cell]).collect();
        let mut start = goal.clone();
        window.iter().rev().for_each(|&slide| apply(&mut start, frame.inward(slide)));
        let (patch, longest) = (Patch::new(frame.size, start, goal), window.len().checked_sub(2)?);
        if beam::bytes_per_width(&patch, longest) > meter.work.memory / 3 / self.width {
            return None;
        }
        self.was_affordable = true;
        let moves = beam::search(&patch, self.width, longest, meter)?;
        Some(moves.into_iter().map(|slide| frame.outward(slide)).collect())
    }

    /// Returns to the goal with longer windows, or else with a wider beam. Says whether that can still help.
    fn begin_sweep(&mut self, length: usize) -> bool {
        self.end = length;
        self.pieces.clone_from(&self.patch.goal);
        if self.span < length.min(LONGEST_SPAN) {
            self.span *= 3;
            return true;
        }
        self.width *= 3;
        // A wider beam finds little new in the shortest windows.
        self.span = FIRST_SPAN + 8 * self.width.ilog2() as usize;
        std::mem::take(&mut self.was_affordable)
    }
}

impl Search for Shortening<'_> {
    fn take_turn(&mut self, best: &mut Solution, meter: &mut Meter) -> bool {
        let first = self.end.saturating_sub(self.span);
        if let Some(shorter) = self.shorter(&best.moves[first..self.end], meter) {
            meter.spend((best.moves.len() - self.end) / 64);
            let end = first + shorter.len();
            best.moves[first..end].copy_from_slice(&shorter);
            best.moves.drain(end..self.end);
            best.method = SolveMethod::Shortening;
            self.end = end;
        }
        if first == 0 {
            return self.begin_sweep(best.moves.len());
        }
        // Windows overlap, so that a detour across the border of two is inside a third.
        let next_end = first + (self.end - first) / 3;
        best.moves[next_end..self.end].iter().rev().for_each(|&slide| apply(&mut self.pieces, slide));
        self.end = next_end;
        true
    }
}

//! The evidence behind a verdict or a total, in sentences and cells that a page can show.
//!
//! The cells that a sentence points at are always given whole. Tables, labels and arrows are cut to what a
//! person can take in, and then say that they are.

mod colours;
mod cycles;
mod fault;
mod formula;
mod free;
mod inversions;
mod meter;
mod notes;
mod repair;
mod shortcut;
#[cfg(test)]
mod tests;
mod verdict;
mod why;
mod words;

pub use crate::contract::Reason;
pub use colours::Colours;
pub use cycles::{CellCycles, cycles};
pub use fault::reason;
pub use formula::{Factor, Totals, totals};
pub use inversions::{Inversions, Working, inversion_pairs, inversions};
pub use meter::{Meter, Meters, ParityReading, meters};
pub use notes::{Note, NoteKind};
pub use repair::describe_repair;
pub use shortcut::{OneParity, one_parity};
pub use verdict::{HeldTiles, RoomRow, TileVerdict, owner, verdict, verdict_on_whole_goal};
pub use why::{Arrow, ArrowKind, Step, why};
pub(crate) use words::label;

use super::{NONE, ReasonKind, Room, Rooms, comparison::Comparison};
use crate::tiles::Problem;

/// Rows of a table of rooms.
const LISTED_ROOMS: usize = 12;

/// Swaps drawn at once. Their arrows cross, so more would be a tangle.
const DRAWN_SWAPS: usize = 12;

/// The rooms that mix, numbered in the reading order of their first cells. Room 0 is called A.
struct Numbering {
    /// Indices into [`Rooms::list`].
    rooms: Vec<u32>,
    numbers: Vec<Option<u32>>,
}

impl Numbering {
    fn new(rooms: &Rooms, problem: &Problem) -> Self {
        let mut numbering = Self { rooms: Vec::new(), numbers: vec![None; rooms.list().len()] };
        let count = rooms.list().iter().filter(|room| room.kind.mixes()).count();
        for room in (0..problem.start().size().cells()).filter_map(|cell| rooms.room_at(cell)) {
            if numbering.rooms.len() == count {
                break;
            }
            if numbering.numbers[room].is_none() && rooms.list()[room].kind.mixes() {
                numbering.numbers[room] = Some(numbering.rooms.len() as u32);
                numbering.rooms.push(room as u32);
            }
        }
        numbering
    }
}

/// A comparison whose rooms have names.
struct Case<'a> {
    comparison: Comparison<'a>,
    numbering: Numbering,
}

impl<'a> Case<'a> {
    fn new(problem: &'a Problem) -> Self {
        let comparison = Comparison::new(problem);
        Self { numbering: Numbering::new(&comparison.rooms, problem), comparison }
    }

    fn room(&self, index: usize) -> &Room {
        &self.comparison.rooms.list()[index]
    }

    /// Where a room's tiles stand.
    fn cells(&self, index: usize) -> &[u32] {
        self.comparison.rooms.seating().cells(self.room(index))
    }

    /// How many empty cells a room's part has.
    fn empties(&self, index: usize) -> usize {
        self.comparison.rooms.parts()[self.room(index).part()].empties()
    }

    fn number(&self, index: usize) -> u32 {
        self.numbering.numbers[index].expect("only rooms that mix are named")
    }

    fn name(&self, index: usize) -> String {
        words::letters(self.number(index))
    }

    /// A room's swaps from the goal, if its tiles all stand on its own cells. Otherwise the count depends on
    /// the way by which the empty cell goes home, and only its parity is certain.
    fn swaps_as_seen(&self, index: usize) -> Option<u32> {
        let is_own = |&cell: &u32| self.comparison.rooms.room_at(cell as usize) == Some(index);
        self.cells(index).iter().all(is_own).then_some(self.comparison.findings[index].swaps)
    }

    /// The named rooms, from A on.
    fn named(&self) -> impl Iterator<Item = usize> + '_ {
        self.numbering.rooms.iter().map(|&index| index as usize)
    }

    fn named_with(&self, kind: ReasonKind) -> impl Iterator<Item = usize> + '_ {
        self.named().filter(move |&index| self.comparison.findings[index].kind == kind)
    }

    /// The rooms for a table, and how many are left out. If any are, the faulty ones come first.
    fn listed(&self) -> (Vec<usize>, usize) {
        let count = self.numbering.rooms.len();
        if count <= LISTED_ROOMS {
            return (self.named().collect(), 0);
        }
        let kinds = [ReasonKind::Confined, ReasonKind::Order, ReasonKind::Parity, ReasonKind::Solvable];
        let gravest_first = kinds.into_iter().flat_map(|kind| self.named_with(kind));
        (gravest_first.take(LISTED_ROOMS).collect(), count - LISTED_ROOMS)
    }

    /// Whether one room holds every tile that is not glued, so that there is no need to speak of rooms.
    fn is_one_room(&self) -> bool {
        self.comparison.rooms.list().len() == 1 && self.numbering.rooms.len() == 1
    }

    /// The goal's cells in confined rooms for which those rooms have no tile with the right label.
    fn unfilled_cells(&self) -> impl Iterator<Item = u32> + '_ {
        let comparison = &self.comparison;
        let confined = comparison.rooms_found(ReasonKind::Confined);
        confined.filter(|(_, room)| comparison.goal_seating.fills(room)).flat_map(|(_, room)| {
            let (have, want) = comparison.labels(room);
            let sources = comparison.places(room, &want, &have);
            let seats = comparison.goal_seating.cells(room).iter().zip(sources);
            seats.filter(|&(_, source)| source == NONE).map(|(&cell, _)| cell)
        })
    }

    /// Each of these cells once, in reading order. Linear time.
    fn in_reading_order(&self, cells: &[u32]) -> Vec<u32> {
        if cells.is_empty() {
            return Vec::new();
        }
        let mut is_given = vec![false; self.comparison.problem.start().size().cells()];
        cells.iter().for_each(|&cell| is_given[cell as usize] = true);
        (0..).zip(is_given).filter_map(|(cell, is_given)| is_given.then_some(cell)).collect()
    }
}

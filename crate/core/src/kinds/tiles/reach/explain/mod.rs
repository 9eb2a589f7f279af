//! The evidence behind a verdict or a total, in sentences and cells that a page can show.
//!
//! Lists are cut to what a person can take in, and say how much was left out.

mod cycles;
mod fault;
mod formula;
mod free;
mod inversions;
mod meter;
mod notes;
mod shortcut;
#[cfg(test)]
mod tests;
mod verdict;
mod why;
mod words;

pub use crate::kind::Reason;
pub use cycles::{Cycles, cycles};
pub use fault::reason;
pub use formula::{Factor, Totals, totals};
pub use inversions::{Inversions, Working, inversion_pairs, inversions};
pub use meter::{Meter, Meters, ParityReading, meters};
pub use notes::{Note, NoteKind};
pub use shortcut::{OneParity, one_parity};
pub use verdict::{HeldTiles, RoomRow, Verdict, owner, verdict};
pub use why::{Arrow, ArrowKind, Step, why};
pub use words::describe_repair;

use super::{ReasonKind, Room, Rooms, comparison::Comparison};
use crate::tiles::Challenge;

/// Rows of a table of rooms.
const LISTED_ROOMS: usize = 12;

/// Cells of one highlight.
const LISTED_CELLS: usize = 10_000;

/// Arrows drawn at once.
const LISTED_ARROWS: usize = 12;

/// The rooms that mix, numbered in the reading order of their floors. Room 0 is called A.
struct Numbering {
    /// Indices into [`Rooms::list`].
    rooms: Vec<u32>,
    numbers: Vec<Option<u32>>,
}

impl Numbering {
    fn new(rooms: &Rooms, challenge: &Challenge) -> Self {
        let mut numbering = Self { rooms: Vec::new(), numbers: vec![None; rooms.list().len()] };
        let count = rooms.list().iter().filter(|room| room.kind.mixes()).count();
        for room in (0..challenge.start().size().cells()).filter_map(|cell| rooms.floor(cell)) {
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
    fn new(challenge: &'a Challenge) -> Self {
        let comparison = Comparison::new(challenge);
        Self { numbering: Numbering::new(&comparison.rooms, challenge), comparison }
    }

    fn room(&self, index: usize) -> &Room {
        &self.comparison.rooms.list()[index]
    }

    /// Where a room's tiles stand.
    fn cells(&self, index: usize) -> &[u32] {
        self.comparison.rooms.seating().cells(self.room(index))
    }

    /// The empty cells of a room's part.
    fn empties(&self, index: usize) -> usize {
        self.comparison.rooms.parts()[self.room(index).part()].empties()
    }

    fn number(&self, index: usize) -> u32 {
        self.numbering.numbers[index].expect("only rooms that mix are named")
    }

    fn name(&self, index: usize) -> String {
        words::letters(self.number(index))
    }

    /// A room's swaps from the goal, if they can be counted on the board as it stands. While the empty cell
    /// is on its way through the room, only their parity is the same for every way home.
    fn swaps_as_seen(&self, index: usize) -> Option<u32> {
        let is_on_floor = |&cell: &u32| self.comparison.rooms.floor(cell as usize) == Some(index);
        self.cells(index).iter().all(is_on_floor).then_some(self.comparison.findings[index].swaps)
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

    /// "room B", or "the board" if that is all one room.
    fn subject(&self, index: usize) -> String {
        if self.is_one_room() { "the board".into() } else { format!("room {}", self.name(index)) }
    }
}

fn capped(cells: impl IntoIterator<Item = u32>) -> Vec<u32> {
    cells.into_iter().take(LISTED_CELLS).collect()
}

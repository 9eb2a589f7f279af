//! The verdict: a start and its goal, compared room by room.

use super::{
    NONE, Room, RoomKind, Rooms, Seating,
    labels::{Tally, keys},
    sequence::{is_rotation, swap_count},
};
use crate::tiles::{Cell, Challenge};

/// Why a goal is out of reach, from the gravest cause down; or that it is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum ReasonKind {
    /// A tile or an empty cell cannot get to where the goal wants it.
    Confined,
    /// A ring has its tiles in another order.
    Order,
    /// A room is an odd number of swaps from the goal.
    Parity,
    Solvable,
}

/// Whether slides can turn the start into the goal. Linear time, on any board.
pub fn is_solvable(challenge: &Challenge) -> bool {
    reason_kind(challenge) == ReasonKind::Solvable
}

pub fn reason_kind(challenge: &Challenge) -> ReasonKind {
    Comparison::new(challenge).kind
}

/// How one room stands to the goal.
#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub kind: ReasonKind,
}

pub struct Comparison<'a> {
    pub challenge: &'a Challenge,
    pub rooms: Rooms,
    pub goal_seating: Seating,
    /// One for each room.
    pub findings: Vec<Finding>,
    pub kind: ReasonKind,
    tally: Tally,
}

impl<'a> Comparison<'a> {
    pub fn new(challenge: &'a Challenge) -> Self {
        let (start, goal) = (challenge.start(), challenge.goal());
        let mut tally = Tally::new(start);
        let rooms = Rooms::with_tally(start, goal, &mut tally);
        let goal_seating = rooms.seat(goal);
        let mut this =
            Self { challenge, rooms, goal_seating, findings: Vec::new(), kind: ReasonKind::Confined, tally };
        this.findings =
            (0..this.rooms.list().len()).map(|room| this.examine(this.rooms.list()[room])).collect();
        // A part with no tiles has no room to object, but the tile that the goal puts there is missed elsewhere.
        if this.wrongly_glued().next().is_none() {
            this.kind =
                this.findings.iter().map(|finding| finding.kind).min().unwrap_or(ReasonKind::Solvable);
        }
        this
    }

    /// Glued cells on which the goal wants something else.
    pub fn wrongly_glued(&self) -> impl Iterator<Item = usize> + '_ {
        let (start, goal) = (self.challenge.start(), self.challenge.goal());
        (0..start.size().cells())
            .filter(|&cell| matches!(start[cell], Cell::Glued(_)) && start[cell] != goal[cell])
    }

    /// A room's labels in the start and in the goal, seat by seat.
    pub fn labels(&self, room: &Room) -> (Vec<u32>, Vec<u32>) {
        let have = keys(self.challenge.start(), self.rooms.seating().cells(room));
        (have, keys(self.challenge.goal(), self.goal_seating.cells(room)))
    }

    fn examine(&mut self, room: Room) -> Finding {
        if !self.goal_seating.fills(&room) {
            return Finding { kind: ReasonKind::Confined };
        }
        let (have, want) = self.labels(&room);
        if have == want {
            return Finding { kind: ReasonKind::Solvable };
        }
        if !room.kind.mixes() {
            return Finding { kind: ReasonKind::Confined };
        }
        let places = self.tally.pair(&have, &want);
        if places.contains(&NONE) {
            return Finding { kind: ReasonKind::Confined };
        }
        let kind = match room.kind {
            RoomKind::Ring if !is_rotation(&have, &want) => ReasonKind::Order,
            RoomKind::Even if swap_count(&places) % 2 == 1 => ReasonKind::Parity,
            _ => ReasonKind::Solvable,
        };
        Finding { kind }
    }
}

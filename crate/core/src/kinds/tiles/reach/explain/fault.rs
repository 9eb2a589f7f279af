//! The one fault that a verdict is blamed on, and the sentence that states it.

use super::{
    Case,
    words::{capital, content, label, listed},
};
use crate::{
    error::counted,
    grouped,
    kind::Reason,
    tiles::{
        Challenge,
        reach::{NONE, Part, ReasonKind, RoomKind},
    },
};

/// Why a board is solvable or not, without the rest of the [`Verdict`](super::Verdict).
pub fn reason(challenge: &Challenge) -> Reason {
    Case::new(challenge).reason()
}

/// Rooms are indices into the list of all rooms.
#[derive(Clone, Copy)]
pub enum Fault {
    Glue { cell: usize },
    Empties { part: Part, wanted: usize },
    Stray { room: usize, seat: usize },
    Ring { room: usize },
    Odd { room: usize },
}

impl Case<'_> {
    /// The gravest fault, and of those the easiest to see.
    pub(super) fn fault(&self) -> Option<Fault> {
        let comparison = &self.comparison;
        let first = self.named_with(comparison.kind).next();
        match comparison.kind {
            ReasonKind::Solvable | ReasonKind::NoGoal => None,
            ReasonKind::Parity => first.map(|room| Fault::Odd { room }),
            ReasonKind::Order => first.map(|room| Fault::Ring { room }),
            ReasonKind::Confined => (comparison.wrongly_glued().next().map(|cell| Fault::Glue { cell }))
                .or_else(|| {
                    comparison
                        .unbalanced_parts()
                        .next()
                        .map(|(&part, wanted)| Fault::Empties { part, wanted })
                })
                .or_else(|| {
                    let room =
                        first.or(comparison.rooms_found(comparison.kind).next().map(|(index, _)| index))?;
                    let seat = self.strays(room).into_iter().min_by_key(|&seat| self.cells(room)[seat])?;
                    Some(Fault::Stray { room, seat })
                }),
        }
    }

    /// The seats whose tiles the goal wants where they cannot go.
    pub(super) fn strays(&self, room: usize) -> Vec<usize> {
        let (have, want) = self.comparison.labels(self.room(room));
        let places = self.comparison.places(self.room(room), &have, &want);
        (0..places.len()).filter(|&seat| places[seat] == NONE).collect()
    }

    /// Whether the tile on a cell has a twin anywhere.
    pub(super) fn has_twin(&self, cell: usize) -> bool {
        let start = self.comparison.challenge.start();
        start.cells().iter().filter(|other| other.label() == start[cell].label()).nth(1).is_some()
    }

    pub(super) fn reason(&self) -> Reason {
        let text = match self.comparison.challenge.pattern() {
            Some(pattern) => self.finding(pattern).text,
            None => self.fault().map_or_else(|| self.why_solvable(), |fault| self.state(fault)),
        };
        Reason { kind: self.comparison.kind, text: text.into() }
    }

    fn state(&self, fault: Fault) -> String {
        let (start, goal) = (self.comparison.challenge.start(), self.comparison.challenge.goal());
        match fault {
            Fault::Glue { cell } => format!(
                "Tile {} is glued to {}, where the goal wants {}.",
                label(start, cell),
                start.size().place(cell),
                content(goal, cell)
            ),
            Fault::Empties { part, wanted } => format!(
                "Nothing crosses between separate parts of the board, and the part that starts at {} has {} where the goal has {}.",
                start.size().place(self.comparison.rooms.cells(&part).min().unwrap_or(0)),
                counted(part.empties(), "empty cell"),
                grouped(wanted)
            ),
            Fault::Stray { room, seat } => self.state_stray(room, seat),
            Fault::Ring { room } => format!(
                "{} is a ring, where tiles can go round but never pass each other, and the goal has them in another order.",
                capital(self.subject(room))
            ),
            Fault::Odd { room } if self.is_one_room() => {
                let distance = match self.swaps_as_seen(room) {
                    Some(swaps) => format!("This board is {} from the goal", counted(swaps as usize, "swap")),
                    None => {
                        "With the empty cell home, this board is an odd number of swaps from the goal".into()
                    }
                };
                format!(
                    "{distance}, but slides that bring the empty cell back home always make an even number."
                )
            }
            Fault::Odd { .. } => format!(
                "No tile can change rooms, sliding never changes a room's parity, and {} an odd number of swaps from the goal.",
                self.odd_rooms()
            ),
        }
    }

    fn state_stray(&self, room: usize, seat: usize) -> String {
        let (start, goal) = (self.comparison.challenge.start(), self.comparison.challenge.goal());
        let cell = self.cells(room)[seat] as usize;
        let tile = label(start, cell);
        let rival = content(goal, self.comparison.goal_seating.cells(self.room(room))[seat] as usize);
        match self.room(room).kind {
            RoomKind::Still => {
                format!(
                    "Tile {tile} can never move, as no empty cell can get to it, but the goal wants {rival} there."
                )
            }
            RoomKind::Trapped => format!(
                "Tile {tile} is trapped in a corridor, where it can pass no other tile, but the goal wants {rival} in its place."
            ),
            _ if self.has_twin(cell) => format!(
                "No tile can change rooms, and room {} has more tiles marked {tile} than the goal gives it.",
                self.name(room)
            ),
            _ => format!(
                "Tile {tile} belongs to room {} for ever, but the goal needs it elsewhere.",
                self.name(room)
            ),
        }
    }

    /// "room A is", "rooms A and C are each", "40 rooms are each".
    fn odd_rooms(&self) -> String {
        let count = self.named_with(ReasonKind::Parity).count();
        let names: Vec<String> =
            self.named_with(ReasonKind::Parity).take(4).map(|room| self.name(room)).collect();
        match count {
            1 => format!("room {} is", names[0]),
            2..=4 => format!("rooms {} are each", listed(&names)),
            _ => format!("{} rooms are each", grouped(count)),
        }
    }

    fn why_solvable(&self) -> String {
        let text = match self.named().next() {
            _ if self.comparison.challenge.is_solved() => "The board is already at its goal.",
            None => "No tile can pass another, and they already stand in the goal's order.",
            Some(_) if !self.is_one_room() => {
                "Every tile is where it can get to its goal, and sliding can put each room in the goal's order."
            }
            Some(room) => match self.room(room).kind {
                RoomKind::Ring => {
                    "The tiles go round the ring in the goal's order, so they only need turning."
                }
                RoomKind::Even => {
                    "With the empty cell at home, the board is an even number of swaps from the goal, and slides can reach every such position."
                }
                _ if self.empties(room) > 1 => {
                    "With more than one empty cell, these tiles can be slid into any order."
                }
                _ => {
                    "Swapping two twins changes nothing that can be seen, so these tiles can be slid into any order."
                }
            },
        };
        text.into()
    }
}

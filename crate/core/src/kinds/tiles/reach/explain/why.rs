//! "Show me why": a verdict's evidence, one sentence and one picture at a time.

use super::{
    Case, LISTED_ARROWS, capped,
    fault::Fault,
    words::{self, capital, content, label, parity},
};
use crate::{
    error::counted,
    tiles::{
        Cell, Challenge,
        reach::{NONE, Part, ReasonKind, RoomKind, repair::swaps_between},
    },
};

/// Rooms that get steps of their own.
const VISITED_ROOMS: usize = 3;

#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Step {
    pub text: String,
    /// The cells that the sentence is about, or the first ten thousand.
    pub cells: Vec<u32>,
    /// Cells to shade behind them: a part of the board, or wherever a tile can get to.
    pub area: Vec<u32>,
    /// The number of the room that the step is about, if it is about one.
    pub room: Option<u32>,
    /// The first dozen.
    pub arrows: Vec<Arrow>,
    /// Whether the step speaks of the checkerboard's colours.
    pub checkerboard: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Arrow {
    pub from: u32,
    pub to: u32,
    pub kind: ArrowKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum ArrowKind {
    /// The two cells' contents are exchanged.
    Swap,
    /// What stands on `from` should go to `to`.
    Goal,
    /// `to` comes next round a ring.
    Next,
}

impl Step {
    pub(super) fn new(text: impl Into<String>, cells: &[u32]) -> Self {
        Self { text: text.into(), cells: capped(cells.iter().copied()), ..Self::default() }
    }

    pub(super) fn over(self, area: &[u32]) -> Self {
        Self { area: capped(area.iter().copied()), ..self }
    }

    fn with(self, kind: ArrowKind, pairs: &[[u32; 2]]) -> Self {
        let arrows = pairs.iter().filter(|[from, to]| from != to).map(|&[from, to]| Arrow { from, to, kind });
        Self { arrows: arrows.take(LISTED_ARROWS).collect(), ..self }
    }
}

/// The steps of a proof, for any board. The last is its conclusion.
pub fn why(challenge: &Challenge) -> Vec<Step> {
    let case = Case::new(challenge);
    let fault = case.fault();
    let mut steps = match (challenge.pattern(), fault) {
        (Some(pattern), _) => case.pattern_steps(pattern),
        (_, None) => case.solvable_steps(),
        (_, Some(Fault::Glue { cell })) => case.glue_steps(cell),
        (_, Some(Fault::Empties { part, wanted })) => case.empties_steps(&part, wanted),
        (_, Some(Fault::Stray { room, seat })) => case.about(room, case.stray_steps(room, seat)),
        (_, Some(Fault::Ring { room })) => case.about(room, case.ring_steps(room)),
        (_, Some(Fault::Odd { room })) => case.about(room, case.parity_steps(room)),
    };
    steps.push(if fault.is_none() {
        Step::new("Nothing stands in the way, so the goal can be reached.", &[])
    } else {
        let repair = case.comparison.repair();
        let text = format!("So no slides can reach the goal. {}", words::describe_repair(challenge, &repair));
        Step::new(text, repair.swaps.as_flattened()).with(ArrowKind::Swap, &repair.swaps)
    });
    steps
}

impl Case<'_> {
    fn about(&self, room: usize, mut steps: Vec<Step>) -> Vec<Step> {
        steps.iter_mut().for_each(|step| step.room = self.numbering.numbers[room]);
        steps
    }

    fn glue_steps(&self, cell: usize) -> Vec<Step> {
        let (start, goal) = (self.comparison.challenge.start(), self.comparison.challenge.goal());
        vec![
            Step::new(format!("Tile {} is glued, so it never moves.", label(start, cell)), &[cell as u32]),
            Step::new(format!("The goal wants {} on this cell.", content(goal, cell)), &[cell as u32]),
        ]
    }

    fn empties_steps(&self, part: &Part, wanted: usize) -> Vec<Step> {
        let challenge = self.comparison.challenge;
        let area: Vec<u32> = self.comparison.rooms.cells(part).map(|cell| cell as u32).collect();
        let empties =
            |cells: &[Cell]| capped(area.iter().copied().filter(|&cell| cells[cell as usize] == Cell::Empty));
        let has =
            format!("It has {}, and sliding never changes that.", counted(part.empties(), "empty cell"));
        let wants = format!("The goal has {} here.", counted(wanted, "empty cell"));
        vec![
            Step::new("This part of the board is cut off: nothing slides in or out.", &[]).over(&area),
            Step::new(has, &empties(challenge.start().cells())).over(&area),
            Step::new(wants, &empties(challenge.goal().cells())).over(&area),
        ]
    }

    fn stray_steps(&self, room: usize, seat: usize) -> Vec<Step> {
        let (start, cell) = (self.comparison.challenge.start(), self.cells(room)[seat]);
        let (tile, range) = (label(start, cell as usize), self.comparison.rooms.range(room, seat));
        let bounds = match self.room(room).kind {
            RoomKind::Still => format!("No empty cell can get to tile {tile}, so it never moves."),
            RoomKind::Trapped => format!(
                "Tile {tile} is in a corridor with no space to pass, so it can only move to and fro on these cells."
            ),
            _ => format!(
                "Tile {tile} belongs to room {}. However you slide, it only ever stands on these cells: there is no space to get further.",
                self.name(room)
            ),
        };
        let target = self.target_of_stray(room, seat);
        let wish = if self.has_twin(cell as usize) {
            format!(
                "The goal has too few places for tiles marked {tile} within its reach, and needs one here instead."
            )
        } else if range.contains(&target) {
            "The goal wants it here. It can visit this cell, but never while the goal's empty cells are empty.".into()
        } else {
            "The goal wants it here, out of its reach.".into()
        };
        vec![
            Step::new(bounds, &[cell]).over(&range),
            Step::new(wish, &[cell, target]).over(&range).with(ArrowKind::Goal, &[[cell, target]]),
        ]
    }

    /// A goal cell for the stray's label in a seat that its own room cannot fill.
    fn target_of_stray(&self, room: usize, seat: usize) -> u32 {
        let comparison = &self.comparison;
        let cell = self.cells(room)[seat];
        let unfilled = comparison.rooms_found(ReasonKind::Confined).flat_map(|(_, other)| {
            let (have, want) = comparison.labels(other);
            let sources = comparison.places(other, &want, &have);
            comparison.goal_seating.cells(other).iter().zip(sources).filter(|&(_, source)| source == NONE)
        });
        let (start, goal) = (comparison.challenge.start(), comparison.challenge.goal());
        unfilled
            .map(|(&target, _)| target)
            .find(|&target| goal[target as usize] == start[cell as usize])
            .unwrap_or(cell)
    }

    fn ring_steps(&self, room: usize) -> Vec<Step> {
        let (start, goal) = (self.comparison.challenge.start(), self.comparison.challenge.goal());
        let (mut cells, mut wanted) =
            (self.cells(room).to_vec(), self.comparison.goal_seating.cells(self.room(room)).to_vec());
        // Both lists start from one label, and just before they part, so that a long ring shows its fault.
        let offset =
            wanted.iter().position(|&cell| goal[cell as usize] == start[cells[0] as usize]).unwrap_or(0);
        wanted.rotate_left(offset);
        let is_wrong = self.comparison.findings[room].kind == ReasonKind::Order;
        let shared =
            cells.iter().zip(&wanted).take_while(|&(&a, &b)| start[a as usize] == goal[b as usize]).count();
        if is_wrong && shared >= words::LISTED_LABELS {
            cells.rotate_left(shared - 2);
            wanted.rotate_left(shared - 2);
        }
        let round: Vec<[u32; 2]> =
            (0..cells.len()).map(|seat| [cells[seat], cells[(seat + 1) % cells.len()]]).collect();
        let ring = format!(
            "{} is a ring. Its tiles can go round and round, but none can ever pass another.",
            capital(self.subject(room))
        );
        let now = format!("Going round, they read {}.", words::labels(start, cells.iter().copied()));
        let ending = if is_wrong { "no turn of the ring gives that" } else { "turning the ring gives that" };
        let then = format!("The same way round, the goal reads {}: {ending}.", words::labels(goal, wanted));
        let swaps = if is_wrong { self.comparison.mend_ring(self.room(room)) } else { Vec::new() };
        vec![
            Step::new(ring, &cells).over(&self.comparison.rooms.range(room, 0)),
            Step::new(now, &cells).with(ArrowKind::Next, &round),
            Step::new(then, if is_wrong { swaps.as_flattened() } else { &cells }),
        ]
    }

    fn parity_steps(&self, room: usize) -> Vec<Step> {
        let (reading, area) = (self.reading(room), self.comparison.rooms.range(room, 0));
        let (gap, home) = (reading.gap as u32, reading.home as u32);
        let mut steps = Vec::new();
        if !self.is_one_room() {
            let text = format!(
                "These tiles make up room {}. None of them can ever trade places with a tile from outside.",
                self.name(room)
            );
            steps.push(Step::new(text, self.cells(room)).over(&area));
        }
        let colours = "Each slide here swaps the empty cell with a tile, and moves it to the other colour of the checkerboard. So bringing it back to the same cell always takes an even number of swaps.";
        let empty = Some(gap).filter(|&gap| self.comparison.challenge.start()[gap as usize] == Cell::Empty);
        steps.push(Step { checkerboard: true, ..Step::new(colours, empty.as_slice()).over(&area) });
        if gap != home {
            let text = format!(
                "First bring the empty cell {}, as the arrows show. Any other way would do, as a detour only adds an even number of swaps.",
                if self.is_one_room() {
                    "to where the goal has it"
                } else {
                    "to the room's door, on its way home"
                }
            );
            let slides: Vec<[u32; 2]> =
                self.cells(room).iter().zip(&area).map(|(&now, &then)| [now, then]).collect();
            steps.push(Step::new(text, &[gap, home]).with(ArrowKind::Goal, &slides));
        }
        let (have, want) = self.comparison.labels(self.room(room));
        let swaps = swaps_between(self.cells(room), self.comparison.pair(&have, &want));
        let ending = if swaps.len() % 2 == 1 {
            "and every other way of sorting them is odd too"
        } else {
            "and slides can do the work of any two swaps, by turning three tiles at a time"
        };
        let text = format!(
            "{} the tiles by hand takes {}. That is {}, {ending}.",
            if gap == home { "Sorting" } else { "After that, sorting" },
            counted(swaps.len(), "swap"),
            parity(swaps.len() % 2 == 1)
        );
        steps.push(Step::new(text, swaps.as_flattened()).with(ArrowKind::Swap, &swaps));
        steps
    }

    fn solvable_steps(&self) -> Vec<Step> {
        if self.comparison.challenge.is_solved() {
            return vec![Step::new("Every tile already stands where the goal has it.", &[])];
        }
        let mut steps = Vec::new();
        let trapped = self.comparison.rooms.list().iter().filter(|room| room.kind == RoomKind::Trapped);
        let trapped = capped(trapped.flat_map(|room| self.comparison.rooms.seating().cells(room)).copied());
        if !trapped.is_empty() {
            let text = "These tiles are trapped in corridors and can pass no other, but they already stand in the goal's order.";
            steps.push(Step::new(text, &trapped));
        }
        for room in self.named().take(VISITED_ROOMS) {
            let own = match self.room(room).kind {
                RoomKind::Ring => self.ring_steps(room),
                RoomKind::Even => self.parity_steps(room),
                _ => vec![self.free_step(room)],
            };
            steps.extend(self.about(room, own));
        }
        if self.named().nth(VISITED_ROOMS).is_some() {
            steps.push(Step::new("Each of the other rooms passes its own test in the same way.", &[]));
        }
        steps
    }

    fn free_step(&self, room: usize) -> Step {
        let (subject, area) = (capital(self.subject(room)), self.comparison.rooms.range(room, 0));
        let step = match (self.empties(room) == 1).then(|| self.twins_in(room)).flatten() {
            Some(twins) => {
                let text = format!(
                    "{subject} has the tiles that the goal gives it, twins among them. Swapping two twins turns odd into even unseen, so every order can be reached."
                );
                Step::new(text, &twins).with(ArrowKind::Swap, &[twins])
            }
            None => {
                let text = format!(
                    "{subject} has the tiles that the goal gives it. With more than one empty cell, one tile can step aside to let another by, so every order can be reached."
                );
                Step::new(text, self.cells(room))
            }
        };
        step.over(&area)
    }
}

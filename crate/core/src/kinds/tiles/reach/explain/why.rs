//! "Show me why": a verdict's evidence, one sentence and one picture at a time.

use super::{
    Case, DRAWN_SWAPS,
    colours::walk_round,
    describe_repair,
    fault::Fault,
    words::{LISTED_LABELS, label, labels},
};
use crate::{
    Fact, fact,
    tiles::{
        Board, Cell, Problem,
        reach::{Part, ReasonKind, RoomKind, repair::swaps_between},
    },
};

/// Rooms that get steps of their own.
const VISITED_ROOMS: usize = 3;

/// Arrows along a way or round a ring. They never cross, so many can be drawn.
const DRAWN_ARROWS: usize = 1_000;

#[derive(Clone, Debug)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Step {
    pub text: Fact,
    /// The cells that the sentence is about.
    pub cells: Vec<u32>,
    /// Cells to shade behind them: a part of the board, or wherever a tile can get to.
    pub area: Vec<u32>,
    /// The number of the room that the step is about, if it is about one.
    pub room: Option<u32>,
    /// If any are left out, the text says so.
    pub arrows: Vec<Arrow>,
    /// Whether the step speaks of the checkerboard's colours.
    pub checkerboard: bool,
    /// Slides that show what it says, as from, to, from, to…
    pub walk: Vec<u32>,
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
    pub(super) fn new(text: Fact, cells: &[u32]) -> Self {
        Self {
            text,
            cells: cells.into(),
            area: Vec::new(),
            room: None,
            arrows: Vec::new(),
            checkerboard: false,
            walk: Vec::new(),
        }
    }

    pub(super) fn over(self, area: &[u32]) -> Self {
        Self { area: area.into(), ..self }
    }

    fn with(self, kind: ArrowKind, pairs: &[[u32; 2]]) -> Self {
        let all = pairs.iter().filter(|[from, to]| from != to).map(|&[from, to]| Arrow { from, to, kind });
        let count = all.clone().count();
        let (shown, remark) = match kind {
            ArrowKind::Swap => (DRAWN_SWAPS, fact!(WhyFirstSwaps { shown: DRAWN_SWAPS })),
            _ => (DRAWN_ARROWS, fact!(WhySomeArrows { shown: DRAWN_ARROWS, count })),
        };
        let text = self.text.then((count > shown).then_some(remark));
        Self { text, arrows: all.take(shown).collect(), ..self }
    }
}

/// The steps of a proof, for any board. The last is its conclusion, with a repair if one is needed and offered: a
/// board that gets somebody else's too is impossible again.
pub fn why(problem: &Problem, offers_repair: bool) -> Vec<Step> {
    let case = Case::new(problem);
    let fault = case.fault();
    let mut steps = match (problem.pattern(), fault) {
        (Some(pattern), _) => case.pattern_steps(pattern),
        (_, None) => case.solvable_steps(),
        (_, Some(Fault::Glue { cell })) => case.glue_steps(cell),
        (_, Some(Fault::Empties { part, wanted })) => case.empties_steps(&part, wanted),
        (_, Some(Fault::Stray { room, seat })) => case.about(room, case.stray_steps(room, seat)),
        (_, Some(Fault::Order { room })) => case.about(room, case.order_steps(room)),
        (_, Some(Fault::Odd { room })) => case.about(room, case.parity_steps(room)),
    };
    steps.push(if fault.is_none() {
        Step::new(fact!(WhySoSolvable), &[])
    } else if !offers_repair {
        Step::new(fact!(WhySoImpossible), &[])
    } else {
        let repair = case.comparison.repair();
        let text = fact!(WhySoImpossible).then(describe_repair(problem, &repair));
        Step::new(text, repair.swaps.as_flattened()).with(ArrowKind::Swap, &repair.swaps)
    });
    steps
}

/// Each cell with the next, and the last with the first.
fn round(cells: &[u32]) -> Vec<[u32; 2]> {
    (0..cells.len()).map(|index| [cells[index], cells[(index + 1) % cells.len()]]).collect()
}

impl Case<'_> {
    fn about(&self, room: usize, mut steps: Vec<Step>) -> Vec<Step> {
        steps.iter_mut().for_each(|step| step.room = self.numbering.numbers[room]);
        steps
    }

    fn glue_steps(&self, cell: usize) -> Vec<Step> {
        let (start, goal) = (self.comparison.problem.start(), self.comparison.problem.goal());
        let wish = fact!(WhyGluedGoal { wanted: label(goal, cell), empty: goal.cell(cell) == Cell::Empty });
        vec![
            Step::new(fact!(WhyGlued { tile: label(start, cell) }), &[cell as u32]),
            Step::new(wish, &[cell as u32]),
        ]
    }

    fn empties_steps(&self, part: &Part, wanted: usize) -> Vec<Step> {
        let (start, goal) = (self.comparison.problem.start(), self.comparison.problem.goal());
        let area: Vec<u32> = self.comparison.rooms.cells(part).map(|cell| cell as u32).collect();
        let empties = |board: &Board| -> Vec<u32> {
            area.iter().copied().filter(|&cell| board.cell(cell as usize) == Cell::Empty).collect()
        };
        vec![
            Step::new(fact!(WhyPartCutOff), &[]).over(&area),
            Step::new(fact!(WhyPartHas { count: part.empties() }), &empties(start)).over(&area),
            Step::new(fact!(WhyPartGoal { count: wanted }), &empties(goal)).over(&area),
        ]
    }

    fn stray_steps(&self, room: usize, seat: usize) -> Vec<Step> {
        let (start, goal) = (self.comparison.problem.start(), self.comparison.problem.goal());
        let (cell, range) = (self.cells(room)[seat], self.comparison.rooms.range(room, seat));
        let tile = &label(start, cell as usize);
        let bounds = match self.room(room).kind {
            RoomKind::Still => fact!(WhyStrayStill { tile }),
            RoomKind::Trapped => fact!(WhyStrayTrapped { tile }),
            _ => fact!(WhyStrayRoom { tile, room: self.name(room) }),
        };
        let wants_it = |&target: &u32| goal.cell(target as usize) == start.cell(cell as usize);
        let target = self.unfilled_cells().find(wants_it).unwrap_or(cell);
        let wish = if self.has_twin(cell as usize) {
            fact!(WhyStrayTwin { tile })
        } else if range.contains(&target) {
            fact!(WhyStrayOnlyVisits)
        } else {
            fact!(WhyStrayOutOfReach)
        };
        vec![
            Step::new(bounds, &[cell]).over(&range),
            Step::new(wish, &[cell, target]).over(&range).with(ArrowKind::Goal, &[[cell, target]]),
        ]
    }

    fn order_steps(&self, room: usize) -> Vec<Step> {
        if self.room(room).kind == RoomKind::Ring {
            return self.ring_steps(room);
        }
        let (area, whole) = (self.comparison.rooms.range(room, 0), self.is_one_room());
        let swaps = self.comparison.mend_order(self.room(room));
        let goal = Step::new(fact!(WhyTrickyGoal { swaps: swaps.len() }), swaps.as_flattened());
        vec![
            Step::new(fact!(WhyTricky { whole, room: self.name(room) }), self.cells(room)).over(&area),
            Step::new(fact!(WhyTrickyOrders), self.cells(room)).over(&area),
            goal.with(ArrowKind::Swap, &swaps),
        ]
    }

    fn odd_cycle_steps(&self, room: usize) -> Vec<Step> {
        let (start, cycle) = (self.comparison.problem.start(), self.odd_cycle(room));
        let (graph, length) = (start.floor().edges().is_graph, cycle.len());
        let walk = walk_round(start, &cycle).iter().flat_map(|slide| [slide.from, slide.to]).collect();
        let lap = Step::new(fact!(WhyOddLap { length }), &cycle).with(ArrowKind::Next, &round(&cycle));
        let freed = fact!(WhyOddCycleFrees { whole: self.is_one_room(), room: self.name(room) });
        vec![
            Step { checkerboard: true, ..Step::new(fact!(OddCycleUnpainted { graph, length }), &cycle) },
            Step { walk, ..lap },
            Step::new(freed, self.cells(room)).over(&self.comparison.rooms.range(room, 0)),
        ]
    }

    fn ring_steps(&self, room: usize) -> Vec<Step> {
        let (start, goal) = (self.comparison.problem.start(), self.comparison.problem.goal());
        let (mut cells, mut wanted) =
            (self.cells(room).to_vec(), self.comparison.goal_seating.cells(self.room(room)).to_vec());
        // Both lists begin with the same label, so that they can be compared.
        let offset = wanted
            .iter()
            .position(|&cell| goal.cell(cell as usize) == start.cell(cells[0] as usize))
            .unwrap_or(0);
        wanted.rotate_left(offset);
        let wrong = self.comparison.findings[room].kind == ReasonKind::Order;
        let shared = cells
            .iter()
            .zip(&wanted)
            .take_while(|&(&a, &b)| start.cell(a as usize) == goal.cell(b as usize))
            .count();
        // Only the first few labels are listed, so a long ring is read from just before its first difference.
        if wrong && shared >= LISTED_LABELS {
            cells.rotate_left(shared - 2);
            wanted.rotate_left(shared - 2);
        }
        let ring = fact!(WhyRing { whole: self.is_one_room(), room: self.name(room) });
        let now = fact!(WhyRingReads { labels: labels(start, &cells) });
        let then = fact!(WhyRingGoalReads { labels: labels(goal, &wanted), wrong });
        let swaps = if wrong { self.comparison.mend_order(self.room(room)) } else { Vec::new() };
        vec![
            Step::new(ring, &cells).over(&self.comparison.rooms.range(room, 0)),
            Step::new(now, &cells).with(ArrowKind::Next, &round(&cells)),
            Step::new(then, if wrong { swaps.as_flattened() } else { &cells }),
        ]
    }

    fn parity_steps(&self, room: usize) -> Vec<Step> {
        let (reading, area) = (self.reading(room), self.comparison.rooms.range(room, 0));
        let (gap, home, whole) = (reading.gap as u32, reading.home as u32, self.is_one_room());
        let mut steps = Vec::new();
        if !whole {
            steps.push(Step::new(fact!(WhyRoom { room: self.name(room) }), self.cells(room)).over(&area));
        }
        let empty =
            Some(gap).filter(|&gap| self.comparison.problem.start().cell(gap as usize) == Cell::Empty);
        let colours = Step::new(fact!(WhyCheckerboard), empty.as_slice()).over(&area);
        steps.push(Step { checkerboard: true, ..colours });
        if gap != home {
            let slides: Vec<[u32; 2]> =
                self.cells(room).iter().zip(&area).map(|(&now, &then)| [now, then]).collect();
            steps.push(Step::new(fact!(WhyBringHome { whole }), &[gap, home]).with(ArrowKind::Goal, &slides));
        }
        let (have, want) = self.comparison.labels(self.room(room));
        let swaps = swaps_between(self.cells(room), self.comparison.pair(&have, &want));
        let text = fact!(WhySorting { after: gap != home, swaps: swaps.len(), odd: swaps.len() % 2 == 1 });
        steps.push(Step::new(text, swaps.as_flattened()).with(ArrowKind::Swap, &swaps));
        steps
    }

    fn solvable_steps(&self) -> Vec<Step> {
        let solved = self.comparison.problem.is_solved().then(|| Step::new(fact!(WhySolved), &[]));
        // A floor of one's own raises the question of what its slides can do, wherever the tiles stand.
        if solved.is_some() && self.comparison.problem.start().floor().edges().is_plain() {
            return Vec::from_iter(solved);
        }
        let (rooms, mut steps) = (&self.comparison.rooms, Vec::new());
        let corridors = rooms.list().iter().filter(|room| room.kind == RoomKind::Trapped);
        let trapped: Vec<u32> = corridors.flat_map(|room| rooms.seating().cells(room)).copied().collect();
        if !trapped.is_empty() {
            steps.push(Step::new(fact!(WhyTrappedInOrder), &trapped));
        }
        for room in self.named().take(VISITED_ROOMS) {
            let kind = self.room(room).kind;
            let mut own = match kind {
                RoomKind::Ring | RoomKind::Tricky => self.order_steps(room),
                RoomKind::Any if self.room(room).has_odd_cycle => self.odd_cycle_steps(room),
                RoomKind::Even => self.parity_steps(room),
                _ => vec![self.any_order_step(room)],
            };
            // These end by comparing the room with the goal. At the goal, what else it can reach takes that place.
            if solved.is_some() && matches!(kind, RoomKind::Ring | RoomKind::Tricky | RoomKind::Even) {
                own.pop();
                let reach = match kind {
                    RoomKind::Ring => Some(fact!(WhyRingTurns)),
                    RoomKind::Even => Some(fact!(WhyEvenOrders)),
                    _ => None,
                };
                own.extend(reach.map(|text| Step::new(text, self.cells(room))));
            }
            steps.extend(self.about(room, own));
        }
        if self.named().nth(VISITED_ROOMS).is_some() {
            steps.push(Step::new(fact!(WhyOtherRooms), &[]));
        }
        steps.extend(solved);
        steps
    }

    fn any_order_step(&self, room: usize) -> Step {
        let (whole, name) = (self.is_one_room(), self.name(room));
        let step = match (self.empties(room) == 1).then(|| self.twins_in(room)).flatten() {
            Some(twins) => {
                Step::new(fact!(WhyTwins { whole, room: name }), &twins).with(ArrowKind::Swap, &[twins])
            }
            None => Step::new(fact!(WhyEmptyCells { whole, room: name }), self.cells(room)),
        };
        step.over(&self.comparison.rooms.range(room, 0))
    }
}

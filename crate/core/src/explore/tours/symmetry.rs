//! The symmetry of a room: its tiles move alike, whatever is written on them.
//!
//! Forget which tile is which in one room. What is left is a smaller graph, the base, and the positions
//! cover it: above each of its vertices lies one position for each order of the room's tiles. With those
//! tiles listed in reading order, a move takes one out of the list and puts it back at another place.
//!
//! ```text
//! a b c      a . c
//! d . e  →   d b e       a b c d e → a c d b e: from place 1 to place 3
//! ```

use std::collections::VecDeque;

use crate::{
    Setup,
    math::{product::Product, representations::Shape},
    search::{PositionGraph, Successors},
    tiles::{
        Goal,
        reach::{Room, RoomKind, Rooms},
    },
};

/// The room whose tiles are forgotten.
pub struct Symmetry {
    /// The board with twins all over that room.
    pub base: Setup,
    pub orders: u64,
    /// The cells of its tiles at the start, in reading order.
    cells: Vec<u32>,
    /// The representations into which the orders split, with their multiplicities.
    pub parts: Vec<(Shape, u64)>,
}

impl Symmetry {
    /// Takes the room with the most orders, among those whose tiles can go in every order or every even one.
    pub fn of(setup: &Setup) -> Option<Self> {
        let Setup::Tiles(crate::tiles::Puzzle { board, .. }) = setup else { return None };
        let rooms = Rooms::of(board);
        let twins = |room: &Room| {
            let label = |&cell: &u32| board[cell as usize].label().map(|label| label.bits());
            let mut labels: Vec<u32> = rooms.seating().cells(room).iter().filter_map(label).collect();
            labels.sort_unstable();
            labels.chunk_by(u32::eq).map(<[u32]>::len).collect::<Vec<_>>()
        };
        let orders = |room: &Room| {
            let mut orders = Product::one();
            orders.times_factorial(room.tiles(), 1).times(2, -i32::from(room.kind == RoomKind::Even));
            twins(room)
                .into_iter()
                .fold(&mut orders, |orders, count| orders.times_factorial(count, -1))
                .to_u64()
        };
        let is_free = |room: &&Room| {
            matches!(room.kind, RoomKind::Even | RoomKind::Any)
                && (2..=Shape::MOST_BOXES).contains(&room.tiles())
        };
        let candidates = rooms.list().iter().filter(is_free).filter_map(|room| Some((room, orders(room)?)));
        let (room, orders) =
            candidates.filter(|candidate| candidate.1 > 1).max_by_key(|candidate| candidate.1)?;

        let mut cells = rooms.seating().cells(room).to_vec();
        cells.sort_unstable();
        let mut base = board.cells().to_vec();
        cells.iter().for_each(|&cell| base[cell as usize] = board[cells[0] as usize]);
        let parts = match room.kind {
            RoomKind::Even => Shape::of_even_arrangements(room.tiles()),
            _ => Shape::of_arrangements(&twins(room)),
        };
        Some(Self { base: Setup::tiles(board.rearranged(base), Goal::default()), orders, cells, parts })
    }

    /// For each arc of the base, the place that its tile has in the room's list before and after.
    pub fn shifts(&self, base: &PositionGraph) -> Vec<[u8; 2]> {
        let mut shifts = Vec::with_capacity(base.graph.arc_count());
        let (mut lists, mut found) = (VecDeque::from([self.cells.clone()]), 1);
        let mut next = Successors::default();
        for vertex in 0..base.graph.vertex_count() {
            let list = lists.pop_front().expect("positions are numbered breadth first");
            for (slide, &head) in base.moves(vertex, &mut next).iter().zip(base.graph.neighbours(vertex)) {
                let (mut after, mut shift) = (list.clone(), [0, 0]);
                if let Ok(from) = list.binary_search(&slide.from) {
                    after.remove(from);
                    let to = after.partition_point(|&cell| cell < slide.to);
                    after.insert(to, slide.to);
                    shift = [from as u8, to as u8];
                }
                shifts.push(shift);
                if head == found {
                    lists.push_back(after);
                    found += 1;
                }
            }
        }
        shifts
    }
}

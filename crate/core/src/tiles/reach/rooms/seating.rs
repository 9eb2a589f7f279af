//! Lining up each room's tiles, so that two positions can be compared wherever their empty cells are.

use super::{NONE, Part, Room, Rooms};
use crate::tiles::{Board, Cell};

/// The cells of one position's tiles, room by room. A lone empty cell is first walked home, and the tiles
/// are listed as they would then stand. Moves change a room's list only as its kind allows.
#[derive(Clone, Debug, Default)]
pub struct Seating {
    seats: Vec<u32>,
}

impl Seating {
    /// Where a room's tiles stand now; for a ring, in their order round it.
    pub fn cells(&self, room: &Room) -> &[u32] {
        &self.seats[room.seats()]
    }

    /// False if the position has another number of empty cells in the room's part, so that the room's
    /// cells mean nothing.
    pub fn fills(&self, room: &Room) -> bool {
        self.cells(room)[0] != NONE
    }
}

impl Rooms {
    /// Seats any position with the same walls.
    pub fn seat(&self, position: &Board) -> Seating {
        self.seat_towards(position, position)
    }

    pub(super) fn seat_towards(&self, position: &Board, goal: &Board) -> Seating {
        let mut seats = vec![NONE; self.seat_count()];
        let mut next_seats: Vec<u32> = self.list.iter().map(|room| room.first_seat).collect();
        let mut walk = Walk { rooms: self, position, goal, steps: Vec::new(), origins: Vec::new() };
        for part in self.parts.iter().filter(|part| self.count_empties(part, position) == part.empties()) {
            let crossed;
            let mut owners = &self.room_of_node[part.nodes()];
            if part.empties == 1 {
                walk.bring_home(part);
            } else if part.empties > 1 && part.empties < part.cells {
                crossed = self.cross_barriers(part, position, &mut seats);
                owners = &crossed;
            }
            for (cell, &room) in self.cells(part).zip(owners) {
                if room != NONE && (part.empties == 1 || position[cell] != Cell::Empty) {
                    let seat = &mut next_seats[room as usize];
                    seats[*seat as usize] = walk.origins.get(cell).copied().unwrap_or(cell as u32);
                    *seat += 1;
                }
            }
        }
        Seating { seats }
    }
}

/// Walks lone empty cells home, in thought only. Any way would give the same verdict; a shortest one that
/// puts tiles on their goals keeps the explanation close to what the user sees.
struct Walk<'a> {
    rooms: &'a Rooms,
    position: &'a Board,
    goal: &'a Board,
    /// Each cell's distance from home. Like `origins`, it is not allocated until some cell is away.
    steps: Vec<u32>,
    /// For each cell, where the tile that ends up on it stands now.
    origins: Vec<u32>,
}

impl Walk<'_> {
    fn bring_home(&mut self, part: &Part) {
        let (grid, home) = (&self.rooms.grid, self.rooms.forest.cell(part.root as usize));
        if self.position[home] == Cell::Empty {
            return;
        }
        if self.steps.is_empty() {
            self.steps = vec![NONE; grid.size().cells()];
            self.origins = (0..grid.size().cells() as u32).collect();
        }
        let mut empty = self.spread_from(home);
        while empty != home {
            let nearer = grid.neighbours(empty).filter(|&cell| self.steps[cell] < self.steps[empty]);
            let next = nearer.max_by_key(|&cell| self.position[cell] == self.goal[empty]).unwrap_or(home);
            self.origins[empty] = next as u32;
            empty = next;
        }
    }

    /// Breadth-first search as far as the empty cell, which it returns.
    fn spread_from(&mut self, home: usize) -> usize {
        let (mut queue, mut visited) = (vec![home as u32], 0);
        self.steps[home] = 0;
        loop {
            let cell = queue[visited] as usize;
            if self.position[cell] == Cell::Empty {
                return cell;
            }
            for next in self.rooms.grid.neighbours(cell) {
                if self.steps[next] == NONE {
                    self.steps[next] = self.steps[cell] + 1;
                    queue.push(next as u32);
                }
            }
            visited += 1;
        }
    }
}

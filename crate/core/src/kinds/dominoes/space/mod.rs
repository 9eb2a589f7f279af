//! Laid dominoes as packed positions: for each cell that can change, 0 for a hole, or else the side on
//! which its other half lies.

mod lone_hole;

pub use lone_hole::LoneHole;

use super::{Board, Cell};
use crate::{
    grid::Direction,
    search::{Fields, Slots, Space, Successors},
};

pub struct DominoSpace {
    start: Board,
    slots: Slots,
    symbols: Fields,
}

fn half(side: Direction) -> u32 {
    side as u32 + 1
}

impl DominoSpace {
    pub fn new(start: &Board) -> Self {
        let slots = Slots::new(start.size(), &may_change(start));
        let symbols = Fields::new(slots.cells.len(), Direction::ALL.len() + 1);
        Self { start: start.clone(), slots, symbols }
    }

    pub fn board(&self, position: &[u64]) -> Board {
        let mut cells = self.start.cells().to_vec();
        for (slot, &cell) in self.slots.cells.iter().enumerate() {
            let side = self.symbols.get(position, slot).checked_sub(1);
            cells[cell as usize] = side.map_or(Cell::Hole, |side| Cell::Half(Direction::ALL[side as usize]));
        }
        Board::new(self.start.size(), cells).expect("slides keep dominoes whole")
    }
}

/// Marks every cell that a slide can touch, and perhaps a few more. It collects what each cell may ever hold,
/// and allows a slide if its hole and its domino are each possible, though perhaps never at the same time.
fn may_change(board: &Board) -> Vec<bool> {
    const HOLE: u32 = 0;
    let size = board.size();
    let mut may_hold: Vec<u8> =
        board.cells().iter().map(|&cell| symbol(cell).map_or(0, |s| 1 << s)).collect();
    let mut is_marked = vec![false; size.cells()];
    let mut holes: Vec<usize> = board.holes().collect();
    while let Some(hole) = holes.pop() {
        for side in Direction::ALL {
            let Some(near) = size.step(hole, side) else { continue };
            let is_possible = may_hold[hole] & 1 << HOLE != 0 && may_hold[near] & 1 << half(side) != 0;
            let Some(far) = size.step(near, side).filter(|_| is_possible) else { continue };
            for (cell, symbol) in [(hole, half(side)), (near, half(side.opposite())), (far, HOLE)] {
                is_marked[cell] = true;
                if may_hold[cell] & 1 << symbol == 0 {
                    may_hold[cell] |= 1 << symbol;
                    holes.push(cell);
                    holes.extend(Direction::ALL.into_iter().filter_map(|side| size.step(cell, side)));
                }
            }
        }
    }
    is_marked
}

fn symbol(cell: Cell) -> Option<u32> {
    match cell {
        Cell::Hole => Some(0),
        Cell::Half(side) => Some(half(side)),
        Cell::Wall | Cell::Free => None,
    }
}

impl Space for DominoSpace {
    fn words(&self) -> usize {
        self.symbols.words()
    }

    fn start(&self) -> Vec<u64> {
        let symbols = self.slots.cells.iter().filter_map(|&cell| symbol(self.start[cell as usize]));
        self.symbols.pack(&symbols.collect::<Vec<_>>())
    }

    fn add_moves(&self, position: &[u64], next: &mut Successors) {
        self.symbols.for_each_zero(position, |hole| {
            for side in Direction::ALL {
                let is_in_line = |&near: &usize| self.symbols.get(position, near) == half(side);
                let Some(near) = self.slots.step(hole, side).filter(is_in_line) else { continue };
                let Some(far) = self.slots.step(near, side) else { continue };
                let after = next.push(self.slots.slide(far, hole), position);
                self.symbols.set(after, hole, half(side));
                self.symbols.set(after, near, half(side.opposite()));
                self.symbols.set(after, far, 0);
            }
        });
    }
}

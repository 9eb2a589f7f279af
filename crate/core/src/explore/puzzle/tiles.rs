//! Tiles as packed positions: one symbol for each cell that can change, 0 for an empty one, and the same
//! symbol for twins. The 15-puzzle fits in one word.

use super::{
    Puzzle, Successors,
    few_tiles::FewTiles,
    fields::{Fields, Slots},
};
use crate::{
    Setup,
    grid::Direction,
    tiles::{Board, Cell, Goal, Label},
};

pub struct TilePuzzle {
    start: Board,
    slots: Slots,
    /// Symbol `s` is the label with the bits `labels[s - 1]`.
    labels: Vec<u32>,
    symbols: Fields,
    /// Takes the place of `symbols` where it is shorter.
    few: Option<FewTiles>,
}

impl TilePuzzle {
    pub fn new(start: &Board) -> Self {
        let slots = Slots::new(start.size(), &moving_parts(start));
        let label = |&cell: &u32| start[cell as usize].label().map(Label::bits);
        let mut labels: Vec<u32> = slots.cells.iter().filter_map(label).collect();
        labels.sort_unstable();
        labels.dedup();
        let symbols = Fields::new(slots.cells.len(), labels.len() + 1);
        let mut puzzle = Self { start: start.clone(), slots, labels, symbols, few: None };
        let few = FewTiles::new(&puzzle.symbols_of(start));
        puzzle.few = few.filter(|few| few.words() < puzzle.symbols.words());
        puzzle
    }

    /// Packs a board that has the start's tiles in each of its parts, as every reachable board does.
    pub fn pack(&self, board: &Board) -> Vec<u64> {
        let symbols = self.symbols_of(board);
        self.few.as_ref().map_or_else(|| self.symbols.pack(&symbols), |few| few.pack(&symbols))
    }

    pub fn board(&self, position: &[u64]) -> Board {
        let mut cells = self.start.cells().to_vec();
        for (slot, &cell) in self.slots.cells.iter().enumerate() {
            let symbol = match &self.few {
                Some(few) => few.symbol(position, slot),
                None => self.symbols.get(position, slot),
            };
            let tile = |index: u32| Cell::Tile(Label::new(self.labels[index as usize]));
            cells[cell as usize] = symbol.checked_sub(1).map_or(Cell::Empty, tile);
        }
        self.start.rearranged(cells)
    }

    fn symbols_of(&self, board: &Board) -> Vec<u32> {
        let symbol = |label: Label| self.labels.partition_point(|&bits| bits <= label.bits()) as u32;
        self.slots.cells.iter().map(|&cell| board[cell as usize].label().map_or(0, symbol)).collect()
    }
}

/// Marks the parts of a board that have both a tile and an empty cell.
fn moving_parts(board: &Board) -> Vec<bool> {
    let grid = board.grid();
    let mut is_marked = vec![false; board.size().cells()];
    let mut pending: Vec<usize> = board.moves().iter().map(|slide| slide.to as usize).collect();
    while let Some(cell) = pending.pop() {
        if !std::mem::replace(&mut is_marked[cell], true) {
            pending.extend(grid.neighbours(cell).filter(|&other| !is_marked[other]));
        }
    }
    is_marked
}

impl Puzzle for TilePuzzle {
    fn words(&self) -> usize {
        self.few.as_ref().map_or(self.symbols.words(), FewTiles::words)
    }

    fn start(&self) -> Vec<u64> {
        self.pack(&self.start)
    }

    #[inline]
    fn expand(&self, position: &[u64], next: &mut Successors) {
        next.restart(position.len());
        if let Some(few) = &self.few {
            return few.expand(&self.slots, position, next);
        }
        self.symbols.for_each_zero(position, |to| {
            for side in Direction::ALL {
                let Some(from) = self.slots.step(to, side) else { continue };
                let symbol = self.symbols.get(position, from);
                if symbol != 0 {
                    let after = next.push(self.slots.slide(from, to), position);
                    self.symbols.toggle(after, from, symbol);
                    self.symbols.toggle(after, to, symbol);
                }
            }
        });
    }

    fn unpack(&self, position: &[u64]) -> Setup {
        Setup::Tiles(self.board(position), Goal::default())
    }
}

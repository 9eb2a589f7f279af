//! The estimates of a first course. None counts an empty cell or sees a wall, and each is consistent: one move
//! changes it by one at most.
//!
//! ```text
//! 2 1 3     misplaced  2                 1 and 2 are not at home
//! 4 5 6     manhattan  1 + 1             each is one cell away
//! 7 8 .     conflicts  1 + 1 + 2         and one must leave the row to let the other pass
//! ```

use std::sync::Arc;

use crate::{
    Error, Result, fact,
    grid::{Edges, Floor, Move},
    limits,
    tiles::{Board, Cell, Problem},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Heuristic {
    None,
    /// The tiles that are not at home.
    Misplaced,
    /// The rows and columns between each tile and its nearest home.
    Manhattan,
    /// Manhattan distance, and two for each of the fewest tiles that must leave a line to let the others pass.
    Conflicts,
}

impl Heuristic {
    /// Those that never overestimate on a floor, the usual one first. Rows and columns would over a bridge.
    pub fn suiting(edges: &Edges) -> &'static [Self] {
        match edges.has_shortcuts() {
            true => &[Self::Misplaced, Self::None],
            false => &[Self::Manhattan, Self::None, Self::Misplaced, Self::Conflicts],
        }
    }
}

/// How an estimate adds up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify))]
pub struct Terms {
    /// What each cell adds.
    pub costs: Vec<u32>,
    /// Each adds two more. A cell is listed twice if its tile must leave both its row and its column.
    pub detours: Vec<usize>,
    pub total: u32,
}

/// A puzzle whose positions have a byte for each cell: an index into `contents`.
pub(super) struct Encoded {
    floor: Arc<Floor>,
    contents: Vec<Cell>,
    pub start: Vec<u8>,
    /// Nothing on a free cell.
    wants: Vec<Option<Cell>>,
    /// For each content, where the goal wants it. None for a tile that may end on a free cell.
    homes: Vec<Vec<usize>>,
    lines: Vec<Vec<usize>>,
    heuristic: Heuristic,
}

impl Encoded {
    pub fn new(problem: &Problem, heuristic: Heuristic) -> Result<Self> {
        let (board, size) = (problem.start(), problem.start().size());
        if size.cells() > limits::TEXTBOOK_CELLS {
            return Err(Error::Limit(fact!(TextbookBoardTooLarge { size, limit: limits::TEXTBOOK_CELLS })));
        }
        if !Heuristic::suiting(board.floor().edges()).contains(&heuristic) {
            return Err(Error::Input(fact!(TextbookOverestimates {
                conflicts: heuristic == Heuristic::Conflicts
            })));
        }
        let mut contents = Vec::from_iter(board.cells());
        contents.sort_unstable();
        contents.dedup();
        let wants = problem.wants();
        let homes_of = |&content: &Cell| {
            let homes: Vec<_> = (0..size.cells()).filter(|&cell| wants[cell] == Some(content)).collect();
            let copies = board.cells().filter(|&other| other == content).count();
            if matches!(content, Cell::Tile(_)) && homes.len() == copies { homes } else { Vec::new() }
        };
        let rows = (0..size.rows()).map(|row| (0..size.cols()).map(|col| size.cell(row, col)).collect());
        let cols = (0..size.cols()).map(|col| (0..size.rows()).map(|row| size.cell(row, col)).collect());
        let code = |cell: Cell| contents.partition_point(|&other| other < cell) as u8;
        Ok(Self {
            floor: board.floor().clone(),
            start: board.cells().map(code).collect(),
            homes: contents.iter().map(homes_of).collect(),
            lines: rows.chain(cols).collect(),
            contents,
            wants,
            heuristic,
        })
    }

    fn content(&self, code: u8) -> Cell {
        self.contents[code as usize]
    }

    pub fn board(&self, like: &Board, position: &[u8]) -> Board {
        like.rearranged(position.iter().map(|&code| self.content(code).label()).collect())
    }

    pub fn is_goal(&self, position: &[u8]) -> bool {
        self.wants
            .iter()
            .zip(position)
            .all(|(want, &code)| want.is_none_or(|want| want == self.content(code)))
    }

    /// Each empty cell in reading order goes up, down, left and right, and then over its bridges.
    pub fn moves(&self, position: &[u8]) -> Vec<Move> {
        use crate::grid::Direction::{Down, Left, Right, Up};
        let empties = (0..position.len()).filter(|&cell| self.content(position[cell]) == Cell::Empty);
        let into = |to| {
            let beside = [Up, Down, Left, Right].map(|way| self.floor.grid().neighbour(to, way));
            beside
                .into_iter()
                .flatten()
                .chain(self.floor.grid().bridged(to))
                .map(move |from| Move::new(from, to))
        };
        let is_tile = |slide: &Move| matches!(self.content(position[slide.from as usize]), Cell::Tile(_));
        empties.flat_map(into).filter(is_tile).collect()
    }

    pub fn estimate(&self, position: &[u8]) -> u32 {
        let mut total = (0..position.len()).map(|cell| self.cost(position, cell)).sum();
        self.each_detour(position, |_| total += 2);
        total
    }

    pub fn terms(&self, position: &[u8]) -> Terms {
        let costs = (0..position.len()).map(|cell| self.cost(position, cell)).collect();
        let mut detours = Vec::new();
        self.each_detour(position, |cell| detours.push(cell));
        Terms { costs, detours, total: self.estimate(position) }
    }

    fn cost(&self, position: &[u8], cell: usize) -> u32 {
        let homes = self.homes[position[cell] as usize].iter();
        let distance = homes.map(|&home| self.floor.least_steps(cell, home) as u32).min().unwrap_or(0);
        match self.heuristic {
            Heuristic::None => 0,
            Heuristic::Misplaced => distance.min(1),
            Heuristic::Manhattan | Heuristic::Conflicts => distance,
        }
    }

    /// Of the tiles whose only home is in their line, a longest run in the right order may stay. The rest leave.
    fn each_detour(&self, position: &[u8], mut leaves: impl FnMut(usize)) {
        if self.heuristic != Heuristic::Conflicts {
            return;
        }
        // For each such tile: its cell, its home, and the longest run in order that ends with it.
        let mut tiles: Vec<(usize, usize, usize)> = Vec::new();
        for line in &self.lines {
            tiles.clear();
            for &cell in line {
                let [home] = self.homes[position[cell] as usize][..] else { continue };
                if line.contains(&home) {
                    let before = tiles.iter().filter(|tile| tile.1 < home).map(|tile| tile.2).max();
                    tiles.push((cell, home, before.unwrap_or(0) + 1));
                }
            }
            let mut wanted = tiles.iter().map(|tile| tile.2).max().unwrap_or(0);
            for &(cell, _, run) in tiles.iter().rev() {
                if run == wanted { wanted -= 1 } else { leaves(cell) }
            }
        }
    }
}

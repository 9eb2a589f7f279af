//! Boards as plain data, which the page can draw, store and post to a worker.

use js_sys::Uint32Array;
use serde::{Deserialize, Serialize};
use slidelab_core::{
    self as core, Error, dominoes,
    grid::{Direction, Size},
    tiles::{self, Goal, GoalName, Label},
};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// The low four bits of a cell. The bits above them are a tile's label.
#[wasm_bindgen]
pub enum CellKind {
    Wall,
    /// An empty cell, or a hole among dominoes.
    Empty,
    Tile,
    Glued,
    Free,
    BottomHalf,
    LeftHalf,
    TopHalf,
    RightHalf,
}

const KIND_BITS: u32 = 4;

/// One board. A label below 2²⁷ is that number; any other is `names[label - 2²⁷]`.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Layout {
    rows: usize,
    cols: usize,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    cells: Uint32Array,
    names: Vec<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Tiles,
    Dominoes,
}

/// A board and its goal, which is `drawnGoal` where there is one and otherwise `goalName`.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    mode: Mode,
    board: Layout,
    goal_name: GoalName,
    #[tsify(optional)]
    drawn_goal: Option<Layout>,
}

impl Layout {
    fn new(size: Size, cells: impl Iterator<Item = u32>, names: &[String]) -> Self {
        let cells = cells.collect::<Vec<_>>().as_slice().into();
        Self { rows: size.rows(), cols: size.cols(), cells, names: names.to_vec() }
    }

    fn decode<C>(&self, cell: impl Fn(u32, Label) -> Option<C>) -> Result<(Size, Vec<C>), Error> {
        let size = Size::new(self.rows, self.cols)?;
        let codes = self.cells.to_vec();
        let mut cells = Vec::with_capacity(codes.len());
        let labels = Label::FIRST_NAME + self.names.len() as u32;
        cells.extend(codes.iter().map_while(|code| {
            let label = code >> KIND_BITS;
            cell(code % (1 << KIND_BITS), Label::new(label)).filter(|_| label < labels)
        }));
        if cells.len() != size.cells() {
            return Err(Error::input(format!("The cells do not make a board of {size}.")));
        }
        Ok((size, cells))
    }

    fn into_tiles(self) -> Result<tiles::Board, Error> {
        use tiles::Cell::*;
        let (size, cells) =
            self.decode(|kind, label| [Wall, Empty, Tile(label), Glued(label)].get(kind as usize).copied())?;
        Ok(tiles::Board::new(size, cells, self.names))
    }

    fn into_dominoes(self) -> Result<dominoes::Board, Error> {
        let (size, cells) = self.decode(|kind, _| {
            let halves = Direction::ALL.map(dominoes::Cell::Half);
            let others = [dominoes::Cell::Free, dominoes::Cell::Wall, dominoes::Cell::Hole];
            others.into_iter().chain(halves).find(|&cell| domino_kind(cell) as u32 == kind)
        })?;
        dominoes::Board::new(size, cells)
    }
}

fn domino_kind(cell: dominoes::Cell) -> CellKind {
    match cell {
        dominoes::Cell::Wall => CellKind::Wall,
        dominoes::Cell::Hole => CellKind::Empty,
        dominoes::Cell::Free => CellKind::Free,
        dominoes::Cell::Half(Direction::Up) => CellKind::BottomHalf,
        dominoes::Cell::Half(Direction::Right) => CellKind::LeftHalf,
        dominoes::Cell::Half(Direction::Down) => CellKind::TopHalf,
        dominoes::Cell::Half(Direction::Left) => CellKind::RightHalf,
    }
}

impl From<&tiles::Board> for Layout {
    fn from(board: &tiles::Board) -> Self {
        let code = |cell: &tiles::Cell| match *cell {
            tiles::Cell::Wall => CellKind::Wall as u32,
            tiles::Cell::Empty => CellKind::Empty as u32,
            tiles::Cell::Tile(label) => CellKind::Tile as u32 | label.bits() << KIND_BITS,
            tiles::Cell::Glued(label) => CellKind::Glued as u32 | label.bits() << KIND_BITS,
        };
        Self::new(board.size(), board.cells().iter().map(code), board.names())
    }
}

impl From<&dominoes::Board> for Layout {
    fn from(board: &dominoes::Board) -> Self {
        Self::new(board.size(), board.cells().iter().map(|&cell| domino_kind(cell) as u32), &[])
    }
}

impl From<&core::Setup> for Layout {
    fn from(setup: &core::Setup) -> Self {
        match setup {
            core::Setup::Tiles(slidelab_core::tiles::Puzzle { board, .. }) => board.into(),
            core::Setup::Dominoes(board) => board.into(),
        }
    }
}

impl From<&core::Setup> for Setup {
    fn from(setup: &core::Setup) -> Self {
        let board = setup.into();
        let (mode, goal) = match setup {
            core::Setup::Tiles(slidelab_core::tiles::Puzzle { board: _, goal }) => (Mode::Tiles, goal),
            core::Setup::Dominoes(_) => (Mode::Dominoes, &Goal::default()),
        };
        match goal {
            Goal::Named(name) => Self { mode, board, goal_name: *name, drawn_goal: None },
            Goal::Drawn(goal) => {
                Self { mode, board, goal_name: GoalName::Rows, drawn_goal: Some(goal.into()) }
            }
        }
    }
}

impl TryFrom<Setup> for core::Setup {
    type Error = Error;

    fn try_from(setup: Setup) -> Result<Self, Error> {
        Ok(match (setup.mode, setup.drawn_goal) {
            (Mode::Dominoes, _) => Self::Dominoes(setup.board.into_dominoes()?),
            (Mode::Tiles, Some(goal)) => {
                Self::tiles(setup.board.into_tiles()?, Goal::Drawn(goal.into_tiles()?))
            }
            (Mode::Tiles, None) => Self::tiles(setup.board.into_tiles()?, Goal::Named(setup.goal_name)),
        })
    }
}

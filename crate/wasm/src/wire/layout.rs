//! Boards as plain data, which the page can draw, store and post to a worker.

use js_sys::Uint32Array;
use serde::{Deserialize, Serialize};
use slidelab_core::internal::{
    self as core, Error,
    contract::{self, Plain},
    grid::Size,
    kinds::Mode,
};
use tsify::Tsify;

/// One board. The low four bits of a cell are its `CellKind`, and the rest its label. A label below 2²⁷ is
/// that number; any other is `names[label - 2²⁷]`.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Layout {
    mode: Mode,
    /// Which of its kind's sets of rules it follows, unless that is the usual one.
    #[tsify(optional)]
    variant: Option<String>,
    rows: usize,
    cols: usize,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    cells: Uint32Array,
    names: Vec<String>,
}

/// A board and its goal, which is `drawnGoal` where there is one and otherwise `goalName`.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    mode: Mode,
    board: Layout,
    #[tsify(type = "GoalName")]
    goal_name: String,
    #[tsify(optional)]
    drawn_goal: Option<Layout>,
}

impl Layout {
    pub fn new(mode: Mode, contract::Layout { size, codes, names, variant }: contract::Layout) -> Self {
        Self { mode, variant, rows: size.rows(), cols: size.cols(), cells: codes[..].into(), names }
    }
}

impl TryFrom<Layout> for contract::Layout {
    type Error = Error;

    fn try_from(Layout { variant, rows, cols, cells, names, .. }: Layout) -> Result<Self, Error> {
        Ok(Self { size: Size::new(rows, cols)?, codes: cells.to_vec(), names, variant })
    }
}

impl From<&core::Setup> for Layout {
    fn from(setup: &core::Setup) -> Self {
        Self::new(setup.mode(), setup.layout())
    }
}

impl From<&core::Setup> for Setup {
    fn from(setup: &core::Setup) -> Self {
        let (mode, Plain { board, goal_name, drawn_goal }) = (setup.mode(), setup.to_plain());
        Self {
            mode,
            board: Layout::new(mode, board),
            goal_name: goal_name.unwrap_or_else(|| "rows".into()),
            drawn_goal: drawn_goal.map(|goal| Layout::new(mode, goal)),
        }
    }
}

impl TryFrom<Setup> for core::Setup {
    type Error = Error;

    fn try_from(Setup { mode, board, goal_name, drawn_goal }: Setup) -> Result<Self, Error> {
        let drawn_goal = drawn_goal.map(Layout::try_into).transpose()?;
        Self::from_plain(mode, Plain { board: board.try_into()?, goal_name: Some(goal_name), drawn_goal })
    }
}

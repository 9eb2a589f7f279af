//! The graph of positions with their boards, small enough to be drawn.

use super::{
    layers::advised,
    position_graph::{Limit, PositionGraph},
    puzzle::Successors,
};
use crate::{
    Result, Setup, Work,
    grid::Move,
    grouped, limits,
    tiles::{Board, Goal, reach},
};

/// Up to this many arrangements, a map can show those that cannot be reached as well.
const TINY_ARRANGEMENTS: u64 = 720;

const DRAWABLE: Limit = Limit {
    task: "A map of",
    unit: "positions",
    size: |census| census.positions,
    most: limits::MAP_POSITIONS,
};

/// Node 0 is the start. The nodes of a component stand together, nearest to its first node first.
#[derive(Default)]
pub struct Map {
    pub boards: Vec<Setup>,
    /// For each node, its moves from the first node of its component.
    pub distances: Vec<u32>,
    /// For each node; the start's is 0.
    pub components: Vec<u32>,
    /// Each pair of neighbours once, with the move that leads from the first to the second.
    pub edges: Vec<([u32; 2], Move)>,
    pub goal: Option<usize>,
}

/// With `every_arrangement`, a tiny board of tiles also gets the components that it cannot reach.
pub fn map(setup: &Setup, every_arrangement: bool, work: &Work) -> Result<Map> {
    let mut map = Map::default();
    map.add_component(setup, work)?;
    let Setup::Tiles(start, _) = setup else { return Ok(map) };
    let arrangements =
        reach::arrangements(start).to_u64().filter(|&count| every_arrangement && count <= TINY_ARRANGEMENTS);
    let mut board = start.clone();
    while (map.boards.len() as u64) < arrangements.unwrap_or(0) {
        rearrange(&mut board);
        if map.find(&board).is_none() {
            map.add_component(&Setup::Tiles(board.clone(), Goal::default()), work)?;
        }
    }
    map.goal = setup.clone().into_challenge().ok().and_then(|challenge| map.find(challenge.goal()));
    Ok(map)
}

impl Map {
    fn add_component(&mut self, setup: &Setup, work: &Work) -> Result<()> {
        const BYTES_A_CELL: f64 = 12.0;
        let positions = PositionGraph::within(setup, &DRAWABLE, work)?;
        let (first, count) = (self.boards.len(), positions.graph.vertex_count());
        let bytes = BYTES_A_CELL * (first + count) as f64 * setup.size().cells() as f64;
        let task = || format!("A map of {} boards of {}", grouped(first + count), setup.size());
        work.afford(bytes, task).map_err(advised)?;

        self.components.resize(first + count, self.components.last().map_or(0, |last| last + 1));
        self.distances.resize(first + count, 0);
        let mut next = Successors::default();
        for node in 0..count {
            self.boards.push(positions.board(node));
            for (&other, &slide) in
                positions.graph.neighbours(node).iter().zip(positions.moves(node, &mut next))
            {
                if other as usize > node {
                    self.distances[first + other as usize] = self.distances[first + node] + 1;
                    self.edges.push(([(first + node) as u32, first as u32 + other], slide));
                }
            }
        }
        Ok(())
    }

    fn find(&self, wanted: &Board) -> Option<usize> {
        self.boards.iter().position(|setup| matches!(setup, Setup::Tiles(board, _) if board == wanted))
    }
}

/// Goes to the next arrangement in dictionary order, and from the last to the first.
fn rearrange(board: &mut Board) {
    let open: Vec<usize> = board.grid().open_cells().collect();
    let tail = (1..open.len()).rfind(|&index| board[open[index - 1]] < board[open[index]]).unwrap_or(0);
    for (&a, &b) in open[tail..].iter().zip(open[tail..].iter().rev()).take_while(|(a, b)| a < b) {
        board.swap(a, b);
    }
    if let Some(&pivot) = open[..tail].last() {
        let larger = open[tail..].iter().find(|&&cell| board[cell] > board[pivot]);
        board.swap(pivot, *larger.expect("the tail began with a larger one"));
    }
}

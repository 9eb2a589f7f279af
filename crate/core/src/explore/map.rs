//! The graph of positions, small enough to be drawn, with a place on the page for each.
//!
//! Positions are numbered from the goal where that can be reached, so a scramble leaves the picture as it is.

use super::{
    drawing,
    position_graph::{Limit, PositionGraph},
    puzzle::{Successors, TilePuzzle},
};
use crate::{
    Result, Setup, Work,
    grid::Move,
    limits,
    math::sparse::Graph,
    tiles::{Board, Goal, reach},
};

/// Up to this many arrangements, a map can show those that cannot be reached as well.
pub const TINY_ARRANGEMENTS: usize = 720;

pub(super) const DRAWABLE: Limit = Limit {
    task: "A map of",
    unit: "positions",
    size: |census| census.positions,
    most: limits::MAP_POSITIONS,
};

/// Positions that reach each other and no others. Its boards follow from its root by the moves.
pub struct Island {
    /// The board of its first position.
    pub root: Setup,
    pub positions: std::ops::Range<usize>,
}

/// Positions with their moves and their places.
///
/// ```
/// use slidelab_core::{Setup, Work, explore, text, tiles::Goal};
///
/// let setup = Setup::Tiles(text::board::read("1 2/3 .")?, Goal::default());
/// let map = explore::map(&setup, explore::TINY_ARRANGEMENTS, &Work::default())?;
/// assert!(map.islands.iter().map(|island| island.positions.len()).eq([12, 12]));
/// # Ok::<(), slidelab_core::Error>(())
/// ```
#[derive(Default)]
pub struct Map {
    pub islands: Vec<Island>,
    pub graph: Graph,
    /// One for each arc.
    pub moves: Vec<Move>,
    /// One for each position. Neighbours are about 1 apart.
    pub points: Vec<[f32; 2]>,
    pub start: usize,
    pub goal: Option<usize>,
    /// How many arrangements there are, if a map could show them all.
    pub arrangements: Option<usize>,
}

/// A board of tiles with up to `most_arrangements` also gets the islands that it cannot reach.
pub fn map(setup: &Setup, most_arrangements: usize, work: &Work) -> Result<Map> {
    let mut map = Map::default();
    match setup.clone().into_challenge() {
        Ok(challenge) => {
            let (start, goal) = (challenge.start(), challenge.goal());
            let most = TINY_ARRANGEMENTS.min(limits::CELLS / setup.size().cells()) as u64;
            map.arrangements = reach::arrangements(start)
                .to_u64()
                .filter(|&count| count <= most)
                .map(|count| count as usize);
            if map.arrangements.is_some_and(|count| count <= most_arrangements) {
                map.add_every_island(start, goal, work)?;
            } else if reach::is_solvable(&challenge) {
                let positions = map.add_island(tiles(goal), work)?;
                map.start =
                    positions.find(&TilePuzzle::new(goal).pack(start)).expect("the goal reaches the start");
                map.goal = Some(0);
            } else {
                map.add_island(setup.clone(), work)?;
            }
        }
        Err(_) => drop(map.add_island(setup.clone(), work)?),
    }
    drawing::spread(&mut map.points, &map.islands);
    Ok(map)
}

fn tiles(board: &Board) -> Setup {
    Setup::Tiles(board.clone(), Goal::default())
}

impl Map {
    fn add_island(&mut self, root: Setup, work: &Work) -> Result<PositionGraph> {
        let positions = PositionGraph::within(&root, &DRAWABLE, work)?;
        let (first, mut next) = (self.points.len(), Successors::default());
        for position in 0..positions.graph.vertex_count() {
            let neighbours = positions.graph.neighbours(position).iter().map(|other| first as u32 + other);
            self.graph.push(&neighbours.collect::<Vec<_>>());
            self.moves.extend_from_slice(positions.moves(position, &mut next));
        }
        self.points.extend(drawing::draw(&positions.graph, work)?);
        self.islands.push(Island { root, positions: first..self.points.len() });
        Ok(positions)
    }

    /// The goal's island comes first and the others in dictionary order, wherever the start is.
    fn add_every_island(&mut self, start: &Board, goal: &Board, work: &Work) -> Result<()> {
        let mut arrangements = vec![start.clone()];
        while Some(arrangements.len()) < self.arrangements {
            let mut board = arrangements[arrangements.len() - 1].clone();
            rearrange(&mut board);
            arrangements.push(board);
        }
        let least = (1..arrangements.len())
            .find(|&index| arrangements[index].cells() < arrangements[index - 1].cells());
        arrangements.rotate_left(least.unwrap_or(0));

        let mut drawn: Vec<Setup> = Vec::new();
        for root in arrangements.iter().filter(|&board| board == goal).chain(&arrangements).map(tiles) {
            if !drawn.contains(&root) {
                let positions = self.add_island(root, work)?;
                drawn.extend((0..positions.graph.vertex_count()).map(|position| positions.board(position)));
            }
        }
        let find = |board: Setup| drawn.iter().position(|other| *other == board);
        (self.start, self.goal) =
            (find(tiles(start)).expect("every arrangement is drawn"), find(tiles(goal)));
        Ok(())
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

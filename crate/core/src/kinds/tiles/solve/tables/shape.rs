//! All that tables depend on: a small floor, its goal, and what counts as a move.

use crate::{
    grid::Direction,
    math::Flood,
    order::Order,
    search::Metric,
    tiles::{Board, Cell},
};

pub const MOST_CELLS: usize = 26;

/// A set of a shape's cells, one bit each.
pub type Cells = u32;

/// What stands on a cell: [`EMPTY`], [`LOOSE`], or one more than the first cell on which the goal has its label.
pub type Piece = u8;

pub const EMPTY: Piece = 0;

/// A tile that the goal does not name. As a goal's wish, anything.
pub const LOOSE: Piece = 31;

pub fn members(mut cells: Cells) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let first = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        first
    })
}

/// Turned and flipped into a standard pose, so that mirror images share their tables. Its cells are those that can
/// change, in reading order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape {
    /// For each cell, the cells that lie straight on from it, nearest first. A bridge leads to just one.
    pub rays: Vec<Vec<Vec<u8>>>,
    neighbours: Vec<Cells>,
    pub wants: Vec<Piece>,
    /// How many there are of each piece.
    pub counts: [u8; 32],
    /// For every two cells, the square of how far apart they look.
    pub remoteness: Vec<Vec<u16>>,
    pub reach: Reach,
    is_bipartite: bool,
    /// Whether a flip or a turn keeps it, goal and all.
    pub has_mirror: bool,
}

/// How far one move goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Step,
    /// A row of tiles goes one step into the only empty cell.
    Push,
    /// One tile goes straight on.
    Ray,
    Anywhere,
}

/// One way to lay a board on its shape.
pub struct Pose {
    /// The board's cell for each of the shape's.
    pub cells: Vec<usize>,
    pub start: Vec<Piece>,
    pub dark_cells: Cells,
}

impl Pose {
    /// The first home of the piece on a cell, if it has any.
    pub fn home_on(&self, cell: usize) -> Cells {
        1 << self.start[cell] >> 1
    }

    pub fn first_empty_cell(&self) -> usize {
        self.start.iter().position(|&piece| piece == EMPTY).expect("something moves")
    }
}

impl Shape {
    /// The shape of a board that is small enough, and every way to lay the board on it. `wants` are within reach.
    pub fn of(start: &Board, wants: &[Option<Cell>], metric: Metric) -> Option<(Self, Vec<Pose>)> {
        let (mut flood, mut live) = (Flood::new(wants.len()), 0);
        let is_too_many = |_| {
            live += 1;
            live > MOST_CELLS
        };
        if flood.until(start.empty_cells(), |cell| start.floor().neighbours(cell), is_too_many).is_some() {
            return None;
        }
        let reach = match (metric, start.empty_cells().count()) {
            (Metric::Steps, _) | (Metric::Pieces, 1) => Reach::Step,
            (Metric::Lines, 1) => Reach::Push,
            (Metric::Lines, _) => Reach::Ray,
            (Metric::Pieces, _) => Reach::Anywhere,
        };
        let posed = |symmetry: u8| {
            let mut cells = Vec::from_iter(flood.reached());
            cells.order_by_key(|&cell| reading_order(start, cell, symmetry));
            Self::posed(start, wants, reach, cells)
        };
        let mut poses = Vec::from_iter((0..8).map(posed));
        // Remoteness takes longest to find, and only parts poses that are otherwise the same.
        let least = poses.iter().map(|(shape, _)| shape).min()?.clone();
        poses.retain(|(shape, _)| *shape == least);
        poses.iter_mut().for_each(|(shape, pose)| shape.measure(start, &pose.cells));
        let standard = poses.iter().map(|(shape, _)| shape).min()?.clone();
        let mut fitting = Vec::<Pose>::new();
        for (shape, pose) in poses {
            let is_new = shape == standard && fitting.iter().all(|other| other.cells != pose.cells);
            fitting.extend(is_new.then_some(pose));
        }
        Some((Self { has_mirror: fitting.len() > 1, ..standard }, fitting))
    }

    fn posed(board: &Board, wants: &[Option<Cell>], reach: Reach, cells: Vec<usize>) -> (Self, Pose) {
        let floor = board.floor();
        let number =
            |cell: usize| cells.iter().position(|&other| other == cell).expect("it can change") as u8;
        let piece = |content: Cell| match content {
            Cell::Empty => EMPTY,
            _ => cells
                .iter()
                .position(|&cell| wants[cell] == Some(content))
                .map_or(LOOSE, |home| home as u8 + 1),
        };
        let rays_from = |&cell: &usize| {
            let ray = |way| {
                std::iter::successors(Some(cell), |&at| floor.grid().neighbour(at, way))
                    .skip(1)
                    .map(number)
                    .collect()
            };
            let hops = floor.grid().bridged(cell).map(|far| vec![number(far)]);
            let mut rays: Vec<Vec<u8>> = Direction::ALL.map(ray).into_iter().chain(hops).collect();
            rays.retain(|ray| !ray.is_empty());
            rays.order();
            rays
        };
        let (start, mut counts) =
            (Vec::from_iter(cells.iter().map(|&cell| piece(board.cell(cell)))), [0; 32]);
        start.iter().for_each(|&piece| counts[usize::from(piece)] += 1);
        let shape = Self {
            rays: cells.iter().map(rays_from).collect(),
            wants: cells.iter().map(|&cell| wants[cell].map_or(LOOSE, piece)).collect(),
            neighbours: cells
                .iter()
                .map(|&cell| floor.neighbours(cell).map(|other| 1 << number(other)).sum())
                .collect(),
            counts,
            remoteness: Vec::new(),
            reach,
            is_bipartite: floor.is_bipartite(),
            has_mirror: false,
        };
        let dark_cells =
            (0..).zip(&cells).map(|(number, &cell)| Cells::from(floor.is_dark(cell)) << number).sum();
        (shape, Pose { cells, start, dark_cells })
    }

    fn measure(&mut self, board: &Board, cells: &[usize]) {
        let (floor, size) = (board.floor(), board.size());
        let mut flood = Flood::new(cells.len());
        for (from, &cell) in cells.iter().enumerate() {
            flood.fill([from], |at| members(self.neighbours(at)));
            let apart = |(to, &other): (usize, &usize)| {
                let ((row, col), (other_row, other_col)) = (size.row_col(cell), size.row_col(other));
                let steps = flood.steps(to).min(MOST_CELLS as u32) as usize;
                let is_direct = steps == size.distance(cell, other) && !floor.edges().has_shortcuts();
                (if is_direct {
                    row.abs_diff(other_row).pow(2) + col.abs_diff(other_col).pow(2)
                } else {
                    steps * steps
                }) as u16
            };
            self.remoteness.push(cells.iter().enumerate().map(apart).collect());
        }
    }

    pub fn cells(&self) -> usize {
        self.wants.len()
    }

    pub fn all(&self) -> Cells {
        (1 << self.cells()) - 1
    }

    pub fn has_one_empty_cell(&self) -> bool {
        self.counts[usize::from(EMPTY)] == 1
    }

    /// The cells on which the goal wants a piece.
    pub fn homes(&self, piece: Piece) -> Cells {
        (0..).zip(&self.wants).map(|(cell, &want)| Cells::from(want == piece) << cell).sum()
    }

    #[inline]
    pub fn neighbours(&self, cell: usize) -> Cells {
        self.neighbours[cell]
    }

    /// Whether each move takes one tile to a cell of the other colour.
    pub fn alternates(&self) -> bool {
        self.is_bipartite && self.reach == Reach::Step
    }

    /// The cells that are joined to some through `open` ones, and those themselves.
    pub fn region(&self, mut region: Cells, open: Cells) -> Cells {
        let mut edge = region;
        while edge != 0 {
            edge = members(edge).fold(0, |around, cell| around | self.neighbours(cell)) & open & !region;
            region |= edge;
        }
        region
    }

    /// Where one move can take a single tile through `open` cells.
    #[inline]
    pub fn destinations(&self, from: usize, open: Cells) -> Cells {
        let along = |ray: &Vec<u8>| {
            ray.iter().map(|&cell| 1 << cell).take_while(|cell| open & cell != 0).sum::<Cells>()
        };
        match self.reach {
            Reach::Step | Reach::Push => self.neighbours(from) & open,
            Reach::Ray => self.rays[from].iter().map(along).fold(0, |all, cells| all | cells),
            Reach::Anywhere => self.region(1 << from, open) & open,
        }
    }

    /// Different for different shapes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let rays = self.rays.iter().flat_map(|rays| [rays.join(&u8::MAX), vec![u8::MAX - 1]]).flatten();
        let remoteness = self.remoteness.iter().flatten().flat_map(|apart| apart.to_le_bytes());
        let rules = [self.cells() as u8, self.reach as u8, self.is_bipartite.into()];
        rules.into_iter().chain(self.counts).chain(self.wants.clone()).chain(rays).chain(remoteness).collect()
    }
}

/// The three bits of `symmetry` flip the rows, flip the columns, and exchange the two.
fn reading_order(board: &Board, cell: usize, symmetry: u8) -> u64 {
    let (row, col) = board.size().row_col(cell);
    let [row, col] =
        [(row, 1), (col, 2)].map(|(line, bit)| if symmetry & bit == 0 { line as u32 } else { !line as u32 });
    let [first, second] = if symmetry & 4 == 0 { [row, col] } else { [col, row] };
    u64::from(first) << 32 | u64::from(second)
}

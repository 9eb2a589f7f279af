//! Blocks as a [`Space`]: their moves in each metric, made on bitboards. Tested against the rule of the board.

mod arrangements;
mod bitboard;
mod packing;

use std::{cell::OnceCell, marker::PhantomData};

pub use arrangements::solved_arrangements;
use bitboard::{Bitboard, Wide};
pub use packing::Packing;
use packing::TwinClass;

use super::Board;
use crate::{
    grid::Move,
    search::{Metric, Space, Successors},
};

pub fn of(board: &Board, metric: Metric) -> Box<dyn Space> {
    if board.cells.len() <= 64 {
        Box::new(BlockSpace::<u64>::new(board, metric))
    } else {
        Box::new(BlockSpace::<Wide>::new(board, metric))
    }
}

struct BlockSpace<Cells> {
    packing: Packing,
    metric: Metric,
    /// What a step in each direction adds to a cell.
    strides: [isize; 4],
    /// For each word, the bits that the goal fixes and their values; nothing if no position meets it.
    goal: Option<Vec<[u64; 2]>>,
    ways_home: OnceCell<Vec<WayHome>>,
    cells: PhantomData<Cells>,
}

/// The way home of a piece that the goal names, were it alone on the board.
struct WayHome {
    class: usize,
    /// By cell, the next cell on the way; at home, that cell itself.
    onward: Vec<usize>,
}

impl<Cells: Bitboard> BlockSpace<Cells> {
    fn new(board: &Board, metric: Metric) -> Self {
        let (packing, cols) = (Packing::new(board), board.size.cols() as isize);
        let may_be_met = board.has_goal() && (board.packs_all || board.obstacle().is_none());
        let goal = may_be_met.then(|| {
            let mut goal = vec![[0; 2]; packing.words];
            for (class, field) in packing.each() {
                let Some(home) = board.pieces[field.piece].home else { continue };
                goal[field.word][0] |= field.mask << field.shift;
                goal[field.word][1] |= u64::from(class.spots[home].place) << field.shift;
            }
            goal
        });
        Self {
            packing,
            metric,
            strides: [-cols, 1, cols, -1],
            goal,
            ways_home: OnceCell::new(),
            cells: PhantomData,
        }
    }

    #[inline(always)]
    fn taken(&self, position: &[u64]) -> Cells {
        let mut taken = Cells::EMPTY;
        for class in &self.packing.classes {
            for field in &self.packing.fields[class.fields.clone()] {
                taken.toggle(&class.shape, class.places[field.get(position)].into());
            }
        }
        taken
    }

    /// Calls `add` with each cell to which one move can take a piece. `others` are the cells of the other pieces.
    #[inline(always)]
    fn for_each_end(&self, class: &TwinClass, from: usize, others: &Cells, mut add: impl FnMut(usize)) {
        let open = |at: usize| others.open(&class.shape, at, class.spots[at].exits, &self.strides);
        let mut ways = open(from);
        if self.metric == Metric::Pieces && !class.has_lane {
            let (mut visited, mut pending, mut at) = (Cells::EMPTY, Cells::EMPTY, from);
            visited.insert(from);
            loop {
                while ways != 0 {
                    let to = at.wrapping_add_signed(self.strides[ways.trailing_zeros() as usize % 4]);
                    ways &= ways - 1;
                    if visited.insert(to) {
                        pending.insert(to);
                    }
                }
                let Some(to) = pending.pop() else { return };
                add(to);
                (at, ways) = (to, open(to));
            }
        }
        while ways != 0 {
            let way = ways.trailing_zeros() as usize % 4;
            let mut to = from.wrapping_add_signed(self.strides[way]);
            ways &= ways - 1;
            loop {
                add(to);
                if self.metric == Metric::Steps || class.spots[to].exits >> way & 1 == 0 {
                    break;
                }
                to = to.wrapping_add_signed(self.strides[way]);
                if others.overlap(&class.shape, to) != 0 {
                    break;
                }
            }
        }
    }

    fn ways_home(&self) -> &[WayHome] {
        let Packing { start, classes, fields, .. } = &self.packing;
        let way_home = |(index, class): (usize, &TwinClass)| {
            let piece = &start.pieces[fields[class.fields.start].piece];
            let flood = start.roam(piece, piece.home?, &|cell| !start.is_wall(cell));
            let onward = |cell: usize| {
                let mut beside = start.ways(piece).filter_map(|way| start.size.step(cell, way));
                beside.find(|&other| flood.steps(other) < flood.steps(cell)).unwrap_or(cell)
            };
            Some(WayHome { class: index, onward: (0..start.cells.len()).map(onward).collect() })
        };
        self.ways_home.get_or_init(|| classes.iter().enumerate().filter_map(way_home).collect())
    }
}

impl<Cells: Bitboard> Space for BlockSpace<Cells> {
    fn words(&self) -> usize {
        self.packing.words
    }

    fn start(&self) -> Vec<u64> {
        self.packing.packed_start()
    }

    fn add_moves(&self, position: &[u64], next: &mut Successors) {
        let taken = self.taken(position);
        for class in &self.packing.classes {
            for index in class.fields.clone() {
                let (field, mut others) = (self.packing.fields[index], taken);
                let from = class.places[field.get(position)].into();
                others.toggle(&class.shape, from);
                match *position {
                    // The usual case, which has no twins to keep in order.
                    [word] if class.fields.len() == 1 => {
                        let rest = word & !(field.mask << field.shift);
                        self.for_each_end(
                            class,
                            from,
                            &others,
                            #[inline(always)]
                            |to| {
                                next.push_word(
                                    Move::new(from, to),
                                    rest | u64::from(class.spots[to].place) << field.shift,
                                );
                            },
                        );
                    }
                    _ => self.for_each_end(
                        class,
                        from,
                        &others,
                        #[inline(always)]
                        |to| {
                            let after = next.push(Move::new(from, to), position);
                            self.packing.relocate(after, class, index, class.spots[to].place.into());
                        },
                    ),
                }
            }
        }
    }

    fn is_goal(&self, position: &[u64]) -> bool {
        let (Some(goal), kept_empty) = (&self.goal, &self.packing.start.kept_empty) else { return false };
        goal.iter().zip(position).all(|([fixed, value], word)| word & fixed == *value)
            && (kept_empty.is_empty() || {
                let taken = self.taken(position);
                !kept_empty.iter().any(|&cell| taken.contains(cell))
            })
    }

    fn known_goals(&self) -> Option<&[u64]> {
        self.goal.is_none().then_some(&[])
    }

    /// Weighs most the steps that the goal's pieces are from home. It adds one for each such step that is blocked,
    /// and for each cell that must be cleared next, its distance to the nearest spare empty cell.
    fn remoteness(&self, position: &[u64]) -> usize {
        let (board, taken) = (&self.packing.start, self.taken(position));
        let vacancy = |cell: usize, is_needed: &dyn Fn(usize) -> bool| {
            let is_spare =
                |&other: &usize| !taken.contains(other) && !board.is_wall(other) && !is_needed(other);
            (0..board.cells.len())
                .filter(is_spare)
                .map(|other| board.size.distance(cell, other))
                .min()
                .unwrap_or(1)
        };
        let filled = board.kept_empty.iter().filter(|&&cell| taken.contains(cell));
        let mut sum = filled.map(|&cell| vacancy(cell, &|other| board.kept_empty.contains(&other))).sum();
        for WayHome { class, onward } in self.ways_home() {
            let class = &self.packing.classes[*class];
            let first = class.places[self.packing.fields[class.fields.start].get(position)].into();
            let (mut others, mut wanted) = (taken, Cells::EMPTY);
            others.toggle(&class.shape, first);
            wanted.toggle(&class.shape, onward[first]);
            let blocked = class
                .shape
                .offsets
                .iter()
                .map(|offset| onward[first] + offset)
                .filter(|&cell| others.contains(cell));
            sum += blocked.map(|cell| vacancy(cell, &|other| wanted.contains(other))).sum::<usize>();
            let mut at = first;
            while onward[at] != at {
                at = onward[at];
                sum +=
                    board.size.rows() + board.size.cols() + others.overlap(&class.shape, at).min(1) as usize;
            }
        }
        sum
    }

    fn is_bipartite(&self) -> bool {
        self.metric == Metric::Steps
    }

    fn steps(&self, before: &[u64], after: &[u64]) -> Vec<Move> {
        let mut next = Successors::default();
        self.expand(before, &mut next);
        let (whole, _) = next.iter().find(|&(_, position)| position == after).expect("they are neighbours");
        if self.packing.start.size.distance(whole.from as usize, whole.to as usize) == 1 {
            return vec![whole];
        }
        self.packing.board(before).route(whole.from as usize, whole.to as usize)
    }
}

//! Blocks as a [`Kind`] of puzzle.

use super::{
    board::{Board, Cell, Rules, Sign},
    space::{self, Packing},
};
use crate::{
    Error, Fact, Result, Work,
    contract::{CellKind, Edit, Kind, Layout, Plain, Reason, ReasonKind},
    fact,
    grid::{Direction, Move, Size},
    options::Side,
    search::{Metric, Outcome, Space, any_path},
};

impl Kind for Board {
    const PIECES: &str = "blocks";
    const METRIC: Metric = Metric::Pieces;

    fn size(&self) -> Size {
        self.size
    }

    fn layout(&self) -> Layout {
        self.lay_out(&self.marks())
    }

    fn has_goal(&self) -> bool {
        Board::has_goal(self)
    }

    fn goal_layout(&self) -> Result<Layout> {
        let refusal = || Error::Input(fact!(BlocksNeedGoal));
        self.has_goal().then(|| self.lay_out(&self.goal_marks())).ok_or_else(refusal)
    }

    fn to_plain(&self) -> Plain {
        Plain { drawn_goal: self.goal_layout().ok(), ..self.layout().into() }
    }

    fn from_plain(Plain { board, drawn_goal, .. }: Plain) -> Result<Self> {
        let rules =
            if board.variant.as_deref() == Some(Rules::Cars.as_str()) { Rules::Cars } else { Rules::Blocks };
        let start = Self::from_marks(board.size, rules, &marks(&board)?)?;
        match drawn_goal {
            Some(goal) => start.with_goal(goal.size, &marks(&goal)?),
            None => Ok(start),
        }
    }

    fn edited(self, _: Side, edit: &Edit) -> Result<(Self, Option<Fact>)> {
        Ok((self.apply(edit)?, None))
    }

    fn is_empty_cell(&self, cell: usize) -> bool {
        self.cells[cell] == Cell::Empty
    }

    fn piece(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.owner(cell).into_iter().flat_map(|index| self.pieces[index].cells.iter().copied())
    }

    fn moves(&self) -> Vec<Move> {
        (0..self.pieces.len())
            .flat_map(|index| Direction::ALL.map(|way| self.move_of(index, way)))
            .flatten()
            .collect()
    }

    fn move_into(&self, empty: usize, side: Direction) -> Option<Move> {
        let index = self.owner(self.size.step(empty, side)?).filter(|_| self.is_empty_cell(empty))?;
        self.move_of(index, side.opposite())
    }

    /// The pieces in the way go too, if all of them can. Pieces that hook into each other cannot, as each
    /// would have to move first.
    fn push(&self, cell: usize, direction: Direction) -> Vec<Move> {
        let (mut pushed, mut seen) = (Vec::from_iter(self.owner(cell)), 0);
        while let Some(&index) = pushed.get(seen) {
            for other in self.pieces[index]
                .cells
                .iter()
                .filter_map(|&cell| self.owner(self.size.step(cell, direction)?))
            {
                if !pushed.contains(&other) {
                    pushed.push(other);
                }
            }
            seen += 1;
        }
        let (mut board, mut moves) = (self.clone(), Vec::new());
        while !pushed.is_empty() {
            let free =
                (0..pushed.len()).rev().find_map(|at| Some((at, board.move_of(pushed[at], direction)?)));
            let Some((at, slide)) = free else { return Vec::new() };
            board.put(&[(pushed.remove(at), slide.to as usize)]);
            moves.push(slide);
        }
        moves
    }

    fn follow(&self, held: usize, target: usize) -> Vec<Move> {
        self.route(held, target)
    }

    fn slide(&mut self, slide: Move) -> bool {
        let (from, to) = (slide.from as usize, slide.to as usize);
        let (Some(index), Some(way)) = (self.owner(from), self.size.direction(from, to)) else {
            return false;
        };
        let is_legal = self.move_of(index, way) == Some(slide);
        if is_legal {
            self.put(&[(index, to)]);
        }
        is_legal
    }

    fn is_at_goal(&self) -> bool {
        let are_home = self.pieces.iter().all(|piece| piece.home.is_none_or(|home| home == piece.first()));
        self.has_goal() && are_home && self.kept_empty.iter().all(|&cell| self.is_empty_cell(cell))
    }

    fn reason(&self, work: &Work) -> Result<Reason> {
        if !self.has_goal() {
            return Ok(Reason { kind: ReasonKind::NoGoal, text: fact!(BlocksWithoutGoal) });
        }
        if let Some(obstacle) = self.obstacle() {
            return Ok(obstacle);
        }
        let (kind, text) = match any_path(&*self.space(Metric::Steps)?, work)? {
            Outcome::Reached(steps) if steps.is_empty() => (ReasonKind::Solvable, fact!(BlocksAtGoal)),
            Outcome::Reached(_) => (ReasonKind::Solvable, fact!(BlocksWayFound)),
            Outcome::Exhausted(1) => (ReasonKind::Confined, fact!(BlocksNoneCanMove)),
            Outcome::Exhausted(count) => (ReasonKind::Confined, fact!(BlocksAllTried { count })),
        };
        Ok(Reason { kind, text })
    }

    fn space(&self, metric: Metric) -> Result<Box<dyn Space>> {
        Ok(space::of(self, metric))
    }

    fn unpack(&self, position: &[u64]) -> Self {
        Packing::new(self).board(position)
    }

    fn solved_arrangements(&self, work: &Work) -> Result<(Self, Vec<u64>)> {
        let board = Self { packs_all: true, ..self.clone() };
        let positions = space::solved_arrangements(&Packing::new(&board), work)?;
        Ok((board, positions))
    }
}

impl Board {
    /// Labels each cell with its piece's name. All names are listed, so that a goal's labels match its board's.
    fn lay_out(&self, marks: &[Sign]) -> Layout {
        let names: Vec<String> = self.pieces.iter().map(|piece| piece.name.clone()).collect();
        let code = |mark: &Sign| match *mark {
            Sign::Wall => CellKind::Wall.code(0),
            Sign::Empty => CellKind::Empty.code(0),
            Sign::Free => CellKind::Free.code(0),
            Sign::Name(name) => {
                let index = names.partition_point(|other| (other.len(), other.as_str()) < (name.len(), name));
                CellKind::Tile.code(Layout::FIRST_NAME + index as u32)
            }
        };
        let variant = (self.rules == Rules::Cars).then(|| self.rules.as_str().to_owned());
        Layout { variant, ..Layout::new(self.size, marks.iter().map(code), &names) }
    }
}

fn marks(layout: &Layout) -> Result<Vec<Sign<'_>>> {
    layout.decode(|kind, label| {
        let name = label.checked_sub(Layout::FIRST_NAME).and_then(|index| layout.names.get(index as usize));
        let plain =
            [(CellKind::Wall, Sign::Wall), (CellKind::Empty, Sign::Empty), (CellKind::Free, Sign::Free)];
        let mut known = plain.into_iter().chain(name.map(|name| (CellKind::Tile, Sign::Name(name))));
        known.find(|known| known.0 as usize == kind).map(|known| known.1)
    })
}

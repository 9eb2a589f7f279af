//! Shortest solutions in the multi-tile metric, on rectangles up to 4 × 4 with one empty cell, by IDA*.
//!
//! The guide is the walking distance (after Takahashi). Forget which column each tile is in: what is left is
//! how many tiles of each home row lie in each row, and a table holds the pushes of columns that sort that.
//! Rows are done likewise. Pushes of rows and of columns alternate in a shortest solution, so it is at least
//! twice as long as either needs, give or take one. Tested against breadth-first search.

use super::effort::Effort;
use crate::{
    Result, Work, fact,
    grid::{Move, Size},
    math::Flood,
    search::PositionSet,
    tiles::{Cell, Problem},
};

const SIDE: usize = 4;

/// No 4 × 4 needs more moves, so progress is a share of this.
const LONGEST: f64 = 43.0;

/// The walking distances along one axis. A "line" is a row for pushes of columns, and a column for pushes of rows.
struct Walks {
    /// Tallies: three bits for each line and home line.
    tallies: PositionSet,
    /// By tally, by whether the empty cell goes forwards, and by the home line of the tile that it passes.
    after: Vec<[[u16; SIDE]; 2]>,
    distances: Vec<u8>,
}

fn unit(line: usize, home: usize) -> u64 {
    1 << (3 * (SIDE * line + home))
}

impl Walks {
    fn new(solved: u64, gap: usize, lines: usize, work: &Work) -> Result<Self> {
        let (mut tallies, mut gaps, mut after) = (PositionSet::new(1), vec![gap], Vec::new());
        tallies.insert(&[solved], work)?;
        while after.len() < tallies.len() {
            let (tally, gap, mut row) =
                (tallies.get(after.len())[0], gaps[after.len()], [[u16::MAX; SIDE]; 2]);
            for (way, line) in
                [gap.wrapping_sub(1), gap + 1].into_iter().enumerate().filter(|&(_, line)| line < lines)
            {
                for home in (0..SIDE).filter(|&home| tally & (7 * unit(line, home)) != 0) {
                    let (number, is_new) =
                        tallies.insert(&[tally - unit(line, home) + unit(gap, home)], work)?;
                    gaps.extend(is_new.then_some(line));
                    row[way][home] = number as u16;
                }
            }
            after.push(row);
        }
        let mut flood = Flood::new(after.len());
        flood.fill([0], |tally| {
            let mut pushed = Vec::new();
            for way in [0, 1] {
                let mut next = pushed.len();
                let mut from = Some(tally);
                while let Some(tally) = from {
                    pushed.extend(
                        after[tally][way].iter().filter(|&&to| to != u16::MAX).map(|&to| usize::from(to)),
                    );
                    (from, next) = (pushed.get(next).copied(), next + 1);
                }
            }
            pushed.into_iter()
        });
        Ok(Self {
            tallies,
            distances: flood.into_steps().into_iter().map(|steps| steps as u8).collect(),
            after,
        })
    }
}

/// Axis 0 pushes columns, and axis 1 rows.
pub struct MultiTile {
    size: Size,
    walks: [Walks; 2],
    start: [u16; 2],
    gap: [usize; 2],
    /// For each cell of a 4 × 4 frame, its tile's home row and column.
    homes: [[u8; 2]; SIDE * SIDE],
    /// The axis and the empty cell's new line for each push, last first.
    found: Vec<(usize, usize)>,
    /// No solution has fewer moves.
    pub bound: usize,
}

impl MultiTile {
    /// Nothing unless the board is such a rectangle of different tiles, with a whole goal that it can reach.
    pub fn new(problem: &Problem, work: &Work) -> Option<Self> {
        let (start, goal, size) = (problem.start(), problem.goal(), problem.start().floor().rectangle()?);
        let home = |content: Cell| {
            let mut homes = (0..size.cells()).filter(|&cell| goal.cell(cell) == content);
            homes.next().filter(|_| homes.next().is_none())
        };
        let place = |cell| <[usize; 2]>::from(size.row_col(cell));
        if size.rows() > SIDE || size.cols() > SIDE || problem.pattern().is_some() {
            return None;
        }
        let (gap, last_gap) = (start.empty_cells().next()?, home(Cell::Empty)?);
        let (mut homes, mut tallies, mut solved) = ([[0; 2]; SIDE * SIDE], [0; 2], [0; 2]);
        for cell in (0..size.cells()).filter(|&cell| cell != gap) {
            let (here, there) = (place(cell), place(home(start.cell(cell))?));
            homes[SIDE * here[0] + here[1]] = there.map(|line| line as u8);
            for axis in 0..2 {
                tallies[axis] += unit(here[axis], there[axis]);
                solved[axis] += unit(there[axis], there[axis]);
            }
        }
        let lines = [size.rows(), size.cols()];
        let walk = |axis: usize| Walks::new(solved[axis], place(last_gap)[axis], lines[axis], work).ok();
        let walks = [walk(0)?, walk(1)?];
        let number = |axis: usize| walks[axis].tallies.find(&[tallies[axis]]).map(|number| number as u16);
        Some(Self {
            size,
            start: [number(0)?, number(1)?],
            walks,
            gap: place(gap),
            homes,
            found: Vec::new(),
            bound: 0,
        })
    }

    /// The steps of a shortest solution, unless the time runs out or the effort reaches `last_step` first.
    pub fn solve(&mut self, last_step: u64, effort: &mut Effort) -> Option<Vec<Move>> {
        loop {
            for axis in 0..2 {
                let mut may_go_on = || effort.spend(1) && effort.steps() < last_step;
                if self.descend(self.start, self.gap, axis, self.bound, &mut may_go_on)? {
                    return Some(self.steps());
                }
            }
            self.bound += 1;
            effort.work.report(fact!(LookingShorterWay), self.bound as f64 / LONGEST);
        }
    }

    /// Whether at most `left` pushes, the first along `axis`, reach the goal.
    fn descend(
        &mut self,
        tallies: [u16; 2],
        gap: [usize; 2],
        axis: usize,
        left: usize,
        may_go_on: &mut impl FnMut() -> bool,
    ) -> Option<bool> {
        if tallies == [0, 0] {
            return Some(true);
        }
        may_go_on().then_some(())?;
        let needs = |walks: &Walks, tally: u16| usize::from(walks.distances[usize::from(tally)]);
        if left == 0 || needs(&self.walks[1 - axis], tallies[1 - axis]) > left / 2 {
            return Some(false);
        }
        let (before, lines) = (self.homes, [self.size.rows(), self.size.cols()][axis]);
        for (way, stride) in [-1, 1].into_iter().enumerate() {
            let (mut tallies, mut gap) = (tallies, gap);
            while gap[axis].wrapping_add_signed(stride) < lines {
                let vacant = SIDE * gap[0] + gap[1];
                gap[axis] = gap[axis].wrapping_add_signed(stride);
                let home = self.homes[SIDE * gap[0] + gap[1]];
                self.homes[vacant] = home;
                tallies[axis] =
                    self.walks[axis].after[usize::from(tallies[axis])][way][usize::from(home[axis])];
                if needs(&self.walks[axis], tallies[axis]) <= (left - 1) / 2
                    && self.descend(tallies, gap, 1 - axis, left - 1, may_go_on)?
                {
                    self.found.push((axis, gap[axis]));
                    return Some(true);
                }
            }
            self.homes = before;
        }
        Some(false)
    }

    fn steps(&self) -> Vec<Move> {
        let (mut gap, mut steps) = (self.gap, Vec::new());
        for &(axis, line) in self.found.iter().rev() {
            while gap[axis] != line {
                let vacant = self.size.cell(gap[0], gap[1]);
                gap[axis] = if line > gap[axis] { gap[axis] + 1 } else { gap[axis] - 1 };
                steps.push(Move::new(self.size.cell(gap[0], gap[1]), vacant));
            }
        }
        steps
    }
}

//! The order in which the cells are finished. It depends only on the size, and on where the empty cell ends.

use std::ops::Range;

use crate::{
    Fact, fact,
    grid::{Direction, Size},
    tiles::{Board, reach::explain::label},
};

/// The last two cells of a row or a column. Whichever tile went in first would leave the other no way in.
#[derive(Clone, Copy, Debug)]
pub struct Corner {
    pub first: usize,
    /// The corner itself.
    pub second: usize,
    /// Towards the unfinished cells, which are at least two deep.
    pub inward: Direction,
    size: Size,
}

impl Corner {
    pub fn inward_of(self, cell: usize) -> usize {
        self.size.step(cell, self.inward).expect("a corner has two lines behind it")
    }

    /// Where the second tile waits for the turn.
    pub fn behind(self) -> usize {
        self.inward_of(self.second)
    }

    /// Where the second tile is out of the first one's way.
    pub fn aside(self) -> usize {
        self.inward_of(self.inward_of(self.first))
    }

    /// The two cells, and the four behind them.
    pub fn window(self) -> [usize; 6] {
        let behind = self.behind();
        [self.first, self.second, self.inward_of(self.first), behind, self.aside(), self.inward_of(behind)]
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Aim {
    One(usize),
    Pair(Corner),
    /// The last four cells in their order round the square, from the empty cell's home.
    Square([usize; 4]),
}

#[derive(Clone, Debug)]
pub struct Stage {
    pub aim: Aim,
    /// `row`, `column` or `square`, and its number from 1.
    line: (&'static str, usize),
}

impl Stage {
    pub fn homes(&self) -> Vec<usize> {
        match self.aim {
            Aim::One(home) => vec![home],
            Aim::Pair(corner) => vec![corner.first, corner.second],
            Aim::Square([_, a, b, c]) => Vec::from_iter(std::collections::BTreeSet::from([a, b, c])),
        }
    }

    pub fn title(&self, goal: &Board) -> Fact {
        let tiles = Vec::from_iter(self.homes().into_iter().map(|home| label(goal, home)));
        fact!(CoachStage { line: self.line.0, number: self.line.1, count: tiles.len(), tiles })
    }
}

pub fn name_of(direction: Direction) -> &'static str {
    ["up", "right", "down", "left"][direction as usize]
}

/// Takes the first of some lines or, if that holds the empty cell's home, the last. Says whether it was the first.
fn peel(lines: &mut Range<usize>, home: usize) -> (usize, bool) {
    let is_first = lines.start != home;
    let line = if is_first { lines.next() } else { lines.next_back() };
    (line.expect("more than two are left"), is_first)
}

pub fn of(size: Size, empty_home: usize) -> Vec<Stage> {
    let (home_row, home_col) = size.row_col(empty_home);
    let (mut rows, mut cols) = (0..size.rows(), 0..size.cols());
    if rows.len().min(cols.len()) == 1 {
        let line = (if rows.len() == 1 { "row" } else { "column" }, 1);
        let homes = (0..empty_home).chain((empty_home + 1..size.cells()).rev());
        return homes.map(|home| Stage { aim: Aim::One(home), line }).collect();
    }
    let mut stages = Vec::new();
    while rows.len() > 2 {
        let (row, is_top) = peel(&mut rows, home_row);
        let (line, inward) = (("row", row + 1), if is_top { Direction::Down } else { Direction::Up });
        let (first, second) = (size.cell(row, cols.end - 2), size.cell(row, cols.end - 1));
        stages.extend((size.cell(row, 0)..first).map(|home| Stage { aim: Aim::One(home), line }));
        stages.push(Stage { aim: Aim::Pair(Corner { first, second, inward, size }), line });
    }
    while cols.len() > 2 {
        let (col, is_left) = peel(&mut cols, home_col);
        let inward = if is_left { Direction::Right } else { Direction::Left };
        let (first, second) = (size.cell(rows.start, col), size.cell(rows.start + 1, col));
        stages.push(Stage {
            aim: Aim::Pair(Corner { first, second, inward, size }),
            line: ("column", col + 1),
        });
    }
    let other = |lines: &Range<usize>, line| lines.start + lines.end - 1 - line;
    let (row, col) = (other(&rows, home_row), other(&cols, home_col));
    let ring = [empty_home, size.cell(home_row, col), size.cell(row, col), size.cell(row, home_col)];
    stages.push(Stage { aim: Aim::Square(ring), line: ("square", 0) });
    stages
}

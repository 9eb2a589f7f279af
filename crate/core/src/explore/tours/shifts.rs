//! The permutation that each move of a base causes among the pieces whose labels were forgotten.
//!
//! With those pieces listed in reading order, a move takes one out of the list and puts it back at another
//! place. Any order of the cells will do, and the best is the one in which moves pass the fewest pieces.
//!
//! ```text
//! a b c      a . c
//! d . e  →   d b e       a b c d e → a c d b e: from place 1 to place 3
//! ```

use std::{collections::VecDeque, ops::Range};

use crate::{
    grid::Size,
    search::{PositionGraph, Successors},
};

/// For each arc, the place that its piece has in the list before and after.
pub struct Shifts(pub Vec<[u8; 2]>);

impl Shifts {
    /// Lists the pieces by rows or by columns. `cells` are theirs at the base's root.
    pub fn new(base: &PositionGraph, size: Size, cells: &[u32]) -> Self {
        let down_columns = |cell: u32| {
            let (row, col) = size.row_col(cell as usize);
            (col * size.rows() + row) as u32
        };
        let (rows, columns) = (Self::by(&|cell| cell, base, cells), Self::by(&down_columns, base, cells));
        if columns.swaps() < rows.swaps() { columns } else { rows }
    }

    /// Lists the pieces backwards if that puts the shifts of these arcs nearer the end. Tableaux that differ only
    /// in their last numbers stand together, so an elimination that starts there keeps its zeros in whole tiles.
    pub fn end_with(&mut self, arcs: Range<usize>) {
        let last = self.0.as_flattened().iter().copied().max().unwrap_or(0);
        let own = self.0.get(arcs).unwrap_or_default().iter().filter(|[from, to]| from != to);
        if own.map(|&[from, to]| i32::from(from) + i32::from(to) - i32::from(last)).sum::<i32>() < 0 {
            self.0.as_flattened_mut().iter_mut().for_each(|place| *place = last - *place);
        }
    }

    /// The swaps of neighbours that all the shifts take.
    fn swaps(&self) -> usize {
        self.0.iter().map(|&[from, to]| usize::from(from.abs_diff(to))).sum()
    }

    /// About how many entries a row has in the matrix of an arc, given that number for one swap.
    pub fn entries_a_row(&self, of_swap: f64) -> f64 {
        let entries = self.0.iter().map(|&[from, to]| of_swap.powi(from.abs_diff(to).into()));
        entries.sum::<f64>() / self.0.len() as f64
    }

    fn by(rank: &dyn Fn(u32) -> u32, base: &PositionGraph, cells: &[u32]) -> Self {
        let mut first: Vec<u32> = cells.iter().map(|&cell| rank(cell)).collect();
        first.sort_unstable();
        let (mut shifts, mut next) = (Vec::with_capacity(base.graph.arc_count()), Successors::default());
        let (mut lists, mut found) = (VecDeque::from([first]), 1);
        for vertex in 0..base.graph.vertex_count() {
            let list = lists.pop_front().expect("positions are numbered breadth first");
            for (slide, &head) in base.moves(vertex, &mut next).iter().zip(base.graph.neighbours(vertex)) {
                let target = rank(slide.to);
                let shift = list.binary_search(&rank(slide.from)).ok().map(|from| {
                    let before = list.partition_point(|&other| other < target);
                    [from, before - usize::from(from < before)]
                });
                shifts.push(shift.unwrap_or_default().map(|place| place as u8));
                if head == found {
                    let mut after = list.clone();
                    if let Some([from, to]) = shift {
                        after.remove(from);
                        after.insert(to, target);
                    }
                    lists.push_back(after);
                    found += 1;
                }
            }
        }
        Self(shifts)
    }
}

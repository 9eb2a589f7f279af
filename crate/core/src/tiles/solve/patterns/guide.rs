//! Reads a position's bound from the tables, and follows it move by move.

use std::rc::Rc;

use super::{
    Database,
    numbering::order_of,
    shape::{Cells, MOST_CELLS, Pose, members},
};
use crate::{
    grid::Move,
    tiles::solve::{
        SolveMethod,
        deepening::Guide,
        patch::{EMPTY, Patch, Piece},
    },
};

/// How one group stands, and the moves that it needs.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Entry {
    covered: Cells,
    order: u16,
    count: u16,
}

/// The three groups' entries, in each of two views.
#[derive(Clone, Copy, Default)]
pub struct Estimate {
    entries: [[Entry; 3]; 2],
    sums: [u32; 2],
}

/// One way to lay the patch on the tables' shape.
struct View {
    pose: Pose,
    /// The group of each tile.
    groups: Vec<u8>,
}

pub struct Patterns {
    database: Rc<Database>,
    view: View,
    mirror: Option<View>,
    start: Estimate,
}

impl Patterns {
    /// The patch must be solvable.
    pub(super) fn new(database: Rc<Database>, patch: &Patch, poses: Vec<Pose>) -> Self {
        let mut start = Estimate::default();
        let mut views = poses.into_iter().take(2).enumerate().map(|(side, pose)| {
            start.entries[side] = entries(&database, patch, &pose);
            start.sums[side] = start.entries[side].iter().map(|entry| u32::from(entry.count)).sum();
            let group = |&home: &u8| database.tables.iter().position(|table| table.homes >> home & 1 == 1);
            View { groups: pose.iter().map(|home| group(home).unwrap_or(0) as u8).collect(), pose }
        });
        let (view, mirror) = (views.next().expect("a patch fits its own shape"), views.next());
        Self { database, view, mirror, start }
    }

    /// The moving tile's group, its new entry, and the new sum of this side.
    #[inline(always)]
    fn follow(
        &self,
        view: &View,
        side: usize,
        estimate: &Estimate,
        tile: Piece,
        slide: Move,
    ) -> (usize, Entry, u32) {
        let group = view.groups[tile as usize] as usize;
        let (table, old) = (&self.database.tables[group], estimate.entries[side][group]);
        let (from, to) = (view.pose[slide.from as usize] as usize, view.pose[slide.to as usize] as usize);
        let covered = old.covered ^ (1 << from | 1 << to);
        let order = table.numbering.reorder(old.covered, from, to, old.order);
        let rise =
            2 * u16::from(table.is_further(old.count, table.numbering.layout(covered, from), order.into()));
        (
            group,
            Entry { covered, order, count: old.count + rise - 1 },
            estimate.sums[side] + u32::from(rise) - 1,
        )
    }
}

fn entries(database: &Database, patch: &Patch, pose: &Pose) -> [Entry; 3] {
    let mut homes = [database.shape.empty; MOST_CELLS];
    let (mut empty, mut dark): (usize, Cells) = (0, 0);
    for cell in patch.grid.open_cells() {
        match patch.start[cell] {
            EMPTY => empty = pose[cell].into(),
            tile => homes[pose[cell] as usize] = pose[tile as usize].into(),
        }
        dark |= Cells::from(patch.size().is_dark(cell)) << pose[cell];
    }
    database.tables.each_ref().map(|table| {
        let is_covered = |&cell: &usize| table.homes >> homes[cell] & 1 == 1;
        let covered: Cells = (0..MOST_CELLS).filter(is_covered).map(|cell| 1 << cell).sum();
        let order = order_of(&members(covered).map(|cell| homes[cell]).collect::<Vec<_>>());
        let is_odd = ((covered ^ table.homes) & dark).count_ones() % 2 == 1;
        let count = table.count(table.numbering.layout(covered, empty), order, is_odd);
        Entry { covered, order: order as u16, count }
    })
}

impl Guide for Patterns {
    type Estimate = Estimate;

    const METHOD: SolveMethod = SolveMethod::Patterns;

    fn at_start(&self) -> Estimate {
        self.start
    }

    #[inline(always)]
    fn bound(estimate: &Estimate) -> usize {
        estimate.sums[0].max(estimate.sums[1]) as usize
    }

    #[inline(always)]
    fn after(
        &self,
        estimate: &Estimate,
        pieces: &[Piece],
        slide: Move,
        allowance: usize,
    ) -> Option<Estimate> {
        let tile = pieces[slide.from as usize];
        let (group, entry, sum) = self.follow(&self.view, 0, estimate, tile, slide);
        let (mirror_group, mirror_entry, mirror_sum) = match &self.mirror {
            Some(mirror) => self.follow(mirror, 1, estimate, tile, slide),
            None => Default::default(),
        };
        (sum.max(mirror_sum) as usize <= allowance).then(|| {
            let mut entries = estimate.entries;
            (entries[0][group], entries[1][mirror_group]) = (entry, mirror_entry);
            Estimate { entries, sums: [sum, mirror_sum] }
        })
    }

    fn cost(&self) -> usize {
        1
    }
}

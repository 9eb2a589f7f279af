//! Reads a position's bound from the tables, and follows it move by move.

use super::{
    numbering::order_of,
    shape::{Cells, MOST_CELLS, members},
    table::Table,
};

/// A position on a shape: four bits for each cell, which name the home of its tile or of the empty cell.
pub type Position = u64;

/// Takes each cell of a shape to its place in a mirror image, or to itself.
pub type Symmetry = [u8; MOST_CELLS];

#[inline(always)]
pub fn home_of(position: Position, cell: usize) -> usize {
    (position >> (4 * cell)) as usize % MOST_CELLS
}

/// How one group stands, as the numbering has it.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
struct Entry {
    covered: Cells,
    /// The order, below the last two bits of the moves that the group needs.
    order_and_count: u16,
}

const COUNT_SHIFT: u16 = 14;

/// The moves that a position needs at least, with what it takes to update that quickly.
#[derive(Clone, Copy, Default)]
pub struct Estimate {
    entries: [Entry; 3],
    pub bound: u32,
}

/// One way to look a position up: as it is, or mirrored.
pub struct View {
    symmetry: Symmetry,
    /// The group of the tile with each home.
    groups: [u8; MOST_CELLS],
}

impl View {
    pub fn new(tables: &[Table; 3], symmetry: Symmetry) -> Self {
        let group = |home: u8| tables.iter().position(|table| table.homes >> home & 1 == 1);
        Self { symmetry, groups: symmetry.map(|home| group(home).unwrap_or(0) as u8) }
    }

    /// The position must be solvable. `dark` holds the cells of one colour of the checkerboard.
    pub fn estimate(&self, tables: &[Table; 3], position: Position, empty: usize, dark: Cells) -> Estimate {
        let place = |cell: usize| usize::from(self.symmetry[cell]);
        let mut estimate = Estimate::default();
        for (table, entry) in tables.iter().zip(&mut estimate.entries) {
            let (mut homes, mut covered) = ([0; MOST_CELLS], 0);
            for cell in 0..table.numbering.cells() {
                homes[place(cell)] = place(home_of(position, cell));
                covered |= (table.homes >> homes[place(cell)] & 1) << place(cell);
            }
            let order = order_of(&members(covered).map(|cell| homes[cell]).collect::<Vec<_>>());
            let is_odd = ((covered ^ table.homes) & dark).count_ones() % 2 == 1;
            let count = table.count(table.numbering.layout(covered, place(empty)), order, is_odd);
            *entry = Entry { covered, order_and_count: order as u16 | count << COUNT_SHIFT };
            estimate.bound += u32::from(count);
        }
        estimate
    }

    /// Begins the update of an estimate for the move of the tile with this home.
    #[inline(always)]
    pub fn aim(&self, tables: &[Table; 3], old: &Estimate, [home, from, to]: [usize; 3]) -> Probe {
        let group = usize::from(self.groups[home % MOST_CELLS]).min(2);
        let Entry { covered, order_and_count } = old.entries[group];
        let [from, to] = [from, to].map(|cell| usize::from(self.symmetry[cell % MOST_CELLS]));
        Probe {
            covered: covered ^ (1u32 << from | 1 << to) as Cells,
            order: tables[group].numbering.reorder(covered, from, to, order_and_count % (1 << COUNT_SHIFT)),
            layout: 0,
            empty: from as u8,
            group: group as u8,
            count: (order_and_count >> COUNT_SHIFT) as u8,
            is_further: false,
        }
    }
}

/// A question to a table: did this move take its group further from home?
#[derive(Clone, Copy, Default)]
pub struct Probe {
    covered: Cells,
    order: u16,
    layout: u16,
    empty: u8,
    group: u8,
    /// The last two bits of the count before the move.
    count: u8,
    is_further: bool,
}

/// Answers many probes. Most of a search is spent waiting for memory, and in loops as short as these the
/// processor waits for many reads at once.
#[inline(never)]
pub fn look_up(tables: &[Table; 3], probes: &mut [Probe]) {
    for probe in probes.iter_mut() {
        probe.layout =
            tables[usize::from(probe.group)].numbering.layout(probe.covered, probe.empty.into()) as u16;
    }
    for probe in probes {
        let table = &tables[usize::from(probe.group)];
        probe.is_further = table.is_further(probe.count.into(), probe.layout.into(), probe.order.into());
    }
}

impl Estimate {
    /// Ends the update that an answered probe began, and gives the new bound.
    #[inline(always)]
    pub fn settle(&mut self, probe: &Probe) -> u32 {
        let rise = 2 * u16::from(probe.is_further);
        let order_and_count = probe.order | (u16::from(probe.count) + rise + 3) << COUNT_SHIFT;
        self.entries[usize::from(probe.group)] = Entry { covered: probe.covered, order_and_count };
        self.bound = self.bound + u32::from(rise) - 1;
        self.bound
    }
}

//! Reads a position's bound from the tables, and follows it move by move.

use super::{
    Database,
    numbering::{Numbering, Slide, order_of},
    shape::{Cells, MOST_CELLS, members},
    table::{bit_of, from_bit, is_further},
};

/// A position on a shape: four bits for each cell, which name the home of its tile or of the empty cell.
pub type Position = u64;

/// Takes each cell of a shape to its place in a mirror image, or to itself.
pub type Mirroring = [u8; MOST_CELLS];

#[inline(always)]
pub fn home_of(position: Position, cell: usize) -> usize {
    (position >> (4 * cell)) as usize % MOST_CELLS
}

/// How one group stands, as the numbering has it: from the lowest bit up, its covered cells, its order, and the
/// last two bits of the moves that it needs.
pub type Entry = u32;

const SIGHTS: usize = 2 * MOST_CELLS * MOST_CELLS;
const ORDER_SHIFT: u32 = 16;
const COUNT_SHIFT: u32 = 30;

/// The moves that a position needs at least, with what it takes to update that quickly. It is looked up in two
/// **views**: as it is, and mirrored.
#[derive(Clone, Copy, Default)]
pub struct Estimate {
    /// The three groups of one view, and then those of the other.
    entries: [Entry; 6],
    pub bounds: [u16; 2],
}

/// A move as one view sees it: its lowest four bits are the empty cell, the next four the cell of the tile, and
/// the one above is the view.
#[derive(Clone, Copy, Default)]
pub struct Sight(u16);

impl Sight {
    /// A move as the unmirrored view sees it.
    pub fn new(from: usize, to: usize) -> Self {
        Self((from << 4 | to) as u16)
    }

    #[inline(always)]
    pub fn parts(self) -> [usize; 3] {
        let bits = usize::from(self.0);
        [(bits >> 8) % 2, (bits >> 4) % MOST_CELLS, bits % MOST_CELLS]
    }

    #[inline(always)]
    pub fn mirrored_if(self, is_mirrored: bool) -> Self {
        Self(self.0 ^ u16::from(is_mirrored) << 8)
    }
}

/// A question to a table: did this move take its group further from home?
#[derive(Clone, Copy, Default)]
pub struct Probe {
    /// The entry after the move, still with the count from before it.
    entry: Entry,
    /// At first, the table's bit for this order in its first layout, above four bits for the empty cell. Once it
    /// is looked up, the lowest bit is the table's answer.
    bit: u32,
}

#[inline(never)]
pub fn look_up(numbering: &Numbering, bits: &[u64], probes: &mut [Probe]) {
    for probe in probes.iter_mut() {
        let layout = numbering.layout(probe.entry as Cells, probe.bit as usize);
        probe.bit = probe.bit / MOST_CELLS as u32 + bit_of(0, layout, 0) as u32;
    }
    probes.iter_mut().for_each(|probe| probe.bit = from_bit(bits, probe.bit as usize) as u32);
}

impl Probe {
    /// Once it is looked up: the entry after the move, and whether its count rose.
    #[inline(always)]
    pub fn answer(self) -> (Entry, bool) {
        let rose = is_further(self.bit.into(), (self.entry >> COUNT_SHIFT) as usize);
        (self.entry.wrapping_add((2 * u32::from(rose) + 3) << COUNT_SHIFT), rose)
    }
}

/// What each view makes of a tile and of a move.
pub struct Views {
    symmetries: [Mirroring; 2],
    /// By view and home: the slot of the tile's group, and the first word of its table.
    groups: [[[u32; 2]; MOST_CELLS]; 2],
    /// By [`Sight`].
    slides: [Slide; SIGHTS],
}

impl Views {
    pub fn new(Database { tables, .. }: &Database, mirror: Option<Mirroring>) -> Self {
        let plain = std::array::from_fn(|cell| cell as u8);
        let symmetries = [plain, mirror.unwrap_or(plain)];
        let group = |view: usize, home: u8| {
            let group = tables.iter().position(|table| table.homes >> home & 1 == 1).unwrap_or(0);
            [(3 * view + group) as u32, tables[group].words.start as u32]
        };
        let slide = |sight: usize| {
            let [view, from, to] = Sight(sight as u16).parts();
            Slide::new(symmetries[view][from].into(), symmetries[view][to].into())
        };
        let groups = [0, 1].map(|view| symmetries[view].map(|home| group(view, home)));
        Self { symmetries, groups, slides: std::array::from_fn(slide) }
    }

    /// The position must be solvable.
    pub fn estimate(&self, database: &Database, position: Position, empty: usize) -> Estimate {
        let (Database { shape, numbering, tables, bits }, mut estimate) = (database, Estimate::default());
        for (slot, entry) in estimate.entries.iter_mut().enumerate() {
            let (view, table) = (slot / 3, &tables[slot % 3]);
            let place = |cell: usize| usize::from(self.symmetries[view][cell]);
            let (mut homes, mut covered): (_, Cells) = ([0; MOST_CELLS], 0);
            for cell in 0..numbering.cells() {
                homes[place(cell)] = place(home_of(position, cell));
                covered |= (table.homes >> homes[place(cell)] & 1) << place(cell);
            }
            let order = order_of(&members(covered).map(|cell| homes[cell]).collect::<Vec<_>>());
            let is_odd = ((covered ^ table.homes) & shape.dark_cells()).count_ones() % 2 == 1;
            let count = table.count(numbering, bits, numbering.layout(covered, place(empty)), order, is_odd);
            *entry = u32::from(covered) | (order as u32) << ORDER_SHIFT | (count as u32) << COUNT_SHIFT;
            estimate.bounds[view] += count as u16;
        }
        estimate
    }

    /// Takes in the entry that a move gave.
    #[inline(always)]
    pub fn update(&self, estimate: &mut Estimate, view: usize, home: usize, entry: Entry) {
        let old = std::mem::replace(&mut estimate.entries[self.groups[view][home][0] as usize], entry);
        let change = (entry >> COUNT_SHIFT).wrapping_sub(old >> COUNT_SHIFT) % 4;
        estimate.bounds[view] = estimate.bounds[view] + 2 - change as u16;
    }

    #[inline(always)]
    pub fn aim(&self, numbering: &Numbering, position: Position, old: &Estimate, sight: Sight) -> Probe {
        let [view, from, _] = sight.parts();
        let [slot, first_word] = self.groups[view][home_of(position, from)];
        let (entry, slide) = (old.entries[slot as usize], &self.slides[usize::from(sight.0) % SIGHTS]);
        let (covered, order) = (entry as Cells ^ slide.ends, entry << 2 >> (ORDER_SHIFT + 2));
        let order = numbering.reorder(covered, slide, order as usize);
        Probe {
            entry: u32::from(covered) | (order as u32) << ORDER_SHIFT | entry & 3 << COUNT_SHIFT,
            bit: (bit_of(first_word as usize, 0, order) * MOST_CELLS) as u32 | u32::from(slide.from),
        }
    }
}

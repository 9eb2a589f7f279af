//! The fast form of [`lookups`](super::lookups), for the commonest case: up to 16 cells of two colours, one empty cell,
//! single steps, and three tables that add up. A position is then one word and an entry half of one, which makes
//! the search over twice as fast.

use std::{ops::Range, rc::Rc};

use super::{
    Database,
    lookups::{PROMISES, by_promise},
    shape::{EMPTY, LOOSE, Pose, members},
    table::WORD,
    views::views,
};
use crate::{
    grid::Move,
    tiles::solve::{SolveMethod, idastar::Guide},
};

const CELLS: usize = 16;
const TABLES: usize = 3;
const BATCH: usize = 256;

/// The memory of recent positions has 2 to this power of slots. More would drop too few more to pay for their waits.
const RECENT_BITS: u32 = 17;

/// From the lowest bit up: a table's covered cells, its order, and the last two bits of its count.
type Entry = u32;
const ORDER_SHIFT: u32 = 16;
const COUNT_SHIFT: u32 = 30;
const ORDER_BITS: Entry = (1 << COUNT_SHIFT) - (1 << ORDER_SHIFT);

/// A database's numberings, side by side.
pub struct Numbers {
    /// By the covered cells and the empty one. The number of covered cells says whose layout it is.
    layouts: Box<[[u16; CELLS]; 1 << CELLS]>,
    /// For each table, by the moving tile's old rank, its new rank, and the old order.
    reorderings: Vec<u16>,
    counters: Vec<Counter>,
}

/// Where a table is in [`Numbers`] and in the database's bits.
#[derive(Clone, Copy, Default)]
struct Counter {
    first_reordering: u32,
    tiles: u16,
    orders: u16,
    first_bit: u32,
    bits_of_layout: u16,
    slot: u16,
}

impl Numbers {
    fn new(Database { plan, tables, .. }: &Database) -> Self {
        let mut layouts: Box<[_; 1 << CELLS]> =
            vec![[0; CELLS]; 1 << CELLS].try_into().expect("it is so long");
        let (mut reorderings, mut counters) = (Vec::new(), Vec::<Counter>::new());
        for table in &tables[..plan.tables.len()] {
            for (number, &[covered, region]) in (0..).zip(&table.layouts.list) {
                members(region).for_each(|empty| layouts[covered as usize][empty] = number);
            }
            let (tiles, orders) = (table.layouts.list[0][0].count_ones(), table.orders.count());
            // Tables of one size share their reorderings, which then stay in the processor's cache.
            let alike = (0..counters.len()).find(|&other| Rc::ptr_eq(&tables[other].orders, &table.orders));
            counters.push(Counter {
                first_reordering: alike
                    .map_or(reorderings.len() as u32, |other| counters[other].first_reordering),
                tiles: tiles as u16,
                orders: orders as u16,
                first_bit: table.bit_of(0, 0) as u32,
                bits_of_layout: (table.stride * WORD) as u16,
                slot: 0,
            });
            let ranks = if alike.is_some() { 0 } else { tiles as usize };
            for ranks in (0..ranks).flat_map(|old| (0..ranks).map(move |new| [old, new])) {
                reorderings.extend(&table.orders.reordering(ranks)[..orders]);
            }
        }
        Self { layouts, reorderings, counters }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Node {
    /// Four bits for each cell, which name the first home of its tile or of the empty cell.
    position: u64,
    entries: [Entry; 2 * TABLES],
    bounds: [u16; 2],
    parent: u32,
    empty: u8,
    /// Where the empty cell was a move before.
    previous: u8,
}

/// A move as one view sees it: from the lowest bit up, four for the empty cell, four for the tile's, and the view.
type Sight = u16;
const SECOND_VIEW: Sight = 1 << 8;

fn parts(sight: Sight) -> [usize; 3] {
    let bits = usize::from(sight);
    [(bits >> 8) % 2, (bits >> 4) % CELLS, bits % CELLS]
}

fn home_on(position: u64, cell: usize) -> usize {
    (position >> (4 * cell)) as usize % CELLS
}

/// The cells that a move changes, those that come before each in reading order, and the tile's.
#[derive(Clone, Copy, Default)]
struct Slide {
    ends: u16,
    before: [u16; 2],
    from: u16,
}

#[derive(Clone, Copy, Default)]
struct Child {
    parent: u32,
    /// For the view that is to be asked next.
    sight: Sight,
    /// How many views leave its parent no move to spare. Those are asked first.
    tight_views: u16,
    /// From the view that was asked last, and from the one before.
    entries: [Entry; 2],
}

/// A question to a table: did a child's move take its tiles further from home?
#[derive(Clone, Copy, Default)]
struct Probe {
    /// After the move, but with the count from before it.
    entry: Entry,
    /// At first the bit of this order in the table's first layout. In the end its lowest bit is the answer.
    bit: u32,
    bits_of_layout: u16,
    empty: u16,
}

pub struct Narrow {
    database: Rc<Database>,
    /// By the empty cell and where it was before: the moves from there, and how many they are.
    exits: [[([Sight; 4], u8); CELLS]; CELLS],
    /// By view and home.
    counters: [[Counter; CELLS]; 2],
    /// By [`Sight`].
    slides: [Slide; 2 * CELLS * CELLS],
    has_two_views: bool,
    root: Node,
    cells: Vec<usize>,
    children: Vec<Child>,
    probes: Vec<Probe>,
    fresh: Vec<Node>,
    promises: Vec<u8>,
    /// An entry's high bits are the part of a position's hash that did not choose the slot, and its low bits are one
    /// more than the moves that were left there.
    recent: Vec<u64>,
}

impl Narrow {
    pub fn suits(Database { shape, plan, .. }: &Database) -> bool {
        let is_small = shape.cells() <= CELLS && shape.rays.iter().all(|rays| rays.len() <= 4);
        let is_plain = shape.alternates() && shape.has_one_empty_cell() && shape.homes(LOOSE) == 0;
        is_small && is_plain && !plan.counts_all && plan.sums.iter().all(|sum| sum.len() <= TABLES)
    }

    /// The board can reach its goal, and does not meet it.
    pub fn new(database: Rc<Database>, poses: &[Pose]) -> Self {
        let (shape, (views, entries)) = (&database.shape, views(&database, poses));
        let numbers = database.numbers.get_or_init(|| Numbers::new(&database));
        let home =
            |piece: u8| if piece == EMPTY { shape.homes(EMPTY).trailing_zeros() as u8 } else { piece - 1 };
        let empty = poses[0].first_empty_cell() as u8;
        let position =
            (0..).zip(&poses[0].start).map(|(cell, &piece)| u64::from(home(piece)) << (4 * cell)).sum();
        let mut root = Node { position, empty, previous: empty, ..Node::default() };
        for (packed, entry) in root.entries.iter_mut().zip(entries) {
            *packed =
                entry.covered | u32::from(entry.order) << ORDER_SHIFT | u32::from(entry.count) << COUNT_SHIFT;
        }
        let (mut counters, mut slides) =
            ([[Counter::default(); CELLS]; 2], [Slide::default(); 2 * CELLS * CELLS]);
        let mut exits = [[([0; 4], 0); CELLS]; CELLS];
        for (index, view) in views.iter().enumerate() {
            root.bounds[index] = view.bound;
            for (home, counter) in counters[index].iter_mut().enumerate() {
                let (table, slot) = (view.tables[home + 1], view.slots[home + 1]);
                *counter = Counter { slot: slot.into(), ..numbers.counters[usize::from(table)] };
            }
            for (to, from) in
                (0..shape.cells()).flat_map(|to| members(shape.neighbours(to)).map(move |from| (to, from)))
            {
                let (sight, [from_seen, to_seen]) = (from << 4 | to, [view.seen[from], view.seen[to]]);
                let ends = 1 << from_seen | 1 << to_seen;
                let before = [from_seen, to_seen].map(|cell| ((1 << cell) - 1) & !ends);
                slides[index << 8 | sight] = Slide { ends, before, from: from_seen as u16 };
                let others =
                    exits[to].iter_mut().enumerate().filter(|(previous, _)| index == 0 && *previous != from);
                for (_, (sights, count)) in others {
                    sights[usize::from(*count)] = sight as Sight;
                    *count += 1;
                }
            }
        }
        Self {
            exits,
            counters,
            slides,
            has_two_views: views.len() > 1,
            root,
            cells: poses[0].cells.clone(),
            children: vec![Child::default(); 4 * BATCH],
            probes: vec![Probe::default(); 4 * BATCH],
            fresh: vec![Node::default(); 4 * BATCH],
            promises: vec![0; 4 * BATCH],
            recent: vec![0; 1 << RECENT_BITS],
            database,
        }
    }

    /// A move changes a bound by exactly one, so a view is tight where the parent's is over the children's allowance.
    #[inline(never)]
    fn list_moves(&mut self, nodes: &[Node], batch: Range<usize>, allowance: u16) -> usize {
        let (children, mut count) = (&mut self.children[..], 0);
        for (parent, Node { empty, previous, bounds, .. }) in (batch.start as u32..).zip(&nodes[batch]) {
            let (sights, exits) = &self.exits[usize::from(*empty) % CELLS][usize::from(*previous) % CELLS];
            let tight_views = u16::from(bounds[0] > allowance) + u16::from(bounds[1] > allowance);
            let view = SECOND_VIEW * u16::from(bounds[1] > bounds[0]);
            for (child, sight) in children[count..count + 4].iter_mut().zip(sights) {
                (child.parent, child.sight, child.tight_views) = (parent, sight | view, tight_views);
            }
            count += usize::from(*exits);
        }
        count
    }

    #[inline(never)]
    fn aim(&mut self, nodes: &[Node], count: usize) {
        let reorderings = self.database.numbers.get().map_or(&[][..], |numbers| &numbers.reorderings);
        for (child, probe) in self.children[..count].iter().zip(&mut self.probes) {
            let ([view, from, _], parent) = (parts(child.sight), &nodes[child.parent as usize]);
            let counter = &self.counters[view][home_on(parent.position, from)];
            let (entry, slide) =
                (parent.entries[counter.slot as usize], &self.slides[usize::from(child.sight) % 512]);
            let covered = entry ^ u32::from(slide.ends);
            let rank = |end: usize| (covered & u32::from(slide.before[end])).count_ones();
            let row = rank(0) * u32::from(counter.tiles) + rank(1);
            let first = counter.first_reordering + row * u32::from(counter.orders);
            let order = u32::from(reorderings[(first + (entry << 2 >> (ORDER_SHIFT + 2))) as usize]);
            *probe = Probe {
                entry: covered & !ORDER_BITS | order << ORDER_SHIFT,
                bit: counter.first_bit + order,
                bits_of_layout: counter.bits_of_layout,
                empty: slide.from,
            };
        }
    }

    #[inline(never)]
    fn look_up(&mut self, count: usize) {
        let (Database { bytes, numbers, .. }, probes) = (&*self.database, &mut self.probes[..count]);
        let Some(layouts) = numbers.get().map(|numbers| &*numbers.layouts) else { return };
        for probe in probes.iter_mut() {
            let layout = layouts[usize::from(probe.entry as u16)][usize::from(probe.empty) % CELLS];
            probe.bit += u32::from(layout) * u32::from(probe.bits_of_layout);
        }
        let words = bytes.as_chunks().0;
        for Probe { bit, .. } in probes {
            *bit = u32::from_le_bytes(words[*bit as usize / 32]) >> (*bit % 32);
        }
    }

    /// Moves to the front the children whose bound is within the allowance, turned to their other view.
    #[inline(never)]
    fn sift(&mut self, asked: usize, turn: u16) -> usize {
        let (children, mut count) = (&mut self.children[..asked], 0);
        for (index, &Probe { entry, bit, .. }) in (0..asked).zip(&self.probes) {
            // The counts one above and one below differ in their second bit.
            let (child, rose) = (children[index], (bit ^ ((entry >> COUNT_SHIFT) + 1) >> 1) & 1 == 0);
            let entry = entry.wrapping_add((2 * u32::from(rose) + 3) << COUNT_SHIFT);
            children[count] =
                Child { sight: child.sight ^ SECOND_VIEW, entries: [entry, child.entries[0]], ..child };
            count += usize::from(!rose | (child.tight_views <= turn));
        }
        count
    }

    #[inline(never)]
    fn make_nodes(&mut self, nodes: &[Node], count: usize) {
        let empty = home_on(self.root.position, self.root.empty.into());
        for (node, child) in self.fresh[..count].iter_mut().zip(&self.children) {
            *node = nodes[child.parent as usize];
            let [view, from, to] = parts(child.sight);
            let home = home_on(node.position, from);
            let change = (home ^ empty) as u64;
            node.position ^= change << (4 * from) ^ change << (4 * to);
            (node.empty, node.previous, node.parent) = (from as u8, to as u8, child.parent);
            let mut update = |view: usize, entry: Entry| {
                let old =
                    std::mem::replace(&mut node.entries[self.counters[view][home].slot as usize], entry);
                let change = (entry >> COUNT_SHIFT).wrapping_sub(old >> COUNT_SHIFT) % 4;
                node.bounds[view] = node.bounds[view] + 2 - change as u16;
            };
            update(1 - view, child.entries[0]);
            if self.has_two_views {
                update(view, child.entries[1]);
            }
        }
    }

    /// Weighs the new nodes by the moves that they have to spare, and drops those that have already been reached
    /// with as many moves left.
    #[inline(never)]
    fn weigh(&mut self, count: usize, allowance: u16) {
        let recent = &mut self.recent[..1 << RECENT_BITS];
        for (node, promise) in self.fresh[..count].iter().zip(&mut self.promises) {
            // Multiplying by an odd number is one to one, so a slot and its entry name one position only.
            let scrambled = node.position.wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let slot = &mut recent[(scrambled >> (u64::BITS - RECENT_BITS)) as usize];
            let entry = scrambled << RECENT_BITS | (u64::from(allowance) + 1);
            let is_known = slot.wrapping_sub(entry) < (1 << RECENT_BITS) - 1 - u64::from(allowance);
            *slot = if is_known { *slot } else { entry };
            let bound = (node.bounds[0] + node.bounds[usize::from(self.has_two_views)]) / 2;
            *promise = if is_known {
                u8::MAX
            } else {
                allowance.saturating_sub(bound).min(PROMISES as u16 - 2) as u8
            };
        }
    }
}

/// The indices of the promises that are not dropped.
fn undropped<'a>(promises: &[u8], order: &'a mut [u16]) -> &'a [u16] {
    let mut kept = 0;
    for (index, &promise) in (0..).zip(promises) {
        order[kept] = index;
        kept += usize::from(promise != u8::MAX);
    }
    &order[..kept]
}

impl Guide for Narrow {
    type Node = Node;
    const BATCH: usize = BATCH;
    const METHOD: SolveMethod = SolveMethod::Patterns;

    fn root(&self) -> (Node, usize) {
        (self.root, self.root.bounds[0].max(self.root.bounds[1]).into())
    }

    fn keeps_parity(&self) -> bool {
        true
    }

    fn expand(&mut self, nodes: &mut Vec<Node>, batch: Range<usize>, allowance: usize) -> usize {
        let (parents, allowance) = (batch.len(), allowance as u16);
        let mut count = self.list_moves(nodes, batch, allowance);
        for turn in 0..=u16::from(self.has_two_views) {
            self.aim(nodes, count);
            self.look_up(count);
            count = self.sift(count, turn);
        }
        self.make_nodes(nodes, count);
        self.weigh(count, allowance);
        let (promises, order) = (&self.promises[..count], &mut [0; 4 * BATCH]);
        // Nodes that fit in one batch are expanded together, whatever their order.
        let order = if count <= BATCH { undropped(promises, order) } else { by_promise(promises, order) };
        nodes.extend(order.iter().map(|&index| self.fresh[usize::from(index)]));
        2 * parents
    }

    fn is_goal(&self, node: &Node) -> bool {
        node.bounds[0] == 0
    }

    fn last_move(&self, nodes: &[Node], index: usize) -> (usize, Vec<Move>) {
        let Node { parent, empty, previous, .. } = nodes[index];
        (parent as usize, vec![Move::new(self.cells[usize::from(empty)], self.cells[usize::from(previous)])])
    }
}

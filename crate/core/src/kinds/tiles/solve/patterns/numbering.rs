//! Numbers for the ways in which a group of tiles can stand on a shape.
//!
//! A **layout** is the cells that the group covers, with the region of the other cells in which the empty cell
//! roams. An **order** says which tile is on the first covered cell, which on the second, and so on. A move
//! changes the layout whatever the order, and the order only if the tile passes others in reading order.

use super::shape::{Cells, MOST_CELLS, Shape, members};

#[derive(Clone, Copy)]
pub struct Layout {
    pub covered: Cells,
    region: Cells,
}

/// A move of one of the group's tiles.
pub struct Shift<'a> {
    pub layout: usize,
    /// The new order for each old one, unless they are the same.
    pub orders: Option<&'a [u16]>,
}

pub struct Numbering {
    tiles: usize,
    pub orders: usize,
    pub layouts: Vec<Layout>,
    neighbours: Vec<Cells>,
    /// For each set of covered cells, its row in `layout_numbers`.
    rows: Vec<u16>,
    /// The layout for each place of the empty cell.
    layout_numbers: Vec<[u16; MOST_CELLS]>,
    /// The new order, by the moving tile's old rank, its new rank, and the old order.
    reorderings: Vec<u16>,
}

impl Numbering {
    pub fn new(shape: &Shape, tiles: usize) -> Self {
        let neighbours = shape.neighbours();
        let all = Cells::MAX >> (MOST_CELLS - neighbours.len());
        let (mut rows, mut layouts, mut layout_numbers) = (vec![0; 1 << MOST_CELLS], Vec::new(), Vec::new());
        for covered in (0..=all).filter(|covered| covered.count_ones() as usize == tiles) {
            let (mut numbers, mut free) = ([0; MOST_CELLS], all & !covered);
            while let Some(seed) = members(free).next() {
                let region = flood(&neighbours, seed, free);
                members(region).for_each(|cell| numbers[cell] = layouts.len() as u16);
                layouts.push(Layout { covered, region });
                free &= !region;
            }
            rows[covered as usize] = layout_numbers.len() as u16;
            layout_numbers.push(numbers);
        }
        let orders = (1..=tiles).product();
        let mut reorderings = Vec::new();
        for (old, new) in (0..tiles * tiles).map(|ranks| (ranks / tiles, ranks % tiles)) {
            reorderings.extend((0..orders).map(|order| {
                let mut sequence = sequence_of(order, tiles);
                let tile = sequence.remove(old);
                sequence.insert(new, tile);
                order_of(&sequence) as u16
            }));
        }
        Self { tiles, orders, layouts, neighbours, rows, layout_numbers, reorderings }
    }

    pub fn cells(&self) -> usize {
        self.neighbours.len()
    }

    #[inline(always)]
    pub fn layout(&self, covered: Cells, empty: usize) -> usize {
        self.layout_numbers[self.rows[covered as usize] as usize][empty % MOST_CELLS].into()
    }

    /// The order once the tile on `from` has gone to `to`.
    #[inline(always)]
    pub fn reorder(&self, covered: Cells, from: usize, to: usize, order: u16) -> u16 {
        let (old, new) = ranks(covered, from, to);
        self.reorderings[(old * self.tiles + new) * self.orders + order as usize]
    }

    /// Every move of a tile into the empty cell's region.
    pub fn shifts(&self, layout: usize) -> impl Iterator<Item = Shift<'_>> {
        let Layout { covered, region } = self.layouts[layout];
        members(covered).flat_map(move |from| {
            members(self.neighbours[from] & region).map(move |to| {
                let (old, new) = ranks(covered, from, to);
                let orders = &self.reorderings[(old * self.tiles + new) * self.orders..][..self.orders];
                let layout = self.layout(covered ^ (1 << from | 1 << to), from);
                Shift { layout, orders: (old != new).then_some(orders) }
            })
        })
    }
}

/// How many of the group's other tiles come before a moving one in reading order, before and after its move.
#[inline(always)]
fn ranks(covered: Cells, from: usize, to: usize) -> (usize, usize) {
    let before = |cell: usize| ((u32::from(covered) ^ 1 << from) & ((1 << cell) - 1)).count_ones() as usize;
    (before(from), before(to))
}

fn flood(neighbours: &[Cells], seed: usize, free: Cells) -> Cells {
    let (mut region, mut edge) = (0, 1 << seed);
    while edge != 0 {
        region |= edge;
        edge = members(edge).fold(0, |around, cell| around | neighbours[cell]) & free & !region;
    }
    region
}

/// The place of a sequence of different numbers among all its orders, with the rising one first (Lehmer's code).
pub fn order_of(sequence: &[usize]) -> usize {
    (0..sequence.len()).fold(0, |order, index| {
        let rest = &sequence[index..];
        order * rest.len() + rest.iter().filter(|&&later| later < rest[0]).count()
    })
}

fn sequence_of(mut order: usize, tiles: usize) -> Vec<usize> {
    let mut sequence = Vec::with_capacity(tiles);
    for length in 1..=tiles {
        let first = order % length;
        sequence.iter_mut().for_each(|later| *later += usize::from(*later >= first));
        sequence.insert(0, first);
        order /= length;
    }
    sequence
}

//! Numbers for the ways in which a group of tiles can stand on a shape.
//!
//! A **layout** is the cells that the group covers, with the region of the other cells in which the empty cell
//! roams. An **order** says which tile is on the first covered cell, which on the second, and so on. A move
//! changes the layout whatever the order, and the order only if the tile passes others in reading order.

use super::shape::{Cells, MOST_CELLS, Shape, members};

#[derive(Clone, Copy)]
pub struct Addressing {
    pub covered: Cells,
    region: Cells,
}

/// A move of one of the group's tiles.
pub struct Shift<'a> {
    pub layout: usize,
    /// The new order for each old one, unless they are the same.
    pub orders: Option<&'a [u16]>,
}

/// The most tiles in a group, and their orders.
pub const MOST_TILES: usize = 6;
pub const ORDERS: usize = 720;

pub struct Numbering {
    /// By the number of tiles.
    pub layouts: [Vec<Addressing>; MOST_TILES + 1],
    neighbours: Vec<Cells>,
    /// The layout, by the covered cells and the empty one.
    numbers: Box<[[u16; MOST_CELLS]; 1 << MOST_CELLS]>,
    /// The new order, by the moving tile's old rank, its new rank, and the old order.
    reorderings: Vec<u16>,
}

/// The cells that a move changes, and the others that come before each of them in reading order.
#[derive(Clone, Copy, Default)]
pub struct Slide {
    pub ends: Cells,
    before: [Cells; 2],
    pub from: u16,
}

impl Slide {
    pub fn new(from: usize, to: usize) -> Self {
        let ends = 1 << from | 1 << to;
        Self { ends, before: [from, to].map(|cell| ((1 << cell) - 1) & !ends), from: from as u16 }
    }

    /// Where its orders start among the reorderings.
    #[inline(always)]
    fn first_order(&self, covered: Cells) -> usize {
        let rank = |end: usize| (u32::from(covered) & u32::from(self.before[end])).count_ones() as usize;
        (rank(0) * MOST_TILES + rank(1)) * ORDERS
    }
}

impl Numbering {
    /// For groups of these sizes.
    pub fn new(shape: &Shape, sizes: [usize; 3]) -> Self {
        let neighbours = shape.neighbours();
        let all = Cells::MAX >> (MOST_CELLS - neighbours.len());
        let mut numbers: Box<[_; 1 << MOST_CELLS]> =
            vec![[0; MOST_CELLS]; 1 << MOST_CELLS].try_into().expect("it is so long");
        let mut layouts = <[Vec<Addressing>; MOST_TILES + 1]>::default();
        for covered in (0..=all).filter(|covered| sizes.contains(&(covered.count_ones() as usize))) {
            let (numbers, mut free) = (&mut numbers[usize::from(covered)], all & !covered);
            let layouts = &mut layouts[covered.count_ones() as usize];
            while let Some(seed) = members(free).next() {
                let region = flood(&neighbours, seed, free);
                members(region).for_each(|cell| numbers[cell] = layouts.len() as u16);
                layouts.push(Addressing { covered, region });
                free &= !region;
            }
        }
        let (sequences, mut reorderings) = (Vec::from_iter((0..ORDERS).map(sequence_of)), Vec::new());
        for (old, new) in (0..MOST_TILES * MOST_TILES).map(|ranks| (ranks / MOST_TILES, ranks % MOST_TILES)) {
            reorderings.extend(sequences.iter().map(|sequence| {
                let mut sequence = sequence.clone();
                let tile = sequence.remove(old);
                sequence.insert(new, tile);
                order_of(&sequence) as u16
            }));
        }
        Self { layouts, neighbours, numbers, reorderings }
    }

    pub fn cells(&self) -> usize {
        self.neighbours.len()
    }

    #[inline(always)]
    pub fn layout(&self, covered: Cells, empty: usize) -> usize {
        self.numbers[usize::from(covered)][empty % MOST_CELLS].into()
    }

    /// The order after a slide. The covered cells are those before it or after.
    #[inline(always)]
    pub fn reorder(&self, covered: Cells, slide: &Slide, order: usize) -> usize {
        self.reorderings[slide.first_order(covered) + order].into()
    }

    /// Every move of a tile into the empty cell's region.
    pub fn shifts(&self, Addressing { covered, region }: Addressing) -> impl Iterator<Item = Shift<'_>> {
        members(covered).flat_map(move |from| {
            members(self.neighbours[from] & region).map(move |to| {
                let slide = Slide::new(from, to);
                let orders = &self.reorderings[slide.first_order(covered)..][..ORDERS];
                let passes_tiles = covered & (slide.before[0] ^ slide.before[1]) != 0;
                Shift {
                    layout: self.layout(covered ^ slide.ends, from),
                    orders: passes_tiles.then_some(orders),
                }
            })
        })
    }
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
/// A short sequence counts as if larger numbers followed it in order.
pub fn order_of(sequence: &[usize]) -> usize {
    (0..MOST_TILES).fold(0, |order, index| {
        let rest = sequence.get(index..).unwrap_or_default();
        order * (MOST_TILES - index) + rest.iter().filter(|&&later| later < rest[0]).count()
    })
}

fn sequence_of(mut order: usize) -> Vec<usize> {
    let mut sequence = Vec::with_capacity(MOST_TILES);
    for length in 1..=MOST_TILES {
        let first = order % length;
        sequence.iter_mut().for_each(|later| *later += usize::from(*later >= first));
        sequence.insert(0, first);
        order /= length;
    }
    sequence
}

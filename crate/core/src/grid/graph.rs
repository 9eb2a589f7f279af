//! The graph of open cells, at one byte a cell unless it has bridges.

use super::{Direction, Edges, Size};

/// Set on every open cell, beside one bit for each direction that leads to another.
const OPEN: u8 = 1 << 4;
const SIDES: u8 = OPEN - 1;
const BRIDGED: u8 = 1 << 5;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    exits: Vec<u8>,
    /// The bridges from a cell lead to `landings[firsts[cell]..firsts[cell + 1]]`. Both are empty without bridges.
    firsts: Vec<u32>,
    landings: Vec<u32>,
}

impl Grid {
    pub fn new(size: Size, is_open: impl Fn(usize) -> bool) -> Self {
        // With walls above and below, a cell's neighbours are at fixed offsets, and eight cells go in one word.
        let (cols, cells) = (size.cols(), size.cells());
        let mut open = vec![0u8; cells + 2 * cols + 8];
        let is_open = (0..cells).map(|cell| u8::from(is_open(cell)));
        open[cols..].iter_mut().zip(is_open).for_each(|(open, is_open)| *open = is_open);
        let mut exits = vec![0; cells.next_multiple_of(8)];
        for (first, exits) in (0..).step_by(8).zip(exits.as_chunks_mut::<8>().0) {
            let word = |offset: usize| {
                u64::from_le_bytes(*open[first + offset..].first_chunk().expect("it is padded"))
            };
            let ways = word(0) | word(cols + 1) << 1 | word(2 * cols) << 2 | word(cols - 1) << 3;
            *exits = ((word(cols) * u64::from(OPEN)) | (word(cols) * 0xf) & ways).to_le_bytes();
        }
        exits.truncate(cells);
        for row in exits.chunks_mut(cols) {
            row[0] &= !(1 << Direction::Left as u8);
            row[cols - 1] &= !(1 << Direction::Right as u8);
        }
        Self { size, exits, firsts: Vec::new(), landings: Vec::new() }
    }

    /// Applies edges to a plain grid.
    pub fn with_edges(mut self, edges: &Edges) -> Self {
        if edges.is_graph {
            self.exits.iter_mut().for_each(|exits| *exits &= OPEN);
        }
        for &[a, b] in &edges.fences {
            let direction = self.size.direction(a as usize, b as usize).expect("a fence parts neighbours");
            self.cut(a as usize, direction);
        }
        let in_use = edges.bridges.iter().filter(|pair| pair.iter().all(|&cell| self.is_open(cell as usize)));
        let mut arcs = Vec::from_iter(in_use.flat_map(|&[a, b]| [[a, b], [b, a]]));
        arcs.sort_unstable();
        for (index, &[from, to]) in (0..).zip(&arcs) {
            self.exits[from as usize] |= BRIDGED;
            self.firsts.resize(from as usize + 1, index);
            self.landings.push(to);
        }
        self.firsts.extend((!arcs.is_empty()).then_some(arcs.len() as u32));
        self
    }

    /// Removes the edge that leaves `cell` in a direction, if there is one.
    pub fn cut(&mut self, cell: usize, direction: Direction) {
        if let Some(other) = self.neighbour(cell, direction) {
            self.exits[cell] &= !(1 << direction as u8);
            self.exits[other] &= !(1 << direction.opposite() as u8);
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn is_open(&self, cell: usize) -> bool {
        self.exits[cell] != 0
    }

    pub fn open_cells(&self) -> impl Iterator<Item = usize> + '_ {
        self.exits.iter().enumerate().filter(|(_, exits)| **exits != 0).map(|(cell, _)| cell)
    }

    #[inline]
    pub fn neighbour(&self, cell: usize, direction: Direction) -> Option<usize> {
        let cols = self.size.cols() as isize;
        let offset = [-cols, 1, cols, -1][direction as usize];
        (self.exits[cell] & 1 << direction as u8 != 0).then(|| cell.wrapping_add_signed(offset))
    }

    /// The neighbours that share a side with a cell, clockwise from the top.
    #[inline]
    pub fn beside(&self, cell: usize) -> impl Iterator<Item = usize> + '_ {
        Direction::ALL.into_iter().filter_map(move |direction| self.neighbour(cell, direction))
    }

    /// The neighbours at the far ends of a cell's bridges, in rising order.
    #[inline]
    pub fn bridged(&self, cell: usize) -> impl ExactSizeIterator<Item = usize> + DoubleEndedIterator + '_ {
        self.landings(cell).iter().map(|&landing| landing as usize)
    }

    #[inline]
    fn landings(&self, cell: usize) -> &[u32] {
        match self.exits[cell] & BRIDGED {
            0 => &[],
            _ => &self.landings[self.firsts[cell] as usize..self.firsts[cell + 1] as usize],
        }
    }

    #[inline]
    pub fn joins(&self, cell: usize, other: usize) -> bool {
        self.beside(cell).any(|next| next == other)
            || self.landings(cell).binary_search_by(|&landing| (landing as usize).cmp(&other)).is_ok()
    }

    /// Those [`beside`](Self::beside) a cell, and then those [`bridged`](Self::bridged) to it.
    #[inline]
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + '_ {
        Neighbours {
            cell,
            cols: self.size.cols() as isize,
            sides: self.exits[cell] & SIDES,
            bridged: self.bridged(cell),
        }
    }

    #[inline]
    pub fn degree(&self, cell: usize) -> usize {
        (self.exits[cell] & SIDES).count_ones() as usize + self.bridged(cell).len()
    }
}

struct Neighbours<Bridged> {
    cell: usize,
    cols: isize,
    /// A bit for each direction that is still to come.
    sides: u8,
    bridged: Bridged,
}

impl<Bridged: Iterator<Item = usize>> Iterator for Neighbours<Bridged> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if self.sides == 0 {
            return self.bridged.next();
        }
        let offset = [-self.cols, 1, self.cols, -1][self.sides.trailing_zeros() as usize % 4];
        self.sides &= self.sides - 1;
        Some(self.cell.wrapping_add_signed(offset))
    }

    /// Flood fills come this way. With a branch of its own for each side, they take a third less time.
    #[inline(always)]
    fn fold<Sum, Add: FnMut(Sum, usize) -> Sum>(self, mut sum: Sum, mut add: Add) -> Sum {
        for (side, offset) in [-self.cols, 1, self.cols, -1].into_iter().enumerate() {
            if self.sides & 1 << side != 0 {
                sum = add(sum, self.cell.wrapping_add_signed(offset));
            }
        }
        for landing in self.bridged {
            sum = add(sum, landing);
        }
        sum
    }
}

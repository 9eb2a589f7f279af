//! One pattern table: for each way a group of tiles can stand, how many moves of its own take it home.
//!
//! One bit an entry is enough. A move changes the count by exactly one, and the counts one above and one below
//! differ in their second bit. So a search that knows a count needs only that bit of the next one.

use std::ops::Range;

use super::{
    numbering::{Addressing, Numbering, ORDERS},
    shape::Cells,
};
use crate::tiles::solve::effort::Effort;

const WORD: usize = u64::BITS as usize;

/// Words for each layout, which hold a bit for each order.
const STRIDE: usize = ORDERS.div_ceil(WORD);

/// One group's table. Its bits are stored in the database, beside those of the other groups.
pub struct Table {
    pub homes: Cells,
    /// The layout in which the group and the empty cell are home. Its order is then 0.
    goal: usize,
    pub words: Range<usize>,
}

/// The bit of an entry, given the first word of its table.
#[inline(always)]
pub fn bit_of(first_word: usize, layout: usize, order: usize) -> usize {
    (first_word + layout * STRIDE) * WORD + order
}

/// The word that holds a bit, shifted so that it is the lowest.
#[inline(always)]
pub fn from_bit(bits: &[u64], bit: usize) -> u64 {
    bits[bit / WORD] >> (bit % WORD)
}

/// Whether an entry with this lowest bit is further from home than a neighbour of this count. If not, it is nearer.
#[inline(always)]
pub fn is_further(bit: u64, count: usize) -> bool {
    (bit as usize ^ count.wrapping_add(1) >> 1) & 1 == 0
}

impl Table {
    pub fn new(numbering: &Numbering, homes: Cells, empty: usize, first_word: usize) -> Self {
        let layouts = numbering.layouts[homes.count_ones() as usize].len();
        Self { homes, goal: numbering.layout(homes, empty), words: first_word..first_word + layouts * STRIDE }
    }

    fn layouts<'a>(&self, numbering: &'a Numbering) -> &'a [Addressing] {
        &numbering.layouts[self.homes.count_ones() as usize]
    }

    /// Breadth-first search from the goal, on all orders of a layout at once. `report` hears about how
    /// many of the database's words are filled. Gives up when the time is over.
    pub fn fill(
        &self,
        numbering: &Numbering,
        bits: &mut [u64],
        effort: &mut Effort,
        report: &dyn Fn(usize),
    ) -> Option<()> {
        let blank = || effort.work.buffer(0u64, self.words.len()).ok();
        let (mut seen, mut layer, mut next) = (blank()?, blank()?, blank()?);
        next[self.goal * STRIDE] = 1;
        let mut filled = 0;
        for count in 0usize.. {
            let before = filled;
            for (((next, layer), seen), bits) in
                next.iter_mut().zip(&mut layer).zip(&mut seen).zip(&mut bits[self.words.clone()])
            {
                *layer = std::mem::take(next) & !*seen;
                *seen |= *layer;
                *bits |= if count & 2 == 0 { 0 } else { *layer };
                filled += layer.count_ones() as usize;
            }
            if filled == before {
                break;
            }
            report(self.words.start + filled / WORD);
            self.spread(numbering, &layer, &mut next, effort)?;
        }
        Some(())
    }

    /// Marks in `next` whatever is one move from `layer`.
    fn spread(
        &self,
        numbering: &Numbering,
        layer: &[u64],
        next: &mut [u64],
        effort: &mut Effort,
    ) -> Option<()> {
        let mut present = Vec::new();
        for (&layout, words) in self.layouts(numbering).iter().zip(layer.chunks(STRIDE)) {
            present.clear();
            for (index, mut word) in words.iter().copied().enumerate() {
                while word != 0 {
                    present.push(index * WORD + word.trailing_zeros() as usize);
                    word &= word - 1;
                }
            }
            effort.spend(1 + present.len()).then_some(())?;
            if present.is_empty() {
                continue;
            }
            for shift in numbering.shifts(layout) {
                let target = &mut next[shift.layout * STRIDE..][..STRIDE];
                let Some(orders) = shift.orders else {
                    target.iter_mut().zip(words).for_each(|(target, word)| *target |= word);
                    continue;
                };
                for order in present.iter().map(|&order| orders[order] as usize) {
                    target[order / WORD] |= 1 << (order % WORD);
                }
            }
        }
        Some(())
    }

    /// An entry's whole count, found by walking downhill. The entry must be one that can reach the goal.
    pub fn count(
        &self,
        numbering: &Numbering,
        bits: &[u64],
        mut layout: usize,
        mut order: usize,
        is_odd: bool,
    ) -> usize {
        let is_further =
            |count, layout, order| is_further(from_bit(bits, bit_of(self.words.start, layout, order)), count);
        let last_bits = 2 * usize::from(is_further(1, layout, order)) + usize::from(is_odd);
        let walked = (0..u16::MAX.into()).find(|&walked| {
            let nearer = (numbering.shifts(self.layouts(numbering)[layout]))
                .map(|shift| (shift.layout, shift.orders.map_or(order, |orders| orders[order].into())))
                .find(|&(layout, order)| !is_further(last_bits.wrapping_sub(walked), layout, order));
            nearer.map(|entry| (layout, order) = entry).is_none()
        });
        walked.filter(|_| (layout, order) == (self.goal, 0)).expect("the way downhill ends at the goal")
    }
}

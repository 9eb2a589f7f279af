//! One pattern table: for each way a group of tiles can stand, how many moves of its own take it home.
//!
//! One bit an entry is enough. A move changes the count by exactly one, and the counts one above and one below
//! differ in their second bit. So a search that knows a count needs only that bit of the next one.

use std::rc::Rc;

use super::{numbering::Numbering, shape::Cells};
use crate::tiles::solve::meter::Meter;

const WORD: usize = u64::BITS as usize;

pub struct Table {
    pub numbering: Rc<Numbering>,
    pub homes: Cells,
    /// The layout in which the group and the empty cell are home. Its order is then 0.
    goal: usize,
    /// Words for each layout, which hold a bit for each order.
    stride: usize,
    pub bits: Vec<u64>,
}

impl Table {
    /// A table whose bits are yet to be filled.
    pub fn blank(numbering: Rc<Numbering>, homes: Cells, empty: usize) -> Self {
        let (goal, stride) = (numbering.layout(homes, empty), numbering.orders.div_ceil(WORD));
        Self { bits: vec![0; numbering.layouts.len() * stride], numbering, homes, goal, stride }
    }

    /// Breadth-first search from the goal, on all orders of a layout at once. `report` hears how many
    /// words' worth of entries are filled. Gives up when the time is over.
    pub fn fill(&mut self, meter: &mut Meter, report: &dyn Fn(usize)) -> Option<()> {
        let blank = || meter.work.buffer(0u64, self.bits.len()).ok();
        let (mut seen, mut layer, mut next) = (blank()?, blank()?, blank()?);
        next[self.goal * self.stride] = 1;
        let mut filled = 0;
        for count in 0usize.. {
            let before = filled;
            for (((next, layer), seen), bits) in
                next.iter_mut().zip(&mut layer).zip(&mut seen).zip(&mut self.bits)
            {
                *layer = std::mem::take(next) & !*seen;
                *seen |= *layer;
                *bits |= if count & 2 == 0 { 0 } else { *layer };
                filled += layer.count_ones() as usize;
            }
            if filled == before {
                break;
            }
            report(filled / WORD);
            self.spread(&layer, &mut next, meter)?;
        }
        Some(())
    }

    /// Marks in `next` whatever is one move from `layer`.
    fn spread(&self, layer: &[u64], next: &mut [u64], meter: &mut Meter) -> Option<()> {
        let mut present = Vec::new();
        for (layout, words) in layer.chunks(self.stride).enumerate() {
            present.clear();
            for (index, mut word) in words.iter().copied().enumerate() {
                while word != 0 {
                    present.push(index * WORD + word.trailing_zeros() as usize);
                    word &= word - 1;
                }
            }
            meter.spend(1 + present.len()).then_some(())?;
            if present.is_empty() {
                continue;
            }
            for shift in self.numbering.shifts(layout) {
                let target = &mut next[shift.layout * self.stride..][..self.stride];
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

    /// Whether an entry one move from an entry of this count is further from home. Otherwise it is nearer.
    #[inline(always)]
    pub fn is_further(&self, count: u16, layout: usize, order: usize) -> bool {
        self.bit(layout, order) == (count.wrapping_add(1) & 2 != 0)
    }

    #[inline(always)]
    fn bit(&self, layout: usize, order: usize) -> bool {
        self.bits[layout * self.stride + order / WORD] >> (order % WORD) & 1 == 1
    }

    /// An entry's whole count, found by walking downhill. The entry must be one that can reach the goal.
    pub fn count(&self, mut layout: usize, mut order: usize, is_odd: bool) -> u16 {
        let last_bits = 2 * u16::from(self.bit(layout, order)) + u16::from(is_odd);
        let walked = (0..u16::MAX).find(|&walked| {
            let nearer = (self.numbering.shifts(layout))
                .map(|shift| (shift.layout, shift.orders.map_or(order, |orders| orders[order].into())))
                .find(|&(layout, order)| !self.is_further(last_bits.wrapping_sub(walked), layout, order));
            nearer.map(|entry| (layout, order) = entry).is_none()
        });
        walked.filter(|_| (layout, order) == (self.goal, 0)).expect("the way downhill ends at the goal")
    }
}

//! Laying a ring's tiles, in their order, round its cells. For each tile that could come first, one sweep
//! keeps the numbers of gaps that can have been left so far, which say what tile comes next.

use super::{Filler, Slot, counts::Counts};
use crate::Result;

pub struct Fit {
    /// The tile that comes first, if no slot may be a gap.
    pub turn: usize,
    /// The cells that get no tile.
    pub gaps: Vec<usize>,
}

impl Filler<'_> {
    /// `tiles` and `slots` go round the same way.
    pub(super) fn fit_ring(&mut self, tiles: &[u32], mut slots: Vec<Slot>) -> Result<Option<Fit>> {
        // From a named tile on, each wrong turn ends at its first cell.
        let first = slots.iter().position(|slot| slot.want.is_some() && !slot.may_be_gap).unwrap_or(0);
        slots.rotate_left(first);
        let gaps = (slots.len() - tiles.len()) as u32;
        let (needed, allowed) = slots.iter().fold((0, 0), |(needed, allowed), slot| {
            (needed + u32::from(!slot.may_hold), allowed + u32::from(slot.may_be_gap))
        });
        for turn in (0..tiles.len()).filter(|_| (needed..=allowed).contains(&gaps)) {
            let holds = |index: usize, gaps: u32| {
                let Slot { want, may_hold, .. } = slots[index];
                may_hold
                    && want.is_none_or(|want| want == tiles[(turn + index - gaps as usize) % tiles.len()])
            };
            let mut before = vec![Counts::only(0)];
            for (index, slot) in slots.iter().enumerate() {
                let counts = &before[index];
                self.spend(if slot.want.is_some() { counts.len() } else { counts.runs() })?;
                let mut after = match slot {
                    Slot { want: None, may_hold: true, .. } => counts.clone(),
                    Slot { may_hold: true, .. } => counts.filter(|gaps| holds(index, gaps)),
                    _ => Counts::default(),
                };
                if slot.may_be_gap {
                    after.add(&counts.plus(&Counts::only(1), gaps));
                }
                if after.is_empty() {
                    break;
                }
                before.push(after);
            }
            if before.get(slots.len()).is_some_and(|counts| counts.contains(gaps)) {
                let (mut left, mut cells) = (gaps, Vec::new());
                for index in (0..slots.len()).rev() {
                    if !(before[index].contains(left) && holds(index, left)) {
                        cells.push(slots[index].cell);
                        left -= 1;
                    }
                }
                return Ok(Some(Fit {
                    turn: (turn + tiles.len() - first % tiles.len()) % tiles.len(),
                    gaps: cells,
                }));
            }
        }
        Ok(None)
    }
}

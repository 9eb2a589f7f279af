//! How near some tiles are to being 1 to n. That chooses between readings, and finds slips of the pen.

use crate::{Fact, fact, tiles::Board};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Unnumbered,
    /// Complete but for a slip or two.
    Nearly,
    Complete,
}

pub struct LabelCounts {
    /// How often each number from 0 to n occurs.
    counts: Vec<u8>,
}

impl LabelCounts {
    /// Takes each tile's number, if it has one.
    pub fn new(tiles: impl Iterator<Item = Option<u32>> + Clone) -> Self {
        let mut counts = vec![0u8; tiles.clone().count() + 1];
        for number in tiles.flatten() {
            if let Some(count) = counts.get_mut(number as usize) {
                *count = count.saturating_add(1);
            }
        }
        Self { counts }
    }

    pub fn of_board(board: &Board) -> Self {
        Self::new(board.cells().filter_map(|cell| Some(cell.label()?.number())))
    }

    pub fn tiles(&self) -> usize {
        self.counts.len() - 1
    }

    /// With a tile 0, the numbers should stop one sooner.
    fn missing(&self) -> impl Iterator<Item = usize> {
        let first = usize::from(self.counts[0] == 0);
        (first..first + self.tiles()).filter(|&number| self.counts[number] == 0)
    }

    pub fn fit(&self) -> Fit {
        let slips = ((self.tiles() + 2) / 7).min(3);
        match self.missing().take(slips + 1).count() {
            0 if self.tiles() > 0 => Fit::Complete,
            count if (1..=slips).contains(&count) => Fit::Nearly,
            _ => Fit::Unnumbered,
        }
    }

    /// What spoils a nearly complete set. Missing numbers alone are a slip only if `minds_gaps`.
    pub fn slip(&self, minds_gaps: bool) -> Option<Fact> {
        if self.fit() != Fit::Nearly {
            return None;
        }
        let repeated = Vec::from_iter((0..self.counts.len()).filter(|&number| self.counts[number] > 1));
        let missing = Vec::from_iter(self.missing().map(|number| number.to_string()));
        let count = missing.len();
        match repeated[..] {
            [] => minds_gaps.then(|| fact!(SlipMissing { missing, count })),
            [number] => Some(fact!(SlipOneRepeated {
                number: number.to_string(),
                times: self.counts[number],
                missing,
                count
            })),
            _ => Some(fact!(SlipSeveralRepeated {
                repeated: Vec::from_iter(repeated.iter().map(usize::to_string)),
                missing
            })),
        }
    }
}

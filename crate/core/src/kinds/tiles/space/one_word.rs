//! The moves of positions that fit in one word, made without a branch that the processor could not predict.

use crate::{
    grid::Move,
    search::{Fields, Slots, Successors},
};

pub struct OneWord {
    symbols: Fields,
    /// For each slot, the bits of its neighbours, and the move from each with its slot. A move from the slot
    /// itself pads the list, and never finds a tile.
    slides_into: Vec<(u64, [(Move, usize); 4])>,
    /// The most neighbours of a slot, and the most moves from a position.
    degree: usize,
    most_moves: usize,
    /// Whether most empty slots have no tile beside them.
    is_sparse: bool,
}

impl OneWord {
    /// `tiles` of the slots are filled. Nothing if a slot has more than four neighbours.
    pub fn new(symbols: &Fields, slots: &Slots, tiles: usize) -> Option<Self> {
        let (count, mut degree) = (slots.cells.len(), 0);
        let into = |to: usize| {
            let beside = Vec::from_iter(slots.neighbours(to));
            let padded = std::array::from_fn(|index| *beside.get(index).unwrap_or(&to));
            degree = degree.max(beside.len());
            (
                beside.iter().map(|&from| symbols.placed(from, symbols.within(u64::MAX, from))).sum(),
                padded.map(|from| (slots.slide(from, to), from)),
            )
        };
        let slides_into = (symbols.words() == 1).then(|| (0..count).map(into).collect())?;
        (degree <= 4).then(|| Self {
            symbols: symbols.clone(),
            slides_into,
            degree,
            most_moves: degree * tiles.min(count - tiles),
            is_sparse: degree * tiles < count - tiles,
        })
    }

    /// The bits of the slots that have no tile beside them.
    #[inline]
    fn far_from_tiles(&self, word: u64) -> u64 {
        let mut far = u64::MAX;
        self.symbols.for_each_filled(word, |tile| far &= !self.slides_into[tile].0);
        far
    }

    #[inline(never)]
    pub fn expand(&self, words: &[u64], next: &mut Successors) {
        let (symbols, degree) = (self.symbols.clone(), self.degree.min(4));
        next.fill(words.len() * self.most_moves + 1, |moves, afters| {
            let mut count = 0;
            for &word in words {
                let far = if self.is_sparse { self.far_from_tiles(word) } else { 0 };
                symbols.for_each_zero(&[word | far], |to| {
                    let (beside, slides) = &self.slides_into[to];
                    for &(slide, from) in if word & beside == 0 { &[] } else { &slides[..degree] } {
                        let symbol = symbols.within(word, from);
                        (moves[count], afters[count]) =
                            (slide, word ^ symbols.placed(from, symbol) ^ symbols.placed(to, symbol));
                        count += usize::from(symbol != 0);
                    }
                });
            }
            count
        });
    }
}

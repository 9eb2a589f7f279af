//! Draws a narrow part's tiling by walking the sweep backwards: each step back is taken in proportion to
//! the ways that lead to it.
//!
//! Only one profile table in `√cells` is kept, and those between are made again when their turn comes, so
//! it takes two sweeps. Nothing is subtracted, so 62 bits of each count are enough.

use super::choose;
use crate::{
    Result, Work,
    dominoes::tilings::{
        broken_profile::{self, Ways},
        region::Part,
    },
    fact,
    random::Random,
};

/// `digits × 2^exponent`. Counts of one table can differ by more than a float's range.
#[derive(Clone, Copy, Default)]
struct Rough {
    digits: u64,
    exponent: u32,
}

impl Rough {
    /// The digits that give about the same number with a larger exponent.
    fn digits_at(self, exponent: u32) -> u64 {
        self.digits.unbounded_shr(exponent - self.exponent)
    }
}

impl Ways for Rough {
    const ONE: Self = Self { digits: 1, exponent: 0 };

    fn is_zero(&self) -> bool {
        self.digits == 0
    }

    fn add(&mut self, other: &Self) {
        let exponent = self.exponent.max(other.exponent);
        let sum = self.digits_at(exponent) + other.digits_at(exponent);
        let carry = (sum >> 63) as u32;
        *self = Self { digits: sum >> carry, exponent: exponent + carry };
    }
}

pub fn log10(part: Part, work: &Work) -> Result<f64> {
    let count: Rough = broken_profile::count(part, work)?;
    Ok((count.digits as f64).log10() + f64::from(count.exponent) * std::f64::consts::LOG10_2)
}

pub fn sample(part: Part, random: &mut Random, work: &Work) -> Result<Vec<[u32; 2]>> {
    let (cells, stretch) = (part.cells.len(), part.cells.len().isqrt());
    let report = |done: usize| work.checkpoint(fact!(DrawingRandomTiling), done as f64 / (3 * cells) as f64);
    let mut kept: Vec<Vec<Rough>> = vec![broken_profile::starting_at(part, 0)];
    for end in (stretch..cells).step_by(stretch) {
        report(end)?;
        kept.push(advanced(part, end - stretch..end, &kept));
    }

    let (mut dominoes, mut profile) = (Vec::with_capacity(cells / 2), 0);
    while let Some(ways) = kept.pop() {
        let (start, mut tables) = (kept.len() * stretch, vec![ways]);
        report(3 * cells - 2 * start - 2 * stretch.min(cells - start))?;
        for end in start + 1..cells.min(start + stretch) {
            tables.push(advanced(part, end - 1..end, &tables));
        }
        for (offset, ways) in tables.iter().enumerate().rev() {
            let rank = start + offset;
            let (before, distance) =
                step_back(ways, broken_profile::later_neighbours(part, rank), profile, random);
            if distance > 0 {
                dominoes.push([part.cells[rank], part.cells[rank + distance]]);
            }
            profile = before;
        }
    }
    Ok(dominoes)
}

/// The last of some tables, carried past more cells.
fn advanced(part: Part, ranks: std::ops::Range<usize>, tables: &[Vec<Rough>]) -> Vec<Rough> {
    let mut ways = tables[tables.len() - 1].clone();
    broken_profile::advance(part, ranks, &mut ways);
    ways
}

/// The profile before a cell, given the one after it, and how far on its mate is: 0 if it was covered.
fn step_back(ways: &[Rough], neighbours: usize, after: usize, random: &mut Random) -> (usize, usize) {
    // Either way one bit is new: the cell's own if it was covered, and otherwise its mate's.
    let mut bits = 1 | neighbours & after << 1;
    let choices = [(); 5].map(|()| {
        let bit = bits & bits.wrapping_neg();
        bits ^= bit;
        let before = after << 1 ^ bit;
        (
            before,
            bit.trailing_zeros() as usize,
            ways.get(before).filter(|_| bit != 0).copied().unwrap_or_default(),
        )
    });
    let exponent = choices.iter().fold(0, |largest, (_, _, ways)| ways.exponent.max(largest));
    let (before, distance, _) =
        choices[choose(&choices.map(|(_, _, ways)| ways.digits_at(exponent) as f64), random)];
    (before, distance)
}

//! Spanning trees of the graph of positions, as a product of small determinants.
//!
//! The positions cover the base of a [`Symmetry`]. Its pieces' orders split into irreducible representations
//! `ρ`, and the Laplacian splits with them. Let `L(ρ)` be the base's Laplacian with `ρ` of each move's
//! permutation on its arc. Then
//!
//! ```text
//! trees = trees of the base / sheets × Π over nontrivial ρ of det L(ρ) ^ multiplicity of ρ
//! ```
//!
//! A ring's sheets join into one long cycle, so there `trees = trees of the base × sheets`. With no symmetry
//! the base is the whole graph. Tested against elimination and Lanczos's method on the whole graph.

use std::f64::consts::LOG2_10;

use dashu_int::UBig;

use super::{
    Amount,
    block::{Base, Block},
    shifts::Shifts,
};
use crate::{
    Fact, Progress, Result, Setup, Work,
    contract::{Rearrangements, Symmetry},
    fact,
    math::{modular::Field, product::multiply},
    search::PositionGraph,
};

pub struct Cover {
    pub base: Base,
    /// The first counts the base's spanning trees, and each other is one representation's determinant.
    pub blocks: Vec<Block>,
    /// The product of the blocks is multiplied by the first of these, and divided by the second.
    scale: [u64; 2],
}

impl Cover {
    /// `positions` are those of the symmetry's base.
    pub fn new(positions: PositionGraph, symmetry: Option<&Symmetry<Setup>>, work: &Work) -> Self {
        let (shifts, parts, scale) = match symmetry {
            None => (Shifts(Vec::new()), &[][..], [1, 1]),
            Some(Symmetry { group: Rearrangements::Rotations, sheets, .. }) => {
                (Shifts(Vec::new()), &[][..], [*sheets, 1])
            }
            Some(Symmetry { group: Rearrangements::Permutations { cells, parts }, sheets, base }) => {
                (Shifts::new(&positions, base.size(), cells), &parts[..], [1, *sheets])
            }
        };
        let PositionGraph { graph, .. } = { positions };
        let base = Base::new(graph, shifts);
        let twisted = parts
            .iter()
            .filter(|part| !part.0.is_trivial())
            .map(|(shape, times)| (Some(shape.clone()), *times));
        let memory = work.holding(base.bytes).memory;
        let blocks =
            [(None, 1)].into_iter().chain(twisted).map(|(shape, times)| base.block(shape, times, memory));
        Self { blocks: blocks.collect(), base, scale }
    }

    pub fn sum(&self, term: impl Fn(&Block) -> f64) -> f64 {
        self.blocks.iter().map(term).sum()
    }

    /// The most memory that is held at once, given what each block needs.
    pub fn bytes(&self, need: impl Fn(&Block) -> f64) -> f64 {
        self.base.bytes as f64 + self.blocks.iter().map(need).fold(0.0, f64::max)
    }

    /// The blocks of one of `count` shares of about equal cost: the dearest block that is left goes to the
    /// share that has least. Every machine deals them alike.
    pub fn share(&self, index: usize, count: usize, cost: impl Fn(&Block) -> f64) -> Vec<&Block> {
        let (mut left, mut loads, mut share) = (Vec::from_iter(&self.blocks), vec![0f64; count], Vec::new());
        while let Some(dearest) = (0..left.len()).max_by(|&a, &b| cost(left[a]).total_cmp(&cost(left[b]))) {
            let block = left.remove(dearest);
            let least = (0..count).min_by(|&a, &b| loads[a].total_cmp(&loads[b])).unwrap_or(0);
            loads[least] += cost(block);
            share.extend((least == index).then_some(block));
        }
        share
    }

    /// What some blocks contribute to the trees. `scale` is counted with the first block.
    pub fn residue(&self, blocks: &[&Block], field: Field, work: &Work) -> Result<u32> {
        let [above, below] = self.scale.map(|number| field.reduce(number));
        let factor = |block: &Block, work: &Work| {
            let power = field.pow(self.base.residue(block, field, work)?, block.exponent);
            Ok(if block.shape.is_some() {
                power
            } else {
                field.product(&[power, above, field.inverse(below)])
            })
        };
        let factors =
            self.each(fact!(CountingSpanningTrees), blocks, |block| block.residue.seconds, work, factor)?;
        Ok(field.product(&factors))
    }

    /// log₁₀ of each block's determinant.
    pub fn sizes(&self, blocks: &[&Block], work: &Work) -> Result<Vec<f64>> {
        self.each(
            fact!(CountingDigits),
            blocks,
            |block| block.log10.seconds,
            work,
            |block, work| self.base.log10(block, work),
        )
    }

    /// log₁₀ of what some blocks contribute, given their sizes.
    pub fn log10(&self, blocks: &[&Block], sizes: &[f64]) -> f64 {
        let scale = (self.scale[0] as f64 / self.scale[1] as f64).log10();
        let term = |(block, size): (&&Block, &f64)| {
            size * block.exponent as f64 + if block.shape.is_some() { 0.0 } else { scale }
        };
        blocks.iter().zip(sizes).map(term).sum()
    }

    /// The trees, given every block's size. Each determinant is a whole number, and needs far fewer primes
    /// than their product would.
    pub fn exact(&self, sizes: &[f64], work: &Work) -> Result<Amount> {
        // A logarithm's error is far below the 16 bits to spare.
        let (blocks, mut bits) =
            (Vec::from_iter(&self.blocks), sizes.iter().map(|size| size * LOG2_10 + 16.0));
        let power = |block: &Block, work: &Work| {
            let bits = bits.next().expect("each block has a size");
            Ok(self.base.exact(block, bits, work)?.pow(block.exponent as usize))
        };
        let powers = self.each(
            fact!(FindingEveryDigit),
            &blocks,
            |block| self.base.exact_seconds(block),
            work,
            power,
        )?;
        let product = powers
            .iter()
            .try_fold(UBig::from(self.scale[0]), |product, power| multiply(&product, power, work))?;
        let exact = product / self.scale[1];
        let (residue, log10) = (&exact % Field::CONTEST.prime(), self.log10(&blocks, sizes));
        Ok(Amount { residue, log10: Some(log10), exact: Some(exact) })
    }

    /// Runs a task for each block, and reports their progress as one stage, weighted by `cost`.
    fn each<T>(
        &self,
        stage: Fact,
        blocks: &[&Block],
        cost: impl Fn(&Block) -> f64,
        work: &Work,
        mut task: impl FnMut(&Block, &Work) -> Result<T>,
    ) -> Result<Vec<T>> {
        let (total, mut done): (f64, f64) = (blocks.iter().map(|block| cost(block)).sum(), 0.0);
        let run = |block: &&Block| {
            let (before, share) = (done, cost(block) / total);
            done += share;
            work.checkpoint(stage.clone(), before.min(1.0))?;
            let listener = |part: Progress| work.report(stage.clone(), (before + part.done * share).min(1.0));
            task(block, &Work { listener: &listener, ..work.holding(self.base.bytes) })
        };
        blocks.iter().map(run).collect()
    }
}

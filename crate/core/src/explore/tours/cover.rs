//! Spanning trees of the graph of positions, as a product of small determinants.
//!
//! The orders of a [`Symmetry`]'s room split into irreducible representations `ρ`, and the Laplacian splits
//! with them. Let `L(ρ)` be the base's Laplacian with `ρ` of each move's permutation on its arc. Then
//!
//! ```text
//! trees = trees of the base / orders × Π over nontrivial ρ of det L(ρ) ^ multiplicity of ρ
//! ```
//!
//! Where no room has several orders, the base is the whole graph and the product is empty. Tested against
//! elimination and Lanczos's method on the whole graph.

use std::f64::consts::LOG2_10;

use dashu_int::UBig;

use super::symmetry::Symmetry;
use crate::{
    Progress, Result, Work,
    math::{
        modular::{Field, primes_for, reconstruct},
        representations::{Representation, Shape},
        sparse::{Elimination, Laplacian, Reals},
    },
    search::PositionGraph,
};

pub struct Cover {
    pub laplacian: Laplacian,
    pub orders: u64,
    elimination: Elimination,
    shifts: Vec<[u8; 2]>,
    /// One determinant each, with its exponent. No shape stands for the trees of the base.
    factors: Vec<(Option<Shape>, u64)>,
}

fn dimension(shape: &Option<Shape>) -> f64 {
    shape.as_ref().map_or(1.0, Shape::dimension)
}

impl Cover {
    pub fn new(base: PositionGraph, symmetry: Option<&Symmetry>) -> Self {
        let shifts = symmetry.map_or(Vec::new(), |symmetry| symmetry.shifts(&base));
        let parts = symmetry.iter().flat_map(|symmetry| &symmetry.parts).filter(|part| !part.0.is_trivial());
        let factors =
            [(None, 1)].into_iter().chain(parts.map(|(shape, times)| (Some(shape.clone()), *times)));
        let laplacian = Laplacian::new(base.graph);
        let (elimination, orders) =
            (Elimination::new(&laplacian), symmetry.map_or(1, |symmetry| symmetry.orders));
        Self { laplacian, orders, elimination, shifts, factors: factors.collect() }
    }

    fn sum(&self, term: impl Fn(f64) -> f64) -> f64 {
        self.factors.iter().map(|factor| term(dimension(&factor.0))).sum()
    }

    pub fn residue_seconds(&self) -> f64 {
        self.sum(|order| self.elimination.residue_seconds(order))
    }

    pub fn log10_seconds(&self) -> f64 {
        self.sum(|order| self.elimination.log10_seconds(order))
    }

    pub fn exact_seconds(&self) -> f64 {
        let bits = self.laplacian.most_bits();
        self.sum(|order| self.exact_seconds_of(order, bits * order))
    }

    fn exact_seconds_of(&self, order: f64, bits: f64) -> f64 {
        primes_for(bits) as f64 * self.elimination.residue_seconds(order)
    }

    /// The most memory for a residue; the logarithm takes twice as much.
    pub fn residue_bytes(&self) -> f64 {
        self.elimination
            .residue_bytes(self.factors.iter().map(|factor| dimension(&factor.0)).fold(1.0, f64::max))
    }

    /// The prime must be above every degree and the number of the room's tiles.
    pub fn residue(&self, field: Field, work: &Work) -> Result<u32> {
        let mut trees = field.inverse(field.reduce(self.orders));
        let cost = |index: usize| self.elimination.residue_seconds(dimension(&self.factors[index].0));
        self.each_factor("Counting spanning trees", &cost, work, &mut |index, representation, work| {
            let determinant = self.determinant(representation, field, work)?;
            trees = field.mul(trees, field.pow(determinant, self.factors[index].1));
            Ok(())
        })?;
        Ok(trees)
    }

    /// log₁₀ of each determinant.
    pub fn sizes(&self, work: &Work) -> Result<Vec<f64>> {
        let mut sizes = Vec::new();
        let cost = |index: usize| self.elimination.log10_seconds(dimension(&self.factors[index].0));
        self.each_factor("Counting digits", &cost, work, &mut |_, representation, work| {
            sizes.push(match representation {
                None => self.elimination.log10(&self.laplacian, 1, None, work)?,
                Some(representation) => {
                    let matrices = representation.over(Reals);
                    let twist = |arc: usize, vector: &mut [f64]| matrices.shift(self.shifts[arc], vector);
                    self.elimination.log10(&self.laplacian, representation.dimension(), Some(&twist), work)?
                }
            });
            Ok(())
        })?;
        Ok(sizes)
    }

    pub fn log10(&self, sizes: &[f64]) -> f64 {
        let product: f64 = sizes.iter().zip(&self.factors).map(|(size, factor)| size * factor.1 as f64).sum();
        (product - (self.orders as f64).log10()).max(0.0)
    }

    /// Each determinant is a whole number, and needs far fewer primes than their product would.
    pub fn exact(&self, sizes: &[f64], work: &Work) -> Result<UBig> {
        let mut product = UBig::ONE;
        let cost =
            |index: usize| self.exact_seconds_of(dimension(&self.factors[index].0), bits(sizes[index]));
        self.each_factor("Finding every digit", &cost, work, &mut |index, representation, work| {
            let residue = |field, work: &Work| self.determinant(representation, field, work);
            product *= reconstruct(bits(sizes[index]), work, residue)?.pow(self.factors[index].1 as usize);
            Ok(())
        })?;
        Ok(product / self.orders)
    }

    fn determinant(&self, representation: Option<&Representation>, field: Field, work: &Work) -> Result<u32> {
        let Some(representation) = representation else {
            return self.elimination.residue(&self.laplacian, field, 1, None, work);
        };
        let matrices = representation.over(field);
        let twist = |arc: usize, vector: &mut [u32]| matrices.shift(self.shifts[arc], vector);
        self.elimination.residue(&self.laplacian, field, representation.dimension(), Some(&twist), work)
    }

    /// Runs a task for each factor, and reports their progress as one stage, weighted by `cost`.
    fn each_factor(
        &self,
        stage: &'static str,
        cost: &dyn Fn(usize) -> f64,
        work: &Work,
        task: &mut FactorTask,
    ) -> Result<()> {
        let (total, mut done): (f64, f64) = ((0..self.factors.len()).map(cost).sum(), 0.0);
        for (index, (shape, _)) in self.factors.iter().enumerate() {
            let share = cost(index) / total;
            let listener = |part: Progress| work.report(stage, (done + part.done * share).min(1.0));
            task(
                index,
                shape.as_ref().map(Representation::new).as_ref(),
                &Work { listener: &listener, ..*work },
            )?;
            done += share;
        }
        Ok(())
    }
}

type FactorTask<'a> = dyn FnMut(usize, Option<&Representation>, &Work) -> Result<()> + 'a;

/// Enough bits for a number whose logarithm was had in floating point, with room for far more than its error.
pub fn bits(log10: f64) -> f64 {
    log10 * LOG2_10 + 16.0
}

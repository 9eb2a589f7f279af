//! The Laplacian of a connected graph, made small before any arithmetic is done.
//!
//! By Kirchhoff's theorem the spanning trees number `det(L + E)`, where `E` adds 1 to one diagonal entry.
//! Dead ends change nothing and are dropped. Of the rest, some vertices with no edge between them are
//! eliminated at no cost. Where there is no odd cycle they are the larger of the two sides, and `K` is diagonal:
//!
//! ```text
//!     | K   −A |
//! det |        | = det D′ × det(K − A D′⁻¹ Aᵀ)        K: the part that is kept; D′: the others' degrees
//!     | −Aᵀ D′ |
//! ```
//!
//! The remaining rows are put in the reverse of breadth-first order from a far vertex (after Cuthill and
//! McKee), which keeps their entries near the diagonal. All of it takes linear time.

use std::ops::Range;

use super::Graph;
use crate::math::{Flood, modular::Field};

/// A field in which its determinant is taken must have a prime above every degree.
pub struct Laplacian {
    pub(super) graph: Graph,
    /// Degrees without the dead ends, whose own is 0.
    pub(super) degrees: Vec<u32>,
    /// The vertex of each remaining row.
    pub(super) kept: Vec<u32>,
    pub(super) eliminated: Vec<u32>,
    pub(super) is_eliminated: Vec<bool>,
}

impl Laplacian {
    pub fn new(graph: Graph) -> Self {
        let is_live: Vec<bool> = graph.dead_ends().iter().map(Option::is_none).collect();
        let live_degree =
            |vertex| graph.neighbours(vertex).iter().filter(|&&other| is_live[other as usize]).count();
        let degrees =
            (0..is_live.len()).map(|vertex| if is_live[vertex] { live_degree(vertex) as u32 } else { 0 });

        let (mut flood, mut end) = (Flood::new(is_live.len()), 0);
        for _ in 0..3 {
            let order = flood.fill([end], |vertex| graph.around(vertex).filter(|&other| is_live[other]));
            end = order[order.len() - 1] as usize;
        }
        let side_of = |vertex: usize| flood.steps(vertex) % 2;
        let odd = flood.reached().filter(|&vertex| side_of(vertex) == 1).count();
        let larger = u32::from(!(1..flood.reached().count() - odd).contains(&odd));
        let (mut kept, mut eliminated, mut is_eliminated) =
            (Vec::new(), Vec::new(), vec![false; is_live.len()]);
        for vertex in flood.reached().rev() {
            is_eliminated[vertex] =
                side_of(vertex) == larger && !graph.around(vertex).any(|other| is_eliminated[other]);
            if is_eliminated[vertex] { &mut eliminated } else { &mut kept }.push(vertex as u32);
        }
        Self { degrees: degrees.collect(), graph, kept, eliminated, is_eliminated }
    }

    /// The arcs from a vertex, each with its head, leaving out those into dead ends.
    #[inline]
    pub(super) fn live_arcs(&self, vertex: usize) -> impl Iterator<Item = (usize, usize)> {
        self.graph
            .arcs(vertex)
            .map(|arc| (arc, self.graph.head(arc)))
            .filter(|&(_, head)| self.degrees[head] > 0)
    }

    /// The vertices that are not dead ends, and the arcs between them.
    pub fn live_size(&self) -> (usize, usize) {
        (self.kept.len() + self.eliminated.len(), self.degrees.iter().map(|&degree| degree as usize).sum())
    }

    /// The arcs from the vertex of the first row.
    pub fn first_arcs(&self) -> Range<usize> {
        self.graph.arcs(self.kept[0] as usize)
    }

    /// An upper bound on log₂ of the spanning trees: each vertex chooses its way towards the root, or
    /// each independent cycle chooses an edge to lose.
    pub fn most_bits(&self) -> f64 {
        let live = self.degrees.iter().filter(|&&degree| degree > 0).map(|&degree| f64::from(degree));
        let edges = self.graph.arc_count() / 2;
        let cycles = edges + 1 - self.graph.vertex_count();
        live.map(f64::log2).sum::<f64>().min(cycles as f64 * (edges as f64 + 1.0).log2())
    }

    /// `det D′`
    pub(super) fn eliminated_residue(&self, field: Field) -> u32 {
        self.eliminated.iter().fold(1, |product, &vertex| field.mul(product, self.degrees[vertex as usize]))
    }

    pub(super) fn eliminated_log10(&self) -> f64 {
        self.eliminated.iter().map(|&vertex| f64::from(self.degrees[vertex as usize]).log10()).sum()
    }
}

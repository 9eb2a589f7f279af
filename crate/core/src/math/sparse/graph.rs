//! A graph as lists of neighbours, end to end in one array.

use std::ops::Range;

use crate::math::Flood;

/// An undirected edge is two arcs, one in each direction. Arcs are numbered in the order of their tails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    first_arcs: Vec<u32>,
    heads: Vec<u32>,
}

impl Default for Graph {
    fn default() -> Self {
        Self { first_arcs: vec![0], heads: Vec::new() }
    }
}

impl Graph {
    /// The inverse of [`Self::as_arrays`].
    pub fn from_arrays(first_arcs: Vec<u32>, heads: Vec<u32>) -> Self {
        Self { first_arcs, heads }
    }

    /// Adds the next vertex.
    pub fn push(&mut self, neighbours: &[u32]) {
        self.heads.extend_from_slice(neighbours);
        self.first_arcs.push(self.heads.len() as u32);
    }

    pub fn vertex_count(&self) -> usize {
        self.first_arcs.len() - 1
    }

    pub fn arc_count(&self) -> usize {
        self.heads.len()
    }

    /// Each vertex's first arc, with the number of arcs last; and each arc's head.
    pub fn as_arrays(&self) -> (&[u32], &[u32]) {
        (&self.first_arcs, &self.heads)
    }

    /// The arcs that leave a vertex.
    #[inline]
    pub fn arcs(&self, vertex: usize) -> Range<usize> {
        self.first_arcs[vertex] as usize..self.first_arcs[vertex + 1] as usize
    }

    #[inline]
    pub fn head(&self, arc: usize) -> usize {
        self.heads[arc] as usize
    }

    #[inline]
    pub fn neighbours(&self, vertex: usize) -> &[u32] {
        &self.heads[self.arcs(vertex)]
    }

    #[inline]
    pub fn degree(&self, vertex: usize) -> usize {
        self.arcs(vertex).len()
    }

    /// Plucks leaves other than vertex 0 until there are none, and gives the arc by which each plucked
    /// vertex hung. These arcs are in every spanning tree.
    pub fn dead_ends(&self) -> Vec<Option<u32>> {
        let mut stalks = vec![None; self.vertex_count()];
        let mut degrees: Vec<u32> =
            (0..self.vertex_count()).map(|vertex| self.degree(vertex) as u32).collect();
        for mut leaf in 0..self.vertex_count() {
            while leaf != 0 && degrees[leaf] == 1 {
                let stalk =
                    self.arcs(leaf).find(|&arc| degrees[self.head(arc)] > 0).expect("a leaf has a neighbour");
                (stalks[leaf], degrees[leaf]) = (Some(stalk as u32), 0);
                leaf = self.head(stalk);
                degrees[leaf] -= 1;
            }
        }
        stalks
    }

    /// The neighbours, as a [`Flood`](crate::math::Flood) takes them.
    #[inline]
    pub fn around(&self, vertex: usize) -> impl Iterator<Item = usize> {
        self.neighbours(vertex).iter().map(|&other| other as usize)
    }

    /// The arcs of a shortest path, if there is one.
    pub fn route(&self, from: usize, to: usize) -> Option<Vec<usize>> {
        let mut flood = Flood::new(self.vertex_count());
        flood.until([to], |vertex| self.around(vertex), |vertex| vertex == from)?;
        Some(self.downhill(from, |vertex| flood.steps(vertex)))
    }

    /// The arcs of a path that goes to a lower neighbour for as long as there is one.
    pub fn downhill(&self, from: usize, height: impl Fn(usize) -> u32) -> Vec<usize> {
        let onward = |vertex| self.arcs(vertex).find(|&arc| height(self.head(arc)) < height(vertex));
        std::iter::successors(onward(from), |&arc| onward(self.head(arc))).collect()
    }
}

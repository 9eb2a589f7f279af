//! A graph as lists of neighbours, end to end in one array.

use std::ops::Range;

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

    /// The wanted vertices that `root` reaches through wanted ones, nearest first, with their distances.
    pub fn by_distance(&self, root: usize, is_wanted: &[bool]) -> Vec<(u32, u32)> {
        let mut is_waiting = is_wanted.to_vec();
        let (mut found, mut visited) = (vec![(root as u32, 0)], 0);
        is_waiting[root] = false;
        while let Some(&(vertex, distance)) = found.get(visited) {
            for &other in self.neighbours(vertex as usize) {
                if std::mem::take(&mut is_waiting[other as usize]) {
                    found.push((other, distance + 1));
                }
            }
            visited += 1;
        }
        found
    }
}

//! The one flood fill: breadth-first search over nodes that are numbered in advance, such as cells.
//!
//! A flood can be used again and again, and each use costs only the nodes that it reaches.

use std::ops::{ControlFlow, Range};

pub struct Flood {
    steps: Vec<u32>,
    /// The nodes reached, nearest first.
    order: Vec<u32>,
}

impl Flood {
    pub const UNREACHED: u32 = u32::MAX;

    pub fn new(nodes: usize) -> Self {
        Self { steps: vec![Self::UNREACHED; nodes], order: Vec::new() }
    }

    /// Spreads afresh from some different nodes, and stops at the nearest wanted one.
    #[inline]
    pub fn until<Around: Iterator<Item = usize>>(
        &mut self,
        sources: impl IntoIterator<Item = usize>,
        mut neighbours: impl FnMut(usize) -> Around,
        mut is_wanted: impl FnMut(usize) -> bool,
    ) -> Option<usize> {
        self.restart(sources);
        let mut next = 0;
        loop {
            let node = *self.order.get(next)? as usize;
            if is_wanted(node) {
                return Some(node);
            }
            self.reach(node, neighbours(node));
            next += 1;
        }
    }

    /// Forgets all but some different nodes, which are the first layer.
    #[inline]
    pub fn restart(&mut self, sources: impl IntoIterator<Item = usize>) {
        let Self { steps, order } = self;
        order.drain(..).for_each(|node| steps[node as usize] = Self::UNREACHED);
        order.extend(sources.into_iter().inspect(|&node| steps[node] = 0).map(|node| node as u32));
    }

    /// Spreads from the last layer, and gives the next, unless it stops at a wanted node. A layer is a range of the
    /// nodes reached.
    pub fn widen<Around: Iterator<Item = usize>>(
        &mut self,
        layer: Range<usize>,
        neighbours: impl Fn(usize) -> Around,
        is_wanted: impl Fn(usize) -> bool,
    ) -> ControlFlow<usize, Range<usize>> {
        for index in layer.clone() {
            let (node, known) = (self.order[index] as usize, self.order.len());
            self.reach(node, neighbours(node));
            if let Some(wanted) = self.nodes(known..self.order.len()).find(|&node| is_wanted(node)) {
                return ControlFlow::Break(wanted);
            }
        }
        ControlFlow::Continue(layer.end..self.order.len())
    }

    pub fn nodes(&self, layer: Range<usize>) -> impl Iterator<Item = usize> {
        self.order[layer].iter().map(|&node| node as usize)
    }

    #[inline(always)]
    fn reach(&mut self, node: usize, neighbours: impl Iterator<Item = usize>) {
        let Self { steps, order } = self;
        let onward = steps[node] + 1;
        neighbours.for_each(|other| {
            if steps[other] == Self::UNREACHED {
                steps[other] = onward;
                order.push(other as u32);
            }
        });
    }

    /// Spreads afresh as far as it can, and gives the nodes reached, nearest first.
    pub fn fill<Around: Iterator<Item = usize>>(
        &mut self,
        sources: impl IntoIterator<Item = usize>,
        neighbours: impl FnMut(usize) -> Around,
    ) -> &[u32] {
        self.until(sources, neighbours, |_| false);
        &self.order
    }

    /// The nodes reached, nearest first.
    pub fn reached(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.order.iter().map(|&node| node as usize)
    }

    /// A node's distance from the nearest source, or [`Self::UNREACHED`].
    #[inline]
    pub fn steps(&self, node: usize) -> u32 {
        self.steps[node]
    }

    /// A shortest way from a node that was reached to a source, both included.
    pub fn way_back<Around: Iterator<Item = usize>>(
        &self,
        node: usize,
        neighbours: impl Fn(usize) -> Around,
    ) -> Vec<usize> {
        let nearer = |&node: &usize| neighbours(node).find(|&other| self.steps[other] < self.steps[node]);
        std::iter::successors(Some(node), nearer).collect()
    }

    pub fn into_steps(self) -> Vec<u32> {
        self.steps
    }
}

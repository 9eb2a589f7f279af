//! The one loop of all five searches: take the first node off the frontier, stop if it is the goal, and otherwise
//! add its children. They differ in the frontier's order, and in what they remember.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Algorithm, Ending, heuristic::Encoded};
use crate::{Result, Work, fact, grid::Move, search::PositionSet};

/// A position with a way to it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The root is its own parent.
    pub parent: u32,
    pub slide: Move,
    pub g: u32,
    pub h: u32,
    /// Its number in `Search::reached`, unless the search keeps no positions.
    position: u32,
    pub is_expanded: bool,
}

/// A node's place on the frontier: the least goes first. The last part is its number, so ties go to the oldest.
type Key = Reverse<(u32, u32, u32)>;

/// IDA* forgets the branches that it has finished once it holds more nodes than a drawn tree.
pub const TREE_NODES: usize = 120;

pub(super) struct Search<'a> {
    encoded: &'a Encoded,
    algorithm: Algorithm,
    pub nodes: Vec<Node>,
    frontier: BinaryHeap<Key>,
    reached: PositionSet,
    /// For each position, the node with the shortest way to it.
    best: Vec<u32>,
    pub expanded: u64,
    pub generated: u64,
    /// Expansions at each depth.
    pub depths: Vec<u64>,
    /// IDA*: the greatest f of this round, and the least f that it has cut off.
    pub bound: u32,
    next_bound: Option<u32>,
    /// Whether `nodes` is still the whole tree of this round.
    pub is_whole: bool,
    /// IDA*: the node last visited and its position, from which the next is a few slides away.
    cursor: (u32, Vec<u8>),
}

impl<'a> Search<'a> {
    pub fn new(encoded: &'a Encoded, algorithm: Algorithm, work: &Work) -> Result<Self> {
        let h = encoded.estimate(&encoded.start);
        let root = Node { parent: 0, slide: Move::new(0, 0), g: 0, h, position: 0, is_expanded: false };
        let mut reached = PositionSet::new(encoded.start.len().div_ceil(8));
        reached.insert(&pack(&encoded.start), &half(work))?;
        Ok(Self {
            encoded,
            algorithm,
            nodes: vec![root],
            frontier: [Reverse((0, 0, 0))].into(),
            reached,
            best: vec![0],
            expanded: 0,
            generated: 0,
            depths: Vec::new(),
            bound: h,
            next_bound: None,
            is_whole: true,
            cursor: (0, encoded.start.clone()),
        })
    }

    /// Goes on until `ends` says so of the next node and whether that is a goal. The node stays on the frontier.
    pub fn run(&mut self, work: &Work, ends: impl Fn(&Self, Node, bool) -> Option<Ending>) -> Ending {
        loop {
            let Some(number) = self.first() else { return Ending::Exhausted };
            let position = self.visit(number);
            if let Some(ending) = ends(self, self.nodes[number as usize], self.encoded.is_goal(&position)) {
                return ending;
            }
            if self.expanded % 256 == 255 && work.is_late() {
                return Ending::Time;
            }
            if self.expand(number, position, work).is_err() {
                return Ending::Memory;
            }
        }
    }

    /// The node to expand next. IDA* begins its next round if it must.
    pub fn first(&mut self) -> Option<u32> {
        while self.frontier.peek().is_some_and(|key| self.is_outdone(key.0.2)) {
            self.frontier.pop();
        }
        if self.frontier.is_empty() {
            self.bound = self.next_bound.take()?;
            self.nodes.truncate(1);
            (self.nodes[0].is_expanded, self.is_whole) = (false, true);
            self.cursor = (0, self.encoded.start.clone());
            self.frontier.push(Reverse((0, 0, 0)));
        }
        self.frontier.peek().map(|key| key.0.2)
    }

    /// Whether A* has since found a shorter way to a node's position.
    pub fn is_outdone(&self, number: u32) -> bool {
        self.algorithm == Algorithm::AStar
            && self.best[self.nodes[number as usize].position as usize] != number
    }

    /// The frontier, in no order.
    pub fn waiting(&self) -> impl Iterator<Item = (u32, u32, u32)> {
        self.frontier.iter().map(|key| key.0).filter(|key| !self.is_outdone(key.2))
    }

    /// The moves from the start to a node.
    pub fn way_to(&self, mut number: u32) -> Vec<Move> {
        let mut moves = Vec::new();
        while number != 0 {
            moves.push(self.nodes[number as usize].slide);
            number = self.nodes[number as usize].parent;
        }
        moves.reverse();
        moves
    }

    /// A*: the expanded nodes that meet the goal.
    pub fn expanded_goals(&self) -> Vec<Node> {
        let candidates = self.nodes.iter().copied().filter(|node| node.is_expanded && node.h == 0);
        candidates.filter(|&node| self.encoded.is_goal(&self.position(node))).collect()
    }

    /// A*: the fewest nodes with f = `length` that lie before the goal on any shortest solution. All nodes up to that
    /// f must have been expanded. Since f never falls along a path, such nodes are a solution's last ones, so this
    /// goes back from the goals, a move at a time, until it meets the start or a lower f.
    pub fn fewest_ties(&self, goals: Vec<Node>, length: u32) -> u64 {
        let (mut layer, mut is_listed) = (goals, vec![false; self.reached.len()]);
        for ties in 0..length {
            let mut earlier = Vec::new();
            for node in layer.iter().flat_map(|&node| self.predecessors(node)) {
                if node.g + node.h < length {
                    return ties.into();
                }
                if !std::mem::replace(&mut is_listed[node.position as usize], true) {
                    earlier.push(node);
                }
            }
            layer = earlier;
        }
        length.into()
    }

    /// The neighbours of a node that are one move nearer the start.
    fn predecessors(&self, node: Node) -> impl Iterator<Item = Node> {
        let position = self.position(node);
        self.encoded.moves(&position).into_iter().filter_map(move |slide| {
            let mut neighbour = position.clone();
            exchange(&mut neighbour, slide);
            let found = self.nodes[self.best[self.reached.find(&pack(&neighbour))?] as usize];
            (found.g < node.g).then_some(found)
        })
    }

    /// Not for IDA*, which keeps no positions.
    fn position(&self, node: Node) -> Vec<u8> {
        let bytes = self.reached.get(node.position as usize).iter().flat_map(|word| word.to_le_bytes());
        bytes.take(self.encoded.start.len()).collect()
    }

    fn visit(&mut self, number: u32) -> Vec<u8> {
        let node = self.nodes[number as usize];
        if self.algorithm != Algorithm::IdaStar {
            return self.position(node);
        }
        let (at, position) = &mut self.cursor;
        while *at != number {
            let (crossed, next) =
                if *at == node.parent { (number, number) } else { (*at, self.nodes[*at as usize].parent) };
            exchange(position, self.nodes[crossed as usize].slide);
            *at = next;
        }
        position.clone()
    }

    fn expand(&mut self, number: u32, mut position: Vec<u8>, work: &Work) -> Result<()> {
        let (parent, moves) = (self.nodes[number as usize], self.encoded.moves(&position));
        let is_deepening = self.algorithm == Algorithm::IdaStar;
        // A list that doubles holds three times its length meanwhile.
        let each = 3 * (size_of::<Node>() + size_of::<Key>() + size_of::<u32>() + size_of::<u64>());
        half(work).afford(((self.nodes.len() + moves.len()) * each) as f64, || fact!(Searching))?;
        self.frontier.pop();
        self.nodes[number as usize].is_expanded = true;
        if is_deepening && (!self.is_whole || self.nodes.len() > TREE_NODES) {
            let last = self.frontier.iter().map(|key| key.0.2).fold(number, u32::max);
            self.nodes.truncate(last as usize + 1);
            self.is_whole = false;
        }
        self.expanded += 1;
        self.depths.resize(self.depths.len().max(parent.g as usize + 1), 0);
        self.depths[parent.g as usize] += 1;
        for slide in moves.into_iter().filter(|&slide| !is_deepening || slide != parent.slide.reversed()) {
            self.generated += 1;
            exchange(&mut position, slide);
            let child = Node { parent: number, slide, g: parent.g + 1, is_expanded: false, ..parent };
            self.add(child, &position, work)?;
            exchange(&mut position, slide);
        }
        Ok(())
    }

    fn add(&mut self, mut node: Node, position: &[u8], work: &Work) -> Result<()> {
        let number = self.nodes.len() as u32;
        if self.algorithm != Algorithm::IdaStar {
            let (index, is_new) = self.reached.insert(&pack(position), &half(work))?;
            if is_new {
                self.best.push(number);
            } else if self.algorithm == Algorithm::AStar && node.g < self.nodes[self.best[index] as usize].g {
                self.best[index] = number;
            } else {
                return Ok(());
            }
            node.position = index as u32;
        }
        node.h = self.encoded.estimate(position);
        self.nodes.push(node);
        let Node { g, h, .. } = node;
        let (first, second) = match self.algorithm {
            Algorithm::IdaStar if g + h > self.bound => {
                self.next_bound = Some(self.next_bound.unwrap_or(u32::MAX).min(g + h));
                return Ok(());
            }
            Algorithm::Bfs => (g, 0),
            Algorithm::Dfs | Algorithm::IdaStar => (u32::MAX - g, 0),
            Algorithm::Greedy => (h, 0),
            Algorithm::AStar => (g + h, h),
        };
        self.frontier.push(Reverse((first, second, number)));
        Ok(())
    }
}

/// The positions and the nodes each have half of the memory.
fn half<'a>(work: &Work<'a>) -> Work<'a> {
    work.holding(work.memory / 2)
}

pub(super) fn exchange(position: &mut [u8], slide: Move) {
    position.swap(slide.from as usize, slide.to as usize);
}

fn pack(position: &[u8]) -> Vec<u64> {
    position.chunks(8).map(|bytes| bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte))).collect()
}

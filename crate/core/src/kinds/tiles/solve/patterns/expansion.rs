//! The children of a batch of positions whose bounds are within an allowance.
//!
//! Each step is a short loop over the whole batch, without a branch that the processor could not predict, so that
//! the waits for memory overlap. A function of its own keeps each loop's variables in registers.

use std::rc::Rc;

use super::{
    Database,
    estimate::{Entry, Estimate, Mirroring, Position, Probe, Sight, Views, home_of, look_up},
    numbering::Numbering,
    shape::{MOST_CELLS, members},
};

/// The most positions that are expanded at once, and the most children that they have.
pub const BATCH: usize = 256;
pub const MOST_CHILDREN: usize = 4 * BATCH;

#[derive(Clone, Copy, Default)]
pub struct Node {
    pub position: Position,
    pub estimate: Estimate,
    pub empty: u8,
    /// Where the empty cell was a move before.
    previous: u8,
    /// Its place among the nodes of the level above.
    pub parent: u16,
}

/// A move that has passed every test so far. Only one that passes all becomes a node.
#[derive(Clone, Copy, Default)]
struct Child {
    parent: u16,
    /// For the view that is to be asked next.
    sight: Sight,
    /// How many views leave its parent no move to spare. Those are asked first.
    tight_views: u32,
    /// From the view that was asked last, and from the one before.
    entries: [Entry; 2],
}

pub struct Expansion {
    database: Rc<Database>,
    /// By the empty cell and where it was before: the moves from there, and how many they are.
    exits: [[([Sight; 4], u8); MOST_CELLS]; MOST_CELLS],
    views: Views,
    has_mirror: bool,
    children: Vec<Child>,
    probes: Vec<Probe>,
}

impl Expansion {
    pub fn new(database: Rc<Database>, mirror: Option<Mirroring>) -> Self {
        let mut exits = [[([Sight::default(); 4], 0); MOST_CELLS]; MOST_CELLS];
        for (to, neighbours) in database.shape.neighbours().into_iter().enumerate() {
            for (previous, (sights, count)) in exits[to].iter_mut().enumerate() {
                for from in members(neighbours).filter(|&from| from != previous) {
                    sights[usize::from(*count)] = Sight::new(from, to);
                    *count += 1;
                }
            }
        }
        let (children, probes) =
            (vec![Child::default(); MOST_CHILDREN], vec![Probe::default(); MOST_CHILDREN]);
        Self {
            views: Views::new(&database, mirror),
            database,
            exits,
            has_mirror: mirror.is_some(),
            children,
            probes,
        }
    }

    /// The position must be solvable.
    pub fn root(&self, position: Position) -> Node {
        let empty = (0..MOST_CELLS).find(|&cell| home_of(position, cell) == self.database.shape.empty);
        let empty = empty.expect("a position has its empty cell");
        let estimate = self.views.estimate(&self.database, position, empty);
        Node { position, estimate, empty: empty as u8, previous: empty as u8, parent: 0 }
    }

    /// Writes the children of the parents at the places in `batch` at the front of `nodes`, and counts them.
    /// Each parent's bound is at most `allowance + 1`, and has that number's parity.
    pub fn expand(
        &mut self,
        parents: &[Node],
        batch: &[u16],
        allowance: u16,
        nodes: &mut Vec<Node>,
    ) -> usize {
        let mut count = self.list_moves(parents, batch, allowance);
        for turn in 0..=u32::from(self.has_mirror) {
            let (children, probes) = (&mut self.children[..count], &mut self.probes[..count]);
            aim(&self.views, &self.database.numbering, parents, children, probes);
            look_up(&self.database.numbering, &self.database.bits, probes);
            count = sift(children, probes, turn);
        }
        nodes.resize(nodes.len().max(count), Node::default());
        self.make_nodes(parents, &mut nodes[..count]);
        count
    }

    #[inline(never)]
    fn list_moves(&mut self, parents: &[Node], batch: &[u16], allowance: u16) -> usize {
        let (children, mut count) = (&mut self.children[..], 0);
        for &parent in batch {
            let Node { empty, previous, estimate, .. } = &parents[usize::from(parent)];
            let (sights, exits) =
                self.exits[usize::from(*empty) % MOST_CELLS][usize::from(*previous) % MOST_CELLS];
            let [plain, mirrored] = estimate.bounds;
            let tight_views = u32::from(plain > allowance) + u32::from(mirrored > allowance);
            for (child, sight) in children[count..count + 4].iter_mut().zip(sights) {
                (child.parent, child.sight, child.tight_views) =
                    (parent, sight.mirrored_if(mirrored > plain), tight_views);
            }
            count += usize::from(exits);
        }
        count
    }

    #[inline(never)]
    fn make_nodes(&self, parents: &[Node], nodes: &mut [Node]) {
        let empty = self.database.shape.empty;
        for (node, child) in nodes.iter_mut().zip(&self.children) {
            *node = parents[usize::from(child.parent)];
            let [view, from, to] = child.sight.parts();
            let home = home_of(node.position, from);
            let change = (home ^ empty) as Position;
            node.position ^= change << (4 * from) ^ change << (4 * to);
            (node.empty, node.previous, node.parent) = (from as u8, to as u8, child.parent);
            self.views.update(&mut node.estimate, 1 - view, home, child.entries[0]);
            self.views.update(&mut node.estimate, view, home, child.entries[usize::from(self.has_mirror)]);
        }
    }
}

#[inline(never)]
fn aim(views: &Views, numbering: &Numbering, parents: &[Node], children: &[Child], probes: &mut [Probe]) {
    for (child, probe) in children.iter().zip(probes) {
        let Node { position, estimate, .. } = &parents[usize::from(child.parent)];
        *probe = views.aim(numbering, *position, estimate, child.sight);
    }
}

/// Moves to the front the children whose bound is within the allowance, turned to their other view.
#[inline(never)]
fn sift(children: &mut [Child], probes: &[Probe], turn: u32) -> usize {
    let mut count = 0;
    for (index, probe) in (0..children.len()).zip(probes) {
        let (child, (entry, rose)) = (children[index], probe.answer());
        children[count] =
            Child { sight: child.sight.mirrored_if(true), entries: [entry, child.entries[0]], ..child };
        count += usize::from(!rose | (child.tight_views <= turn));
    }
    count
}

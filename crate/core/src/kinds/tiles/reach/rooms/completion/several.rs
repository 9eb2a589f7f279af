//! Where several empty cells can end, in a part with barriers.
//!
//! Which tile stands on a barrier's cell depends only on how many empty cells lie beyond it. So a sweep from
//! the leaves inwards finds the numbers of empty cells that each subtree can have, and a sweep outwards shares
//! them out. That takes each named cell alone. Where several then claim more twins from one room than it has,
//! one of them is barred from that room, each in turn, and the sweeps are made again.

use std::collections::HashMap;

use super::{Filler, Part, Rooms, counts::Counts};
use crate::{
    Result,
    tiles::{
        Cell,
        reach::{NONE, labels::key, rooms::barriers::Owner},
    },
};

/// What one node costs in a sweep.
const STEPS_PER_NODE: usize = 8;

/// A named cell that takes its tile from a room: its node, and the room.
type Claim = (usize, u32);

/// One way in which a node and its subtree can meet the goal.
struct Way {
    is_empty: bool,
    /// The child that has every empty cell, if that gives this node a tile from beyond its barrier.
    drawn_from: Option<usize>,
    /// The empty cells that each child's subtree may have, and those of the whole.
    shares: Vec<Counts>,
    totals: Counts,
}

struct Sweep<'a> {
    filler: &'a Filler<'a>,
    part: &'a Part,
    /// For each node from the root on: the cells of its subtree, how many of them are empty now, and the
    /// barrier that it lies in, which is not the one whose upper end it is.
    sizes: Vec<u32>,
    empty_now: Vec<u32>,
    barriers: Vec<u32>,
    /// For a room and a key, the tiles that named cells off the barriers leave over.
    spare: HashMap<(u32, u32), u32>,
    barred: Vec<Claim>,
    counts: Vec<Counts>,
}

impl Filler<'_> {
    pub(super) fn place_several_empties(&mut self, part: &Part) -> Result<Option<Vec<usize>>> {
        let mut steps = 0;
        let found = Sweep::new(self, part).and_then(|mut sweep| {
            let mut pending = vec![Vec::new()];
            while let Some(barred) = pending.pop().filter(|_| steps <= self.steps_left) {
                sweep.barred = barred;
                let Some((empties, claims)) = sweep.run(&mut steps) else { continue };
                let rivals = sweep.rivals(&claims);
                if rivals.is_empty() {
                    return Some(empties);
                }
                pending.extend(rivals.into_iter().map(|claim| [&sweep.barred[..], &[claim]].concat()));
            }
            None
        });
        self.spend(steps)?;
        Ok(found)
    }
}

impl<'a> Sweep<'a> {
    /// Nothing if the cells off the barriers already name more than their rooms have.
    fn new(filler: &'a Filler<'a>, part: &'a Part) -> Option<Self> {
        let (rooms, start) = (filler.rooms, filler.start);
        let mut barriers = vec![NONE; part.cells()];
        for (index, barrier) in (0..).zip(rooms.barriers_of(part)) {
            barrier.nodes().for_each(|node| barriers[node - part.root as usize] = index);
        }
        let mut named: Vec<u32> = rooms.cells(part).filter_map(|cell| filler.slot(cell).want).collect();
        named.sort_unstable();
        let mut spare = HashMap::new();
        let first = rooms.list.partition_point(|room| (rooms.parts[room.part()].root) < part.root);
        for (index, room) in (first as u32..).zip(&rooms.list[first..]) {
            if rooms.parts[room.part()].root != part.root {
                break;
            }
            for label in filler.tiles_of(room).into_iter().filter(|label| named.binary_search(label).is_ok())
            {
                *spare.entry((index, label)).or_default() += 1;
            }
        }
        let sizes = rooms.forest.subtree_counts(part.nodes(), |_| true);
        let empty_now = rooms.forest.subtree_counts(part.nodes(), |cell| start.cell(cell) == Cell::Empty);
        let counts = vec![Counts::default(); part.cells()];
        let mut sweep = Self { filler, part, sizes, empty_now, barriers, spare, barred: Vec::new(), counts };
        for node in part.nodes() {
            if let Some(label) = sweep.want(node).filter(|_| !sweep.is_on_barrier(node)) {
                let left: &mut u32 = sweep.spare.get_mut(&(rooms.room_of_node[node], label))?;
                *left = left.checked_sub(1)?;
            }
        }
        Some(sweep)
    }

    fn rooms(&self) -> &'a Rooms {
        self.filler.rooms
    }

    fn index(&self, node: usize) -> usize {
        node - self.part.root as usize
    }

    fn want(&self, node: usize) -> Option<u32> {
        self.filler.slot(self.rooms().forest.cell(node)).want
    }

    fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        let after = |node: usize| node + self.sizes[self.index(node)] as usize;
        let inside = move |child: usize| (child < after(node)).then_some(child);
        std::iter::successors(inside(node + 1), move |&child| inside(after(child)))
    }

    /// Whether a barrier goes from the node's parent through the node, and starts there.
    fn starts_barrier(&self, node: usize) -> bool {
        let barrier = self.rooms().barriers_of(self.part).get(self.barriers[self.index(node)] as usize);
        barrier.is_some_and(|barrier| barrier.nodes().start == node)
    }

    fn is_on_barrier(&self, node: usize) -> bool {
        self.barriers[self.index(node)] != NONE || self.children(node).any(|child| self.starts_barrier(child))
    }

    /// Whose tile stands on a node, when its subtree has so many empty cells.
    fn owner(&self, node: usize, drawn_from: Option<usize>, empties: u32) -> Owner {
        let (rooms, inner) = (self.rooms(), self.index(drawn_from.unwrap_or(node)));
        let number = self.sizes[inner] - empties + u32::from(drawn_from.is_some());
        match rooms.barriers_of(self.part).get(self.barriers[inner] as usize) {
            Some(barrier) => rooms.owner_in(barrier, self.part, number),
            None => Owner::Room(rooms.room_of_node[node]),
        }
    }

    fn can_supply(&self, node: usize, owner: Owner, label: u32) -> bool {
        match owner {
            Owner::Trapped { cell } => key(self.filler.start.cell(cell)) == label,
            Owner::Room(room) => {
                self.spare.get(&(room, label)).is_some_and(|&left| left > 0)
                    && !self.barred.contains(&(node, room))
            }
        }
    }

    /// Most nodes lie off the barriers and have one child, which is the next node. They only add their own cell.
    fn own_share(&self, node: usize) -> Option<Counts> {
        let slot = self.filler.slot(self.rooms().forest.cell(node));
        let is_plain = self.children(node).count() == 1 && !self.is_on_barrier(node);
        is_plain.then(|| Counts::between((!slot.may_hold).into(), slot.may_be_gap.into()))
    }

    fn ways(&self, node: usize, steps: &mut usize) -> Vec<Way> {
        let (slot, all) = (self.filler.slot(self.rooms().forest.cell(node)), self.part.empties);
        let mut way = |is_empty: bool, drawn_from, share: &dyn Fn(usize, &Counts) -> Counts| {
            let shares: Vec<Counts> =
                self.children(node).map(|child| share(child, &self.counts[self.index(child)])).collect();
            let mut totals = Counts::only(is_empty.into());
            for share in &shares {
                *steps += totals.runs() * share.runs();
                totals = totals.plus(share, all);
            }
            if let Some(label) = slot.want.filter(|_| self.is_on_barrier(node)) {
                *steps += totals.len() * (1 + self.barred.len() / 8);
                totals =
                    totals.filter(|count| self.can_supply(node, self.owner(node, drawn_from, count), label));
            }
            Way { is_empty, drawn_from, shares, totals }
        };
        if slot.want.is_none() {
            let is_empty_now = self.filler.start.cell(slot.cell) == Cell::Empty;
            let states =
                [is_empty_now, !is_empty_now].into_iter().filter(|&is_empty| is_empty || slot.may_hold);
            return states.map(|is_empty| way(is_empty, None, &|_, counts| counts.clone())).collect();
        }
        let short_of_all = |child, counts: &Counts| {
            counts.plus(&Counts::only(0), all - u32::from(self.starts_barrier(child)))
        };
        let mut ways = vec![way(false, None, &short_of_all)];
        for full in self.children(node).filter(|&child| self.starts_barrier(child)) {
            ways.push(way(false, Some(full), &|child, counts| {
                let count = if child == full { all } else { 0 };
                if counts.contains(count) { Counts::only(count) } else { Counts::default() }
            }));
        }
        ways
    }

    /// The empty cells, and the claims that named cells on barriers make.
    fn run(&mut self, steps: &mut usize) -> Option<(Vec<usize>, Vec<Claim>)> {
        let (all, root) = (self.part.empties, self.part.root as usize);
        for node in self.part.nodes().rev() {
            *steps += STEPS_PER_NODE;
            let mut counts = Counts::default();
            match self.own_share(node) {
                Some(own) => counts = own.plus(&self.counts[node + 1 - root], all),
                None => self.ways(node, steps).iter().for_each(|way| counts.add(&way.totals)),
            }
            if counts.is_empty() || *steps > self.filler.steps_left {
                return None;
            }
            self.counts[node - root] = counts;
        }
        let (mut given, mut empties, mut claims) = (vec![all; self.part.cells()], Vec::new(), Vec::new());
        for node in self.part.nodes() {
            let (total, cell) = (given[node - root], self.rooms().forest.cell(node));
            if let Some(own) = self.own_share(node) {
                let is_empty_now = self.filler.start.cell(cell) == Cell::Empty;
                let own = own.share_of(total, &self.counts[node + 1 - root], is_empty_now.into())?;
                empties.extend((own == 1).then_some(cell));
                given[node + 1 - root] = total - own;
                continue;
            }
            let way = self.ways(node, steps).into_iter().find(|way| way.totals.contains(total))?;
            if way.is_empty {
                empties.push(cell);
            } else if self.want(node).is_some()
                && self.is_on_barrier(node)
                && let Owner::Room(room) = self.owner(node, way.drawn_from, total)
            {
                claims.push((node, room));
            }
            let mut left = total - u32::from(way.is_empty);
            for (index, child) in self.children(node).enumerate() {
                let later =
                    way.shares[index + 1..].iter().fold(Counts::only(0), |sum, share| sum.plus(share, all));
                given[child - root] =
                    way.shares[index].share_of(left, &later, self.empty_now[child - root])?;
                left -= given[child - root];
            }
        }
        Some((empties, claims))
    }

    /// Claims of which one must go, as together they take too many twins from a room; none if all can be met.
    fn rivals(&self, claims: &[Claim]) -> Vec<Claim> {
        let source = |&(node, room): &Claim| (room, self.want(node).expect("only named cells claim"));
        let mut left = self.spare.clone();
        let overdrawn = claims.iter().map(source).find(|source| {
            let count = left.entry(*source).or_default();
            count.checked_sub(1).map(|fewer| *count = fewer).is_none()
        });
        let rivals: Vec<Claim> =
            claims.iter().copied().filter(|claim| Some(source(claim)) == overdrawn).collect();
        // Along a barrier a room's tiles come in a row, so the one furthest from the room is the first to go.
        let is_inner =
            |node: usize| self.rooms().room_of_node[node] == NONE && self.children(node).count() == 1;
        let is_shielded = |index: usize| {
            let (node, room) = rivals[index];
            let Some(barrier) =
                self.rooms().barriers_of(self.part).get(self.barriers[self.index(node)] as usize)
            else {
                return false;
            };
            let is_from_below = self.rooms().room_of_node[barrier.nodes().end - 1] == room;
            let further = rivals.get(if is_from_below { index.wrapping_sub(1) } else { index + 1 });
            is_inner(node)
                && node + 1 < barrier.nodes().end
                && further.is_some_and(|(other, _)| barrier.nodes().contains(other))
        };
        (0..rivals.len()).filter(|&index| !is_shielded(index)).map(|index| rivals[index]).collect()
    }
}

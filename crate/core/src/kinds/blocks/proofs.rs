//! Proofs that a goal is out of reach which need no search. Tested against search on random boards.

use super::board::{Board, Cell, Piece};
use crate::{
    Fact,
    contract::{Reason, ReasonKind},
    fact,
    grid::Direction,
    math::Flood,
};

impl Board {
    /// The plainest proof, if there is one. Without one the goal may still be out of reach.
    pub(super) fn obstacle(&self) -> Option<Reason> {
        let confined = |text| Reason { kind: ReasonKind::Confined, text };
        let order = |text| Reason { kind: ReasonKind::Order, text };
        let before_lanes = self.too_few_empties().or_else(|| self.walled_off());
        before_lanes
            .map(confined)
            .or_else(|| self.lane_order().map(order))
            .or_else(|| self.stuck().map(confined))
    }

    fn too_few_empties(&self) -> Option<Fact> {
        let empty = self.cells.iter().filter(|&&cell| cell == Cell::Empty).count();
        let wanted = self.kept_empty.len();
        (wanted > empty).then(|| fact!(BlocksTooFewEmpty { wanted, empty }))
    }

    /// A piece that cannot get home over the clear cells.
    fn cut_off(&self, is_clear: &dyn Fn(usize) -> bool) -> Option<&Piece> {
        self.pieces.iter().find(|piece| {
            let steps = |home| self.roam(piece, piece.first(), is_clear).steps(home);
            piece.home.is_some_and(|home| steps(home) == Flood::UNREACHED)
        })
    }

    fn walled_off(&self) -> Option<Fact> {
        let piece = self.cut_off(&|cell| !self.is_wall(cell))?;
        let is_in_lane =
            |home| self.ways(piece).any(|way| self.size.direction(piece.first(), home) == Some(way));
        Some(if self.lane(piece).is_some() && !piece.home.is_some_and(is_in_lane) {
            fact!(BlocksOtherLane { name: &piece.name })
        } else {
            fact!(BlocksWalledOff { name: &piece.name })
        })
    }

    /// Cars in one lane keep their order. So those ahead of a car must fit between its home and the next
    /// home or the lane's end.
    fn lane_order(&self) -> Option<Fact> {
        self.pieces.iter().find_map(|car| {
            let (home, lane) = (car.home?, self.lane(car)?);
            [lane, lane.opposite()].into_iter().find_map(|way| {
                let beyond = |cell| {
                    let next =
                        move |&cell: &usize| self.size.step(cell, way).filter(|&next| !self.is_wall(next));
                    std::iter::successors(next(&cell), next)
                };
                let front = if way == lane { car.cells.len() - 1 } else { 0 };
                let mut room = beyond(car.cells_from(home).nth(front)?).count();
                for cell in beyond(car.cells[front]) {
                    let Some(other) = self.owner(cell).map(|index| &self.pieces[index]) else { continue };
                    if self.lane(other) != Some(lane) {
                        continue;
                    }
                    // How much of the lane lies beyond this part of the other car, once it is home.
                    let wanted = other.home.map(|home| beyond(cell - other.first() + home).count());
                    match room.checked_sub(1).filter(|&left| wanted.is_none_or(|wanted| wanted <= left)) {
                        Some(left) => room = left,
                        None => return Some(fact!(BlocksLaneOrder { name: &car.name, other: &other.name })),
                    }
                }
                None
            })
        })
    }

    /// For each piece, whether it can never move: the largest set that blocks itself in every direction.
    fn frozen(&self) -> Vec<bool> {
        let mut is_frozen = vec![true; self.pieces.len()];
        let mut pending: Vec<usize> = (0..self.pieces.len()).collect();
        while let Some(index) = pending.pop() {
            let piece = &self.pieces[index];
            let is_clear = |cell| {
                self.is_clear_for(index, cell) || self.owner(cell).is_some_and(|other| !is_frozen[other])
            };
            if is_frozen[index]
                && self.ways(piece).any(|way| self.step(piece, piece.first(), way, is_clear).is_some())
            {
                is_frozen[index] = false;
                pending.extend(
                    piece
                        .cells
                        .iter()
                        .flat_map(|&cell| Direction::ALL.map(|side| self.owner(self.size.step(cell, side)?)))
                        .flatten(),
                );
            }
        }
        is_frozen
    }

    fn stuck(&self) -> Option<Fact> {
        let is_frozen = self.frozen();
        let frozen_on =
            |cell| self.owner(cell).filter(|&index| is_frozen[index]).map(|index| &self.pieces[index]);
        if let Some(piece) = self.kept_empty.iter().find_map(|&cell| frozen_on(cell)) {
            return Some(fact!(BlocksFrozenOnEmpty { name: &piece.name }));
        }
        let piece = self.cut_off(&|cell| !self.is_wall(cell) && frozen_on(cell).is_none())?;
        Some(match frozen_on(piece.first()) {
            Some(_) => fact!(BlocksFrozenAstray { name: &piece.name }),
            None => fact!(BlocksFrozenOut { name: &piece.name }),
        })
    }
}

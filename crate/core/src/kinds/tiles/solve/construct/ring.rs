//! Putting the last ring in order. Turning it keeps its order; an [`Exchange`] changes one of its tiles.

use super::{
    exchange::Exchange,
    position::{Piece, Position},
};
use crate::{Result, Work, fact};

pub struct Ring<'a> {
    /// In order round the ring. The first is empty.
    cells: &'a [usize],
    position: &'a mut Position,
    /// The cells that hold a piece, before and after each turn.
    seats: Vec<usize>,
    /// The goal's piece for each seat.
    wanted: Vec<Piece>,
}

impl<'a> Ring<'a> {
    pub fn new(cells: &'a [usize], position: &'a mut Position, goal: &Position) -> Self {
        let seats: Vec<usize> = cells.iter().copied().filter(|&cell| !position.is_empty(cell)).collect();
        Self { cells, position, wanted: goal.pieces(&seats), seats }
    }

    /// Turns the ring into the goal's order if some turn within the limit of moves does that, and says whether one did.
    pub fn turn_to_goal(&mut self) -> Result<bool> {
        let pieces = self.position.pieces(&self.seats);
        let fits = |&shift: &usize| {
            let (front, back) = pieces.split_at(shift);
            self.wanted.starts_with(back) && self.wanted.ends_with(front)
        };
        let affordable = 2 * (self.position.limit.moves / self.cells.len() + 1);
        let Some(shift) = self.shifts().take(affordable).find(fits) else { return Ok(false) };
        self.turn(shift)?;
        Ok(true)
    }

    /// Holds one tile off the ring, turns its goal to the gate, and exchanges it for the tile that is there.
    pub fn sort(&mut self, mut exchange: Exchange, work: &Work) -> Result<()> {
        let count = self.seats.len();
        let gate = self.seats.iter().position(|&seat| seat == exchange.gate()).expect("the gate is a seat");
        let mut turned = 0;
        loop {
            let held = self.position[exchange.source()];
            let wanted = |shift: usize| self.wanted[(gate + shift + turned) % count];
            let is_wrong =
                |&shift: &usize| self.position[self.seats[(gate + shift) % count]] != wanted(shift);
            let wrong: Vec<usize> = self.shifts().filter(is_wrong).collect();
            let Some(&shift) = wrong.iter().find(|&&shift| wanted(shift) == held).or(wrong.first()) else {
                return self.turn((count - turned) % count);
            };
            work.report(fact!(PuttingRingOrder), 1.0 - wrong.len() as f64 / count as f64);
            self.turn(shift)?;
            turned = (turned + shift) % count;
            exchange.make(self.position)?;
        }
    }

    /// Every turn, the cheapest first: 0, -1, 1, -2… modulo the number of seats.
    fn shifts(&self) -> impl Iterator<Item = usize> + use<> {
        let count = self.seats.len();
        (0..count).map(move |rank| if rank % 2 == 0 { rank / 2 } else { count - rank.div_ceil(2) })
    }

    /// Brings the piece of seat `shift` to the first seat, by the shorter way round.
    fn turn(&mut self, shift: usize) -> Result<()> {
        let mut lap = [self.cells, &self.cells[..1]].concat();
        let laps = shift.min(self.seats.len() - shift);
        if laps < shift {
            lap.reverse();
        }
        let last_seat = lap.iter().rposition(|&cell| !self.position.is_empty(cell)).unwrap_or(0);
        for _ in 0..laps {
            self.position.pull(&lap[..=last_seat])?;
            self.position.pull(&lap[last_seat..])?;
        }
        Ok(())
    }
}

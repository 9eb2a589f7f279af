//! Additive pattern databases (Korf and Felner, 2002), for up to 16 cells with one empty cell and no twins.
//!
//! The tiles are split into three groups. A group's table holds the moves that its own tiles need to get home
//! when all other tiles move for free, so the three counts add up to a lower bound. Where a flip or turn keeps
//! the shape and the goal's empty cell, the flipped position is just as far from home, and gives a second
//! bound from the same tables.
//!
//! A group of six on a 4×4 has about ten million entries of one bit; building visits each once. Tests hold the
//! bound below the true distance on small shapes with any goal, and the search equal to breadth-first search.

mod database;
mod estimate;
mod expansion;
mod idastar;
mod numbering;
mod runner;
mod shape;
mod table;
#[cfg(test)]
mod tests;

use std::{cell::Cell, ops::RangeInclusive, rc::Rc};

use database::Database;
use numbering::MOST_TILES;
pub use runner::Patterns;
use shape::{Pose, Shape};

use super::{effort::Effort, parts::Parts, patch::Patch};
use crate::{
    limits::MEBIBYTE,
    tiles::{Problem, reach::is_solvable},
};

/// Smaller shapes have under two million positions, which search from both ends covers sooner.
const TABLED_CELLS: RangeInclusive<usize> = 11..=shape::MOST_CELLS;

/// Enough to build the tables of any shape.
const BUILDING_BYTES: usize = 24 * MEBIBYTE;

/// Databases held at once; the oldest makes way.
const MOST_DATABASES: usize = 4;

/// The pattern tables that a caller keeps from one solution to the next.
#[derive(Default)]
pub struct Tables {
    databases: Vec<Rc<Database>>,
}

thread_local! {
    static KEPT: Cell<Tables> = Cell::default();
}

impl Tables {
    /// Lends the tables that this thread keeps. They are taken out meanwhile, so a listener that calls back in
    /// finds none, and does no harm.
    pub fn kept<T>(task: impl FnOnce(&mut Self) -> T) -> T {
        let mut tables = KEPT.take();
        let result = task(&mut tables);
        KEPT.set(tables);
        result
    }

    /// The keys of the tables that a shortest solution may need, and that are not here yet.
    pub fn missing(&self, problem: &Problem) -> Vec<String> {
        self.missing_shapes(problem).iter().map(database::key).collect()
    }

    /// Takes in bytes that [`Request::on_built`](crate::contract::Request::on_built) heard, if they are whole and belong to
    /// one of the [`missing`](Self::missing) tables.
    pub fn import(&mut self, problem: &Problem, bytes: &[u8]) -> bool {
        let shapes = self.missing_shapes(problem);
        let database = shapes.iter().find_map(|shape| Database::from_bytes(shape, MOST_TILES, bytes));
        database.map(|database| self.keep(database)).is_some()
    }

    /// A search of a patch, if its tables are here.
    pub(super) fn search(&self, patch: &Patch) -> Option<Patterns> {
        let (shape, poses) = tabled_shape(patch)?;
        Some(Patterns::new(self.find(&shape)?.clone(), patch, &poses))
    }

    /// Builds the tables for a patch, if it has such, and time and memory allow.
    pub(super) fn build(&mut self, patch: &Patch, effort: &mut Effort) -> Option<&Database> {
        let (shape, _) = tabled_shape(patch).filter(|_| effort.work.memory >= BUILDING_BYTES)?;
        Some(self.keep(Database::build(&shape, MOST_TILES, effort)?))
    }

    fn missing_shapes(&self, problem: &Problem) -> Vec<Shape> {
        if problem.pattern().is_some() || !is_solvable(problem) {
            return Vec::new();
        }
        let (parts, mut shapes) = (Parts::unsolved(problem), Vec::new());
        for part in (0..parts.count()).filter(|&part| TABLED_CELLS.contains(&parts.cells(part))) {
            let shape = tabled_shape(&parts.patch(part)).map(|(shape, _)| shape);
            shapes.extend(shape.filter(|shape| self.find(shape).is_none() && !shapes.contains(shape)));
            if shapes.len() == MOST_DATABASES {
                break;
            }
        }
        shapes
    }

    fn find(&self, shape: &Shape) -> Option<&Rc<Database>> {
        self.databases.iter().find(|database| database.shape == *shape)
    }

    fn keep(&mut self, database: Database) -> &Database {
        self.databases.truncate(MOST_DATABASES - 1);
        self.databases.insert(0, Rc::new(database));
        &self.databases[0]
    }
}

fn tabled_shape(patch: &Patch) -> Option<(Shape, Vec<Pose>)> {
    Shape::of(patch).filter(|_| TABLED_CELLS.contains(&patch.floor.grid().open_cells().count()))
}

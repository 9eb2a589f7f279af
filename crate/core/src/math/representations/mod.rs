//! The irreducible representations of the symmetric groups, after Young.

mod shape;
mod young;

pub use shape::Shape;
pub use young::{Matrices, Representation};

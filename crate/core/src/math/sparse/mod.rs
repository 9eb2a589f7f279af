//! Large sparse graphs with no odd cycle, and the determinants of their Laplacians.

mod cholesky;
mod elimination;
mod graph;
pub mod iteration;
mod lanczos;
mod laplacian;
mod scalars;
#[cfg(test)]
mod tests;

pub use elimination::{Elimination, Twist};
pub use graph::Graph;
pub use laplacian::Laplacian;
pub use scalars::{Reals, Scalars, SparseRow};

//! Arithmetic that knows nothing of boards: large products, determinants modulo primes, representations.

pub mod modular;
pub mod product;
pub mod representations;
pub mod sparse;

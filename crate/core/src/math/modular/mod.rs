//! Arithmetic and determinants modulo a prime, and exact values from several primes.

mod determinant;
mod field;
pub mod kernels;
mod remainders;

pub use determinant::{Skyline, is_odd};
pub use field::{Factor, Field};
pub use remainders::{primes, primes_for, reconstruct};

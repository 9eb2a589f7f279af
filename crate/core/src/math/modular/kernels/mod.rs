//! The inner loops of modular linear algebra, over slices of equal length.
//!
//! Products are summed in 64 bits and reduced as late as overflow allows. WebAssembly runs them four at
//! a time; other machines run the portable twins, which [`disagreement`] holds equal to them.

mod check;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd;
mod sliced;

pub use check::disagreement;
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
use portable as fastest;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use simd as fastest;

pub(super) use self::fastest::{accumulate, drain, fold};
pub use self::fastest::{add_scaled, dot, multiply, scale};
pub use sliced::{SLICE, Sliced};

/// Residues in one vector register.
pub(super) const LANES: usize = 4;

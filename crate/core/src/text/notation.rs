//! Solutions as text: `R2ULD`.

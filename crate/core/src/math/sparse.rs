//! The determinant of a sparse matrix modulo a prime.

//! Distances, maps and thorough tests.

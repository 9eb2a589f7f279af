//! Search, distances and thorough tests, over the positions and moves of any puzzle.

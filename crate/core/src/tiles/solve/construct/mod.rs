//! A solution for any solvable board, built without search.

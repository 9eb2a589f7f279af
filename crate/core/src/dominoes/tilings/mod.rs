//! Counting, explaining and drawing the ways to cover a board with dominoes.

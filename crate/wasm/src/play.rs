//! Moves and edits.
